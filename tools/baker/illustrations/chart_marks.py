"""What a chart maker inks on the sea: waves, islets, a compass rose, a serpent, and her ship."""

import math

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas, Mask, Point, depth_inside, grown, outline, shifted

INK = "#4a2a2c"
SEA_INK = "#2f6672"
CREAM = "#fdf2cf"
RED = "#c23a30"
GOLD = "#e8ae3c"

TOKEN = (
    "............ikkkkk........",
    "............ikwkkkk.......",
    "............ikkkk.........",
    "............i.............",
    ".........iiiiiiii.........",
    "..........iwwwwwsi..i.....",
    ".....i....iwwwwwsi..i.....",
    "....ii...iwwwwwssiiiiii...",
    "...iwi..iiiiiiiiii.iwwsi..",
    "..iwwi...iwwwwwwwsiiwwsi..",
    "..iwsi...iwwrwrwwsiiiiii..",
    ".iwwsi...iwwwrwwwsiiwwwsi.",
    ".iwssi...iwwrwrwssiiwwssi.",
    "iiiiii..iwwwwwwssiiwwssi..",
    ".....i..iiiiiiiii.iiiii...",
    ".iiiiiii....i.......i...ii",
    ".igggggi....i......iiiiii.",
    ".irgrgriiiiiiiiiiiigggi...",
    "..irrrrggggggggggggrrri...",
    "..ibbbrrirrirrirrirbbi....",
    "...ibbbbbbbbbbbbbbbbbi....",
    "...iddddddddddddddddi.....",
    "....iiiiiiiiiiiiiiii......",
)
TOKEN_COLOURS = {
    "i": INK,
    "k": "#2a2238",
    "w": "#fffbea",
    "s": "#e2c9a0",
    "r": RED,
    "g": GOLD,
    "b": "#a8683a",
    "d": "#7a4430",
}


def draw_token(phase: int) -> Image.Image:
    """One of four frames of the little ship, which bobs while the ripples slide past."""
    canvas = Canvas(34, 30)
    canvas.stamp(TOKEN, (4, 2 + (0, 1, 2, 1)[phase]), TOKEN_COLOURS)
    surface = 24 + np.array([0, 1, 1, 1, 1, 0, -1, 0])[(canvas.x.astype(int) + phase * 2) % 8]
    water = (canvas.y >= surface) & canvas.ellipse((16, 24), 16, 4.5)
    canvas.fill(water, "#7cc4b8")
    canvas.fill(water & (canvas.y == surface + 1), CREAM)
    canvas.fill(water & (canvas.y == surface), SEA_INK)
    return canvas.image()


def draw_wave(canvas: Canvas, centre: tuple[int, int], crests: int) -> None:
    rows = ("...i.." * crests, "..i.i." * crests, "ii...i" * crests + "i")
    ink = Canvas(*canvas.size)
    ink.stamp(rows, (centre[0] - crests * 3, centre[1]), {"i": INK})
    canvas.wash(shifted(ink.painted, 0, 1), CREAM, 0.5)
    canvas.wash(ink.painted, SEA_INK, 0.7)


def draw_islet(canvas: Canvas, centre: Point, radius: float, seed: int) -> None:
    land = canvas.distance_to(centre, 0.6) < radius * (1 + canvas.noise(seed + 20, 2.5) * 0.16)
    canvas.wash(grown(land, 4), "#3fb0ac", 0.3)
    canvas.wash(outline(grown(land, 3)) & (canvas.x % 4 > 0), SEA_INK, 0.4)
    canvas.bands(land, depth_inside(land) / 2.4, ("#f6dc94", "#9cbc58", "#62a050"))
    canvas.fill(outline(land) | (shifted(land, 0, 2) & ~land), INK)


