"""Cleón's hoard, and the rim of his volcano that night."""

import numpy as np

from baker.figures.captain.skeleton import Pose
from baker.illustrations.canvas import Canvas, shifted
from baker.illustrations.clouds import CloudLight, draw_bank, draw_streak
from baker.illustrations.open_sea import Sea, draw_sea, swell
from baker.illustrations.story import cast, riches
from baker.illustrations.story.harbour import moor
from baker.illustrations.story.lighting import (
    Light,
    brighten,
    glow,
    haunt,
    moon,
    night_sky,
    place,
    rays,
    twinkle,
)
from baker.illustrations.story.rocks import draw_rock, teeth
from baker.illustrations.story.sea_cave import MOONLIT_WATER, NIGHT
from baker.scenery import hoard
from baker.ship.raster import View
from baker.solid import Camera

_BASALT = (
    "#140a1c",
    "#200e24",
    "#30122c",
    "#441832",
    "#5c2036",
    "#7c2c38",
    "#a03c38",
    "#c85834",
    "#ec8038",
    "#ffb050",
)
_LAVA = ("#b83030", "#e85428", "#ff8430", "#ffc040", "#fff0a0")
_MOONLIT_ROCK = ("#0c0a20", "#12102c", "#1a183c", "#24224c", "#303060", "#444878", "#6878a8", "#a0b4d8")
_MOONLIT_CLOUD = (
    "#1a2258",
    "#202c68",
    "#2a3874",
    "#384a88",
    "#4c609c",
    "#6880b4",
    "#90a8d0",
    "#c0d0e8",
    "#e8f0f8",
)
_CHEERING = Pose(
    hips=(0, 0, 17), lean=-5, nod=5, sword_hand=(-11.5, -3, 16), ring_hand=(11.5, -3, 16),
    sword_foot=(-6, 3, 4), ring_foot=(3.4, -1, 0), trail=(-5, 1, 3), ripple=2,
)  # fmt: skip
_GAPING = Pose(
    hips=(0, 0, 18), nod=6, sword_hand=(-6, -6.4, 12), ring_hand=(6, -6.4, 12), trail=(-5, 2, 4), ripple=3
)
_SITTING = Pose(
    hips=(0, 0, 3), lean=-6, nod=-6, sword_hand=(-9, 3, -0.5), ring_hand=(9, 3, -0.5),
    sword_foot=(-3, -9, -6), ring_foot=(3, -10, -5), trail=(3, 0, 2), ripple=1,
)  # fmt: skip


def draw_hoard(canvas: Canvas) -> None:
    lamp = (480, 240)
    level = 0.8 + 8.5 * np.exp(-canvas.distance_to(lamp, 0.8) / 210)
    draw_rock(canvas, canvas.y >= 0, level, lamp, _BASALT, (20, 120))
    for x, width in ((212, 9), (772, 12), (60, 7), (905, 6)):
        from_fall = np.abs(canvas.x - x + canvas.noise(x, 3, 16) * 1.4) / (width + canvas.y / 70)
        brighten(canvas, 0.5 * np.exp(-from_fall / 2.2), "#ff5820")
        canvas.bands(from_fall < 1, 3.9 - from_fall * 3 + canvas.noise(31, 1, 9) * 0.7, _LAVA)
    roof = canvas.y < 72 + teeth(canvas, 5, 40, 48)
    draw_rock(canvas, roof, level * 0.55, lamp, _BASALT, (15, 70))
    for summit, spread in (((330, 196), 150), ((716, 196), 230), ((90, 220), 140), ((880, 214), 130)):
        riches.draw_heap(canvas, summit, spread, 350, 4.2)
    throne = cast.drawn(hoard.throne(), 0.9, Camera(yaw=-24, elevation=10))
    place(canvas, throne, (722, 232), Light("#b07880", "#ffb050", (-1, 0)))
    rays(canvas, (lamp[0], lamp[1] + 30), 170, "#ffa828", 1.25)
    for summit in ((130, 262), (830, 256)):
        riches.draw_heap(canvas, summit, 420, 480, 5.4)
    riches.draw_heap(canvas, (481, 298), 2300, 900, 6.4)
    gilded = Light("#fff4e4", "#fff0a0", (0, -1))
    chest = cast.drawn(riches.brimming_chest(crowned=True), 7, Camera(yaw=-10, elevation=18))
    place(canvas, chest, (482, 316), gilded)
    place(canvas, cast.drawn(cast.captain(_CHEERING, "happy")), (300, 336), gilded._replace(toward=(1, 0)))
    haunt(canvas, cast.drawn(cast.ghost(_GAPING, "shocked"), facing_left=True), (636, 312))
    random = np.random.default_rng(6)
    for x, y, size in random.integers((380, 100, 3), (580, 240, 8), (9, 3)):
        twinkle(canvas, (x, y), size)
    for x, y, size in random.integers((60, 290, 4), (900, 400, 9), (16, 3)):
        twinkle(canvas, (x, y), size)


def draw_rim(canvas: Canvas) -> None:
    horizon, moon_at = 246, (480, 178)
    sky = canvas.y < horizon
    night_sky(canvas, sky, canvas.y / 75 + 9 * np.exp(-canvas.distance_to(moon_at) / 130) - 0.6, NIGHT)
    moon(canvas, sky, moon_at, 88)
    light = CloudLight(moon_at[0], _MOONLIT_CLOUD)
    draw_bank(canvas, light, 240, 1.6, ((20, 120), (100, 96), (180, 70), (250, 40), (300, 22)), 3)
    draw_bank(canvas, light, 240, 1.6, ((690, 24), (750, 56), (830, 104), (920, 130)), 4)
    for seed, centre in enumerate(((350, 150), (620, 196), (670, 120), (250, 110))):
        draw_streak(canvas, light, centre, 66, 5, seed)
    sea = Sea(horizon, moon_at[0], MOONLIT_WATER, ())
    draw_sea(canvas, sea, swell(canvas, sea, 0))
    moor(
        canvas,
        sea,
        View(azimuth=30, elevation=6, scale=0.085),
        (706, 278),
        Light("#8088c0", "#d0e0ec", (0, 0)),
    )
    crest = np.interp(
        canvas.x,
        (0, 120, 250, 340, 380, 580, 620, 720, 850, 960),
        (290, 316, 330, 304, 288, 288, 306, 334, 318, 280),
    )
    rim = canvas.y > crest + canvas.noise(32, 6) * 2
    behind = Camera(yaw=160, elevation=6)
    other = Camera(yaw=-160, elevation=6)
    haunt(canvas, cast.drawn(cast.ghost(_SITTING, "happy", view=other).turned(y=6), 3, other), (520, 294))
    her = cast.drawn(cast.captain(_SITTING, "happy", view=behind), 3, behind)
    place(canvas, her, (446, 294), Light("#b0a0d0", "#fffbe8", (0, -1)))
    draw_rock(canvas, rim, np.clip(4.8 - (canvas.y - crest) / 24, 1, 5), moon_at, _MOONLIT_ROCK, (38, 20))
    canvas.fill(rim & ~shifted(rim, 0, 1), _MOONLIT_ROCK[-1])
    brighten(canvas, np.clip(canvas.y - 316, 0, 200) / 340, "#e03820")
    glow(canvas, (418, 284), 6, "#38e8d4", 1)
    twinkle(canvas, (418, 284), 7, "#88fcec")
