"""The skills of the combat branch. The anchor is on the ground."""

import math

import numpy as np

from baker.effects.canvas import WHITE, ease_out, polar, scatter, timeline
from baker.effects.debris import DUST
from baker.effects.motifs import GOLD, STEEL, Tones, between, emboss, inside, ribbon
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    CHIP,
    GALE,
    IRON,
    ROCK,
    SHADE,
    SUN,
    around,
    cracks,
    cut,
    dart,
    debris,
    flash,
    puff,
    rays,
    shine,
    solid,
    spark,
    spread,
    sweep,
    swell,
    wave,
)
from baker.interface.shapes import box, disc, oval, polygon, ring

_GLEAM = Tones(STEEL.rim, "5c84d0", "c8e4ff", WHITE)
_SAND = Tones(ROCK.rim, "a87848", "e8c890", "fffaec")
_FORGED = Tones(IRON.rim, IRON.body, "98a8cc", WHITE)
_FLUKE = polygon((0.8, -0.72), (0.9, -0.28), (0.52, -0.4))
_ANCHOR = (
    box(-0.085, -1.5, 0.085, 0)
    | box(-0.42, -1.32, 0.42, -1.17, 0.05)
    | ring(0, -1.64, 0.09, 0.22)
    | ((disc(0, -0.72, 0.82) - disc(0, -0.92, 0.82)) & box(-1, -0.5, 1, 1))
    | _FLUKE.paired(0)
)
_SLAB = polygon((-0.9, 0), (-0.6, -0.9), (0.15, -1.35), (0.8, -0.6), (0.95, 0), (0, 0.25))
_BLADE = polygon((0, 0), (-9, -4), (-32, -3), (-32, 3), (-9, 4))
_GUARD = box(-35, -9, -32, 9) | box(-44, -2, -33, 2)
_EYE = (
    (oval((0, 0), 1, 0.62) & polygon((-1.2, 0.3), (1.2, -0.75), (1.2, 1), (-1.2, 1)))
    .placed((1.25, 0))
    .paired(0)
)
_KEYSTONE = polygon((-0.95, -0.85), (0, -1.05), (0.95, -0.85), (0.52, 0.95), (-0.52, 0.95))


def riposte(stage: Stage, age: float) -> None:
    """Two quick cuts that cross, and sparks from the steel."""
    heart = stage.near((0, -20), 40)
    for start, bearing, bow in ((-0.15, 0.55, 5), (0.1, -0.75, -5)):
        line = heart.turned(bearing)
        drawn = between(age, start + 0.35, start + 0.95), between(age, start, start + 0.25)
        shine(line, cut(line, 66, 3.2 - 2 * age, bow, drawn), _GLEAM)
    flown = between(age, 0.25, 1)
    for bearing, chance in scatter(7, seed=3) if flown else ():
        at = (14 + 14 * chance) * ease_out(flown)
        dart(
            heart,
            polar(at + 5, bearing, 1, -9 * flown**2),
            polar(at, bearing, 1, -6 * flown**2),
            1.3 - 0.6 * flown,
            GOLD,
        )
    spark(heart, (0, 0), 14 * swell(between(age, 0.15, 0.75)), GOLD)


def counterstorm(stage: Stage, age: float) -> None:
    """A wheel of swords thrusts out on every side."""
    reach, level = 2.5 * TILE * spread(age, 0.5, 2.2), stage.near((0, -8), 2.5 * TILE + 4)
    for step in range(12):
        bearing = math.tau * (step + 0.5) / 12 + 0.5 * between(age, 0.35, 1) ** 2
        line = level.turned(bearing, 0.5)
        shine(
            line, line.streak((reach - 40, 0), (18 + 90 * age, 0), 2.4 - 4 * age, 0.2) & (age < 0.5), _GLEAM
        )
        if age < 0.8:
            size = 1 - 0.45 * between(age, 0.55, 0.8)
            blade = inside(line, _BLADE.placed((reach, 0), scale=size))
            emboss(line, blade, STEEL)
            line.paint(blade & (line.y < 0), WHITE)
            emboss(line, inside(line, _GUARD.placed((reach, 0), scale=size)), GOLD)
        if age > 0.35:
            spark(level, polar(reach - 2, bearing, 0.5), 7 * swell(between(age, 0.3, 1.12)), _GLEAM)


