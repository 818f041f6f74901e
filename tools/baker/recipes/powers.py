"""The pictures of the powers of unique gear, and of the hand mortar's grenade."""

import math
from functools import partial
from pathlib import Path

from baker.effects.powers import apparitions, fires, storms, tokens
from baker.effects.stage import HEADINGS, as_effects, cycle, headed, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    thrusts = {
        f"ghost_thrust/{step}": once(
            5, 48, partial(apparitions.ghost_thrust, bearing=math.tau * step / HEADINGS)
        )
        for step in range(HEADINGS)
    }
    sprites = {
        "lightning": once(8, 140, storms.lightning),
        "geyser": once(10, 100, storms.geyser),
        "tentacle": once(11, 90, storms.tentacle),
        "claw_snap": once(8, 68, apparitions.claw_snap),
        "toll": once(11, 142, apparitions.toll),
        "behead": once(9, 128, apparitions.behead),
        "phoenix": once(11, 140, fires.phoenix),
        "scorch": once(7, 74, fires.scorch),
        "grenade_burst": once(6, 56, fires.grenade_burst),
        "blood_spray": once(7, 56, tokens.blood_spray),
        "mend": once(9, 58, tokens.mend),
        "doubloon": cycle(6, 12, tokens.doubloon),
        "doubloon_burst": once(5, 22, tokens.doubloon_burst),
        "spark_arc_burst": once(4, 24, storms.spark_arc_burst),
        **headed("spark_arc", 4, 28, storms.spark_arc),
        "ghost_thrust": thrusts["ghost_thrust/0"],
        **thrusts,
    }
    return write_sheet("powers", as_effects(sprites))
