"""The skills of the ghost's branch. The anchor is on the ground, and the colours survive the ghost's tint."""

import math

import numpy as np

from baker.effects.canvas import WHITE, ease_out, polar, scatter, timeline
from baker.effects.motifs import Tones, between, emboss, inside, ribbon, taper
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import (
    ICE,
    SHADE,
    SLIVER,
    SPIRIT,
    around,
    crystal,
    cut,
    dart,
    flame,
    flash,
    puff,
    shine,
    skull,
    solid,
    spark,
    spread,
    sweep,
    swell,
    wave,
)
from baker.interface.shapes import box, disc, polygon

_MOONLIGHT = Tones(SHADE.rim, SHADE.shade, "b8c0ff", WHITE)
_DAGGER = polygon((0, 0), (-12, -3.6), (-30, -2.6), (-30, 2.6), (-12, 3.6))
_HILT = box(-33, -8, -30, 8, 1) | box(-42, -1.6, -31, 1.6) | disc(-43, 0, 2.6)
_SHIELD = polygon((-0.8, -0.85), (0, -1.05), (0.8, -0.85), (0.7, 0.35), (0, 1.1), (-0.7, 0.35))


def ambush(stage: Stage, age: float) -> None:
    """A pool of shadow throws up tongues, and three claws rake through it."""
    reach = 1.3 * TILE * spread(age, 0.5, 2.5)
    distance, bearing = stage.on_ground()
    stage.paint(distance < reach * (1 - age**2) * (0.7 + 0.1 * np.sin(bearing * 7 + age * 6)), SHADE.rim, 110)
    wave(stage, reach, 8 - 6 * age, SHADE, wear=age**2)
    for bearing_of_tongue, chance in around(11, seed=2):
        height = (10 + 16 * chance) * swell(0.2 + age * 1.1)
        flame(stage, polar(reach - 5, bearing_of_tongue, 0.5, 8 * age**2), height, age + chance, SHADE)
    for claw in (-1, 0, 1):
        slant = stage.near((claw * 11, -24 + claw * 3), 44).turned(1.0)
        drawn = between(age, 0.4, 1.05), between(age, -0.05 + 0.04 * claw, 0.3)
        shine(slant, cut(slant, 72 - 12 * abs(claw), 3.8 - 2.6 * age, -7, drawn), SPIRIT)


def backstab(stage: Stage, age: float) -> None:
    """A long dagger hangs, drives through, and leaves a spray on the far side."""
    line = stage.near((0, -18), 70).turned(-0.65)
    tip = -12 - 16 * age if age < 0.2 else 16
    if 0.2 < age < 0.9:
        shine(line, cut(line, 120, 2.6 - 2.4 * age, 0, (age * 0.7, 0.95)), _MOONLIGHT)
    if age < 0.65:
        blade = inside(line, _DAGGER.placed((tip, 0)))
        emboss(line, blade, SPIRIT)
        line.paint(blade & (line.y < 0), WHITE)
        emboss(line, inside(line, _HILT.placed((tip, 0))), SHADE)
    if age > 0.2:
        flown = between(age, 0.2, 1)
        for fan in (-0.75, -0.35, 0.05, 0.4, 0.8):
            head, tail = (
                polar(at, fan - 0.45, 0.8, 16) for at in (20 + 24 * ease_out(flown), 6 + 34 * flown)
            )
            dart(stage, head, tail, 2.4 - 1.7 * flown, SHADE)
        spark(stage, (0, -18), 17 - 26 * flown, _MOONLIGHT)


def reap(stage: Stage, age: float) -> None:
    """A scythe as long as the reach goes once round, and souls rise behind it."""
    reach, level = 2.4 * TILE, stage.near((0, -10), 2.4 * TILE + 6)
    head = 2.2 + 7.4 * ease_out(age * 0.9)
    sweep(level, reach, 26 * (1.08 - age**2), head, 1.2 + 3.6 * swell(0.1 + age * 0.8), SHADE)
    if age < 0.8:
        scythe = level.turned(head - 0.3, 0.5)
        emboss(scythe, scythe.streak((16, 0), (reach - 3, 0), 2, 2.4), SHADE)
        blade = (
            scythe.disc(reach - 66, 0, 66)
            & ~scythe.disc(reach - 90, 7, 72)
            & (scythe.y < 3)
            & (scythe.x > 45)
        )
        emboss(scythe, blade, SPIRIT)
        scythe.paint(blade & ~scythe.disc(reach - 66, 0, 61), WHITE)
    for bearing, chance in around(9, seed=4):
        life = between(age, 0.1 + 0.45 * ((bearing - 2.2) / math.tau % 1), 1.08)
        flame(
            stage,
            polar(reach * (0.55 + 0.3 * chance), bearing, 0.5, 8 + 26 * life),
            12 * swell(life),
            age,
            SPIRIT,
        )


