"""The template is what an island needs beside its maps, to be edited in Tiled wherever it is moved."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from doppleganger.core.errors import InputError
from doppleganger.core.folders import ISLANDS

PROJECT_FILE = "islands.tiled-project"
_PARTS = ("tilesets", "templates", "extensions", "objecttypes.xml", PROJECT_FILE)


def install_template(folder: Path) -> None:
    """Copy in the tilesets, templates, extension and project. A file that is already there is kept."""
    for source in _template_files():
        target = folder / source.relative_to(ISLANDS)
        try:
            if not (target.exists() or target.is_symlink()):
                target.parent.mkdir(parents=True, exist_ok=True)
                _copy_whole(source, target)
        except OSError as error:
            raise InputError(target, "", f"it cannot be written: {error.strerror}") from None


def _template_files() -> Iterator[Path]:
    for part in (ISLANDS / name for name in _PARTS):
        yield from filter(Path.is_file, [part, *sorted(part.rglob("*"))])


def _copy_whole(source: Path, target: Path) -> None:
    """Half a file would pass for the designer's own at the next try, and so never be mended."""
    try:
        shutil.copyfile(source, target)
    except BaseException:
        target.unlink(missing_ok=True)
        raise
