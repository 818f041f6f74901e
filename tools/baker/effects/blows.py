"""Sword smears, gunfire and impacts."""

import math
from dataclasses import dataclass

import numpy as np

from baker.effects.canvas import WHITE, Ball, Canvas, ease_out, polar, scatter, timeline
from baker.effects.debris import DUST, SMOKE
from baker.sheet import Frame

_WAIST_HEIGHT = 18
_FIRE = ("e8582c", "ffa838", "ffe870")
# For each frame: where the smear's tail and head are along the swing, and its thickness.
_SWEEP = ((-1.0, 0.62, 1.0), (-0.7, 0.92, 0.8), (-0.1, 1.02, 0.42), (0.5, 1.08, 0.18))
# For each frame of a whirlwind: the degrees it has turned, where its tail is, and its thickness.
_SPIN = (
    (130, 0.1, 0.7),
    (230, -0.6, 0.9),
    (330, -1.0, 0.99),
    (430, -1.0, 0.99),
    (525, -1.0, 0.85),
    (605, -0.8, 0.6),
    (665, -0.4, 0.34),
    (705, 0.1, 0.14),
)


@dataclass(frozen=True)
class Swing:
    reach: float
    thickness: float
    half_angle: float
    """Degrees to each side of her facing; negative for a swing that runs clockwise."""
    tones: tuple[str, str, str]


SLASH = Swing(48, 19, 80, ("5c94e0", "9cd4f8", "dcf6ff"))
BACKSLASH = Swing(48, 19, -80, SLASH.tones)
HEAVY_SLASH = Swing(70, 32, 100, ("e87828", "ffbc3c", "ffec88"))


def smear(swing: Swing, bearing: float) -> list[Frame]:
    frames = []
    for stage in _SWEEP:
        canvas = Canvas(84)
        _crescent(canvas, swing, bearing, stage)
        frames.append(canvas.frame())
    return frames


def whirlwind(reach: float) -> list[Frame]:
    """A smear that chases its own tail, with a fainter one opposite it."""
    blade = Swing(reach, 36, 180, HEAVY_SLASH.tones)
    wake = Swing(reach * 0.6, 17, 180, HEAVY_SLASH.tones)
    frames = []
    for turned, tail, fullness in _SPIN:
        canvas, bearing = Canvas(int(reach) + 16), math.radians(turned)
        _crescent(canvas, wake, bearing + math.pi, (max(tail, -0.3), 1, fullness))
        _crescent(canvas, blade, bearing, (tail, 1, fullness))
        frames.append(canvas.frame())
    return frames


def _crescent(canvas: Canvas, swing: Swing, bearing: float, stage: tuple[float, float, float]) -> None:
    tail, head, fullness = stage
    distance, angle = canvas.on_ground(_WAIST_HEIGHT)
    around = ((angle - bearing + math.pi) % math.tau - math.pi) / math.radians(swing.half_angle)
    along = np.clip((around - tail) / (head - tail), 0, 1)
    # Fattest just behind the head, and drawn out to a hair at the tail.
    thickness = swing.thickness * fullness * np.sin(along**2 * math.pi) ** 0.8
    inward = swing.reach - distance
    depth = inward / (thickness + 1e-6)
    combed = depth * (1 + 0.35 * (1 - along) * np.sin(inward * 1.1))
    edge, body, light = swing.tones
    for limit, colour, alpha in ((1, edge, 150), (0.8, body, 225), (0.58, light, 255), (0.36, WHITE, 255)):
        canvas.paint((depth > 0) & (combed < limit), colour, alpha)
    canvas.paint((inward <= 0) & (inward > -1.6) & (thickness > 1.5), edge)
    for offset, chance in scatter(6, seed=3):
        spot = bearing + math.radians(swing.half_angle) * (tail + (head - tail) * offset / math.tau)
        x, y = polar(swing.reach + (2 + 7 * chance) * (1.2 - fullness), spot, 0.5, _WAIST_HEIGHT)
        if fullness < 1:
            canvas.paint(canvas.twinkle(x, y, chance * swing.thickness * fullness / 5), WHITE)


