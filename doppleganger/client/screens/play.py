"""The play screen shows the zone and the HUD, follows the player's intents, and opens the panels."""

from collections.abc import Callable, Iterable
from functools import partial

from doppleganger.campaign import relics
from doppleganger.campaign.voyage import LogEntry
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.palette import GOLD
from doppleganger.client.hud.hud import Hud
from doppleganger.client.input.actions import CLICKS, FixedAction, InputAction
from doppleganger.client.input.intent import Intent
from doppleganger.client.maze.entrance import open_the_maze
from doppleganger.client.panels.conversation import ConversationScreen
from doppleganger.client.play.autosave import Autosave
from doppleganger.client.play.session import Session
from doppleganger.client.play.steering import Steering
from doppleganger.client.screens.cabin import CabinScreen
from doppleganger.client.screens.captains_sheet import captains_sheet
from doppleganger.client.screens.chart import ChartScreen
from doppleganger.client.screens.crew.galley import GalleyScreen
from doppleganger.client.screens.crew.reroll import RerollScreen
from doppleganger.client.screens.crew.smithy import SmithyScreen
from doppleganger.client.screens.ending import EndingScreen
from doppleganger.client.screens.inventory import InventoryScreen
from doppleganger.client.screens.journal import JournalScreen
from doppleganger.client.screens.leaving import leave_the_game, warn_of_loot_left
from doppleganger.client.screens.pause import PauseScreen
from doppleganger.client.screens.shop import ShopScreen
from doppleganger.client.screens.skills.screen import SkillsScreen
from doppleganger.client.screens.stash import StashScreen
from doppleganger.client.screens.voyage.panels import VoyagePanels
from doppleganger.client.screens.zone_map import ZoneMapScreen
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.commands import Command, EarnRelic, SetDifficulty, Use
from doppleganger.core.events import CounterOpened, Ended, Event, Used, VoyageEnded, ZoneEntered
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.saves.checkpoints import Playthrough
from doppleganger.saves.controls import Control
from doppleganger.saves.maze_save import relics_earned
from doppleganger.world.actors import Foe

PANELS: dict[InputAction, Callable[[Session], Screen]] = {
    Control.INVENTORY: InventoryScreen,
    Control.SKILL_TREE: SkillsScreen,
    Control.SHEET: captains_sheet,
    Control.JOURNAL: JournalScreen,
    Control.ZONE_MAP: ZoneMapScreen,
}
_COUNTERS: dict[ThingKind, Callable[[Session, str | None], Screen]] = {
    ThingKind.SHOP: ShopScreen,
    ThingKind.REROLL: RerollScreen,
    ThingKind.SMITHY: SmithyScreen,
    ThingKind.GALLEY: GalleyScreen,
}
_OF_THE_LIVING: tuple[InputAction, ...] = (*Control, *CLICKS)
"""These actions do nothing while the captain is dead."""


