"""The boar and its elite."""

from pathlib import Path

from baker.figures.garrison import boar
from baker.figures.rig import animate
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return [
        *write_sheet("boar", animate(boar.ANIMATIONS, boar.draw)),
        *write_sheet("boar_elite", animate(boar.ANIMATIONS, boar.draw_elite)),
    ]
