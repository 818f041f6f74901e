"""What the tavern's window shows: the Archmage's tower under a green moon."""

import numpy as np

from baker.illustrations.canvas import Mask, shifted
from baker.maze.places.relief import Relief, glowing

_SKY = glowing("0c1424 102434 143840 1c5450 2c7860 70c888 c4f8b0")
_SILHOUETTE = glowing("080c18 101828 1c3038 38705c")
_LAMP = glowing("c87828 ffe890")
_MOON = (281, 116)


def draw_night(art: Relief, window: Mask, phase: float) -> None:
    moon = art.distance_to(_MOON)
    art.paint(window, _SKY, np.clip(5.2 - moon / 15, 1, 4) + art.dither * 0.5)
    art.paint(moon < 22, _SKY, 6 - 1.0 * (art.noise(3, 2.4) > 0.75))
    for x, y, length in ((298, 131, 20), (243, 118, 16), (250, 123, 12), (304, 150, 14)):
        cloud = art.ellipse((x, y), length, 2.4) & window
        art.paint(cloud, _SKY, 2 + 2.0 * ~shifted(cloud, 0, 1))
    for number, (x, y) in enumerate(((246, 98), (236, 134), (258, 87), (308, 141), (242, 152), (297, 162))):
        art.paint(art.box(x, y, x + 1, y + 1), _SKY, 5 + np.sin(phase + number * 2))
    art.paint(window & (art.y > 174 + np.sin(art.x / 9) * 4 + np.sin(art.x / 3.7)), _SILHOUETTE, 3)
    tower = art.polygon(
        [(261, 172), (264, 132), (260, 127), (260, 118), (278, 118), (278, 127), (274, 132), (277, 172)]
    )
    tower |= art.polygon([(257, 118), (265, 107), (269, 91), (273, 107), (281, 118)])
    tower |= art.polygon(
        [
            (274, 152),
            (285, 145),
            (285, 135),
            (287, 135),
            (282, 124),
            (277, 135),
            (279, 135),
            (279, 143),
            (274, 144),
        ]
    )
    tower |= art.y > 167 + np.maximum(np.abs(art.x - 269) - 9, 0) ** 0.85 * 1.3 + art.noise(2, 1.5)
    art.paint(tower & window, _SILHOUETTE, 1 + 5.0 * (~shifted(tower, -1, 0) & (moon > 23)))
    for number, (x, y) in enumerate(((264, 121), (268, 121), (272, 121), (268, 141), (281, 137), (266, 156))):
        art.paint(art.box(x, y, x + 2, y + 4), _LAMP, 4.5 + 1.5 * np.sin(phase + number * 2.4))
