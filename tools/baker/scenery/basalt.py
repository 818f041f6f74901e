"""Columns of grey basalt: crags, sea stacks, and the brinks that fall from the ground to the sea."""

from dataclasses import replace

import numpy as np

from baker.scenery.lookout import gull
from baker.scenery.sketch import CAMERA, Sketch
from baker.scenery.surfaces import mottle, picture
from baker.scenery.tideline import awash
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, hull, render
from baker.terrain.water import TROPICAL

BASALT = Material(
    "8a8cab", tones=("2f3058", "474a76", "666a92", "9492b0", "bcb2ba"), steps=(-0.12, 0.22, 0.66)
)
TURF, GUANO, SHELF, LICHEN, WEED = "5c9c5c", "cfc6bc", "ab9fa8", "c4ac78", "3c7c78"
BREAKER_FRAMES = 8

_CLUSTER = ((-17, 12, 1), (4, 17, 1.04), (21, 6, 0.95), (0, -1, 0.97), (-21, -8, 0.8), (15, -14, 0.62))
_STUMPS = ((-6, -20, 0.4), (-24, -24, 0.14), (6, -32, 0.1))
_DRIP_LENGTHS: dict[str | None, float] = {TURF: 5, GUANO: 3}


def crag(seed: int, height: float, cap: str | None = TURF) -> Model:
    """A cluster of columns that steps down toward the viewer. Crags a tile apart make a cliff."""
    rng, side = np.random.default_rng(seed), (-1) ** seed
    columns = []
    for x, y, share in _CLUSTER + _STUMPS:
        top = height * share * rng.uniform(0.9, 1.08)
        stone = _weathered(rng, top, cap if rng.random() < 0.75 * share else None)
        columns.append(_column(rng, (side * x, y), 13.5 if share > 0.3 else 9, max(top, 5), stone))
    return Model.of(columns)


def sea_stack(seed: int, height: float, girth: float) -> list[Frame]:
    """A crag in the surf, with a gull on the tallest column if it is a high one."""
    model = crag(seed, height / girth, TURF if seed % 2 else GUANO).scaled(girth)
    summit = max((part.shape for part in model.parts), key=lambda shape: shape.high[2])
    perch = np.append(summit.corners().mean(axis=0)[:2], summit.high[2]) * girth
    gulls = [gull().moved(perch)] if height > 100 else []
    return awash(picture(Model.of(model, gulls)), (36 * girth, 36 * girth))


def brink(seed: int, drop: float) -> list[Frame]:
    """Columns whose tops are level with the ground, anchored there, with surf `drop` below."""
    rng = np.random.default_rng(seed)
    places = ((-10, 3, 1), (10, 2, 1), (rng.uniform(-9, 9), -13, rng.uniform(0.3, 0.85)))
    columns = [
        _column(rng, (x, y), 12.5 if share == 1 else 10, drop * share, _weathered(rng, drop * share, SHELF))
        for x, y, share in places
    ]
    rise = round(float(CAMERA.project((0, 0, drop))[1]))
    # Without an outline, the tops run on into the ground behind them.
    frames = awash(render(Model.of(columns), outline=False, self_shadow=True), (23, 22))
    return [Frame(frame.image, (frame.anchor[0], frame.anchor[1] + rise)) for frame in frames]


def breaker(seed: int) -> list[Frame]:
    """A whitecap that rears, runs up the screen and dissolves."""
    frames = []
    for step in range(BREAKER_FRAMES):
        rng, sketch = np.random.default_rng(seed), Sketch()
        age = (step / BREAKER_FRAMES + seed / 3) % 1
        for x in np.arange(-30, 31, 1.5):
            swell = np.sin(np.pi * (0.08 + 0.88 * age)) * (1 - (x / 32) ** 2) * rng.uniform(0.6, 1.2)
            y, trail = 18 * age - x * x / 70 + 2 * np.sin(x / 4 + seed), rng.uniform(3, 20)
            if swell > 0.12:
                sketch.dot((x, y - trail * age - 3, 0), TROPICAL[-4])
                sketch.disc((x, y - 2, 0), (2 * swell, 1.5 * swell), TROPICAL[-4], depth=1)
                sketch.disc((x, y, swell), (1.6 * swell, 1.2 * swell), TROPICAL[-1])
        frames.append(sketch.frame(shadow=False))
    return frames


def _column(
    rng: np.random.Generator, centre: tuple[float, float], radius: float, height: float, stone: Material
) -> Part:
    turns = (np.arange(6) + rng.uniform(-0.16, 0.16, 6)) * np.pi / 3 + rng.uniform(-0.3, 0.3)
    ring = radius * np.column_stack([np.cos(turns), np.sin(turns)])
    profile = ((0, 1.05), (height - 1.5, 0.98), (height, 0.88))
    return Part(hull([(*(centre + corner * scale), z) for z, scale in profile for corner in ring]), stone)


def _weathered(rng: np.random.Generator, height: float, cap: str | None) -> Material:
    """Jointed and streaked, dark with weed at the foot, with `cap` spilling over the top."""
    spacing, offset, seed = rng.uniform(17, 30), rng.uniform(0, 30), int(rng.integers(99))

    def joints(at: Floats) -> Floats:
        bed = (at[:, 2] + offset + 1.1 * mottle(at, 9, seed)) % spacing
        face = 1.0 * (bed > spacing - 1.2) - (bed < 1.3) - (mottle(at * (1, 1, 0.12), 3, seed) > 1.2)
        return np.where(at[:, 2] > height - 1, -1.0 * (mottle(at, 2.4, seed) > 1.15), face)

    def growth(at: Floats) -> Floats:
        drips = np.abs(mottle(at * (1, 1, 0), 3, seed)) * _DRIP_LENGTHS.get(cap, 0)
        capped = (at[:, 2] > height - 1.5 - drips) & (cap is not None)
        capped &= (cap == SHELF) | (mottle(at * (1, 1, 0), 7, seed + 2) > -0.7)
        lichen = mottle(at, 8, seed + 1) + 0.5 * mottle(at, 1.6) > 2.1
        wet = at[:, 2] + 1.5 * mottle(at, 4, seed) < min(5, height - 4)
        return np.select([capped, wet, lichen], [1, 2, 3], 0)

    return replace(BASALT, shift=joints, pick=growth, others=(cap or TURF, WEED, LICHEN))
