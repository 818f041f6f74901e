"""At each exit, the party chooses to leave with everything or to go on."""

from functools import partial

from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.palette import (
    ELEMENT,
    GOLD,
    WORSE,
)
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.maze import commands as do


class StairwayScreen(Screen):
    ignores_double_click = True
    first_widget = "maze/stay"

    def __init__(self, session: MazeSession) -> None:
        super().__init__(session.shell)
        self._session = session

    def draw(self, ui: Ui) -> None:
        say, table = ui.say, self._session.table
        number, floors = table.expedition.floor.number, table.rules.tuning.floors
        inside, element = ui.panel(440, 226, say("maze/stairway")), table.state.elements[number]
        relics = [
            plan.relic for plan in floors[:number] if plan.relic and plan.relic not in table.state.relics
        ]
        level = say.translator.number(sum(hero.sheet.level for hero in table.party) / len(table.party), 1)
        home = [Line(say("maze/stairway/home")), *[Line(say("maze/stairway/relic"), GOLD)] * bool(relics)]
        deeper = [
            Line(say(f"maze/floor/{element}"), ELEMENT[element]),
            Line(say("maze/stairway/deeper", theirs=floors[number].level, ours=level)),
            Line(say("maze/stairway/lich" if number + 1 == len(floors) else "maze/stairway/risk"), WORSE),
        ]
        ways: list[tuple[str, list[Line], do.WalkingCommand]] = [
            ("maze/leave", home, do.Leave()),
            ("maze/descend", deeper, do.Descend()),
        ]
        for side, (label, lines, command) in enumerate(ways):
            box = Box(
                inside.x + side * (inside.width // 2 + 3),
                inside.y,
                inside.width // 2 - 3,
                inside.height - BUTTON_HEIGHT - 6,
            )
            ui.frame("inset", box)
            text = box.inset(8)
            for line in lines:
                text = text._replace(y=ui.paragraph(line.text, text, line.colour, "centre") + 6)
            ui.button(
                label,
                Box(box.x + 6, box.bottom - 34, box.width - 12, 28),
                partial(self._take, command),
                HEADING,
            )
        ui.footer_button("maze/stay", inside, self.close)

    def _take(self, command: do.WalkingCommand) -> None:
        self.close()
        self._session.submit(command)
