"""The tavern's bare room, evenly lit."""

import numpy as np

from baker.illustrations.canvas import Mask, outline
from baker.maze.places.relief import Relief, matte
from baker.maze.places.walls.masonry import lay, luck, voussoirs
from baker.maze.places.walls.ornaments import GOLD, IRON, TIMBER, beam, rivet

WIDTH, HEIGHT = 640, 360
FLOOR = 266
HEARTH = 404
SHELVES = (118, 154)
_PLASTER = matte("342428 5c4440 846854 a48868 c0a47c")
_STONE = matte("1c1420 403440 645658 887870 b4a490")
_RED = matte("240c18 581828 882c34 b44c40 d88458")
_GLASS = tuple(
    map(
        matte,
        ("0c2018 287048 a0e8a0", "280c18 902c38 f0a090", "281408 b07024 ffe090", "101838 3c5ca8 b0d8f8"),
    )
)


def window(art: Relief) -> Mask:
    return art.arch(270.5, 43, 78, 196)


def firebox(art: Relief) -> Mask:
    return art.arch(HEARTH, 35, 190, FLOOR + 2)


def draw_room() -> Relief:
    art = Relief(WIDTH, HEIGHT)
    _walls(art)
    _floor(art)
    _chimney(art)
    _shelves(art)
    _notices(art)
    voussoirs(art, window(art), _STONE, 9, 9)
    art.emboss(art.box(214, 196, 328, 204), _STONE, 4, 1.5, 4)
    _rafters(art)
    return art


