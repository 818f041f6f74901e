"""This module says what can be picked in the bag's panel, and what can then be done with it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from doppleganger.client.maze.descriptions import item_lines, skill_lines
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.core.commands import Sell
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.maze import commands as do
from doppleganger.maze.belongings import price_of, sale_price, training_price
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.skills import why_unusable
from doppleganger.maze.table import Table


@dataclass(frozen=True)
class InStock:
    item: Item


@dataclass(frozen=True)
class InBag:
    place: int


@dataclass(frozen=True)
class Worn:
    hero: int
    slot: Slot


@dataclass(frozen=True)
class Known:
    hero: int
    skill: str


Pick = InStock | InBag | Worn | Known


class Deal(NamedTuple):
    label: str
    values: Mapping[str, object]
    command: do.MazeCommand
    cost: int = 0


def about(say: Wording, table: Table, pick: Pick | None) -> list[Line]:
    if isinstance(pick, Known):
        return skill_lines(say, user, pick.skill) if (user := table.find(pick.hero)) else []
    return item_lines(say, table.rules, item) if pick and (item := item_of(table, pick)) else []


def item_of(table: Table, pick: Pick) -> Item | None:
    match pick:
        case InStock(item):
            return item if item in table.state.stock else None
        case InBag(place):
            return table.state.bag[place]
        case Worn(hero, slot) if wearer := table.find(hero):
            return wearer.worn[slot]
    return None


def deals(table: Table, pick: Pick | None, chosen: Fighter | None) -> Iterator[Deal]:
    """Yield what can be done for the `chosen` hero, the likeliest first. In a fight there is nothing."""
    rules, item = table.rules, pick and item_of(table, pick)
    whom = {"who": chosen.being.name if chosen else ""}
    match None if table.fight else pick:
        case InStock() if item:
            cost = price_of(rules, item)
            yield Deal("maze/buy", {"price": cost}, do.Purchase(table.state.stock.index(item)), cost)
        case InBag(place) if item and item.id in rules.wares:
            if chosen and item.id in rules.potions:
                yield Deal("maze/drink", whom, do.Quaff(item.id, chosen.id))
            elif chosen:
                yield Deal("maze/give", whom, do.Give(place, chosen.id))
            if table.state.expedition is None:
                yield Deal("maze/sell", {"price": sale_price(rules, item)}, Sell(place))
        case Worn(hero, slot) if item:
            yield Deal("inventory/remove", {}, do.TakeBack(hero, slot))
        case Known(hero, skill) if user := table.find(hero):
            if chosen and not why_unusable(table, user, skill):
                for_one = rules.skills[skill].target == "ally"
                yield Deal(
                    "maze/cast_on" if for_one else "maze/cast", whom, do.Perform(hero, skill, chosen.id)
                )
            if price := training_price(user, skill):
                gain = "die" if rules.skills[skill].dice else "turn"
                yield Deal(f"maze/train/{gain}", {"price": price}, do.Train(hero, skill), price)
