"""Small background life for the night, the jungle, the sea and the lava."""

from pathlib import Path

from baker.effects import fliers, surfacing
from baker.effects.motifs import animation, loop
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "night_life",
        {
            "life/bat": loop(6, 16, fliers.bat),
            "life/wisp": loop(8, 12, fliers.wisp),
            "life/moth": loop(4, 9, fliers.moth),
            "life/parrot": fliers.parrot(frames=6),
            "life/leaf": loop(8, 9, fliers.leaf),
            "life/fish": animation(10, 28, surfacing.fish),
            "life/bubble": animation(8, 24, surfacing.lava_bubble),
        },
    )
