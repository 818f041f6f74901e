"""The ending: the laden ship sails into the dawn, and leaves the middle of the sky to the credits."""

import numpy as np
from PIL import Image, ImageOps

from baker.illustrations import laden_ship
from baker.illustrations.canvas import Canvas, Field, shifted
from baker.illustrations.clouds import CloudLight, billow_at, draw_bank, draw_streak
from baker.illustrations.open_sea import Sea, below_waterline, draw_foam, draw_reflection, draw_sea, swell
from baker.illustrations.seascape import HEIGHT, WIDTH

# Everything is placed for a ship that sails to the left, as she is modelled. The picture is then mirrored.
_HORIZON = 322
_SUN, _SUN_RADIUS = (190, 306), 24
_SHIP = (380, 388)
_CRATER = (704, 238)
_SKY = (
    "#1c2458", "#222e68", "#283a78", "#304888", "#3a5898", "#4868a4", "#5c78b0", "#7888b8",
    "#9c94bc", "#c4a0b8", "#e8acac", "#fcc0a0", "#ffd4a0", "#ffe8b0", "#fff6cc",
)  # fmt: skip
_CLOUD = ("#444c88", "#585898", "#7468a8", "#9878b0", "#c48cb4", "#eca4b0", "#ffc4b0", "#ffe0bc", "#fff4d8")
_WATER = (
    "#10244c", "#14305c", "#183e6c", "#1e4e7c", "#28608c", "#3c749c", "#6088ac",
    "#949cb8", "#d4b0b4", "#fccca8", "#ffe8b4", "#fffce0",
)  # fmt: skip
_SEA = Sea(_HORIZON, _SUN[0], _WATER, ("#78a8c8", "#c4dce8", "#fff8ec"))
_LIGHT = CloudLight(_SUN[0], _CLOUD)
_SMOKE = ("#3c3864", "#4c4474", "#645484", "#886c98")
_BANKS = (
    (286, 2.4, ((10, 130), (70, 104), (112, 50))),
    (306, 2.0, ((800, 30), (850, 56), (905, 84), (955, 70))),
)
_STREAKS = (
    ((110, 306), 64, 4), ((250, 276), 60, 4), ((215, 176), 70, 6), ((150, 130), 90, 7), ((255, 104), 60, 5),
    ((610, 296), 60, 4), ((790, 284), 80, 5), ((60, 70), 90, 8),
)  # fmt: skip
_GULLS = (((206, 216), ("##.....##", "..##.##..", "....#....")), ((186, 232), (".##.##.", "#..#..#")))
_GLINT = ("...y...", "...w...", "..ywy..", "ywwwwwy", "..ywy..", "...w...", "...y...")


def draw_dawn() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _draw_sky(canvas)
    waves = swell(canvas, _SEA, 0)
    draw_sea(canvas, _SEA, waves)
    _draw_smoke(canvas)
    _draw_volcano(canvas, waves)
    _draw_wake(canvas, waves)
    _draw_ship(canvas, waves)
    return ImageOps.mirror(canvas.image())


def _draw_sky(canvas: Canvas) -> None:
    sky, from_sun = canvas.y < _HORIZON, canvas.distance_to(_SUN)
    level = np.interp(canvas.y, (0, 150, 250, _HORIZON), (0, 3, 6, 9.8))
    level += np.exp(-canvas.distance_to(_SUN, 0.7) / 170) * 6 + canvas.noise(1, 40, 1.6) * 0.12
    bearing = np.arctan2(_SUN[1] - canvas.y, canvas.x - _SUN[0])
    level += (np.sin(bearing * 17 + np.sin(bearing * 7)) > 0.2) * np.clip(1.1 - from_sun / 240, 0, 1)
    canvas.bands(sky, level, _SKY, dither=0.36)
    last_stars = np.random.default_rng(2).random(level.shape) * (1 + level**2) < 0.004
    canvas.wash(last_stars & (level < 3.4) & (np.abs(canvas.x - WIDTH / 2) > 130), "#e0ecff", 0.7)
    canvas.wash(sky & (from_sun < _SUN_RADIUS + 5), "#fffce0", 0.5)
    canvas.fill(sky & (from_sun < _SUN_RADIUS), "#fffff4")
    for seed, (base, light, towers) in enumerate(_BANKS):
        draw_bank(canvas, _LIGHT, base, light, towers, seed)
    for seed, (centre, reach, thickness) in enumerate(_STREAKS):
        draw_streak(canvas, _LIGHT, centre, reach, thickness, seed)
    for corner, gull in _GULLS:
        canvas.stamp(gull, corner, {"#": "#fff8ec"})


