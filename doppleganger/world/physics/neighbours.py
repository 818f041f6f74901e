"""Finding the bodies near a spot, among those in order of x.

It does without numpy, where one call costs as much as a whole search here. On some processors, numpy's
wide instructions also slow all that runs for a millisecond after them.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import hypot

_Pair = tuple[float, float]


class Neighbours:
    """This searches some of the bodies. All sequences have a slot for each body in the space."""

    def __init__(self, slots: list[int], radii: Sequence[float]) -> None:
        self._by_x, self._radii = slots, radii
        self._widest = max(map(radii.__getitem__, slots), default=0)
        self._sorted_for: Sequence[float] = ()

    def within(self, distance: float, at: _Pair, xs: Sequence[float], ys: Sequence[float]) -> list[int]:
        """Return the slots of the bodies whose edge is that near."""
        (x, y), reach, radii = at, distance + self._widest, self._radii
        top, bottom = y - reach, y + reach
        return [
            slot
            for slot in self._between(x - reach, x + reach, xs)
            if top < ys[slot] < bottom and hypot(xs[slot] - x, ys[slot] - y) - radii[slot] < distance
        ]

    def crowding(
        self, distance: float, at: _Pair, facing: _Pair, xs: Sequence[float], ys: Sequence[float]
    ) -> int:
        """Count the bodies that near and ahead: 1 for each to the left of the way, and -1 to the right."""
        (x, y), (ahead_x, ahead_y), reach, radii = at, facing, distance + self._widest, self._radii
        # Only half of the circle is ahead, so one side of the strip can be narrower.
        behind = reach * abs(ahead_y)
        left, right = (x - behind, x + reach) if ahead_x > 0 else (x - reach, x + behind)
        top, bottom, balance = y - reach, y + reach, 0
        for slot in self._between(left, right, xs):
            if top < ys[slot] < bottom:
                across, down = xs[slot] - x, ys[slot] - y
                if across * ahead_x + down * ahead_y > 0 and hypot(across, down) - radii[slot] < distance:
                    balance += -1 if down * ahead_x > across * ahead_y else 1
        return balance

    def _between(self, left: float, right: float, xs: Sequence[float]) -> list[int]:
        by_x, x_of = self._by_x, xs.__getitem__
        if xs is not self._sorted_for:
            # They are nearly in order from the last time, which makes this quick.
            by_x.sort(key=x_of)
            self._sorted_for = xs
        first = bisect_left(by_x, left, key=x_of)
        return by_x[first : bisect_left(by_x, right, first, key=x_of)]
