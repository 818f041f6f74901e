"""The surgeon and his elite."""

from pathlib import Path

from baker.figures.garrison.deserter import sprites
from baker.figures.garrison.surgeon import ANIMATIONS, SURGEON
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return [
        *write_sheet("surgeon", sprites("surgeon", SURGEON, ANIMATIONS)),
        *write_sheet("surgeon_elite", sprites("surgeon.elite", SURGEON, ANIMATIONS, officer=True)),
    ]
