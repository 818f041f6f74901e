"""The cave where she finds her first chest, and where the ghost steps out of her shadow."""

from collections.abc import Sequence

import numpy as np

from baker.figures.captain.skeleton import RING_SIDE, Pose, Skeleton
from baker.illustrations.canvas import Canvas, Point, depth_inside
from baker.illustrations.map_piece import draw_map_piece
from baker.illustrations.open_sea import Sea, draw_sea, swell
from baker.illustrations.story import cast, riches
from baker.illustrations.story.lighting import (
    Light,
    brighten,
    glow,
    haunt,
    moon,
    night_sky,
    place,
    rays,
    stand,
    twinkle,
)
from baker.illustrations.story.rocks import draw_rock, teeth
from baker.scenery import vessels
from baker.sheet import Frame
from baker.solid import Camera, Model, vector

NIGHT = ("#101438", "#141a48", "#1a2258", "#202c68", "#283878", "#324888", "#405c9c", "#5474b0", "#7090c4")
MOONLIT_WATER = (
    "#0c1030", "#10163c", "#141e4c", "#18285c", "#1e346c", "#28447c", "#345890",
    "#4870a4", "#6890bc", "#98b8d8", "#d0e0ec", "#fffbe8",
)  # fmt: skip
_BY_GOLD = (
    "#140e28",
    "#1c1434",
    "#281a40",
    "#38204a",
    "#502a50",
    "#6c3654",
    "#904854",
    "#b86450",
    "#dc8c50",
    "#f8bc64",
)
_BY_THE_RING = (
    "#0c0e28",
    "#101638",
    "#142048",
    "#182c58",
    "#1a3c68",
    "#1c5078",
    "#206888",
    "#28869c",
    "#38acb4",
    "#68dcd0",
)
_FLOOR, _HORIZON = 292, 226
_FINDING = Pose(
    hips=(0.4, 0, 16.6), lean=-3, twist=4, nod=4, sword_hand=(-7, -2.5, 2.5), ring_hand=(12.6, -4, 12),
    sword_foot=(-4.8, -1, 0), ring_foot=(4.2, 0, 0), trail=(-3.5, 1, 0.5), ripple=1,
)  # fmt: skip
_RECOILING = Pose(
    hips=(0, 0, 15.8), lean=-7, nod=6, sword_hand=(-12, -3, 12), ring_hand=(13.5, -3, 9), ring_glow=1.2,
    sword_foot=(-5, 0, 0), ring_foot=(7, -3, 3), trail=(-8, 1, 4), ripple=2,
)  # fmt: skip
_GREETING = Pose(
    hips=(0, 0, 18), lean=3, nod=6, sword_hand=(-7, -2.5, 2.5), ring_hand=(12, -3, 15),
    trail=(6, 1, 1), ripple=3,
)  # fmt: skip


def draw_chest(canvas: Canvas) -> None:
    lamp = (490, 268)
    _draw_cave(canvas, lamp, _BY_GOLD, mouth=690)
    boat = cast.drawn(vessels.rowing_boat(), 1.1, Camera(yaw=20, elevation=14))
    place(canvas, boat, (706, 284), Light("#6c70b0", "#b8d0f0", (0, -1)))
    rays(canvas, (lamp[0], lamp[1] + 24), 120, "#ffc850", 0.85)
    riches.draw_heap(canvas, (548, 296), 70, 326, 6)
    riches.draw_heap(canvas, (446, 306), 56, 328, 6)
    warm = Light("#fff0e0", "#ffe488", (1, 0))
    chest = cast.drawn(riches.brimming_chest(crowned=False), 5, Camera(yaw=-20, elevation=20))
    place(canvas, chest, (496, 322), warm._replace(toward=(0, -1)))
    place(canvas, Frame(draw_map_piece(), (12, 12)), (520, 256), warm._replace(rim="#f8e7b6"))
    held = Skeleton(_FINDING).arm(RING_SIDE)[2] + vector((1.6, -0.6, 4.6))
    x, y, _ = cast.VIEW.project(held + vector((0, 0, 5.4))) * cast.NEAR + (330, 330, 0)
    glow(canvas, (x, y), 26, "#38e8d4", 0.9)
    stand(
        canvas,
        cast.drawn(Model.of(cast.captain(_FINDING, "sly"), riches.ring().scaled(1.3).moved(held))),
        (330, 330),
        warm,
    )
    twinkle(canvas, (x + 10, y - 9), 9, "#a8fcf0")
    for x, y, size in ((470, 250, 8), (536, 214, 5), (560, 300, 6), (488, 178, 4), (512, 140, 3)):
        twinkle(canvas, (x, y), size)


