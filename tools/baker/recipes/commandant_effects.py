"""The pictures of the Commandant's attacks, and of the bolt that the ghost throws back."""

from functools import partial
from pathlib import Path

from baker.effects import siege
from baker.effects.stage import TILE, as_effects, cycle, headed, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {
        "bullseye": cycle(6, 76, siege.bullseye),
        **headed("great_bolt", 1, 48, siege.great_bolt),
        **headed("ghost_bolt", 2, 54, siege.ghost_bolt),
        "aura.caught_bolt": cycle(6, 100, siege.caught_bolt),
        "bolt_caught": once(6, 90, siege.bolt_caught),
        "bolt_strike": once(6, 64, siege.bolt_strike),
        "breach": once(8, 116, siege.breach),
        "bow_sweep": once(6, 110, siege.bow_sweep),
        "arrow_fall": once(8, 90, partial(siege.arrows, count=2, radius=0.55 * TILE)),
        "arrow_cluster": once(8, 100, partial(siege.arrows, count=9, radius=TILE)),
    }
    return write_sheet("commandant_effects", as_effects(sprites))
