"""This panel shows today's recruits, and the party, whom the tavern buys back."""

from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import (
    BETTER,
    CREAM,
    FAINT,
    GOLD,
    WHITE,
    WORSE,
)
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.maze.descriptions import fighter_lines, item_name, skill_lines
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Figure
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.maze import commands as do
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.state import PARTY_SIZE, Being
from doppleganger.maze.tavern import RECRUITS, buy_back_price

_CARD_HEIGHT, _SEAT_HEIGHT = 208, 52
SCORES = "scores"


class HiringScreen(Screen):
    def __init__(self, session: MazeSession) -> None:
        super().__init__(session.shell)
        self._session, self._table = session, session.table
        self._stools: list[Being | None] = [None] * RECRUITS

    def draw(self, ui: Ui) -> None:
        inside, table = ui.panel(628, 334, ui.say("maze/button/hire")), self._table
        pitch = (inside.width + 3) // RECRUITS
        self._keep_recruits_in_place()
        for number, being in ((number, being) for number, being in enumerate(self._stools) if being):
            self._draw_recruit(
                ui,
                number,
                table.fighter(being),
                Box(inside.x + number * pitch, inside.y, pitch - 3, _CARD_HEIGHT),
            )
        pitch = (inside.width + 3) // PARTY_SIZE
        for seat in range(PARTY_SIZE):
            box = Box(inside.x + seat * pitch, inside.y + _CARD_HEIGHT + 7, pitch - 3, _SEAT_HEIGHT)
            ui.frame("inset", box)
            if seat < len(table.party):
                self._draw_member(ui, table.party[seat], box)
            else:
                ui.text(ui.say("maze/empty_seat"), box.centre_x, box.centre_y - 7, FAINT, align="centre")
        ui.marked("gold", str(table.state.gold), inside.x + 2, inside.bottom - 18, GOLD)
        ui.footer_button("common/back", inside, self.close)

    def _keep_recruits_in_place(self) -> None:
        """Each recruit keeps their place, so that a double click does not hire the next as well."""
        recruits = self._table.state.recruits
        staying = [being if being in recruits else None for being in self._stools]
        newcomers = (being for being in recruits if being not in staying)
        self._stools = [being or next(newcomers, None) for being in staying]

    def _draw_recruit(self, ui: Ui, number: int, recruit: Fighter, box: Box) -> None:
        say, being, state = ui.say, recruit.being, self._table.state
        ui.frame("inset", box)
        ui.canvas.draw(Figure.of(recruit).picture("portrait"), box.centre_x, box.y + 97)
        if ui.hotspots.add(f"recruit/{number}", box._replace(height=126)):
            weapon = item_name(say, being.weapon) if being.weapon else say("maze/bare_hands")
            martial = [Line(say("maze/about/martial_class"), FAINT)] * recruit.rules.callings[
                being.kind
            ].martial
            ui.tooltip = [*fighter_lines(say, recruit), Line(weapon), *martial]
        ui.text(being.name, box.centre_x, box.y + 102, GOLD, align="centre")
        ui.text(f"{say.name(being.kind)} {recruit.sheet.level}", box.centre_x, box.y + 113, align="centre")
        for place, stat in enumerate(recruit.sheet.pack.groups.get(SCORES, ())[:4]):
            cell = Box(box.x + 12 + place % 2 * 40, box.y + 127 + place // 2 * 13, 38, 13)
            ui.marked(
                stat.id,
                say.value(stat.id, recruit.sheet[stat.id]),
                cell.x,
                cell.y,
                BETTER if stat.id in being.talents else CREAM,
            )
            if ui.hotspots.add(f"recruit/{number}/{stat.id}", cell):
                ui.tooltip = say.explanation(recruit.sheet.explain(stat.id))
        draw_learnings(ui, recruit, f"recruit/{number}", Box(box.x + 2, box.y + 156, box.width - 4, 24))
        hire = partial(self._session.submit, do.Hire(being.id))
        possible = being.price <= state.gold and len(state.party) < PARTY_SIZE
        face = ui.plank(
            f"hire/{number}",
            Box(box.x + 3, box.bottom - BUTTON_HEIGHT - 3, box.width - 6, BUTTON_HEIGHT),
            hire if possible else None,
        )
        label = say("maze/hire_for", price=being.price) if being.price else say("maze/hire_free")
        ui.text(label, face.centre_x, face.y + 4, CREAM if possible else FAINT, align="centre")

    def _draw_member(self, ui: Ui, hero: Fighter, box: Box) -> None:
        ui.canvas.draw(Figure.of(hero).picture("maze/face"), box.x + 22, box.centre_y)
        ui.text(
            BODY.shortened(f"{hero.being.name} {hero.sheet.level}", box.width - 48),
            box.x + 44,
            box.y + 7,
            GOLD,
        )
        if ui.hotspots.add(f"member/{hero.id}", box._replace(width=42)):
            ui.tooltip = fighter_lines(ui.say, hero)
        price = buy_back_price(hero)
        question = ui.say("maze/dismiss_warning", who=hero.being.name, price=price)
        ask = LastWarning(
            self.shell, question, "maze/dismiss", partial(self._session.submit, do.Dismiss(hero.id))
        )
        button = Box(box.x + 43, box.bottom - BUTTON_HEIGHT - 5, box.width - 48, BUTTON_HEIGHT)
        ui.button("maze/dismiss_for", button, partial(self.shell.push, ask), price=price, hero=hero.id)


def draw_learnings(ui: Ui, hero: Fighter, name: str, box: Box) -> None:
    """Draw the class's skills in a row, dim until they are learned."""
    learnings = hero.rules.pack.entities[hero.being.kind].learnings
    pitch = min(box.width // max(len(learnings), 1), 26)
    for place, learning in enumerate(learnings):
        cell = Box(box.centre_x + pitch * place - pitch * len(learnings) // 2, box.y, pitch, box.height)
        known = learning.action in hero.skills
        ui.canvas.draw(
            sprite(f"skill/{hero.rules.skills[learning.action].look}"),
            cell.centre_x,
            cell.centre_y,
            WHITE.faded(1 if known else 0.35),
        )
        if ui.hotspots.add(f"{name}/{learning.action}", cell):
            later = [Line(ui.say("maze/learned_at", level=learning.level), WORSE)] * (not known)
            ui.tooltip = [*skill_lines(ui.say, hero, learning.action), *later]
