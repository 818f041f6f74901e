"""What plunder buys for the ship."""

from pathlib import Path

from baker.fittings import armament, comforts, trophies
from baker.sheet import write_sheet
from baker.solid import Camera, render

_FRAMES = 8
_ON_DECK = (
    comforts.lime_tree,
    comforts.hammock,
    comforts.still,
    comforts.bell,
    armament.telescope,
    armament.grindstone,
)
_ELSEWHERE = (
    comforts.cat,
    armament.swivel_gun,
    armament.ghost_lantern,
    trophies.treasure_boat,
    trophies.dolphins,
    trophies.serpent,
)
"""These have no floor under them to cast a shadow on."""


def bake() -> list[Path]:
    sprites = {
        f"fitting/{model.__name__}": [
            render(model(frame / _FRAMES), Camera(yaw=-45), ground_shadow=model in _ON_DECK)
            for frame in range(_FRAMES)
        ]
        for model in (*_ON_DECK, *_ELSEWHERE)
    }
    return write_sheet("fittings", sprites)