def dread(stage: Stage, age: float) -> None:
    """A skull rears up and wails, in rings that tremble."""
    distance, bearing = stage.on_ground()
    for echo in range(3):
        life = (age - 0.16 * echo) / (1 - 0.1 * echo)
        if life >= 0:
            front = (2.5 * TILE - 4) * spread(life, 0.25, 1.5 - 0.25 * echo) * (1 - 0.14 * echo)
            quaver = np.abs(distance - front - 3.5 * np.sin(bearing * (22 - 4 * echo) + age * 14))
            worn = np.sin(bearing * 9 + echo * 2) > 3.6 * life - 3
            shine(stage, (quaver < 2.6 - 1.5 * life) & worn, SHADE if echo % 2 == 0 else SPIRIT)
    height = 54 + 20 * ease_out(age)
    for side in (-1, -0.4, 0.4, 1):
        flame(
            stage,
            (side * 11, -height - 5 - 12 * age**3),
            24 * swell(0.15 + 0.8 * age),
            age * 2 + side,
            SHADE,
            side * 0.4,
        )
    if age < 0.9:
        skull(
            stage,
            (0, -height),
            9 + 7 * swell(age),
            swell(age * 1.1),
            SPIRIT._replace(body=SPIRIT.light, light=WHITE, shade=SPIRIT.body),
        )


def shatter(stage: Stage, age: float) -> None:
    """A cluster of ice that flies apart."""
    if age < 0.2:
        for aside, height, lean in ((-5, 26, -28), (5, 28, 24), (0, 38, 0)):
            crystal(stage, (aside * (1 + 8 * age), 0), height, lean * (1 + 3 * age))
        spark(stage, (0, -18), 6 + 90 * age, ICE)
        return
    flown = between(age, 0.1, 1)
    for bearing, chance in scatter(11, seed=3):
        x, y = polar((18 + 20 * chance) * ease_out(flown), bearing, 0.75, 20 - 18 * flown**2)
        solid(
            stage,
            SLIVER,
            (x, y),
            (6 + 6 * chance) * (1.1 - flown * 0.75),
            ICE,
            90 - math.degrees(bearing) + 140 * flown**2,
        )
    for bearing, chance in scatter(5, seed=8):
        spark(stage, polar(8 + 14 * flown, bearing, 1, 18), 5 * chance * (1.4 - flown), ICE)


def implosion(stage: Stage, age: float) -> None:
    """All is sucked into a black star, which lets it go as a crown of needles."""
    reach, heart = 3.5 * TILE, stage.near((0, -22), 34)
    if age < 0.4:
        drawn = age / 0.4
        for arm in range(5):
            sweep(
                stage,
                reach * (1 - 0.8 * drawn),
                9,
                arm * math.tau / 5 + drawn * 2,
                1.3,
                SHADE,
                36 * (1 - drawn),
            )
        for bearing, chance in scatter(16, seed=2):
            at = reach * (0.45 + 0.3 * chance) * (1 - drawn) + 14
            dart(
                stage,
                polar(at, bearing, 0.5, 20 * drawn),
                polar(at + 26, bearing - 0.1, 0.5, 14 * drawn),
                1.8,
                SPIRIT,
            )
        shine(heart, heart.disc(0, 0, 9 + 12 * swell(drawn)), SPIRIT)
        heart.paint(heart.disc(0, 0, 7 + 12 * swell(drawn)), SHADE.rim)
        return
    burst = between(age, 0.44, 1)
    front = reach * spread(burst, 0.5, 2)
    wave(stage, front, 20 - 17 * burst, SHADE, 31, burst**2)
    for bearing, chance in around(26, seed=6):
        tip = front * (1 - 0.22 * chance)
        tail = tip - (56 - 52 * burst) * (0.6 + chance)
        dart(
            stage,
            polar(tail, bearing, 0.5, 4),
            polar(tip, bearing, 0.5, 6 + 22 * chance),
            3 - 2.2 * burst,
            SPIRIT,
        )
    flash(stage, (0, -22), 74 - 190 * burst, _MOONLIGHT, 8)
    heart.paint(heart.disc(0, 0, 12 - 40 * burst), SHADE.rim)


def twin_rise(stage: Stage, age: float) -> None:
    """Two ribbons wind up round each other, out of two linked rings."""
    for side, tones in ((-1, SPIRIT), (1, _MOONLIGHT)):
        ring = stage.near((side * 9 * ease_out(age), 0), 26)
        shine(ring, np.abs(ring.on_ground()[0] - 12 - 7 * age) < 1.9 - 2 * age, tones)
    for side, tones in ((-1, SPIRIT), (1, _MOONLIGHT)):
        top, foot = 0.2 + 0.8 * ease_out(age), age**2
        climb = [top + (foot - top) * along for along in timeline(16)]
        path = [polar(side * (16 - 6 * at), at * 9, 0.35, 56 * at) for at in climb]
        shine(stage, ribbon(stage, path, taper(2.6 - 1.4 * age, 16)), tones)
        spark(stage, path[0], 3 + 4 * swell(age), tones)


