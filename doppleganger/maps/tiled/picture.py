"""This module draws a whole map as one picture, laid out as by tmxrasterizer. It needs no window."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PIL import Image
from pymunk import Vec2d

from doppleganger.core.isometric import to_pixels
from doppleganger.maps.tiled.layout import cells_of, nearest_pixel
from doppleganger.maps.tiled.model import ImageLayer, MapObject, ObjectLayer, TiledMap, TileLayer, stretch_of
from doppleganger.maps.tiled.pixels import render
from doppleganger.maps.tiled.schema import NO_TINT, Tint
from doppleganger.maps.tiled.tiles import GID_MASK, Picture
from doppleganger.maps.tiled.warp import Warp

MOST_PIXELS = 40_000_000
LONGEST_SIDE = 16_384
_LARGEST_KEPT = 512 * 512


@dataclass(frozen=True, slots=True)
class _Frame:
    """A frame is what the picture shows, in the pixels of the map's own tile size."""

    view: Warp
    """This warp goes from the game's pixels to the map's own."""
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def of(cls, tiled: TiledMap) -> "_Frame":
        view = stretch_of(tiled.tile_width, tiled.tile_height).inverse()
        corner = Vec2d(-(tiled.height * tiled.tile_width // 2), 0)
        size = Vec2d(tiled.tile_width, tiled.tile_height) * (tiled.width + tiled.height) // 2
        offsets = [Vec2d.zero(), *(view(layer.node.offsetx, layer.node.offsety) for layer in tiled.stack)]
        points = [corner + offset + reach for offset in offsets for reach in (Vec2d.zero(), size)]
        for layer in tiled.stack:
            if isinstance(layer, ImageLayer):
                start, picture = view(*layer.corner), layer.picture
                points += [start, start + Vec2d(picture.source_width, picture.source_height)]
        xs, ys = ([round(each, 6) for each in axis] for axis in zip(*points, strict=True))
        left, top = math.floor(min(xs)), math.floor(min(ys))
        return cls(view, left, top, math.ceil(max(xs)) - left, math.ceil(max(ys)) - top)

    @property
    def step(self) -> int:
        """Return the step: the picture keeps one pixel in so many, each way."""
        excess = max(
            math.sqrt(self.width * self.height / MOST_PIXELS), max(self.width, self.height) / LONGEST_SIDE
        )
        return 1 << math.ceil(math.log2(max(excess, 1)))


def pixel_of(tiled: TiledMap, at: Vec2d) -> Vec2d:
    """Return where a point of the ground, in tiles, is in the picture that `draw_map` gives."""
    frame = _frame_of(tiled)
    return (frame.view(*to_pixels(at)) - (frame.left, frame.top)) / frame.step


def reduction_of(tiled: TiledMap) -> int:
    """Return how many of the map's pixels, each way, make one in the picture that `draw_map` gives."""
    return _frame_of(tiled).step


def draw_map(tiled: TiledMap, skip: Callable[[MapObject], bool] = lambda _: False) -> Image.Image:
    """Draw the map in RGBA, clear where it is bare. A huge map is halved until it is within the limits."""
    painter = _Painter(_frame_of(tiled))
    for layer in (layer for layer in tiled.stack if layer.node.visible):
        match layer:
            case TileLayer():
                painter.draw_cells(tiled, layer)
            case ImageLayer():
                painter.draw_image(layer)
            case ObjectLayer():
                painter.draw_objects(layer, skip)
    return painter.canvas


_frame_of = lru_cache(maxsize=1)(_Frame.of)


class _Stamp:
    """A stamp is a picture that is ready to be pressed on the canvas many times."""

    def __init__(self, pixels: np.ndarray, tint: Tint, step: int) -> None:
        self._pixels, self._tint, self._step = pixels, tint, step
        self._by_phase: dict[tuple[int, int], tuple[Image.Image, bool]] = {}

    def press(self, canvas: Image.Image, x: int, y: int) -> None:
        """Draw the very pixels that the full picture would have, so that reduced tiles show no seams."""
        step = self._step
        across, down = phase = (-x % step, -y % step)
        if phase not in self._by_phase:
            kept = self._pixels[down::step, across::step]
            if self._tint != NO_TINT:
                kept = (kept * np.array(self._tint, np.float32) + 0.5).astype(np.uint8)
            blends = bool(((kept[..., 3] > 0) & (kept[..., 3] < 255)).any())
            self._by_phase[phase] = Image.fromarray(kept), blends
        (image, blends), place = self._by_phase[phase], ((x + across) // step, (y + down) // step)
        if blends:
            canvas.alpha_composite(image, place)
        else:
            canvas.paste(image, place, image)


class _Painter:
    def __init__(self, frame: _Frame) -> None:
        self._frame, self._step = frame, frame.step
        size = (math.ceil(frame.width / self._step), math.ceil(frame.height / self._step))
        self.canvas = Image.new("RGBA", size)
        self._kept_stamp = lru_cache(maxsize=1024)(self._stamp)

    def draw_cells(self, tiled: TiledMap, layer: TileLayer) -> None:
        frame, stamps = self._frame, {}
        for gid, x, y in map(np.ndarray.tolist, cells_of(tiled, layer, frame.view)):
            if gid not in stamps:
                picture, _ = tiled.tiles[gid & GID_MASK].frames[0]
                stamps[gid] = self._stamp(picture.flipped(gid), layer.node.tint)
            stamps[gid].press(self.canvas, x - frame.left, y - frame.top)

    def draw_objects(self, layer: ObjectLayer, skip: Callable[[MapObject], bool]) -> None:
        objects = list(layer.objects)
        if layer.node.draworder == "topdown":
            objects.sort(key=lambda placed: placed.node.y)
        for placed in objects:
            if (tile := placed.tile) and placed.node.visible and not skip(placed):
                picture = tile.frames[0][0].flipped(placed.node.gid)
                drawn = picture.warped(self._frame.view)
                # The two boxes are rounded apart, but share their bottom left.
                x, bottom = self._pixel(placed.corner_of(tile) + Vec2d(0, tile.picture.height))
                stamp = self._kept_stamp if drawn.width * drawn.height <= _LARGEST_KEPT else self._stamp
                stamp(picture, tile.tint).press(self.canvas, x, bottom - drawn.height)

    def draw_image(self, layer: ImageLayer) -> None:
        """Sample the image straight onto the canvas, since a small one may repeat millions of times."""
        pixels = np.asarray(render(layer.picture.warped(self._frame.view)))
        repeats, starts, samples = (layer.node.repeatx, layer.node.repeaty), [], []
        for axis, corner in enumerate(self._pixel(layer.corner)):
            length = pixels.shape[1 - axis]
            along = np.arange(self.canvas.size[axis]) * self._step - corner
            shown = np.flatnonzero(repeats[axis] | ((along >= 0) & (along < length)))
            if not shown.size:
                return
            starts.append(int(shown[0]))
            samples.append(along[shown] % length)
        _Stamp(pixels[samples[1]][:, samples[0]], layer.node.tint, 1).press(self.canvas, *starts)

    def _pixel(self, at: Vec2d) -> tuple[int, int]:
        return nearest_pixel(self._frame.view(*at) - (self._frame.left, self._frame.top))

    def _stamp(self, picture: Picture, tint: Tint) -> _Stamp:
        return _Stamp(np.asarray(render(picture.warped(self._frame.view))), tint, self._step)
