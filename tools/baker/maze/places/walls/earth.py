"""A mine, propped with timber and broken into by roots."""

import math

import numpy as np

from baker.illustrations.canvas import Point, grown, outline
from baker.maze.places.relief import MIDDLE, Relief, glowing, matte
from baker.maze.places.walls.masonry import cracks, grain, lay, luck, slabs
from baker.maze.places.walls.ornaments import GOLD, IRON, TIMBER, Theme, beam, rivet

ROCK = matte("1e1416 382622 503a2c 6a4e38 846646 a28458 c4a874")
_GREY_ROCK = matte("1e1416 342a28 4a3e36 625444 7c6c54 988868 b8a884")
_GREENED = matte("101c14 2c482c 507040 88a860")
_ROOT = matte("20140e 50381c 86683c b89c64 e0cc94")
CRYSTAL = glowing("0c3020 145c30 209040 44c450 84e868 c4fa98 f4ffdc")


def _root(art: Relief, random: np.random.Generator, start: Point, length: float, girth: float) -> None:
    path = np.array(start) + np.cumsum(random.uniform((-7, 0.15 * length), (7, 0.3 * length), (4, 2)), axis=0)
    mask = art.stroke([start, *map(tuple, path)], (girth, girth * 0.7, 0.4))
    for x, y in path[:3]:
        side = random.choice((-1, 1))
        mask |= art.stroke([(x, y), (x + side * 6, y + 4), (x + side * 8, y + 13)], (girth * 0.45, 0.3))
    art.emboss(mask, _ROOT, 3 - 1.0 * (art.noise(3, 0.6, 3) > 1), 1.5)


def _crystal(art: Relief, foot: Point, lean: float, length: float, half_width: float) -> None:
    sine, cosine = math.sin(math.radians(lean)), math.cos(math.radians(lean))
    across = ((art.x - foot[0]) * cosine + (art.y - foot[1]) * sine) / half_width
    along = (art.x - foot[0]) * sine - (art.y - foot[1]) * cosine
    prism = (np.abs(across) < 0.7 + np.minimum(along / length, 0.4)) & (along > 0)
    prism &= along < length - np.abs(across) * half_width * 1.4
    facets = np.select([across < -0.35, across < 0.35], [4, 3], 2) + (along > length - half_width * 1.7)
    art.paint(outline(prism), CRYSTAL, 0)
    art.paint(
        prism, CRYSTAL, facets - (along < length * 0.25) + 2.0 * (np.abs(across + 0.35) * half_width < 0.5)
    )


def _wall(seed: int) -> Relief:
    art = Relief()
    stones = slabs(4, 7, seed, 0.42)
    lay(art, stones, ROCK, wear=1.6, edge=3)
    art.tint(luck(stones, 1) > 0.68, _GREY_ROCK)
    art.engrave(cracks(art, seed, 3))
    random = np.random.default_rng(seed + 3)
    for x in ((38, 84), (58,), (), (), ())[seed]:
        _root(art, random, (x, 8), random.uniform(45, 80), 3.2)
    if seed == 1:
        for lean, length in ((-35, 13), (40, 11), (4, 19)):
            _crystal(art, (92, 98), lean, length, 3.2)
    for side in (-1, 1):
        beam(art, art.line([(MIDDLE + side * 60, 32), (MIDDLE + side * 36, 8)], 8), upright=False)
    beam(art, np.abs(art.x - MIDDLE) > 55, upright=True)
    beam(art, art.rows(0, 13), upright=False)
    for top in (30, 104):
        art.emboss((np.abs(art.x - MIDDLE) > 54) & art.rows(top, top + 7), IRON, 3)
        for x in (4, 123):
            rivet(art, (x, top + 3))
    return art


def _geode(art: Relief) -> None:
    hollow = art.distance_to((MIDDLE, 70), 1.1) < 33 + art.noise(4, 4) * 2.5
    art.tint(grown(hollow, 6), _GREENED)
    art.shade(outline(hollow), 2)
    art.paint(hollow, CRYSTAL, 0)
    art.paint(hollow & (art.distance_to((MIDDLE, 88)) > 40 + art.dither * 8), ROCK, 0)
    for x, y, lean, length in ((52, 36, 165, 16), (74, 37, 200, 13), (63, 34, 182, 21)):
        _crystal(art, (x, y), lean, length, 3.2)
    for x, lean, length, half in ((50, -48, 32, 5), (78, 50, 30, 5), (56, -20, 44, 6), (66, 10, 54, 8)):
        _crystal(art, (x, 104), lean, length, half)
    for x, lean in ((52, -25), (78, 28)):
        _crystal(art, (x, 106), lean, 19, 4)
    for x in range(44, 90, 10):
        art.emboss(art.ellipse((x, 107 + x % 3), 7, 4.5), _GREENED, 3, 2)


def _boarded_gallery(art: Relief) -> None:
    gap = art.arch(MIDDLE, 30, 38, 128) & (art.distance_to((MIDDLE, 92), 1.8) < 30 + art.noise(2, 3) * 1.5)
    art.shade(grown(gap, 3), -1)
    art.paint(gap, ROCK, 0)
    for x in (56, 67):
        art.paint(art.polygon([(x, 76), (x + 4, 76), (x + 2, 78)]), glowing("ff9c24 ffe070"), 4)
    for left, right in ((62, 54), (88, 96), (116, 110)):
        beam(art, art.line([(27, left), (100, right)], 10), upright=False)
        rivet(art, (32, left))
        rivet(art, (95, right))
    for x, y in ((24, 76), (30, 44), (104, 74), (96, 38), (108, 80), (20, 99)):
        art.emboss(art.ellipse((x, y), 2.6, 1.8), GOLD, 4, drop=0)
    art.emboss(art.line([(46, 35), (80, 25)], 3), TIMBER, 5)
    art.emboss(art.stroke([(72, 15), (78, 25), (79, 38)], (0.5, 2.6, 0.5)), IRON, 4)


def _floor(seed: int) -> Relief:
    art = Relief()
    stones = slabs(7, 7, seed)
    joints = lay(art, stones, _GREY_ROCK, wear=2, edge=2)
    soil = joints | (luck(stones, 3) < 0.68)
    lumps = art.noise(5, 5) + art.noise(6, 1.2) * 0.45
    art.paint(soil, ROCK, 2.6 + lumps * 0.45)
    art.shade(outline(~soil), -1)
    random = np.random.default_rng(seed)
    for x, y, radius in random.uniform((6, 6, 1.2), (122, 122, 3), (22, 3)):
        art.emboss(art.ellipse((x, y), radius * 1.3, radius), _GREY_ROCK, 4, drop=0)
    if seed:
        _root(art, random, (60, 14), 90, 3.5)
    return art


def _ceiling() -> Relief:
    art = Relief()
    stones = slabs(5, 5, 2)
    lay(art, stones, ROCK, wear=1.8, edge=3)
    art.shade(grain(art, stones, 8, 8) < 1, -1)
    for x in (40, 86):
        _root(art, np.random.default_rng(x), (x, 4), 110, 3)
    beam(art, np.abs(art.x - MIDDLE) > 55, upright=True)
    beam(art, np.abs(art.y - MIDDLE) > 55, upright=False)
    return art


THEME = Theme(_wall, (_geode, _boarded_gallery), _floor, _ceiling, ROCK, CRYSTAL)
