"""The glass is a layer over the canvas at the window's resolution, for the overlays' small text and lines."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from arcade.gl import Context
from arcade.resources import resolve
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from doppleganger.client.drawing.atlas import SIZE
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.painter import Painter
from doppleganger.client.drawing.palette import CREAM, Colour
from doppleganger.client.drawing.shapes import flat
from doppleganger.client.drawing.sprites import Sprite

_FONT = ":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
_SMALLEST, _LARGEST = 11, 32
_LETTERS_HIGH = 54
"""The window is this many times as high as the text, which grows with it."""
_LONGEST_TEXT = 400


class Glass(Painter):
    """A whole string is one sprite, so a panel of text costs few quads."""

    def __init__(self, context: Context, window_size: tuple[int, int]) -> None:
        super().__init__(context)
        self.clear(window_size)

    def clear(self, window_size: tuple[int, int]) -> None:
        self.box = Box(0, 0, *window_size)
        height = min(self.box.height, self.box.width * 9 / 16)
        self.text_size = max(_SMALLEST, min(round(height / _LETTERS_HIGH), _LARGEST))
        self.line_height = round(self.text_size * 1.25)
        self._discard()
        if self._atlas.share_used > 0.75:
            self._atlas.clear()

    def width(self, text: str) -> int:
        return _width(text[:_LONGEST_TEXT], self.text_size)

    def text(self, text: str, x: int, top: int, colour: Colour = CREAM, *, right: bool = False) -> int:
        """Draw the text, and return its width."""
        width = self.width(text)
        if text.strip():
            self.draw(_written(text[:_LONGEST_TEXT], self.text_size), x - width * right, top, colour)
        return width

    def shortened(self, text: str, width: int) -> str:
        text = text[:_LONGEST_TEXT]
        while len(text) > 1 and (over := self.width(text) - width) > 0:
            text = text[: -2 - over // self.text_size] + "…"
        return text

    def wrapped(self, pieces: Iterable[str], width: int, between: str = " ") -> list[str]:
        """Lines break only between pieces."""
        lines: list[str] = []
        for piece in pieces:
            if lines and self.width(lines[-1] + between + piece) <= width:
                lines[-1] += between + piece
            else:
                lines.append(self.shortened(piece, width))
        return lines

    def lines(
        self, starts: NDArray[np.float64], ends: NDArray[np.float64], colour: Colour, weight: float
    ) -> None:
        along = ends - starts
        thickness = weight * self.text_size / 16 / np.maximum(np.hypot(*along.T), 1e-9)
        half = along[:, ::-1] * (-1, 1) * thickness[:, None]
        self.fill_shape(flat(np.hstack([starts - half, ends - half, ends + half, starts + half])), colour)

    def dots(self, points: NDArray[np.float64], side: int, colour: Colour) -> None:
        square = np.array([0, 0, side, 0, side, side, 0, side]) - side // 2
        self.fill_shape(flat(np.tile(points.round(), 4) + square), colour)

    def show(self) -> None:
        self._render((self.box.width, self.box.height), upside_down=True)

    def laid_over(self, picture: Image.Image) -> Image.Image:
        texture = self._context.texture(picture.size, data=picture.convert("RGBA").tobytes())
        with self._context.framebuffer(color_attachments=[texture]).activate() as framebuffer:
            self._render(picture.size)
            return Image.frombytes("RGBA", picture.size, framebuffer.read(components=4)).convert("RGB")

    def _flush(self) -> None:
        """Drop the waiting quads.

        They cannot be drawn before the canvas is, so one frame goes without them.
        """
        self._discard()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(resolve(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _width(text: str, size: int) -> int:
    return round(_font(size).getlength(text))


@lru_cache(maxsize=512)
def _written(text: str, size: int) -> Sprite:
    ink = Image.new("L", (min(_width(text, size) + 2, SIZE), round(size * 1.25)))
    ImageDraw.Draw(ink).text((0, round(size * 0.96)), text.replace("\n", " "), 255, _font(size), "ls")
    pixels = np.full((ink.height, ink.width, 4), 255, np.uint8)
    pixels[..., 3] = np.asarray(ink)
    return Sprite(pixels)
