"""A bug bundle is one zip of the replay, a screenshot, the log, the settings and the versions."""

import io
import platform
import re
import zipfile
from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path

from PIL import Image

from doppleganger.core.files import next_in_series, write_atomically
from doppleganger.playtest.replays.format import IN_A_BUNDLE
from doppleganger.playtest.replays.provenance import game_version


def write_bundle(
    folder: Path, replay: bytes | None, picture: Image.Image | None, texts: Mapping[str, str]
) -> Path:
    """Write a bundle with the `texts` under their file names, or raise OSError."""
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as bundle:
        if replay:
            bundle.writestr(IN_A_BUNDLE, replay)
        if picture:
            picture.save(png := io.BytesIO(), "PNG", compress_level=1)
            bundle.writestr("screenshot.png", png.getvalue())
        for name, text in texts.items():
            bundle.writestr(name, text.encode(errors="replace"))
    write_atomically(file := next_in_series(folder, ".zip"), data.getvalue())
    return file


def versions() -> list[str]:
    needed = (re.split(r"[^\w.-]", each)[0] for each in requires("doppleganger") or () if "extra" not in each)
    return [
        f"doppleganger {game_version()}",
        f"Python {platform.python_version()} on {platform.platform()}",
        *map(_installed, sorted({*needed, "pyglet"})),
    ]


def _installed(package: str) -> str:
    try:
        return f"{package} {version(package)}"
    except PackageNotFoundError:
        return f"{package} is not installed"
