"""A recording needs to know how a game began, and each thing that happens to it."""

from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import BaseModel, ConfigDict, FiniteFloat, model_validator

from doppleganger.campaign.progress import Progress
from doppleganger.campaign.ranks import ranks_to_forks
from doppleganger.campaign.visit import Visit
from doppleganger.core.commands import Command
from doppleganger.core.events import Event
from doppleganger.game.content import Content
from doppleganger.maze.commands import MazeCommand
from doppleganger.maze.state import MazeState


@dataclass(frozen=True, slots=True)
class Reload:
    """This command swaps the rules and islands, whole, between two ticks."""

    content: Content


class Origin(BaseModel):
    """An origin is all that it takes, beside the content, to begin the same game again."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    progress: Progress
    prologue: bool = False
    ashore: str | None = None
    """The captain starts in this zone, instead of aboard."""
    near: tuple[FiniteFloat, FiniteFloat] | None = None
    visit: Visit | None = None
    """The captain had come this far in that zone, if the game goes on from a checkpoint."""

    @model_validator(mode="before")
    @classmethod
    def _without_ranks(cls, given: Any) -> Any:
        """A replay's format does not say whether its skills have ranks."""
        match given:
            case {"progress": {"skills": dict(skills)} as progress} if int in map(type, skills.values()):
                ranks_to_forks(given := {**given, "progress": dict(progress)})
        return given


class MazeOrigin(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    maze: MazeState


AnyCommand = Command | Reload | MazeCommand


class Witness(Protocol):
    def commanded(self, command: AnyCommand) -> None:
        """This is called before the command is carried out, in case that never ends."""

    def happened(self, events: list[Event]) -> None: ...

    def ticked(self) -> None:
        """This is called even if the tick failed, so that a replay meets the same failure."""
