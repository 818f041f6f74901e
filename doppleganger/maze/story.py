"""What the maze's scenarios can ask about, or quote as `{gold}`."""

from collections.abc import Callable
from random import Random

from doppleganger.maze.state import MazeState
from stats import Pack, Sheet, Stage

ARCHMAGE = "archmage"
OPENING, ENDING, WIPED_OUT = "opening", "ending", "wiped_out"


def figures_of(state: MazeState) -> dict[str, int]:
    return {
        name: getattr(state, name) for name in ("gold", "expeditions", "heroes_lost", "victories", "score")
    }


def stage_of(pack: Pack, state: MazeState) -> Stage:
    def asking(name: str) -> Callable[[], int]:
        return lambda: figures_of(state)[name]

    asked = {name: asking(name) for name in figures_of(state)}
    return Stage({ARCHMAGE: Sheet(pack, ARCHMAGE, rng=Random(0))}, rng=Random(state.moves), conditions=asked)
