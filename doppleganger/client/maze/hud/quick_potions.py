"""There are two quick potions. Each goes to the hero who needs it most."""

from collections.abc import Callable
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import (
    FAINT,
    WHITE,
)
from doppleganger.client.input.actions import POTION_ACTIONS
from doppleganger.client.maze.descriptions import item_lines, ware_icon
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.items import Item
from doppleganger.maze import commands as do
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.table import Table
from doppleganger.saves.controls import Control

POOLS = (MazeBind.HEALTH, MazeBind.MANA)


def quick_drink(table: Table, pool: MazeBind) -> do.Quaff | None:
    potion = next((name for name, kind in table.rules.potions.items() if kind.restores is pool), None)

    def need(hero: Fighter) -> float:
        return 1 - hero.health_share if pool is MazeBind.HEALTH else hero[pool] - hero.left(pool)

    return do.Quaff(potion, max(table.party, key=need).id) if potion and table.party else None


def draw_quick_potions(ui: Ui, session: MazeSession, corner: Box, act: Callable[[Control], object]) -> None:
    table = session.table
    for number, (pool, action) in enumerate(zip(POOLS, POTION_ACTIONS, strict=True)):
        if (drink := quick_drink(table, pool)) is None:
            continue
        box, count = Box(corner.x + number * (SLOT + 2), corner.y, SLOT, SLOT), table.bag.count(drink.potion)
        icon, tint = ware_icon(table.rules, drink.potion), WHITE.faded(1 if count else 0.35)
        if ui.slot(f"quick/{pool}", box, icon, partial(act, action), tint=tint, count=count):
            whose = ui.say("maze/quick_potion", who=table.hero(drink.hero).being.name)
            ui.tooltip = [*item_lines(ui.say, table.rules, Item(id=drink.potion)), Line(whose, FAINT)]
        ui.keycap(action, box.centre_x, box.bottom - 1)
