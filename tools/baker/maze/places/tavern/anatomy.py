"""The parts that the tavern's people are put together from."""

from dataclasses import replace

from baker.figures.rig import middle_joint, strand
from baker.maze.places.props.studio import GOLD, SIDES, WOOD, around, toned
from baker.solid import Material, Model, Part, Point, Stamp, blend, box, capsule, cylinder, ellipsoid

LEATHER = toned("201420 3c2428 583830 785038 9c7048")
_EYES = {"k": "241424", "w": "fff8e8"}
CALM = ("kkkk.....kkkk", ".............", ".wkk.....kkw.", ".wkk.....kkw.")
STERN = ("kk.........kk", ".kkk.....kkk.", ".wkk.....wkk.", ".wkk.....wkk.")
_HEAD = (0, -1, 40)


def head(skin: Material, eyes: tuple[str, ...], *worn: Part) -> Model:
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


def beard(hair: Material, length: float) -> list[Part]:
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


def body(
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
        Part(trunk.grown(0.4).intersect(box((0, 0, 21), (12, 12, 1))), LEATHER),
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


def legs(cloth: Material, boots: Material, seated: bool) -> Model:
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


def cloak(cloth: Material, hem: float) -> Part:
    draped = replace(cloth, shift=lambda at: -1 * ((around(at) % 0.5 < 0.13) & (at[:, 2] < 30)))
    shape = blend([cylinder((0, 3, hem), (0, 1.5, 32), 10, 7.5), ellipsoid((0, 1, 33), (9, 5.6, 3))], 1)
    return Part(shape.sliced((0, -1, 30), (0, -1, -0.15)), draped)
