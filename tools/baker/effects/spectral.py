"""The ghost's attacks on an area: binding chains and explosions."""

import math
from itertools import pairwise

import numpy as np
from scipy import ndimage

from baker.effects.canvas import WHITE, Ball, Canvas, Spot, ease_out, polar, scatter, timeline
from baker.effects.magic import TEAL
from baker.sheet import Frame

_DEEP = "145474"
_HOT = (TEAL[1], TEAL[2], WHITE)
_COLD = ("28789c", "38b4c4", "8cf0e0")
_LINKS = 26
_PLUME_HEIGHT = 92


def paralysis(radius: float) -> list[Frame]:
    """A ring of chain that lightning drives outward, until it pulls taut and snaps."""
    frames = []
    for seed, age in enumerate(timeline(8)):
        canvas = Canvas(int(radius) + 16)
        reach = radius * (0.28 + 0.72 * ease_out(min(age * 1.6, 1)))
        distance, _ = canvas.on_ground()
        for width, alpha in ((34, 40), (18, 80)):
            canvas.paint((distance < reach) & (distance > reach - width * (1 - age)), TEAL[1], alpha)
        for bearing, chance in scatter(7, seed):
            if chance > 2.2 * age - 1.1:
                start = polar(reach * (0.08 + 0.6 * age**2), bearing - 0.2, 0.5)
                _lightning(canvas, start, polar(reach, bearing, 0.5), 2.4 - age, int(chance * 1000))
        _chain(canvas, reach, age)
        for bearing, chance in scatter(9, seed + 20):
            _glint(canvas, polar(reach, bearing, 0.5, 12 * chance * age), 2 + 4 * chance * (1.3 - age))
        frames.append(canvas.frame())
    return frames


def blast(radius: float) -> list[Frame]:
    frames = []
    for age in timeline(9):
        canvas = Canvas(int(radius) + 20)
        reach = radius * (0.36 + 0.64 * ease_out(min(age * 1.7, 1)))
        _wave(canvas, reach, 30 * (1 - age) ** 1.5, age)
        _embers(canvas, reach, 90, age, count=20)
        if age > 0.2:
            _flames(canvas, reach, 36 - 40 * age, count=26)
            _plume(canvas, (age - 0.25) / 0.75)
        if age < 0.3:
            _flare(canvas, 58 + 330 * age - 1250 * age**2, rays=13)
        frames.append(canvas.frame())
    return frames


def ground_burst(radius: float) -> list[Frame]:
    frames = []
    for age in timeline(5):
        canvas = Canvas(int(radius) + 12)
        reach = radius * (0.42 + 0.58 * ease_out(min(age * 1.3, 1)))
        _wave(canvas, reach, 17 - 14.5 * age, age)
        _flames(canvas, reach, 21 - 24 * age, count=14)
        _embers(canvas, reach, 30, age, count=9)
        if age == 0:
            _flare(canvas, 27, rays=7)
        frames.append(canvas.frame())
    return frames


def _chain(canvas: Canvas, radius: float, age: float) -> None:
    """Open links joined by links seen edge on, which are the first to go when it snaps."""
    count = round(_LINKS * min(1, 0.15 + radius / 110))
    step, size = math.tau / count, 1 if age < 0.9 else 0.6
    rings, bars = np.zeros((2, *canvas.x.shape), dtype=bool)
    for start in _even_bearings(count):
        ends = [polar(radius, start + turn * step * size, 0.5) for turn in (-0.17, 0.17)]
        rings |= canvas.streak(ends[0], ends[1], 4.2 * size, 4.2 * size)
        rings &= ~canvas.streak(ends[0], ends[1], 1.9 * size, 1.9 * size)
        ends = [polar(radius, start + turn * step, 0.5) for turn in (0.24, 0.76)]
        if age < 0.8:
            bars |= canvas.streak(ends[0], ends[1], 1.3, 1.3)
    for links in (rings, bars):
        canvas.paint(ndimage.binary_dilation(links), _DEEP if age < 0.9 else TEAL[0])
        canvas.paint(links, TEAL[1])
        canvas.paint(links & ~np.roll(links, 1, axis=0), WHITE)


def _even_bearings(count: int) -> list[float]:
    """Spots that look evenly spaced on the screen, where a circle on the ground is squashed."""
    turns = [math.tau * index / count for index in range(count)]
    return [turn + 0.16 * math.sin(2 * turn) for turn in turns]


def _lightning(canvas: Canvas, start: Spot, end: Spot, radius: float, seed: int) -> None:
    joints = np.linspace(start, end, 3 + int(math.dist(start, end) / 12))
    joints[1:-1] += np.random.default_rng(seed).uniform(-5, 5, (len(joints) - 2, 2))
    for width, colour in ((radius, TEAL[0]), (radius * 0.7, TEAL[1]), (radius * 0.36, WHITE)):
        for near, far in pairwise(joints):
            canvas.paint(canvas.streak(near, far, width, width), colour)


