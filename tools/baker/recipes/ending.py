"""Cleón's treasure, and the picture behind the credits."""

from pathlib import Path

from baker.effects import hoard
from baker.illustrations.dawn import draw_dawn
from baker.sheet import Frame, write_sheet


def bake() -> list[Path]:
    scene = draw_dawn()
    return write_sheet(
        "ending",
        {
            "ending/scene": [Frame(scene, (scene.width // 2, scene.height // 2))],
            "hoard/closed": hoard.closed(),
            "hoard/opening": hoard.opening(),
        },
    )
