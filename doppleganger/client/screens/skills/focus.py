"""The focus is the node that the player has chosen or points at. The parts of the panel share it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Focus:
    chosen: str
    ask: Callable[[str], object]
    """This asks the player whether to take a node's offer."""
    hovered: str | None = None

    @property
    def looked_at(self) -> str:
        return self.hovered or self.chosen

    def choose(self, node: str) -> None:
        self.chosen = node
