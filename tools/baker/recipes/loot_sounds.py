"""The sounds of gear: its drop, its powers, and the crew's work on it."""

from pathlib import Path

from baker.audio.effects import crew, drops, powers
from baker.audio.ogg import write_ogg
from baker.folders import SOUND

EFFECTS = (*drops.EFFECTS, *powers.EFFECTS, *crew.EFFECTS)
QUALITY = 0.6


def bake() -> list[Path]:
    return [
        write_ogg(SOUND / "effects" / f"{effect.name}.ogg", effect.render(), QUALITY) for effect in EFFECTS
    ]