def wisp_burst(stage: Stage, age: float) -> None:
    """A drowned man's last breath: a green flash, and bubbles that rise and pop."""
    reach = 1.4 * TILE
    wave(stage, reach * spread(age, 0.5, 2.2), 10 - 8 * age, SPIRIT, wear=age**2)
    for bearing, chance in around(5, seed=1) if 0 < age < 0.8 else ():
        puff(
            stage,
            polar(8 + 18 * age, bearing, 0.6, 12 + 16 * age),
            (8 + 4 * chance) * (1 - 0.6 * age),
            SPIRIT[1:],
            age * 1.3,
        )
    for bearing, chance in around(13, seed=5) if age else ():
        spot, size = (
            polar(reach * spread(age) * (0.9 - 0.4 * chance), bearing, 0.5, 4 + 44 * age * chance),
            2.5 + 4 * chance * age + age,
        )
        bubble = stage.near(spot, 9)
        if age < 0.55 + 0.4 * chance:
            bubble.paint(bubble.disc(0, 0, size + 1), SPIRIT.shade)
            bubble.paint(bubble.disc(0, 0, size), SPIRIT.light)
            bubble.paint(bubble.disc(0.5, 0.5, size - 1), SPIRIT.body, 110)
        elif age < 0.75 + 0.4 * chance:
            spark(stage, spot, 3, SPIRIT)
    flash(stage, (0, -12), 40 - 110 * age, SPIRIT, 10)


def bulwark(stage: Stage, age: float) -> None:
    """A wall of shields is shoved outward."""
    reach = 2 * TILE * spread(age, 0.35, 2)
    wave(stage, reach, 12 - 10 * age, SPIRIT, 10, age**3)
    size = 11 * min(0.7 + 2 * age, 1, 3.6 * (1.1 - age))
    for bearing in sorted((math.tau * (step + 0.5) / 10 for step in range(10)), key=lambda at: -math.sin(at)):
        face = stage.near(polar(reach - 4, bearing, 0.5, 13), 14)
        face.x = face.x / (0.62 + 0.38 * abs(math.sin(bearing)))
        plate = inside(face, _SHIELD.placed((0, 0), scale=size))
        emboss(face, plate, SPIRIT._replace(body=SPIRIT.light, light=WHITE))
        field = inside(face, _SHIELD.placed((0, 0), scale=size * 0.74))
        face.paint(field, SPIRIT.shade)
        face.paint(field & ((face.x < 0) ^ (face.y > -1)), SPIRIT.body)
        if 0.3 < age < 0.6:
            spark(face, (-4, -9), 6 * swell(between(age, 0.3, 0.6)), SPIRIT)


def cold_wake(stage: Stage, age: float) -> None:
    """Ice springs from a patch of frost, and melts to glitter."""
    distance, bearing = stage.on_ground()
    stage.paint(distance < (15 + 3 * np.sin(bearing * 6)) * (1 - age**3), ICE.body, 130)
    for x, y, height, lean in ((3, -3, 24, 12), (-6, 0, 16, -26), (8, 3, 11, 38)):
        crystal(stage, (x, y), height * min(0.4 + 4 * age, 1, 2.4 * (0.95 - age)), lean)
    for bearing_of_glint, chance in scatter(3, seed=2) if age > 0.3 else ():
        spark(stage, polar(10, bearing_of_glint, 0.7, 10 + 18 * age), (2 + 3 * chance) * (1.3 - age), ICE)


def rope_snap(stage: Stage, age: float) -> None:
    """A lash curls over, cracks, and sheds its fibres."""
    lash = stage.near((0, -19), 30)
    if age < 0.6:
        curl = 1 - age / 0.6
        path = [
            (-16 + 30 * at + 9 * curl * math.sin(at * math.tau), 5 - 8 * at - 13 * curl * swell(at) ** 2)
            for at in timeline(12)
        ]
        emboss(lash, ribbon(lash, path, taper(2, 12)), SPIRIT)
    if age > 0.3:
        flown = between(age, 0.35, 1)
        for bearing, chance in scatter(6, seed=5):
            dart(
                lash,
                polar(7 + 11 * flown, bearing),
                polar(12 + 6 * chance + 6 * flown, bearing),
                1.4 - flown * 0.7,
                SPIRIT,
            )
        spark(lash, (0, 0), 11 - 14 * flown, SPIRIT)


def whirlpool(stage: Stage, time: float) -> None:
    """Sheer water, with arms of foam that wind into its eye."""
    reach = 2.5 * TILE
    distance, bearing = stage.on_ground()
    turn = bearing * 4 + 11 * np.sqrt(distance / reach) * 1.7 + time * math.tau
    arms, within = np.sin(turn), distance < reach - 2 + 2 * np.sin(bearing * 12 + time * math.tau)
    stage.paint(within, "20a8f8", 130)
    stage.paint(within & (arms < -0.3), "1878e8", 150)
    stage.paint(distance < 22 + 5 * arms, "1c50c0", 200)
    stage.paint(distance < 11 + 3 * arms, "142c70", 200)
    stage.paint(within & (arms > 0.72) & (distance > 9), "68d8ff", 200)
    froth = arms + 0.05 * np.sin(distance * 0.55 + time * math.tau)
    stage.paint(within & (froth > 0.95) & (distance > 9), "e8fcff", 220)
    stage.paint(within & (distance > reach - 4 - 2 * arms) & (arms > -0.5), "c8f4ff", 200)
