"""The druid's other shape: a bear that keeps the antlers, the garland and the glowing paint."""

from baker.figures.crew.palette import complexion, toned
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.maze.heroes import props
from baker.maze.heroes.body import HEAD
from baker.maze.heroes.faces import on_face
from baker.maze.heroes.palette import FLAX, MOSS, SLATE, glowing, shaggy
from baker.solid import Colour, Model, Part, blend, capsule, ellipsoid, torus

_FUR = toned("2c1824 4c2c2c 6c4030 8c5838 ac7848")
_MUZZLE = complexion("583434 946848 b88c60 d4ac78 e8c894")
_SAP = "9cf070"
_COLOURS: dict[str, Colour] = {"K": "24142c", "A": _SAP, "W": "fff8ec", "m": "c04858", "M": "581830"}
_EYES = (
    "..........A..........",
    ".........AAA.........",
    "KKK.......A.......KKK",
    ".KKKKK....A....KKKKK.",
    ".KAAKKKK.....KKKKAAK.",
    "..KAAWWK.....KWWAAK..",
    "...KKKK.......KKKK...",
)
_JAWS = (
    "K.....K.....K",
    "KKKKKKKKKKKKK",
    "KWWMWMWMWMWWK",
    "KWWMMMMMMMWWK",
    ".KWMMmmmMMWK.",
    ".KMMmmmmmMMK.",
    ".KMWmmmmmWMK.",
    "..KWWMWMWWK..",
    "...KKKKKKK...",
)


def figure() -> Model:
    bulk = blend([ellipsoid((0, 1, 14), (8.6, 7, 8)), ellipsoid((0, 2, 24), (10, 6.4, 7.4))], 3)
    return Model.of(
        _head().moved(HEAD),
        Part(bulk, shaggy(_FUR), "trunk"),
        Part(ellipsoid((0, -2.4, 14.4), (5.6, 4.6, 6.6)), shaggy(_MUZZLE), "trunk"),
        props.leaves(MOSS, 6.4, 2.4, 30).moved((0, 1, 26)),
        (_leg(side) for side in SIDES),
        _arm(-1, elbow=20, paw=15, claws=-1),
        _arm(1, elbow=21.4, paw=27, claws=1),
    )


def _head() -> Model:
    cranium = blend([ellipsoid((0, 0, 0.6), (7, 6, 5.8)), ellipsoid((0, 0, -2.8), (8, 5.4, 4.4))])
    ruff = (
        Part(capsule((side * 6, 0, z), (side * 9.8, 0, z - 2), 2, 0.3), _FUR, "face")
        for side in SIDES
        for z in (-0.6, -3.4)
    )
    return Model.of(
        Part(cranium, _FUR, "face"),
        ruff,
        (Part(ellipsoid((side * 6, -1, 5), (2.5, 1.6, 2.5)), _FUR) for side in SIDES),
        (Part(ellipsoid((side * 6.1, -2.2, 5), (1.3, 0.8, 1.3)), _MUZZLE) for side in SIDES),
        props.antlers().scaled(0.9).moved((0, 3, 1.6)),
        Part(ellipsoid((0, -5, -3), (4.2, 3.6, 4.2)), _MUZZLE),
        Part(ellipsoid((-0.4, -8.2, -0.4), (1.8, 1, 1.1)), SLATE),
        on_face(_EYES, _COLOURS, top=-3, onto="face"),
        on_face(_JAWS, _COLOURS, top=10, right=2),
    )


def _leg(side: int) -> Model:
    return Model.of(
        Part(strand([(side * 5, 0, 10), (side * 6.4, 0, 3), (side * 7, -3.4, 2)], [4.4, 3.2, 2.4]), _FUR),
        (
            Part(capsule((side * 7 + x, -5, 1.8), (side * 7.3 + x, -7, 0.6), 0.7, 0.3), FLAX)
            for x in (-1.6, 0, 1.6)
        ),
    )


def _arm(side: int, elbow: float, paw: float, claws: int) -> Model:
    """`claws` is 1 where they point up, and -1 where they hang."""
    limb = strand([(side * 8.4, 1, 25.4), (side * 13, -1, elbow), (side * 13.4, -5, paw)], [4, 3.3, 3.1])
    talons = (
        strand(
            [
                (side * 13.4 + x, -6.6, paw + claws * 1.6),
                (side * 13.4 + x * 1.4, -7.6, paw + claws * 4),
                (side * 12.8 + x * 1.4, -8.4, paw + claws * 5.8),
            ],
            [0.8, 0.6, 0.2],
        )
        for x in (-1.8, 0, 1.8)
    )
    return Model.of(
        Part(limb, shaggy(_FUR)),
        (Part(talon, FLAX) for talon in talons),
        Part(torus((side * 10.8, 0, (25.4 + elbow) / 2), 3.4, 0.45, (side, -0.3, -1)), glowing(_SAP)),
    )
