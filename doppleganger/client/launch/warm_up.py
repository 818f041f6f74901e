"""While the player looks at the title, another thread prepares what play will need."""

import gc
import importlib
from functools import partial

from doppleganger.client.scene.preloading import in_the_background

_NEEDED_IN_PLAY = (
    "doppleganger.client.screens.play",
    "doppleganger.client.devtools.overlays.campaign",
    "scipy.ndimage",
    "scipy.sparse.csgraph",
)


def warm_up() -> None:
    for module in _NEEDED_IN_PLAY:
        in_the_background(partial(importlib.import_module, module))
    in_the_background(_make_the_weather)
    # All that exists by then lasts, and no collection need look at it again.
    in_the_background(gc.freeze)


def _make_the_weather() -> None:
    from doppleganger.client.scene.atmosphere import make_veils

    make_veils()
