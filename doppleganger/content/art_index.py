"""Where each baked sprite is, by name. Reading this opens no picture."""

import json
from functools import cache
from pathlib import Path

from doppleganger.core.folders import RESOURCES

ART = RESOURCES / "art"
WEAPON, CUT = "captain.", "captain.cut."
"""These begin the names of a weapon's layer over the captain, and of the captain in a chest piece."""
PICTURE = "picture/"
"""This begins the name of a picture that a scenario can fill the window with."""


@cache
def art_index() -> dict[str, tuple[Path, list[list[int]]]]:
    """Return each sprite's sheet, and its frames there."""
    return {
        name: (sheet, places)
        for index, sheet in ((index, index.with_suffix(".png")) for index in sorted(ART.glob("*.json")))
        for name, places in json.loads(index.read_text(encoding="utf-8")).items()
    }


@cache
def looks(prefix: str, suffix: str = "") -> tuple[str, ...]:
    """Return all that can stand between the prefix and the suffix in a sprite's name."""
    names = (name for name in art_index() if name.startswith(prefix) and name.endswith(suffix))
    return tuple(name.removeprefix(prefix).removesuffix(suffix) for name in names)


def weapon_looks() -> tuple[str, ...]:
    return tuple(look for look in looks(WEAPON, "/idle/s") if "." not in look)


def cuts() -> tuple[str, ...]:
    return looks(CUT, "/idle/s")


def ward_looks() -> tuple[str, ...]:
    """Return the figures that neither walk nor fight, and can be hurt and fall."""
    hurt = looks("", "/hurt/s")
    others = (*looks("", "/walk/s"), *looks("", "/attack.windup/s"), *looks("", "/cast.strike/s"))
    return tuple(look for look in looks("", "/death/s") if look in hurt and look not in others)
