"""The beams over dropped gear, and the rings in which it lands."""

from functools import partial
from pathlib import Path

from baker.effects import beams
from baker.effects.stage import as_effects, cycle, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {
        "beam.common": cycle(8, 60, beams.common),
        "beam.fine": cycle(10, 86, beams.fine),
        "beam.rare": cycle(12, 126, beams.rare),
        "beam.unique": cycle(12, 202, beams.unique),
        "sunburst": cycle(12, 76, beams.sunburst),
    }
    for rarity, tones, reach in (
        ("common", beams.COMMON, 18),
        ("fine", beams.FINE, 28),
        ("rare", beams.RARE, 44),
        ("unique", beams.UNIQUE_RING, 84),
    ):
        sprites[f"landing.{rarity}"] = once(8, reach + 8, partial(beams.landing, tones=tones, reach=reach))
    return write_sheet("drops", as_effects(sprites))
