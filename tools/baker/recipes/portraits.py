"""Full-figure portraits of the captain and her ghost."""

from pathlib import Path

from baker.figures.captain import portraits
from baker.sheet import write_sheet


def bake() -> list[Path]:
    return write_sheet(
        "portraits", {"portrait/captain": [portraits.captain()], "portrait/ghost": [portraits.ghost()]}
    )
