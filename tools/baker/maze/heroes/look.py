"""What tells one person from another of the same class."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from baker.solid import Material, Model

Hairdo: TypeAlias = Callable[[Material], Model]


@dataclass(frozen=True)
class Look:
    skin: Material
    hair: Material
    cloth: Material
    hairdo: Hairdo
    features: str
    """Names of the drawings in `faces`, from the lowest layer to the highest."""
    iris: str
    beard: Hairdo | None = None
    woman: bool = False
    hatted: bool = True
    """Whether they wear their class's hat, helm or hood, or else something that leaves their hair free."""
    accent: str = "3c78d0"
    """The colour of their face paint and their magic."""
