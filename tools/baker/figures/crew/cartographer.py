"""The cartographer, on her feet with her notebook, or as she is found: hurt, and propped on her pack."""

import math
from dataclasses import replace

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, LEATHER, LINEN, RED, WOOD, complexion, toned
from baker.figures.crew.person import SIDES, Face, Shot, arm, head_place, skull
from baker.figures.rig import on_pixel_grid, strand
from baker.solid import (
    Material,
    Model,
    Part,
    Point,
    Stamp,
    Transform,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
)

_SKIN = complexion("7c4044 c88464 e0a078 f0bc90 f8d0a4")
_HAIR = toned("2c1828 4c2430 6c3434 8c4838 b06844")
_COAT = toned("5c3830 a06c28 cc9430 e8b840 f8dc70")
_BREECHES = toned("142c44 1c4860 246478 30848c 50a8a4")
_PAPER = toned("8f5e3e c79c66 e2c48c f4e0b0 fff4d4")
_INK = {"#": "2c3080"}
# A speech box hides the lowest third of a standing portrait, which would be most of her.
_PORTRAIT_LIFT = (5, 0, 11)
_CHART = (
    "..###....####",
    ".#...##......",
    "#......#.###.",
    "#..x.x.#.....",
    ".#..x..#.####",
    ".#.x.x#......",
    "..#..#...##..",
    "...##........",
)
_FACE = Face(
    views=(
        "..............  ..............  ..............",
        "...gg....gg...  .....gg...gg..  .......gg...g.",
        "..gWIggggIWg..  ..gggWIgggWIg.  ...ggggWIgggI.",
        "..gwig..giwg..  ....gwig.gwig.  ......gwig.gi.",
        "...gg....gg...  .....gg...gg..  .......gg...g.",
        "..x...........  ....x.........  ......x.......",
        "......mm......  ........mm....  .........mm...",
        "..............  ..............  ..............",
    ),
    portrait=(
        ".....................",
        "...gggg.......gggg...",
        "..gllllg.....gllllg..",
        ".glKKKKlg...glKKKKlg.",
        "ggKWIWIlggggglWIWIKg.",
        ".glWIIIlg...glWIIIlg.",
        ".gllWiilg...gllWiilg.",
        "..gllllg.....gllllg..",
        "...gggg....n..gggg...",
        ".xx.......nn......bb.",
        "..xxx..M......M......",
        ".x......MMMMMM.......",
        ".........mmmm........",
        ".....................",
    ),
    colours={
        **dict.fromkeys("KI", "2c1830"),
        **dict.fromkeys("Ww", "ffffff"),
        "g": "7c3c58",
        "l": "d4ecf4",
        "i": "3c7c48",
        "x": _INK["#"],
        "n": "c88464",
        "b": "f09880",
        "m": "c85058",
        "M": "801c38",
    },
)
# One lens is cracked, and she winces.
_PAINED_FACE = replace(
    _FACE,
    views=(
        *_FACE.views[:2],
        "..gKKggggKKg..  ..gggKKgggKKg.  ...ggggKKgggK.",
        *_FACE.views[3:6],
        ".....MWWM.....  .......MWWM...  .........MW...",
        _FACE.views[7],
    ),
    portrait=(
        *_FACE.portrait[:3],
        ".gllllllg...gllWlllg.",
        "gglllKKKggggglKKWllg.",
        ".gKKKIIlg...glWIKKKg.",
        ".gllWiilg...glWilWlg.",
        *_FACE.portrait[7:10],
        "..xxx....MMMM....m...",
        ".x......MWWWWM..m.m..",
        "........M.mm.M.......",
        _FACE.portrait[13],
    ),
)


