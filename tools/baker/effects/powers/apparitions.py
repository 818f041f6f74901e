"""Ghostly things that appear for one blow. Their colours survive the ghost's tint."""

import math

import numpy as np
from scipy import ndimage

from baker.effects.canvas import WHITE, Mask, ease_out, polar, scatter
from baker.effects.motifs import GOLD, STEEL, between, emboss, inside
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    IRON,
    SHADE,
    SPIRIT,
    WOOD,
    cut,
    dart,
    flash,
    shine,
    spark,
    spread,
    swell,
    wave,
)
from baker.interface.shapes import box, disc, oval, polygon, stroke, union

_FINGER = stroke((0, -5, 7), (12, -13, 7), (27, -14, 5), (38, -7, 2.8), (42, 0, 0.6)) | union(
    [polygon((x - 3, -10), (x + 0.5, -3), (x + 3, -10)) for x in (17, 24, 31)]
)
_PALM = oval((-6, 0), 13, 11) | oval((-22, 3), 7, 5.5, -15)
_BELL = (
    disc(0, 13, 9)
    | polygon((-9, 13), (9, 13), (10.5, 24), (16, 32), (-16, 32), (-10.5, 24))
    | oval((0, 32), 16.5, 3)
    | (disc(0, 1.5, 4) - disc(0, 1.5, 1.8))
)
_PIKE_HEAD = polygon((11, 0), (-1, -4.5), (-6, -4.5), (-2, 0), (-6, 4.5), (-1, 4.5))
_CLEAVER = polygon((-7, -46), (7, -46), (8, -6), (-8, 0))
_GUARD = box(-13, -50, 13, -46, 1.5) | disc(0, -64, 3.4)


def _apparition(stage: Stage, mask: Mask, opacity: float) -> None:
    """It is sheer inside a bright edge, so that whoever stands behind it still shows."""
    alpha = round(255 * min(opacity, 1))
    stage.paint(ndimage.binary_dilation(mask), SPIRIT.rim, alpha)
    stage.paint(mask, SPIRIT.body, alpha)
    stage.paint(ndimage.binary_erosion(mask, iterations=2), SPIRIT.shade, alpha * 2 // 3)
    stage.paint(mask & ~np.roll(mask, (2, 1), (0, 1)), SPIRIT.light, alpha)


def claw_snap(stage: Stage, age: float) -> None:
    """A claw gapes round the foe, and shuts on it."""
    gape = 30 + 50 * age if age < 0.2 else 14 if age < 0.35 else -3
    hinge, opacity = (-27 + 7 * between(age, 0.15, 0.4), -20), 2.6 * (1.1 - age)
    lower = _FINGER.flipped(0).placed(hinge, 180 + gape * 0.7, 0.9)
    for part in (lower, _FINGER.placed(hinge, -gape), _PALM.placed(hinge)):
        _apparition(stage, inside(stage, part), opacity)
    if age > 0.35:
        flown, tip = between(age, 0.4, 1), stage.near((20, -20), 26)
        for bearing in (-1.3, -0.45, 0.45, 1.3):
            ends = polar(7 + 15 * flown, bearing), polar(17 + 7 * flown, bearing)
            dart(tip, *ends, 1.8 - flown, SPIRIT)
        flash(tip, (0, 0), 15 - 36 * flown, SPIRIT, 8)


def toll(stage: Stage, age: float) -> None:
    """A bell swings overhead, and its note spreads in thin rings."""
    reach = 3 * TILE
    distance, bearing = stage.on_ground()
    wave(stage, reach * spread(age, 0.15, 1.7), 12 - 10 * age, SPIRIT, 8, age**3)
    for echo in (0.18, 0.36):
        life = between(age, echo, 1)
        hum = np.abs(distance - reach * (1 - echo) * spread(life, 0.1, 1.2)) < 1.3 * swell(life)
        shine(stage, hum & (np.sin(bearing * 10 + echo * 9) > 2 * life - 1.4), SHADE)
    swing, opacity = 30 * math.cos(age * 8) * (1 - 0.6 * age), 3.5 * (1.08 - age)
    crown = stage.near((0, -88), 46)
    _apparition(crown, inside(crown, disc(0, 36, 3.6).placed((0, 0), swing * 1.5)), opacity * 1.5)
    _apparition(crown, inside(crown, _BELL.placed((0, 0), swing)), opacity)
    bands = _BELL & (box(-20, 26, 20, 27.3) | box(-20, 14, 20, 15))
    crown.paint(inside(crown, bands.placed((0, 0), swing)), SPIRIT.light, round(255 * min(opacity, 1)))
    for ripple in (26, 33) if 0.1 < age < 0.8 else ():
        arc = np.abs(np.hypot(crown.x, crown.y - 20) - ripple - 10 * age) < 0.8
        shine(crown, arc & (np.abs(crown.y - 20) < 10), SPIRIT)


def ghost_thrust(stage: Stage, age: float, bearing: float) -> None:
    """One length of a ghostly pike. A lane shows several in a row."""
    line = stage.near((0, -17), 30).turned(bearing)
    point = -4 + 14 * ease_out(age)
    shine(line, line.streak((point, 0), (-22 + 26 * age**2, 0), 1.7 - age, 0.6), SPIRIT)
    for side in (-6, 6) if age else ():
        line.paint(line.streak((point - 7, side), (point - 19 + 9 * age, side), 0.8), SPIRIT.light, 200)
    if age < 0.85:
        shine(line, inside(line, _PIKE_HEAD.placed((point, 0), scale=1.1 - 0.6 * age)), SPIRIT)


def behead(stage: Stage, age: float) -> None:
    """A headsman's sword hangs for an instant, drops, and stands in the ground."""
    lift = 52 + 30 * age if age < 0.2 else 26 if age < 0.3 else -3
    landed = between(age, 0.35, 1)
    if age > 0.3:
        wave(stage, 30 * spread(landed, 0.5, 2), 8 - 7 * landed, STEEL, 9, landed)
    if 0.2 < age < 0.6:
        fall = stage.near((0, -62), 60).turned(-math.pi / 2)
        shine(fall, cut(fall, 112, 7 - 9 * age, 0, (age - 0.2, 1)), STEEL)
    if age < 0.8:
        blade = inside(stage, _CLEAVER.placed((0, -lift))) & (stage.y < 1)
        emboss(stage, blade, STEEL._replace(rim=IRON.rim))
        stage.paint(blade & (stage.x < -4), WHITE)
        stage.paint(blade & (np.abs(stage.x - 1) < 1) & (stage.y < -lift - 16), STEEL.shade)
        emboss(stage, inside(stage, box(-2, -63, 2, -48).placed((0, -lift))), WOOD)
        emboss(stage, inside(stage, _GUARD.placed((0, -lift))), GOLD)
        spark(stage, (-7, -lift - 6), 8 * (age < 0.2), STEEL)
    for bearing, chance in scatter(7, seed=2) if age > 0.3 else ():
        spot = polar((14 + 18 * chance) * spread(landed), bearing, 0.5, 4 + 34 * chance * landed)
        spark(stage, spot, 5.5 - 3.5 * landed, STEEL)
    if 0.3 < age < 0.55:
        flash(stage, (0, -3), 30 - 60 * landed, STEEL, 8, 0.55)
