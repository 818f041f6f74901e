"""What stands in the maze's corridors."""

from pathlib import Path

from baker.maze.places.props.cage import cage
from baker.maze.places.props.chest import chest
from baker.maze.places.props.fountain import fountain
from baker.maze.places.props.litter.sprites import litter
from baker.maze.places.props.torch import torch
from baker.maze.places.relief import glowing
from baker.maze.places.walls import dark, earth, fire, light
from baker.sheet import write_sheet

_FLAMES = {
    "fire": fire.LAVA,
    "water": glowing("0c1c58 10388c 1860c8 2894ec 58ccf8 a8f0fc f0ffff"),
    "air": glowing("10485c 1c7884 30a8a8 68d8c8 b0f4e0 e4fff4 ffffff"),
    "earth": earth.CRYSTAL,
    "light": light.RADIANCE,
    "dark": dark.HEX,
}


def bake() -> list[Path]:
    sprites = {"maze/chest": chest(), "maze/fountain": fountain(), "maze/cage": cage()}
    sprites |= {f"maze/{element}/torch": torch(glow) for element, glow in _FLAMES.items()}
    sprites |= {f"maze/{element}/litter": frames for element, frames in litter().items()}
    return write_sheet("maze_props", sprites)
