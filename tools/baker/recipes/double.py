"""The tones, the portrait and the sounds of her double."""

from pathlib import Path

from baker.audio.effects.double import EFFECTS
from baker.audio.ogg import write_ogg
from baker.figures.captain.double import sprites
from baker.folders import SOUND
from baker.sheet import write_sheet

QUALITY = 0.6


def bake() -> list[Path]:
    sounds = [write_ogg(SOUND / "effects" / f"{each.name}.ogg", each.render(), QUALITY) for each in EFFECTS]
    return [*write_sheet("double", sprites()), *sounds]
