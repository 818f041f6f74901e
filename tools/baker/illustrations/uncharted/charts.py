"""The dark charts of the Uncharted Sea: the scrap on the Mapatata, and the strip that shows a route."""

import math

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas, Mask, Point, depth_inside, grown, outline, shifted
from baker.illustrations.parchment import PAPER

DEEP = ("#171638", "#1c2250", "#213266", "#27467a", "#2f608c")
FOAM, GILT, _OUTLINE = "#8fe0d8", "#e8ae3c", "#140e28"
_SCALES = ("#4a2688", "#7a40c0", "#b070e8")
_SPINES = ((55, 17, 49, 10), (52, 23, 44, 20), (52, 31, 45, 31), (61, 12, 57, 5), (28, 31, 24, 25))


def draw_scrap(phase: float) -> Image.Image:
    """It is sewn over the Mapatata's corner. The serpent sways once as the phase goes from 0 to 1."""
    canvas = Canvas(128, 74)
    sheet = canvas.polygon([(3, 5), (40, 3), (84, 9), (112, 24), (123, 50), (120, 69), (4, 69)])
    sheet = depth_inside(sheet) - depth_inside(~sheet) + canvas.noise(3, 1.6) + canvas.noise(4, 5) > 1
    sea = _draw_sheet(canvas, sheet, (62, 40), 62)
    _draw_rhumbs(canvas, sea, (102, 44))
    for x, y in ((14, 19), (86, 50), (98, 33), (16, 55)):
        _draw_ripple(canvas, x + round(math.sin((phase + x / 9) * math.tau)), y)
    _draw_serpent(canvas, math.sin(phase * math.tau))
    for x, y in ((93, 14), (109, 24), (119, 42)):
        canvas.fill(canvas.line([(x - 3, y + 2), (x + 3, y - 3)]), PAPER[1])
        canvas.fill(canvas.line([(x - 3, y + 1), (x + 3, y - 4)]), PAPER[7])
    return canvas.image()


def draw_strip() -> Image.Image:
    canvas = Canvas(604, 58)
    margin = np.minimum.reduce([canvas.x, canvas.y, 601 - canvas.x, 55 - canvas.y])
    sheet = margin > np.maximum(1.6 + canvas.noise(5, 5) * 0.8 + canvas.noise(6, 1.2) * 0.5, 0.5)
    sea = _draw_sheet(canvas, sheet, (40, 28), 640)
    _draw_rhumbs(canvas, sea, (200, 44))
    _draw_rhumbs(canvas, sea, (500, 12))
    for number in range(12):
        _draw_ripple(canvas, 14 + number * 50, (12, 44, 42, 11)[number % 4])
    return canvas.image()


def draw_halo(phase: float) -> Image.Image:
    """White rays, which the game tints. They turn by one ray as the phase goes from 0 to 1."""
    canvas = Canvas(96, 96)
    radius = canvas.distance_to((47.5, 47.5))
    turn = np.arctan2(canvas.y - 47.5, canvas.x - 47.5) * 10 - phase * math.tau
    glow = (1 - radius / 48) * (4.2 + 2 * np.sign(np.sin(turn)))
    canvas.bands(glow > 0.2, glow, ("#ffffff18", "#ffffff38", "#ffffff60", "#ffffff90"), dither=0.8)
    return canvas.image()


def _draw_sheet(canvas: Canvas, sheet: Mask, shallows: Point, reach: float) -> Mask:
    """Paint torn paper that is dyed dark but for its rim, and return the dyed part."""
    canvas.fill(shifted(sheet, 1, 2), "#1a0f2696")
    canvas.fill(outline(sheet), PAPER[0])
    canvas.bands(sheet, 5.4 + canvas.noise(7, 1.5), PAPER)
    sea: Mask = depth_inside(sheet) > 2.2 + canvas.noise(8, 2) * 0.6
    level = 4.3 - 3.4 * canvas.distance_to(shallows) / reach + canvas.noise(9, 7, 2.5) * 0.45
    canvas.bands(sea, level - (depth_inside(sea) < 3), DEEP, dither=0.5)
    return sea


def _draw_rhumbs(canvas: Canvas, sea: Mask, hub: Point) -> None:
    for point in range(16):
        angle = math.tau * point / 16
        line = canvas.line([hub, (hub[0] + 150 * math.cos(angle), hub[1] + 150 * math.sin(angle))])
        canvas.wash(sea & line, GILT, 0.11)


def _draw_ripple(canvas: Canvas, x: int, y: int) -> None:
    ripple = Canvas(*canvas.size)
    ripple.stamp(("..i...i..", "ii.iii.ii"), (x, y), {"i": FOAM})
    canvas.wash(ripple.painted, FOAM, 0.45)


def _draw_serpent(canvas: Canvas, sway: float) -> None:
    art, nod = Canvas(*canvas.size), round(sway)
    neck = art.stroke([(62, 50), (58, 37), (56, 24), (62, 16 + nod), (71, 16 + nod)], (5.5, 4.6, 4, 4.6))
    hump = art.stroke([(25, 50), (27, 39 - nod), (35, 33 - nod), (43, 39 - nod), (45, 50)], (3.6, 4.2))
    tail = art.stroke([(16, 50), (15, 42), (11 + nod, 35)], (2.8, 0.8))
    snout = shifted(art.polygon([(68, 11), (78, 12), (85, 14), (85, 17), (69, 20)]), 0, nod)
    jaw = art.polygon([(67, 18 + nod), (74, 21 + nod), (82, 23 + 2 * nod), (80, 25 + 2 * nod), (67, 23)])
    body = (neck | hump | tail | snout | jaw) & (art.y < 48)
    fins = art.stroke([(67, 11 + nod), (63, 5 + nod)], (2, 0.3))
    for x, y, tip_x, tip_y in (*_SPINES, (36, 29, 35, 22), (43, 33, 46, 27)):
        fins |= art.stroke([(x, y + 1), (tip_x, tip_y)], (2.8, 0.3))
    art.fill(fins, "#3cd4c0")
    art.fill(body, _SCALES[1])
    art.fill(body & ((art.x + art.y // 2 * 2) % 4 == 0) & (art.y % 2 == 0), _SCALES[0])
    art.fill(body & ~shifted(body, 0, 2), _SCALES[2])
    belly = neck & body & ~shifted(body, -3, 0) & (art.y > 23)
    art.fill(belly, "#f4dc8c")
    art.fill(belly & (art.y % 3 == 0), "#c89c50")
    art.fill(outline(art.painted) & (art.y < 48), _OUTLINE)
    art.stamp(("iii.", ".yyi", ".yiy"), (70, 12 + nod), {"i": _OUTLINE, "y": "#ffe060"})
    art.stamp(("w.w.w", "....w"), (78, 18 + nod), {"w": "#ffffff"})
    canvas.wash(grown(art.painted, 3) & (art.y < 48) & (canvas.pixels[..., 3] == 255), FOAM, 0.12)
    canvas.pixels[art.painted] = art.pixels[art.painted]
    for x, width in ((16, 5), (25, 6), (45, 6), (61, 9)):
        canvas.fill(canvas.ellipse((x, 48), width + nod * 0.6, 1.3), FOAM)
