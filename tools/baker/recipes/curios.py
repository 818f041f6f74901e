"""Shrines, cursed chests, buried treasure and things that break, and their pictures in Tiled."""

from pathlib import Path

from baker.curios import breakables, buried, cursed_chest, pins, shrine
from baker.effects.stage import headed
from baker.sheet import write_sheet
from baker.tiled.props import Prop, write_prop_tileset

# Templates refer to these by order: add at the end.
_IN_TILED = {
    "shrine": "curio/shrine",
    "cursed_chest": "curio/cursed_chest",
    "buried_treasure": "curio/clue",
    "barrel": "barrel/idle/s",
    "crate": "crate/idle/s",
}


def bake() -> list[Path]:
    sprites = {
        "curio/shrine": shrine.shrine(),
        "curio/shrine.used": shrine.spent_shrine(),
        "curio/offering": shrine.offering(),
        "curio/offering.used": shrine.spent_offering(),
        "curio/cursed_chest": cursed_chest.closed(),
        "curio/cursed_chest.guarded": cursed_chest.guarded(),
        "curio/cursed_chest.used": cursed_chest.opening(),
        "curio/clue": (clue := buried.clue()),
        "curio/clue.used": clue[:1],
        "curio/cross": buried.cross(),
        "curio/cross.used": buried.dug_up(),
        **headed("fx/footprint", 1, 12, buried.footprint),
        **pins.pins(),
        "barrel/idle/s": [breakables.barrel()],
        "barrel/death/s": breakables.broken_barrel(),
        "crate/idle/s": [breakables.crate()],
        "crate/death/s": breakables.broken_crate(),
    }
    markers = [Prop(name, sprites[picture][:1], object_class=name) for name, picture in _IN_TILED.items()]
    return [*write_sheet("curios", sprites), *write_prop_tileset("curios", markers)]
