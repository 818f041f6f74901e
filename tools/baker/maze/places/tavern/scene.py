"""Furnishes the tavern, fills it and lights it."""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.figures.rig import cycle
from baker.illustrations.canvas import Field, Mask
from baker.maze.places.flames import flame, sparks
from baker.maze.places.props.studio import BONE, GOLD, IRON, SIDES, WOOD, barrel, links, picture, skull
from baker.maze.places.relief import Relief
from baker.maze.places.tavern import patrons
from baker.maze.places.tavern.night import draw_night
from baker.maze.places.tavern.room import HEARTH, HEIGHT, WIDTH, draw_room, window
from baker.maze.places.walls.fire import LAVA
from baker.scenery.surfaces import planked
from baker.solid import Camera, Model, Part, box, capsule, cylinder, torus

_VIEW = Camera(elevation=12)
_FIGURE = 2.7
# The foot of each candle's flame, the height of its wax, and how far its light reaches.
_CANDLES = (
    (348, 148, 14, 36),
    (357, 153, 9, 0),
    (456, 150, 12, 36),
    (266, 274, 13, 84),
    (612, 213, 13, 70),
    (508, 216, 10, 60),
    (166, 229, 11, 44),
)
# What the light multiplies a colour by, from the darkest corner to the fireside.
_LIGHTS = np.array(
    [(0.2, 0.19, 0.33), (0.3, 0.26, 0.39), (0.43, 0.35, 0.45), (0.58, 0.45, 0.49), (0.75, 0.58, 0.54),
     (0.93, 0.73, 0.6), (1.1, 0.89, 0.68), (1.28, 1.04, 0.74)]
)  # fmt: skip


def draw_taverns() -> list[Image.Image]:
    """The whole picture at four moments of its loop."""
    room, things = draw_room(), Image.new("RGBA", (WIDTH, HEIGHT))
    for x, y, reach in ((280, 340, 105), (570, 300, 100), (486, 338, 38), (80, 292, 85), (166, 300, 30)):
        room.shade(room.ellipse((x, y), reach, 6 + reach / 12), -2)
    for model, (x, y) in _contents():
        frame = picture(model, _VIEW)
        things.alpha_composite(frame.image, (x - frame.anchor[0], y - frame.anchor[1]))
    solid = np.array(things)[..., 3] > 0
    unlit = np.array(Image.alpha_composite(room.image(), things))[..., :3]
    return [_lit(unlit, solid, phase) for phase in cycle(4)]


def _contents() -> list[tuple[Model, tuple[int, int]]]:
    """From the back of the room to the front."""
    cask = barrel(25, 62)
    logs = Model.of(Part(capsule((-22 * side, side * 3, 3), (18 * side, 0, 9), 4), WOOD) for side in SIDES)
    return [
        (logs, (HEARTH, 268)),
        (skull().scaled(0.9), (438, 162)),
        (patrons.tankard().scaled(2.2), (374, 162)),
        *((cask, place) for place in ((40, 284), (92, 284), (66, 224))),
        (barrel(22, 54), (164, 294)),
        (patrons.keeper().turned(z=-18).scaled(_FIGURE + 0.2), (562, 292)),
        (_bar(), (576, 294)),
        (patrons.tankard().scaled(2.4), (588, 232)),
        (patrons.wizard().turned(z=-8).scaled(_FIGURE), (288, 338)),
        (patrons.rogue().turned(z=48).scaled(_FIGURE), (218, 354)),
        (patrons.barbarian().turned(z=-42).scaled(_FIGURE), (344, 356)),
        (_table(), (278, 344)),
        (patrons.knight().turned(z=-24).scaled(_FIGURE), (490, 338)),
        *((_candle(wax), (x, y + wax)) for x, y, wax, _ in _CANDLES),
        (links(7), (330, 60)),
    ]


def _candle(height: int) -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, height - 1), 2.6), replace(BONE, steps=(-1, -0.4, 0.2))),
        Part(cylinder((0, 0, 0), (0, 0, 1.6), 4, 5), GOLD),
    )


def _bar() -> Model:
    return Model.of(
        Part(box((0, 0, 30), (84, 14, 30)), planked(WOOD, 0, 12, 2)),
        Part(box((0, 0, 63), (90, 21, 3.6), 2), planked(WOOD, 1, 14)),
        (Part(box((x, -15, 30), (4, 3, 30), 2), WOOD) for x in (-82, -28, 26)),
        Part(box((0, -15, 4), (86, 3, 4), 2), WOOD),
        Part(capsule((-84, -23, 13), (84, -23, 13), 1.6), GOLD),
    )


def _table() -> Model:
    coin = Model.of(Part(cylinder((0, 0, 0), (0, 0, 2), 3), GOLD))
    return Model.of(
        barrel(21, 50),
        Part(cylinder((0, 0, 50), (0, 0, 56), 50), planked(WOOD, 1, 18)),
        Part(torus((0, 0, 52), 50, 1.2), IRON),
        Part(box((10, -20, 56.4), (15, 18, 0.5)), BONE),
        patrons.tankard().scaled(2.4).moved((-32, -14, 56)),
        (
            coin.moved((x, y, 56 + z))
            for x, y, z in ((32, -20, 0), (32, -20, 2.4), (33, -20, 4.8), (-14, -38, 0))
        ),
    )


def _brightness(art: Relief, solid: Mask, phase: float) -> Field:
    level = 0.7 + 7.4 * np.exp(-((art.distance_to((HEARTH, 256), 0.8) / (150 + 2 * np.sin(phase))) ** 1.4))
    for x, y, _, reach in _CANDLES:
        level += reach / 26 * np.exp(-((art.distance_to((x, y)) / (reach + 1)) ** 1.6))
    # Figures are kept clear of the dither, and a little brighter than the walls behind them.
    return np.asarray(np.where(solid, level + 0.5 + (art.x > 180) * 0.6, level + art.dither * 0.3))


def _lit(unlit: Field, solid: Mask, phase: float) -> Image.Image:
    glows = Relief(WIDTH, HEIGHT)
    light = _LIGHTS[np.clip(_brightness(glows, solid, phase), 0, len(_LIGHTS) - 1).astype(int)]
    toward_fire = np.where(glows.x < HEARTH, np.roll(solid, -2, 1), np.roll(solid, 2, 1))
    rim = solid & ~toward_fire & (glows.distance_to((HEARTH, 256)) < 200)
    pixels = unlit * light + rim[..., None] * np.array([56, 24, 0])
    draw_night(glows, window(glows), phase)
    glows.ramps[solid] = 0
    for x, half_width, height, lag in ((-16, 11, 38, 2), (17, 11, 42, 4), (0, 17, 62, 0)):
        flame(glows, (HEARTH + x, 259), half_width, height, phase + lag, LAVA)
    sparks(glows, (HEARTH, 226), 20, 28, phase, LAVA)
    for x, y, _, _ in _CANDLES:
        flame(glows, (x - 0.5, y), 2.4, 10, phase + x, LAVA[[3, 4, 4, 5, 5, 6, 6]])
    over = np.array(glows.image())
    pixels = np.where(over[..., 3:] > 0, over[..., :3], pixels)
    return Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8)).convert("RGBA")
