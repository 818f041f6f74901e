"""Panels, buttons, slots, globes, cursors and the title."""

from pathlib import Path

from baker.interface import cursors, fittings, globes, logo, panels
from baker.sheet import write_sheet


def bake() -> list[Path]:
    parts = panels.sprites() | fittings.sprites() | globes.sprites() | cursors.sprites() | logo.sprites()
    return write_sheet("widgets", parts)
