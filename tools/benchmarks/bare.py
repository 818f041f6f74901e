"""The reference for a tick: a pymunk space with nothing in it but touching circles."""

import math
import time
from itertools import pairwise

import pymunk


class PackedCircles:
    """Gravity keeps them packed in a box."""

    def __init__(self, circles: int = 200) -> None:
        self._space, side = pymunk.Space(), 14
        self._space.gravity = 0, -10
        corners = ((0, 99), (0, 0), (side, 0), (side, 99))
        self._space.add(*(pymunk.Segment(self._space.static_body, *ends, 0) for ends in pairwise(corners)))
        for number in range(circles):
            body, (row, column) = pymunk.Body(1, math.inf), divmod(number, side - 1)
            body.position = column + 0.5 + row % 2 / 2, 0.5 + row * 0.87
            self._space.add(body, pymunk.Circle(body, 0.5))

    def timed_step(self) -> float:
        """In milliseconds."""
        began = time.perf_counter()
        self._space.step(1 / 60)
        return 1000 * (time.perf_counter() - began)
