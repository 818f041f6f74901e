"""The pixels of a picture, cut from its file and warped."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.limits import MAX_PICTURE_SIDE, LimitError
from doppleganger.maps.tiled.tiles import Picture
from doppleganger.maps.tiled.warp import UNCHANGED


def render(picture: Picture) -> Image.Image:
    """In RGBA. It is never smoothed, so that tiles still meet and a prop's edge does not turn to shadow."""
    size = (picture.width, picture.height)
    if picture.width * picture.height > MAX_PICTURE_SIDE**2:
        raise LimitError(picture.file, "", f"it would be drawn {picture.width}x{picture.height} pixels large")
    if picture.saved_at is None:
        return Image.new("RGBA", size)
    right, bottom = picture.left + picture.source_width, picture.top + picture.source_height
    sheet = _sheet(picture.file, picture.saved_at, picture.transparent)
    part = sheet.crop((picture.left, picture.top, right, bottom))
    if picture.warp == UNCHANGED:
        return part
    back = picture.warp.inverse()
    x, y = back(*-picture.place(0, 0))
    return part.transform(size, Image.Transform.AFFINE, (back.xx, back.xy, x, back.yx, back.yy, y))


@lru_cache(maxsize=16)
def _sheet(file: Path, _saved_at: int, transparent: str) -> Image.Image:
    try:
        with Image.open(file) as image:
            sheet: Image.Image = image.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(file, "", f"the picture cannot be read: {error}") from None
    if not transparent:
        return sheet
    pixels = np.array(sheet)
    pixels[(pixels[..., :3] == tuple(bytes.fromhex(transparent))).all(axis=-1)] = 0
    return Image.fromarray(pixels)
