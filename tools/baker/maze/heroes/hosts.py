"""Those whom the party can talk to: the Lich's mason, at her wall, and the tavern's keeper."""

import math

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, IRON, STEEL, WOOD, toned
from baker.figures.crew.person import SIDES
from baker.maze.heroes import props
from baker.maze.heroes.body import arms, belt, head, legs, trunk
from baker.maze.heroes.hair import bald, braided, short_beard
from baker.maze.heroes.look import Look
from baker.maze.heroes.palette import AZURE, BLACK, CRIMSON, FLAX, GINGER, HIDE, OCHRE, RUDDY, SLATE, glowing
from baker.maze.heroes.props import held
from baker.solid import Material, Model, Part, blend, box, capsule, cylinder, ellipsoid, hull, torus

_STONE = toned("2c283c 4c4860 6c6880 908c9c b8b4b8")
_BRICK = toned("48202c 7c3830 a4543c c4744c e09c6c")
_PLANK_HEIGHT = 13


def mason(phase: float = 0) -> Model:
    """`phase` wags her trowel and her candle's flame."""
    look = Look(RUDDY, GINGER, AZURE, braided, "freckles sly grin", "38a068", woman=True)
    helmet = Model.of(
        Part(ellipsoid((0, 0, 4.2), (7.4, 7, 5)).sliced((0, 0, 4.2), (0, 0, -1)), OCHRE),
        Part(ellipsoid((0, -1, 4.4), (8.8, 8.8, 0.8)), OCHRE),
        Part(torus((0, 0, 5.4), 7, 0.6), HIDE),
        Part(cylinder((0, -3, 8), (0, -3, 12), 1.3), FLAX),
        held(props.flame("ffa838").scaled(0.5), (0, -3, 12.2), 12 * math.sin(2 * phase)),
    )
    trowel = Model.of(
        Part(capsule((0, 0, -2.4), (0, 0, 3), 0.9), WOOD),
        Part(hull([(x, y, z) for x, z in ((-3, 5), (0, 3.4), (3, 5), (0, 13)) for y in (-0.4, 0.4)]), STEEL),
    )
    hand = (11.4, -5, 22 + math.sin(phase))
    return Model.of(
        head(look, helmet.turned(x=-10)),
        trunk(FLAX, 5.8),
        Part(torus((0, -0.8, 26.4), 3.2, 1.3), CRIMSON),
        _apron(AZURE, 5.4),
        belt(radius=5.8),
        held(props.hammer().scaled(0.4), (4.6, -6.6, 11), 10),
        legs(AZURE, stance=4.2),
        arms((-9.6, -6, 18), hand, FLAX, HIDE, look.skin, span=5.8),
        held(Model.of(Part(box((0, 0, 0), (3.8, 2, 2), 0.4), _BRICK)), (-10.4, -7, 21)),
        held(trowel, hand, 14 + 14 * math.sin(phase)),
    )


def mason_at_work(phase: float) -> Model:
    """She stands on a trestle, which brings her face to the party's, before the wall that she is raising."""
    courses = (range(-3, 4), range(-3, 3), range(-3, 4), (-3, -2, 1, 2), (-3, -2, 2, 3), (-3, 2), (-3,))
    wall = (
        Part(
            box((place * 10.4 + 5.2 * (row % 2), 8, 3.4 + row * 6.9), (5, 3.4, 3.2), 0.7),
            _BRICK if (place * 2 + row) % 5 == 0 else _STONE,
        )
        for row, places in enumerate(courses)
        for place in places
    )
    trestle = Model.of(
        Part(box((0, -1, _PLANK_HEIGHT - 1), (17, 6, 1), 0.4), WOOD),
        (
            Part(capsule((side * 12, y, _PLANK_HEIGHT - 2), (side * 15, y * 1.5, 0), 1.1), WOOD)
            for side in SIDES
            for y in (-5, 3)
        ),
        Part(capsule((-13, -6.4, 5), (13, -6.4, 5), 0.8), WOOD),
    )
    pot = Model.of(
        Part(ellipsoid((0, 0, 7), (5.6, 5.6, 4.6)).sliced((0, 0, 10), (0, 0, 1)), IRON),
        Part(torus((0, 0, 10), 4.4, 0.8), IRON),
        Part(ellipsoid((0, 0, 10), (4, 4, 0.8)), glowing("d88838")),
        Part(capsule((1, 0, 10), (4, 0, 17), 0.6), WOOD),
        (
            held(props.flame("ff8828").scaled(0.5), (x, -5, 0), 16 * math.sin(2 * phase + x))
            for x in (-2.6, 0, 2.6)
        ),
    )
    plans = (Part(cylinder((x, 0, 2), (x * 2.4, 0, 17 - x), 1.3), FLAX) for x in (-1.8, 0, 1.8))
    pail = Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 8), 3.8, 4.6), WOOD), Part(torus((0, 0, 6), 4.4, 0.5), IRON)
    )
    scenery = Model.of(wall, trestle, pot.moved((26, -4, 0)), Model.of(pail, plans).moved((-25, -3, 0)))
    return Model.of(held(scenery, (0, 0, 0)), mason(phase).moved((0, 0, _PLANK_HEIGHT)))


def keeper() -> Model:
    """He is bald and black-bearded, with an earring and a leather apron, as behind his bar."""
    look = Look(RUDDY, BLACK, FLAX, bald, "merry smile", "a86828", short_beard)
    tankard = Model.of(
        Part(cylinder((0, 0, -3), (0, 0, 4), 3.2, 2.8), WOOD),
        (Part(torus((0, 0, z), 3, 0.5), STEEL) for z in (-2, 2.6)),
        Part(blend([ellipsoid((0, 0, 4.6), (3.2, 3.2, 1.6)), ellipsoid((-2, -2, 3), 1.2)], 0.6), FLAX),
    )
    chequered = patterned(FLAX, lambda points: np.floor(points[:, ::2] / 1.5).sum(axis=1) % 2 == 0, CRIMSON)
    return Model.of(
        head(look, Part(torus((-7, -1.4, -3.4), 1.3, 0.45, (0.3, 1, 0)), GOLD)),
        trunk(FLAX, 7),
        _apron(HIDE, 7),
        legs(SLATE, stance=4.4),
        arms((-11, -5, 19), (12, -6, 22), FLAX, FLAX, look.skin, span=7),
        Part(box((-11.4, -6.4, 14.6), (2.2, 0.6, 4.4), 0.5), chequered),
        held(tankard, (15.4, -7, 23.4)),
    )


def _apron(cloth: Material, girth: float) -> Model:
    front = 1 - girth
    return Model.of(
        Part(ellipsoid((0, -0.4, 17), (girth, girth - 0.4, 6.4)), cloth, "apron"),
        Part(box((0, front, 21), (3.2, 0.8, 2.6), 0.5), cloth, "apron"),
        (Part(capsule((side * 2.8, front, 23), (side * 3.6, -1, 27), 0.7), cloth) for side in SIDES),
        (Part(ellipsoid((side * 2.4, front - 0.9, 22.6), 0.7), GOLD) for side in SIDES),
    )