def _wave(canvas: Canvas, radius: float, thickness: float, age: float) -> None:
    distance, bearing = canvas.on_ground()
    ragged = 1 + 0.22 * np.sin(bearing * 23) + (0.15 + age**2) * np.sin(bearing * 9 + 1)
    depth = (radius - distance) / np.maximum((thickness + 2) * ragged, 1e-6)
    canvas.paint(distance < radius, TEAL[1], int(110 * max(0.7 - age, 0)))
    for limit, colour, alpha in (
        (1, TEAL[1], 130),
        (0.7, TEAL[1], 240),
        (0.45, TEAL[2], 255),
        (0.25, WHITE, 255),
    ):
        canvas.paint((depth > 0) & (depth < limit), colour, alpha)
    canvas.paint((distance >= radius) & (distance < radius + 2) & (ragged > 0.6), TEAL[0])


def _plume(canvas: Canvas, age: float) -> None:
    """A mushroom of billows, which cools and comes apart from the bottom up."""
    top = _PLUME_HEIGHT * (0.52 + 0.48 * ease_out(age))
    swell = 1 + 0.5 * age - 0.95 * age**2
    tones = _HOT if age < 0.3 else TEAL if age < 0.6 else _COLD
    stem = [
        Ball(*polar(5, level * 2.4, 0.5, top * level / 13), (11 + level % 3) * swell - age * (15 - level))
        for level in range(13)
    ]
    cap = [
        Ball(*polar(spread * (1 + 0.6 * age), bearing, 0.5, top + lift), size * (1 + 0.6 * chance) * swell)
        for count, spread, lift, size in ((15, 29, -3, 7), (7, 16, 4, 11), (3, 7, 13, 9))
        for bearing, chance in scatter(count, seed=count)
    ]
    for balls in (stem, cap):
        if age < 0.6:
            canvas.cloud([Ball(x, y, radius + 1) for x, y, radius in balls], (TEAL[0],) * 3)
        canvas.cloud(balls, tones, thinning=max(age - 0.45, 0) * 2)
    if 0.1 < age < 0.6:
        _howl(canvas, top, 1 + age)


def _howl(canvas: Canvas, height: float, size: float) -> None:
    """The ghost's face, seen for a moment in the smoke."""
    for side in (-size, size):
        eye = canvas.streak((9 * side, -height - 6), (3.5 * side, -height - 2), 3.8 * size, 1.6 * size)
        canvas.paint(eye, _DEEP)
        canvas.paint(canvas.disc(7.5 * side, -height - 4.5, 1.5), WHITE)
    canvas.paint(canvas.streak((0, 8 - height), (0, 9 * size - height + 3), 2.8 * size, 3.4 * size), _DEEP)


def _flames(canvas: Canvas, radius: float, height: float, count: int) -> None:
    """Tongues that stand on a wave and lean outward."""
    for bearing, chance in scatter(count, seed=3):
        tall = height * (0.45 + 0.55 * chance)
        foot, tip = polar(radius - 5, bearing, 0.5), polar(radius - 1, bearing, 0.5, tall)
        for share, colour in zip((1, 0.7, 0.35), TEAL, strict=True):
            if tall > 2:
                canvas.paint(canvas.streak(foot, tip, (1.5 + tall * 0.12) * share, 0.7 * share), colour)


def _flare(canvas: Canvas, size: float, rays: int) -> None:
    """A dome of light with rays fanning up from it."""
    for share, colour in zip((1, 0.92, 0.76, 0.6), (*TEAL, WHITE), strict=True):
        dome = np.hypot(canvas.x, np.where(canvas.y > 0, 2, 1) * canvas.y) < size * 0.48 * share
        canvas.paint(dome, colour)
        for index, (bearing, chance) in enumerate(scatter(rays, seed=rays)):
            length = size * share * (1.15 - 0.3 * (index % 2) + 0.2 * chance)
            tip = polar(length, 0.1 + bearing * 0.49, 1)
            canvas.paint(canvas.streak((0, -2), tip, size * 0.15 * share**2), colour)


def _embers(canvas: Canvas, reach: float, height: float, age: float, count: int) -> None:
    for bearing, chance in scatter(count, seed=7):
        spot = polar(reach * (0.9 - 0.5 * chance), bearing, 0.5, height * (0.15 + chance) * ease_out(age))
        _glint(canvas, spot, (1.5 + 3 * math.sin(bearing * 5 + age * 4) ** 2) * (1.3 - age))


def _glint(canvas: Canvas, spot: Spot, size: float) -> None:
    canvas.paint(canvas.twinkle(*spot, size + 1.5), TEAL[1])
    canvas.paint(canvas.twinkle(*spot, size), WHITE)