def standing(shot: Shot) -> Model:
    dip = -1 if shot.frame >= 3 else 0
    head = head_place((0, -1.2, 35 + dip), shot)
    pen_hand = (-10 + math.sin(2 * shot.phase), -5.6, 19 + dip)
    return Model.of(
        _head(shot).placed(head),
        _FACE.stamps(shot, head, blinking=shot.frame == 2),
        Model.of(_trunk(), _tubes(shot)).moved((0, 0, 18 + dip)),
        _coat_tails(),
        (
            _leg((side * 2.4, 0, 16), (side * 2.8, -0.6, 9), (side * 3, 0, 1.8), (side, -3.6, 0))
            for side in SIDES
        ),
        arm((-4.8, 0, 26.6 + dip), pen_hand, _COAT, LINEN, _SKIN),
        arm((4.8, 0, 26.6 + dip), (8, -5.4, 18.6 + dip), _COAT, LINEN, _SKIN),
        _quill().moved(pen_hand),
        _notebook(shot).turned(x=-22, z=-10).moved((6.4, -7, 22.4 + dip)),
    )


def wounded(shot: Shot) -> Model:
    """Her legs lie across the view, or from the front they would vanish."""
    breath = (0, 0, 1, 1, 1, 0)[shot.frame]
    side = -1 if shot.turn < 0 else 1
    across = -shot.camera.yaw + side * (62 if abs(shot.turn) <= 2 else 118)
    lying = Model.of(
        _trunk().scaled(1 + 0.05 * breath).turned(x=-42).moved((0, 0, 4)),
        Part(box((0, 12, 4.6), (7, 4, 4.6), rounding=2.6), WOOD),
        Part(capsule((-7, 14, 10.6), (7, 14, 10.6), 2.4), _BREECHES),
        _leg((-side * 2.4, -1, 3), (-side * 3.6, -8, 2.6), (-side * 4.6, -15, 2), (-side, -1.4, 3.4)),
        _leg((side * 2.4, -1, 3), (side * 3, -6, 9), (side * 3.4, -10.6, 2), (0, -3.4, 0)),
        Part(capsule((-side * 3.2, -5, 2.8), (-side * 3.5, -7, 2.7), 2.6), LINEN),
        Stamp((-side * 4.6, -6, 4.6), ("##", "#."), {"#": RED.colour}),
        arm((-side * 4.8, 5.6, 10.6), (-side * 1.6, -2.6, 8.6 + breath), _COAT, LINEN, _SKIN),
        arm((side * 4.8, 5.6, 10.6), (side * 9, 1, 2), _COAT, LINEN, _SKIN),
        _tube(RED).turned(x=-50).moved((side * 6, 8, 1)),
        _notebook(shot).turned(x=-80, z=-side * 50).moved((-side * 12, 2, 1.4)),
    ).turned(z=across)
    neck = Transform.turn(z=across).apply((0, 8, 18.4 + breath))
    head = head_place(neck, shot)
    figure = Model.of(
        lying, _head(shot).placed(head), _PAINED_FACE.stamps(shot, head, blinking=shot.frame in (4, 5))
    )
    return figure.moved(on_pixel_grid(_PORTRAIT_LIFT, shot.camera)) if shot.portrait else figure


def _head(shot: Shot) -> Model:
    wound = replace(LINEN, shift=lambda points: -1 * ((points[:, 2] - points[:, 0] * 0.3) % 1.7 < 0.4))
    bandage = ellipsoid((0, 0.4, 1.6), (7.7, 7, 7.4)).sliced((0, 0, 2.4), (0.14, -0.1, -1))
    stain = (".###.", "#####", "..##.") if shot.portrait else ("##",)
    swing = 0.6 * math.sin(shot.phase)
    return Model.of(
        skull(_SKIN, jaw_width=4.6),
        Part(ellipsoid((0, 2.2, -0.4), (7.2, 5.6, 6.4)), _HAIR, "hair"),
        Part(ellipsoid((0, 0.4, 3.2), (7, 6.4, 4.4)), _HAIR, "hair"),
        Part(
            strand([(4, 2, -4), (4.6, -2, -7.6), (4, -4, -10), (4.4, -4.6, -13)], [2, 1.7, 1.4, 0.7]), _HAIR
        ),
        Part(strand([(0, -4, 6.4), (1.6, -4.6, 8.4), (4, -4.6, 8.6)], [1.4, 1, 0.4]), _HAIR, "hair"),
        (
            Part(
                strand([(side * 6.4, -1, 1), (side * 7.4, -1, -3), (side * 6.6, -2, -7)], [1.2, 1.3, 0.5]),
                _HAIR,
            )
            for side in SIDES
        ),
        Part(bandage.sliced((0, 0, 5.2), (-0.2, 0.1, 1)), wound, "bandage"),
        Part(strand([(-7, 2, 2.6), (-9.6, 3, 1.4), (-10.4 + swing, 3, -2)], [1.1, 1, 0.6]), LINEN),
        Stamp((3, -5.6, 4.6), stain, {"#": RED.colour}, onto="bandage"),
    )


