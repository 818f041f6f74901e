"""The seals under elites, and the pictures of their traits."""

from functools import partial
from pathlib import Path

from baker.effects import elites
from baker.effects.auras import BODIES
from baker.effects.stage import as_effects, cycle, headed
from baker.sheet import write_sheet

_AURAS = {"plates": elites.plates, "mirrors": elites.mirrors, "veil": elites.veil, "eye": elites.third_eye}
_SEALS = (22, 28, 36)


def bake() -> list[Path]:
    sprites = {
        **headed("tether.flail", 1, 10, elites.flail),
        "tether.flail.end": cycle(4, 16, elites.flail_head),
        **headed("tether.leech", 4, 10, elites.leech),
    }
    for name, paint in _AURAS.items():
        for body in BODIES:
            sprites[f"aura.{name}/{body.height}"] = cycle(10, body.height + 32, partial(paint, body=body))
        sprites[f"aura.{name}"] = sprites[f"aura.{name}/{BODIES[2].height}"]
    seals = {
        f"seal/{radius}": cycle(8, radius + 12, partial(elites.seal, radius=radius)) for radius in _SEALS
    }
    return write_sheet("elites", as_effects(sprites) | seals)
