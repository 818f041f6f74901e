"""Walking the floors: steps, what they reveal, what can be used, and the way down."""

from itertools import product

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.items import Item
from doppleganger.maze.belongings import refresh, roll_gear, stow
from doppleganger.maze.events import Found, Opened, Tidings, Walked
from doppleganger.maze.fights import begin_fight
from doppleganger.maze.floors import build_floor
from doppleganger.maze.homecoming import come_home
from doppleganger.maze.state import EXIT, OPEN, PARTY_SIZE, Expedition, Facing, FixtureKind, Square
from doppleganger.maze.story import MASON, talk_to
from doppleganger.maze.table import Table
from doppleganger.maze.tavern import recruit

_SIGHT = 4
_FOUNTAIN_RESTORES = 50


def ahead(expedition: Expedition) -> Square:
    return expedition.facing.beyond(expedition.at)


def faces_the_exit(expedition: Expedition) -> bool:
    return expedition.floor.ground(ahead(expedition)) == EXIT


def set_out(table: Table) -> None:
    if not table.party:
        raise RefusalError(Reason.NO_PARTY)
    table.state.expeditions += 1
    _enter(table, 1)


def advance(table: Table) -> None:
    expedition = table.expedition
    if faces_the_exit(expedition):
        table.tell(Tidings.AT_THE_EXIT)
        return
    if not expedition.floor.is_walkable(onward := ahead(expedition)):
        raise RefusalError(Reason.WALL_AHEAD)
    expedition.came_from, expedition.at = expedition.at, onward
    _look_about(expedition)
    table.emit(Walked(onward, expedition.facing))
    if group := expedition.floor.group_at(onward):
        begin_fight(table, group)


def turn(table: Table, *, right: bool) -> None:
    expedition = table.expedition
    expedition.facing = expedition.facing.turned(1 if right else -1)
    table.emit(Walked(expedition.at, expedition.facing))


def interact(table: Table) -> None:
    expedition = table.expedition
    if faces_the_exit(expedition):
        table.tell(Tidings.AT_THE_EXIT)
        return
    if (fixture := expedition.floor.fixture_at(ahead(expedition))) is None or not fixture.answers:
        raise RefusalError(Reason.NOTHING_HERE)
    if fixture.kind is FixtureKind.MASON:
        talk_to(table.state, MASON)
        return
    fixture.used = True
    table.emit(Opened(fixture.at))
    if fixture.kind is FixtureKind.FOUNTAIN:
        table.tell(Tidings.FOUNTAIN)
        for hero, pool in product(table.party, (MazeBind.HEALTH, MazeBind.MANA)):
            refresh(table, hero, pool, _FOUNTAIN_RESTORES)
    elif fixture.kind is FixtureKind.CAGE:
        _free_the_prisoner(table)
    else:
        _loot(table, hoard=fixture.kind is FixtureKind.HOARD)


def pass_the_exit(table: Table, *, deeper: bool) -> None:
    if not faces_the_exit(table.expedition):
        raise RefusalError(Reason.NOT_POSSIBLE)
    number = table.expedition.floor.number
    table.score("score_floor", depth=number)
    if len(table.party) == 1:
        table.count_deed("through_alone")
    if deeper:
        table.count_deed(f"descended/{number}")
        _enter(table, number + 1)
    else:
        come_home(table)


def _enter(table: Table, number: int) -> None:
    state = table.state
    floor = build_floor(table.rules, number, state.elements[number - 1], table.rng)
    facing = next(facing for facing in Facing if floor.is_walkable(facing.beyond(floor.start)))
    state.expedition = Expedition(floor=floor, at=floor.start, came_from=floor.start, facing=facing)
    state.deepest = max(state.deepest, number)
    _look_about(state.expedition)
    table.tell(Tidings.ENTERED, amount=number, thing=floor.element)


def _look_about(expedition: Expedition) -> None:
    """Reveal each corridor from here, with its walls and the mouths of its side passages."""
    floor, in_line = expedition.floor, [expedition.at]
    for facing in Facing:
        square = expedition.at
        for _ in range(_SIGHT):
            if floor.ground(square := facing.beyond(square)) != OPEN:
                break
            in_line.append(square)
    beside = [(x + across, y + down) for x, y in in_line for across, down in product((-1, 0, 1), repeat=2)]
    mouths = {facing.beyond(square) for square in in_line for facing in Facing}
    near = {square for square in beside if square in mouths or floor.ground(square) != OPEN}
    floor.seen = sorted({*floor.seen, *in_line, *near})
    floor.trodden = sorted({*floor.trodden, expedition.at})


def _loot(table: Table, *, hoard: bool) -> None:
    """A hoard always has gear, of the next floor's element: armour against it, or a weapon for later."""
    rng, number, elements = table.rng, table.expedition.floor.number, table.state.elements
    table.earn(gold := table.rules.whole("chest_gold", rng, depth=number, hoard=hoard))
    table.tell(Tidings.GOLD, amount=gold)
    table.score("score_fight", experience=0, gold=gold)
    items = [Item(id=rng.choice([*table.rules.potions, next(iter(table.rules.potions))]))]
    if hoard or rng.random() < 1 / 3:
        items.append(
            roll_gear(table, number + hoard, elements[min(number, len(elements) - 1)] if hoard else None)
        )
    for item in items:
        table.emit(Found(item))
        stow(table, item)


def _free_the_prisoner(table: Table) -> None:
    """The prisoner joins if there is room, and otherwise pays for being freed."""
    rules, number = table.rules, table.expedition.floor.number
    if len(table.party) < PARTY_SIZE:
        freed = recruit(table, table.rng.choice(list(rules.callings)), rules.tuning.floors[number - 1].level)
        freed.being.price = 0
        table.state.party.append(freed.being)
        table.tell(Tidings.FREED, freed.id)
    else:
        table.earn(gold := rules.whole("chest_gold", table.rng, depth=number, hoard=False))
        table.tell(Tidings.RANSOM, amount=gold)
    table.count_deed("freed")
