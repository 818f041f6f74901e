"""The sound effects: mono, and balanced so that the game can play them all at one gain."""

from pathlib import Path

from baker.audio.effects import (
    bombardier,
    captain,
    cleon,
    clone_skills,
    combat,
    combat_skills,
    creatures,
    element_bursts,
    fire,
    graveyard,
    interface,
    loot,
    magordito,
    plants,
    precision_skills,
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
    *clone_skills.EFFECTS,
    *combat_skills.EFFECTS,
    *precision_skills.EFFECTS,
    *element_bursts.EFFECTS,
)
QUALITY = 0.6


def bake() -> list[Path]:
    return [
        write_ogg(SOUND / "effects" / f"{effect.name}.ogg", effect.render(), QUALITY) for effect in EFFECTS
    ]
