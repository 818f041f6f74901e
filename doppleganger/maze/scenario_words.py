"""What the maze's scenarios can ask about, quote as `{gold}`, and do."""

from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from statistics import fmean

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.elements import Element
from doppleganger.maze.belongings import refresh
from doppleganger.maze.events import Tidings
from doppleganger.maze.state import Fixture, FixtureKind, Floor, Group
from doppleganger.maze.story import ARCHMAGE, KEEPER, MASON
from doppleganger.maze.table import Table
from doppleganger.maze.tavern import call_recruits
from stats import Sheet, Stage

_RECORDS = ("gold", "expeditions", "heroes_lost", "victories", "score", "deepest")


def figures_of(table: Table) -> dict[str, int]:
    state, rules, party, floors = table.state, table.rules, table.party, table.rules.tuning.floors
    depth = state.expedition.floor.number if state.expedition else 0
    return {name: getattr(state, name) for name in _RECORDS} | {
        "depth": depth,
        "floors_below": len(floors) - depth,
        "next_level": floors[min(depth, len(floors) - 1)].level,
        "heroes": len(party),
        "party_level": round(fmean([hero.sheet.level for hero in party] or [0])),
        "party_health": int(100 * fmean([hero.health_share for hero in party] or [1])),
        "healers": sum(any(_heals_others(table, skill) for skill in hero.skills) for hero in party),
        "guards": len(guards.monsters) if (guards := _guards(table)) else 0,
        "favour_done": int(all(each.used for each in _masons(table))),
        "favour_price": rules.whole("favour_price", depth=depth),
        "round_price": rules.whole("round_price", deepest=state.deepest),
    }


def stage_of(table: Table) -> Stage:
    state, rules = table.state, table.rules

    def figure(name: str) -> int:
        return figures_of(table)[name]

    def next_floor(element: str) -> bool:
        return element in state.elements[figure("depth") :][:1]

    def pay(value: int) -> None:
        if not 0 <= value <= state.gold:
            raise ValueError(f"gold.pay: {value} cannot be paid out of {state.gold}")
        table.pay(value)

    def restore(percent: int) -> None:
        for hero, pool in product(table.party, (MazeBind.HEALTH, MazeBind.MANA)):
            refresh(table, hero, pool, max(percent, 0))

    conditions: dict[str, Callable[..., object]] = {name: partial(figure, name) for name in figures_of(table)}
    return Stage(
        {ARCHMAGE: Sheet(rules.pack, ARCHMAGE, rng=Random(0))},
        rng=Random(state.moves),
        conditions=conditions
        | {
            "next_floor": next_floor,
            "talks": lambda person: state.talks.get(person, 0),
            "carries": lambda id: table.bag.count(id),
        },
        actions={
            "gold.pay": pay,
            "party.restore": restore,
            "favour.spend": partial(_spend_the_favour, table),
            "floor.reveal": partial(_reveal_the_floor, table),
            "guards.thin": partial(_thin_the_guards, table),
            "recruits.call": partial(call_recruits, table),
        },
        known={
            "next_floor": {"element": list(Element)},
            "talks": {"person": (KEEPER, MASON)},
            "carries": {"id": rules.wares},
        },
    )


def _heals_others(table: Table, skill: str) -> bool:
    kind = table.rules.skills[skill]
    return kind.dice is not None and kind.target in {"ally", "party"}


def _floors(table: Table) -> list[Floor]:
    """Return the floor that the party is on, or none in the tavern."""
    return [table.state.expedition.floor] if table.state.expedition else []


def _masons(table: Table) -> list[Fixture]:
    return [each for floor in _floors(table) for each in floor.fixtures if each.kind is FixtureKind.MASON]


def _guards(table: Table) -> Group | None:
    """Return the boss's group where there is one, or else the hoard's while it stands."""
    rules = table.rules
    for floor in _floors(table):
        level = rules.tuning.floors[floor.number - 1].level
        bosses = (each for each in floor.groups if any(rules.monsters[kind].boss for kind in each.monsters))
        return next(bosses, None) or next((each for each in floor.groups if each.level > level), None)
    return None


def _spend_the_favour(table: Table) -> None:
    for mason in _masons(table):
        mason.used = True


def _reveal_the_floor(table: Table) -> None:
    for floor in _floors(table):
        floor.seen = list(product(range(len(floor.rows[0])), range(len(floor.rows))))
        table.tell(Tidings.CHARTED)


def _thin_the_guards(table: Table) -> None:
    """Leave one guard, who is the boss if there is one. The others pay no gold and no experience."""
    if guards := _guards(table):
        table.tell(Tidings.WALLED_UP, amount=len(guards.monsters) - 1)
        guards.monsters = [max(guards.monsters, key=lambda kind: table.rules.monsters[kind].boss)]
