"""Cleón, his portrait and his fire."""

from pathlib import Path

from baker.figures.bosses import eruptions
from baker.figures.bosses.cleon import hazards, pirate, poses
from baker.figures.bosses.fire import EMBER
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "cleon",
        {
            **animate(poses.ANIMATIONS, pirate.draw),
            "portrait/cleon": pirate.bust(),
            "fx/cannonball": hazards.cannonball(),
            "fx/slug": eruptions.orb(EMBER, 4.2),
            "fx/slug_burst": eruptions.burst(EMBER, 11),
            "fx/embers": hazards.embers(),
            "fx/fire_pool": hazards.pool(),
            "fx/vent": hazards.vent(),
        },
    )