def draw_ring(canvas: Canvas) -> None:
    lamp = (560, 200)
    _draw_cave(canvas, lamp, (_BY_THE_RING[0], *_BY_THE_RING[:7]), mouth=880)
    _draw_whirl(canvas, lamp)
    cold = Light("#d8e4ff", "#88fcec", (1, 0))
    riches.draw_heap(canvas, (716, 300), 60, 320, 3.6)
    chest = cast.drawn(riches.brimming_chest(crowned=False), 4, Camera(yaw=-30, elevation=20))
    place(canvas, chest, (722, 312), Light("#8890c8", "#88fcec", (-1, 0)))
    canvas.wash(canvas.ellipse((350, 320), 52, 8), _BY_THE_RING[0], 0.55)
    shadow = canvas.stroke(
        [(370, 321), (450, 324), (520, 322), (556, 310), (548, 292), (540, 276)], (6, 5, 7, 6, 4, 2)
    )
    risen = (canvas.x - 450) / 30 + (322 - canvas.y) / 14
    canvas.bands(shadow, risen, (*_BY_THE_RING[1::2], "#a8fcf0"), dither=1)
    haunt(canvas, cast.drawn(cast.ghost(_GREETING, "happy"), facing_left=True), (560, 286))
    figure = cast.captain(_RECOILING, "shocked")
    x, y, _ = cast.VIEW.project(Skeleton(_RECOILING).arm(RING_SIDE)[2]) * cast.NEAR + (338, 320, 0)
    glow(canvas, (x + 8, y), 22, "#38e8d4", 1)
    place(canvas, cast.drawn(figure), (338, 320), cold)
    twinkle(canvas, (x + 8, y - 1), 22, "#88fcec")
    for x, y, size in ((452, 150, 5), (664, 130, 7), (646, 236, 4), (478, 250, 4), (430, 108, 3)):
        twinkle(canvas, (x, y), size, "#88fcec")


def _draw_whirl(canvas: Canvas, centre: Point) -> None:
    away = canvas.distance_to(centre)
    turn = np.arctan2(canvas.y - centre[1], canvas.x - centre[0]) * 3 + np.log(away + 8) * 7
    arms = np.clip(np.sin(turn + canvas.noise(6, 14) * 0.25) - 0.25, 0, 0.5) * 2
    brighten(canvas, np.exp(-np.abs(away - 95) / 46) * (0.06 + arms * 0.42), "#38e8d4")


def _draw_cave(canvas: Canvas, lamp: Point, tones: Sequence[str], mouth: int) -> None:
    moon_at = (mouth + 8, 168)
    sky = canvas.y < _HORIZON
    night_sky(canvas, sky, canvas.y / 70 + 6 * np.exp(-canvas.distance_to(moon_at) / 50), NIGHT)
    moon(canvas, sky, moon_at, 19)
    sea = Sea(_HORIZON, moon_at[0], MOONLIT_WATER, ())
    draw_sea(canvas, sea, swell(canvas, sea, 0))
    arch = (
        canvas.distance_to((mouth, 270), 1.6)
        + canvas.noise(7, 7) * 3.5
        + teeth(canvas, 1, 60, 16) * (canvas.y < 200)
    )
    level = 0.6 + 9 * np.exp(-canvas.distance_to(lamp, 0.85) / 170)
    wall = arch > 100
    draw_rock(canvas, wall, level, lamp, tones, (46, 30))
    canvas.wash(wall & (depth_inside(wall) < 2.5), "#7090c4", 0.6)
    shore = _FLOOR + canvas.noise(10, 22) * 2.5
    sand = 1 + 9 * np.exp(-canvas.distance_to((lamp[0], 316), 0.3) / 230) - (canvas.y < shore + 4)
    canvas.bands(canvas.y > shore, sand - (canvas.noise(11, 11, 0.8) > 1.1), tones, dither=0.3)
    canvas.wash(~wall & (np.abs(canvas.y - shore + 1) < 1.5), "#d0e0ec", 0.7)
    roof = canvas.y < 84 - np.abs(canvas.x - 480) / 14 + teeth(canvas, 2, 44, 58)
    draw_rock(canvas, roof, level * 0.62 - 0.4, lamp, tones, (15, 70))
    sides = np.abs(canvas.x - 480) + teeth(canvas, 3, 50, 90) * 0.8 + canvas.y * 0.75 > 590
    draw_rock(canvas, sides, level * 0.5, lamp, tones, (26, 60))
