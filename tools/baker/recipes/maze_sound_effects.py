"""The maze's sound effects, balanced against those of the islands."""

from pathlib import Path

from baker.audio.ogg import write_ogg
from baker.folders import SOUND
from baker.maze.sound import magic, monsters, party

EFFECTS = (*party.EFFECTS, *magic.EFFECTS, *monsters.EFFECTS)
QUALITY = 0.6


def bake() -> list[Path]:
    return [
        write_ogg(SOUND / "effects" / f"{effect.name}.ogg", effect.render(), QUALITY) for effect in EFFECTS
    ]
