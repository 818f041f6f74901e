"""The party's character sheet has blocks that the maze adds."""

from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import (
    CREAM,
    FAINT,
    MANA,
)
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.maze.descriptions import item_lines, item_name, ware_icon
from doppleganger.client.maze.panels.hiring import SCORES, draw_learnings
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Figure
from doppleganger.client.panels.character_sheet import CharacterSheetScreen, Member
from doppleganger.client.ui.item_widgets import item_slot
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.maze.fighter import Fighter


def heroes_sheet(session: MazeSession, first: int) -> CharacterSheetScreen:
    heroes = session.table.party
    party = [
        Member(
            str(seat),
            hero.being.name,
            Figure.of(hero).picture("maze/face"),
            hero.sheet,
            [partial(_gear, hero), partial(_skills, hero)],
            hero.sheet,
        )
        for seat, hero in enumerate(heroes)
    ]
    return CharacterSheetScreen(
        session.shell, party, next((seat for seat, hero in enumerate(heroes) if hero.id == first), 0)
    )


def _gear(hero: Fighter, ui: Ui, box: Box) -> None:
    ui.canvas.draw(Figure.of(hero).picture("portrait"), box.x + 32, box.bottom - 6)
    box = Box(box.x + 72, box.y, box.width - 72, 14)
    ui.heading(ui.say("sheet/equipment"), box)
    for number, (slot, item) in enumerate(hero.worn.items()):
        cell = Box(box.x, box.y + 22 + number * (SLOT + 10), SLOT, SLOT)
        if item is None:
            ui.slot(f"worn/{slot}", cell, sprite(f"place/{slot}"))
        elif item_slot(ui, ware_icon(hero.rules, item.id), f"worn/{slot}", cell, item):
            ui.tooltip = item_lines(ui.say, hero.rules, item)
        name = item_name(ui.say, item) if item else ui.say("maze/nothing")
        ui.paragraph(name, Box(cell.right + 5, cell.y + 3, box.width - SLOT - 5, 0), CREAM if item else FAINT)


def _skills(hero: Fighter, ui: Ui, box: Box) -> None:
    ui.heading(ui.say("maze/skills"), box)
    draw_learnings(ui, hero, "learned", Box(box.x, box.y + 16, box.width, 26))
    states = ", ".join(map(ui.say.name, hero.being.states))
    ui.heading(ui.say("maze/modifiers"), box.moved(0, 46))
    for number, stat in enumerate(hero.sheet.pack.groups.get(SCORES, ())[:4]):
        if (modifier := f"{stat.id}_modifier") in hero.sheet.pack.stats:
            ui.marked(
                stat.id, ui.say.figure(hero.sheet[modifier], signed=True), box.x + 2 + number * 48, box.y + 60
            )
    ui.heading(ui.say("maze/states"), box.moved(0, 77))
    ui.paragraph(states or ui.say("maze/nothing"), box.inset(2).moved(0, 89), MANA if states else FAINT)
