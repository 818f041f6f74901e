"""The swab whom the drummer calls up."""

from pathlib import Path

from baker.figures.garrison.deserter import sprites
from baker.figures.garrison.swab import ANIMATIONS, SWAB
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet("swab", sprites("swab", SWAB, ANIMATIONS))
