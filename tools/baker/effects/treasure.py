"""The coin and the chest."""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.effects.canvas import WHITE, Canvas
from baker.sheet import Frame
from baker.solid import Camera, Floats, Material, Model, Part, Shape, Stamp, box, cylinder, ellipsoid, render

GOLD = Material("ffc83c", gloss=0.3, tones=("7c4428", "c87c28", "eca830", "ffd048", "fff090"))
_WOOD = Material("a85830", steps=(-0.3, 0.3, 0.85))
_VELVET = Material("7c2048")
VIEW = Camera(yaw=-45)
_HALF_LENGTH, _HALF_DEPTH, _RIM = 11.5, 7.5, 10
# For each frame: how far the lid is open, how high the chest hops, and the size of the glint.
OPENING = ((5, 1, 0), (28, 3, 3), (75, 2, 7), (118, 0, 9), (98, 0, 6), (106, 0, 3))


def coin() -> list[Frame]:
    embossed = replace(
        GOLD,
        steps=(-0.5, 0, 0.5),
        shift=lambda points: -1 * (np.abs(np.hypot(points[:, 0], points[:, 2]) - 1.9) < 0.55),
    )
    piece = Model.of(Part(cylinder((0, -0.8, 0), (0, 0.8, 0), 3.9), embossed))
    return [render(piece, Camera(yaw, elevation=0)) for yaw in (0, 35, 62, 90, 118, 145)]


def closed_chest() -> list[Frame]:
    return [render(chest_model(0), VIEW)]


def opening_chest() -> list[Frame]:
    return [_glinting(render(chest_model(lid).moved((0, 0, hop)), VIEW), size) for lid, hop, size in OPENING]


def chest_model(lid_angle: float) -> Model:
    return Model.of(_coffer(), _lid().turned(x=-lid_angle, about=(0, _HALF_DEPTH, _RIM)))


def _coffer() -> Model:
    planks = replace(_WOOD, shift=lambda points: -1 * (points[:, 2] % 3.4 < 1))
    hollow = box((0, 0, _RIM), (_HALF_LENGTH - 1.4, _HALF_DEPTH - 1.4, 5))
    walls = box((0, 0, _RIM / 2), (_HALF_LENGTH, _HALF_DEPTH, _RIM / 2)).cut(hollow)
    corners = [(x * (_HALF_LENGTH - 0.9), y * (_HALF_DEPTH - 0.9)) for x in (-1, 1) for y in (-1, 1)]
    return Model.of(
        Part(walls, planks),
        Part(box((0, 0, _RIM - 0.7), (_HALF_LENGTH + 0.4, _HALF_DEPTH + 0.4, 0.7)).cut(hollow), GOLD),
        (Part(box((x, y, 4.5), (1.4, 1.4, 4.5)), GOLD) for x, y in corners),
        Part(box((0, 0, 6), (_HALF_LENGTH - 1.4, _HALF_DEPTH - 1.4, 0.6)), _VELVET),
        (Part(ellipsoid((x, y, 7.2), (1.9, 1.9, 0.8)), GOLD) for x, y in ((-6, 3), (-2.5, 4), (3, 3.5))),
        Part(box((0, -_HALF_DEPTH, 6.6), (2.6, 1.1, 3), rounding=1), GOLD),
        Stamp((0, -_HALF_DEPTH - 1.1, 6.6), ("##", "##", "#."), {"#": "44203c"}),
    ).welded("coffer")


def _vault(half_length: float, radius: float, centre: float = 0) -> Shape:
    barrel = cylinder((centre - half_length, 0, _RIM), (centre + half_length, 0, _RIM), radius)
    return barrel.sliced((0, 0, _RIM + 0.3), (0, 0, -1))


def _lid() -> Model:
    def round_the_lid(points: Floats) -> Floats:
        return np.arctan2(points[:, 1], points[:, 2] - _RIM)

    staves = replace(_WOOD, shift=lambda points: -1 * (round_the_lid(points) % 0.62 < 0.14))
    hollow = cylinder((1.4 - _HALF_LENGTH, 0, _RIM), (_HALF_LENGTH - 1.4, 0, _RIM), _HALF_DEPTH - 1.4)
    hoop_hole = cylinder((-20, 0, _RIM), (20, 0, _RIM), _HALF_DEPTH - 1)
    hoops = [
        _vault(1.3, _HALF_DEPTH + 0.6, x).cut(hoop_hole) for x in (0.9 - _HALF_LENGTH, 0, _HALF_LENGTH - 0.9)
    ]
    return Model.of(
        Part(_vault(_HALF_LENGTH, _HALF_DEPTH).cut(hollow), staves),
        Part(_vault(_HALF_LENGTH - 1, _HALF_DEPTH - 1.1).cut(hollow.grown(-0.7)), _VELVET),
        (Part(hoop, GOLD) for hoop in hoops),
        Part(ellipsoid((0, -_HALF_DEPTH, _RIM + 2.8), 1.6), Material("38d8c8", gloss=0.8)),
    ).welded("lid")


def _glinting(chest: Frame, size: int) -> Frame:
    reach = 48
    canvas = Canvas(reach)
    for x, y, share in ((-2, -13, 1), (8, -20, 0.5), (-10, -22, 0.35)) if size else ():
        canvas.paint(canvas.twinkle(x, y, size * share + 1), "ffe870")
        canvas.paint(canvas.twinkle(x, y, size * share), WHITE)
    picture = Image.new("RGBA", (2 * reach, 2 * reach))
    for layer in (chest, canvas.frame()):
        picture.alpha_composite(layer.image, (reach - layer.anchor[0], reach - layer.anchor[1]))
    return Frame(picture, (reach, reach)).trimmed()
