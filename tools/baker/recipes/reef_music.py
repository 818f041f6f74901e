"""The reef's tune, as a stereo loop."""

from pathlib import Path

from baker.audio.mixdown import mix_down
from baker.audio.ogg import write_ogg
from baker.audio.tunes.reef import TUNE
from baker.folders import SOUND

QUALITY = 0.17


def bake() -> list[Path]:
    return [write_ogg(SOUND / "music" / f"{TUNE.name}.ogg", mix_down(TUNE), QUALITY)]
