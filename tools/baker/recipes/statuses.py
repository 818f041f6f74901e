"""The auras of statuses, for bodies of each height, and the bursts of one element on another."""

from functools import partial
from pathlib import Path

from baker.effects import auras, reactions
from baker.effects.stage import as_effects, cycle, once
from baker.sheet import write_sheet

_FRAMES = 8
_CAPTAIN = auras.BODIES[2]
_AURAS = {
    "burning": auras.burning,
    "soaked": auras.soaked,
    "windswept": auras.windswept,
    "cracked": auras.cracked,
    "revealed": auras.revealed,
    "weakened": auras.weakened,
    "bleeding": auras.bleeding,
    "brittle": auras.brittle,
    "beacon": auras.beacon,
    "pincer": auras.pincer,
    "parry": auras.parry,
    "frenzy": auras.frenzy,
}
_BURSTS = {
    "steam": reactions.steam,
    "firestorm": reactions.firestorm,
    "sandstorm": reactions.sandstorm,
    "mud": reactions.mud,
    "eclipse": reactions.eclipse,
}


def bake() -> list[Path]:
    sprites = {f"burst.{name}": once(9, 100, paint) for name, paint in _BURSTS.items()}
    sprites["aura.hurricane"] = cycle(12, 92, auras.hurricane)
    for body in auras.BODIES:
        reach = body.height + 24
        for name, paint in _AURAS.items():
            sprites[f"aura.{name}/{body.height}"] = cycle(_FRAMES, reach, partial(paint, body=body))
        mirrored = partial(auras.pincer, body=body, hers=1)
        sprites[f"aura.pincer/{body.height}.mirrored"] = cycle(_FRAMES, reach, mirrored)
    sprites |= {f"aura.{name}": sprites[f"aura.{name}/{_CAPTAIN.height}"] for name in _AURAS}
    return write_sheet("statuses", as_effects(sprites))
