"""The barrel and the crate, whole and flying apart. Both are built of the boards that they break into."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from baker.sheet import Frame
from baker.solid import Camera, Floats, Material, Model, Part, Stamp, blend, box, cylinder, render, torus

_VIEW = Camera(yaw=-45)
_STRAW = Material("e8c468")
_ROPE = Material("48b0a0")
_STAVES = 9
_FRAMES = 12
_LANDS = 0.55
"""The boards come down at this share of the animation."""


def _round_the_barrel(points: Floats) -> Floats:
    return np.arctan2(points[:, 1], points[:, 0]) / math.tau * _STAVES


_OAK = Material("d8a058", shift=lambda points: -1 * (_round_the_barrel(points) % 1 < 0.2))
_BOARD = Material("d8a058")
_PINE = Material("e0b878", shift=lambda points: -1 * (points[:, 2] % 5.5 < 1))
_BATTEN = Material("b07840")


class _Piece(NamedTuple):
    model: Model
    """It lies flat at the origin."""
    height: float


def barrel() -> Frame:
    belly = blend([cylinder((0, 0, 0), (0, 0, 12), 8, 10), cylinder((0, 0, 12), (0, 0, 24), 10, 8)], 1)
    model = Model.of(
        Part(belly.cut(cylinder((0, 0, 22.5), (0, 0, 27), 6.6)), _OAK),
        Part(
            cylinder((0, 0, 21), (0, 0, 23), 6.8),
            Material("b07840", shift=lambda at: -1 * (at[:, 0] % 4 < 1)),
        ),
        (Part(torus((0, 0, height), 9.1, 1.2), _ROPE) for height in (5.5, 18.5)),
    )
    return render(model, _VIEW)


def crate() -> Frame:
    half = 9.0
    corners = [(x * (half - 0.6), y * (half - 0.6)) for x in (-1, 1) for y in (-1, 1)]
    brace = Model.of(Part(box((0, 0, 0), (11, 0.7, 1.3)), _BATTEN)).turned(y=45).moved((0, -half, half))
    rim = box((0, 0, 0), (half + 0.7, half + 0.7, 1.2)).cut(box((0, 0, 0), (half - 1.8, half - 1.8, 3)))
    model = Model.of(
        Part(box((0, 0, half), half - 0.3), _PINE),
        (Part(box((x, y, half), (1.4, 1.4, half)), _BATTEN) for x, y in corners),
        (Model.of(Part(rim, _BATTEN)).moved((0, 0, height)) for height in (1.2, 2 * half - 0.6)),
        brace,
        Stamp((half - 0.3, 0, half), (".#.", "###", ".#.", "###"), {"#": "207870"}),
    )
    return render(model, _VIEW)


def broken_barrel() -> list[Frame]:
    stave = Model.of(Part(box((0, 0, 0.7), (7.5, 2, 0.7)), _BOARD))
    hoop = Model.of(Part(torus((0, 0, 1), 7.5, 1.1), _ROPE))
    stump = Part(cylinder((0, 0, 0), (0, 0, 3), 7.5).cut(cylinder((0, 0, 1), (0, 0, 5), 6)), _OAK)
    return _burst(Model.of(stump), [_Piece(hoop, 18), *(_Piece(stave, 6 + n % 3 * 6) for n in range(6))], 3)


def broken_crate() -> list[Frame]:
    board = Model.of(Part(box((0, 0, 0.7), (7, 2.4, 0.7)), _PINE))
    batten = Model.of(Part(box((0, 0, 1), (8, 1.1, 1)), _BATTEN))
    floor = Model.of(
        Part(box((0, 0, 0.6), (7.5, 7.5, 0.6)), _BATTEN),
        (Part(cylinder((x, y, 1), (x, y, 2.6), 3.6, 2), _STRAW) for x, y in ((-2, 1), (2.5, -1), (1, 3))),
    )
    return _burst(floor, [_Piece(batten if n % 3 else board, 5 + n % 3 * 5) for n in range(7)], 8)


def _burst(base: Model, pieces: Sequence[_Piece], seed: int) -> list[Frame]:
    chances = np.random.default_rng(seed).random((len(pieces), 3)).tolist()

    def frame(flown: float) -> Frame:
        flying = []
        for number, ((model, height), (far, high, turn)) in enumerate(zip(pieces, chances, strict=True)):
            bearing, distance = math.tau * (number + turn / 2) / len(pieces), 6 + (5 + 9 * far) * flown
            lift = height * (1 - flown) + (10 + 12 * high) * 4 * flown * (1 - flown)
            tumbled = model.turned(y=(90 + 180 * (number % 2)) * (1 - flown)).turned(z=360 * turn)
            flying.append(tumbled.moved((distance * math.cos(bearing), distance * math.sin(bearing), lift)))
        return render(Model.of(base, flying), _VIEW)

    in_the_air = round(_FRAMES * _LANDS)
    frames = [frame((step + 1) / in_the_air) for step in range(in_the_air)]
    return frames + frames[-1:] * (_FRAMES - in_the_air)
