"""Things that break the surface of water or lava, once. The anchor is on the surface."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Canvas, polar, scatter
from baker.effects.motifs import FLAME, Tones, between, emboss, glow, inside
from baker.interface.shapes import oval, polygon

_LEAP_HALF_LENGTH, _LEAP_HEIGHT = 11, 15
_FISH = (
    oval((0.5, 0), 5.4, 2.6)
    | polygon((-3, 0), (-8.4, -3.2), (-7.2, 0), (-8.4, 3.2))
    | polygon((2, -2), (-2, -4.2), (-2, -1))
)
_SCALES = Tones("6c2c38", "fff0d8", "ff9848", "f06030")
_FOAM = "d8fcff"
_SPATTER = Tones("701c24", "b82c1c", "ffd75e", "fffad0")
_CRUST = Tones("701c24", "d03c1c", "ff6a1e", "ffb040")


def fish(canvas: Canvas, age: float) -> None:
    leap = 0.06 + age / 0.75
    if leap < 1:
        across = 2 * leap - 1
        spot = (_LEAP_HALF_LENGTH * across, -_LEAP_HEIGHT * (1 - across**2))
        pitch = math.degrees(math.atan2(2 * _LEAP_HEIGHT * across, _LEAP_HALF_LENGTH * 1.5))
        emboss(canvas, inside(canvas, _FISH.placed(spot, pitch)) & (canvas.y < 0), _SCALES)
        ahead = polar(3.2, math.radians(8 - pitch))
        canvas.paint(canvas.twinkle(spot[0] + ahead[0], spot[1] + ahead[1], 0.5), "282040")
    _splash(canvas, -_LEAP_HALF_LENGTH, 0.15 + age / 0.65)
    _splash(canvas, _LEAP_HALF_LENGTH, (age - 0.6) / 0.46)


def _splash(canvas: Canvas, x: float, age: float) -> None:
    if not 0 <= age < 1:
        return
    distance = np.hypot(canvas.x - x, 2 * canvas.y)
    for radius in (4 + 7 * age, 10 * age - 3):
        canvas.paint(np.abs(distance - radius) < 1.3 - 0.6 * age, _FOAM, round(255 - 170 * age))
    for bearing, chance in scatter(6, seed=2) if age < 0.8 else ():
        across, y = polar(3 + 6 * age, bearing, 0.4, 1 + (22 + 22 * chance) * age * (0.85 - age))
        canvas.paint(canvas.disc(x + across, y, 1.4 - 0.8 * age), WHITE)


def lava_bubble(canvas: Canvas, age: float) -> None:
    distance, _ = canvas.on_ground()
    if age < 0.5:
        swelling = age / 0.43
        radius = 3 + 4 * swelling
        centre = 1 - 3.5 * swelling
        canvas.paint(distance < radius + 2.5, FLAME.light)
        dome = canvas.disc(0, centre, radius) & ((canvas.y < 0) | (distance < radius))
        emboss(canvas, dome, _CRUST)
        canvas.paint(dome & canvas.disc(-0.5, centre - radius * 0.2, radius * 0.66 * swelling), FLAME.body)
        canvas.paint(canvas.disc(-radius * 0.33, centre - radius * 0.5, 0.8 + swelling), "fffad0")
        return
    burst = between(age, 0.57, 1)
    alpha = round(255 - 140 * burst)
    canvas.paint(np.abs(distance - 6.5 - 4 * burst) < 2 - burst, _CRUST.shade, alpha)
    canvas.paint(np.abs(distance - 8 - 4 * burst) < 1, FLAME.light, alpha)
    canvas.paint(distance < 5 - 6 * burst, "fffad0")
    for bearing, chance in scatter(7, seed=3):
        spot = polar(
            6 + 6 * burst, bearing, 0.4, 4 + 4 * chance + (24 + 18 * chance) * burst * (0.85 - burst)
        )
        blob = canvas.disc(*spot, 1.9 - 1.1 * burst)
        if burst < 0.1:
            blob |= canvas.streak(spot, polar(4, bearing, 0.5), 1, 0.8)
        glow(canvas, blob, _SPATTER)
