"""The title screen's land, in silhouette: a volcano, islands, and the palms that frame the view."""

from collections.abc import Sequence

import numpy as np

from baker.illustrations.canvas import Canvas, Mask, Point, curve, shifted
from baker.illustrations.sunset import HORIZON, SUN

CRATER = (366, 243)


def draw_far_shores(canvas: Canvas) -> None:
    _draw_volcano(canvas)
    _draw_island(canvas, ((520, 0), (545, 5), (570, 12), (590, 8), (615, 14), (660, 0)), 0, "#b85880", ())
    _draw_island(
        canvas, ((40, 0), (90, 30), (130, 38), (170, 20), (230, 10), (290, 0)), 8, "#4a2868", (172, 190, 216)
    )
    _draw_island(
        canvas,
        ((735, 0), (765, 9), (810, 16), (860, 44), (905, 52), (960, 30)),
        12,
        "#42245e",
        (768, 785, 812),
    )


def draw_near_shore(canvas: Canvas) -> None:
    crest = np.interp(canvas.x, (0, 50, 95, 120, 165, 215, 250), (392, 400, 424, 428, 450, 462, 484))
    rocks = (canvas.y > crest + canvas.noise(31, 5, 9) * 3) & (canvas.x < 270)
    palms = _palm(canvas, (38, 410), (104, 176), 86) | _palm(canvas, (22, 410), (14, 262), 62)
    shore = rocks | palms | _palm(canvas, (78, 430), (80, 408), 40)
    _silhouette(canvas, shore, "#1c143a", "#6a3060")
    canvas.fill(rocks & (canvas.y < crest + 16) & (canvas.noise(32, 5, 1.6) > 0.7), "#2e1c4c")


def _draw_volcano(canvas: Canvas) -> None:
    x, y = CRATER
    plume = canvas.stroke(
        [(x, y), (x - 3, y - 12), (x - 14, y - 24), (x - 40, y - 31), (x - 72, y - 33)], (2, 4, 6, 5, 1)
    )
    canvas.wash(plume & (canvas.noise(33, 3, 1.4) > -0.9), "#7c3c80", 0.4)
    across = np.abs(canvas.x - x)
    slope = np.interp(across, (0, 4, 7, 16, 32, 56, 90), (2, 1.5, 0, 16, 31, 42, 50))
    cone = (canvas.y > y + slope + canvas.noise(34, 2) * 0.6) & (canvas.y < HORIZON)
    gullies = np.sin((canvas.x - x) / (canvas.y - y + 14).clip(1) * 13 + canvas.noise(35, 3) * 0.5)
    lit = (canvas.x - x) / (canvas.y - y + 6).clip(1) * 2.2 + gullies * 0.8 > 0.6
    canvas.bands(
        cone, lit + np.clip(canvas.y - HORIZON + 16, 0, 16) / 9, ("#7c3c7c", "#9c4a80", "#b85880"), 0.4
    )
    lava = canvas.line([(x - 4, y + 2), (x + 4, y + 2)]) | canvas.line(
        [(x + 1, y + 2), (x, y + 8), (x + 3, y + 13), (x + 2, y + 19)]
    )
    canvas.bands(lava, (canvas.y - y) / 6, ("#ffe488", "#ffa050", "#f06858"))


def _draw_island(
    canvas: Canvas, profile: Sequence[Point], nearer: int, colour: str, palms: Sequence[int]
) -> None:
    """`profile` lists (x, height); `nearer` is how far below the horizon its shore lies."""
    shore = HORIZON + nearer
    places, heights = np.array(profile).T
    height = np.interp(canvas.x, places, heights)
    treetops = np.abs(np.sin(canvas.x / 3.3 + canvas.noise(nearer, 5))) * np.minimum(height / 6, 2.5)
    land = (canvas.y > shore - height - treetops) & (canvas.y <= shore) & (height > 0)
    mirrored = (canvas.y > shore) & (canvas.y < shore + height * 0.5) & (canvas.noise(36, 9, 0.5) > -0.5)
    canvas.wash(mirrored, colour, 0.6)
    for index, x in enumerate(palms):
        foot = shore - height[0, x]
        land |= _palm(canvas, (x, foot), (x + (-6, 4, -3)[index], foot - (20, 26, 17)[index]), 12)
    _silhouette(canvas, land, colour, "#c85c7c")
    canvas.wash(land & (canvas.y > shore - height) & (canvas.noise(37, 3.5, 1.5) > 0.8), "#8c4084", 0.25)
    canvas.wash((canvas.y == shore + 1) & (height > 0) & (canvas.noise(38, 5) > -0.4), "#ffb890", 0.5)


def _silhouette(canvas: Canvas, shape: Mask, colour: str, rim: str) -> None:
    canvas.fill(shape, colour)
    for step, half in ((-1, canvas.x < SUN[0]), (1, canvas.x >= SUN[0])):
        thick = np.logical_and.reduce([shifted(shape, -depth * step, 0) for depth in range(1, 5)])
        canvas.fill(shape & half & thick & ~shifted(shape, step, 0), rim)


def _palm(canvas: Canvas, foot: Point, crown: Point, reach: float) -> Mask:
    bend = (foot[0] * 0.7 + crown[0] * 0.3, (foot[1] + crown[1]) / 2)
    palm = canvas.stroke([foot, bend, crown], (reach * 0.085, reach * 0.055, reach * 0.045))
    palm |= canvas.ellipse((crown[0], crown[1] + reach * 0.06), reach * 0.11, reach * 0.08)
    for degrees in (-24, 8, 36, 60, 122, 146, 172, 204):
        heading = np.array([np.cos(np.radians(degrees)), -np.sin(np.radians(degrees))]) * reach
        middle, tip = crown + heading * 0.55, crown + heading * (1, 0.9) + (0, reach * 0.36)
        rib = curve([crown, (middle[0], middle[1]), (tip[0], tip[1])], max(int(reach / 4.5), 6))
        palm |= canvas.line(rib)
        for index in range(1, len(rib) - 1):
            length = np.sin(index / len(rib) * np.pi) ** 0.6 * reach
            step = rib[index + 1] - rib[index]
            for lean, hang in ((1.2, 0.24), (2.2, -0.05)):
                palm |= canvas.polygon(
                    [rib[index], rib[index + 1], rib[index] + step * lean + (0, length * hang)]
                )
    return palm
