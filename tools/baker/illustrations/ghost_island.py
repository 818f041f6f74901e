"""The island of wrecks and graves as the Mapatata shows it, half lost in violet fog."""

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas, Mask, curve, depth_inside, grown, outline, shifted
from baker.illustrations.chart_marks import draw_wave

_NIGHT_INK = "#2c1c40"
_COLOURS = {
    "i": _NIGHT_INK,
    "w": "#ece4e8",
    "s": "#a8a0c0",
    "b": "#946048",
    "d": "#5c3c44",
    "g": "#8cf8a0",
    "k": "#54486c",
}
_COAST = (
    (12, 62), (16, 48), (30, 40), (48, 36), (68, 39), (86, 46), (92, 58), (84, 68),
    (70, 70), (60, 79), (44, 78), (34, 71), (20, 71), (12, 62),
)  # fmt: skip
_CRAG = (
    (28, 46), (31, 27), (35, 40), (41, 37), (37, 32), (36, 22), (39, 15), (45, 11), (54, 10),
    (56, 15), (58, 11), (64, 16), (66, 23), (65, 32), (61, 37), (67, 40), (71, 21), (76, 47),
    (66, 46), (58, 50), (48, 48), (40, 50),
)  # fmt: skip
_CRAG_FACE = (
    ".iiii.........iiii.",
    "iiiiiii.....iiiiiii",
    "iiiiiiii...iiiiiiii",
    "iiiggiii...iiiggiii",
    "iiiggii.....iiggiii",
    ".iiiii.......iiiii.",
    "..iii....i....iii..",
    "........iii........",
    "........iii........",
    "........i.i........",
    "...................",
    "...................",
    "....i.i.i.i.i.i....",
    "....i.i.i.i.i.i....",
    "....iiiiiiiiiii....",
    "....iiiiiiiiiii....",
    "....iiiiiiiiiii....",
    "....iiiiiiiiiii....",
    ".....i.iiiii.i.....",
)
_HEADSTONE = ("..iii..", ".iwwsi.", "iwwkwsi", "iwkkksi", "iwwkwsi", "iwwkssi", "iwwwssi", "iiiiiii")
_CROSS = ("..iii..", "iiiwiii", "iwwwwsi", "iiiwiii", "..iwi..", "..isi..", ".iiiii.")
_WRECK = (
    "..........ii..........",
    ".....iiiiiiiiiii......",
    "......iwwwiwwwsi......",
    "......iww.iwwsi.......",
    ".....iwwwiww.si.......",
    ".....iw.wiwwssi.......",
    ".....ii.ii.iwi........",
    "iiii....i...i.........",
    "ibbbii..i.......i.....",
    "ibgbbbiii.......i..i..",
    "ibbbbbbbbiii.i..i..i..",
    ".iddbgbbbbbi.i..i.ii..",
    ".ibbddbbgbi..i.ii.i...",
    "..ibbbddbbbiiiiiiii...",
    "..iddbbbddddbbdddi....",
    "...iiiiiiiiiiiiii.....",
)
_BAT = ("ii.....ii", ".iii.iii.", ".i.iii.i.", "....i....")
_GRAVES = (
    (_CROSS, (22, 46)), (_HEADSTONE, (30, 53)), (_CROSS, (41, 55)), (_HEADSTONE, (51, 53)),
    (_CROSS, (60, 57)), (_HEADSTONE, (69, 52)), (_HEADSTONE, (47, 65)),
)  # fmt: skip
# Each bank's centre and half its length.
_FOG_BANKS = (
    (20, 40, 19),
    (76, 20, 17),
    (80, 61, 20),
    (32, 77, 28),
    (62, 87, 22),
    (30, 16, 15),
    (56, 47, 16),
)


def draw_ghost_waters(canvas: Canvas, sea: Mask, centre: tuple[int, int]) -> None:
    x, y = centre
    gloom = canvas.distance_to(centre, 1.35) + canvas.noise(40, 9, 3) * 5
    for reach, strength in ((84, 0.16), (66, 0.18), (50, 0.2)):
        canvas.wash(sea & (gloom < reach), "#6c48b8", strength)
    for right, down in ((-28, -88), (30, -94), (40, -70), (-34, 62), (6, 112), (-30, 104)):
        draw_wave(canvas, (x + right, y + down), crests=3)
    canvas.stamp(_WRECK, (x - 18, y + 72), _COLOURS)
    draw_wave(canvas, (x - 7, y + 86), crests=4)
    for right, down in ((-16, -62), (2, -70), (20, -58)):
        canvas.stamp(_BAT, (x + right, y + down), _COLOURS)


def draw_ghost_island() -> Image.Image:
    art = Canvas(104, 98)
    shore = art.polygon(curve(_COAST, 120))
    land = depth_inside(shore) - depth_inside(~shore) + art.noise(41, 1.4) * 1.2 > 0
    art.fill(grown(land, 6), "#50388878")
    art.fill(outline(grown(land, 4)) & (art.noise(42, 2) > -0.4), "#d8c8f0c0")
    cliffs = land | shifted(land, 0, 3)
    art.fill(cliffs, "#483858")
    art.fill(outline(cliffs), _NIGHT_INK)
    art.bands(land, depth_inside(land) / 2.6 + art.noise(43, 2) * 0.4, ("#b0a4b0", "#788890", "#587078"))
    _draw_crag(art)
    _draw_dead_tree(art, 80, 52)
    for grave, corner in _GRAVES:
        art.stamp(grave, corner, _COLOURS)
    art.stamp(_WRECK, (6, 56), _COLOURS)
    _draw_fog(art)
    art.stamp([row[::-1] for row in _WRECK], (68, 67), _COLOURS)
    return art.image()


def _draw_crag(art: Canvas) -> None:
    crag = art.polygon(_CRAG)
    art.fill(outline(crag) & (art.y < 45), _NIGHT_INK)
    shade = (art.x - 34) / 12 + art.noise(44, 1, 3) * 0.3 + np.clip(art.y - 40, 0, 10) / 5
    art.bands(crag, shade, ("#c4b8cc", "#9c90b4", "#74689c", "#585478"))
    art.stamp(_CRAG_FACE, (42, 22), _COLOURS)


def _draw_dead_tree(art: Canvas, x: int, y: int) -> None:
    trunk = art.stroke([(x, y), (x - 1, y - 7), (x + 2, y - 16)], (1.6, 1, 0.4))
    boughs = art.line([(x - 6, y - 15), (x - 5, y - 10), (x, y - 7), (x + 5, y - 11), (x + 9, y - 10)])
    art.fill(trunk | boughs, _NIGHT_INK)
    art.stamp((".i.", "igi", "igi", ".i."), (x + 7, y - 9), _COLOURS)


def _draw_fog(art: Canvas) -> None:
    for x, y, length in _FOG_BANKS:
        bank = art.ellipse((x, y), length, 2.6) | art.ellipse((x + length / 3, y + 4), length * 0.6, 2)
        for along, radius in ((-0.45, 2.6), (-0.05, 4), (0.35, 2.8)):
            bank |= art.ellipse((x + along * length, y - 2), radius * 1.8, radius) & (art.y < y + 1)
        opaque = art.pixels[..., 3] == 255
        art.wash(bank & opaque, "#b494e4", 0.6)
        art.fill(bank & ~opaque, "#c0a4eca8")
        art.fill(bank & ~shifted(bank, 0, 1), "#e8d8fc")
        art.fill(bank & ~opaque & ~shifted(bank, 0, -1), "#7c58b8b0")
