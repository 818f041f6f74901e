"""Whether a state that comes from a file can be played on with these rules."""

from collections.abc import Iterator
from pathlib import Path

from doppleganger.content.maze_rules import MazeRules
from doppleganger.core.errors import InputError
from doppleganger.maze.state import MazeState


class MissingContentError(InputError):
    """The save is sound, but was played with a mod, and must be left as it is for when that is back."""


def vet_maze(state: MazeState, rules: MazeRules, file: Path) -> None:
    """Unknown items are no fault. They keep their places, and do nothing."""
    if unknown := sorted(set(_unknown_ids(state, rules))):
        cause = f"it needs {', '.join(unknown[:4])}, which the rules lack; give --mod for what brought them"
        raise MissingContentError(file, "maze", cause)
    expedition = state.expedition
    if expedition and not (state.party and expedition.floor.is_walkable(expedition.at)):
        raise InputError(file, "expedition", "there is no party, or it stands in a wall")
    if expedition and (fight := expedition.fight):
        due = fight.order[fight.turn : fight.turn + 1]
        if not (any(hero.id in due for hero in state.party) and any(each.health for each in fight.monsters)):
            raise InputError(file, "fight", "it is no hero's turn, or no monster stands")


def _unknown_ids(state: MazeState, rules: MazeRules) -> Iterator[str]:
    expedition, heroes, floors = state.expedition, [*state.party, *state.recruits], len(rules.tuning.floors)
    monsters = expedition.fight.monsters if expedition and expedition.fight else []
    waiting = [kind for group in expedition.floor.groups for kind in group.monsters] if expedition else []
    yield from (hero.kind for hero in heroes if hero.kind not in rules.callings)
    yield from (kind for kind in (*waiting, *(each.kind for each in monsters)) if kind not in rules.monsters)
    for being in (*heroes, *monsters):
        yield from (each for each in being.states if each not in rules.states)
        yield from (stat for stat in being.talents if stat not in rules.pack.stats)
    if len(state.elements) != floors or (expedition and expedition.floor.number > floors):
        yield f"a maze of {len(state.elements)} floors"
