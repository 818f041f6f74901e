"""The shield bearer and his elite, each behind his door and in the pincer."""

from pathlib import Path

from baker.figures.garrison.deserter import sprites
from baker.figures.garrison.shield_bearer import ANIMATIONS, PINCERED, SHIELD_BEARER
from baker.sheet import write_sheet


def bake() -> list[Path]:
    files = []
    for look, officer in (("shield_bearer", False), ("shield_bearer.elite", True)):
        closed = sprites(look, SHIELD_BEARER, ANIMATIONS, officer=officer)
        opened = sprites(f"{look}.pincered", SHIELD_BEARER, PINCERED, officer=officer)
        files += write_sheet(look.replace(".", "_"), closed | opened)
    return files