def anchor_slam(stage: Stage, age: float) -> None:
    """An anchor bites the ground, which cracks and throws up stones."""
    reach = 2 * TILE * spread(age, 0.4, 2)
    if age < 0.95:
        cracks(stage, 9, 6 + 50 * between(age, 0.6, 1), reach, 2.6 - 1.6 * age, seed=2)
    wave(stage, reach, 12 - 10 * age, _SAND, wear=age**2)
    for bearing, chance in around(12, seed=4) if age else ():
        puff(
            stage,
            polar(reach - 7, bearing, 0.5, 3 + 6 * age),
            (4 + 3 * chance) * (1.1 - 0.4 * age),
            DUST,
            1.2 * age**2,
        )
    flash(stage, (0, -2), 56 - 200 * age, SUN, 14, 0.55)
    if age < 0.7:
        solid(stage, _ANCHOR, (20, 6 - 3 * swell(age * 3)), 23, _FORGED, 16 + 10 * age)
    elif age < 0.85:
        for spot in ((26, -28), (20, -12), (8, -4), (30, 2)):
            spark(stage, spot, 4, _GLEAM)
    debris(stage, CHIP, ROCK, age, count=10, reach=78, height=44, size=4)


def aftershock(stage: Stage, age: float) -> None:
    """Slabs heave up and sink again, in one ring after another."""
    reach = 3 * TILE
    wave(stage, reach * spread(age, 0.3, 1.5), 6 - 4 * age, _SAND, 29, age**2)
    slabs = [
        (polar(reach * share, bearing, 0.5), bearing, chance, (age - start - 0.08 * chance) / 0.52)
        for count, share, start in ((7, 0.34, -0.16), (13, 0.64, 0.08), (20, 0.92, 0.3))
        for bearing, chance in scatter(count, seed=count)
    ]
    for spot, bearing, chance, life in sorted(slabs, key=lambda slab: slab[0][1]):
        if 0 < life < 1:
            size = (8 + 5 * chance) * swell(life) ** 0.6
            solid(stage, _SLAB, spot, size, ROCK, 22 * math.cos(bearing))
            face = stage.near(spot, 20)
            lit = inside(face, _SLAB.placed((0, 0), 22 * math.cos(bearing), size).grown(-0.6))
            face.paint(lit & (face.x > -face.y * 0.15), ROCK.shade)
        if 0.55 < life < 1.45:
            puff(stage, (spot[0], spot[1] + 6 - 8 * life), 3 + 2 * chance, DUST, (life - 0.55) * 1.3)


def anchor_chain(stage: Stage, age: float) -> None:
    """Chains fly out to the edge, hook there, and are hauled in."""
    full = 3.5 * TILE
    reach = full * min(0.6 + 3.6 * age, 1) * (1 - 0.68 * between(age, 0.3, 1) ** 1.4)
    if 0.1 < age < 0.6:
        wave(stage, full, 7 - 9 * age, _SAND, wear=age * 1.5)
    for step in range(8):
        bearing = math.tau * (step + 0.5) / 8
        x, y = polar(reach - 12, bearing, 0.5)
        heading, length = math.atan2(-y, x), math.hypot(x, y)
        line = stage.near((0, -7), full).turned(heading)
        across = np.abs(line.y - 3 * np.sin(line.x / 9 + step) * max(0, 1 - age * 4))
        along, held = np.abs((length - line.x) % 12 - 6), (line.x > 14) & (line.x < length)
        link = np.hypot(np.maximum(along - 2, 0), across)
        emboss(line, held & (((link < 2.9) & (link > 1.1)) | ((along > 3) & (across < 0.9))), STEEL)
        if age > 0.35:
            for behind in (12, 28):
                puff(
                    stage,
                    polar(min(reach + behind, full), bearing, 0.5, 3),
                    5.5 - behind / 12,
                    DUST,
                    behind / 36,
                )
        hook = polar(length - 14, heading, 1, 7)
        solid(
            stage,
            _ANCHOR.placed((0, 1.7)),
            hook,
            12,
            _FORGED,
            -90 - math.degrees(heading),
        )


