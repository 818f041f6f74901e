"""Plants made of long arching leaves: palms, ferns, broad-leaved plants and grass."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from baker.scenery.sketch import SCREEN_DOWN, Sketch, depth_of, stack
from baker.scenery.surfaces import WOOD, picture
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Pattern, Point, cylinder, ellipsoid, unit, vector

Ramp = Sequence[str]

# Foliage ramps run from the outline to the sunlit tip.
PALM = ("143440", "17504c", "1f7050", "319350", "56b44c", "8ed455", "cfee78")
EMERALD = ("122e44", "144858", "186862", "218a68", "38ad6c", "6bcd78", "b4ec92")
LIME = ("1e3c3c", "275c46", "3d8046", "61a544", "8fc648", "bfe05a", "eef58c")
STRAW = ("5a5040", "76763f", "8c9444", "a8b04c", "c4c85c", "dfdc7a", "f8f0a8")
SWAY_FRAMES = 4

_UP = vector((0, 0, 1))


@dataclass(frozen=True)
class Frond:
    """Angles are in radians: it leaves `root` at `pitch` above level, and has bent by `droop` at its tip."""

    root: Point
    heading: float
    pitch: float
    droop: float
    length: float
    width: float

    def spine(self, steps: int) -> Floats:
        pitches = self.pitch - self.droop * np.linspace(0, 1, steps)
        level = np.cos(pitches)
        strides = np.column_stack(
            [level * np.cos(self.heading), level * np.sin(self.heading), np.sin(pitches)]
        )
        return np.asarray(vector(self.root) + (np.cumsum(strides, axis=0) - strides[0]) * self.length / steps)

    def sideways(self) -> Floats:
        return vector((-np.sin(self.heading), np.cos(self.heading), 0))

    def tone(self) -> float:
        """Young upright fronds on the sun's side are the lightest."""
        return float(3.2 + 0.9 * min(self.pitch, 1) - 0.6 * np.cos(self.heading))

    def depth(self) -> float:
        return depth_of(self.spine(4)[2])


def palm(seed: int, height: float, lean: float, ramp: Ramp = PALM) -> list[Frame]:
    """A coconut palm whose crown stands `lean` to the right of its foot, and sways."""
    rng = np.random.default_rng(seed)
    rise = np.linspace(0, 1, int(height / 5.5))
    joints = np.column_stack([lean * (1.7 * rise - 0.7 * rise**2.6), 0 * rise, height * rise])
    crown = joints[-1]
    trunk = picture(_palm_trunk(joints))
    reach = 31 + height * 0.23
    fronds = [
        Frond(
            crown + 2 * _UP,
            heading + rng.uniform(-0.2, 0.2),
            pitch + rng.uniform(-0.12, 0.12),
            droop,
            size,
            11,
        )
        for count, turn, pitch, droop, size in ((7, 0.2, 0.55, 1.5, reach), (5, 0.9, 1.15, 1.7, reach * 0.85))
        for heading in turn + seed + np.arange(count) * 2 * np.pi / count
    ]
    frames = []
    for frame in range(SWAY_FRAMES):
        behind, before = Sketch(), Sketch()
        for frond in fronds:
            gust = np.sin(2 * np.pi * frame / SWAY_FRAMES + frond.heading)
            is_behind = np.sin(frond.heading) > 0.2
            feather(behind if is_behind else before, replace(frond, droop=frond.droop + 0.06 * gust), ramp)
        frames.append(stack(behind.frame(ramp[0]), trunk, before.frame(ramp[0])))
    return frames


def fern(seed: int, size: float, ramp: Ramp) -> Frame:
    sketch = Sketch()
    for frond in _rosette(seed, 12, size, width=size * 0.19):
        feather(sketch, frond, ramp)
    return sketch.frame(ramp[0])


def broadleaf(seed: int, size: float, ramp: Ramp, bloom: Ramp = ()) -> Frame:
    """A clump of paddle-shaped leaves, with spikes of heliconia if `bloom` has their two colours."""
    sketch = Sketch()
    for frond in _rosette(seed, 10, size, width=size * 0.16):
        _paddle(sketch, frond, ramp)
    for x, height in ((-0.25, 0.85), (0.05, 1.05), (0.32, 0.75)) if bloom else ():
        top = vector((x, 0, height)) * size
        sketch.line([top * (0.4, 0, 0.4), top], ramp[4], -99)
        for step in range(4):
            base, side = top - 3 * step * _UP, (-1) ** step
            tip = base + vector((side * (2 + step), 0, 3))
            sketch.polygon([base + _UP, base - 2 * _UP, tip], bloom[0], -99)
            sketch.line([(base + tip) / 2 + _UP / 2, tip], bloom[1], -99)
    return sketch.frame(ramp[0])


