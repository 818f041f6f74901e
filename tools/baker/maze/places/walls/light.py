"""A sanctum of white marble, gold and stained glass."""

import numpy as np

from baker.illustrations.canvas import Mask, depth_inside, grown, outline
from baker.maze.places.relief import MIDDLE, Relief, glowing, matte
from baker.maze.places.walls.masonry import Stones, courses, grain, lay, luck, slabs, tiles
from baker.maze.places.walls.ornaments import GOLD, Theme, sunburst

MARBLE = matte("8c7468 b09a84 d0bea2 e6d8bc f2e8d0 fcf6e4 ffffff")
_HONEY = matte("60402c 9c7444 c8a060 e4c488 f8e8b8")
_LAPIS = matte("141840 243478 3c58a8 7090d0")
RADIANCE = glowing("68400c a06c18 d8a028 f8cc48 ffe888 fff8c8 ffffff")
_BLUE_GLASS = glowing("18205c 2c54c0 58a0f0 c0ecff")
_RED_GLASS = glowing("480c30 b02448 f06068 ffc0b0")
_GREEN_GLASS = glowing("0c3830 208860 58d088 d0ffc0")


def _marble(art: Relief, stones: Stones) -> None:
    lay(art, stones, MARBLE, wear=0, edge=1)
    art.tone = np.where(art.tone == 0, 1, np.maximum(art.tone, 3))
    art.shade((np.abs(grain(art, stones, 7, 5)) < 0.06) & (luck(stones, 4) > 0.3), -1)


def _wall(seed: int) -> Relief:
    art = Relief()
    _marble(art, courses((0, 14, 35, 56, 77, 98), 42, seed, 0))
    art.paint(art.rows(98, 128), _HONEY, 4)
    for left in (15, 49, 83):
        art.engrave(outline(art.box(left, 108, left + 30, 119)), 2)
        art.emboss(np.abs(art.x - left - 14.5) / 2 + np.abs(art.y - 113) < 3.6, GOLD, 4, drop=0)
    art.paint(art.rows(0, 13), _LAPIS, 3)
    art.paint(np.abs(art.x % 16 - 7.5) + np.abs(art.y - 6.5) < 3.6, GOLD, 4 + 1.0 * (art.y < 7))
    for top, bottom in ((0, 2), (12, 16), (98, 103), (123, 128)):
        art.emboss(art.rows(top, bottom), GOLD, 4)
    from_edge = MIDDLE - np.abs(art.x - MIDDLE)
    flutes = np.array([5, 4, 2, 3])[(art.x.astype(int) + 1) % 4]
    art.emboss((from_edge < 8) & art.rows(16, 124), MARBLE, flutes * 1.0)
    for top, bottom, reach in ((22, 26, 9), (15, 22, 12), (114, 119, 9), (119, 128, 12)):
        art.emboss((from_edge < reach) & art.rows(top, bottom), GOLD, 4)
    if seed == 1:
        art.emboss(sunburst(art, (MIDDLE, 56), 17, 8), GOLD, 4)
    return art


def _glaze(art: Relief, window: Mask, centre: tuple[float, float]) -> None:
    shards = slabs(13, 10, 1)
    art.paint(window, _BLUE_GLASS, 2 + luck(shards) * 2.4)
    art.paint(
        window & ((shards != np.roll(shards, 1, 0)) | (shards != np.roll(shards, 1, 1))), _BLUE_GLASS, 0
    )
    border = window & (depth_inside(window) < 5.5)
    art.paint(border, _RED_GLASS, 3)
    art.paint(border & (art.y % 16 < 6), _GREEN_GLASS, 4)
    art.paint(window & (outline(border) | (border & np.isin(art.y % 16, (0, 6)))), _BLUE_GLASS, 0)
    sun = sunburst(art, centre, 25, 12) & window
    art.paint(outline(sun), _BLUE_GLASS, 0)
    art.paint(sun, RADIANCE, 3 + 1.0 * (art.turns(centre) * 12 % 1 > 0.5))
    art.paint(art.disc(centre, 9.5), RADIANCE, 0)
    art.paint(art.disc(centre, 8.5), RADIANCE, 6.6 - art.distance_to(centre) / 4)


def _window(art: Relief) -> None:
    window = art.arch(MIDDLE, 26, 23, 96, point=0.5)
    art.emboss(depth_inside(~window) < 7, MARBLE, 4, 2, 3)
    art.emboss(grown(window, 2), GOLD, 3, drop=0)
    _glaze(art, window, (MIDDLE, 62))


def _angel(art: Relief) -> None:
    niche = art.arch(MIDDLE, 36, 23, 98)
    art.emboss(depth_inside(~niche) < 4, GOLD, 4)
    art.paint(niche, _LAPIS, 3)
    art.recess(niche, 0, 5)
    for side in (-1, 1):
        for x, y in ((14, 84), (21, 79), (27, 71), (31, 60), (31, 46)):
            feather = [
                (MIDDLE + side * 6, 56),
                (MIDDLE + side * (x * 0.7 + 2), 44 + y / 9),
                (MIDDLE + side * x, y),
            ]
            art.emboss(art.stroke(feather, (2, 3.6, 1)), GOLD, 4, drop=0)
    art.paint(art.ring((MIDDLE, 40), 9.5, 2.6), RADIANCE, 5)
    robe = art.polygon([(56, 49), (71, 49), (74, 58), (72, 70), (77, 97), (50, 97), (55, 70), (53, 58)])
    art.emboss(
        robe, MARBLE, 4 - 2.0 * (np.sin((art.x - MIDDLE) / (art.y - 30.5) * 60) > 0.6) * (art.y > 66), 2
    )
    art.emboss(art.ellipse((MIDDLE, 42), 6, 7), MARBLE, 4, 2)
    art.paint(art.ellipse((MIDDLE, 44), 3.4, 4), MARBLE, 1)
    art.emboss(art.line([(55, 55), (57, 64), (MIDDLE, 61), (70, 64), (72, 55)], 4), MARBLE, 4)
    art.paint(art.box(63, 58, 65, 92) | art.box(58, 66, 70, 68), RADIANCE, 3 + 1.0 * (art.x < 64))


def _floor(seed: int) -> Relief:
    art = Relief()
    rising, falling = (art.x + art.y) // 32 % 4, (art.x - art.y) // 32 % 4
    _marble(art, (rising * 16 + falling).astype(np.int64))
    art.tint((rising + falling) % 2 == 0, _HONEY)
    if seed:
        art.emboss(art.disc((MIDDLE, MIDDLE), 40), GOLD, 4, drop=0)
        art.paint(art.disc((MIDDLE, MIDDLE), 36), _LAPIS, 3)
        art.emboss(sunburst(art, (MIDDLE, MIDDLE), 38, 16), GOLD, 4, drop=0)
        art.emboss(art.disc((MIDDLE, MIDDLE), 10), MARBLE, 4, drop=0)
    return art


def _ceiling() -> Relief:
    art = Relief()
    _marble(art, tiles(64))
    for x in (31.5, 95.5):
        for y in (31.5, 95.5):
            reach = np.maximum(np.abs(art.x - x), np.abs(art.y - y))
            art.emboss(reach < 24, GOLD, 4, drop=0)
            art.paint(reach < 20, _HONEY, 4)
            art.recess(reach < 20, 1)
            art.emboss(sunburst(art, (x, y), 15, 8), MARBLE, 5, drop=0)
    return art


THEME = Theme(_wall, (_window, _angel), _floor, _ceiling, MARBLE, RADIANCE)
