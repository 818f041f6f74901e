"""This screen lays out the maze and its tavern, and offers the actions that work there."""

from collections.abc import Mapping
from functools import partial

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import (
    GOLD,
)
from doppleganger.client.drawing.sprites import looped, sprite
from doppleganger.client.input.actions import GO_ON, POTION_ACTIONS, FixedAction, InputAction
from doppleganger.client.input.intent import Intent
from doppleganger.client.maze.hud.fighting import Fighting
from doppleganger.client.maze.hud.layout import Layout
from doppleganger.client.maze.hud.log import LongLog
from doppleganger.client.maze.hud.minimap import draw_corner
from doppleganger.client.maze.hud.quick_potions import POOLS, draw_quick_potions, quick_drink
from doppleganger.client.maze.hud.surround import draw_surround
from doppleganger.client.maze.hud.tavern import draw_keeper_button, draw_taproom, draw_tavern, set_out
from doppleganger.client.maze.hud.turn_order import draw_turn_order
from doppleganger.client.maze.hud.walking import Walking
from doppleganger.client.maze.panels.bag import BagScreen
from doppleganger.client.maze.panels.help import HelpScreen
from doppleganger.client.maze.panels.heroes_sheet import heroes_sheet
from doppleganger.client.maze.panels.pause import MazePauseScreen
from doppleganger.client.maze.panels.stairway import StairwayScreen
from doppleganger.client.maze.party_cards import draw_party
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.view.corridors import HEIGHT
from doppleganger.client.maze.view.flourishes import draw_captions, draw_numbers, draw_spells
from doppleganger.client.maze.view.view import View
from doppleganger.client.panels.conversation import ConversationScreen
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.events import Event
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.maze.commands import Interact
from doppleganger.maze.events import News, Tidings
from doppleganger.saves.controls import Control

_PANELS = (Control.JOURNAL, Control.INVENTORY, Control.SHEET)
_CORNER, _PARTY, _TOOLBAR = Box(442, 2, 196, 110), Box(442, 115, 196, 0), Box(442, 310, 196, 30)


