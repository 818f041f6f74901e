"""The bot's plan: explore each floor, open what it finds, and turn back while it still can."""

from statistics import fmean

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.commands import Answer
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze import commands as do
from doppleganger.maze.floors import distances_from
from doppleganger.maze.skills import why_unusable
from doppleganger.maze.state import EXIT, OPEN, PARTY_SIZE, Expedition, Facing, FixtureKind, Square
from doppleganger.maze.table import Table
from doppleganger.playtest.maze.provisioning import better_gear, in_the_tavern
from doppleganger.playtest.maze.tactics import potion_for, take_turn

_FIT, _NEEDS_A_POTION, _IN_TROUBLE = 0.7, 0.45, 0.5


def decide(game: MazeGame, *, bold: bool = False) -> do.MazeCommand:
    """A bold bot never flees or turns back. Neither kind buys favours: the last answer ends a talk."""
    table = game.table
    if game.speech:
        return Answer(len(game.speech.choices) - 1 if game.speech.choices else None)
    if table.state.expedition is None:
        return in_the_tavern(table)
    if hero := table.acting:
        return take_turn(table, hero, may_flee=not bold and _has_a_way_round(table.expedition))
    return better_gear(table) or _first_aid(table) or _walk(table, bold=bold)


def _first_aid(table: Table) -> do.MazeCommand | None:
    patient = min(table.party, key=lambda hero: hero.health_share)
    for healer in table.party if patient.health_share < _FIT else ():
        for skill in healer.skills:
            reaches = table.rules.skills[skill].target == "ally" or healer is patient
            if (
                reaches
                and not why_unusable(table, healer, skill)
                and healer.being.mana * 3 > healer[MazeBind.MANA]
            ):
                return do.Perform(healer.id, skill, patient.id)
    potion = potion_for(table, MazeBind.HEALTH)
    return do.Quaff(potion, patient.id) if potion and patient.health_share < _NEEDS_A_POTION else None


def _condition(table: Table) -> float:
    """Return the party's health from 0 to 1, counting the dead."""
    return sum(hero.health_share for hero in table.party) / PARTY_SIZE


def _reachable(expedition: Expedition, start: Square, *, fighting: bool) -> dict[Square, int]:
    """Return the steps to each square that can be reached over those that the minimap shows."""
    floor = expedition.floor
    taken = {each.at for each in floor.fixtures} | {group.at for group in floor.groups if not fighting}
    free = set(floor.seen) - taken
    return distances_from(start, lambda square: square in free and floor.ground(square) == OPEN)


def _has_a_way_round(expedition: Expedition) -> bool:
    """Tell whether a known exit can be reached past no monster. If not, fleeing only delays the fight."""
    safe = _reachable(expedition, expedition.came_from, fighting=False)
    return any(expedition.floor.ground(facing.beyond(square)) == EXIT for square in safe for facing in Facing)


def _walk(table: Table, *, bold: bool) -> do.MazeCommand:
    expedition, floor, condition = table.expedition, table.expedition.floor, _condition(table)
    seen, steps = set(floor.seen), _reachable(expedition, expedition.at, fighting=False)
    exits = [square for square in floor.seen if floor.ground(square) == EXIT]
    passed = {FixtureKind.MASON, *[FixtureKind.FOUNTAIN] * (condition >= 0.85)}
    unused = [
        each.at for each in floor.fixtures if each.at in seen and not each.used and each.kind not in passed
    ]
    unknown = [
        facing.beyond(square) for square in steps for facing in Facing if facing.beyond(square) not in seen
    ]
    groups = [group for group in floor.groups if group.at in seen]
    commons = [
        group.at for group in groups if not any(table.rules.monsters[kind].boss for kind in group.monsters)
    ]
    hurrying = exits if condition < _IN_TROUBLE else []
    for goals in (unused, hurrying, unknown, commons, exits, [group.at for group in groups]):
        if way := _nearest(steps, goals):
            return _step_toward(table, *way, bold=bold)
    raise RuntimeError(f"the bot is lost on floor {floor.number}")


def _nearest(steps: dict[Square, int], goals: list[Square]) -> tuple[Square, Facing] | None:
    """Return where to stand, and which way to face, to have one of those squares ahead."""
    wanted = set(goals)
    return next(
        ((square, facing) for square in steps for facing in Facing if facing.beyond(square) in wanted), None
    )


def _step_toward(table: Table, stand: Square, facing: Facing, *, bold: bool) -> do.MazeCommand:
    expedition = table.expedition
    if stand != expedition.at:
        back = _reachable(expedition, stand, fighting=False)
        facing = min(Facing, key=lambda way: back.get(way.beyond(expedition.at), len(back)))
    if facing is not expedition.facing:
        return do.Turn(right=expedition.facing.turned(-1) is not facing)
    onward = facing.beyond(expedition.at)
    if expedition.floor.ground(onward) == EXIT:
        return do.Descend() if bold or _is_ready_for_more(table) else do.Leave()
    return do.Interact() if expedition.floor.fixture_at(onward) else do.Advance()


def _is_ready_for_more(table: Table) -> bool:
    """The exit tells the next floor's level."""
    level = table.rules.tuning.floors[table.expedition.floor.number].level
    return _condition(table) >= _FIT and fmean(hero.sheet.level for hero in table.party) >= level - 2
