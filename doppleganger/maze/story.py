"""Who speaks in the maze, and which scenario each moment calls for."""

from doppleganger.maze.state import MazeState

ARCHMAGE = "archmage"
OPENING, ENDING, WIPED_OUT = "opening", "ending", "wiped_out"
KEEPER, MASON = "keeper", "mason"


def talk_to(state: MazeState, person: str) -> None:
    """A person's scenario has the person's name."""
    state.talks[person] = state.talks.get(person, 0) + 1
    state.cue = person
