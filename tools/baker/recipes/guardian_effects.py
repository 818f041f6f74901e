"""What the guardians throw, spill and ring."""

from pathlib import Path

from baker.effects import guardians
from baker.effects.stage import as_effects, cycle, headed, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    effects = {
        "toy_ship": guardians.toy_ship(),
        "ink_blob": guardians.ink_blob(),
        "ink_pool": cycle(6, 60, guardians.ink_pool),
        "splash": once(6, 46, guardians.splash),
        "handbell": guardians.handbell(),
        "peal": once(8, 116, guardians.peal),
        "clang": once(8, 60, guardians.clang),
        **headed("feather", 1, 18, guardians.feather),
        "eel": guardians.eel(),
        **headed("tether.gaze", 3, 10, guardians.gaze),
        "aura.stared_at": cycle(4, 74, guardians.stared_at),
        "aura.stone_feet": guardians.stone_up_to(1),
        "aura.stone_waist": guardians.stone_up_to(2),
        "aura.petrified": guardians.stone_up_to(4),
        "stone_spikes": guardians.stone_spikes(),
        "crumbling": once(7, 64, guardians.crumbling),
    }
    return write_sheet("guardian_effects", as_effects(effects))
