"""The strokes that the pictures of the captain's skills share. None has the red of a danger mark."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import ndimage

from baker.effects.canvas import WHITE, Ball, Mask, Spot, ease_out, polar, scatter, timeline
from baker.effects.motifs import Tones, emboss, glint, inside, ribbon, taper
from baker.effects.stage import Stage
from baker.interface.shapes import Shape, disc, oval, polygon

SPIRIT = Tones("145474", "1c90b0", "4ce4d8", "d8fff4")
SHADE = Tones("1c1040", "48309c", "9078f0", "e8e0ff")
ICE = Tones("28509c", "68b0f0", "b8ecff", WHITE)
EMBER = Tones("8c4014", "f08420", "ffc440", "fff8c0")
SUN = Tones("8c5414", "d88c18", "fff098", WHITE)
GALE = Tones("245c6c", "40a898", "ccf8e8", WHITE)
ROCK = Tones("40222c", "8c5838", "c08c54", "f8d898")
IRON = Tones("181428", "40405c", "6c7090", "c0c8e0")
WOOD = Tones("48241c", "a06030", "dca058", "fce4a8")

CHIP = polygon((-1.1, -0.6), (0.3, -1.3), (1.2, 0.5), (-0.6, 0.9))
SLIVER = polygon((0, -1), (0.3, 0.2), (0, 0.8), (-0.26, 0))
_CRYSTAL = polygon((0, -1), (0.22, -0.62), (0.16, 0), (-0.16, 0), (-0.22, -0.55))
_SKULL = oval((0, -0.15), 1, 0.9) | oval((0, 0.6), 0.6, 0.65)
_SOCKET = oval((0.42, -0.05), 0.3, 0.24, -25).paired(0)


def swell(age: float) -> float:
    """Rises from nothing and falls back to it."""
    return math.sin(math.pi * min(max(age, 0), 1))


def spread(age: float, start: float = 0.3, pace: float = 1.6) -> float:
    """How far a wave has come. It rests at its full reach for long enough to show it."""
    return start + (1 - start) * ease_out(min(age * pace, 1))


def around(count: int, seed: int) -> list[tuple[float, float]]:
    """What `scatter` gives, from the back of the circle to the front."""
    return sorted(scatter(count, seed), key=lambda each: -math.sin(each[0]))


def strewn(count: int, radius: float, seed: int) -> list[tuple[Spot, float]]:
    """Spots spread evenly over a circle on the ground, from the back to the front, each with a chance."""
    chances = np.random.default_rng(seed).random(count).tolist()
    spots = [
        (polar(radius * math.sqrt((index + 0.6) / count), index * 2.4 + seed + 0.3 * chance, 0.5), chance)
        for index, chance in enumerate(chances)
    ]
    return sorted(spots, key=lambda each: each[0][1])


def lives(count: int, time: float) -> Iterator[tuple[int, float]]:
    """Number the things of a loop, which are born one after another, and give the age of each."""
    return ((index, (time + index / count) % 1) for index in range(count))


def shine(stage: Stage, mask: Mask, tones: Tones) -> None:
    """A shining thing with a dark edge, which shows on pale sand as well as on ash."""
    stage.paint(ndimage.binary_dilation(mask), tones.shade)
    stage.paint(mask, tones.body)
    stage.paint(ndimage.binary_erosion(mask), tones.light)


def wave(stage: Stage, radius: float, width: float, tones: Tones, ripples: int = 13, wear: float = 0) -> None:
    """A front on the ground, bright at its edge and sheer behind. `wear` breaks it up."""
    distance, bearing = stage.on_ground()
    ragged = 1 - wear + 0.2 * np.sin(bearing * ripples) + wear * np.sin(bearing * 7 + 1)
    depth = (radius - distance) / np.maximum(width * ragged, 1e-6)
    for limit, colour, alpha in ((1, tones.body, 70), (0.6, tones.body, 200), (0.32, tones.light, 255)):
        stage.paint((depth > 0) & (depth < limit), colour, alpha)
    stage.paint((distance >= radius) & (distance < radius + 1.8) & (ragged > 0.2), tones.shade)


def sweep(
    stage: Stage, radius: float, width: float, head: float, length: float, tones: Tones, coil: float = 0
) -> None:
    """A level smear that runs anticlockwise to the bearing `head`, which lies `coil` inside its tail."""
    distance, bearing = stage.on_ground()
    along = np.clip(1 - (head - bearing) % math.tau / length, 0, 1)
    thickness = width * np.sin(along**1.8 * math.pi).clip(0) ** 0.8
    inward = radius - coil * along - distance
    depth = inward / (thickness + 1e-6) * (1 + 0.3 * (1 - along) * np.sin(inward * 1.1))
    for limit, colour, alpha in ((1, tones.shade, 130), (0.72, tones.body, 220), (0.36, tones.light, 255)):
        stage.paint((inward > 0) & (depth < limit), colour, alpha)
    stage.paint((inward <= 0) & (inward > -1.7) & (thickness > 1), tones.shade)


def cut(stage: Stage, length: float, width: float, bow: float, drawn: tuple[float, float]) -> Mask:
    """A bowed stroke along x, pointed at both ends, between two shares of its length."""
    along = np.clip((stage.x / length + 0.5 - drawn[0]) / max(drawn[1] - drawn[0], 1e-6), 0, 1)
    middle = bow * ((2 * stage.x / length) ** 2 - 0.5)
    mask: Mask = np.abs(stage.y - middle) < width * np.sin(along**1.4 * math.pi) - 0.05
    return mask


def solid(stage: Stage, shape: Shape, spot: Spot, size: float, tones: Tones, degrees: float = 0) -> None:
    """A shape that reaches about 1 from its origin, enlarged to `size`."""
    if size > 0.7:
        window = stage.near(spot, size * 2.4)
        emboss(window, inside(window, shape.placed((0, 0), degrees, size)), tones)


def spark(stage: Stage, spot: Spot, size: float, tones: Tones) -> None:
    glint(stage.near((math.floor(spot[0]), math.floor(spot[1])), max(size, 0)), (0, 0), size, tones)


def dart(stage: Stage, head: Spot, tail: Spot, radius: float, tones: Tones) -> None:
    window = stage.near(head, math.dist(head, tail) + abs(radius))
    shine(window, window.streak((0, 0), (tail[0] - head[0], tail[1] - head[1]), radius, 0.3), tones)


def puff(stage: Stage, spot: Spot, radius: float, tones: Sequence[str], thinning: float = 0) -> None:
    """Three billows in a heap."""
    heap = ((-0.7, 0.25, 0.68), (0, -0.15, 1), (0.75, 0.3, 0.6))
    balls = [Ball(x * radius, y * radius, size * radius) for x, y, size in heap]
    stage.near(spot, abs(radius) * 1.6).cloud(balls, tones, thinning)


def flame(
    stage: Stage, foot: Spot, height: float, flicker: float, tones: Tones = EMBER, lean: float = 0
) -> None:
    """A tongue of fire. `flicker` counts its cycles."""
    if height < 2.5:
        return
    window, width = stage.near(foot, height * 1.2), 0.9 + height * 0.17
    for heat, colour in zip((1.3, 1, 0.68, 0.36), tones, strict=True):
        path = [
            (
                along * height * (lean + 0.13 * math.sin(along * 5 - flicker * math.tau)),
                -along * height * heat**0.5 * 0.85,
            )
            for along in timeline(5)
        ]
        window.paint(
            ribbon(window, path, [width * heat * share for share in (0.85, 1, 0.7, 0.42, 0.15)]), colour
        )


def crystal(stage: Stage, foot: Spot, height: float, degrees: float) -> None:
    """A spike of ice, with one facet in the light."""
    if height > 2:
        window = stage.near(foot, height)
        mask = inside(window, _CRYSTAL.placed((0, 0), degrees, height))
        window.paint(ndimage.binary_dilation(mask), ICE.rim)
        window.paint(mask, ICE.shade)
        lit = mask & (window.turned(-math.radians(degrees)).x < 0.4)
        window.paint(lit, ICE.body)
        window.paint(lit & ~np.roll(mask, (1, 1), (0, 1)), WHITE)


def debris(
    stage: Stage,
    shape: Shape,
    tones: Tones,
    age: float,
    *,
    count: int,
    reach: float,
    height: float,
    size: float,
) -> None:
    """Pieces that tumble outward in arcs."""
    for bearing, chance in around(count, seed=count) if age else ():
        lift = height * (0.5 + chance) * 4 * age * (1 - age) * 0.7
        spot = polar(reach * (1 - 0.5 * chance) * (0.3 + 0.7 * age**0.6), bearing, 0.5, lift)
        solid(
            stage,
            shape,
            spot,
            size * (0.7 + 0.5 * chance) * (1 - 0.55 * age**3),
            tones,
            360 * (chance + age * math.cos(bearing)),
        )


def cracks(stage: Stage, count: int, start: float, end: float, width: float, seed: int) -> None:
    """Splits that run outward along the ground, with a lit lip so that they show on dark ground."""
    mask = np.zeros(stage.x.shape, dtype=bool)
    for bearing, chance in scatter(count, seed):
        path = [
            polar(
                start + (end * (0.75 + 0.25 * chance) - start) * along,
                bearing + 0.16 * (-1) ** step * (1.15 - along),
                0.5,
            )
            for step, along in enumerate(timeline(5))
        ]
        mask |= ribbon(stage, path, taper(width, 5))
    stage.paint(np.roll(mask, 1, 0), ROCK.light, 200)
    stage.paint(mask, ROCK.rim)


def rays(
    stage: Stage, count: int, reach: float, sharpness: float, squash: float = 1, turn: float = 0
) -> Mask:
    """A star whose points are long and short by turns."""
    y = stage.y / squash
    share = (np.arctan2(y, stage.x) + turn) * count / math.tau
    point = (1 - 2 * np.abs((share + 0.5) % 1 - 0.5)) ** sharpness * np.where(np.round(share) % 2, 0.62, 1)
    mask: Mask = np.hypot(stage.x, y) < reach * (0.24 + 0.76 * point)
    return mask


def flash(
    stage: Stage, spot: Spot, reach: float, tones: Tones, count: int = 12, squash: float = 0.85
) -> None:
    window = stage.near(spot, max(reach, 0))
    for share, colour in ((1, tones.shade), (0.86, tones.body), (0.62, tones.light)):
        window.paint(rays(window, count, reach * share, 1.6, squash), colour)


def skull(stage: Stage, spot: Spot, size: float, gape: float, tones: Tones) -> None:
    window = stage.near(spot, size * 2)
    head = _SKULL | oval((0, 0.7 + gape * 0.4), 0.5, 0.6 + gape * 0.3)
    emboss(window, inside(window, head.placed((0, 0), scale=size)), tones)
    holes = _SOCKET | oval((0, 0.72 + gape * 0.35), 0.27, 0.16 + gape * 0.42) | disc(0, 0.3, 0.09)
    window.paint(inside(window, holes.placed((0, 0), scale=size)), tones.rim)
