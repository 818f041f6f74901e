"""Keys that name a baked sound, checked as they are read."""

from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from doppleganger.core.errors import unknown
from doppleganger.core.folders import RESOURCES

SOUND = RESOURCES / "sound"


def _among(what: str, folder: str, suffix: str) -> AfterValidator:
    @cache
    def names() -> list[str]:
        return [file.name.removesuffix(suffix) for file in (SOUND / folder).glob(f"*{suffix}")]

    def known(name: str) -> str:
        if name and name not in names():
            raise ValueError(unknown(what, name, names()))
        return name

    return AfterValidator(known)


Tune = Annotated[str, _among("tune", "music", ".ogg")]
Voice = Annotated[str, _among("voice", "effects", "_windup.ogg")]
Sound = Annotated[str, _among("sound", "effects", ".ogg")]
