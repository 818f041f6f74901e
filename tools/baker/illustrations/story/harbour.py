"""The old man shows her his ship, on the quay of a white town."""

import numpy as np

from baker.figures.captain.skeleton import RING_SIDE, Pose, Skeleton
from baker.figures.crew import old_man
from baker.figures.crew.palette import GOLD, LEATHER
from baker.illustrations.canvas import Canvas, shifted
from baker.illustrations.clouds import CloudLight, draw_bank, draw_streak
from baker.illustrations.open_sea import Sea, below_waterline, draw_reflection, draw_sea, swell
from baker.illustrations.story import cast
from baker.illustrations.story.lighting import Light, place, stand
from baker.scenery import camp, lookout, vessels
from baker.sheet import Frame
from baker.ship import castle, hull, lines, rigging, sails, under_sail
from baker.ship.raster import View
from baker.ship.shading import Sun, render
from baker.ship.surfaces import joined
from baker.solid import Camera, Model, Part, ellipsoid, torus

_HORIZON, _QUAY, _SHIP = 238, 312, (716, 268)
_SKY = (
    "#2860c0",
    "#306ccc",
    "#387cd8",
    "#448ce0",
    "#54a0e8",
    "#68b4f0",
    "#84c8f4",
    "#a4dcf8",
    "#c8ecf8",
    "#ecf8ec",
)
_CLOUD = ("#6c9cdc", "#80a8e0", "#98b8e8", "#b4ccf0", "#d0e0f8", "#e8f0fc", "#fffcf4", "#ffffff", "#ffffff")
_WATER = (
    "#0c507c", "#0e608c", "#10749c", "#1488ac", "#1c9cb8", "#2cb0c4", "#48c4d0",
    "#70d4d8", "#9ce4e4", "#c8f4ec", "#ecfff8", "#ffffff",
)  # fmt: skip
_WALLS = (
    ("#fff4dc", "#c8bcd0"),
    ("#ffdc90", "#cca080"),
    ("#f8b8a8", "#c08898"),
    ("#fffcf4", "#b8c0dc"),
    ("#a8d8e8", "#80a0c8"),
)
_NOON = Light("#ffffff", "#fff8dc", (-1, -1))
_PAYING = Pose(
    hips=(0.4, 0, 16.8), lean=-3, twist=4, nod=5, sword_hand=(-7, -2.5, 2.5), ring_hand=(12.5, -4, 9),
    sword_foot=(-4.6, -1, 0), ring_foot=(4, 0, 0), trail=(-5, 1, 1.5), ripple=2,
)  # fmt: skip


def ship_at_anchor(view: View) -> Frame:
    model = hull.hull() + castle.castle() + castle.cabin_door()
    for mast in rigging.MASTS:
        model += rigging.pole(mast) + sails.half_furled(mast) + rigging.stays(mast)
        model += joined(
            rigging.shrouds(mast, side, under_sail.RATLINE_GAP) for side in (lines.NEAR, lines.FAR)
        )
    return render(model, view, Sun(under_sail.LIGHT, under_sail.SHADOWS_FROM, model)).frame


def moor(canvas: Canvas, sea: Sea, view: View, at: tuple[int, int], light: Light) -> None:
    ship, layer = ship_at_anchor(view), Canvas(*canvas.size)
    side = lines.side_point(lines.stations(lines.STERN, lines.STEM), lines.WATERLINE, lines.NEAR)
    waterline, waves = view.project(side)[:, :2] + at, swell(canvas, sea, 0)
    solid = place(layer, ship, at, light)
    layer.pixels[solid, 3] = 255
    draw_reflection(canvas, sea, waterline, layer.pixels, waves)
    below = below_waterline(canvas, waterline)
    canvas.pixels[solid & (below < 1)] = layer.pixels[solid & (below < 1)]
    canvas.fill(shifted(solid, 0, 2) & (np.abs(below - 1) < 1) & (waves > -0.6), sea.water[9])


def draw_harbour(canvas: Canvas) -> None:
    level = np.interp(canvas.y, (0, 120, _HORIZON), (0, 3, 9.4)) + canvas.noise(1, 40, 1.6) * 0.13
    canvas.bands(canvas.y < _HORIZON, level, _SKY, dither=0.36)
    sun = CloudLight(300, _CLOUD)
    draw_bank(canvas, sun, 232, 2.6, ((560, 30), (620, 60), (700, 96), (780, 132), (860, 104), (930, 70)), 1)
    draw_bank(canvas, sun, 200, 2.2, ((20, 120), (110, 140), (200, 96), (270, 60)), 2)
    for seed, centre in enumerate(((470, 150), (420, 106), (520, 214))):
        draw_streak(canvas, CloudLight(300, _CLOUD[2:]), centre, 60, 5, seed)
    sea = Sea(_HORIZON, 1100, _WATER, ())
    draw_sea(canvas, sea, swell(canvas, sea, 0))
    _draw_town(canvas)
    moor(canvas, sea, View(azimuth=30, elevation=3, scale=0.34), _SHIP, _NOON._replace(toward=(0, 0)))
    for corner in ((492, 120), (512, 132), (452, 170)):
        canvas.stamp(("##.....##", "..##.##..", "....#...."), corner, {"#": "#ffffff"})
    _draw_quay(canvas)
    side = Camera(yaw=-20, elevation=12)
    stand(canvas, cast.drawn(camp.cargo(), 2.4, side), (140, 336), _NOON)
    stand(canvas, cast.drawn(Model.of(vessels.bollard()), 2, side), (560, 326), _NOON)
    stand(canvas, cast.drawn(camp.barrel(), 2.4, side), (770, 352), _NOON)
    place(canvas, cast.drawn(lookout.gull(), 2, side), (770, 303), _NOON)
    hand = Skeleton(_PAYING).arm(RING_SIDE)[2]
    purse = Model.of(
        Part(ellipsoid((0, 0, -4.6), (3.3, 3, 3.2)), LEATHER), Part(torus((0, 0, -1.8), 1.2, 0.5), GOLD)
    )
    stand(canvas, cast.drawn(Model.of(cast.captain(_PAYING, "sly"), purse.moved(hand))), (282, 338), _NOON)
    stand(
        canvas, cast.drawn(cast.crew("old_man", old_man.figure, "happy"), facing_left=True), (424, 336), _NOON
    )


