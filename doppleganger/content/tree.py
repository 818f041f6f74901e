"""The entities that the hazaña tree is made of."""

from typing import Annotated

from pydantic import AfterValidator, Field, NonNegativeInt

from doppleganger.content.kinds import Colour, Grants
from doppleganger.content.record import Record

BranchName = Annotated[str, AfterValidator(str.casefold)]
Step = Annotated[int, Field(ge=1, le=99)]


def branch_name(entity: str) -> str:
    """A branch goes by the end of its id, since the branch `clone` shares its name with a skill."""
    return entity.rpartition("/")[2].casefold()


class BranchKind(Record):
    """A branch is a column of the hazaña tree. Skills name it by its `Id`, or by what follows its slash."""

    colour: Colour = "#cf8cff"
    """The colour of its heading and its ropes."""
    ghost_key: bool = False
    """Whether its skills can go on the ghost's key."""


class Node(Grants):
    """A node is anything that hazaña points buy."""

    cost: NonNegativeInt
    """Its price in hazaña points."""


class SkillKind(Node):
    """A skill with `Abilities` is active, and its key uses the first of them whose `If` holds."""

    look: str
    """Its [icon](#skill-icons)."""
    branch: BranchName
    """The branch of the tree that it is on: `clone`, `combat`, `precision`, or [a new one](#branchesjson)."""
    step: Step | None = None
    """Its row, which opens once the captain has one skill of the branch for each row above. By default it is
    the branch's last.
    """

    @property
    def active(self) -> bool:
        return bool(self.abilities)


class ForkKind(Node):
    """A fork changes how a skill plays, and excludes its other forks. Its `Abilities` replace the skill's."""

    skill: str
    """The id of the skill."""
    look: str = "plain"
    """Its [emblem](#fork-emblems)."""


class KeystoneKind(Node):
    """A keystone is a great gain with a real price. The captain holds one at most."""

    look: str
    """Its [icon](#skill-icons)."""
    branch: BranchName
    """The branch at whose foot it stands."""
    needs: NonNegativeInt = 5
    """How many skills of that branch the captain must have."""
