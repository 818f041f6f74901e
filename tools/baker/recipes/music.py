"""The tunes, as stereo loops."""

from pathlib import Path

from baker.audio.mixdown import mix_down
from baker.audio.ogg import write_ogg
from baker.audio.tunes import boss, caribbean, ending, ghost, ship, title, volcanic
from baker.folders import SOUND

TUNES = (title.TUNE, ship.TUNE, caribbean.TUNE, ghost.TUNE, volcanic.TUNE, boss.TUNE, ending.TUNE)
QUALITY = 0.17


def bake() -> list[Path]:
    return [write_ogg(SOUND / "music" / f"{tune.name}.ogg", mix_down(tune), QUALITY) for tune in TUNES]
