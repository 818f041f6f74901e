"""The Archmage's tower as the Mapatata shows it."""

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas, grown, outline
from baker.illustrations.chart_marks import CREAM, GOLD, INK, SEA_INK

_TOWER = (
    "..........g.........",
    ".........gyg........",
    "..........g.........",
    ".........ii.........",
    "........ipi.........",
    "........ipvi........",
    ".......ippvi........",
    ".......ipvvni.......",
    "......ippvvni.......",
    "......ipovvnni......",
    ".....ippvvvnni......",
    "....ipppvvovnni.....",
    "...ipppvvvvnnnni....",
    "..iiiiiiiiiiiiiii...",
    "....isssssssddi.....",
    "....iwwwiiissdi..i..",
    "....iwwiygeisdi.ivi.",
    "....iwwiggeisdi.ivi.",
    "....iwwiggeisdiipvni",
    "...iiiiiiiiiiiiiiiii",
    "...iwwswwswssddiwsdi",
    "....iiiiiiiiiiiiwgdi",
    ".....idddddddi.iwgdi",
    ".....iwwwwssdiiiwsdi",
    ".....iwswwssdisssdi.",
    ".....iwwwwisdiddii..",
    ".....iwwwigidiii....",
    ".....isswigidi......",
    ".....iwwwwssdi......",
    ".....iwwssdsdi......",
    "....iwwwwwssddi.....",
    "....iwwwiiissdi.....",
    "....iswibbbisdi.....",
    "....iwwibboiddi.....",
    "...iwwwibbbisddi....",
    "...iiiiiiiiiiiii....",
)
_COLOURS = {
    "i": INK,
    "w": "#ece4e8",
    "s": "#b8b0c8",
    "d": "#847ca0",
    "p": "#9c78d8",
    "v": "#7050b4",
    "n": "#4c3888",
    "g": "#6ce888",
    "e": "#30a868",
    "y": "#e8ffd0",
    "o": GOLD,
    "b": "#7a4430",
}


def draw_chart_tower() -> Image.Image:
    art = Canvas(32, 48)
    rock = art.polygon(
        [(4, 41), (6, 36), (9, 33), (21, 33), (24, 37), (26, 36), (27, 41), (21, 43), (10, 43)]
    )
    shallows = grown(rock, 4) & (art.y > 36)
    art.fill(shallows, "#3fb0ac78")
    art.fill(outline(grown(rock)) & shallows, CREAM)
    art.fill(outline(grown(rock, 3)) & shallows & (art.x % 4 > 0), SEA_INK + "90")
    art.fill(outline(rock), INK)
    art.bands(rock, (art.x - 3) / 9 + art.noise(3, 0.8, 2) * 0.5, ("#b0a098", "#8c7c84", "#645870"))
    art.fill(rock & (art.y < 37 + np.sin(art.x * 1.3)), "#62a050")
    art.stamp(_TOWER, (6, 0), _COLOURS)
    art.stamp(("www", "sss", ".www", ".sss", "www"), (14, 36), _COLOURS)
    return art.image()
