"""A temple among the clouds, scoured by the wind and open to the sky."""

import numpy as np

from baker.illustrations.canvas import Mask, depth_inside, shifted
from baker.maze.places.relief import MIDDLE, Relief, glowing, matte
from baker.maze.places.walls.masonry import courses, cracks, grain, lay, tiles, voussoirs
from baker.maze.places.walls.ornaments import TIMBER, Theme, spiral

PALE = matte("464e6c 66728e 8492a8 a0aebe b8c6d0 d2dee0 f0f6f0")
_SLATE = matte("26385c 3c6088 5c8cb0 8cb8d0 c8e4ec")
_CLOTH = matte("0c2c44 10586c 1c8890 44b8ac 98e4cc")
SKY = glowing("2c5098 4078c4 5ca0e0 84c4f0 b4e0f8 dcf4fc ffffff")
_CLOUDS = ((34, 72, 17), (70, 46, 13), (96, 80, 18), (58, 92, 14))


def _open_to_the_sky(art: Relief, opening: Mask, haze: float) -> None:
    art.paint(opening, SKY, 1.6 + art.y * haze + art.dither * 0.3)
    for x, y, length in _CLOUDS:
        cloud = art.ellipse((x, y), length, 4)
        for along, radius in ((-0.4, 5), (0.05, 8), (0.5, 4.5)):
            cloud |= art.disc((x + along * length, y - 3), radius) & (art.y < y)
        art.paint(cloud & opening, SKY, 5 + 1.0 * shifted(cloud, -1, -3))


def _wall(seed: int) -> Relief:
    art = Relief()
    blocks = courses((0, 22, 44, 66, 88, 110), 64, seed, 7)
    lay(art, blocks, PALE, wear=0.8, edge=2)
    art.engrave(grain(art, blocks, 9, 0.6) > 1.6, 1)
    art.engrave(cracks(art, seed, 2, 24))
    art.paint(art.rows(0, 22), _SLATE, 2)
    for x in range(-8, 144, 16):
        gust = spiral(art, (x, 11), 6.5, 4.2) | art.line([(x, 16), (x + 6, 15), (x + 11, 7)], 2)
        art.paint(gust, _SLATE, 6 - 1.0 * shifted(gust, 0, 1))
    for top, bottom in ((0, 3), (20, 25), (112, 117)):
        art.emboss(art.rows(top, bottom), PALE, 4)
    art.tint(art.rows(117, 128), _SLATE)
    return art


def _slits(art: Relief) -> None:
    for x, top in ((31.5, 46), (MIDDLE, 34), (95.5, 46)):
        slit = art.arch(x, 8, top, 100, point=1)
        voussoirs(art, slit, PALE, 6, 3)
        _open_to_the_sky(art, slit, 0.022)
        art.paint(slit & ~shifted(slit, 3, 2), PALE, 1)
    art.emboss(art.box(14, 100, 114, 105), PALE, 4, drop=3)


def _banner(art: Relief) -> None:
    across = art.x - MIDDLE - np.sin((art.y - 30) / 13) * (art.y - 30) / 18
    hem = 92 + np.abs(across) * 0.8
    cloth = (np.abs(across) < 23) & (art.y > 30) & (art.y < hem)
    folds = np.sin(across / 2.6 + art.y / 22) * np.clip((art.y - 20) / 60, 0, 1)
    art.emboss(cloth, _CLOTH, 3 + folds, drop=5)
    trim = (np.abs(depth_inside(cloth) - 4) < 1) | spiral(art, (MIDDLE + 1, 60), 14, 15, arms=3)
    art.paint(trim, PALE, 5.4 + folds)
    art.emboss(art.box(33, 28, 95, 32) | art.disc((32, 29.5), 3.4) | art.disc((95, 29.5), 3.4), TIMBER, 4)
    for x in (43, 56, 69, 81):
        art.emboss(art.box(x, 26, x + 4, 34), _CLOTH, 4, drop=0)


def _floor(seed: int) -> Relief:
    art = Relief()
    flags = tiles(64) if seed else courses(range(0, 128, 32), 64, 0, 0)
    lay(art, flags, PALE, wear=0.8)
    art.engrave(cracks(art, seed + 7, 3), 1)
    art.emboss((np.abs(art.x - MIDDLE) > 59) | (np.abs(art.y - MIDDLE) > 59), _SLATE, 3, drop=0)
    if seed:
        art.emboss(art.disc((MIDDLE, MIDDLE), 38), PALE, 4, drop=0)
        art.paint(art.disc((MIDDLE, MIDDLE), 33), _SLATE, 2)
        art.emboss(spiral(art, (MIDDLE, MIDDLE), 31, 36, arms=3), _SLATE, 5, drop=0)
    return art


def _ceiling() -> Relief:
    art = Relief()
    lay(art, tiles(32), PALE)
    across, along = np.abs(art.x - MIDDLE), np.abs(art.y - MIDDLE)
    reach = np.maximum(np.maximum(across, along), (across + along) * 0.68)
    art.emboss(reach < 50, _SLATE, 3, 2)
    _open_to_the_sky(art, reach < 43, 0.004)
    return art


THEME = Theme(_wall, (_slits, _banner), _floor, _ceiling, PALE, SKY)
