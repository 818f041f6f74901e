"""The bard, the warlock, the cleric and the druid."""

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, LINEN, WOOD
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.maze.heroes import props
from baker.maze.heroes.body import arms, belt, cape, circlet, head, hood, legs, mantle, robe, skirt, trunk
from baker.maze.heroes.look import Look
from baker.maze.heroes.palette import CRIMSON, FLAX, HIDE, MOSS, OCHRE, SLATE, glowing
from baker.maze.heroes.props import held
from baker.solid import Model, Part, box, capsule, ellipsoid, hull, torus


def bard(look: Look) -> Model:
    slashed = patterned(look.cloth, lambda points: points[:, 0] % 2 < 0.6, OCHRE)
    plume = strand([(-4, -4.6, 5.4), (-7, -3, 10), (-11, -1, 11), (-13.4, 0, 7.4)], [0.6, 1.7, 1.6, 0.3])
    beret = Model.of(
        Part(ellipsoid((1.2, 0, 7), (8.4, 7, 2.8)), look.cloth),
        Part(torus((0, 0, 5), 6.2, 0.8), OCHRE),
        Part(plume, LINEN),
        Part(ellipsoid((-3.6, -5.6, 5.6), 1.2), GOLD),
    )
    return Model.of(
        head(look, beret.turned(x=-8, y=8)),
        cape(look.cloth, 12, 8),
        trunk(look.cloth),
        skirt(look.cloth, OCHRE, 12.4, 5.8),
        legs(FLAX, tops=look.cloth),
        (Part(ellipsoid((side * 5.8, 0, 24.4), 3), slashed) for side in SIDES),
        Part(torus((0, -0.6, 26.8), 3, 1.1), LINEN),
        arms((-4.4, -8, 18), (8, -10.4, 22.6), LINEN, look.cloth, look.skin),
        held(props.lute(), (-1.6, -5.6, 17.4), 62),
        held(props.quaver(), (14, -4, 32)),
        held(props.quaver().scaled(0.8), (17, -4, 38)),
    )


def warlock(look: Look) -> Model:
    horns = Model.of(
        Part(strand([(side * x, y, z) for x, y, z in _HORN], [1.8, 1.6, 1.1, 0.25]), FLAX) for side in SIDES
    )
    collar = (
        hull(
            [
                (side * 2, 3, 25),
                (side * 6, -2, 25),
                (side * 11.4, 1, 34),
                (side * 3, 5, 32),
                (side * 6, 3, 25),
            ]
        )
        for side in SIDES
    )
    lined = patterned(SLATE, lambda points: np.abs(points[:, 0]) < 2.6 - points[:, 2] * 0.07, look.cloth)
    return Model.of(
        head(look, hood(look.cloth, GOLD), horns.moved((0, 0, 1.4)), hair=False)
        if look.hatted
        else Model.of(head(look, horns, pointed_ears=True), (Part(wing, look.cloth) for wing in collar)),
        cape(look.cloth, 3, 10.4),
        robe(lined, look.cloth),
        mantle(look.cloth, GOLD),
        belt(look.cloth),
        Part(ellipsoid((0, -5.4, 23.4), (1.2, 0.8, 1.6)), glowing(look.accent)),
        arms((-7, -5.4, 15), (12.4, -4, 22.6), SLATE, look.cloth, look.skin),
        held(props.tome(CRIMSON), (-7.4, -4, 18), -12),
        held(props.flame(look.accent), (13, -4, 25.4)),
    )


_HORN = ((3.8, -3, 4.6), (6.6, -3.4, 6.4), (7.6, -3, 9.4), (5.8, -2.6, 12.6))


def cleric(look: Look) -> Model:
    crossed = patterned(
        LINEN,
        lambda points: (np.abs(points[:, 0]) < 0.8) | (np.abs(points[:, 2] - 9.4) < 0.6),
        GOLD,
    )
    mitre = Model.of(
        Part(ellipsoid((0, -0.4, 6), (6.4, 5.6, 8.4)).sliced((0, 0, 4), (0, 0, -1)), crossed),
        circlet(look.cloth, 1),
    )
    veil = Model.of(hood(LINEN, look.cloth), circlet(GOLD), look.hairdo(look.hair).scaled(0.94))
    halo = Model.of(Part(torus((0, 4, 2), 9.4, 0.5, (0.34, 1, 0)), glowing("ffd868")))
    stole = (
        Model.of(
            Part(
                strand([(side * 2.6, -3.4, 24), (side * 2, -3.8, 17), (side * 2.6, -5.6, 8)], [1.2] * 3),
                look.cloth,
            ),
            Part(box((side * 2.6, -6.2, 7.4), (1.3, 0.8, 0.7)), GOLD),
        )
        for side in SIDES
    )
    staff = Model.of(props.pole(20, 16), props.sun().moved((0, 0, 19.6)))
    return Model.of(
        head(look, veil, hair=False)
        if look.hatted and look.woman
        else head(look, mitre if look.hatted else halo),
        robe(FLAX, look.cloth),
        mantle(look.cloth, GOLD),
        stole,
        arms((-12, -4, 21), (6.4, -6.4, 16.4), FLAX, look.cloth, look.skin),
        held(staff, (-12, -4, 21), -4),
        held(props.tome(look.cloth), (6.6, -5, 19.6), 10),
    )


def druid(look: Look) -> Model:
    crook = strand(
        [
            (0, 0, -20),
            (0.6, 0, -8),
            (0, 0, 0),
            (-0.4, 0, 8),
            (2.8, 0, 12),
            (3, 0, 16),
            (0, 0, 18),
            (-2.4, 0, 16),
        ],
        [0.7, 0.8, 0.9, 0.9, 1, 1, 0.8, 0.4],
    )
    staff = Model.of(
        Part(crook, WOOD),
        Part(ellipsoid((-0.2, 0, 14), 2), glowing(look.accent)),
        Part(ellipsoid((-0.6, -2, 14.4), 0.9), glowing("fffff0")),
        (Part(capsule((2.6, 0, z), (5, 0, z + 1.6), 1, 0.3), MOSS) for z in (11, 16)),
    )
    wreath = props.leaves(look.cloth, 6.2, 1.7, 150).moved((0, 0, 4))
    berries = Model.of(Part(ellipsoid(place, 0.8), CRIMSON) for place in ((-4, -6, 4.6), (3, -6.6, 5)))
    return Model.of(
        head(look, props.antlers(), wreath, berries),
        robe(HIDE, FLAX),
        props.leaves(look.cloth, 4.4, 2.8, 32).moved((0, 0, 25.6)),
        props.leaves(look.cloth, 4.2, 3.4, 12).moved((0, 0, 15.4)),
        belt(OCHRE),
        arms((-8.6, -4, 16.4), (12.4, -4, 21), look.skin, HIDE, look.skin),
        held(staff, (12.4, -4, 21), 3),
    )