def tuft(seed: int, height: float, ramp: Ramp, petals: Ramp = ()) -> Frame:
    """Tall grass, with flower heads if `petals` has their shade, colour and heart."""
    rng = np.random.default_rng(seed)
    sketch = Sketch()
    for y in np.linspace(4, -4, 15):
        x = rng.normal(0, height * 0.2)
        tip = vector((x * 2 + rng.normal(0, 2), y, height * rng.uniform(0.5, 1)))
        knee = vector((x * 1.25, y, tip[2] * 0.6))
        tone = int(rng.integers(2, 5))
        sketch.polygon([(x - 0.7, y, 0), (x + 0.7, y, 0), knee], ramp[tone])
        sketch.line([knee, tip], ramp[tone + 2])
    for x, rise in ((-0.65, 0.7), (-0.1, 1.2), (0.6, 0.85), (0.1, 0.4)) if petals else ():
        blossom(sketch, height * vector((x, 0, rise)) + rng.normal(0, 1, 3), petals)
    return sketch.frame()


def blossom(sketch: Sketch, centre: Floats, petals: Ramp, depth: float = 0) -> None:
    sketch.disc(centre + SCREEN_DOWN, (2, 1.6), petals[0], depth)
    sketch.disc(centre, (1.8, 1.4), petals[1], depth)
    sketch.dot(centre, petals[2], depth)


def feather(sketch: Sketch, frond: Frond, ramp: Ramp) -> None:
    """A frond with a row of hanging leaflets on each side of its rib."""
    spine, depth = frond.spine(max(6, int(frond.length / 4))), frond.depth()
    far_side = 1 if frond.sideways()[1] > 0 else -1
    for side in (far_side, -far_side):
        outward = side * frond.sideways()
        lit = frond.tone() - 0.7 * outward[0] + 0.45 * outward[1]
        for index in range(len(spine) - 2, 0, -1):
            along = index / (len(spine) - 1)
            root, onward = spine[index], spine[index + 1] - spine[index]
            reach = frond.width * np.sin(np.pi * (0.12 + 0.76 * along)) ** 0.8
            tip = root + 1.7 * onward + reach * (0.7 * outward - 0.7 * _UP)
            leaflet = np.array(
                [root - 0.3 * onward, root + 0.7 * onward, tip, (root + tip) / 2 - 0.2 * onward]
            )
            sketch.polygon(leaflet + SCREEN_DOWN, ramp[1], depth)
            sketch.polygon(leaflet, _tone(ramp, lit + 0.7 * (index % 2) - 0.5 + 0.5 * along), depth)
    sketch.line(spine, _tone(ramp, frond.tone() + 1.8), depth)


def _paddle(sketch: Sketch, frond: Frond, ramp: Ramp) -> None:
    spine, depth = frond.spine(10), frond.depth()
    widths = frond.width * np.array([0, 0.05, 0.1, 0.7, 1, 1.05, 0.95, 0.75, 0.45, 0])[:, None]
    edges = [spine + widths * (side * frond.sideways() - 0.3 * _UP) for side in (-1, 1)]
    sketch.polygon(np.vstack([edges[0], edges[1][::-1]]) + 1.4 * SCREEN_DOWN, ramp[1], depth)
    for side, edge in zip((-1, 1), edges, strict=True):
        outward = side * frond.sideways()
        lit = frond.tone() - 0.6 * outward[0] + 0.4 * outward[1]
        sketch.polygon(np.vstack([spine, edge[::-1]]), _tone(ramp, lit), depth)
        for vein in (3, 5):
            sketch.line([spine[vein], edge[vein + 1]], _tone(ramp, lit - 1), depth)
    sketch.line(spine[:-1], _tone(ramp, frond.tone() + 1.7), depth)


def _rosette(seed: int, count: int, size: float, width: float) -> list[Frond]:
    rng = np.random.default_rng(seed)
    golden_angle = np.pi * (3 - 5**0.5)
    return [
        Frond((0, 0, 1), seed + index * golden_angle, pitch, 1.5, size * rng.uniform(0.85, 1.1), width)
        for index, pitch in enumerate(np.linspace(0.95, 1.75, count))
    ]


def _palm_trunk(joints: Floats) -> Model:
    bark = replace(WOOD, tones=("55343f", "7a4c45", "9f6c4c", "c29160", "e2bb7c"))
    radii = 2.6 + 2.2 * np.linspace(1, 0, len(joints)) ** 3 + np.linspace(0.8, 0, len(joints))
    rings = [
        Part(
            cylinder(low, high, radius - 0.3, radius + 0.2),
            replace(bark, shift=_ring_shade(low, high)),
            weld="trunk",
        )
        for low, high, radius in zip(joints, joints[1:], radii, strict=False)
    ]
    husk = Material("8a5a34", gloss=0.3)
    nuts = [
        Part(ellipsoid(joints[-1] + place, 3.4), husk) for place in ((-4, -3, -4), (3, -4, -5), (6, 1, -3))
    ]
    return Model.of(rings, nuts)


def _ring_shade(low: Floats, high: Floats) -> Pattern:
    axis = unit(high - low)
    return lambda points: -1 * ((points - low) @ axis < 1.6)


def _tone(ramp: Ramp, tone: float) -> str:
    return ramp[int(np.clip(round(tone), 1, len(ramp) - 1))]
