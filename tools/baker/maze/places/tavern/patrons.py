"""The keeper and the mercenaries. Each is modelled about 48 units tall, standing at the origin."""

from dataclasses import replace

from baker.figures.rig import middle_joint, strand
from baker.maze.places.props.studio import BONE, GOLD, IRON, SIDES, STEEL, VOID, WOOD, around, shining, toned
from baker.solid import (
    Material,
    Model,
    Part,
    Point,
    Stamp,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    torus,
)

_FAIR = toned("6c3440 b06c58 d8946c f0b488 fcd0a4")
_BROWN = toned("341c28 643828 8c5434 ac7044 c89058")
_LEATHER = toned("201420 3c2428 583830 785038 9c7048")
_LINEN = toned("50404c 8c7c78 b8a898 dcd0b8 f4ecd4")
_GINGER = toned("401818 782c1c ac4c20 d47428 f0a048")
_SOOT = toned("140c1c 20182c 30243c 40344c 605068")
_CRIMSON = toned("2c0c20 581428 882434 b03c3c d86850")
_FOREST = toned("0c1c20 18342c 285038 407044 689858")
_INDIGO = toned("181434 282460 3c3c8c 545cb0 8088d0")
_EYES = {"k": "241424", "w": "fff8e8"}
_CALM = ("kkkk.....kkkk", ".............", ".wkk.....kkw.", ".wkk.....kkw.")
_STERN = ("kk.........kk", ".kkk.....kkk.", ".wkk.....wkk.", ".wkk.....wkk.")
_HEAD = (0, -1, 40)


def tankard() -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 5), 2.3, 2), WOOD),
        (Part(torus((0, 0, z), 2.1, 0.4), STEEL) for z in (0.8, 4)),
        Part(torus((2.6, 0, 2.5), 1.4, 0.45, (0, 1, 0)), STEEL),
        Part(
            blend([ellipsoid((0, 0, 5.3), (2.2, 2.2, 1.1)), ellipsoid((-1.4, -1.4, 4.4), 0.9)], 0.5), _LINEN
        ),
    )


def _head(skin: Material, eyes: tuple[str, ...], *worn: Part) -> Model:
    return (
        Model.of(
            Part(
                blend([ellipsoid((0, 0, 0), (5.4, 5, 5.6)), ellipsoid((0, -1.2, -2.8), (4, 3.6, 3))], 1),
                skin,
                "face",
            ),
            Part(ellipsoid((0, -5.1, -1.2), (1, 1.2, 1.2)), skin),
            (Part(ellipsoid((side * 5.4, 0, -0.6), (0.9, 0.9, 1.4)), skin) for side in SIDES),
            Stamp((0, -4.7, 0.7), eyes, _EYES, 3, "face"),
            Stamp((0, -4.6, -3.4), ("mmmm",), {"m": "803038"}, 3, "face"),
            worn,
        )
        .turned(x=-6)
        .moved(_HEAD)
    )


def _beard(hair: Material, length: float) -> list[Part]:
    combed = replace(hair, shift=lambda points: -1 * (points[:, 0] % 1.5 < 0.4))
    return [
        Part(
            blend(
                [ellipsoid((0, -2.4, -4.4), (5, 3.6, 2.8)), capsule((0, -4, -5), (0, -6.4, -length), 3.2, 1)],
                1.5,
            ),
            combed,
        ),
        *(
            Part(
                strand(
                    [(side * 0.6, -5.8, -2.4), (side * 3, -5.4, -3), (side * 4.6, -5, -2.4)], [0.9, 1.1, 0.4]
                ),
                hair,
            )
            for side in SIDES
        ),
    ]


def _body(
    cloth: Material, sleeve: Material, skin: Material, girth: float, hands: tuple[Point, Point]
) -> Model:
    trunk = blend(
        [
            ellipsoid((0, 0, 30), (girth + 0.5, 4.8, 5.4)),
            ellipsoid((0, -0.5, 22), (girth - 0.6, girth * 0.75, 7)),
        ],
        2,
    )
    pieces = [
        Part(trunk, cloth),
        Part(trunk.grown(0.4).intersect(box((0, 0, 21), (12, 12, 1))), _LEATHER),
        Part(box((0, -girth * 0.75 - 0.9, 21), (1.4, 0.5, 1.3)), GOLD),
    ]
    for side, hand in zip(SIDES, hands, strict=True):
        shoulder = (side * (girth + 0.6), 0, 31.5)
        elbow = middle_joint(shoulder, hand, 7, (side, 0.3, -1))
        pieces += [
            Part(strand([shoulder, elbow, hand], [2.8, 2.3, 1.6]), sleeve),
            Part(ellipsoid(hand, 2), skin),
        ]
    return Model.of(pieces)


