"""Icons of items, skills, menus and stats."""

from pathlib import Path

from baker.interface import gear, potions, skills, symbols
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("icons", gear.sprites() | potions.sprites() | skills.sprites() | symbols.sprites())