class MazeScreen(Screen):
    fills_window = True
    wants_overlays = True
    in_the_maze = True

    def __init__(
        self, session: MazeSession, leave: Action, leave_label: str, to_the_menu: Action | None = None
    ) -> None:
        super().__init__(session.shell)
        self.session, self._leave = session, leave
        self._ways_out = ({"maze/pause/to_menu": to_the_menu} if to_the_menu else {}) | {leave_label: leave}
        self.walking, self.fighting, self.long_log = (
            Walking(session),
            Fighting(session),
            LongLog(session.event_log),
        )
        self._view = View(session)
        session.listeners.append(self._notice)

    def update(self, seconds: float) -> None:
        session, state = self.session, self.session.game.state
        session.update(seconds)
        if state.expedition and not session.table.fight and not session.shown.monsters:
            self.walking.update(seconds)
        else:
            self.walking.stop()
        if session.game.speech and not session.busy:
            self.shell.push(ConversationScreen(session))

    def draw(self, ui: Ui) -> None:
        session, (x, y, *_) = self.session, ui.canvas.box.centred(VIEW_WIDTH, VIEW_HEIGHT)
        place, bodies = session.shown.place, {}
        layout = Layout.at(x, y, with_log=ui.settings.maze_log or place is None)
        view = layout.view
        session.pointed_at = None
        self._choose_what_directions_do()
        if place is None and self.shell.screens[1:]:
            ui.backdrop(sprite("maze/tavern"), looped("maze/tavern.life", ui.seconds * 1.6))
            return
        if place:
            target = self.fighting.target if self.fighting.hero else None
            if not self.long_log.open:
                bodies = self._view.draw(ui, place, view, target.id if target else None)
            draw_surround(ui, place.floor.element, view)
            self._draw_controls(ui, layout, bodies)
        else:
            draw_taproom(ui, view)
            draw_keeper_button(ui, session, view)
            draw_tavern(ui, session, Box(view.x - 1, y + VIEW_HEIGHT - 35, view.width + 6, 32))
        draw_corner(ui, session, _CORNER.moved(x, y))
        bodies |= draw_party(
            ui, session, _PARTY.moved(x, y), self._hero_clicked, choosing=bool(self.fighting.awaiting)
        )
        self._draw_toolbar(ui, _TOOLBAR.moved(x, y))
        if self.long_log.open:
            self.long_log.draw(ui, view)
        elif place:
            draw_spells(ui, session.animations, bodies)
            draw_numbers(ui, session.animations, bodies)
            draw_captions(
                ui, session.animations, view._replace(height=HEIGHT) if self.fighting.choosing else view
            )
        if len(self.shell.screens) == 1:
            self.shell.notices.draw_banner(ui, view.centre_x)

    def actions(self) -> Actions:
        actions: Actions = {
            FixedAction.BACK: self._back,
            FixedAction.PRIMARY: self._hasten_the_fight,
            FixedAction.SECONDARY: self.fighting.back_out,
            FixedAction.DOWN: partial(self.open_panel, Control.INVENTORY),
            FixedAction.REPEAT_ATTACK: self.session.hasten if self.session.busy else self.fighting.repeat,
            FixedAction.MAZE_LOG: self._switch_the_log,
        }
        actions |= {panel: partial(self.open_panel, panel) for panel in _PANELS}
        actions |= {
            action: partial(self._drink, pool) for action, pool in zip(POTION_ACTIONS, POOLS, strict=True)
        }
        actions |= dict.fromkeys(GO_ON, self._go_on)
        return actions if self.is_menu else actions | self.walking.actions()

    def follow(self, intent: Intent) -> None:
        self.walking.follow(intent)

    def open_panel(self, control: InputAction, hero: int = 0) -> None:
        session = self.session
        if control == Control.JOURNAL:
            self.long_log.toggle()
        elif control == Control.INVENTORY:
            session.catch_up()
            self.shell.push(BagScreen(session, partial(set_out, session)))
        elif control == Control.SHEET and session.table.party:
            session.catch_up()
            self.shell.push(heroes_sheet(session, hero))

    def scroll(self, lines: int) -> None:
        self.long_log.scroll(lines)

    def covered(self) -> None:
        self.walking.stop()

    def lost_focus(self) -> None:
        self.walking.stop()

    def asked_to_quit(self) -> None:
        """A campaign that waits outside the maze is asked too."""

        def pass_it_on() -> None:
            self._leave()
            self.shell.screens[0].asked_to_quit()

        self.shell.close_panels()
        self._once_saved(pass_it_on)

    def _go_on(self) -> None:
        session = self.session
        if session.busy:
            session.hasten()
        elif session.shown.place is None:
            session.submit(Interact())
        elif self.fighting.hero:
            self.shell.ui.hotspots.by_keys = True
            self.fighting.open("attack")

    def _hasten_the_fight(self) -> None:
        if self.session.shown.monsters:
            self.session.hasten()

    def _drink(self, pool: MazeBind) -> None:
        if not self.session.busy and (drink := quick_drink(self.session.table, pool)):
            self.fighting.order(drink)

    def _once_saved(self, go_on: Action) -> None:
        """If the last save failed it is tried again, and failing that the player is asked."""
        if self.session.save():
            go_on()
        else:
            self.shell.push(
                LastWarning(self.shell, self.shell.say("maze/unsaved"), "maze/leave_anyway", go_on)
            )

    def _switch_the_log(self) -> None:
        """The tavern has no room for the log's last lines, so there the log opens whole."""
        if self.session.shown.place is None or self.long_log.open:
            self.long_log.toggle()
        else:
            self.shell.toggle("maze_log")

    def _choose_what_directions_do(self) -> None:
        """The directions walk in the corridors, and elsewhere move among the buttons."""
        session = self.session
        in_a_fight = bool(session.shown.monsters)
        self.is_menu = in_a_fight or session.shown.place is None
        self.first_widget = (
            self.fighting.first_widget if in_a_fight else "maze/button/hire" if self.is_menu else None
        )

    def _back(self) -> None:
        if self.long_log.open:
            self.long_log.toggle()
        elif not self.fighting.back_out():
            self._pause()

    def _pause(self) -> None:
        ways_out: dict[str, Action] = {
            label: partial(self._once_saved, way) for label, way in self._ways_out.items()
        }
        self.shell.push(MazePauseScreen(self.session, ways_out))

    def _hero_clicked(self, who: int) -> None:
        if self.fighting.awaiting:
            self.fighting.pick_hero(who)
        elif not self.session.busy:
            self.open_panel(Control.SHEET, who)

    def _draw_controls(self, ui: Ui, layout: Layout, bodies: Mapping[int, Box]) -> None:
        choosing = False
        if self.session.shown.monsters:
            self._draw_the_fight(ui, layout, bodies)
            choosing = self.fighting.draw_choices(ui, layout.choices)
        else:
            self.walking.draw(ui, layout.buttons, None if self.long_log.open else layout.view)
        if layout.log and not choosing:
            self.long_log.draw_last_lines(ui, layout.log)

    def _draw_the_fight(self, ui: Ui, layout: Layout, bodies: Mapping[int, Box]) -> None:
        session, fighting, view = self.session, self.fighting, layout.view
        fighting.offer_targets(ui, bodies)
        fighting.draw_buttons(ui, layout.buttons)
        if self.long_log.open:
            return
        fighting.draw_shortcuts(ui, view)
        if fighting.shows_turns:
            draw_turn_order(ui, session, view)
        if hero := fighting.hero:
            whose = ui.say("maze/whose_turn", who=hero.being.name)
            ui.text(whose, view.x + 7, view.y + HEIGHT - 17, GOLD, BODY_OUTLINED)

    def _draw_toolbar(self, ui: Ui, box: Box) -> None:
        draw_quick_potions(ui, self.session, box, self.act)
        showing = self.long_log.open or (ui.settings.maze_log and self.session.shown.place is not None)
        switch, book = ("maze/log/hide", "maze.log") if showing else ("maze/log/show", "maze.log_shut")
        buttons: dict[str, tuple[str, Action]] = {
            "maze/bag": ("bag", partial(self.open_panel, Control.INVENTORY)),
            switch: (book, self._switch_the_log),
            "maze/help": ("maze.help", lambda: self.shell.push(HelpScreen(self.shell))),
            "maze/menu": ("options", self._pause),
        }
        for number, (label, (icon, action)) in enumerate(buttons.items(), start=2):
            ui.icon_button(label, icon, Box(box.x + 4 + number * (SLOT + 2), box.y, SLOT, SLOT), action)
        ui.keycap(FixedAction.MAZE_LOG, box.x + 4 + 3 * (SLOT + 2) + SLOT // 2, box.y + SLOT - 1)

    def _notice(self, event: Event) -> None:
        if isinstance(event, News) and event.what is Tidings.AT_THE_EXIT and self.shell.top is self:
            self.shell.push(StairwayScreen(self.session))