class PlayScreen(Screen):
    fills_window = True
    wants_overlays = True
    is_menu = False
    first_widget = None
    voyage_note = "pause/voyage"

    def __init__(self, shell: Shell, game: Game, playthrough: Playthrough, to_title: Action) -> None:
        super().__init__(shell)
        self.session = Session(shell, game, playthrough)
        self.autosave = Autosave(self.session, playthrough)
        self.hud = Hud(self.session, self.act)
        self._steering = Steering(self.session)
        self._voyage_panels = VoyagePanels(self.session)
        self._to_title = to_title
        self._waiting: Callable[[Session], Screen] | None = None
        """This screen opens once the conversation that asked for it is over."""
        self._talked_to: str | None = None
        self.each_tick: Callable[[], Iterable[Command]] = self._steering.held_commands
        """Each tick's commands come from here: from the held actions, or from a bot."""
        self.session.listeners += [self.hud.notice, self.autosave.notice, self._notice]
        self.session.submit()
        self._collect_relics()

    def with_game(self, game: Game) -> "PlayScreen":
        """Return a screen for the same playthrough, begun again in a map that has changed."""
        return PlayScreen(self.shell, game, self.autosave.playthrough, self._to_title)

    def update(self, seconds: float) -> None:
        self._follow_the_difficulty()
        if self.session.game.speech:
            self.shell.push(ConversationScreen(self.session, interrupts=self._is_interrupted()))
        elif self._waiting:
            self.shell.push(self._waiting(self.session))
            self._waiting = None
        else:
            self.session.play_zone_music()
        self.session.advance(seconds, self.each_tick)
        self._voyage_panels.update()
        self.hud.update(seconds)

    def update_always(self, seconds: float) -> None:
        self.autosave.update(seconds)

    def draw(self, ui: Ui) -> None:
        on_top = self.shell.top is self
        lit = self._steering.highlighted if on_top else None
        has_hud = on_top or not self.shell.top.dims
        self.session.scene.draw(lit, partial(self.hud.draw_on_the_ground, ui) if has_hud else None)
        if has_hud:
            ui.cursor = "point" if lit is None else "attack" if isinstance(lit, Foe) else "use"
            self.hud.draw(ui, lit)

    def follow(self, intent: Intent) -> None:
        self._steering.update(intent)

    def actions(self) -> Actions:
        actions: Actions = {action: partial(self._press, action) for action in _OF_THE_LIVING}
        return actions | {FixedAction.BACK: self._pause}

    def covered(self) -> None:
        self._steering.let_go()

    def asked_to_quit(self) -> None:
        leave_the_game(self.shell, self.autosave, self.shell.quit)

    def lost_focus(self) -> None:
        """Whoever edits the game's files wants to see the result, not a menu over it."""
        debug_state = self.shell.debug_state
        if not debug_state.watching_files:
            self._pause()
        self._steering.let_go()
        debug_state.away = debug_state.watching_files

    def _follow_the_difficulty(self) -> None:
        if self.session.game.progress.difficulty is not self.shell.settings.difficulty:
            self.session.submit(SetDifficulty(self.shell.settings.difficulty))

    def _homecoming(self, entry: LogEntry) -> Screen:
        return self._voyage_panels.homecoming(entry)

    def _pause(self) -> None:
        self.shell.push(PauseScreen(self.session, self._leave, self.voyage_note))

    def _press(self, action: InputAction) -> None:
        if not self.session.game.world.captain.alive:
            return
        if action in PANELS:
            self.shell.push(PANELS[action](self.session))
        elif command := self._steering.press(action):
            self._submit(command)

    def _submit(self, command: Command) -> None:
        """Before the captain leaves a zone, the player is warned of loot on the ground."""
        world = self.session.scene.world
        ways_out = () if world.voyage else (ThingKind.BOAT, ThingKind.EXIT)
        if isinstance(command, Use) and world.things[command.thing].kind in ways_out:
            warn_of_loot_left(self.session, partial(self.session.submit, command))
        else:
            self.session.submit(command)

    def _is_interrupted(self) -> bool:
        """Return whether the speech came unasked, while the player was busy ashore."""
        game = self.session.game
        return not game.aboard and game.world.using is not ThingKind.PERSON

    def _leave(self) -> None:
        leave_the_game(self.shell, self.autosave, self._to_title)

    def _enter_the_maze(self) -> None:
        self.autosave.keep()
        open_the_maze(self.shell, self._come_back, "maze/pause/to_ship")

    def _come_back(self) -> None:
        self.shell.show(self)
        self._collect_relics()

    def _collect_relics(self) -> None:
        campaign = self.session.game.campaign
        if new := [relic for relic in relics_earned(self.shell.home) if not relics.knows_of(campaign, relic)]:
            self.session.submit(*map(EarnRelic, new))
            if not self.session.game.speech:
                self.shell.notices.remark(self.shell.say("hud/relic_waits"), GOLD)

    def _notice(self, event: Event) -> None:
        match event:
            case Used(kind=ThingKind.HELM):
                self.shell.push(ChartScreen(self.session, self._enter_the_maze))
                self._voyage_panels.at_the_helm()
            case Used(kind=ThingKind.BEACON | ThingKind.BOAT) if voyage := self.session.game.world.voyage:
                self._voyage_panels.at_the_beacon(voyage)
            case VoyageEnded() if entry := self.session.game.progress.logbook.latest:
                self._waiting = lambda _: self._homecoming(entry)
            case Used(kind=ThingKind.CABIN_DOOR):
                self.shell.push(CabinScreen(self.session, self.autosave.playthrough.slot, self._leave))
            case Used(kind=ThingKind.STASH):
                self.shell.push(StashScreen(self.session))
            case Used(thing, ThingKind.PERSON):
                self._talked_to = self.session.game.world.things[thing].person
            case CounterOpened(counter):
                person, self._talked_to = self._talked_to, None
                self._waiting = lambda session: _COUNTERS[counter](session, person)
            case Ended():
                self._waiting = EndingScreen
            case ZoneEntered():
                self._steering.let_go()
                self.shell.audio.play_music(self.session.game.world.zone.entry.music)
