"""Light in flat, dithered steps, and figures set into it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor
from scipy import ndimage

from baker.illustrations.canvas import Canvas, Field, Mask, Point, shifted
from baker.sheet import Frame

_STEP = 0.07


class Light(NamedTuple):
    """This is how a figure is lit: a colour that multiplies it, and a bright edge toward the light."""

    tint: str
    rim: str
    toward: tuple[int, int]


def brighten(canvas: Canvas, strength: Field, colour: str) -> None:
    stepped = np.clip(np.floor(strength / _STEP + canvas.dither * 0.6) * _STEP, 0, 1)[..., None]
    under = canvas.pixels[..., :3]
    canvas.pixels[..., :3] = under + (255 - under) * stepped * np.array(ImageColor.getrgb(colour)) / 255


def glow(canvas: Canvas, centre: Point, reach: float, colour: str, strength: float) -> None:
    brighten(canvas, strength * np.exp(-canvas.distance_to(centre) / reach), colour)


def rays(canvas: Canvas, centre: Point, reach: float, colour: str, strength: float) -> None:
    """They fan upward from that point."""
    bearing = np.arctan2(canvas.x - centre[0], centre[1] - canvas.y)
    beams = (np.sin(bearing * 19 + 2 * np.sin(bearing * 7)) > 0) * 0.5 + 0.5
    fan = np.clip((1.15 - np.abs(bearing)) * 4, 0, 1)
    brighten(canvas, strength * beams * fan * np.exp(-canvas.distance_to(centre) / reach), colour)


def twinkle(canvas: Canvas, at: Point, size: int, colour: str = "#ffe878") -> None:
    across, down = np.abs(canvas.x - round(at[0])), np.abs(canvas.y - round(at[1]))
    star = across**0.5 + down**0.5
    canvas.fill(star <= size**0.5, colour)
    canvas.fill(star <= (size * 0.45) ** 0.5, "#ffffff")


def night_sky(canvas: Canvas, sky: Mask, level: Field, tones: Sequence[str]) -> None:
    canvas.bands(sky, level + canvas.noise(1, 40, 1.6) * 0.13, tones, dither=0.4)
    chance = np.random.default_rng(2).random(level.shape) * (1 + level**2 / 9)
    canvas.wash(sky & (chance < 0.008), "#d8e0ff", 0.5)
    bright = sky & (chance < 0.0009)
    canvas.wash(sky & ndimage.binary_dilation(bright), "#d8e0ff", 0.4)
    canvas.fill(bright, "#fff8ec")


def moon(canvas: Canvas, sky: Mask, centre: Point, radius: int) -> None:
    away = canvas.distance_to(centre)
    canvas.wash(sky & (away < radius * 1.08 + 2), "#e4f0ff", 0.3)
    seas = (canvas.noise(8, radius / 7) > 0.55) * 1.0 + (canvas.noise(9, radius / 22) > 1.5)
    limb = canvas.distance_to((centre[0] - radius * 0.12, centre[1] - radius * 0.1)) > radius
    canvas.bands(sky & (away < radius), seas + limb, ("#fffbe8", "#f0ecdc", "#dcdcdc", "#c4cce0"))


def place(canvas: Canvas, frame: Frame, at: tuple[int, int], light: Light, opacity: float = 1) -> Mask:
    """Draw a figure with its anchor there, and return the pixels that it covers."""
    layer = Image.new("RGBA", canvas.size)
    layer.paste(frame.image, (at[0] - frame.anchor[0], at[1] - frame.anchor[1]))
    pixels = np.array(layer)
    solid: Mask = pixels[..., 3] == 255
    colours = pixels[..., :3] * np.array(ImageColor.getrgb(light.tint)) / 255
    right, down = light.toward
    within_outline = ndimage.binary_erosion(solid)
    edge = within_outline & ~shifted(solid, -3 * right, -3 * down)
    colours[edge] = colours[edge] * 0.4 + np.array(ImageColor.getrgb(light.rim)) * 0.6
    canvas.pixels[solid, :3] = colours[solid] * opacity + canvas.pixels[solid, :3] * (1 - opacity)
    return solid


def stand(canvas: Canvas, frame: Frame, at: tuple[int, int], light: Light) -> None:
    """Place a figure on the ground, with its shadow falling away from the light."""
    reach = frame.image.width * 0.42
    shadow = canvas.ellipse((at[0] - light.toward[0] * reach * 0.3, at[1]), reach, reach * 0.2)
    canvas.wash(shadow, "#1c1030", 0.4)
    place(canvas, frame, at, light)


def haunt(canvas: Canvas, frame: Frame, at: tuple[int, int]) -> None:
    """Place a ghost, who shines and lets a little of the picture through."""
    solid = place(canvas, frame, at, Light("#ffffff", "#f4fffc", (0, -1)), opacity=0.88)
    away = ndimage.distance_transform_edt(~solid)
    brighten(canvas, 0.5 * np.exp(-away / (frame.image.height / 18)) * ~solid, "#38e8d4")