def _legs(cloth: Material, boots: Material, seated: bool) -> Model:
    pieces = []
    for side in SIDES:
        knee, ankle = (
            ((side * 4.5, -8, 17), (side * 4.5, -7, 8))
            if seated
            else ((side * 4, -0.6, 10), (side * 4.4, 0, 2))
        )
        pieces += [
            Part(capsule((side * 3, 0, 18), knee, 3.3, 2.6), cloth),
            Part(
                strand([knee, ankle, (ankle[0] + side, ankle[1] - 3.6, ankle[2] - 0.4)], [2.7, 2.1, 1.7]),
                boots,
            ),
        ]
    if not seated:
        return Model.of(pieces)
    stool = [
        Part(capsule((x * 3.5, y * 3.5, 14), (x * 5, y * 5, 6.5), 0.9), WOOD) for x in SIDES for y in SIDES
    ]
    return Model.of(pieces, stool, Part(cylinder((0, 0, 13.5), (0, 0, 15), 6.4), WOOD))


def _cloak(cloth: Material, hem: float) -> Part:
    draped = replace(cloth, shift=lambda at: -1 * ((around(at) % 0.5 < 0.13) & (at[:, 2] < 30)))
    shape = blend([cylinder((0, 3, hem), (0, 1.5, 32), 10, 7.5), ellipsoid((0, 1, 33), (9, 5.6, 3))], 1)
    return Part(shape.sliced((0, -1, 30), (0, -1, -0.15)), draped)


def keeper() -> Model:
    fringe = Part(ellipsoid((0, 1.6, -0.6), (6, 4.4, 2.8)), _SOOT)
    return Model.of(
        _head(
            _FAIR, _CALM, fringe, *_beard(_SOOT, 6), Part(torus((5.6, -0.6, -2.8), 1, 0.35, (0, 1, 0)), GOLD)
        ),
        _body(_LINEN, _LINEN, _FAIR, 9, ((-12, -9, 24), (10, -8, 31))),
        Part(ellipsoid((0, -1.4, 23), (8.4, 7, 11)).intersect(box((0, -6, 22), (5.4, 5, 9))), _LEATHER),
        (Part(capsule((side * 4.6, -5.2, 30), (side * 4.8, -2, 35), 0.7), _LEATHER) for side in SIDES),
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
        _head(_BROWN, _STERN, Part(helm, STEEL), Part(plume, _CRIMSON)),
        _body(STEEL, IRON, STEEL, 7, ((-11, -7, 25), (7, -9, 28))),
        (Part(ellipsoid((side * 8, 0, 33), (4.2, 4, 3)), STEEL) for side in SIDES),
        Part(cylinder((0, -0.5, 13), (0, -0.5, 20), 7.6, 6), _CRIMSON),
        _legs(IRON, STEEL, seated=False),
        _cloak(_CRIMSON, 6),
        sword.moved((-11, -7.5, 0)),
        tankard().moved((4, -10, 26)),
    )


def rogue() -> Model:
    hood = blend([ellipsoid((0, 0.4, 0.6), (6.8, 6.6, 7)), capsule((0, 3, 4), (0, 9, 3), 3, 0.8)], 2)
    mask = ellipsoid((0, -1.6, -3.2), (5, 5, 3.2)).sliced((0, 0, -1), (0, 0, 1))
    return Model.of(
        _head(
            _FAIR,
            _STERN,
            Part(hood.cut(ellipsoid((0, -5.4, -0.6), (4.8, 5, 4.6))), _FOREST),
            Part(mask, _SOOT),
        ),
        _body(_LEATHER, _FOREST, _FAIR, 5.6, ((-4, -11, 26), (6, -11, 28))),
        _legs(_SOOT, _LEATHER, seated=True),
        _cloak(_FOREST, 13),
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
        _head(
            _FAIR, _CALM, Part(hat, _INDIGO), Part(torus((0, 0, 5.4), 4.8, 0.7), GOLD), *_beard(_LINEN, 12)
        ),
        _body(_INDIGO, _INDIGO, _FAIR, 6, ((-5, -10, 25), (12, -4, 30))),
        _legs(_INDIGO, _LEATHER, seated=True),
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
        _head(
            _FAIR,
            _STERN,
            Part(helm, IRON),
            Part(torus((0, 0, 2.8), 5.5, 0.7), GOLD),
            *horns,
            *_beard(_GINGER, 11),
            Part(ellipsoid((0, -5.8, -4), (1.4, 0.8, 0.8)), VOID),
        ),
        _body(_LEATHER, _FAIR, _FAIR, 8, ((-11, -9, 39), (5, -11, 25))),
        (Part(ellipsoid((side * 6.4, 0.6, 33.6), (4.6, 5, 2.8)), _LEATHER) for side in SIDES),
        _legs(_CRIMSON, _LEATHER, seated=True),
        tankard().scaled(1.2).moved((-14.6, -10, 37)),
    )
