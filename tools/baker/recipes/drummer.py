"""The drummer and his elite."""

from pathlib import Path

from baker.figures.garrison.deserter import sprites
from baker.figures.garrison.drummer import ANIMATIONS, DRUMMER
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return [
        *write_sheet("drummer", sprites("drummer", DRUMMER, ANIMATIONS)),
        *write_sheet("drummer_elite", sprites("drummer.elite", DRUMMER, ANIMATIONS, officer=True)),
    ]
