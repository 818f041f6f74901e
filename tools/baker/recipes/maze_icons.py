"""Icons of the maze's gear, relics, buttons, states and stats."""

from pathlib import Path

from baker.maze.icons import armour, blades, bludgeons, bows, buttons, marks, relics
from baker.sheet import write_sheet


def bake() -> list[Path]:
    families = (
        ("item/maze.", blades.items() | bludgeons.items() | bows.items() | armour.items()),
        ("item/", relics.items()),
        ("icon/maze.", buttons.symbols()),
        ("mark/maze.", marks.states()),
        ("mark/", marks.stats()),
    )
    sprites = {
        prefix + name: [picture.centred()]
        for prefix, pictures in families
        for name, picture in pictures.items()
    }
    return write_sheet("maze_icons", sprites)