def _stonework(art: Relief, mask: Mask, length: int, height: int) -> None:
    row = (art.y // height).astype(np.int64)
    along = art.x + luck(row) * length + np.sin(art.x / 13 + row * 2) * 5
    stones = Relief(WIDTH, HEIGHT)
    lay(stones, row * 64 + (along // length).astype(np.int64), _STONE, wear=1.2)
    art.shade(outline(mask), -3)
    art.paint(mask, _STONE, stones.tone)


def _walls(art: Relief) -> None:
    stains = art.noise(1, 12, 9) + art.noise(2, 1.5) * 0.2
    art.paint(art.everywhere, _PLASTER, 3.6 + stains * 0.35)
    _stonework(art, stains < -1.25, 20, 10)
    _stonework(art, art.rows(214, FLOOR), 30, 13)
    for start, end in (((16, 130), (80, 56)), ((196, 130), (132, 56))):
        beam(art, art.line([start, end], 10), upright=False)
    beam(art, art.rows(206, 216), upright=False)
    for left in (6, 192, 474, 630):
        beam(art, art.box(left, 0, left + 15, FLOOR), upright=True)


def _floor(art: Relief) -> None:
    depth = 1 / np.maximum(art.y - 110, 1)
    board = np.floor((art.x - 340) * depth * 8)
    length = np.floor(depth * 900 + luck(board.astype(np.int64)) * 3)
    planks = (board * 16 + length).astype(np.int64)
    seams = (planks != np.roll(planks, 1, 0)) | (planks != np.roll(planks, 1, 1))
    fibres = art.noise(4, 7, 0.6)[art.y.astype(int), (art.x + board * 40).astype(int) % WIDTH]
    floor = art.y >= FLOOR
    art.paint(floor, TIMBER, 2.6 + luck(planks) * 1.2 + fibres * 0.2)
    art.paint(floor & seams, TIMBER, 1)
    art.shade(art.rows(FLOOR, FLOOR + 4), -1)
    across, along = np.abs((art.x - HEARTH) * depth * 190), np.abs(art.y - 306)
    rug = (across < 62) & (along < 19)
    art.emboss(rug, _RED, 2 + 1.0 * ((across / 3 + along) % 8 < 3), drop=0)
    art.paint(rug & (np.abs(np.maximum(across / 2.2 - 9, along) - 16) < 1), GOLD, 2)


def _chimney(art: Relief) -> None:
    _stonework(
        art,
        art.box(HEARTH - 50, 0, HEARTH + 51, 170) | art.box(HEARTH - 62, 170, HEARTH + 63, FLOOR + 3),
        27,
        14,
    )
    voussoirs(art, firebox(art), _STONE, 12, 9)
    art.tint(firebox(art), _RED)
    art.shade(firebox(art), -np.clip((262 - art.y) / 18, 0, 5))
    art.emboss(art.polygon([(342, 268), (466, 268), (472, 277), (336, 277)]), _STONE, 4, 1.5)
    beam(art, art.box(HEARTH - 68, 162, HEARTH + 69, 173), upright=False)
    for side in (-1, 1):
        art.emboss(
            art.stroke([(HEARTH - side * 22, 134), (HEARTH + side * 32, 78)], (2.4, 2.4, 2.4, 0.6)), IRON, 5
        )
        art.emboss(art.line([(HEARTH - side * 22, 134), (HEARTH - side * 31, 143)], 3), TIMBER, 3)
        art.emboss(art.line([(HEARTH - side * 28, 127), (HEARTH - side * 15, 139)], 3), GOLD, 3)
    shield = art.disc((HEARTH, 110), 19)
    art.emboss(shield, IRON, 3, 1.5, 3)
    art.paint(art.disc((HEARTH, 110), 16), _RED, 3 + 1.0 * (art.x + art.y < HEARTH + 104))
    art.tint(art.disc((HEARTH, 110), 16) & ((art.x < HEARTH) == (art.y < 110)), _PLASTER)
    art.emboss(art.disc((HEARTH, 110), 5), GOLD, 3, 2)


def _shelves(art: Relief) -> None:
    back = art.box(490, 80, 630, FLOOR)
    art.paint(back, TIMBER, 1.6 + art.noise(5, 0.6, 12) * 0.4 - (art.x % 14 == 0))
    beam(art, art.box(484, 74, 640, 82), upright=False)
    random = np.random.default_rng(6)
    for shelf in (*SHELVES, 190):
        for x in range(498, 628, 12):
            half_width, height = random.uniform(3, 5.4), int(random.integers(10, 19))
            neck = shelf - height - 7
            bottle = art.arch(x, half_width, shelf - height, shelf) | art.box(x - 1, neck, x + 2, shelf)
            art.emboss(bottle, _GLASS[random.integers(4)], 2.4, 1.5, 0)
            art.paint(art.box(x - 1, neck - 2, x + 2, neck), TIMBER, 5)
            art.shade(bottle & art.box(x - 2, shelf - height + 3, x - 1, shelf - 4), 3)
            art.paint(
                bottle & art.rows(shelf - 8, shelf - 3) & (art.x > x - 2) & (height % 2 == 0), _PLASTER, 6
            )
        beam(art, art.box(486, shelf, 636, shelf + 5), upright=False)


def _notices(art: Relief) -> None:
    beam(art, art.box(62, 116, 150, 180), upright=True)
    for left, top, width, height in ((68, 123, 24, 32), (97, 130, 22, 40), (124, 121, 20, 26)):
        art.emboss(art.box(left, top, left + width, top + height), _PLASTER, 5, drop=1)
        words = art.box(left + 3, top + 7, left + width - 3, top + height - 3) & (art.y % 3 == 0)
        art.shade(words & (art.noise(left, 1.2, 0.3) > -0.6), -3)
        rivet(art, (left + width // 2, top + 2))


def _rafters(art: Relief) -> None:
    art.paint(art.y < 44, TIMBER, 1.4 - (np.round(np.sqrt(art.y) * 3) % 4 == 0) * 1.0)
    beam(art, art.rows(42, 57), upright=False)
    for x in range(14, WIDTH, 88):
        near = 340 + (x - 340) * 1.35
        joist = art.polygon([(x - 7, 50), (x + 7, 50), (near + 10, -4), (near - 10, -4)])
        art.emboss(joist, TIMBER, 2, 2)
