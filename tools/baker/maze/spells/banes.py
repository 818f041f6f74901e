"""Darkness, curses, poison and smoke."""

import math

import numpy as np

from baker.effects.canvas import Ball, polar, scatter
from baker.effects.motifs import between
from baker.interface.palette import INK, VIOLET, WHITE
from baker.interface.shapes import Shape, disc, oval, polygon, star, stroke, union
from baker.maze.spells.motifs import SKULL, SKULL_HOLES
from baker.maze.spells.palette import CURSE, HOLY, SMOKE, VENOM, VOID
from baker.maze.spells.stage import Stage, hoop, keyed, roughened, streak


def dark(stage: Stage, age: float) -> None:
    """Tendrils wind into a black sun, which collapses and bursts."""
    if age < 0.7:
        outer, inner = keyed(age, 60, 60, 58, 52, 34, 0, 0, 0), keyed(age, 40, 20, 10, 8, 4, 0, 0, 0)
        girths = np.array((0.7, 1, 0.85, 0.5, 0.05)) * keyed(age, 5, 8, 10, 10, 7, 0, 0, 0)
        tendril = stroke(
            *(
                (*polar(inner + (outer - inner) * step / 4, 0.42 * step), girth)
                for step, girth in enumerate(girths)
            )
        )
        core = keyed(age, 6, 14, 23, 27, 15, 0, 0, 0)
        whirl = union([disc(0, 0, core), *(tendril.placed((0, 0), 60 * arm + 170 * age) for arm in range(6))])
        stage.glow(roughened(whirl, stage.noise(4, 30 * age)), VOID, band=1.3, rim=0.4)
        stage.glow(hoop((0, 0), 0.8 * core, 4) - disc(2, 2, 0.8 * core + 1), VIOLET, 1, rim=3)
    else:
        reach = keyed(age, 0, 0, 0, 0, 0, 54, 60, 62)
        burst = star((0, 0), 9, 0.5 * reach, reach) - disc(0, 0, keyed(age, 0, 0, 0, 0, 0, 12, 29, 42))
        stage.glow(roughened(burst, 1.5 * stage.noise(5)), VOID, band=1.3, rim=0.4)
        stage.twinkle((0, 0), keyed(age, 0, 0, 0, 0, 0, 22, 12, 5), VIOLET)
    stage.haze(VOID[1])


def hex_sign(stage: Stage, age: float) -> None:
    """An evil eye opens in a sigil that turns and points down."""
    radius, turn = keyed(age, 58, 52, 48, 48, 48, 48, 50, 53), keyed(age, -50, -22, -5, 0, 0, 0, 0, 0)
    triangle = polygon(*(polar(radius, math.radians(30 + 120 * corner)) for corner in range(3)))
    lines = Shape(lambda x, y: np.abs(triangle.distance(x, y)) - 1.8) | hoop((0, 0), radius, 4)
    studs = [star(polar(radius, math.radians(30 + 60 * at)), 4, 3.5, 8) for at in range(6)]
    stage.glow(union([lines, *studs]).placed((0, 0), turn), CURSE, 1.1, rim=keyed(age, 1, 2, 2, 1.6, 1))
    opening = keyed(age, 0, 3, 12, 18, 17, 18, 9, 2.5)
    if opening:
        eye = Shape(lambda x, y: 0.8 * (np.abs(y) - opening * (1 - (x / 35) ** 2)))
        stage.fill(eye.grown(2.5), CURSE[0])
        stage.glow(eye, CURSE, band=2, rim=2)
        stage.glow(eye & disc(0, 0, 14), (CURSE[0], CURSE[1], HOLY[1], HOLY[2]), band=2, rim=0.4)
        stage.fill(eye & oval((0, 0), 3.6, 12), INK)
        stage.fill(eye & disc(-6, -5, 2.2), WHITE)
    stage.dissolve(keyed(age, 0.3, 0, 0, 0, 0, 0, 0.35, 0.65))
    stage.haze(CURSE[2])
    if age < 0.8:
        stage.veil(disc(0, 0, radius), CURSE[0], 90)


def poison(stage: Stage, age: float) -> None:
    """A skull rises from bubbling fumes, and drips."""
    fumes = [
        Ball(
            *polar(keyed(age, 16, 36, 42, 44), bearing, 0.32, 8 * age - 32),
            (10 + 6 * chance) * min(1, 0.7 + age),
        )
        for bearing, chance in scatter(11, seed=1)
    ]
    stage.billows(sorted(fumes, key=lambda ball: ball.y), VENOM, 1.8, keyed(age, 0, 0, 0, 0.2, 0.75))
    size, y = keyed(age, 0, 1.4, 2.4, 2.9, 3, 3.1, 3.2, 3.3), keyed(age, 24, -6, -16, -22)
    if size:
        skull = Stage(stage.width // 2)
        runs = [streak((x, 8 + 9 * age * length), (x, 4), 1.1, 0.6) for x, length in ((-3.5, 1), (3.6, 0.6))]
        skull.solid(union([SKULL, *runs]).placed((0, y), 0, size), VENOM, 6, level=2.9)
        skull.fill(SKULL_HOLES.placed((0, y), 0, size), VENOM[0])
        skull.dissolve(keyed(age, 0, 0, 0, 0, 0, 0, 0.36, 0.7), size=7)
        stage.cover(skull)
    for index, x in enumerate((-38, 42, -48, 33, -32, 50, 38)):
        life = between(age, 0.07 * index - 0.15, 0.65 + 0.07 * index)
        if 0 < life < 1:
            spot, radius = (x + 3 * math.sin(8 * life), 30 - 72 * life), 3 + (3 + index % 3) * life
            stage.solid(hoop(spot, radius, 2), VENOM, 1, level=3.2)
            stage.fill(disc(spot[0] - radius / 3, spot[1] - radius / 3, 1.3), WHITE)
    stage.haze(VENOM[2])


def smoke(stage: Stage, age: float) -> None:
    """A bomb pops, and its cloud swells and thins."""
    reach, size = keyed(age, 10, 24, 34, 39, 42, 44, 46, 47), keyed(age, 6, 12, 16, 18, 18, 17, 15, 12)
    thinning = keyed(age, 0, 0, 0, 0, 0, 0.3, 0.58, 0.78)
    for count, share, level in ((11, 1, 1.9), (6, 0.55, 2.5), (2, 0.14, 2.9)):
        balls = [
            Ball(*polar(reach * share, bearing, 0.85, 16 * age - 10), size * (0.8 + 0.4 * chance))
            for bearing, chance in scatter(count, seed=count + 1)
        ]
        stage.billows(balls, SMOKE, level, thinning)
    if age == 0:
        stage.glow(star((0, 10), 7, 8, 24), HOLY, rim=2)
    elif age < 0.4:
        stage.sparks(8, 36 + 80 * age, 2.4, HOLY)
