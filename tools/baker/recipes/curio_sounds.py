"""The sounds of shrines, cursed chests, buried treasure, things that break, and elites' traits."""

from pathlib import Path

from baker.audio.effects.curios import EFFECTS
from baker.audio.ogg import write_ogg
from baker.folders import SOUND

QUALITY = 0.6


def bake() -> list[Path]:
    return [
        write_ogg(SOUND / "effects" / f"{effect.name}.ogg", effect.render(), QUALITY) for effect in EFFECTS
    ]
