"""An ossuary of violet stone, lined with skulls and cut with runes."""

import numpy as np

from baker.illustrations.canvas import Mask, grown
from baker.maze.places.relief import MIDDLE, Relief, glowing, matte
from baker.maze.places.walls.masonry import courses, cracks, lay, slabs, voussoirs
from baker.maze.places.walls.ornaments import Theme, chain, inlay

VIOLET = matte("0e081c 201434 30204a 423060 564278 705a94 9480b4")
_BONE = matte("201430 504060 887888 b8aca8 e8e0cc")
HEX = glowing("280c48 501884 8028c0 b048ec d880fc f0b8ff fff0ff")
_SKULL = (
    "....555554....",
    "..5566665544..",
    ".556666555443.",
    ".566655554443.",
    "55555554444432",
    "54222444422232",
    "42000044000022",
    "420e0044000e22",
    "44000444400032",
    ".455440044432.",
    "..3444004432..",
    "...25454542...",
    "...15151514...",
    "....333322....",
)
_RUNES = (
    ((0, -4), (0, 4), (0, 0), (3, -3), (0, 0), (-3, -3)),
    ((-2, 4), (-2, -4), (2, -2), (-2, 0), (2, 4)),
    ((-3, 4), (3, -1), (0, -4), (-3, -1), (3, 4)),
    ((2, -4), (-2, 0), (2, 0), (-2, 4)),
    ((-3, -1), (0, -4), (0, 4), (0, -4), (3, -1)),
)


def _skull(art: Relief, left: int, top: int, dimmer: int = 0, awake: bool = False) -> None:
    for y, row in enumerate(_SKULL, top):
        for x, key in enumerate(row, left):
            if key != ".":
                art.ramps[y, x] = HEX if key == "e" and awake else _BONE
                art.tone[y, x] = 5 * awake if key == "e" else int(key) - dimmer


def _rune(art: Relief, x: float, y: float, number: int) -> Mask:
    return art.line(np.array(_RUNES[number % len(_RUNES)]) + np.round((x, y)))


def _seal(art: Relief, y: float, radius: float) -> Mask:
    corners = [
        (MIDDLE + np.sin(a) * (radius - 13), y + np.cos(a) * (radius - 13))
        for a in np.arange(6) * 0.8 * np.pi
    ]
    seal = art.ring((MIDDLE, y), radius, 1.2) | art.ring((MIDDLE, y), radius - 13, 1.2) | art.line(corners)
    for number, angle in enumerate(np.arange(12) * np.pi / 6):
        seal |= _rune(
            art, MIDDLE + np.sin(angle) * (radius - 6.5), y + np.cos(angle) * (radius - 6.5), number
        )
    return seal


def _wall(seed: int) -> Relief:
    art = Relief()
    lay(art, courses((0, 26, 43, 60, 77, 94, 111), 32, seed, 5), VIOLET, wear=1.2)
    art.engrave(cracks(art, seed, 4, 26))
    art.paint(art.rows(3, 22), VIOLET, 0)
    random = np.random.default_rng(seed)
    for left in range(1, 128, 16):
        _skull(art, left, 7 + int(random.integers(2)), int(random.integers(2)), random.random() < 0.2)
    art.paint(art.rows(110, 124), VIOLET, 0)
    for row, y in enumerate((121, 116, 112)):
        for x in range(row % 2 * 4 - 8, 136, 8):
            knuckle = art.disc((x - 1.5, y), 2.2) | art.disc((x + 1.5, y), 2.2)
            art.emboss(knuckle, _BONE, 2 + (x % 128 * 7 + row) % 3 // 2, drop=0)
    for top in (0, 22, 106, 124):
        art.emboss(art.rows(top, top + 4), VIOLET, 4)
    for number, (x, y) in enumerate(((42, 52), (74, 69), (56, 86)) if seed == 1 else ()):
        inlay(art, _rune(art, x, y, number), HEX)
    return art


def _charnel_niche(art: Relief) -> None:
    niche = art.arch(MIDDLE, 30, 36, 101, point=0.4)
    voussoirs(art, niche, VIOLET, 8, 8)
    art.paint(niche, HEX, np.clip(1.6 - art.distance_to((MIDDLE, 62)) / 16 + art.dither * 0.5, 0, 6))
    for row, count in enumerate((4, 3, 2, 1)):
        for place in range(count):
            left, top = 64 - count * 7 + place * 14, 87 - row * 12
            art.paint(art.disc((left + 6.5, top + 6), 8) & niche, VIOLET, 0)
            _skull(art, left, top, (place + row) % 2 * (row < 3), awake=row > 1)
    art.emboss(art.box(24, 101, 104, 107), VIOLET, 5)
    for x in (13, 114):
        chain(art, x, 26, 4)


def _great_seal(art: Relief) -> None:
    slab = art.disc((MIDDLE, 66), 41)
    art.emboss(slab, VIOLET, 3, 2, 3)
    art.paint(art.disc((MIDDLE, 66), 37), VIOLET, 1)
    inlay(art, _seal(art, 66, 36), HEX)
    art.paint(art.disc((MIDDLE, 66), 9), VIOLET, 0)
    _skull(art, 57, 59, awake=True)


def _floor(seed: int) -> Relief:
    art = Relief()
    lay(art, slabs(4, 4, seed, 0.2), VIOLET, wear=1.2)
    art.engrave(cracks(art, seed, 4))
    if seed:
        seal = _seal(art, MIDDLE, 42)
        art.shade(art.disc((MIDDLE, MIDDLE), 43), -1)
        art.paint(grown(seal), HEX, 1 + 2.0 * seal)
        return art
    for x, y, right, down in ((30, 40, 13, 6), (88, 86, -9, 11), (80, 92, 14, 2)):
        art.emboss(art.stroke([(x, y), (x + right, y + down)], (2.4, 1, 1, 1, 2.4)), _BONE, 4)
    return art


def _ceiling() -> Relief:
    art = Relief()
    lay(art, courses(range(0, 128, 16), 32, 0), VIOLET)
    art.shade(art.everywhere, -1)
    across, along = np.abs(art.x - MIDDLE), np.abs(art.y - MIDDLE)
    ribs = (np.abs(across - along) < 5) & (np.maximum(across, along) % 8 > 1)
    art.emboss(ribs, _BONE, 2, 1.5, 0)
    art.emboss(art.disc((MIDDLE, MIDDLE), 13), VIOLET, 2, 2, 0)
    _skull(art, 57, 57, awake=True)
    return art


THEME = Theme(_wall, (_charnel_niche, _great_seal), _floor, _ceiling, VIOLET, HEX)
