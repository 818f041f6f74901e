"""The title screen's sky: bands of colour, the sun, and clouds lit from below."""

import numpy as np

from baker.illustrations.canvas import Canvas, Field, Mask, shifted

HORIZON = 292
SUN, SUN_RADIUS = (474, 270), 30
SKY = (
    "#1c1848", "#251d58", "#312268", "#412876", "#552e82", "#6e3488", "#8c3c8a", "#ac4686",
    "#ca547e", "#e26872", "#f28266", "#fba060", "#ffbe66", "#ffd97c", "#ffeea4",
)  # fmt: skip
CLOUD = ("#3c2668", "#4e2c76", "#68347e", "#8c4084", "#b85282", "#e26e78", "#fb9870", "#ffc47e", "#ffe8a8")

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
        _draw_bank(canvas, base, light, towers, seed)
    for seed, (centre, reach, thickness) in enumerate(STREAKS):
        _draw_streak(canvas, centre, reach, thickness, seed)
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


def _draw_bank(
    canvas: Canvas, base: int, light: float, towers: tuple[tuple[int, int], ...], seed: int
) -> None:
    """Billows are heaped from the top down, so that each lower one cuts a lit edge into those behind."""
    random = np.random.default_rng(seed + 10)
    billows = [
        (base - rise + radius * 0.8, x + random.uniform(-1, 1) * (6 + (height - rise) * 0.3), radius)
        for x, height in towers
        for rise in range(height, 0, -15)
        for radius in [min(height * 0.75, random.uniform(19, 31))]
    ]
    above_base = canvas.y < base + canvas.noise(seed, 30, 1) * 2
    toward_sun = 1 if towers[0][0] < SUN[0] else -1
    warmth = (
        light + np.exp(-np.abs(canvas.x - SUN[0]) / 260) * 2.2 - np.clip(canvas.y - base + 50, 0, 50) / 60
    )
    for y, x, radius in sorted(billows):
        billow = _billow(canvas, (x, y), radius, random) & above_base
        lit = np.zeros(billow.shape)
        for reach in (0.07, 0.22, 0.48):
            lit += ~np.roll(
                billow, (round(radius * reach * 0.45), -round(radius * reach) * toward_sun), (0, 1)
            )
        # The light fades toward each billow's underside, which melts it into the bank.
        lit *= np.clip((y + radius * 0.5 - canvas.y) / (radius * 0.5), 0, 1)
        canvas.bands(billow, warmth + np.round(lit), CLOUD, dither=0.2)


def _billow(canvas: Canvas, centre: tuple[float, float], radius: float, random: np.random.Generator) -> Mask:
    mask = canvas.ellipse(centre, radius * 1.2, radius * 0.7)
    for angle in np.linspace(-0.2, np.pi + 0.2, 8) + random.uniform(-0.15, 0.15, 8):
        lobe = (centre[0] + np.cos(angle) * radius * 1.1, centre[1] - np.sin(angle) * radius * 0.6)
        size = radius * random.uniform(0.22, 0.44)
        mask |= canvas.ellipse(lobe, size * 1.15, size)
    return mask


def _draw_streak(canvas: Canvas, centre: tuple[int, int], reach: int, thickness: int, seed: int) -> None:
    random = np.random.default_rng(seed + 40)
    cloud = canvas.ellipse(centre, reach, thickness * 0.3)
    for _ in range(6):
        offset = random.uniform(-0.6, 0.6)
        wisp = (centre[0] + offset * reach, centre[1] + random.uniform(-1, 0.5) * thickness)
        cloud |= canvas.ellipse(wisp, reach * random.uniform(0.2, 0.45), thickness * 0.45)
    underside = sum(~shifted(cloud, 0, -depth) * 1.0 for depth in (1, 3))
    canvas.bands(
        cloud, np.interp(centre[1], (50, 100, 180, 270), (1, 2, 4, 5.5)) + np.asarray(underside), CLOUD
    )
