"""The pictures of the attacks of the reef's creatures."""

from functools import partial
from pathlib import Path

from baker.effects import reef
from baker.effects.stage import TILE, as_effects, cycle, headed, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {
        "sand_burst": once(8, 70, reef.sand_burst),
        "sting": once(5, 72, partial(reef.sting, reach=1.4 * TILE)),
        "small_sting": once(5, 48, partial(reef.sting, reach=0.9 * TILE)),
        "jelly_pool": cycle(6, 64, reef.jelly_pool),
        "puffer_burst": once(8, 104, reef.puffer_burst),
        **headed("fish_hook", 2, 36, reef.fish_hook),
        **headed("tether.fishing_line", 2, 10, reef.fishing_line),
    }
    return write_sheet("reef_effects", as_effects(sprites))
