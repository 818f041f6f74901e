"""Blows, smoke, magic, treasure and small wildlife."""

import math
from pathlib import Path

from baker.effects import blows, debris, ground, magic, spectral, treasure, wildlife
from baker.sheet import Frame, write_sheet
from baker.solid import FACINGS


def bake() -> list[Path]:
    sprites = {
        "fx/bullet": blows.bullet(),
        "fx/hit": blows.starburst(radius=14, rays=6, frames=4),
        "fx/critical": blows.starburst(radius=28, rays=12, frames=6),
        "fx/shockwave": blows.shockwave(radius=70),
        "fx/whirlwind": blows.whirlwind(reach=85),
        "fx/paralysis": spectral.paralysis(radius=113),
        "fx/blast": spectral.blast(radius=113),
        "fx/swap_blast": spectral.ground_burst(radius=65),
        "fx/stunned": magic.stunned(),
        "fx/dust": debris.dust(),
        "fx/poof": debris.poof(),
        "fx/coconut": debris.coconut(),
        "fx/coconut_burst": debris.coconut_burst(),
        "fx/ghost_rise": magic.ghost_rise(),
        "fx/swap": magic.swap(),
        "fx/sparkle": magic.sparkle(),
        "fx/drink": magic.drink(),
        "fx/level_up": magic.level_up(),
        "fx/beam": magic.beam(),
        "fx/marker": ground.marker(),
        "fx/shadow.small": ground.shadow(18),
        "fx/shadow.medium": ground.shadow(30),
        "fx/shadow.large": ground.shadow(50),
        "fx/coin": treasure.coin(),
        "chest/closed": treasure.closed_chest(),
        "chest/opening": treasure.opening_chest(),
        "life/gull": wildlife.gull(),
        "life/butterfly": wildlife.butterfly(),
    }
    for facing in FACINGS:
        sprites |= _directed(facing)
    return write_sheet("effects", sprites)


def _directed(facing: str) -> dict[str, list[Frame]]:
    bearing = math.radians(FACINGS[facing] - FACINGS["e"])
    return {
        f"fx/slash/{facing}": blows.smear(blows.SLASH, bearing),
        f"fx/backslash/{facing}": blows.smear(blows.BACKSLASH, bearing),
        f"fx/heavy_slash/{facing}": blows.smear(blows.HEAVY_SLASH, bearing),
        f"fx/muzzle/{facing}": blows.muzzle_blast(bearing),
    }
