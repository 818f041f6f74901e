"""A forge of black basalt, with lava in its seams."""

import numpy as np

from baker.illustrations.canvas import Field, Mask, depth_inside, grown, outline
from baker.maze.places.relief import MIDDLE, Relief, glowing, matte
from baker.maze.places.walls.masonry import cracks, lay, slabs, varied_noise, voussoirs
from baker.maze.places.walls.ornaments import IRON, Theme, bars, chain, inlay, rivet

BASALT = matte("100a12 221a24 322832 443840 584a50 726064 948078")
_SCORCHED = matte("240a10 3c1216 561c1a 70281e 903822 b44e26 d87030")
_BRONZE = matte("24100e 58301c 8c5428 bc8440 ecc078")
LAVA = glowing("40100e 801c10 c43410 f06414 ff9c24 ffd050 fff4b0")


def _melt(art: Relief, joints: Mask, heat: Field) -> None:
    molten = joints & (heat > 0)
    art.tint(grown(joints & (heat > 0.3), 2), _SCORCHED)
    art.paint(molten, LAVA, np.minimum(1 + heat * 2, 3) + 2.0 * (depth_inside(molten) > 1) * (heat > 0.5))


def _wall(seed: int) -> Relief:
    art = Relief()
    joints = lay(art, slabs(5, 4, seed, 0.28), BASALT, wear=1.2, edge=2.6)
    art.engrave(cracks(art, seed, 3))
    _melt(art, joints, (art.y - 72) / 40 + varied_noise(art, seed, 9) * 0.5)
    art.emboss(art.rows(3, 13), IRON, 2, drop=3)
    for x in range(8, 128, 16):
        rivet(art, (x, 8), _BRONZE)
    return art


def _furnace(art: Relief) -> None:
    mouth = art.arch(MIDDLE, 25, 44, 102)
    voussoirs(art, mouth, _SCORCHED, 10, 7)
    art.paint(mouth, LAVA, np.clip((art.y - 50) / 9 + art.noise(5, 1.8, 7) * 0.9, 0, 6))
    for x in range(42, 90, 7):
        art.emboss(art.disc((x, 101 - x % 3), 4.4) & mouth, _SCORCHED, 2)
    bars(art, mouth, 10, (66,))
    art.emboss(art.box(24, 102, 104, 111), BASALT, 4, 2, 3)
    for x in (16, 111):
        chain(art, x, 12, 3)


def _spout(art: Relief) -> None:
    """A horned mask that pours lava into a trough."""
    for side in (-1, 1):
        horn = [(MIDDLE + side * x, y) for x, y in ((13, 38), (27, 35), (32, 25), (28, 16))]
        art.emboss(art.stroke(horn, (6, 4, 0.6)), _BRONZE, 4, 2)
    half = ((9, 25), (20, 33), (22, 50), (16, 60), (13, 76), (6, 80))
    face = art.polygon([(MIDDLE + side * x, y) for side in (1, -1) for x, y in half[::side]])
    art.emboss(face, _BRONZE, 3, 3, 4)
    art.emboss(art.polygon([(62, 44), (65, 44), (69, 56), (58, 56)]), _BRONZE, 4)
    for side in (-1, 1):
        inlay(art, art.polygon([(MIDDLE + side * x, y) for x, y in ((5, 47), (16, 42), (13, 49))]), LAVA)
        art.emboss(art.line([(MIDDLE + side * 2, 43), (MIDDLE + side * 18, 36)], 4), _BRONZE, 4, drop=0)
    art.paint(art.box(54, 61, 74, 73), LAVA, 0)
    fall = (np.abs(art.x - MIDDLE) < 6.5 + art.noise(2, 3) * 0.6 + (art.y > 103) * 3) & art.rows(66, 112)
    art.tint(grown(fall, 6) & ~face, _SCORCHED)
    art.paint(outline(fall), LAVA, 2)
    art.paint(fall, LAVA, 4.4 + art.noise(4, 0.8, 7) * 0.7)
    for x in (55, 61, 66, 72):
        art.paint(art.polygon([(x - 2, 60), (x + 2, 60), (x, 66)]), _BRONZE, 6)
    art.paint(art.box(38, 107, 90, 111), LAVA, 4.5 + art.noise(6, 3, 1) * 0.6)
    art.emboss(art.polygon([(33, 110), (94, 110), (88, 126), (39, 126)]), IRON, 2, 2)
    for x in range(44, 90, 13):
        rivet(art, (x, 117), _BRONZE)


def _floor(seed: int) -> Relief:
    art = Relief()
    joints = lay(art, slabs(4, 4, seed), BASALT, edge=2)
    _melt(art, joints, art.noise(21, 12) * 0.6 + 0.1)
    if seed:
        pit = art.disc((MIDDLE, MIDDLE), 26)
        art.tint(grown(pit, 10), _SCORCHED)
        art.paint(pit, LAVA, 5 - art.distance_to((MIDDLE, MIDDLE)) / 10 + art.noise(3, 3) * 0.6)
        bars(art, pit, 9, (53, 71))
        art.emboss(art.ring((MIDDLE, MIDDLE), 28, 6), IRON, 3)
    return art


def _ceiling() -> Relief:
    art = Relief()
    lay(art, slabs(5, 5, 8), BASALT, edge=2)
    art.shade(art.everywhere, -1)
    art.emboss((np.abs(art.x - MIDDLE) > 57) | (np.abs(art.y - MIDDLE) > 57), IRON, 2)
    for along in range(16, 120, 16):
        for across in (2, 125):
            rivet(art, (along, across), _BRONZE)
            rivet(art, (across, along), _BRONZE)
    return art


THEME = Theme(_wall, (_furnace, _spout), _floor, _ceiling, BASALT, LAVA)
