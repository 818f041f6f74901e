"""What is painted around a rendered figure: flames, haloes, motes, slashes, and its crumbling away."""

import functools
import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from baker.effects.canvas import Canvas, Spot
from baker.figures.bosses.fire import Fire
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.staging import NOTHING
from baker.sheet import Frame
from baker.solid import Floats, rgb

_FLAME_LOOP = 54
_GRAIN = 384


def blaze(fuel: Frame, fire: Fire, phase: float, height: float = 20, depth: float = 9) -> Frame:
    """Flames that fill a silhouette and rise about `height` above it. They are hottest `depth` in."""
    shape, anchor = _padded(fuel, 10, round(height * 2) + 10)
    solid = shape[..., 3] > 0
    heat = np.minimum(ndimage.distance_transform_edt(solid), depth) - ndimage.distance_transform_edt(~solid)
    rising = np.minimum(heat, 4.0)
    for row in range(len(heat) - 2, -1, -1):
        rising[row] = np.maximum(rising[row], rising[row + 1] - 4 / height)
    rows, columns = np.indices(heat.shape)
    scrolled = rows - anchor[1] + round(phase / math.tau * _FLAME_LOOP)
    swayed = columns - anchor[0] + np.rint(2 * np.sin(scrolled / _FLAME_LOOP * 2 * math.tau)).astype(int)
    licks = _noise(_FLAME_LOOP, (5, 1.9))[scrolled % _FLAME_LOOP, swayed % _GRAIN]
    heat = np.maximum(heat, rising) + np.clip(licks, -2.2, 1.7) * 1.7 - 0.3
    bands = np.digitize(heat / depth, (0, 0.22, 0.55, 0.95))
    pixels = np.array([(*rgb(colour), 255) for colour in fire], dtype=np.uint8)[bands]
    pixels[~ndimage.binary_dilation(bands > 0)] = 0
    return Frame(Image.fromarray(pixels), anchor).trimmed()


def haloed(frame: Frame, colour: str, reach: float = 4) -> Frame:
    """With two steps of translucent light around it."""
    pixels, anchor = _padded(frame, math.ceil(reach), math.ceil(reach))
    gap = ndimage.distance_transform_edt(pixels[..., 3] == 0)
    for share, alpha in ((1, 26), (0.45, 64)):
        pixels[(gap > 0) & (gap <= reach * share)] = (*rgb(colour), alpha)
    return Frame(Image.fromarray(pixels), anchor).trimmed()


def motes(beat: Beat, colour: str, centre: Spot, spread: Spot, count: int, rise: float = 24) -> Frame:
    """Sparks that drift up by `rise` in each loop, and twinkle as they go."""
    canvas, random = Canvas(round(max(spread) + abs(rise)) + 4), np.random.default_rng(count)
    for x, y, start in random.uniform(-1, 1, (count, 3)):
        age = (beat.phase / math.tau + start) % 1
        size = 2.4 * math.sin(age * math.pi) * (1 - beat.collapse)
        if size > 0.2:
            canvas.paint(canvas.twinkle(x * spread[0], y * spread[1] - age * rise, size), colour)
    return _centred(canvas, centre)


def slashes(beat: Beat, colour: str, centre: Spot, lean: float, count: int = 3) -> Frame:
    """The curved trails of a blow. `lean` is 1 for one from the upper right, and -1 from the upper left."""
    if beat.strike < 0.7:
        return NOTHING
    canvas = Canvas(70)
    along, across = (canvas.y - canvas.x * lean) / math.sqrt(2), (canvas.y + canvas.x * lean) / math.sqrt(2)
    width = (2.6 if beat.strike == 1 else 1) * (1 - (along / 46) ** 2) * (1 if count > 1 else 2)
    for index in range(count):
        trail = np.abs(across + along**2 / 150 - 10 * (index - (count - 1) / 2))
        canvas.paint(trail < width, colour)
        canvas.paint(trail < width - 1.2, "ffffff")
    return _centred(canvas, centre)


