"""The maze's tunes, as stereo loops."""

from pathlib import Path

from baker.audio.mixdown import mix_down
from baker.audio.ogg import write_ogg
from baker.folders import SOUND
from baker.maze.sound import corridors, fight, tavern

TUNES = (tavern.TUNE, corridors.TUNE, fight.TUNE)
# As in `music`, which is not imported so that a change to an island's tune leaves these alone.
QUALITY = 0.17


def bake() -> list[Path]:
    return [write_ogg(SOUND / "music" / f"{tune.name}.ogg", mix_down(tune), QUALITY) for tune in TUNES]
