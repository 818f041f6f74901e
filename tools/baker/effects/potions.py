"""What each potion does round the captain, in its bottle's colour. The anchor is at her feet."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Canvas, Mask, ease_out, polar, scatter, timeline
from baker.effects.motifs import (
    BREEZE,
    CHEST_HEIGHT,
    FLAME,
    GOLD,
    ROSE,
    STEEL,
    TEARDROP,
    VIOLET,
    WATER,
    Tones,
    between,
    emboss,
    glint,
    glow,
    in_view,
    inside,
    ribbon,
    stencil,
    taper,
)
from baker.interface.shapes import disc, oval, polygon, stroke

_HEARTS = (
    "#.# ### .#.",
    "##.## ##### .###. ..#..",
    ".##.##. ####### ####### .#####. ..###.. ...#...",
    ".###.###. ######### ######### ######### .#######. ..#####.. ...###... ....#....",
)
# For each heart: how far it is to her right, the height it starts from, when, and its largest size.
_RISING = (
    (-18, 8, -0.1, 3),
    (17, 2, 0, 3),
    (-14, 26, 0.2, 1),
    (25, 22, 0.2, 2),
    (-23, 10, 0.3, 3),
    (17, 8, 0.4, 2),
)
_FEATHER = (disc(5.5, 0, 8.5) & disc(-10, 0, 11.5)) - polygon((-0.6, 1.4), (-4, -2), (-4, 0.6))
_DOWN = Tones("506c90", "c8dcec", WHITE, WHITE)
_SHIELD = polygon((-6, -6), (0, -7.5), (6, -6), (6, 1), (3.6, 5.4), (0, 8), (-3.6, 5.4), (-6, 1))


def health(canvas: Canvas, age: float) -> None:
    """Hearts that swell as they float up, and wink out."""
    distance, _ = canvas.on_ground()
    ring = np.abs(distance - 11 - 16 * age) < 2.2 - 4.5 * age
    canvas.paint(ring & in_view(canvas, behind=True), ROSE.body)
    for across, height, start, largest in _RISING:
        life = (age - start) / 0.62
        spot = (across + 2.5 * math.sin(life * 5 + across), -height - 30 * life)
        if 0 < life < 1:
            size = min(largest, int(life * 9), int((1 - life) * 9) + 1)
            emboss(canvas, stencil(canvas, _HEARTS[size], spot), ROSE)
        elif 1 <= life < 1.25:
            glint(canvas, spot, 2, ROSE)


def mana(canvas: Canvas, age: float) -> None:
    """A string of drops that winds up her and gathers over her hat."""
    for drop in reversed(range(9)):
        along = age * 1.65 + 0.16 - drop * 0.085
        if 0 < along < 1:
            path = [_helix(max(along - step * 0.02, 0)) for step in range(4)]
            behind = math.sin(_helix_bearing(along)) > 0
            canvas.paint(ribbon(canvas, path, taper(1, 4)) & in_view(canvas, behind), WATER.body)
            shape = TEARDROP.placed(path[0], scale=(3.1 - drop * 0.14) * (0.8 if behind else 1))
            emboss(canvas, inside(canvas, shape), WATER, behind)
    if age > 0.5:
        glint(canvas, _helix(1), 8 * math.sin(math.pi * between(age, 0.45, 1.08)), WATER)


def _helix(along: float) -> tuple[float, float]:
    return polar(19 * (1 - along**6), _helix_bearing(along), 0.4, 2 + 54 * along**1.3)


def _helix_bearing(along: float) -> float:
    return 4 + along * 12.8


def speed(canvas: Canvas, age: float) -> None:
    """Gusts that race round her boots and fling feathers off."""
    strength = math.sin(math.pi * (0.2 + 0.76 * age))
    for gust in range(3):
        for step in reversed(range(11)):
            bearing = gust * 2.3 + age * 10 - step * 0.22 * strength
            ends = [polar(13 + gust * 3 + 5 * age, bearing - lag, 0.4, 1 + gust * 5) for lag in (0, 0.22)]
            line = ribbon(canvas, ends, [max(0.5, 1.7 * strength * (1 - step / 11))] * 2)
            shown = in_view(canvas, math.sin(bearing) > 0)
            canvas.paint(np.roll(line, 1, 0) & shown, "2c9c60")
            canvas.paint(line & shown, WHITE if step < 6 else BREEZE.body)
    for side, start, height in ((-1, 0.05, 24), (1, 0.15, 28), (1, 0.4, 8), (-1, 0.45, 6)):
        life = (age - start) / 0.72
        if 0 < life < 1:
            spot = (side * (13 + 15 * ease_out(life)), -6 - height * ease_out(life))
            tilt, size = side * (45 + 30 * math.sin(life * 6)), 1.1 - 0.5 * life**3
            quill = stroke((0.8, 3, 0.5), (1.2, 8.5, 0.5))
            emboss(canvas, inside(canvas, (_FEATHER | quill).placed(spot, tilt, size)), _DOWN)


def damage(canvas: Canvas, age: float) -> None:
    """A crown of fire that leaps up behind her, stays low in front, and tears off into embers."""
    vigour = math.sin(math.pi * (0.14 + 0.86 * age**0.8))
    for behind in (True, False):
        for heat, colour in zip((1.22, 1, 0.72, 0.42), FLAME, strict=True):
            canvas.paint(_flames(canvas, age, vigour, heat, behind) & in_view(canvas, behind), colour)
    for bearing, chance in scatter(9, seed=5) if age > 0.25 else ():
        spot = polar(17 + 8 * age, bearing, 0.3, 14 + (22 + 26 * chance) * age)
        ember = TEARDROP.placed(spot, 20 * math.sin(age * 9 + bearing), (1.3 + chance) * (1.35 - age))
        glow(canvas, inside(canvas, ember), FLAME, behind=True)


def _flames(canvas: Canvas, age: float, vigour: float, heat: float, behind: bool) -> Mask:
    mask = np.zeros(canvas.x.shape, dtype=bool)
    for bearing, chance in scatter(12, seed=2):
        if (math.sin(bearing) > -0.25) == behind and vigour > 0.1:
            x, y = polar(11 + 7 * ease_out(age), bearing, 0.45, 8 * age**3)
            height = (24 + 16 * chance if behind else 7 + 6 * chance) * vigour * heat**0.6
            path = [
                (
                    x + along * (x * 0.25 + 3 * math.sin(along * 5 - age * 14 + bearing * 3)),
                    y - height * along,
                )
                for along in timeline(6)
            ]
            width = (3.8 if behind else 2.7) * vigour * heat
            mask |= ribbon(canvas, path, [width * share for share in (0.8, 1, 0.9, 0.65, 0.4, 0.15)])
    return mask


def defence(canvas: Canvas, age: float) -> None:
    """Shields that wheel in and lock round her with a flash, leaving a shell that fades."""
    closing, fading = ease_out(between(age, 0, 0.5)), between(age, 0.66, 1.1)
    if age > 0.5:
        shell = oval((0, -CHEST_HEIGHT - 1), 21 + 4 * fading, 29 + 3 * fading)
        canvas.paint(inside(canvas, shell), STEEL.body, round(60 * (1 - fading)))
        edge = inside(canvas, shell - shell.grown(-2.2 + 1.4 * fading))
        canvas.paint(np.roll(edge, 1, 0), STEEL.shade, round(255 * (1 - fading)))
        canvas.paint(edge, WHITE, round(255 * (1 - fading)))
    bearings = [math.tau * (plate + 0.25) / 5 + 1.6 * (closing - 1) for plate in range(5)]
    for bearing in sorted(bearings, key=math.sin, reverse=True):
        x, y = polar(34 - 17 * closing, bearing, 0.4, 13 + 12 * (1 - closing))
        x, y, behind = round(x), round(y), math.sin(bearing) > 0
        size = min(0.55 + 2 * age, 0.95) * (1 - fading)
        if age > 0.85:
            glint(canvas, polar(24, bearing, 1.2, CHEST_HEIGHT), 9 * (1.15 - age) + 0.5, STEEL)
            continue
        plate = inside(canvas, _SHIELD.placed((x, y), scale=size))
        struck = 0.5 < age < 0.6
        emboss(canvas, plate, Tones(STEEL.shade, WHITE, WHITE, WHITE) if struck else STEEL, behind)
        cross = (np.abs(canvas.x - x) < 1) | (np.abs(canvas.y - y + 1) < 1)
        boss = cross & inside(canvas, _SHIELD.placed((x, y), scale=size).grown(-1.2))
        canvas.paint(boss & in_view(canvas, behind), GOLD.body if struck else GOLD.shade)


def critical(canvas: Canvas, age: float) -> None:
    """A sight that turns and snaps shut on her, as an eagle's eye opens overhead."""
    aiming, fading = between(age, 0, 0.44) ** 1.5, between(age, 0.7, 1.1)
    radius, turn = 36 - 10 * aiming + 5 * fading, (1 - aiming) * 0.9
    distance = np.hypot(canvas.x, canvas.y + CHEST_HEIGHT)
    angle = np.arctan2(-canvas.y - CHEST_HEIGHT, canvas.x) - turn
    gaps = np.abs(np.sin(2 * angle)) < 0.85 - 0.6 * aiming + 0.95 * fading
    sight = (np.abs(distance - radius) < 1) & ~gaps
    for quarter in range(4) if age < 1 else ():
        reaches = (radius + 4 - 2 * fading, radius - 9 + 10 * fading)
        outer, inner = (polar(reach, turn + quarter * math.pi / 2, 1, CHEST_HEIGHT) for reach in reaches)
        if quarter != 1 or aiming < 1:
            sight |= canvas.streak(outer, inner, 1.7 - fading, 0.6)
    emboss(canvas, sight, Tones(VIOLET.shade, WHITE, WHITE, WHITE) if 0.4 < age < 0.5 else VIOLET)
    if age > 0.3:
        _eye(canvas, math.sin(math.pi * between(age, 0.26, 1.03)) ** 0.6)


def _eye(canvas: Canvas, opening: float) -> None:
    across, down = canvas.x, canvas.y + 57
    white = np.abs(down) < 5.4 * opening * (1 - (across / 11) ** 2)
    emboss(canvas, white, Tones(VIOLET.rim, VIOLET.body, VIOLET.light, VIOLET.shade))
    for radius, colour in ((4.6, GOLD.shade), (3.6, GOLD.body), (2.2, VIOLET.rim)):
        canvas.paint(white & canvas.disc(0, -57, radius), colour)
    canvas.paint(white & canvas.disc(-1.5, -58.5, 0.6), WHITE)
