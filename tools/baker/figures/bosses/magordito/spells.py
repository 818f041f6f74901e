"""Magordito's sudden magic: the curse, the nova, his vanishing, and the dead breaking out of the ground."""

import math

import numpy as np

from baker.effects.canvas import Ball, Canvas, ease_out, polar, scatter, timeline
from baker.figures.bosses.eruptions import TILE, flame_ring, sparks
from baker.figures.bosses.fire import HEX, Flame
from baker.figures.bosses.magordito.runes import CURSE_RADIUS, GLOOM, sigil
from baker.sheet import Frame
from baker.solid import Material, Model, Part, Stamp, blend, box, capsule, ellipsoid, render, rock, vector

_NOVA_RADIUS, _GRAVE_RADIUS = 2.6 * TILE, 0.5 * TILE
_SMOKE = ("6c2c8c", "b050c0", "f0a0ec")
_EARTH = Material("6c4c58")
_BONE = Material("f8f0d8", steps=(-0.6, 0, 0.85))
_BONE_SHAPE = blend(
    [capsule((-4, 0, 0), (4, 0, 0), 0.9), *(ellipsoid((x, 0, z), 1.3) for x in (-4.4, 4.4) for z in (-1, 1))],
    0.2,
)
_SKULL = Model.of(
    Part(blend([ellipsoid((0, 0, 0), 4.6), box((0, -1.4, -4), (2.6, 2, 2))], 1), _BONE),
    Stamp((0, -4, -1), ("KK.KK", "KM.MK", "..K..", ".....", ".K.K."), {"K": GLOOM, "M": HEX.body}, 4),
)


def curse() -> list[Frame]:
    frames = []
    for age, vigour in zip(timeline(8), (0.45, 0.9, 1, 0.85, 0.62, 0.4, 0.2, 0), strict=True):
        canvas, phase = Canvas(110), 11 * age
        sigil(canvas, phase, min(1, 2.2 - 2 * age))
        outer, inner = (
            Flame(HEX, 7.5 * vigour, 30 * vigour, phase),
            Flame(HEX, 9 * vigour, 50 * vigour, phase),
        )
        flame_ring(canvas, outer, CURSE_RADIUS - 6, 20, near=False)
        flame_ring(canvas, inner, CURSE_RADIUS / 2, 7, near=False)
        if vigour:
            lift = 12 + 44 * age
            Flame(HEX, 19 * vigour, 68 * vigour, phase).paint(canvas, (0, -lift))
            _wailing_face(canvas, -lift - 7 * vigour, vigour)
        flame_ring(canvas, Flame(HEX, 7 * vigour, 22 * vigour, phase), CURSE_RADIUS / 2, 7, near=True)
        flame_ring(canvas, Flame(HEX, 6 * vigour, 20 * vigour, phase), CURSE_RADIUS - 6, 20, near=True)
        sparks(canvas, HEX, CURSE_RADIUS, 80, age, 16)
        frames.append(canvas.frame())
    return frames


def _wailing_face(canvas: Canvas, y: float, size: float) -> None:
    for side in (-1, 1):
        eye = canvas.streak(
            (side * 7 * size, y - 2 * size), (side * 3 * size, y + size), 3.6 * size, 1.5 * size
        )
        canvas.paint(eye, HEX.ink)
    canvas.paint(canvas.streak((0, y + 12 * size), (0, y + 8 * size), 3.8 * size, 2.4 * size), HEX.ink)


def nova() -> list[Frame]:
    """It lands all at once, so the ring is at its full reach by the third frame."""
    frames = []
    for frame, age in enumerate(timeline(7)):
        canvas, vigour = Canvas(150), min(1, 1.6 * (1 - age))
        distance, bearing = canvas.on_ground()
        front = _NOVA_RADIUS * min(1, 0.5 + 0.27 * frame)
        behind = (front - distance) / (1 + 0.25 * np.sin(bearing * 23) + 0.15 * np.sin(bearing * 37))
        for depth, colour, alpha in ((60, HEX.rim, 70), (30, HEX.rim, 140), (17, HEX.body, 210)):
            canvas.paint((behind > 0) & (behind < depth * (1.1 - age)), colour, alpha)
        flame_ring(canvas, Flame(HEX, 5.5 * vigour, 24 * vigour, 10 * age), front - 5, 20 + round(front / 4))
        canvas.paint((behind > 0) & (behind < 5 * vigour), HEX.heart if age < 0.4 else HEX.bright)
        sparks(canvas, HEX, front, 46, age, 24)
        frames.append(canvas.frame())
    return frames


def blink() -> list[Frame]:
    frames = []
    for age in timeline(7):
        canvas, spread = Canvas(90), 0.45 + 0.55 * ease_out(age)
        distance, _ = canvas.on_ground()
        canvas.paint(np.abs(distance - 36 * spread) < 3 * (0.8 - age), HEX.body, 220)
        puffs = [
            Ball(
                *polar(reach * spread, bearing + 1.5 * age, 1.2, 30 + 14 * age),
                (8 + 5 * luck) * (1 - 0.7 * age),
            )
            for count, reach in ((9, 24), (4, 10))
            for bearing, luck in scatter(count, seed=count)
        ]
        canvas.cloud(puffs, _SMOKE, thinning=age**2)
        canvas.paint(canvas.twinkle(0, -32, 38 - 110 * age), HEX.body)
        canvas.paint(canvas.twinkle(0, -32, 30 - 110 * age), HEX.heart)
        sparks(canvas, HEX, 32, 76, age, 10)
        frames.append(canvas.frame())
    return frames


def bones() -> list[Frame]:
    return [render(_broken_grave(flight)) for flight in (0.1, 0.24, 0.4, 0.56, 0.72, 0.86, 0.97)]


def _broken_grave(flight: float) -> Model:
    arc, settled = 4 * flight * (1 - flight), 1.15 - 0.7 * flight**3
    pieces = [
        Model.of(Part(ellipsoid((0, 0, 0), (13 * settled, 13 * settled, 0.6)), Material(HEX.rim, glow=True))),
        _SKULL.turned(y=50 * flight - 25).moved((3 * flight, -2, 4 + 38 * arc)),
    ]
    for seed, (bearing, luck) in enumerate(scatter(10, seed=6)):
        outward = vector((math.cos(bearing), math.sin(bearing), 0))
        mound = rock(outward * _GRAVE_RADIUS * 0.68, vector((5.4, 5, 2.4 + 2 * luck)) * settled, seed)
        debris = Part(_BONE_SHAPE, _BONE) if seed % 2 else Part(rock((0, 0, 0), 2 + luck, seed), _EARTH)
        thrown = outward * _GRAVE_RADIUS * (0.3 + 0.8 * flight) + (0, 0, 2 + (14 + 20 * luck) * arc)
        pieces.append(
            Model.of(Part(mound, _EARTH), Model.of(debris).turned(y=300 * flight + 70 * seed).moved(thrown))
        )
    return Model.of(pieces)
