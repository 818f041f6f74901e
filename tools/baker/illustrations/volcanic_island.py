"""Cleón's volcano as the Mapatata shows it, and the great X that it stands on."""

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas, Mask, curve, depth_inside, grown, outline, shifted
from baker.illustrations.chart_marks import CREAM, INK, RED, draw_wave

_SOOT = "#2a1c28"
_LAVA = ("#ffe878", "#ffb43c", "#ff6a1e", "#c83424")
_COAST = ((7, 66), (14, 56), (34, 52), (54, 55), (65, 64), (58, 73), (44, 75), (33, 80), (17, 76), (7, 66))
_CONE = ((12, 64), (22, 53), (27, 42), (29, 33), (43, 33), (46, 44), (51, 54), (61, 64), (48, 69), (26, 69))
_FLOWS = (
    ((35, 34), (33, 44), (36, 52), (30, 63), (31, 77)),
    ((39, 34), (42, 46), (44, 56), (52, 65)),
)
# The centre and radius of each puff, from the highest down.
_SMOKE = (((55, 9), 6), ((45, 10), 8), ((35, 14), 6.5), ((41, 19), 6), ((35, 24), 4.6), ((36, 29), 3))
_STACK = ("..i...", ".ili..", ".ildi.", "illdii", "ilddld", "iiiiii")
_STACK_COLOURS = {"i": _SOOT, "l": "#8a7f80", "d": "#4c404c"}
_JOLLY_ROGER = (
    ".......iiiii.......",
    "......iyyyyyi......",
    "ii...iykkkkkyi...ii",
    "iyiiiykkwkwkkyiiiyi",
    "ikyyykkkkwkkkkyyyki",
    ".ikkkkkkwkwkkkkkki.",
    ".iikkkkkkkkkkkkkii.",
    ".iiiwwwwwwwwwwsiii.",
    "...iwiiiwwwiiisi...",
    "...iwiriwwwirisi...",
    "...iwiiiwiwiiisi...",
    "...iwwwwiiiwwssi...",
    "....iiwwwwwwsii....",
    ".....iwiwiwiwi.....",
    ".....iwwwwwssi.....",
    "......iiiiiii......",
)
_JOLLY_ROGER_COLOURS = {"i": INK, "k": "#3c2c44", "w": CREAM, "s": "#d8bc90", "y": "#e8ae3c", "r": RED}


def draw_volcanic_waters(canvas: Canvas, sea: Mask, centre: tuple[int, int]) -> None:
    x, y = centre
    heat = canvas.distance_to(centre, 1.5) + canvas.noise(60, 9, 3) * 5
    for reach, colour, strength in ((84, "#70585c", 0.16), (62, "#e06030", 0.12), (44, "#f08030", 0.16)):
        canvas.wash(sea & (heat < reach), colour, strength)
    for right, down in ((-6, -134), (20, -122), (-14, -62), (22, -70), (-30, 80), (18, 84)):
        draw_wave(canvas, (x + right, y + down), crests=3)
    _draw_warning(canvas, x + 4, y - 96)
    _draw_great_cross(canvas, x, y + 12)


def _draw_warning(canvas: Canvas, x: int, y: int) -> None:
    for side in (-1, 1):
        blade = canvas.stroke(
            [(x - side * 12, y + 17), (x + side * 6, y + 8), (x + side * 17, y - 3)], (1, 2, 0.6)
        )
        guard = canvas.line([(x - side * 10, y + 12), (x - side * 7, y + 19)], 2)
        canvas.fill(outline(blade | guard), INK)
        canvas.fill(blade, "#dce4ec")
        canvas.fill(guard | (blade & (canvas.y > y + 14)), _JOLLY_ROGER_COLOURS["y"])
    canvas.stamp(_JOLLY_ROGER, (x - 9, y - 11), _JOLLY_ROGER_COLOURS)


def _draw_great_cross(canvas: Canvas, x: int, y: int) -> None:
    cross = np.logical_or.reduce(
        [
            canvas.stroke(
                [(x - side * 30, y - 34), (x + side, y - 1), (x + side * 31, y + 33)], (3.6, 5.6, 5, 3.4)
            )
            for side in (-1, 1)
        ]
    )
    canvas.wash(outline(cross), CREAM, 0.8)
    canvas.fill(cross, RED)
    canvas.wash(cross & (canvas.noise(61, 0.7) > 1.3), CREAM, 0.3)
    canvas.fill(cross & ~shifted(cross, 0, -2), "#8a2028")


def draw_volcanic_island() -> Image.Image:
    art = Canvas(72, 88)
    shore = art.polygon(curve(_COAST, 120))
    land = depth_inside(shore) - depth_inside(~shore) + art.noise(62, 1.2) * 1.1 > 0
    cliffs = land | shifted(land, 0, 2)
    art.fill(outline(grown(cliffs)), CREAM)
    art.fill(cliffs, "#352c3a")
    art.fill(outline(cliffs), _SOOT)
    art.bands(land, depth_inside(land) / 2.6 + art.noise(63, 1.5) * 0.4, ("#b0a49c", "#8a7f80", "#6c6068"))
    _draw_cone(art)
    for corner in ((10, 60), (18, 68), (42, 68), (56, 59)):
        art.stamp(_STACK, corner, _STACK_COLOURS)
    _draw_smoke(art)
    return art.image()


def _draw_cone(art: Canvas) -> None:
    cone = art.polygon(_CONE)
    art.fill(outline(cone) & (art.y < 62), _SOOT)
    slope = (art.x - 36) / (art.y - 20).clip(1)
    gullies = np.sin(slope * 20 + art.noise(64, 2) * 0.6) * 0.5
    art.bands(cone, 1.7 + slope * 3 + gullies, ("#a09090", "#7c6c74", "#5a5058", "#403444"))
    for flow in _FLOWS:
        lava = art.stroke(flow, (1.4, 0.8, 1.3, 0.7))
        art.wash(outline(lava) & art.painted, _LAVA[3], 0.5)
        art.bands(lava, (art.y - 28) / 14, _LAVA[:3])
    crater = art.ellipse((36, 33), 7.4, 2.6)
    art.fill(outline(crater), _SOOT)
    art.bands(crater, art.distance_to((36, 33), 0.4) / 2.2, _LAVA)


def _draw_smoke(art: Canvas) -> None:
    puffs = [art.ellipse(centre, radius * 1.2, radius * 0.9) for centre, radius in _SMOKE]
    art.fill(outline(np.logical_or.reduce(puffs)) & (art.y < 30), _SOOT)
    for puff, ((x, y), radius) in zip(puffs, _SMOKE, strict=True):
        shade = art.distance_to((x - radius * 0.4, y - radius * 0.5)) / radius * 1.7
        art.bands(puff, shade, ("#c0b4b4", "#94888c", "#6c5c68"))
        art.wash(puff & ~shifted(puff, 0, -1), _LAVA[2], y / 40)
    for spark in ((24, 27), (49, 25), (21, 19), (53, 32)):
        art.stamp(("y", "r"), spark, {"y": _LAVA[1], "r": _LAVA[3]})