def draw_compass_rose(canvas: Canvas, centre: Point) -> None:
    radius = canvas.distance_to(centre)
    turn = np.arctan2(canvas.y - centre[1], canvas.x - centre[0]) / math.tau
    canvas.wash(radius < 26, CREAM, 0.6)
    ring = (radius > 21) & (radius < 26)
    canvas.fill(ring, GOLD)
    canvas.fill(ring & (np.floor(turn * 32) % 2 == 0), CREAM)
    canvas.fill(outline(ring), INK)
    tiers = (
        (8, 1 / 16, 20, 6, SEA_INK, "#8cc8b8"),
        (4, 1 / 8, 28, 7, RED, "#f4b078"),
        (4, 0, 37, 8, INK, CREAM),
    )
    for count, first, length, waist, dark, light in tiers:
        star = Canvas(*canvas.size)
        for point in range(count):
            heading = first + point / count
            tip = _toward(centre, heading, length)
            for side, colour in ((-1, light), (1, dark)):
                shoulder = _toward(centre, heading + side / 8, waist)
                star.fill(star.polygon([centre, shoulder, tip]), colour)
        canvas.pixels[star.painted] = star.pixels[star.painted]
        canvas.fill(depth_inside(star.painted) == 1, INK)
    canvas.bands(radius < 4.5, radius / 1.7, (RED, GOLD, INK))
    lily = ("...r...", "..rrr..", "..rrr..", "rr.r.rr", "r.rrr.r", "...r...")
    canvas.stamp(lily, (int(centre[0]) - 3, int(centre[1]) - 41), {"r": RED})


def _toward(centre: Point, turn: float, distance: float) -> Point:
    return centre[0] + math.cos(turn * math.tau) * distance, centre[1] + math.sin(turn * math.tau) * distance


def draw_serpent(canvas: Canvas, origin: tuple[int, int]) -> None:
    """It swims to the left, with its waterline 10 pixels below the origin."""
    art = Canvas(120, 60)
    neck = art.stroke([(34, 52), (37, 38), (38, 23), (31, 14), (21, 16)], (6, 5, 4, 4.5))
    hump = art.stroke([(50, 52), (52, 38), (61, 31), (70, 38), (72, 52)], (4.5, 4.5))
    tail = art.stroke([(85, 52), (87, 41), (95, 36), (101, 30), (100, 23)], (4, 3, 1.2))
    snout = art.polygon([(24, 11), (15, 12), (8, 12), (6, 15), (9, 17), (24, 20)])
    jaw = art.polygon([(25, 18), (19, 21), (12, 24), (14, 26), (26, 23)])
    body = neck | hump | tail | snout | jaw
    spikes = ((26, 10, 28, 2), (33, 10, 39, 4), (39, 16, 47, 13), (42, 25, 49, 25), (52, 31, 48, 24))
    spikes_aft = ((60, 27, 61, 20), (68, 29, 73, 24), (74, 37, 81, 35), (88, 36, 86, 30))
    fins = art.polygon([(100, 25), (92, 18), (93, 13), (100, 19), (107, 12), (108, 18)])
    for x, y, tip_x, tip_y in (*spikes, *spikes_aft):
        fins |= art.stroke([(x, y), (tip_x, tip_y)], (2.8, 0.3))
    art.fill(fins, "#dc5a3c")
    art.fill(outline(fins | body), INK)
    _paint_scales(art, body)
    art.stamp(("ii...", "ywi..", "yiy.."), (19, 12), {"i": INK, "y": "#ffe060", "w": "#ffffff"})
    art.stamp(("w.w.w", "w...."), (10, 18), {"w": "#ffffff"})
    art.fill(art.line([(18, 20), (11, 21), (6, 21), (3, 19)]) | art.line([(6, 21), (3, 24)]), RED)
    left, top = origin[0] - 50, origin[1] - 38
    above_water = art.painted & (art.y < 49)
    canvas.pixels[top : top + 60, left : left + 120][above_water] = art.pixels[above_water]
    for x in (34, 51, 72, 86):
        draw_wave(canvas, (left + x, top + 47), crests=3)
    for x in (42, 78):
        draw_wave(canvas, (left + x, top + 53), crests=2)


def _paint_scales(art: Canvas, body: Mask) -> None:
    art.fill(body, "#4f9e6c")
    art.fill(body & ((art.x + art.y // 2 * 2) % 4 == 0) & (art.y % 2 == 0), "#2f7060")
    art.fill(body & ~shifted(body, -2, 0), "#2f7060")
    art.fill(body & ~shifted(body, 0, 2), "#92cc78")
    belly = body & ~shifted(body, 3, -1) & (art.y > 19)
    art.fill(belly, "#f4dc8c")
    art.fill(belly & (art.y % 3 == 0), "#c89c50")
