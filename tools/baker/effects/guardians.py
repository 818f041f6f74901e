"""The pictures of the guardians' attacks, and of the stone that creeps up whoever is stared at."""

import math

import numpy as np

from baker.effects.canvas import WHITE, polar
from baker.effects.motifs import WATER, Tones
from baker.effects.stage import TILE, Stage
from baker.effects.strokes import CHIP, SUN, around, dart, debris, puff, spark, spread, swell, wave
from baker.effects.tethers import LENGTH
from baker.figures.guardians.features import GOLD, ROUND, WOOD
from baker.figures.guardians.kraken.baby import ship
from baker.figures.rig import ELEVATION, cycle, strand
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, Part, capsule, cylinder, ellipsoid, hull, render, rock, torus

_VIEW = Camera(0, ELEVATION)
_INK = Tones("140c28", "241848", "403078", "8870c8")
_STONE = Material("b0acbc", steps=ROUND.steps, tones=("3c3454", "605878", "88849c", "b0acbc", "dcd8dc"))
_GRIT = Tones("3c3454", "605878", "b0acbc", "dcd8dc")
_EEL = Material("48c458", steps=ROUND.steps)
_OVER_A_HEAD = 56


def _tumbling(model: Model) -> list[Frame]:
    return [render(model.turned(y=turn), _VIEW) for turn in range(0, 360, 45)]


def toy_ship() -> list[Frame]:
    return _tumbling(ship().moved((0, 0, -14)).scaled(0.85))


def handbell() -> list[Frame]:
    return _tumbling(
        Model.of(
            Part(cylinder((0, 0, -6), (0, 0, 2), 6.5, 4), GOLD, "bell"),
            Part(ellipsoid((0, 0, 2), 4), GOLD, "bell"),
            Part(torus((0, 0, -6), 6.4, 1.2), GOLD),
            Part(capsule((0, 0, 5), (0, 0, 12), 1.2, 2), WOOD),
        )
    )


def eel() -> list[Frame]:
    coil = [(7 * math.cos(turn), 0, 7 * math.sin(turn)) for turn in np.linspace(0, 4.8, 8)]
    return _tumbling(
        Model.of(
            Part(strand(coil, np.linspace(2.8, 1, 8).tolist()), _EEL),
            Part(ellipsoid((7, 0, -2), (3.6, 3.4, 4.6)), _EEL),
            Part(ellipsoid((7.5, -3, -2), 1.2), Material("fff060", glow=True)),
        )
    )


def ink_blob() -> list[Frame]:
    ink = Material(_INK.body, gloss=0.5, steps=ROUND.steps)
    sizes = ((7 + math.sin(phase), 7, 7 - math.sin(phase)) for phase in cycle(4))
    return [render(Model.of(Part(ellipsoid((0, 0, 0), size), ink)), _VIEW) for size in sizes]


def ink_pool(stage: Stage, time: float) -> None:
    distance, bearing = stage.on_ground()
    edge = 1.2 * TILE * (0.9 + 0.06 * np.sin(bearing * 7) + 0.04 * np.sin(bearing * 3 + math.tau * time))
    stage.paint(distance < edge + 2, _INK.rim)
    stage.paint(distance < edge, _INK.body)
    stage.paint(distance < edge - 4, _INK.shade)
    stage.paint((np.abs(distance - edge * 0.7) < 1.5) & (np.sin(bearing * 2 - 3) > 0.6), _INK.light)
    for turn, chance in around(6, seed=5):
        (x, y), size = polar(8 + 28 * chance, turn, 0.5), 3.5 * swell((time + chance * 3) % 1)
        stage.paint(stage.disc(x, y, size), _INK.body)
        stage.paint(stage.disc(x - 1, y - 1, size / 2), _INK.light)


def splash(stage: Stage, age: float) -> None:
    """One of these stands at each step along a lane."""
    if age < 0.7:
        wave(stage, 24 * spread(age, 0.5), 5 - 5 * age, WATER, wear=age)
    puff(stage, (0, -4 - 16 * swell(age * 0.8)), 7 * (1 - 0.4 * age), WATER[1:], 1.3 * age)
    debris(stage, CHIP, WATER, age, count=5, reach=20, height=38, size=2.4)


