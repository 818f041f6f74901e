"""The pictures of the ring's whispers."""

from functools import partial
from pathlib import Path

from baker.effects.auras import BODIES
from baker.effects.stage import as_effects, cycle, headed, once
from baker.effects.whispers import loops, marvels
from baker.sheet import write_sheet

_AURAS = {
    "bottle": loops.bottle,
    "black_spot": loops.black_spot,
    "match": loops.lit_match,
    "gilded": loops.gilded,
}


def bake() -> list[Path]:
    sprites = {
        "iceberg": once(12, 116, marvels.iceberg),
        "shark": once(13, 100, marvels.shark),
        "firework": once(10, 90, marvels.firework),
        "clock_face": once(10, 152, marvels.clock_face),
        "axe": cycle(8, 16, loops.axe),
        "fireball": cycle(6, 26, loops.fireball),
        "fog_bank": cycle(8, 110, loops.fog),
        "lamplit": cycle(4, 32, loops.lamplit),
        **headed("breaker", 2, 56, loops.breaker),
        **headed("tether.light", 2, 12, loops.light),
    }
    for name, paint in _AURAS.items():
        for body in BODIES:
            sprites[f"aura.{name}/{body.height}"] = cycle(6, body.height + 32, partial(paint, body=body))
        sprites[f"aura.{name}"] = sprites[f"aura.{name}/{BODIES[2].height}"]
    return write_sheet("whisper_effects", as_effects(sprites))
