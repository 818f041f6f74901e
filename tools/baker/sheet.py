"""Packs named sprites into one picture and a JSON index, the form in which the game reads all art."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from baker.folders import ART

SHEET_WIDTH = 1024


@dataclass(frozen=True)
class Frame:
    """An RGBA picture, and the point in it (y down) that lands on the position it is drawn at."""

    image: Image.Image
    anchor: tuple[int, int] = (0, 0)

    def trimmed(self) -> "Frame":
        """Without its transparent margin, which costs as much to draw as pixels do."""
        left, top, right, bottom = self.image.getchannel("A").getbbox() or (0, 0, 1, 1)
        anchor = (self.anchor[0] - left, self.anchor[1] - top)
        return Frame(self.image.crop((left, top, right, bottom)), anchor)


def write_sheet(name: str, sprites: Mapping[str, Sequence[Frame]]) -> list[Path]:
    """Write `name.png`, and `name.json` with `[x, y, width, height, anchor x, anchor y]` for each frame."""
    pictures = {_identity(frame): frame.image for frames in sprites.values() for frame in frames}
    places: dict[tuple[tuple[int, int], bytes], tuple[int, int]] = {}
    x = y = width = height = 0
    for identity, picture in sorted(pictures.items(), key=lambda entry: -entry[1].height):
        if x + picture.width > SHEET_WIDTH:
            x, y = 0, height
        places[identity] = (x, y)
        x += picture.width
        width, height = max(width, x), max(height, y + picture.height)

    sheet = Image.new("RGBA", (width, height))
    for identity, place in places.items():
        sheet.paste(pictures[identity], place)
    rows = [
        f"{json.dumps(sprite)}: "
        + json.dumps([[*places[_identity(f)], *f.image.size, *map(int, f.anchor)] for f in frames])
        for sprite, frames in sprites.items()
    ]
    picture_path, index_path = ART / f"{name}.png", ART / f"{name}.json"
    sheet.save(picture_path, optimize=True)
    index_path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8", newline="\n")
    return [picture_path, index_path]


def _identity(frame: Frame) -> tuple[tuple[int, int], bytes]:
    return frame.image.size, frame.image.tobytes()
