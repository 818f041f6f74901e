"""The character sheet shows the party at the left, then the chosen member's class, level and stats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, WHITE
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.panels.stat_list import StatList
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.saves.controls import Control
from stats import Sheet, Stat

Block = Callable[[Ui, Box], None]
"""A block is drawn under the stats, by a part of the game that the character sheet knows nothing about."""

_PARTY_WIDTH = 84
_HEADER_HEIGHT = 42
_TALLEST_CARD, _CARDS_LETTERING = 136, 32
_ROWS, _COLUMNS, _ROW_HEIGHT = 10, 3, 12


@dataclass
class Member:
    id: str
    name: str
    picture: Sprite
    sheet: Sheet
    blocks: Sequence[Block]
    levels_with: Sheet
    """This sheet's level and experience are shown."""
    shows: Callable[[Stat], bool] = lambda _: True

    def __post_init__(self) -> None:
        self.stats, self.columns = StatList(self.sheet), _columns(self.sheet, self.shows)


class CharacterSheetScreen(Screen):
    def __init__(
        self, shell: Shell, party: Sequence[Member], first: int = 0, on_close: Action = lambda: None
    ) -> None:
        super().__init__(shell)
        self._party, self._on_close = party, on_close
        self.chosen = party[first]
        self._page = 0

    def actions(self) -> Actions:
        return self.panel_actions(Control.SHEET)

    def close(self) -> None:
        self._on_close()
        super().close()

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(624, 338, ui.say("sheet/title"))
        card = Box(
            inside.x,
            inside.y,
            _PARTY_WIDTH,
            min((inside.height - BUTTON_HEIGHT) // len(self._party) - 3, _TALLEST_CARD),
        )
        for number, member in enumerate(self._party):
            self._draw_card(ui, member, card.moved(0, number * (card.height + 3)))
        ui.button(
            "common/resume",
            Box(inside.x, inside.bottom - BUTTON_HEIGHT, _PARTY_WIDTH, BUTTON_HEIGHT),
            self.close,
        )
        main = Box(card.right + 6, inside.y, inside.width - card.width - 6, _HEADER_HEIGHT)
        self._draw_header(ui, main)
        well = Box(main.x, main.bottom, main.width, _ROWS * _ROW_HEIGHT + 10)
        self._draw_stats(ui, well)
        blocks = self.chosen.blocks
        width = (main.width - 4 * (len(blocks) - 1)) // max(len(blocks), 1)
        for number, block in enumerate(blocks):
            box = Box(main.x + number * (width + 4), well.bottom + 4, width, inside.bottom - well.bottom - 4)
            ui.frame("inset", box)
            block(ui, box.inset(6))

    def _draw_card(self, ui: Ui, member: Member, box: Box) -> None:
        chosen = member is self.chosen
        hovered = ui.hotspots.add(f"member/{member.id}", box, partial(self._choose, member))
        ui.frame("tooltip" if chosen else "inset", box)
        tint = WHITE if chosen or hovered else WHITE.faded(0.55)
        picture = member.picture
        feet = box.bottom - _CARDS_LETTERING + 4
        ui.canvas.draw(picture, box.centre_x, feet - picture.height + picture.anchor_y, tint)
        ui.text(member.name, box.centre_x, box.bottom - 28, GOLD if chosen else CREAM, align="centre")
        level = ui.say("hud/level", level=member.levels_with.level)
        ui.text(level, box.centre_x, box.bottom - 17, FAINT, align="centre")

    def _draw_header(self, ui: Ui, box: Box) -> None:
        career, calling = self.chosen.levels_with, self.chosen.sheet.archetype or self.chosen.id
        width = ui.text(ui.say.name(calling), box.x + 2, box.y, GOLD, HEADING)
        ui.text(ui.say("hud/level", level=career.level), box.x + width + 12, box.y + 5)
        ui.text(BODY.shortened(ui.say.description(calling), box.width), box.x + 2, box.y + 23, FAINT)
        needed = career.experience_needed
        bar = Box(box.right - 110, box.y + 8, 110, 7)
        ui.bar(bar, career.experience / needed if needed else 1, GOLD)
        label = (
            ui.say("sheet/experience", have=career.experience, need=needed)
            if needed
            else ui.say("sheet/top_level")
        )
        ui.text(label, bar.x - 6, box.y + 5, align="right")

    def _draw_stats(self, ui: Ui, well: Box) -> None:
        ui.frame("inset", well)
        member, inside = self.chosen, well.inset(5)
        width = (inside.width - 8 * (_COLUMNS - 1)) // _COLUMNS
        for number, column in enumerate(member.columns[self._page * _COLUMNS :][:_COLUMNS]):
            for row, entry in enumerate(column):
                line = Box(inside.x + number * (width + 8), inside.y + row * _ROW_HEIGHT, width, _ROW_HEIGHT)
                if isinstance(entry, str):
                    ui.heading(ui.say.group_name(entry), line)
                else:
                    member.stats.draw_in_full(ui, entry, line)
        if (pages := -(-len(member.columns) // _COLUMNS)) > 1:
            turn = partial(setattr, self, "_page", (self._page + 1) % pages)
            ui.button(
                "sheet/page",
                Box(well.right - 70, well.y - 19, 70, 18),
                turn,
                page=self._page + 1,
                pages=pages,
            )

    def _choose(self, member: Member) -> None:
        self.chosen, self._page = member, 0


def _columns(sheet: Sheet, shown: Callable[[Stat], bool]) -> list[list[Stat | str]]:
    """Each row is a stat, or the name of the group that starts there.

    A group starts a new column unless it fits whole in the last, and a long one runs on under its name.
    """
    columns: list[list[Stat | str]] = []
    for group, stats in sheet.pack.groups.items():
        wanted = list(filter(shown, stats))
        for first in range(0, len(wanted), _ROWS - 1):
            rows: list[Stat | str] = [group, *wanted[first : first + _ROWS - 1]]
            if columns and len(columns[-1]) + len(rows) <= _ROWS:
                columns[-1] += rows
            else:
                columns.append(rows)
    return columns