def muzzle_blast(bearing: float) -> list[Frame]:
    return [_flash(bearing, 1), _flash(bearing, 0.62), *(_gun_smoke(bearing, age) for age in timeline(4))]


def _flash(bearing: float, size: float) -> Frame:
    canvas = Canvas(32)
    root = polar(4 + 9 * (1 - size), bearing, 0.6)
    for heat, colour in zip((1, 0.82, 0.62, 0.42), (*_FIRE, WHITE), strict=True):
        for spread, length in ((0, 20), (-0.6, 12), (0.6, 12), (-1.5, 8), (1.5, 8)):
            x, y = polar(length * heat * size, bearing + spread, 0.7)
            width = (2 + length * 0.14) * heat * size
            canvas.paint(canvas.streak(root, (root[0] + x, root[1] + y), width), colour)
    return canvas.frame()


def _gun_smoke(bearing: float, age: float) -> Frame:
    canvas = Canvas(36)
    balls = [
        Ball(*polar(distance + 6 * age, bearing + swerve, 0.6, age * radius * 1.6), radius * (1 - 0.35 * age))
        for distance, swerve, radius in ((4, 0, 2.4), (10, 0.25, 3.6), (13, -0.3, 3), (17, 0, 4.6))
    ]
    canvas.cloud(balls, SMOKE, thinning=age * 1.1)
    return canvas.frame()


def bullet() -> list[Frame]:
    canvas = Canvas(6)
    for radius, colour in ((3.2, _FIRE[0]), (2.3, _FIRE[2]), (1, WHITE)):
        canvas.paint(canvas.disc(0, 0, radius), colour)
    return [canvas.frame()]


def starburst(radius: float, rays: int, frames: int) -> list[Frame]:
    return [_burst(radius, rays, age) for age in timeline(frames)]


def _burst(radius: float, rays: int, age: float) -> Frame:
    canvas = Canvas(int(radius) + 6)
    flown = radius * (0.6 + 0.4 * ease_out(age))
    for slimming, colour in ((1, _FIRE[2]), (0.55, WHITE)):
        for index, (bearing, chance) in enumerate(scatter(rays, seed=rays)):
            tip = flown * (1 - 0.3 * (index % 2) - 0.15 * chance)
            width = (0.5 + radius * 0.15 * (1 - age) ** 2) * slimming
            ray = canvas.streak(
                polar(tip * age**0.6 * 0.92, bearing), polar(tip, bearing), width, 0.6 * slimming
            )
            canvas.paint(ray, colour)
    canvas.paint(canvas.disc(0, 0, radius * (0.3 - age)), WHITE)
    canvas.outline(_FIRE[0] if age < 0.8 else _FIRE[1])
    return canvas.frame()


def shockwave(radius: float) -> list[Frame]:
    return [_wavefront(radius * (0.25 + 0.75 * ease_out(age)), age) for age in timeline(7)]


def _wavefront(radius: float, age: float) -> Frame:
    canvas = Canvas(int(radius) + 14)
    distance, bearing = canvas.on_ground()
    ragged = 1 + 0.25 * np.sin(bearing * 17) + (0.15 + age) * np.sin(bearing * 7 + 1) * age
    depth = (radius - distance) / np.maximum((14 - 11.5 * age) * ragged, 1e-6)
    for limit, colour, alpha in ((1, _FIRE[1], 130), (0.7, _FIRE[2], 235), (0.42, WHITE, 255)):
        canvas.paint((depth > 0) & (depth < limit), colour, alpha)
    canvas.paint((distance >= radius) & (distance < radius + 1.6) & (ragged > 0.6), _FIRE[0], 200)
    balls = [
        Ball(*polar(radius * (0.86 + 0.1 * chance), spot, 0.5, size + 5 * age * chance), size * (1 + chance))
        for centre, chance in scatter(11, seed=5)
        for spot, size in ((centre, 2.4), (centre + 5 / radius, 1.7), (centre - 5 / radius, 1.5))
    ]
    canvas.cloud(balls if age else [], DUST, thinning=age**2 * 1.2)
    return canvas.frame()