def _draw_smoke(canvas: Canvas) -> None:
    random = np.random.default_rng(5)
    for age in np.linspace(1, 0, 40):
        radius = (5 + 24 * age) * random.uniform(0.7, 1.1)
        drift = random.uniform(-0.8, 0.8, 2) * radius
        centre = (_CRATER[0] + 270 * age**2.2 + drift[0], _CRATER[1] + 2 - 150 * age**0.9 + drift[1] * 0.6)
        puff = billow_at(canvas, centre, radius, random)
        lit = sum(
            ~np.roll(puff, (round(radius * reach / 2), round(radius * reach)), (0, 1)) * 1.0
            for reach in (0.1, 0.3, 0.6)
        )
        canvas.bands(puff, np.asarray(lit), _SMOKE)
        canvas.wash(puff & ~shifted(puff, 0, -2), "#ff7838", max(0.0, 0.7 - age * 2.4))


def _draw_volcano(canvas: Canvas, waves: Field) -> None:
    x, y = _CRATER
    shore = _HORIZON + 5
    drop = np.interp(np.abs(canvas.x - x), (0, 8, 12, 26, 48, 82, 128), (3, 2, 0, 28, 54, 75, 90))
    cone = (canvas.y > y + drop + canvas.noise(34, 2) * 0.9) & (canvas.y <= shore)
    slope = (x - canvas.x) / (canvas.y - y + 16).clip(1)
    lit = slope * 2.4 + np.sin(slope * 17 + canvas.noise(35, 3) * 0.7) * 0.6
    canvas.bands(cone, 1.2 + lit, ("#34305c", "#443868", "#604878", "#8c6088"))
    canvas.wash(
        cone & (canvas.y + canvas.dither * 6 + canvas.noise(36, 20, 2) * 2 > shore - 12), _SKY[8], 0.3
    )
    mirrored = (canvas.y > shore) & ((canvas.y - shore) * 2.2 < 90 - drop) & (waves < 0.8)
    canvas.wash(mirrored, "#2c2c58", 0.45)
    lava = canvas.line([(x - 9, y + 3), (x + 9, y + 3)], 2)
    for flow in (((0, 3), (-3, 14), (2, 26), (-4, 42), (-2, 58)), ((5, 3), (9, 18), (16, 30), (18, 44))):
        lava |= canvas.stroke([(x + right, y + down) for right, down in flow], (1.5, 1, 0.3))
    canvas.wash(cone & (shifted(lava, 1, 0) | shifted(lava, -1, 0)), "#c84038", 0.5)
    canvas.bands(lava, (canvas.y - y) / 14, ("#ffe488", "#ffa040", "#f06038", "#b84048"))


def _draw_wake(canvas: Canvas, waves: Field) -> None:
    """It leads back to the volcano."""
    astern = (canvas.x - _SHIP[0]) / 260
    middle = _SHIP[1] + 9 - astern * 62
    trail = (astern > 0) & (np.abs(canvas.y - middle) < 8 - 5 * astern) & (waves > astern * 1.6 - 0.5)
    canvas.wash(trail, _SEA.foam[1], 0.45)


def _draw_ship(canvas: Canvas, waves: Field) -> None:
    ship, waterline = laden_ship.draw_ship(), laden_ship.waterline() + _SHIP
    layer = Image.new("RGBA", canvas.size)
    layer.paste(ship.image, (_SHIP[0] - ship.anchor[0], _SHIP[1] - ship.anchor[1]))
    pixels = np.array(layer)
    afloat = (pixels[..., 3] > 0) & (below_waterline(canvas, waterline) < 1)
    draw_reflection(canvas, _SEA, waterline, pixels, waves)
    canvas.pixels[afloat] = pixels[afloat]
    draw_foam(canvas, _SEA, waterline, waves, 0)
    for x, y in (laden_ship.summits()[::2] + _SHIP).astype(int):
        canvas.stamp(_GLINT, (x - 7, y), {"w": "#ffffff", "y": "#ffe878"})
