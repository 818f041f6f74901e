"""Small bursts where a hit lands, one for each element and one for a ricochet. The anchor is the centre."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Ball, Canvas, ease_out, polar, scatter, timeline
from baker.effects.debris import DUST
from baker.effects.motifs import (
    FLAME,
    GOLD,
    TEARDROP,
    WATER,
    Tones,
    emboss,
    glint,
    glow,
    inside,
    ribbon,
    taper,
)
from baker.interface.shapes import polygon

_GUST = Tones("40788c", "a8e0dc", "e8fff8", WHITE)
_ROCK = Tones("40222c", "8c5838", "c08c54", "f8d898")
_GLOOM = Tones("c070f8", "200c38", "381860", "6c30b0")
_RADIANCE = Tones(GOLD.rim, "e08c18", "fff8b0", WHITE)
_CHIP = polygon((-1.1, -0.6), (0.3, -1.3), (1.2, 0.5), (-0.6, 0.9))


def bounce(canvas: Canvas, age: float) -> None:
    for bearing, chance in scatter(5, seed=6):
        tip = (5 + 3 * chance) * (0.7 + 0.5 * age)
        canvas.paint(canvas.streak(polar(tip * age * 0.9, bearing), polar(tip, bearing), 0.65), GOLD.light)
    canvas.paint(canvas.twinkle(0, 0, 6 - 9 * age), WHITE)
    canvas.outline("e87828")


def water(canvas: Canvas, age: float) -> None:
    """A crown of spouts that breaks into drops, over a ripple."""
    distance, _ = canvas.on_ground(height=-6)
    glow(canvas, np.abs(distance - 5 - 7 * age) < 1.6 - 1.2 * age, WATER)
    crown = canvas.disc(0, 4, 4 - 8 * age)
    for lean, height in ((-1, 7), (-0.5, 15), (0.35, 17), (0.95, 10)):
        path = [
            (lean * (2 + 12 * flown**0.7), 5 - height * math.sin(flown * 2.3))
            for flown in (along * (0.4 + 0.6 * age) for along in timeline(4))
        ]
        if age < 0.4:
            crown |= ribbon(canvas, path, (1.8, 1, 0.5, 1.7))
        else:
            drop = TEARDROP.placed(path[-1], -lean * 110 * (1.2 - age), 2.8 - 1.7 * age)
            emboss(canvas, inside(canvas, drop), WATER)
    emboss(canvas, crown, WATER)


def fire(canvas: Canvas, age: float) -> None:
    """Three tongues that flare, part and lift away."""
    vigour = math.sin(math.pi * (0.25 + 0.65 * age))
    for heat, colour in zip((1.25, 1, 0.7, 0.4), FLAME, strict=True):
        for side, height in ((-1, 12), (1, 14), (0, 19)):
            root = (side * (3 + 4 * age), 7 - 11 * age**2 - 3 * age * (side == 0))
            path = [
                (
                    root[0] + along * (4 * side + 2.2 * math.sin(along * 5 - age * 9 + side)),
                    root[1] - along * height * vigour * heat**0.6,
                )
                for along in timeline(5)
            ]
            width = (4.6 - 1.4 * abs(side)) * vigour * heat
            canvas.paint(ribbon(canvas, path, [width * share for share in (1, 0.9, 0.65, 0.4, 0.15)]), colour)


def air(canvas: Canvas, age: float) -> None:
    """A pinwheel of gusts that unwinds."""
    for arm in range(3):
        steps = [1 - step * (1 - 0.75 * age) for step in timeline(9)]
        path = [
            polar(
                (7.5 + 4.5 * ease_out(age)) * (0.2 + 0.8 * along),
                arm * math.tau / 3 + along * 2.8 + age * 3,
                0.85,
            )
            for along in steps
        ]
        radii = [0.55 + (1.2 - age) * math.sin(math.pi * along) for along in timeline(9)]
        emboss(canvas, ribbon(canvas, path, radii), _GUST)


def earth(canvas: Canvas, age: float) -> None:
    """Chips of rock that tumble out of a puff of dust."""
    puffs = [
        Ball(*polar(3 + 4 * age, bearing), (3 + chance) * (1 - 0.4 * age))
        for bearing, chance in scatter(4, 1)
    ]
    canvas.cloud(puffs, DUST, thinning=1.2 * age)
    for bearing, chance in scatter(5, seed=7):
        spot = polar(6 + 6 * ease_out(age), bearing, 0.9, 12 * age * (0.7 - age))
        chip = _CHIP.placed(spot, 360 * chance + 200 * age, (2.3 + 1.4 * chance) * (1 - 0.55 * age**2))
        emboss(canvas, inside(canvas, chip), _ROCK)


def light(canvas: Canvas, age: float) -> None:
    """Straight rays, long and short by turns, that leave a halo of stars."""
    if age < 0.7:
        rays = canvas.disc(0.5, 0.5, 4 - 7 * age)
        for ray in range(8):
            tip = (7 if ray % 2 else 10.5) + 4 * age
            start, end = (polar(reach, ray * math.tau / 8) for reach in (tip * age * 1.1, tip))
            width = (1 if ray % 2 else 2) - 1.2 * age * (1 - ray % 2)
            rays |= canvas.streak((start[0] + 0.5, start[1] + 0.5), (end[0] + 0.5, end[1] + 0.5), width, 0.4)
        glow(canvas, rays, _RADIANCE)
    for ray in range(0, 8, 1 if age < 1 else 2) if age > 0.7 else ():
        glint(canvas, polar(10 + age, ray * math.tau / 8), 1 if ray % 2 or age == 1 else 2, _RADIANCE)
    if 0.4 < age < 0.9:
        glint(canvas, (0, 0), 7 - 5 * age, _RADIANCE)


def dark(canvas: Canvas, age: float) -> None:
    """Tendrils that writhe out of a hole, and are pulled back in."""
    reach = 13 * math.sin(math.pi * (0.2 + 0.68 * age))
    mass = canvas.disc(0, 0, 4 - 2.2 * age)
    for bearing, chance in scatter(5, seed=4):
        path = [
            polar(
                reach * along * (0.85 + 0.2 * chance),
                bearing + 0.5 * math.sin(along * 6 - age * 5 + chance * 2),
            )
            for along in timeline(9)
        ]
        mass |= ribbon(canvas, path, taper(2.2 - age, 9))
    emboss(canvas, mass, _GLOOM)
    canvas.paint(canvas.twinkle(0, 0, 2.5 - 2 * age), "ff80e8")
