"""The sounds of the guardians."""

from pathlib import Path

from baker.audio.effects import guardians
from baker.audio.ogg import write_ogg
from baker.folders import SOUND

QUALITY = 0.6


def bake() -> list[Path]:
    return [
        write_ogg(SOUND / "effects" / f"{effect.name}.ogg", effect.render(), QUALITY)
        for effect in guardians.EFFECTS
    ]
