"""What shines in the graveyard: lanterns, candles, mushrooms and wisps. A phase runs from 0 to 1."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from baker.scenery.graveyard.palette import IRON, SPECTRAL, STONE, skull
from baker.scenery.sketch import Sketch
from baker.scenery.surfaces import mottle, picture
from baker.sheet import Frame
from baker.solid import Material, Model, Part, box, capsule, cylinder, ellipsoid, torus, vector

_FRAMES = 4
_WAX = Material("f0dcb0", glow=True, shift=lambda at: -1 * (at[:, 2] < 4))
_FLAME = Material("ffd75e", glow=True, tones=("c85c3c", "f08838", "ffb044", "ffd75e", "fff8d0"))


def animated(model_at: Callable[[float], Model], yaw: float = 0, frames: int = _FRAMES) -> list[Frame]:
    return [picture(model_at(frame / frames), yaw) for frame in range(frames)]


def lantern(phase: float, drop: float = 3) -> Model:
    """It swings from the origin, on a chain `drop` long."""
    heart = 1.1 + 0.7 * np.sin(4 * np.pi * phase + 1)
    glass = replace(
        SPECTRAL, shift=lambda at: np.where(np.abs(at[:, 2] + 11) < heart, 1, 0) - (at[:, 2] > -6)
    )
    body = Model.of(
        Part(cylinder((0, 0, -5), (0, 0, 0), 4.6, 0.8), IRON),
        Part(cylinder((0, 0, -16), (0, 0, -5), 3.8, 4.6), glass),
        Part(cylinder((0, 0, -17.5), (0, 0, -16), 3.8), IRON),
        [Part(capsule((0.8 * x, 0, -16), (x, 0, -5), 0.5), IRON) for x in (-4.6, 4.6)],
    )
    chain = Part(capsule((0, 0, 0), (0, 0, -drop), 0.6), IRON)
    return Model.of(chain, body.moved((0, 0, -drop))).turned(y=4 * np.sin(2 * np.pi * phase))


def lamp_post(phase: float) -> Model:
    return Model.of(
        Part(box((0, 0, 3), (5, 5, 3), 1), STONE),
        Part(cylinder((0, 0, 6), (0, 0, 16), 2.8, 1.4), IRON),
        Part(capsule((0, 0, 6), (0, 0, 54), 1.3), IRON),
        Part(torus((7, 0, 54), 7, 1.1, (0, 1, 0)).sliced((0, 0, 53), (0, 0, -1)), IRON),
        lantern(phase).moved((14, 0, 54)),
    )


def candles(seed: int, phase: float) -> Model:
    """A huddle of stubs; odd seeds have a skull among them."""
    rng = np.random.default_rng(seed)
    places = ((-8, 1), (-3, -7), (3, 5), (9, -3))
    stubs = [
        _candle(rng.uniform(4, 12), phase + index * 0.3).moved((x, y, 0))
        for index, (x, y) in enumerate(places)
    ]
    return Model.of(stubs, [skull().scaled(0.85).moved((2, -9, 4))] * (seed % 2))


def mushrooms(seed: int, size: float, colour: str, phase: float) -> Model:
    """A family of bells whose glow rises and falls."""
    rng = np.random.default_rng(seed)
    family = ((0, 0, 1), (1.3, -0.6, 0.62), (-1.2, -0.8, 0.5), (0.3, -1.7, 0.36))
    return Model.of(
        _bell(size * scale, colour, phase + scale)
        .turned(y=12 * x + rng.normal(0, 5))
        .moved((x * size, y * size, 0))
        for x, y, scale in family
    )


def wisp() -> list[Frame]:
    """A green flame that circles, with sparks behind it."""
    steps, frames = 12, []
    for step in range(steps):
        sketch = Sketch()
        for lag, radius, colour in (
            (1.3, 0.5, "2c9c78"),
            (0.8, 1, "48d494"),
            (0, 3, "7dffb0"),
            (0, 1.4, "f0fff0"),
        ):
            turn = 2 * np.pi * step / steps - lag
            place = vector((9 * np.cos(turn), 6 * np.sin(turn), 26 + 3 * np.sin(2 * turn) + 4 * lag))
            sketch.disc(place, (radius, 1.2 * radius), colour)
        frames.append(sketch.frame(shadow=False))
    return frames


def _candle(height: float, phase: float) -> Model:
    flicker = np.sin(2 * np.pi * phase)
    flame = capsule((0, 0, height + 2.6), (0.9 * flicker, 0, height + 5.5 + abs(flicker)), 1.3, 0.4)
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, height), 1.7), _WAX),
        Part(ellipsoid((0, 0, 0), (3.2, 3.2, 1.2)), _WAX),
        Part(flame, replace(_FLAME, shift=lambda at: 1 * (at[:, 2] < height + 3.5))),
    )


def _bell(size: float, colour: str, phase: float) -> Model:
    rim = 1.7 * size
    lit = rim + size * (0.3 + 0.16 * np.sin(2 * np.pi * phase))
    skin = Material(
        colour,
        glow=True,
        shift=lambda at: -1 * (at[:, 2] > lit) - (at[:, 2] - 0.4 * size + 0.4 * at[:, 0] > lit + 0.15 * size),
        pick=lambda at: mottle(at, 1.5 + size / 6) > 1.35,
        others=("f0fff4",),
    )
    return Model.of(
        Part(capsule((0, 0, 0), (0, 0, rim), 0.26 * size, 0.16 * size), Material("b8c4d8")),
        Part(ellipsoid((0, 0, rim), (size, size, 0.95 * size)).sliced((0, 0, rim), (0, 0, -1)), skin),
    )