def war_cry(stage: Stage, age: float) -> None:
    """A shout breaks over her, and rolls out in three bowed fronts."""
    reach = 3.5 * TILE
    distance, bearing = stage.on_ground(8)
    lobe = np.cos(bearing * 8)
    for echo in range(3):
        life = (age - 0.12 * echo) / (1 - 0.12 * echo)
        if life >= 0:
            front = (reach - 17 * echo) * spread(life, 0.22, 1.45) - 4 + 3 * lobe
            width = (4.6 - echo) * (1.15 - life) * (lobe + 0.55 - 0.35 * echo).clip(0) ** 0.6
            shine(stage, np.abs(distance - front) < width, GOLD._replace(shade="c87818"))
    for step in range(7) if age < 0.65 else ():
        near, far = (
            polar(at + 30 * age, math.pi * step / 6, 0.9, 36) for at in (13 + 22 * age, 29 + 7 * (step % 2))
        )
        dart(stage, far, near, 2.8 - 3 * age, GOLD._replace(shade="c87818"))


def terror(stage: Stage, age: float) -> None:
    """Eyes glare over her, and a ring of black fangs runs out."""
    reach = 3.5 * TILE * spread(age, 0.25, 1.6)
    distance, bearing = stage.on_ground()
    tooth = np.abs((bearing * 30 / math.tau) % 1 * 2 - 1)
    depth = (6 + 30 * (1 - age)) * tooth**1.5 + 3 - 4 * age
    fangs = (distance < reach) & (distance > reach - depth)
    shine(stage, fangs, SHADE._replace(shade=SHADE.body, body=SHADE.shade))
    stage.paint(fangs & (distance < reach - 2) & (distance > reach - depth + 3), SHADE.rim, 150)
    size = 14 * min(0.6 + 2.5 * age, 1)
    face = stage.near((0, -68 - 6 * age), 52)
    face.y = face.y / max(min(0.5 + 4 * age, 1, 4 * (1.02 - age)), 0.1)
    eyes = _EYE.placed((0, 0), scale=size)
    face.paint(inside(face, eyes.grown(3.5 + math.sin(age * 20))), SHADE.shade, 150)
    face.paint(inside(face, eyes.grown(2)), SHADE.rim)
    face.paint(inside(face, eyes), GOLD.body)
    face.paint(inside(face, eyes.grown(-2)), GOLD.light)
    face.paint(inside(face, eyes) & (np.abs(np.abs(face.x) - size * 1.3) < 1.6), SHADE.rim)


def maelstrom(stage: Stage, age: float) -> None:
    """Three blades of wind coil inward, and carry leaves with them."""
    reach, level = 2.7 * TILE, stage.near((0, -12), 2.7 * TILE + 4)
    pull, fullness = between(age, 0.45, 1.1), swell(0.2 + 0.74 * age)
    for arm in range(3):
        head = arm * math.tau / 3 + age * 7.5
        sweep(level, reach * (1 - 0.5 * pull), 17 * fullness, head, 3, GALE, 58 * (1 - 0.4 * pull))
        sweep(level, reach * (1 - 0.15 * pull), 5 * fullness, head + 0.4, 1.5, GALE)
    for bearing, chance in scatter(12, seed=3):
        at, turn = reach * (0.6 + 0.4 * chance) * (1 - 0.7 * age), bearing + age * 3.5
        dart(
            stage,
            polar(at, turn, 0.5, 8 + 30 * age * chance),
            polar(at + 4, turn - 0.12, 0.5, 8 + 28 * age * chance),
            1.5,
            GALE,
        )


