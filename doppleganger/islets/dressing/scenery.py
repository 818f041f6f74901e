"""The scenery is what stands on a landscape so far. It keeps props out of her way, and out of her sight."""

from collections import defaultdict
from fnmatch import fnmatchcase
from random import Random
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.islets.draft import Draft
from doppleganger.islets.landscape import Landscape
from doppleganger.islets.palette import Stamp
from doppleganger.islets.theme import Glow, Theme

_LOW = 44
"""A prop of this many pixels hides nobody, wherever it stands."""
_ROUNDING = 0.5
_SMALLEST_SQUARE = 2


class Crowd:
    """A crowd files points by square, so that a large island is no slower to search."""

    def __init__(self, usual_distance: float = 1) -> None:
        self._side = max(2 * usual_distance, _SMALLEST_SQUARE)
        self._squares: dict[tuple[int, int], list[tuple[float, float]]] = defaultdict(list)

    def add(self, x: float, y: float) -> None:
        self._squares[int(x // self._side), int(y // self._side)].append((x, y))

    def within(self, distance: float, x: float, y: float) -> bool:
        side, filed, reach = self._side, self._squares.get, distance * distance
        rows = range(int((y - distance) // side), int((y + distance) // side) + 1)
        for column in range(int((x - distance) // side), int((x + distance) // side) + 1):
            for row in rows:
                for other_x, other_y in filed((column, row), ()):
                    if (other_x - x) * (other_x - x) + (other_y - y) * (other_y - y) < reach:
                        return True
        return False


class Prop(NamedTuple):
    id: int
    stamp: Stamp
    at: Vec2d
    is_wild: bool
    """It was scattered, and gives no light."""


class Scenery:
    def __init__(self, theme: Theme, land: Landscape, draft: Draft, dice: Random) -> None:
        self.theme, self.land, self.dice, self.palette = theme, land, dice, draft.palette
        self._draft = draft
        self._glows: dict[str, list[Glow]] = {}
        self.standing = Crowd()
        self.props: list[Prop] = []

    def limits_at(self, x: float, y: float) -> tuple[float, float]:
        """Return the greatest radius and rise that a prop may have there."""
        corner = round(y), round(x)
        return max(self.land.leeway.item(corner) - _ROUNDING, 0), self.land.headroom.item(corner) + _LOW

    def stand(self, stamp: Stamp, at: Vec2d, *, is_wild: bool = False) -> None:
        number = self._draft.add_prop(stamp, at)
        if not stamp.flat:
            self.standing.add(*at)
        if stamp.name not in self._glows:
            glows = self.theme.glows.items()
            self._glows[stamp.name] = [glow for pattern, glow in glows if fnmatchcase(stamp.name, pattern)]
        for glow in self._glows[stamp.name]:
            self.light(glow, at)
        self.props.append(Prop(number, stamp, at, is_wild and not self._glows[stamp.name]))

    def remove(self, ids: set[int]) -> None:
        self._draft.remove_props(ids)
        self.props = [prop for prop in self.props if prop.id not in ids]

    def light(self, glow: Glow, at: Vec2d) -> None:
        self._draft.add_marker("light", at, glow.model_dump())
