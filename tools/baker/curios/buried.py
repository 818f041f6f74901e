"""Buried treasure: the digger who never found it, the ghost's footprints, the cross, and the hole."""

from functools import partial

import numpy as np

from baker.curios.layers import painted_over
from baker.effects.canvas import polar, scatter
from baker.effects.motifs import ROSE
from baker.effects.stage import Stage, cycle
from baker.effects.strokes import ROCK, SPIRIT, SUN, spark, swell
from baker.effects.treasure import VIEW, chest_model
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Material,
    Model,
    Part,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    render,
    rock,
    torus,
)

_BONE = Material("f0e8d0")
_SOCKET = Material("382848")
_EARTH = Material("9c6c48")
_WOOD = Material("b07840")
_LOOP = 6
# For each frame: how far the chest is out of the ground, and how far its lid is open.
_RISING = ((0.1, 0), (0.35, 0), (0.6, 0), (0.9, 5), (1, 45), (1, 112), (1, 104))


def clue() -> list[Frame]:
    """A skeleton in a red scarf still holds the spade."""
    spade = Model.of(
        Part(box((0, 0, 6), (4.6, 0.8, 6), rounding=0.8), Material("a8b8d0", gloss=0.4)),
        Part(cylinder((0, 0, 10), (0, 0, 35), 1.3), _WOOD),
        Part(torus((0, 0, 38), 3, 1.1, (0, 1, 0)), _WOOD),
    )
    head = ellipsoid((0, 0, 0), (5.6, 5.2, 5.4))
    skull = Model.of(
        Part(head, _BONE),
        Part(head.grown(0.6).sliced((0, 0, 1.8), (0, 0.25, -1)), Material("e03848")),
        Part(capsule((-5, 1, 2), (-9, 1, -3), 1.6, 0.8), Material("e03848")),
        Part(box((0, -2, -5), (3, 2.4, 1.8), rounding=1), _BONE),
        (Part(ellipsoid((x, -4.4, -1), 1.6), _SOCKET) for x in (-2.3, 2.3)),
    )
    limbs = (((-2, -2, 15), (4, -3, 13)), ((4, -3, 13), (10, -2, 19)), ((-11, -2, 15), (-15, -4, 5)))
    legs = [
        each
        for x in (-10, -4)
        for each in (((x, -4, 3), (x - 1, -11, 7)), ((x - 1, -11, 7), (x - 2, -17, 1)))
    ]
    model = Model.of(
        Part(
            blend([ellipsoid((8, 0, 0), (11, 9, 4.5)), ellipsoid((-5, 3, 0), (10, 7, 6))], 2).sliced(
                (0, 0, 0), (0, 0, -1)
            ),
            _EARTH,
        ),
        spade.turned(y=9).moved((8, -2, 0)),
        skull.turned(y=14).moved((-6, -2, 23)),
        Part(capsule((-7, -1, 3), (-6.5, -1, 18), 1.2), _BONE),
        (
            Part(torus((-7, -2, height), radius, 0.9), _BONE)
            for height, radius in ((8.5, 3), (11.8, 3.8), (15, 4))
        ),
        (Part(capsule(start, end, 1.1), _BONE) for start, end in (*limbs, *legs)),
    )
    digger = render(model, Camera(yaw=-10), self_shadow=True)

    def glint(stage: Stage, time: float) -> None:
        spark(stage, (11, -6), 5 * swell(time * 2), SPIRIT)

    return [painted_over(digger, partial(glint, time=step / _LOOP)) for step in range(_LOOP)]


def footprint(stage: Stage, _: float, bearing: float) -> None:
    """A ghostly boot's sole and heel."""
    line = stage.turned(bearing)
    sole, heel = np.hypot((line.x - 2) / 4.6, line.y / 2.7) < 1, np.hypot((line.x + 6) / 2, line.y / 2.2) < 1
    stage.paint(sole | heel, SPIRIT.body)
    stage.paint(np.hypot((line.x - 2.5) / 2.8, line.y / 1.3) < 1, SPIRIT.light)
    stage.outline(SPIRIT.rim)


def cross() -> list[Frame]:
    def paint(stage: Stage, time: float) -> None:
        arms = (stage.streak((-17, -8 * way), (17, 8 * way), 3.4, 2.6) for way in (-1, 1))
        mask = np.logical_or(*arms)
        stage.paint(mask, ROSE.shade)
        stage.paint(mask & ~np.roll(mask, 1, axis=0), ROSE.body)
        stage.outline(ROSE.rim)
        spark(stage, (0, -3 - 16 * time), 5 * swell(time), SUN)

    return cycle(_LOOP, 28, paint)


def dug_up() -> list[Frame]:
    heaps = Model.of(
        Part(
            rock((*polar(18 + 2 * chance, bearing), 0), (6, 6, 3 + 2 * chance), round(chance * 99)).sliced(
                (0, 0, 0), (0, 0, -1)
            ),
            _EARTH,
        )
        for bearing, chance in scatter(11, 4)
    )
    pit = Part(cylinder((0, 0, -0.5), (0, 0, 0.2), 16), Material("503040"))
    ground = Model.of(Part(box((0, 0, -20.6), (40, 40, 20)), _EARTH))

    def clods(stage: Stage, age: float) -> None:
        for bearing, chance in scatter(12, 2) if age < 1 else ():
            x, y = polar(
                (10 + 22 * chance) * (0.3 + age), bearing, 0.5, (16 + 22 * chance) * swell(0.15 + age * 0.85)
            )
            stage.paint(stage.disc(x, y, 2.2 + chance), ROCK.shade)
            stage.paint(stage.disc(x - 0.6, y - 0.8, 1.2 + chance), ROCK.body)

    return [
        painted_over(
            render(
                Model.of(pit, heaps, chest_model(lid).moved((0, 0, 18 * risen - 20))), VIEW, occluders=ground
            ),
            partial(clods, age=step / (len(_RISING) - 1)),
        )
        for step, (risen, lid) in enumerate(_RISING)
    ]
