"""A flooded cistern of mossy brick."""

import numpy as np

from baker.illustrations.canvas import Mask, depth_inside, grown, shifted
from baker.maze.places.relief import MIDDLE, Relief, glowing, matte
from baker.maze.places.walls.masonry import courses, cracks, lay, luck, slabs, varied_noise, voussoirs
from baker.maze.places.walls.ornaments import Theme, bars, rivet

BRICK = matte("0c1c28 183442 244c58 34666c 488280 68a296 98c8b0")
_GREENER = matte("0c1c24 183438 24504c 346a5c 4a866c 6ca684 9ccaa0")
MOSS = matte("0e241c 24502c 487c34 7cac48 b8d470")
_FLOOD = matte("0a2040 103458 164c70 1c6486 28829c 48a8b8 a0e4e0")
_COPPER = matte("1c1418 4c302c 84543c b08458 dcc088")
_NACRE = matte("24303c 586478 94a0a8 ccd0c8 fff8e8")
SPRING = glowing("0c3048 105478 1880a8 28b0d0 60dce8 a8f4f4 f0ffff")


def _overgrow(art: Relief, moss: Mask) -> None:
    art.shade(shifted(moss, 0, 2) & ~moss, -1)
    tufts = art.noise(14, 1, 1.3)
    lit, hanging = ~np.roll(moss, 1, 0), ~np.roll(moss, -2, 0)
    art.paint(moss, MOSS, 3 + 1.0 * (tufts > 0.7) - (tufts < -0.9) + lit - hanging)


def _wall(seed: int) -> Relief:
    art = Relief()
    bricks = courses(range(0, 128, 13), 32, seed)
    joints = lay(art, bricks, BRICK, wear=0.9, edge=1)
    art.tint(luck(bricks, 2) > 0.7, _GREENER)
    art.engrave(cracks(art, seed, 2))
    art.shade(art.y < varied_noise(art, seed + 5, 1.6, 60) * 34 + 6, -1)
    art.shade(art.y > 100 + art.noise(9, 4, 30) * 2, -1)
    patches, strands = varied_noise(art, seed, 7, 6), varied_noise(art, seed + 9, 0.9, 14)
    _overgrow(art, art.y < 7 + patches * 6 + strands * 5)
    _overgrow(art, (patches + strands * 0.25 + grown(joints) * 0.6 > 1.9) & (art.y < 100))
    _overgrow(art, art.y > 112 - patches * 3 - strands * 2.5)
    surface = 121 + np.round(np.sin(art.x * np.pi / 16))
    art.paint(art.y >= surface, _FLOOD, np.where(art.y == surface, 6.0, 3.0) + (art.noise(8, 4, 0.6) > 0.8))
    return art


def _outfall(art: Relief) -> None:
    centre = (MIDDLE, 52)
    art.emboss(art.disc(centre, 30), _COPPER, 3, 2, 4)
    art.tint(art.disc(centre, 30) & (art.noise(3, 2, 4) > 0.6), _GREENER)
    pipe = art.disc(centre, 22)
    art.paint(pipe, BRICK, np.where(art.disc((MIDDLE, 55), 17), 0.0, 1.0))
    for turn in np.arange(10) * np.pi / 5:
        rivet(art, (round(MIDDLE + 26 * np.cos(turn)), round(52 + 26 * np.sin(turn))), _COPPER)
    fall = (np.abs(art.x - MIDDLE) < 15 - np.sqrt(np.abs(art.y - 66)) * 0.5) & art.rows(65, 124)
    art.shade(grown(fall, 3), -1)
    art.paint(fall | (pipe & (art.y > 64)), SPRING, 2.8 + art.noise(4, 0.7, 9) * 0.9 + (art.y < 67) * 2)
    bars(art, pipe & (art.y < 68), 9, (44,))
    foam = art.distance_to((MIDDLE, 124), 0.45) < 23 + art.noise(5, 1.3) * 3
    art.paint(foam, SPRING, 4.8 + art.noise(6, 1.2) * 0.8)


def _shell_niche(art: Relief) -> None:
    niche = art.arch(MIDDLE, 27, 30, 92)
    art.recess(niche, 2, 6)
    voussoirs(art, niche, BRICK, 9, 9)
    hinge = (MIDDLE, 84)
    ribs = ((art.turns(hinge) + 0.5) % 1 - 0.5) * 30
    fan = art.distance_to((MIDDLE, 68)) < 21 + np.abs(np.cos(ribs * np.pi)) * 2.5
    fan = (fan & (np.abs(ribs) < 5.5)) | art.box(53, 82, 75, 90)
    art.emboss(fan, _NACRE, 3.2 + np.cos(ribs * 2 * np.pi + 0.8) * 1.2, 1.5)
    art.shade(art.disc((MIDDLE, 81), 9), -2)
    art.paint(art.disc((MIDDLE, 80), 7), SPRING, 6.4 - art.distance_to((61, 77)) / 3.2)
    art.emboss(art.box(24, 91, 104, 98), BRICK, 4, 1, 4)
    _overgrow(art, art.box(26, 90, 102, 120) & (art.y < 90 + art.noise(2, 1, 20) * 4 + art.noise(3, 7) * 5))


def _floor(seed: int) -> Relief:
    art = Relief()
    lay(art, courses(range(0, 128, 32), 32, seed), _FLOOD, wear=0.6)
    swell = np.round(np.sin(art.y * np.pi / 8) * 1.4 + art.x).astype(int) % 128
    art.tone = np.clip(art.tone[art.y.astype(int), swell], 2, 4) - (art.noise(4, 12) > 0.5)
    ripples = np.abs(art.noise(16, 6)) < 0.11
    art.shade(grown(ripples), 1)
    art.paint(ripples & (art.noise(17, 7) > 0), _FLOOD, np.where(art.noise(17, 7) > 1, 6.4, 5.4))
    for x, y, radius in ((36, 44, 11), (55, 32, 7), (90, 88, 10), (76, 102, 6)) if seed else ():
        pad = art.disc((x, y), radius) & ((art.turns((x, y)) + x / 7) % 1 > 0.1)
        art.emboss(pad, MOSS, 3 + 1.0 * (depth_inside(pad) > 2.5) * (art.turns((x, y)) * 7 % 1 > 0.3))
    return art


def _ceiling() -> Relief:
    art = Relief()
    lay(art, slabs(6, 6, 3), BRICK)
    art.shade(art.everywhere, -1)
    _overgrow(art, art.noise(5, 6) + art.noise(6, 1.2) * 0.3 > 0.9)
    return art


THEME = Theme(_wall, (_outfall, _shell_niche), _floor, _ceiling, BRICK, SPRING)
