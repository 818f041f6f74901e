"""A box is a rectangle in canvas pixels, with y down."""

from typing import NamedTuple

from pymunk import Vec2d


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, x: int, y: int, width: int, height: int) -> "Box":
        return cls(x - width // 2, y - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre_x(self) -> int:
        return self.x + self.width // 2

    @property
    def centre_y(self) -> int:
        return self.y + self.height // 2

    def holds(self, point: Vec2d) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def centred(self, width: int, height: int) -> "Box":
        return Box.around(self.centre_x, self.centre_y, width, height)

    def inset(self, margin: int) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(min(self.right, other.right) - x, 0), max(min(self.bottom, other.bottom) - y, 0))

    def nearest(self, point: Vec2d) -> tuple[int, int]:
        """Return the pixel of the box that is nearest to the point."""
        return min(max(round(point.x), self.x), self.right), min(max(round(point.y), self.y), self.bottom)
