"""The keeper and the mercenaries. Each is modelled about 48 units tall, standing at the origin."""

from baker.figures.rig import strand
from baker.maze.places.props.studio import BONE, GOLD, IRON, SIDES, STEEL, VOID, WOOD, shining, toned
from baker.maze.places.tavern.anatomy import CALM, LEATHER, STERN, beard, body, cloak, head, legs
from baker.solid import Model, Part, blend, box, capsule, cylinder, ellipsoid, hull, torus

_FAIR = toned("6c3440 b06c58 d8946c f0b488 fcd0a4")
_BROWN = toned("341c28 643828 8c5434 ac7044 c89058")
_LINEN = toned("50404c 8c7c78 b8a898 dcd0b8 f4ecd4")
_GINGER = toned("401818 782c1c ac4c20 d47428 f0a048")
_SOOT = toned("140c1c 20182c 30243c 40344c 605068")
_CRIMSON = toned("2c0c20 581428 882434 b03c3c d86850")
_FOREST = toned("0c1c20 18342c 285038 407044 689858")
_INDIGO = toned("181434 282460 3c3c8c 545cb0 8088d0")


def tankard() -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 5), 2.3, 2), WOOD),
        (Part(torus((0, 0, z), 2.1, 0.4), STEEL) for z in (0.8, 4)),
        Part(torus((2.6, 0, 2.5), 1.4, 0.45, (0, 1, 0)), STEEL),
        Part(
            blend([ellipsoid((0, 0, 5.3), (2.2, 2.2, 1.1)), ellipsoid((-1.4, -1.4, 4.4), 0.9)], 0.5), _LINEN
        ),
    )


def keeper() -> Model:
    fringe = Part(ellipsoid((0, 1.6, -0.6), (6, 4.4, 2.8)), _SOOT)
    return Model.of(
        head(_FAIR, CALM, fringe, *beard(_SOOT, 6), Part(torus((5.6, -0.6, -2.8), 1, 0.35, (0, 1, 0)), GOLD)),
        body(_LINEN, _LINEN, _FAIR, 9, ((-12, -9, 24), (10, -8, 31))),
        Part(ellipsoid((0, -1.4, 23), (8.4, 7, 11)).intersect(box((0, -6, 22), (5.4, 5, 9))), LEATHER),
        (Part(capsule((side * 4.6, -5.2, 30), (side * 4.8, -2, 35), 0.7), LEATHER) for side in SIDES),
        tankard().scaled(1.2).moved((6, -9, 28)),
    )


def knight() -> Model:
    helm = ellipsoid((0, 0.2, 1), (6.2, 6, 6.4)).cut(box((0, -5, -2.4), (4.2, 4, 4.8), 1))
    plume = strand([(0, 0, 7), (0, 2, 10), (0, 7, 9), (0, 9, 3)], [1, 2, 2, 0.6])
    blade = hull(
        [(x, y, z) for x, z in ((-1.5, 21), (1.5, 21), (-1.2, 3), (1.2, 3), (0, 0)) for y in (-0.3, 0.3)]
    )
    sword = Model.of(
        Part(blade, STEEL),
        Part(capsule((-4.4, 0, 21), (4.4, 0, 21), 0.8), GOLD),
        Part(capsule((0, 0, 21), (0, 0, 28), 0.7, 1.1), GOLD),
    )
    return Model.of(
        head(_BROWN, STERN, Part(helm, STEEL), Part(plume, _CRIMSON)),
        body(STEEL, IRON, STEEL, 7, ((-11, -7, 25), (7, -9, 28))),
        (Part(ellipsoid((side * 8, 0, 33), (4.2, 4, 3)), STEEL) for side in SIDES),
        Part(cylinder((0, -0.5, 13), (0, -0.5, 20), 7.6, 6), _CRIMSON),
        legs(IRON, STEEL, seated=False),
        cloak(_CRIMSON, 6),
        sword.moved((-11, -7.5, 0)),
        tankard().moved((4, -10, 26)),
    )


def rogue() -> Model:
    hood = blend([ellipsoid((0, 0.4, 0.6), (6.8, 6.6, 7)), capsule((0, 3, 4), (0, 9, 3), 3, 0.8)], 2)
    mask = ellipsoid((0, -1.6, -3.2), (5, 5, 3.2)).sliced((0, 0, -1), (0, 0, 1))
    return Model.of(
        head(
            _FAIR,
            STERN,
            Part(hood.cut(ellipsoid((0, -5.4, -0.6), (4.8, 5, 4.6))), _FOREST),
            Part(mask, _SOOT),
        ),
        body(LEATHER, _FOREST, _FAIR, 5.6, ((-4, -11, 26), (6, -11, 28))),
        legs(_SOOT, LEATHER, seated=True),
        cloak(_FOREST, 13),
        Part(capsule((6, -11, 30), (6, -12, 37), 0.9, 0.2), STEEL),
        Part(capsule((6, -9, 30), (6, -13, 30), 0.5), GOLD),
    )


def wizard() -> Model:
    hat = blend(
        [
            cylinder((0, 0, 3.6), (0, 0, 4.3), 9.6),
            strand([(0, 0, 5), (0.5, 0, 10), (2, 0, 14), (6, 0, 14.5)], [4.6, 2.6, 1.4, 0.4]),
        ],
        1,
    )
    return Model.of(
        head(_FAIR, CALM, Part(hat, _INDIGO), Part(torus((0, 0, 5.4), 4.8, 0.7), GOLD), *beard(_LINEN, 12)),
        body(_INDIGO, _INDIGO, _FAIR, 6, ((-5, -10, 25), (12, -4, 30))),
        legs(_INDIGO, LEATHER, seated=True),
        Part(strand([(12, -4, 7), (12, -4, 40), (13.5, -4, 45)], [0.7, 0.8, 1.2]), WOOD),
        Part(ellipsoid((13.5, -4, 48), (1.8, 1.8, 2.6)), shining("80f0c0")),
    )


def barbarian() -> Model:
    helm = ellipsoid((0, 0, 2), (6, 5.6, 5)).sliced((0, 0, 2.6), (0, 0, -1))
    horns = [
        Part(strand([(side * 5, 0, 4), (side * 8.4, 0, 5.6), (side * 8.6, -1, 10)], [1.5, 1.2, 0.3]), BONE)
        for side in SIDES
    ]
    return Model.of(
        head(
            _FAIR,
            STERN,
            Part(helm, IRON),
            Part(torus((0, 0, 2.8), 5.5, 0.7), GOLD),
            *horns,
            *beard(_GINGER, 11),
            Part(ellipsoid((0, -5.8, -4), (1.4, 0.8, 0.8)), VOID),
        ),
        body(LEATHER, _FAIR, _FAIR, 8, ((-11, -9, 39), (5, -11, 25))),
        (Part(ellipsoid((side * 6.4, 0.6, 33.6), (4.6, 5, 2.8)), LEATHER) for side in SIDES),
        legs(_CRIMSON, LEATHER, seated=True),
        tankard().scaled(1.2).moved((-14.6, -10, 37)),
    )
