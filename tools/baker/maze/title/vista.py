"""The night over the maze: a green moon, the tower far off, and the ledge where the party stands."""

import numpy as np
from PIL import Image

from baker.figures.rig import cycle
from baker.illustrations.canvas import Canvas, Mask, depth_inside, shifted
from baker.illustrations.clouds import CloudLight, draw_bank, draw_streak
from baker.maze.title.labyrinth import HORIZON, Labyrinth

WIDTH, HEIGHT = 960, 480
_MOON, _MOON_RADIUS = (688, 150), 78
_SKY = (
    "#0a0c20", "#0e1229", "#121a33", "#14243c", "#153044", "#173e4a", "#1b4e50", "#226056", "#2c765e",
    "#3c9068", "#58ac74", "#7cc884",
)  # fmt: skip
_CLOUD = ("#0e1428", "#121e34", "#162c40", "#1a3e4a", "#225654", "#30745e", "#4c9c6e", "#80cc88", "#c4f8b0")
_LIGHT = CloudLight(_MOON[0], _CLOUD)
_BANKS = (
    (230, 1.3, ((770, 30), (815, 70), (870, 118), (935, 140))),
    (228, 1.5, ((10, 130), (80, 110), (150, 84), (220, 60), (290, 44), (350, 26))),
    (236, 2.0, ((520, 16), (560, 30), (600, 20))),
)
_STREAKS = (
    ((596, 188), 70, 5),
    ((772, 204), 80, 5),
    ((500, 132), 60, 5),
    ((800, 96), 90, 7),
    ((470, 204), 70, 4),
)
_ROCK = ("#060812", "#0c101e", "#141c2c", "#1e2c3a", "#2c4448", "#40685a", "#68a878")
_BAT = ("##.....##", ".###.###.", ".#.###.#.", "....#....")
_TOWER_X = 486


def draw_vistas() -> list[Image.Image]:
    """The whole picture at four moments of its loop."""
    canvas = Canvas(WIDTH, HEIGHT)
    _draw_sky(canvas)
    _draw_hills(canvas)
    labyrinth, pictures = Labyrinth(canvas), []
    for phase in cycle(4):
        labyrinth.draw(_MOON[0], phase)
        _draw_ledge(canvas)
        pictures.append(canvas.image().copy())
    return pictures


def _draw_sky(canvas: Canvas) -> None:
    sky, from_moon = canvas.y <= HORIZON, canvas.distance_to(_MOON)
    level = np.interp(canvas.y, (0, 150, HORIZON), (0, 2.4, 6.2)) + 8.4 * np.exp(-from_moon / 115)
    canvas.bands(sky, level + canvas.noise(1, 40, 1.6) * 0.13, _SKY, dither=0.36)
    chance = np.random.default_rng(7).random(level.shape) * (1 + level**2 / 4)
    canvas.wash(sky & (level < 5.5) & (chance < 0.006), "#b8e8e0", 0.5)
    canvas.fill(sky & (level < 5.5) & (chance < 0.001), "#f0fff0")
    canvas.wash(from_moon < _MOON_RADIUS + 6, "#c4f8b0", 0.3)
    seas = (canvas.noise(3, 9) + 0.3 * canvas.noise(4, 2)).clip(0, 1.4)
    limb = canvas.distance_to((_MOON[0] - 14, _MOON[1] - 10)) / _MOON_RADIUS
    canvas.bands(
        from_moon < _MOON_RADIUS, seas + limb**3 * 1.2, ("#e4ffcc", "#c4f8b0", "#a4e49c", "#88d090"), 0.3
    )
    for seed, (base, light, towers) in enumerate(_BANKS):
        draw_bank(canvas, _LIGHT, base, light, towers, seed)
    for seed, (centre, reach, thickness) in enumerate(_STREAKS):
        draw_streak(canvas, _LIGHT, centre, reach, thickness, seed)
    for corner in ((566, 128), (548, 146), (580, 156), (776, 116)):
        canvas.stamp(_BAT, corner, {"#": _ROCK[1]})


def _draw_hills(canvas: Canvas) -> None:
    above = HORIZON - canvas.y
    for seed, height, colour, rim in ((8, 15, "#226056", "#3c9068"), (9, 6, "#1b4e50", "#2c765e")):
        ridge = height + 5 * canvas.noise(seed, 16)[0] + 1.2 * canvas.noise(seed, 3)[0]
        _silhouette(canvas, (above >= 0) & (above < ridge), colour, rim)
    off = np.abs(canvas.x - _TOWER_X)
    crag = above < 34 - np.maximum(off - 8, 0) ** 0.8 * 1.7 + 1.5 * canvas.noise(2, 1.5)
    tower = off < np.interp(above, (30, 74, 79, 87, 87.1, 98, 116), (8, 5, 9, 9, 12, 4, 0))
    turret = [(4, 52), (16, 60), (16, 70), (18, 70), (13, 82), (8, 70), (10, 70), (10, 62), (4, 60)]
    tower |= canvas.polygon([(_TOWER_X + x, HORIZON - rise) for x, rise in turret])
    _silhouette(canvas, (crag | tower) & (above >= 0), "#101c2c", "#3c9068")
    for x, rise in ((-5, 85), (-1, 85), (3, 85), (-1, 64), (12, 68), (-3, 46)):
        canvas.stamp(("##",) * 4, (_TOWER_X + x, HORIZON - rise), {"#": "#ffd870"})


def _silhouette(canvas: Canvas, shape: Mask, colour: str, rim: str) -> None:
    canvas.fill(shape, colour)
    canvas.fill(shape & ~shifted(shape, -1, 1), rim)


def _draw_ledge(canvas: Canvas) -> None:
    brink = np.interp(canvas.x, (0, 170, 350, 580, 622, 644, 690), (350, 372, 384, 394, 404, 430, 490))
    rock = canvas.y > brink + 1.6 * canvas.noise(11, 5)[0]
    slabs = canvas.noise(12, 16, 3.5)
    cracks = np.abs(slabs) < 0.09
    level = 4.6 - np.sqrt(depth_inside(rock)) * 0.42 + 0.5 * np.sign(slabs) - 1.4 * cracks
    canvas.bands(rock, level + 0.2 * canvas.noise(13, 1.5, 0.7), _ROCK, dither=0.3)
    canvas.fill(rock & ~shifted(rock, -1, 1), _ROCK[-1])
