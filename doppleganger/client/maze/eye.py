"""The eye is the point from which the corridors are seen."""

import math
from typing import NamedTuple


class Eye(NamedTuple):
    x: float
    y: float
    quarters: float
    """The eye is turned this many quarters clockwise from north."""
    back: float
    """The eye stands this far behind its x and y."""

    @property
    def forward(self) -> tuple[float, float]:
        return math.sin(self.quarters * math.pi / 2), -math.cos(self.quarters * math.pi / 2)

    @property
    def position(self) -> tuple[float, float]:
        return self.x - self.forward[0] * self.back, self.y - self.forward[1] * self.back

    def sees(self, x: float, y: float) -> tuple[float, float]:
        """Return how far a point is to the eye's right, and ahead of it."""
        (ahead_x, ahead_y), x, y = self.forward, x - self.position[0], y - self.position[1]
        return y * ahead_x - x * ahead_y, x * ahead_x + y * ahead_y
