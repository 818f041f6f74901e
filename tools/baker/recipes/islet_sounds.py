"""The sounds of the beacon and of an islet's tasks."""

from pathlib import Path

from baker.audio.effects.islet_tasks import EFFECTS
from baker.audio.ogg import write_ogg
from baker.folders import SOUND

QUALITY = 0.6


def bake() -> list[Path]:
    return [
        write_ogg(SOUND / "effects" / f"{effect.name}.ogg", effect.render(), QUALITY) for effect in EFFECTS
    ]