def shockwave(beat: Beat, colour: str, centre: Spot, squash: float = 1) -> Frame:
    """A broken ring and rays, where a blow lands."""
    if beat.strike < 0.7:
        return NOTHING
    canvas = Canvas(72)
    radius, width = (38, 3) if beat.strike == 1 else (54, 1.2)
    reach, bearing = np.hypot(canvas.x, canvas.y / squash), np.arctan2(canvas.y / squash, canvas.x)
    ring = width * (0.5 + 0.7 * np.sin(bearing * 5 + 1)) - np.abs(reach - radius)
    rays = width * (1 - np.abs(reach - radius - 4) / 13) - np.abs(np.sin(bearing * 5.5)) * reach / 5.5
    canvas.paint(np.maximum(ring, rays) > 0, colour)
    canvas.paint(np.maximum(ring, rays) > 1.3, "ffffff")
    return _centred(canvas, centre)


def sigil(beat: Beat, colour: str, centre: Spot) -> Frame:
    """The ring of runes that opens behind a caster."""
    if not beat.cast:
        return NOTHING
    canvas, radius = Canvas(90), 36 + 42 * beat.cast
    reach, bearing = np.hypot(canvas.x, canvas.y), np.arctan2(canvas.y, canvas.x) + beat.phase / 12
    cells = (bearing * 20 / math.tau) % 20
    column, row = np.floor((cells % 1) * 9).astype(int), np.floor((reach - radius + 9) / 2.4).astype(int)
    strokes = np.random.default_rng(3).random((21, 3, 3)) < 0.62
    lettered = (column >= 3) & (column < 6) & (row >= 0) & (row < 3)
    runes = lettered & strokes[cells.astype(int), row % 3, column % 3]
    canvas.paint(reach < radius, colour, 24)
    canvas.paint((np.abs(reach - radius) < 0.9) | (np.abs(reach - radius + 11) < 0.6) | runes, colour)
    return _centred(canvas, centre)


def crumbled(frame: Frame, progress: float, ember: str) -> Frame:
    """Eaten away from the top down by glowing holes, which leave sparks; nothing is left at 1."""
    if progress <= 0 or progress >= 1:
        return frame if progress <= 0 else NOTHING
    pixels, anchor = _padded(frame, 0, 24)
    rows, columns = np.indices(pixels.shape[:2])
    places = ((rows - anchor[1]) % _GRAIN, (columns - anchor[0]) % _GRAIN)
    lifespan = 0.15 + 0.72 * rows / len(pixels) + 0.12 * _noise(_GRAIN, (3.5, 2.5))[places]
    solid, age = pixels[..., 3] == 255, progress - lifespan
    pixels[solid & (age > -0.05)] = (*rgb(ember), 255)
    pixels[age > 0] = 0
    row, column = np.nonzero(solid & (age > 0) & (age < 0.3) & (_noise(_GRAIN, (0, 0))[places] > 2))
    risen = row - (age[row, column] * 70).astype(int)
    pixels[risen, column] = pixels[risen - 1, column] = (*rgb(ember), 255)
    return Frame(Image.fromarray(pixels), anchor).trimmed()


def _centred(canvas: Canvas, centre: Spot) -> Frame:
    """`centre` is right of the feet and above them."""
    frame = canvas.frame()
    return Frame(frame.image, (frame.anchor[0] - round(centre[0]), frame.anchor[1] + round(centre[1])))


def _padded(frame: Frame, margin: int, headroom: int) -> tuple[NDArray[np.uint8], tuple[int, int]]:
    pixels = np.pad(np.array(frame.image), ((headroom, margin), (margin, margin), (0, 0)))
    return pixels, (frame.anchor[0] + margin, frame.anchor[1] + headroom)


@functools.cache
def _noise(height: int, blur: Spot) -> Floats:
    """A field that tiles, with a deviation of 1."""
    field = ndimage.gaussian_filter(np.random.default_rng(5).normal(size=(height, _GRAIN)), blur, mode="wrap")
    return np.asarray(field / field.std(), dtype=np.float64)
