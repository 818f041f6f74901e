"""The title screen's sky: bands of colour, the sun, and clouds lit from below."""

import numpy as np

from baker.illustrations.canvas import Canvas, Field, shifted
from baker.illustrations.clouds import CloudLight, draw_bank, draw_streak

HORIZON = 292
SUN, SUN_RADIUS = (474, 270), 30
SKY = (
    "#1c1848", "#251d58", "#312268", "#412876", "#552e82", "#6e3488", "#8c3c8a", "#ac4686",
    "#ca547e", "#e26872", "#f28266", "#fba060", "#ffbe66", "#ffd97c", "#ffeea4",
)  # fmt: skip
CLOUD = ("#3c2668", "#4e2c76", "#68347e", "#8c4084", "#b85282", "#e26e78", "#fb9870", "#ffc47e", "#ffe8a8")
LIGHT = CloudLight(SUN[0], CLOUD)

# Each bank is its base line, how much light it catches, and its towers as (x, height).
BANKS = (
    (250, 1.9, ((655, 26), (695, 48), (745, 86), (800, 122), (865, 146), (930, 108))),
    (238, 1.9, ((10, 110), (75, 128), (135, 92), (185, 58), (228, 32))),
    (262, 1.2, ((850, 40), (900, 46), (950, 66))),
    (256, 1.3, ((0, 62), (55, 44), (105, 36))),
    (198, 3.4, ((500, 12), (520, 20), (545, 28), (570, 15))),
)
# The centre, half length and thickness of each thin cloud.
STREAKS = (
    ((430, 257), 62, 4), ((525, 275), 70, 4), ((560, 240), 58, 4), ((430, 218), 48, 4), ((410, 184), 56, 5),
    ((535, 199), 72, 4), ((215, 240), 96, 6), ((730, 252), 120, 6), ((120, 258), 90, 4),
    ((760, 92), 90, 7), ((850, 64), 100, 8), ((190, 84), 80, 6), ((90, 52), 100, 8),
)  # fmt: skip
GULL = ("##.....##", "..##.##..", "....#....")
GLIDING_GULL = (".##.##.", "#..#..#")


def draw_sky(canvas: Canvas) -> None:
    sky = canvas.y < HORIZON
    glow = np.exp(-canvas.distance_to(SUN, 0.55) / 150) * 4.6
    level = np.interp(canvas.y, (0, 110, 200, HORIZON), (0, 3.2, 6.6, 10.6)) + glow
    canvas.bands(sky, level + canvas.noise(1, 40, 1.6) * 0.13, SKY, dither=0.36)
    _draw_stars(canvas, level)
    sun = sky & (canvas.distance_to(SUN) < SUN_RADIUS)
    canvas.wash(sky & (canvas.distance_to(SUN) < SUN_RADIUS + 5), "#fff4c0", 0.45)
    canvas.bands(sun, (canvas.y - SUN[1] + 6) / 12, ("#fffef0", "#fffad0", "#fff2a8"), dither=0.3)
    for seed, (base, light, towers) in enumerate(BANKS):
        draw_bank(canvas, LIGHT, base, light, towers, seed)
    for seed, (centre, reach, thickness) in enumerate(STREAKS):
        draw_streak(canvas, LIGHT, centre, reach, thickness, seed)
    for rows, corner in ((GULL, (520, 222)), (GLIDING_GULL, (503, 232)), (GLIDING_GULL, (452, 204))):
        canvas.stamp(rows, corner, {"#": "#4a2458"})


def _draw_stars(canvas: Canvas, sky_level: Field) -> None:
    chance = np.random.default_rng(2).random(sky_level.shape) * (1 + sky_level**2 / 3)
    night = sky_level < 4.2
    bright = night & (chance < 0.0005)
    canvas.wash(night & (chance < 0.004), "#d8c8ff", 0.5)
    for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        canvas.wash(shifted(bright, right, down), "#d8c8ff", 0.4)
    canvas.fill(bright, "#fff4e0")
