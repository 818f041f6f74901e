"""The font: a text face in two sizes and a display face, each plain and outlined."""

from pathlib import Path

from baker.lettering import body, heading, large
from baker.lettering.faces import face_sprites
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "font",
        face_sprites("body", body.GLYPHS)
        | face_sprites("large", large.GLYPHS)
        | face_sprites("heading", heading.GLYPHS),
    )
