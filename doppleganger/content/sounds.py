"""Keys that name a baked sound, checked as they are read."""

from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from doppleganger.core.errors import unknown
from doppleganger.core.folders import RESOURCES

SOUND = RESOURCES / "sound"


@cache
def baked(folder: str, suffix: str) -> tuple[str, ...]:
    """Return the names of the files in a folder of sounds that end like that, without the ending."""
    return tuple(sorted(file.name.removesuffix(suffix) for file in (SOUND / folder).glob(f"*{suffix}")))


def _among(what: str, folder: str, suffix: str) -> AfterValidator:
    def known(name: str) -> str:
        if name and name not in baked(folder, suffix):
            raise ValueError(unknown(what, name, baked(folder, suffix)))
        return name

    return AfterValidator(known)


Tune = Annotated[str, _among("tune", "music", ".ogg")]
Voice = Annotated[str, _among("voice", "effects", "_windup.ogg")]
Sound = Annotated[str, _among("sound", "effects", ".ogg")]
