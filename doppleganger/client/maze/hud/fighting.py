"""This module handles the combat buttons, the choices that they open, and the choice of a target."""

from collections.abc import Mapping, Sequence
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED
from doppleganger.client.drawing.palette import (
    BETTER,
    FAINT,
    GOLD,
    MANA,
    WHITE,
)
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.maze.descriptions import fighter_lines
from doppleganger.client.maze.hud import choices
from doppleganger.client.maze.hud.buttons import big_button, cells_of
from doppleganger.client.maze.hud.choices import Choice
from doppleganger.client.maze.hud.habits import LastAttacks
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.content.maze_kinds import MazeBind
from doppleganger.maze import commands as do
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.fights import flight_difficulty

_MENUS = {"attack": choices.attacks, "spell": choices.skills, "item": choices.potions}
_PLACES = 4
_USUAL_WIDTH, _MOST_SHORTCUTS = 127, 4


class Fighting:
    def __init__(self, session: MazeSession) -> None:
        self._session, self._table = session, session.table
        self._target = 0
        self._menu = ""
        self._page = 0
        self._last_attacks = LastAttacks()
        self.awaiting: Choice | None = None
        """This choice has been made, and now needs a hero as its target."""
        self.shows_turns = True

    @property
    def hero(self) -> Fighter | None:
        """Return the hero whose orders are awaited."""
        return None if self._session.busy else self._table.acting

    @property
    def target(self) -> Fighter | None:
        monsters = self._table.monsters
        return next((each for each in monsters if each.id == self._target), monsters[0] if monsters else None)

    @property
    def choosing(self) -> bool:
        return bool(self._menu or self.awaiting)

    @property
    def usual(self) -> Choice | None:
        hero, target = self.hero, self.target
        return (
            self._last_attacks.usual(self._session.shell.say, self._table, hero, target)
            if hero and target
            else None
        )

    @property
    def first_widget(self) -> str:
        options = [each.name for each in self._choices(self._menu) if each.command]
        return "hero/0" if self.awaiting else options[0] if options else "maze/button/attack"

    def back_out(self) -> bool:
        """Cancel the open choice, and return whether there was one."""
        was_choosing, self._menu, self._page, self.awaiting = self.choosing, "", 0, None
        self._session.shell.ui.hotspots.refocus()
        return was_choosing

    def open(self, menu: str) -> None:
        """An attack that can be made in only one way is made at once."""
        options, again = self._choices(menu), menu == self._menu
        self.back_out()
        if menu == "attack" and len(options) == 1:
            self._choose(options[0])
        elif options and not again:
            self._menu = menu

    def repeat(self) -> None:
        if usual := self.usual:
            self._choose(usual)

    def pick_hero(self, who: int) -> None:
        if self.awaiting and self.awaiting.command:
            self.order(self.awaiting.command(who))

    def order(self, command: do.FightCommand) -> None:
        self.back_out()
        self._session.submit(command)

    def offer_targets(self, ui: Ui, bodies: Mapping[int, Box]) -> None:
        """A click picks a monster, and a click on the picked one repeats the hero's last attack on it."""
        target = self.target
        for number, monster in enumerate(self._table.monsters if self.hero else ()):
            chosen = monster is target
            click = self.repeat if chosen else partial(setattr, self, "_target", monster.id)
            if monster.id in bodies and ui.hotspots.add(f"monster/{number}", bodies[monster.id], click):
                self._session.pointed_at, ui.cursor = monster.id, "attack" if chosen else "use"
                ui.tooltip = fighter_lines(ui.say, monster)
                if chosen and (usual := self.usual):
                    ui.tooltip = [*ui.tooltip, Line(ui.say("maze/click_to", thing=usual.label), GOLD)]

    def draw_buttons(self, ui: Ui, box: Box) -> None:
        say, hero, options = ui.say, self.hero, {menu: self._choices(menu) for menu in _MENUS}
        need = flight_difficulty(self._table) if hero else None
        buttons: dict[str, tuple[Action | None, Sequence[Line]]] = {
            menu: (
                partial(self.open, menu) if each else None,
                each[0].about if menu == "attack" and len(each) == 1 else (),
            )
            for menu, each in options.items()
        }
        buttons["defend"] = (
            partial(self.order, do.Defend()) if hero else None,
            [Line(say("maze/button/defend/about"))],
        )
        flight = (
            say("maze/button/flee/about", need=need, modifier=f"{hero[MazeBind.INITIATIVE]:+}")
            if hero and need is not None
            else say("refused/no_escape")
        )
        buttons["flee"] = None if need is None else partial(self.order, do.Flee()), [Line(flight)]
        buttons["turns"] = (
            partial(setattr, self, "shows_turns", not self.shows_turns),
            [Line(say("maze/button/turns/about"))],
        )
        for (name, (action, about)), cell in zip(buttons.items(), cells_of(box, len(buttons)), strict=True):
            icon, lit = "icon/bag" if name == "item" else f"icon/maze.{name}", name == self._menu
            key = f"maze/button/{name}"
            if big_button(ui, key, icon, cell, action, lit=lit) and hero:
                ui.tooltip = about
            if not (hero or action):
                ui.hotspots.add(key, cell, self._session.hasten)

    def draw_choices(self, ui: Ui, box: Box) -> bool:
        """Draw the open choices, and return whether there are any."""
        if self.awaiting:
            ui.frame("inset", box)
            margin = box.height // 8
            prompt = ui.say("maze/pick_a_hero", thing=self.awaiting.label)
            ui.paragraph(prompt, box.inset(margin).moved(0, -2), BETTER, "centre")
            ui.footer_button("common/cancel", box.inset(margin - 2), self.back_out)
            return True
        options = self._choices(self._menu)
        cells = cells_of(box, min(max(len(options), _PLACES - 1), _PLACES))
        if len(options) > _PLACES:
            pages = -(-len(options) // (_PLACES - 1))
            turn = partial(setattr, self, "_page", (self._page + 1) % pages)
            ui.button("sheet/page", cells[-1], turn, page=self._page + 1, pages=pages)
            options = options[self._page * (_PLACES - 1) :][: _PLACES - 1]
        for choice, cell in zip(options, cells, strict=False):
            _draw_choice(
                ui, choice.name, choice, cell, partial(self._choose, choice) if choice.command else None
            )
        return bool(options)

    def draw_shortcuts(self, ui: Ui, view: Box) -> None:
        """Draw the hero's last attack and skills, each one click away."""
        if usual := self.usual:
            box = Box(view.x + 4, view.y + 4, _USUAL_WIDTH, 37)
            if _draw_choice(ui, "usual", usual, box, self.repeat):
                ui.tooltip = [*usual.about, Line(ui.say("maze/repeat"), FAINT)]
            ui.keycap(FixedAction.REPEAT_ATTACK, box.right - 10, box.bottom - 16)
        for number, skill in enumerate(self._choices("spell")[:_MOST_SHORTCUTS]):
            box = Box(view.x + 4 + number * (SLOT + 2), view.y + 42, SLOT, SLOT)
            cast = partial(self._choose, skill) if skill.command else None
            if ui.slot(f"shortcut/{skill.name}", box, skill.icon, cast, tint=WHITE.faded(1 if cast else 0.3)):
                ui.tooltip = [*skill.about, *[skill.detail] * (skill.detail.colour is not MANA)]

    def _choices(self, menu: str) -> list[Choice]:
        hero, target = self.hero, self.target
        return (
            _MENUS[menu](self._session.shell.say, self._table, hero, target)
            if menu and hero and target
            else []
        )

    def _choose(self, choice: Choice) -> None:
        if choice.on_a_hero:
            self.awaiting = choice
            self._session.shell.ui.hotspots.refocus()
        elif choice.command and self.hero and self.target:
            self._last_attacks.note(self.hero, choice)
            self.order(choice.command(self.target.id))


def _draw_choice(ui: Ui, name: str, choice: Choice, cell: Box, action: Action | None) -> bool:
    """Draw a choice, and return whether the pointer is on it."""
    face, dim = ui.plank(name, cell, action), 1 if action else 0.45
    ui.canvas.draw(choice.icon, face.x + 17, face.centre_y - 1, WHITE.faded(dim))
    for rise, (text, colour, _) in ((13, Line(choice.label)), (1, choice.detail)):
        text = BODY.shortened(text, face.width - 36)
        ui.text(text, face.x + 32, face.centre_y - rise, colour.faded(dim), BODY_OUTLINED)
    if hovered := ui.hotspots.add(name, cell, action):
        ui.tooltip = choice.about
    return hovered
