"""The archer and his elite."""

from pathlib import Path

from baker.figures.garrison.archer import ANIMATIONS, ARCHER
from baker.figures.garrison.deserter import sprites
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return [
        *write_sheet("archer", sprites("archer", ARCHER, ANIMATIONS)),
        *write_sheet("archer_elite", sprites("archer.elite", ARCHER, ANIMATIONS, officer=True)),
    ]
