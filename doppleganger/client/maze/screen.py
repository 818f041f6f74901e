"""The maze and its tavern, laid out as the brief draws them, and the keys that work there."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from doppleganger.client import keys
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import (
    GOLD,
)
from doppleganger.client.drawing.sprites import looped, sprite
from doppleganger.client.maze.hud.fighting import Fighting
from doppleganger.client.maze.hud.log import LongLog, draw_log
from doppleganger.client.maze.hud.minimap import draw_corner
from doppleganger.client.maze.hud.party import draw_party
from doppleganger.client.maze.hud.quick_potions import POOLS, draw_quick_potions, quick_drink
from doppleganger.client.maze.hud.surround import draw_surround
from doppleganger.client.maze.hud.tavern import draw_taproom, draw_tavern, set_out
from doppleganger.client.maze.hud.turn_order import draw_turn_order
from doppleganger.client.maze.hud.walking import Walking
from doppleganger.client.maze.kit import MazeKit
from doppleganger.client.maze.panels.bag import BagScreen
from doppleganger.client.maze.panels.help import HelpScreen
from doppleganger.client.maze.panels.heroes_sheet import heroes_sheet
from doppleganger.client.maze.panels.pause import MazePauseScreen
from doppleganger.client.maze.panels.stairway import StairwayScreen
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.view.corridors import HEIGHT, WIDTH
from doppleganger.client.maze.view.flourishes import draw_captions, draw_numbers, draw_spells
from doppleganger.client.maze.view.view import View
from doppleganger.client.screen import Button, Screen
from doppleganger.client.screens.conversation import ConversationScreen
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.core.events import Event
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.maze.events import News, Tidings

_VIEW = Box(4, 4, WIDTH, HEIGHT)
_BUTTONS, _LOG = Box(4, 273, 172, 84), Box(179, 273, 259, 84)
_CORNER, _PARTY, _ODDMENTS = Box(442, 2, 196, 110), Box(442, 115, 196, 0), Box(442, 310, 196, 30)


class MazeScreen(Screen):
    fills_window = True
    plain_keys = True
    key_aliases: ClassVar[Mapping[str, str]] = {
        "W": "UP",
        "A": "LEFT",
        "S": "DOWN",
        "D": "RIGHT",
        "E": keys.ACCEPT,
    }

    def __init__(self, session: MazeSession, leave: Action, leave_label: str) -> None:
        super().__init__(session.shell)
        self.session, self._leave, self._leave_label = session, leave, leave_label
        self.walking, self.fighting, self.long_log = (
            Walking(session),
            Fighting(session),
            LongLog(session.chronicle),
        )
        self._view = View(session)
        self.kit = MazeKit(session)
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
        view, place, bodies = _VIEW.moved(x, y), session.shown.place, {}
        session.pointed_at = None
        self._steer_the_arrows()
        if place is None and self.shell.screens[1:]:
            ui.backdrop(sprite("maze/tavern"), looped("maze/tavern.life", ui.seconds * 1.6))
            return
        if place:
            target = self.fighting.target if self.fighting.hero else None
            if not self.long_log.open:
                bodies = self._view.draw(ui, place, view, target.id if target else None)
            draw_surround(ui, place.floor.element, view)
            self._draw_controls(ui, view, bodies, x, y)
        else:
            draw_taproom(ui, view)
            draw_tavern(ui, session, Box(view.x - 1, y + VIEW_HEIGHT - 35, view.width + 6, 32))
        draw_corner(ui, session, _CORNER.moved(x, y))
        bodies |= draw_party(
            ui, session, _PARTY.moved(x, y), self._hero_clicked, choosing=bool(self.fighting.awaiting)
        )
        self._draw_oddments(ui, _ODDMENTS.moved(x, y))
        if self.long_log.open:
            self.long_log.draw(ui, view)
        elif place:
            draw_spells(ui, session.animations, bodies)
            draw_numbers(ui, session.animations, bodies)
            draw_captions(ui, session.animations, view)
        if len(self.shell.screens) == 1:
            self.shell.notices.draw_banner(ui, view.centre_x)

    def key(self, name: str) -> None:
        session, control = self.session, next(iter(self.shell.settings.controls_on(name)), name)
        if name == keys.BACK:
            self._back()
        elif name in {"UP", "LEFT", "RIGHT", *keys.GO_ON} and not self.is_menu:
            self.walking.key(name)
        elif name in keys.GO_ON and self.fighting.hero:
            self.shell.ui.hotspots.by_keys = True
            self.fighting.open("attack")
        elif name == "DOWN":
            self.open_panel(keys.INVENTORY)
        elif control in keys.POTIONS and not session.busy:
            if drink := quick_drink(session.table, POOLS[keys.POTIONS.index(control)]):
                self.fighting.order(drink)
        else:
            self.open_panel(control)

    def key_up(self, name: str) -> None:
        if name == "UP":
            self.walking.let_go()

    def open_panel(self, control: str, hero: int = 0) -> None:
        session = self.session
        if control == keys.JOURNAL:
            self.long_log.toggle()
        elif control == keys.INVENTORY:
            session.catch_up()
            self.shell.push(BagScreen(session, partial(set_out, session)))
        elif control == keys.SHEET and session.table.party:
            session.catch_up()
            self.shell.push(heroes_sheet(session, hero))

    def press(self, button: Button) -> None:
        if button is Button.RIGHT:
            self.fighting.back_out()

    def scroll(self, lines: int) -> None:
        self.long_log.scroll(lines)

    def covered(self) -> None:
        self.walking.stop()

    def lost_focus(self) -> None:
        self.walking.stop()

    def asked_to_quit(self) -> None:
        """All is saved here, though perhaps not in a voyage that waits outside."""
        self._leave()
        self.shell.screens[0].asked_to_quit()

    def _steer_the_arrows(self) -> None:
        """They walk in the corridors, and elsewhere move among the buttons."""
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
        self.shell.push(MazePauseScreen(self.session, self._leave, self._leave_label))

    def _hero_clicked(self, who: int) -> None:
        if self.fighting.awaiting:
            self.fighting.pick_hero(who)
        elif not self.session.busy:
            self.open_panel(keys.SHEET, who)

    def _draw_controls(self, ui: Ui, view: Box, bodies: Mapping[int, Box], x: int, y: int) -> None:
        session, in_a_fight = self.session, bool(self.session.shown.monsters)
        if in_a_fight:
            self.fighting.offer_targets(ui, bodies)
            self.fighting.draw_buttons(ui, _BUTTONS.moved(x, y))
            if self.fighting.shows_turns and not self.long_log.open:
                draw_turn_order(ui, session, view)
            if (hero := self.fighting.hero) and not self.long_log.open:
                ui.text(
                    ui.say("maze/whose_turn", who=hero.being.name),
                    view.x + 7,
                    view.bottom - 17,
                    GOLD,
                    BODY_OUTLINED,
                )
        else:
            self.walking.draw(ui, _BUTTONS.moved(x, y), None if self.long_log.open else view)
        if not (in_a_fight and self.fighting.draw_choices(ui, _LOG.moved(x, y))):
            draw_log(ui, session.chronicle, _LOG.moved(x, y))

    def _draw_oddments(self, ui: Ui, box: Box) -> None:
        draw_quick_potions(
            ui, self.session, box, lambda control: self.key(self.shell.settings.key_of(control))
        )
        buttons: dict[str, tuple[str, Action]] = {
            "maze/bag": ("bag", partial(self.open_panel, keys.INVENTORY)),
            "maze/log": ("maze.log", self.long_log.toggle),
            "maze/help": ("maze.help", lambda: self.shell.push(HelpScreen(self.shell))),
            "maze/menu": ("options", self._pause),
        }
        for number, (label, (icon, action)) in enumerate(buttons.items(), start=2):
            ui.icon_button(label, icon, Box(box.x + 4 + number * (SLOT + 2), box.y, SLOT, SLOT), action)

    def _notice(self, event: Event) -> None:
        if isinstance(event, News) and event.what is Tidings.AT_THE_EXIT and self.shell.top is self:
            self.shell.push(StairwayScreen(self.session))
