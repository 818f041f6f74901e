"""The pictures of the skills in the ghost's branch, and of the lines that join her to it."""

from pathlib import Path

from baker.effects import hauntings, tethers
from baker.effects.stage import as_effects, cycle, headed, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {
        "ambush": once(9, 76, hauntings.ambush),
        "backstab": once(8, 76, hauntings.backstab),
        "reap": once(10, 118, hauntings.reap),
        "dread": once(9, 124, hauntings.dread),
        "shatter": once(8, 60, hauntings.shatter),
        "implosion": once(10, 166, hauntings.implosion),
        "twin_rise": once(9, 68, hauntings.twin_rise),
        "wisp_burst": once(8, 80, hauntings.wisp_burst),
        "bulwark": once(9, 104, hauntings.bulwark),
        "cold_wake": once(8, 44, hauntings.cold_wake),
        "rope_snap": once(6, 48, hauntings.rope_snap),
        "whirlpool": cycle(8, 118, hauntings.whirlpool),
        **headed("tether.rope", 6, 10, tethers.rope),
        **headed("tether.chain", 8, 10, tethers.chain),
        **headed("tether.fuse", 8, 16, tethers.fuse),
    }
    return write_sheet("ghost_skills", as_effects(sprites))
