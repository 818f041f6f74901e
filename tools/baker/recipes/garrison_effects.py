"""What the garrison shoot, wind and beat, and the sparks of a blocked hit."""

from pathlib import Path

from baker.effects import garrison
from baker.effects.stage import as_effects, cycle, headed, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {
        **headed("arrow", 1, 20, garrison.arrow),
        **headed("tether.bandage", 5, 10, garrison.bandage),
        "aura.mending": cycle(8, 48, garrison.mending),
        "drum_roll": once(24, 62, garrison.drum_roll),
        "drum_boom": once(7, 84, garrison.drum_boom),
        "block": once(5, 30, garrison.block),
    }
    return write_sheet("garrison_effects", as_effects(sprites))
