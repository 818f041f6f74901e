"""The sounds of a voyage's panels."""

from pathlib import Path

from baker.audio.effects.voyage_panels import EFFECTS
from baker.audio.ogg import write_ogg
from baker.folders import SOUND

QUALITY = 0.6


def bake() -> list[Path]:
    return [
        write_ogg(SOUND / "effects" / f"{effect.name}.ogg", effect.render(), QUALITY) for effect in EFFECTS
    ]
