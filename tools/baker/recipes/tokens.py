"""Icons of keys and of what quests ask for."""

from pathlib import Path

from baker.interface import tokens
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("tokens", {f"item/{name}": [icon.centred()] for name, icon in tokens.items().items()})