def _draw_town(canvas: Canvas) -> None:
    shore = _HORIZON + 14
    crest = np.interp(canvas.x, (0, 120, 220, 330, 420, 480, 520), (140, 128, 150, 196, 226, 240, shore + 2))
    treetops = np.abs(np.sin(canvas.x / 5 + canvas.noise(12, 6))) * 4
    hill = (canvas.y > crest - treetops) & (canvas.y < shore)
    leaves = canvas.noise(13, 3, 2)
    canvas.bands(
        hill, 1.8 + (leaves - np.roll(leaves, 2, 0)) * 0.9, ("#38808c", "#449c88", "#64b884", "#98d48c")
    )
    random = np.random.default_rng(7)
    for foot in range(160, shore, 13):
        x = int(random.integers(0, 20))
        while x < 470:
            width = int(random.integers(16, 27))
            if crest[0, x + width] < foot - 8 and random.random() < 0.8:
                _draw_house(canvas, x, foot, width, int(random.integers(11, 19)), _WALLS[random.integers(5)])
            x += width + int(random.integers(5, 13))
    _draw_lighthouse(canvas, 498, shore - 4)
    wall = (canvas.y >= shore - 5) & (canvas.y <= shore) & (canvas.x < 520)
    canvas.bands(wall, (canvas.y - shore + 5) / 2.5, ("#f0e0c4", "#b8a8a8", "#687898"))
    canvas.wash(hill, "#a4dcf8", 0.16)
    mirrored = (
        (canvas.y > shore) & (canvas.x < 520) & (canvas.noise(14, 8, 0.6) > (canvas.y - shore) / 16 - 0.4)
    )
    canvas.wash(mirrored, "#f0f0d8", 0.4)


def _draw_house(canvas: Canvas, x: int, foot: int, width: int, height: int, walls: tuple[str, str]) -> None:
    eaves, right = foot - height, x + width
    canvas.fill(canvas.polygon([(x, foot), (x, eaves), (right + 5, eaves), (right + 5, foot)]), walls[1])
    canvas.fill(canvas.polygon([(x, foot), (x, eaves + 2), (right, eaves + 2), (right, foot)]), walls[0])
    roof = canvas.polygon([(x - 2, eaves), (x + 3, eaves - 6), (right + 1, eaves - 6), (right + 7, eaves)])
    canvas.bands(roof, (canvas.x % 3 < 1) + (canvas.x > right) * 1.0, ("#f08450", "#d0604c", "#a04858"))
    for left in range(x + 3, right - 3, 6):
        canvas.stamp(("kk", "kk", "kb", "kb"), (left, eaves + 5), {"k": "#3c4880", "b": "#5474b0"})


def _draw_lighthouse(canvas: Canvas, x: int, foot: int) -> None:
    tower = canvas.polygon([(x - 9, foot), (x - 5, foot - 58), (x + 5, foot - 58), (x + 9, foot)])
    stripes = ((foot - canvas.y + (canvas.x - x) / 3) // 12 % 2) * 2 + (canvas.x > x + 2)
    canvas.bands(tower, stripes, ("#fffcf4", "#b8c0dc", "#e85c5c", "#a84468"))
    lamp = (
        ".......r.......",
        ".....rrrrd.....",
        "...rrrrrrddd...",
        *["....kyywkyk...."] * 5,
        "kkkkkkkkkkkkkkk",
        ".kkkkkkkkkkkkk.",
    )
    canvas.stamp(
        lamp,
        (x - 7, foot - 67),
        {"r": "#e85c5c", "d": "#a84468", "k": "#3c4880", "y": "#ffe488", "w": "#ffffff"},
    )


def _draw_quay(canvas: Canvas) -> None:
    near = np.maximum(canvas.y - _QUAY, 0) + 50
    course = np.log(near) * 7.5
    along = (canvas.x - 480) / near * 1.5 + course // 1 * 0.43
    stone = np.sin(course // 1 * 78.2 + along // 1 * 12.9) * 437.5 % 1
    joints = (course % 1 < 7.5 / near * 1.2) | (along % 1 < 1.5 / near * 1.4)
    lit = (course % 1 < 7.5 / near * 2.4) * 1.0
    level = np.where(joints, 0, 2 + stone * 1.8 + lit - (canvas.noise(15, 3, 1) > 1.5))
    canvas.bands(canvas.y > _QUAY, level, ("#8c7078", "#c0a088", "#d8b890", "#e8cca0", "#f8e4b8"))
    canvas.fill(np.abs(canvas.y - _QUAY) < 1, "#fff4d4")
