"""The title screen: the ship under full sail on a sunset sea, as a loop of whole pictures."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from baker.illustrations.canvas import Canvas, Field
from baker.illustrations.far_shores import draw_far_shores, draw_near_shore
from baker.illustrations.sunset import HORIZON, SUN, draw_sky
from baker.ship import under_sail

WIDTH, HEIGHT = 960, 480
FRAMES = 8
SEA = (
    "#141844", "#1a2054", "#232a66", "#323276", "#4a3a82", "#6a428a", "#934c8a",
    "#c05c82", "#e87a72", "#fca468", "#ffd27c", "#fff6c4",
)  # fmt: skip
FOAM = ("#7c64a8", "#d0a0c0", "#ffe4d4")
# Where the foot of the ship's cabin wall is drawn.
SHIP = (724, 338)
# Only this part moves: left, top, right, bottom.
LIVELY = (388, 160, 800, 378)


def draw_seascapes() -> list[Image.Image]:
    sky, shores = Canvas(WIDTH, HEIGHT), Canvas(WIDTH, HEIGHT)
    draw_sky(sky)
    _draw_sea(sky, _waves(sky, 0))
    shores.pixels[:] = sky.pixels
    draw_far_shores(shores)
    draw_near_shore(shores)
    land = (shores.pixels != sky.pixels).any(axis=-1)
    pictures = []
    for step, ship in enumerate(under_sail.frames(FRAMES)):
        canvas = Canvas(WIDTH, HEIGHT)
        canvas.pixels[:] = sky.pixels
        waves = _waves(canvas, step / FRAMES)
        _draw_sea(canvas, waves)
        canvas.pixels[land] = shores.pixels[land]
        layer = Image.new("RGBA", canvas.size)
        layer.paste(ship.image, (SHIP[0] - ship.anchor[0], SHIP[1] - ship.anchor[1]))
        _draw_reflection(canvas, np.array(layer), waves)
        canvas.pixels[:] = np.array(Image.alpha_composite(canvas.image(), layer))
        _draw_foam(canvas, waves, step / FRAMES)
        pictures.append(canvas.image())
    return pictures


def _waves(canvas: Canvas, phase: float) -> Field:
    """Swell seen in perspective: fine lines at the horizon, broad crests close by."""
    nearness = np.maximum(canvas.y - HORIZON, 0) + 34
    where = [np.sqrt(nearness) * 27, (canvas.x - SUN[0]) / nearness**0.5 * 10 + WIDTH / 2]
    # Bending each row into scallops turns soft blotches into pointed wavelets.
    where[0] -= np.abs(np.sin(where[1] / 7 + canvas.noise(53, 30, 4) * 1.5)) * (nearness - 34) / 85
    still, first, second = (
        ndimage.map_coordinates(canvas.noise(seed, 8, 1.0), where, order=1, mode="grid-wrap")
        for seed in (50, 51, 52)
    )
    left, _, right, bottom = LIVELY
    inside = np.minimum.reduce([canvas.x - left, right - canvas.x, (bottom - canvas.y) * 3])
    stir = np.clip(inside / 50, 0, 1) * 0.42
    return np.asarray(still + stir * (first * np.cos(phase * 2 * np.pi) + second * np.sin(phase * 2 * np.pi)))


def _draw_sea(canvas: Canvas, waves: Field) -> None:
    below = np.maximum(canvas.y - HORIZON, 0)
    from_sun = np.abs(canvas.x - SUN[0])
    level = np.interp(below, (0, 12, 50, 120, 190), (6.6, 5.4, 3.8, 2.3, 1.3)) + np.exp(-from_sun / 150) * 1.9
    path = np.exp(-((from_sun / (27 + below * 0.3)) ** 2)) * np.interp(
        below, (0, 55, 95, 190), (1, 0.9, 0.5, 0.3)
    )
    calm = np.interp(from_sun, (40, 220), (1, 0.68))
    crests = np.digitize(waves * calm, (-1.15, 0.7, 1.6)) - 1
    glitter = np.digitize(path * 2.5 + waves * 0.75 * np.minimum(path * 5, 1), (1.2, 1.9, 2.5)) * 1.7
    canvas.bands(canvas.y >= HORIZON, np.round(level + waves * 0.1) + crests + glitter, SEA)


def _waterline(canvas: Canvas) -> Field:
    """The y at which the hull meets the sea, for each column."""
    points = under_sail.waterline() + SHIP
    return np.asarray(np.interp(canvas.x, *points[np.argsort(points[:, 0])].T))


def _draw_reflection(canvas: Canvas, ship: NDArray[np.uint8], waves: Field) -> None:
    below = canvas.y - _waterline(canvas)
    wobble = np.sin(canvas.y * 1.1 + np.sin(canvas.y * 0.37) * 3) * (1 + below / 14)
    mirrored = [canvas.y - below * 2.5, canvas.x + wobble]
    hull = ndimage.map_coordinates(ship[..., 3] > 0, mirrored, order=0) & (below > 0)
    canvas.wash(hull & (waves < 1.9 - below / 16), "#1c1440", 0.55)
    sails = ndimage.map_coordinates(ship[..., 1] > 150, mirrored, order=0) & (below > 24)
    canvas.bands(sails & (waves > -0.2), waves + 0.5 - below / 110, SEA[5:8])


def _draw_foam(canvas: Canvas, waves: Field, phase: float) -> None:
    ends = under_sail.waterline()[:, 0] + SHIP[0]
    from_bow, to_stern = canvas.x - ends.min(), ends.max() - canvas.x
    below = canvas.y - _waterline(canvas)
    turn = phase * 2 * np.pi
    flow = np.sin(canvas.x / 5.5 - turn) + np.sin(canvas.x / 2.3 - 2 * turn + canvas.y) * 0.5
    taper = np.clip(np.minimum((from_bow + 9) / 9, (to_stern + 22) / 30), 0, 1)
    wake = (np.abs(below - from_bow * 0.055 - 2) < 0.9) & (flow + waves > 0) & (taper > 0.5)
    canvas.fill(wake, FOAM[1])
    bow_wave = np.exp(-(((from_bow - 9) / 13) ** 2)) * 6
    froth = (below > -(1 + bow_wave + flow * 0.9) * taper) & (below < (3 + waves * 1.3) * taper)
    canvas.bands(froth, 2.6 - below / 2.2 - from_bow / 170 + flow * 0.3, FOAM)
