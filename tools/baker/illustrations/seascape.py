"""The title screen: the ship under full sail on a sunset sea, as a loop of whole pictures."""

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Canvas
from baker.illustrations.far_shores import draw_far_shores, draw_near_shore
from baker.illustrations.open_sea import Sea, draw_foam, draw_reflection, draw_sea, swell
from baker.illustrations.sunset import HORIZON, SUN, draw_sky
from baker.ship import under_sail

WIDTH, HEIGHT = 960, 480
FRAMES = 8
WATER = (
    "#141844", "#1a2054", "#232a66", "#323276", "#4a3a82", "#6a428a", "#934c8a",
    "#c05c82", "#e87a72", "#fca468", "#ffd27c", "#fff6c4",
)  # fmt: skip
FOAM = ("#7c64a8", "#d0a0c0", "#ffe4d4")
# Where the foot of the ship's cabin wall is drawn.
SHIP = (724, 338)
LIVELY = (388, 160, 800, 378)
SEA = Sea(HORIZON, SUN[0], WATER, FOAM, LIVELY)


def draw_seascapes() -> list[Image.Image]:
    sky, shores = Canvas(WIDTH, HEIGHT), Canvas(WIDTH, HEIGHT)
    draw_sky(sky)
    draw_sea(sky, SEA, swell(sky, SEA, 0))
    shores.pixels[:] = sky.pixels
    draw_far_shores(shores)
    draw_near_shore(shores)
    land = (shores.pixels != sky.pixels).any(axis=-1)
    waterline = under_sail.waterline() + SHIP
    pictures = []
    for step, ship in enumerate(under_sail.frames(FRAMES)):
        canvas = Canvas(WIDTH, HEIGHT)
        canvas.pixels[:] = sky.pixels
        waves = swell(canvas, SEA, step / FRAMES)
        draw_sea(canvas, SEA, waves)
        canvas.pixels[land] = shores.pixels[land]
        layer = Image.new("RGBA", canvas.size)
        layer.paste(ship.image, (SHIP[0] - ship.anchor[0], SHIP[1] - ship.anchor[1]))
        draw_reflection(canvas, SEA, waterline, np.array(layer), waves)
        canvas.pixels[:] = np.array(Image.alpha_composite(canvas.image(), layer))
        draw_foam(canvas, SEA, waterline, waves, step / FRAMES)
        pictures.append(canvas.image())
    return pictures
