"""Levers, locks and plates: their sprites, their sounds, and the pictures that stand for them in Tiled.

Templates refer to those pictures by order, so add at the end.
"""

from pathlib import Path

from baker.audio.effects.switches import EFFECTS
from baker.audio.ogg import write_ogg
from baker.effects.switches import SIGNS, badge, lever, lock, pins, plate, studs
from baker.folders import SOUND
from baker.interface import tokens
from baker.sheet import Frame, write_sheet
from baker.tiled.props import Prop, write_prop_tileset

QUALITY = 0.6


def bake() -> list[Path]:
    sprites: dict[str, list[Frame]] = {f"pin/{name}": [pin] for name, pin in pins(None).items()}
    for number, sign in enumerate(SIGNS):
        drawn = {"lever": lever(sign), "lock": lock(sign), "plate": plate(sign), "stud": studs(sign)}
        sprites |= {f"switch/{name}.{number}": frames for name, frames in drawn.items()}
        sprites[f"switch/badge.{number}"] = [badge(sign)]
        sprites |= {f"pin/{name}.{number}": [pin] for name, pin in pins(sign).items()}
    markers = {name: sprites[f"switch/{name}.0"][0] for name in ("lever", "lock", "plate")}
    markers["token"] = tokens.items()["key"].anchored(12, 23)
    return [
        *write_sheet("switches", sprites),
        *write_prop_tileset(
            "switches", [Prop(name, [each], object_class=name) for name, each in markers.items()]
        ),
        *(write_ogg(SOUND / "effects" / f"{each.name}.ogg", each.render(), QUALITY) for each in EFFECTS),
    ]
