"""The whole crew feast on a beach, under lanterns and fireworks. The ghost has bought her hat."""

import numpy as np

from baker.figures.captain.skeleton import Pose
from baker.figures.crew import cartographer, cook, merchant, morty, old_man, smith
from baker.illustrations.canvas import Canvas, Point, curve
from baker.illustrations.open_sea import Sea, draw_sea, swell
from baker.illustrations.story import cast, riches
from baker.illustrations.story.harbour import moor
from baker.illustrations.story.lighting import Light, glow, haunt, night_sky, place, stand, twinkle
from baker.scenery import camp, fronds
from baker.ship.raster import View
from baker.solid import Camera

_HORIZON, _SHORE = 226, 278
_SKY = ("#14103c", "#1c1448", "#281a58", "#361e68", "#482474", "#602c80", "#7c3486", "#a04086", "#c45480")
_WATER = (
    "#100e34", "#141240", "#1a184c", "#221e5a", "#2e2468", "#402c74", "#583480",
    "#7c4088", "#b05488", "#e87c80", "#ffb888", "#fff0c4",
)  # fmt: skip
_SAND = ("#2c1c44", "#40244c", "#5c3054", "#7c4058", "#a0585c", "#c47860", "#e09c68", "#f8c07c", "#ffe0a0")
_FIREWORKS = (
    ((480, 128), 50, "#ffc850"),
    ((368, 152), 30, "#ff68a0"),
    ((590, 112), 34, "#48e8d4"),
    ((700, 150), 22, "#ff8848"),
    ((286, 104), 24, "#88b0ff"),
)
_LANTERNS = ("#ff6858", "#ffd450", "#58e0b0", "#ff90c8", "#68c0ff")
_GUESTS = (
    ("cartographer", cartographer.standing, "happy", (226, 322)),
    ("smith", smith.figure, "happy", (292, 316)),
    ("old_man", old_man.figure, "happy", (372, 320)),
    ("cook", cook.figure, "happy", (606, 318)),
    ("merchant", merchant.figure, "sly", (678, 324)),
)
_TOASTING = Pose(
    hips=(0, 0, 16.8), lean=-4, nod=6, sword_hand=(-11, -3, 16), ring_hand=(11, -3, 14),
    sword_foot=(-4.6, -1, 0), ring_foot=(4, 0, 0), trail=(-3.5, 1, 1), ripple=1,
)  # fmt: skip
_PREENING = Pose(
    hips=(0, 0, 18),
    lean=-4,
    nod=6,
    sword_hand=(-7, -2.5, 2.5),
    ring_hand=(11, -3, 14),
    trail=(-4, 2, 3),
    ripple=3,
)


def draw_feast(canvas: Canvas) -> None:
    night_sky(canvas, canvas.y < _HORIZON, np.interp(canvas.y, (0, 130, _HORIZON), (0, 2.6, 8.6)), _SKY)
    for seed, (centre, radius, colour) in enumerate(_FIREWORKS):
        _draw_firework(canvas, centre, radius, colour, seed)
    sea = Sea(_HORIZON, 480, _WATER, ())
    draw_sea(canvas, sea, swell(canvas, sea, 0))
    moor(
        canvas,
        sea,
        View(azimuth=30, elevation=3, scale=0.15),
        (680, 226),
        Light("#a878b0", "#ffb888", (0, 0)),
    )
    shore = _SHORE + np.sin(canvas.x / 60) * 3 + np.sin(canvas.x / 17) * 1.2
    canvas.wash(np.abs(canvas.y - shore + 6 + canvas.noise(41, 9)) < 0.8, "#ffd8e0", 0.4)
    canvas.wash(np.abs(canvas.y - shore + 1) < 2, "#ffd8e0", 0.75)
    level = 0.8 + 8.6 * np.exp(-canvas.distance_to((480, 322), 0.26) / 300) - (canvas.y < shore + 5)
    canvas.bands(canvas.y > shore, level - (canvas.noise(42, 10, 0.8) > 1.1), _SAND, dither=0.3)
    dusk = Light("#7060a0", "#e09c68", (0, 0))
    for seed, (x, height, lean) in enumerate(
        ((168, 190, 26), (796, 196, -30), (84, 150, -20), (880, 160, 24))
    ):
        place(canvas, fronds.palm(seed, height, lean)[0], (x, 304), dusk)
    _draw_lanterns(canvas, [(190, 152), (330, 196), (480, 176), (630, 196), (772, 150)])
    riches.draw_heap(canvas, (482, 280), 110, 312, 6)
    warm = Light("#fff0e4", "#ffd890", (0, -1))
    stand(
        canvas,
        cast.drawn(camp.barrel(), 1.7, Camera(elevation=12)),
        (762, 318),
        warm._replace(tint="#c098a8"),
    )
    for look, figure, mood, spot in _GUESTS:
        guest = cast.drawn(cast.crew(look, figure, mood, cast.FAR), cast.FAR, facing_left=spot[0] > 480)
        stand(canvas, guest, spot, warm)
    idler = cast.drawn(cast.crew("morty", morty.figure, "happy", cast.FAR), cast.FAR, facing_left=True)
    place(canvas, idler, (756, 288), warm._replace(tint="#ffffff"), opacity=0.9)
    stand(canvas, cast.drawn(cast.captain(_TOASTING, "happy", cast.FAR), cast.FAR), (448, 326), warm)
    haunt(
        canvas,
        cast.drawn(cast.ghost(_PREENING, "sly", cast.FAR, grand_hat=True), cast.FAR, facing_left=True),
        (514, 318),
    )
    twinkle(canvas, (548, 222), 6)


def _draw_firework(canvas: Canvas, centre: Point, radius: int, colour: str, seed: int) -> None:
    glow(canvas, centre, radius * 0.7, colour, 0.5)
    random, age = np.random.default_rng(seed), np.linspace(0.4, 1, 6)[:, None]
    for share, count in ((1, radius // 2 + 6), (0.55, radius // 3)):
        for turn in np.arange(count) * 2 * np.pi / count + random.random():
            reach = np.array([np.cos(turn), np.sin(turn)]) * radius * share * random.uniform(0.88, 1.05)
            trail = centre + reach * age + np.array([0, radius * 0.18]) * age**3
            canvas.wash(canvas.line(trail), colour, 0.5)
            canvas.fill(canvas.line(trail[3:]), colour)
            x, y = trail[-1].round().astype(int)
            canvas.stamp((".c.", "cwc", ".c."), (x - 1, y - 1), {"c": colour, "w": "#ffffff"})


def _draw_lanterns(canvas: Canvas, ties: list[Point]) -> None:
    cord = curve(ties, 100)
    canvas.fill(canvas.line(cord), "#1c1030")
    for number, (x, y) in enumerate(cord[3::6]):
        colour = _LANTERNS[number % len(_LANTERNS)]
        glow(canvas, (x, y + 7), 8, colour, 0.8)
        rows = ("..kkk..", ".ccccc.", "ccwwccc", "cwwwwcc", "cwwwwcc", "ccwwccc", ".ccccc.", "..kkk..")
        canvas.stamp(rows, (round(x) - 3, round(y) + 1), {"k": "#44203c", "c": colour, "w": "#fff8dc"})