def _ringing(stage: Stage, age: float, reach: float) -> None:
    for lag in (0, 0.2, 0.4):
        if 0 <= (own := (age - lag) / 0.6) < 1:
            wave(stage, reach * spread(own, 0.4, 1), 5 - 4 * own, SUN, wear=own * 0.7)


def peal(stage: Stage, age: float) -> None:
    _ringing(stage, age, 2.4 * TILE)


def clang(stage: Stage, age: float) -> None:
    _ringing(stage, age, 1.15 * TILE)
    spark(stage, (0, -8), 16 * (1 - age) ** 2, SUN)


def feather(stage: Stage, _: float, bearing: float) -> None:
    line = stage.turned(bearing)
    vane = (line.x / 11) ** 2 + (line.y / 3.6) ** 2 < 1
    line.paint(vane, "f4f4f8")
    line.paint(vane & (line.x < -3 + np.abs(line.y)), "3c5494")
    line.paint((np.abs(line.y) < 0.7) & (np.abs(line.x - 3) < 11), "f8a83c")
    stage.outline("181c40")


def gaze(stage: Stage, time: float, bearing: float) -> None:
    """Two strands twist round each other."""
    line = stage.turned(bearing)
    twist, along = 2.6 * np.sin(math.tau * (line.x / LENGTH + time)), np.abs(line.x) < LENGTH / 2 + 0.8
    line.paint(along & (np.abs(np.abs(line.y) - np.abs(twist)) < 2), "1c5030")
    line.paint(along & (np.abs(line.y + twist) < 1), "78e048")
    line.paint(along & (np.abs(line.y - twist) < 1), "fff878")


def stared_at(stage: Stage, time: float) -> None:
    """Her eye hangs over whichever of the two she is looking at."""
    eye = stage.near((0, -_OVER_A_HEAD + round(math.sin(math.tau * time))), 16)
    almond = np.abs(eye.y) < 7 * (1 - (eye.x / 12) ** 2)
    for lash in (-8, 0, 8):
        eye.paint(eye.streak((lash, -3), (lash * 1.4, -11 + abs(lash) / 4), 1.3), "a464e4")
    eye.paint(almond, WHITE)
    eye.paint(almond & eye.disc(0, 0, 5.4), "78e048")
    eye.paint(almond & (np.abs(eye.x) < 1.6) & (np.abs(eye.y) < 4.5), "2c1430")
    stage.outline("2c1430")


def stone_up_to(courses: int) -> list[Frame]:
    """Stones are laid round a body in courses. Those behind it are left out, since this is drawn over it."""
    stones = [
        Part(
            rock(
                (x * (1 - course * 0.07), -6 + abs(x) * 0.5, 4 + course * 8),
                (5, 4, 5.5),
                seed=course * 7 + number,
            ),
            _STONE,
        )
        for course in range(courses)
        for number, x in enumerate((-8, 0, 8) if course % 2 else (-10, -3.5, 3.5, 10))
    ]
    return [render(Model.of(stones), _VIEW)]


def stone_spikes() -> list[Frame]:
    def spike(x: float, y: float, height: float) -> Part:
        foot = [(x + 7 * math.cos(turn + x), y + 7 * math.sin(turn + x), 0) for turn in cycle(5)]
        return Part(hull([*foot, (x * 1.4, y * 1.4, height)]), _STONE)

    places = ((0, 0, 40), (-13, 5, 26), (13, 3, 29), (-5, -11, 19), (9, -10, 15))
    growth = (0.3, 1.1, 1, 1, 0.9, 0.6, 0.25)
    return [render(Model.of(spike(x, y, tall * share) for x, y, tall in places), _VIEW) for share in growth]


def crumbling(stage: Stage, age: float) -> None:
    puff(stage, (0, -14 - 10 * age), 10 * (1 - 0.3 * age), _GRIT[1:], 1.4 * age)
    debris(stage, CHIP, _GRIT, age, count=11, reach=38, height=40, size=3.6)
    for bearing, _ in around(6, seed=2) if age < 0.4 else ():
        dart(stage, polar(14 + 30 * age, bearing, 1, 20), polar(26 + 40 * age, bearing, 1, 20), 1.6, SUN)
