"""The swallows and falling leaves of the archers' fort."""

from pathlib import Path

from baker.effects.autumn_life import falling_leaf, swallow
from baker.sheet import write_sheet

LEAF_COLOURS = ("f09c3c", "f8d060", "d87038")


def bake() -> list[Path]:
    leaves = {f"life/autumn_leaf.{tone}": falling_leaf(each, 8) for tone, each in enumerate(LEAF_COLOURS)}
    return write_sheet("fort_life", {"life/swallow": swallow(frames=6), **leaves})
