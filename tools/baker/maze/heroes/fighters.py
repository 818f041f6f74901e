"""The warrior, the paladin and the barbarian."""

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, IRON, LINEN
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.maze.heroes import props
from baker.maze.heroes.body import arms, baldric, belt, cape, circlet, head, legs, skirt, trunk
from baker.maze.heroes.look import Look
from baker.maze.heroes.palette import FLAX, HIDE, MAIL, PLATE, SLATE, shaggy
from baker.maze.heroes.props import held
from baker.solid import Material, Model, Part, blend, capsule, cylinder, ellipsoid, torus


def warrior(look: Look) -> Model:
    kettle = Model.of(_dome(PLATE), Part(cylinder((0, 0, 4.2), (0, 0, 5.6), 9, 6.8), PLATE))
    knot = (Part(capsule((-6.4, 1, 3.6), (-11, 1, z), 1, 0.5), look.cloth) for z in (-1.4, 2.6))
    headband = Model.of(circlet(look.cloth, 1), knot)
    return Model.of(
        head(look, kettle.turned(x=-10) if look.hatted else headband),
        trunk(MAIL, 5.6),
        skirt(look.cloth, FLAX, 10.6, 6.2),
        belt(radius=4.6),
        baldric(radius=4.9),
        legs(SLATE, stance=4.4),
        Part(torus((0, -0.6, 26.6), 3.4, 1.4), look.cloth),
        _pauldrons(IRON, HIDE, 3),
        arms((-11.4, -4.4, 19), (8.4, -5, 18), MAIL, HIDE, look.skin, 5.6),
        held(props.blade(22, 1.7, 3.4), (-11.4, -4.4, 19), -9),
        held(props.round_shield(look.cloth), (8.4, -5.6, 17.4), 20),
    )


def paladin(look: Look) -> Model:
    wings = Model.of(
        Part(capsule((side * 6.8, -1.6, 3.4), (side * x, -0.6, z), 1.5, 0.5), LINEN)
        for side in SIDES
        for x, z in ((8.4, 11.4), (10.4, 8.6), (10.8, 5.2))
    )
    cheeks = (Part(capsule((side * 6.4, -1.4, 3), (side * 5.8, -2.6, -4), 1.8, 1.1), PLATE) for side in SIDES)
    crest = strand([(0, -2, 8.6), (-0.6, 1, 11.4), (-3.6, 5, 10.4), (-6, 7, 5)], [1, 2, 2, 0.6])
    helm = Model.of(_dome(PLATE), cheeks, Part(crest, look.cloth))
    diadem = Model.of(circlet(GOLD, 0.8), Part(ellipsoid((0, -7, 5), (1.2, 0.8, 1.4)), look.cloth))
    return Model.of(
        head(look, helm if look.hatted else Model(), diadem, wings, hair=not look.hatted),
        cape(look.cloth, 3, 11),
        trunk(PLATE, 5.8),
        held(props.sun().scaled(0.45), (0, -4.2, 22.4)),
        skirt(PLATE, GOLD, 12, 6.2),
        Part(capsule((0, -4.4, 15), (0, -5, 8.4), 2), look.cloth),
        belt(radius=4.7),
        legs(MAIL, PLATE, GOLD, 4.2),
        _pauldrons(PLATE, GOLD, 3.9),
        arms((-12.4, -4.4, 19), (9, -5, 17), PLATE, GOLD, PLATE, 6),
        held(props.hammer(), (-12.4, -4.4, 19), -7),
        held(props.kite_shield(look.cloth), (9, -6, 15), 4),
    )


def barbarian(look: Look) -> Model:
    horns = (
        Part(
            strand([(side * 6, -1, 5), (side * 9.6, -1, 6.4), (side * 10, -1.4, 11.4)], [1.9, 1.5, 0.3]), FLAX
        )
        for side in SIDES
    )
    helm = Model.of(_dome(IRON), circlet(HIDE, 1), horns)
    chest = (
        Part(ellipsoid((side * 2.6, -2.6, 23), (3, 2.2, 2.2)), HIDE if look.woman else look.skin)
        for side in SIDES
    )
    pelt = blend([capsule((side * 3, 1, 27), (side * 8.6, 0, 25.6), 2.8, 2.2) for side in SIDES])
    tufts = (
        Part(capsule((side * x, -1.4, 26.4), (side * (x + 2), -2, 23), 1.5, 0.3), FLAX, "pelt")
        for side in SIDES
        for x in (5, 7.2, 9.2)
    )
    tartan = patterned(look.cloth, lambda points: (points[:, ::2] % 2.5).min(axis=1) < 0.5, SLATE)
    return Model.of(
        head(look, helm if look.hatted else Model()),
        trunk(look.skin, 6.4),
        chest,
        Part(pelt, shaggy(FLAX), "pelt"),
        tufts,
        Part(cylinder((0, 0, 10), (0, 0, 17), 6.8, 4.6), tartan),
        belt(radius=4.9),
        legs(look.skin, tops=FLAX, stance=4.8),
        arms((-8.4, -4, 16.6), (12.4, -4.4, 19), look.skin, HIDE, look.skin, 7),
        (Part(ellipsoid((side * 8.2, -0.6, 22), 2.8), look.skin, f"arm {side:.1f}") for side in SIDES),
        held(props.great_axe(), (12.4, -4.4, 19), 9),
    )


def _dome(metal: Material) -> Part:
    ribbed = patterned(metal, lambda points: np.abs(points[:, 0]) < 0.7, GOLD)
    return Part(ellipsoid((0, 0.3, 2.4), (7.6, 7.4, 7.4)).sliced((0, 0, 3.6), (0, -0.14, -1)), ribbed)


def _pauldrons(metal: Material, rim: Material, size: float) -> Model:
    rimmed = patterned(metal, lambda points: points[:, 2] < 24.3, rim)
    return Model.of(
        Part(ellipsoid((side * 6.8, 0, 24.2), size).sliced((0, 0, 23.4), (0, 0, -1)), rimmed)
        for side in SIDES
    )