def _trunk() -> Model:
    """Modelled from the waist."""
    trunk = blend([capsule((0, 0, 0), (0, 0, 5), 3.6), ellipsoid((0, -0.4, 7.2), (4.9, 3.8, 3.2))], 1.5)
    open_coat = patterned(_COAT, lambda points: (abs(points[:, 0]) < 1.6) & (points[:, 1] < 0), LINEN)
    return Model.of(
        Part(trunk, open_coat),
        Part(cylinder((0, 0, -0.8), (0, 0, 1.2), 4), LEATHER),
        Part(box((0, -3.8, 0.2), (1.1, 0.5, 1)), GOLD),
        Part(capsule((0, -0.6, 9), (0, -0.6, 12), 2), _SKIN),
        Part(strand([(-2, -2.4, 9.8), (0, -3.8, 9), (2, -2.4, 9.8)], [1, 1.2, 1]), _BREECHES),
        Stamp((-2.8, -3, 4.4), ("#.", "##"), _INK),
    ).welded("trunk")


def _coat_tails() -> Model:
    tails = cylinder((0, 1, 9.6), (0, 0, 18), 6.8, 4).cut(ellipsoid((0, -5, 9), (3.4, 6, 9)))
    return Model.of(Part(tails, _COAT), Stamp((-4.4, -2.6, 12.6), (".#", "##", "#."), _INK))


def _leg(hip: Point, knee: Point, ankle: Point, toes: Point) -> Model:
    """`toes` is measured from the ankle."""
    return Model.of(
        Part(capsule(hip, knee, 2.3, 2), _BREECHES),
        Part(capsule(knee, ankle, 2.1, 1.7), LEATHER, "boot"),
        Model.of(Part(capsule((0, 0, 0), toes, 1.8, 1.4), LEATHER, "boot")).moved(ankle),
    )


def _tubes(shot: Shot) -> Model:
    # They lean to the side nearer the viewer, clear of her head.
    near = 1 if shot.turn < 0 else -1
    return Model.of(
        _tube(RED).turned(y=near * 36).moved((-near * 1, 6, -2)),
        _tube(_BREECHES).scaled(0.9).turned(y=-near * 34).moved((near * 1, 8.6, -1)),
    )


def _tube(case: Material) -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 18), 2), case),
        (Part(cylinder((0, 0, height), (0, 0, height + 1.4), 2.4), GOLD) for height in (0, 17)),
        Part(cylinder((0, 0, 18), (0, 0, 23), 1.4, 1.8), _PAPER),
    ).welded("tube")


def _notebook(shot: Shot) -> Model:
    sketch = _CHART if shot.portrait else (".##...", "#..#.x", ".##...")
    return Model.of(
        Part(box((0, 0.6, 0), (4.8, 0.5, 3.7)), RED, "notebook"),
        Part(box((0, -0.2, 0), (4.1, 0.5, 3.1)), _PAPER, "pages"),
        Stamp((0, -0.7, 0), sketch, _INK | {"x": "dc3444"}, 3, onto="pages"),
    )


def _quill() -> Model:
    return Model.of(
        Part(
            strand([(1, -1.6, -2), (-1, -1.6, 2.4), (-3, -1, 5), (-5.4, 0, 7)], [0.4, 0.5, 1.4, 0.4]), LINEN
        ),
        Stamp((0.4, -1.6, -0.6), ("##",), _INK),
    )
