"""Finding the bodies near a spot, among those in order of x.

It does without numpy, where one call costs as much as a whole search here. On some processors, numpy's
wide instructions also slow all that runs for a millisecond after them.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import hypot

Neighbour = tuple[int, float, float]
"""A neighbour is a body's slot, and how far across and down from the spot its centre is."""


class Neighbours:
    """This searches some of the bodies. All sequences have a slot for each body in the space."""

    def __init__(self, slots: list[int], radii: Sequence[float]) -> None:
        self._by_x, self._radii = slots, radii
        self._widest = max(map(radii.__getitem__, slots), default=0)
        self._sorted_for: Sequence[float] = ()

    def within(
        self, distance: float, at: tuple[float, float], xs: Sequence[float], ys: Sequence[float]
    ) -> list[Neighbour]:
        """Return the bodies whose edge is that near."""
        by_x, x_of, radii = self._by_x, xs.__getitem__, self._radii
        if xs is not self._sorted_for:
            # They are nearly in order from the last time, which makes this quick.
            by_x.sort(key=x_of)
            self._sorted_for = xs
        (x, y), reach = at, distance + self._widest
        first = bisect_left(by_x, x - reach, key=x_of)
        top, bottom, found = y - reach, y + reach, []
        for slot in by_x[first : bisect_left(by_x, x + reach, first, key=x_of)]:
            if top < ys[slot] < bottom:
                across, down = xs[slot] - x, ys[slot] - y
                if hypot(across, down) - radii[slot] < distance:
                    found.append((slot, across, down))
        return found
