"""This module cuts a picture's pixels from its file, and warps them."""

from collections.abc import Container
from pathlib import Path
from threading import Lock

import numpy as np
from PIL import Image

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.limits import MAX_PICTURE_SIDE, PICTURE_FORMATS, LimitError
from doppleganger.maps.tiled.tiles import Picture
from doppleganger.maps.tiled.warp import UNCHANGED

_KEPT_AS_STORED = ("RGBA", "P")
_SHEETS: dict[tuple[Path, str], tuple[int | None, Image.Image]] = {}
_DECODING = Lock()
"""This lock makes one thread wait for the sheet that another is reading, and not read it too."""


def render(picture: Picture) -> Image.Image:
    """Render a picture in RGBA, unsmoothed, so that tiles still meet and no prop's edge turns to shadow."""
    size = (picture.width, picture.height)
    if picture.width * picture.height > MAX_PICTURE_SIDE**2:
        raise LimitError(picture.file, "", f"it would be drawn {picture.width}x{picture.height} pixels large")
    if picture.saved_at is None:
        return Image.new("RGBA", size)
    right, bottom = picture.left + picture.source_width, picture.top + picture.source_height
    part = sheet_of(picture).crop((picture.left, picture.top, right, bottom)).convert("RGBA")
    if picture.warp == UNCHANGED:
        return part
    back = picture.warp.inverse()
    x, y = back(*-picture.place(0, 0))
    return part.transform(size, Image.Transform.AFFINE, (back.xx, back.xy, x, back.yx, back.yy, y))


def sheet_of(picture: Picture) -> Image.Image:
    key = picture.file, picture.transparent
    with _DECODING:
        if (known := _SHEETS.get(key)) is None or known[0] != picture.saved_at:
            known = _SHEETS[key] = picture.saved_at, _decoded(*key)
    return known[1]


def keep_images(files: Container[Path]) -> bool:
    """Free all images but these, and return whether there were any. They are read again if needed."""
    others = [key for key in list(_SHEETS) if key[0] not in files]
    for key in others:
        del _SHEETS[key]
    return bool(others)


def _decoded(file: Path, transparent: str) -> Image.Image:
    try:
        with Image.open(file, formats=PICTURE_FORMATS) as image:
            image.load()
            sheet: Image.Image = image if image.mode in _KEPT_AS_STORED else image.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(file, "", f"the picture cannot be read: {error}") from None
    if not transparent:
        return sheet
    pixels = np.array(sheet.convert("RGBA"))
    pixels[(pixels[..., :3] == tuple(bytes.fromhex(transparent))).all(axis=-1)] = 0
    return Image.fromarray(pixels)
