"""The sound effects: mono, and balanced so that the game can play them all at one gain."""

from pathlib import Path

from baker.audio.effects import (
    bombardier,
    captain,
    cleon,
    combat,
    creatures,
    fire,
    graveyard,
    interface,
    loot,
    magordito,
    plants,
)
from baker.audio.ogg import write_ogg
from baker.folders import SOUND

EFFECTS = (
    *interface.EFFECTS,
    *combat.EFFECTS,
    *captain.EFFECTS,
    *creatures.EFFECTS,
    *loot.EFFECTS,
    *bombardier.EFFECTS,
    *plants.EFFECTS,
    *graveyard.EFFECTS,
    *magordito.EFFECTS,
    *cleon.EFFECTS,
    *fire.EFFECTS,
)
QUALITY = 0.6


def bake() -> list[Path]:
    return [
        write_ogg(SOUND / "effects" / f"{effect.name}.ogg", effect.render(), QUALITY) for effect in EFFECTS
    ]
