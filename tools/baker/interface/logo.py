"""The title: cast in gold, with its own ghost rising behind it and two cutlasses below."""

import numpy as np
from scipy import ndimage

from baker.interface.canvas import Canvas, Mask, shifted, spread
from baker.interface.logo_letters import alphabet, spelt
from baker.interface.palette import BONE, BRASS, INK, RED, STEEL, TEAL, WHITE, WOOD, Ramp
from baker.interface.shapes import Point, Shape, box, oval, polygon, star, stroke
from baker.interface.textures import mottle
from baker.sheet import Frame

SIZE = (372, 92)
PEN = (10, 62)
GOLD: Ramp = ("#7a3424", "#b45c22", "#e08c28", "#f6b838", "#ffdc60", "#fff2a4", "#fffde8")
SIDES = ("#8a3e26", "#64282a", "#44192a")
GLINTS = ((31, 18), (191, 22), (96, 37), (296, 38))


def sprites() -> dict[str, list[Frame]]:
    picture = Canvas(*SIZE)
    word = picture.mask(spelt("DoppleGanger", alphabet()).placed(PEN))
    gold = cast_in_gold(word, PEN[1])
    for layer in (_ghost(word), _cutlass(mirrored=False), _cutlass(mirrored=True), gold, _skull()):
        picture.cover(layer)
    for place in GLINTS:
        picture.fill(star((place[0] + 0.5, place[1] + 0.5), 4, 1.6, 4.6), WHITE)
    return {"ui/logo": [picture.centred()]}


def cast_in_gold(word: Mask, baseline: int) -> Canvas:
    picture = Canvas(*word.shape[::-1])
    for drop in range(len(SIDES), 0, -1):
        picture.fill(shifted(word, drop // 2, drop), SIDES[drop - 1])
    picture.fill(spread(picture.painted | word) & ~picture.painted, INK)
    depth = ndimage.distance_transform_edt(word)
    down, across = np.gradient(ndimage.gaussian_filter(depth, 0.6))
    bevel = (0.6 * across + 0.8 * down) * np.where(depth < 1.5, 3.0, 1.3)
    height = baseline - picture.y + 1.2 * np.sin(picture.x / 9)
    # Polished metal mirrors a horizon: bright above it, dark just under, warming again toward the foot.
    sheen = np.interp(height, (-14, 0, 11, 12.5, 26, 46), (2.0, 3.0, 2.1, 3.7, 4.4, 4.6))
    picture.shade(word, GOLD, sheen + bevel)
    picture.fill((depth > 2) & (mottle(picture, 97, (0.9, 0.6), seed=4) > 2.5), GOLD[1])
    picture.outline()
    return picture


def _ghost(word: Mask) -> Canvas:
    picture = Canvas(*SIZE)
    sway = np.rint(1.1 * np.sin(picture.y / 3.5)).astype(int)
    echo = shifted(word, 6, -6)[picture.row, (picture.column + sway) % picture.width]
    flames = mottle(picture, 97, (1.4, 5), seed=9)[picture.row, (picture.column + sway) % picture.width]
    wisps = np.any([shifted(echo, 0, -rise) & (flames > rise / 4) for rise in range(1, 7)], axis=0)
    body = echo | wisps
    picture.fill(spread(body | word, 3), TEAL[1] + "58")
    picture.fill(spread(body), TEAL[0] + "e0")
    picture.fill(body, TEAL[1])
    picture.fill(echo, TEAL[2])
    picture.fill(echo & ~shifted(echo, 0, 2), TEAL[3])
    picture.fill(echo & ~shifted(echo, 1, 1) & ~shifted(echo, 0, 1), TEAL[4])
    return picture


def _cutlass(*, mirrored: bool) -> Canvas:
    picture = Canvas(*SIZE)
    middle: Point = (SIZE[0] / 2, 79)

    def laid(part: Shape) -> Shape:
        slanted = part.placed(middle, -2)
        return slanted.flipped(middle[0]) if mirrored else slanted

    edge = [(22, 3), (70, 5.5), (110, 7), (135, 5.5), (152, 1), (162, -5)]
    back = [(146, -2), (138, -1), (132, -3), (110, -1), (70, -1.5), (22, -2.5)]
    picture.emboss(laid(polygon(*edge, *back)), STEEL, bevel=2.5, level=2.5)
    picture.fill(laid(stroke((32, 0, 0.5), (70, 1, 0.6), (115, 1.7, 0.5))), STEEL[1])
    picture.emboss(laid(box(4, -2, 22, 3)), WOOD)
    for wrap in (12, 15, 18):
        picture.fill(laid(box(wrap, -2, wrap + 1, 3)), WOOD[0])
    picture.emboss(laid(oval((20, 0.5), 7, 7) & box(21, -8, 30, 9)), BRASS, bevel=3, level=2.6)
    picture.emboss(laid(stroke((20.5, -7, 1.6), (21.5, 0.5, 1.2), (20.5, 8, 1.6))), BRASS, level=2.4)
    picture.outline()
    return picture


def _skull() -> Canvas:
    picture = Canvas(*SIZE)
    middle = SIZE[0] / 2
    head = oval((middle, 77), 9, 8) | box(middle - 5, 80, middle + 5, 90, 2)
    picture.emboss(head, BONE, bevel=3, level=2.8)
    picture.emboss(oval((middle, 77), 9.6, 8.8) & box(0, 0, SIZE[0], 75), RED, bevel=3)
    picture.fill(box(middle - 7, 76, middle - 1, 81, 1.8).paired(middle), INK)
    picture.fill(box(middle - 4, 78, middle - 3, 79).paired(middle), TEAL[3])
    picture.fill(box(middle - 1, 82, middle + 1, 84), INK)
    picture.fill(box(middle - 2, 86, middle - 1, 90).paired(middle), BONE[0])
    picture.outline()
    return picture
