"""What the maze's spells and blows look like as they land."""

from pathlib import Path

from baker.maze.spells import banes, blessings, blows, elements, flames
from baker.maze.spells.stage import played
from baker.sheet import write_sheet


def bake() -> list[Path]:
    effects = {
        "fire": played(flames.fire, reach=72),
        "fireball": played(flames.fireball, reach=94),
        "water": played(elements.water),
        "air": played(elements.air, reach=72),
        "earth": played(elements.earth),
        "light": played(blessings.light),
        "dark": played(banes.dark),
        "slashing": played(blows.slashing),
        "piercing": played(blows.piercing),
        "blunt": played(blows.blunt, reach=76),
        "arrows": played(blows.arrows, reach=100),
        "heal": played(blessings.heal),
        "buff": played(blessings.buff, reach=72),
        "hex": played(banes.hex_sign, reach=72),
        "poison": played(banes.poison),
        "song": played(blessings.song),
        "smoke": played(banes.smoke),
    }
    return write_sheet("maze_spells", {f"maze/fx/{name}": frames for name, frames in effects.items()})