def fissure(stage: Stage, age: float) -> None:
    """A tooth of rock bursts out of a split, and crumbles."""
    cracks(stage, 5, 0, 24 * min(0.6 + 3 * age, 1), 2.6 - 2 * age, seed=3)
    rise = max(min(0.45 + 4 * age, 1, 2.6 * (0.9 - age)), 0)
    for x, y, height, width, lean in ((2, -1, 27, 7, 5), (-8, 2, 14, 5, -6), (9, 4, 10, 4, 5)):
        tip = (x + lean * rise, y - height * rise - 0.1)
        tooth = inside(stage, polygon((x - width, y), tip, (x + width, y), (x, y + 3))) & (rise > 0)
        emboss(stage, tooth, ROCK)
        ridge = stage.x - x - lean * (y - stage.y) / height
        stage.paint(tooth & (ridge > 1), ROCK.shade)
        stage.paint(tooth & (ridge > -1) & (ridge <= 1), ROCK.light)
    debris(stage, CHIP, ROCK, age, count=4, reach=22, height=30, size=2.4)
    for side in (-1, 1) if age > 0.4 else ():
        puff(stage, (side * (5 + 7 * age), 2 - 5 * age), 4, DUST, age**2 * 1.2)


def lunge_trail(stage: Stage, age: float) -> None:
    """Glints of steel hang where the point has passed, over scuffed dust."""
    puff(stage, (0, -1 - 4 * age), 3.5 + 1.5 * swell(age), DUST, 0.3 + age * 0.9)
    halo = stage.near((0, -19), 16)
    distance = np.hypot(halo.x, halo.y)
    shine(
        halo,
        (np.abs(distance - 4 - 8 * ease_out(age)) < 0.9 - age) & (np.abs(halo.x * halo.y) > 50 * age),
        _GLEAM,
    )
    spark(halo, (0, 0), 11 - 11 * age, _GLEAM)
    for x, y in ((-9, -9), (8, -29)):
        spark(stage, (x, y - 5 * age), 3.5 * swell(0.2 + age * 0.75), GOLD)


def sidestep(stage: Stage, age: float) -> None:
    """Two curls of air spin off her heels."""
    for side in (-1, 1):
        puff(stage, (side * (5 + 10 * ease_out(age)), -1 - 2 * age), 4 - 1.5 * age, DUST, age * 1.15)
        turns = [age * 0.7 + along * (0.5 - 0.2 * age) for along in timeline(9)]
        curls = (polar(9 - 7 * at, -1.9 + at * 7, 0.7, 8 + 3 * age) for at in turns)
        path = [(side * (x + 10 + 9 * age), y) for x, y in curls]
        shine(
            stage,
            ribbon(stage, path, [0.3 + (1 - 0.6 * age) * swell(at) for at in timeline(9)]),
            GALE._replace(body=WHITE),
        )


def keystone(stage: Stage, age: float) -> None:
    """An arch builds itself over her, and its keystone drops home."""
    arch, fading = stage.near((0, -30), 70), between(age, 0.75, 1.05)
    distance, bearing = np.hypot(arch.x, arch.y), np.abs(np.arctan2(arch.x, -arch.y))
    if age > 0.4:
        struck = between(age, 0.42, 1)
        wave(stage, 26 + 34 * ease_out(struck), 8 - 7 * struck, SUN, wear=struck**2)
        crown = stage.near((0, -62), 50)
        crown.paint(rays(crown, 16, 46 * swell(0.3 + 0.7 * struck), 2.5, turn=struck * 0.3), SUN.body, 150)
    for stone in range(5):
        middle = 0.5 + stone * 0.42
        if age * 14 >= 4 - stone and fading < 1 - stone * 0.2:
            block = (np.abs(distance - 31) < 4.5) & (np.abs(bearing - middle) < 0.17)
            emboss(arch, block, GOLD if age > 0.4 else STEEL)
        elif fading:
            for side in (-1, 1):
                spark(arch, polar(31, math.pi / 2 + side * middle, 1, 8 * fading), 5 - 3 * fading, GOLD)
    drop = (0, -62 - 26 * (1 - between(age, 0, 0.42) ** 2))
    solid(stage, _KEYSTONE, drop, 9 * (1 - fading**2), GOLD)
    spark(stage, drop, 4 + 12 * swell(between(age, 0.35, 0.75)), GOLD)
