"""Where each baked sprite is, by name. Reading this opens no picture."""

import json
from functools import cache
from pathlib import Path

from doppleganger.core.folders import RESOURCES

ART = RESOURCES / "art"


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
