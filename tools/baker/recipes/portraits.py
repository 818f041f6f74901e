"""Full-figure portraits of the captain and her ghost, and the swatches by which gear dyes them."""

from pathlib import Path

from baker.figures.captain import portraits
from baker.figures.captain.dyes import dye_swatches
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {"portrait/captain": [portraits.captain()], "portrait/ghost": [portraits.ghost()]}
    sprites |= {f"{look}/doll": [frame] for look, frame in portraits.doll().items()}
    return write_sheet("portraits", sprites | dye_swatches())
