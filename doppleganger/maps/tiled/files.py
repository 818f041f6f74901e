"""This module finds the files that a map names, and decides what is done about a fault in one."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from PIL import Image

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.limits import (
    MAX_PICTURE_MEGABYTES,
    MAX_PICTURE_SIDE,
    PICTURE_FORMATS,
    LimitError,
)
from doppleganger.maps.tiled.schema import ImageNode
from doppleganger.maps.tiled.tiles import Picture

OnFault = Callable[[InputError], object]


class Files:
    def __init__(self, map_file: Path, on_fault: OnFault | None) -> None:
        self._on_fault = on_fault
        self._told: set[str] = set()
        self.found = [map_file.resolve()]
        self._folder_of = lru_cache(lambda owner, folder: (owner.parent / folder).resolve())

    @property
    def sources(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(self.found))

    def report(self, fault: InputError) -> None:
        """Raise the fault, unless the caller has asked to go on."""
        if self._on_fault is None or isinstance(fault, LimitError):
            raise fault
        if str(fault) not in self._told:
            self._told.add(str(fault))
            self._on_fault(fault)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as fault:
            self.report(fault)

    def find(self, what: str, name: str, owner: Path, where: str) -> Path:
        """Return the file that `owner` knows by that name."""
        return self._found(what, name, owner, where)[0]

    def picture(self, node: ImageNode, owner: Path, where: str) -> Picture:
        """Return the whole image. As in Tiled, the image's own size is trusted over the one written down."""
        try:
            whole = _measured(*self._found("image", node.image, owner, where))
            return replace(whole, transparent=node.transparentcolor) if node.transparentcolor else whole
        except InputError as fault:
            self.report(fault)
        width, height = (min(side, MAX_PICTURE_SIDE) or 1 for side in (node.imagewidth, node.imageheight))
        return Picture(owner.parent / node.image, None, 0, 0, width, height)

    def _found(self, what: str, name: str, owner: Path, where: str) -> tuple[Path, os.stat_result]:
        """A tileset may name hundreds of images in one folder, so each costs one look at the disk."""
        folder, leaf = os.path.split(name)
        with suppress(OSError, RuntimeError, ValueError):
            path = self._folder_of(owner, folder) / leaf
            status = _status_of(path)
            if leaf == ".." or (status and stat.S_ISLNK(status.st_mode)):
                status = _status_of(path := path.resolve())
            self.found.append(path)
            if status and stat.S_ISREG(status.st_mode):
                return path, status
        raise InputError(owner, where, f"the {what} {name!r} is missing")


def _status_of(path: Path) -> os.stat_result | None:
    try:
        return path.lstat()
    except OSError:
        return None


def _measured(path: Path, status: os.stat_result) -> Picture:
    try:
        return _measured_once(path, status.st_mtime_ns, status.st_size)
    except (OSError, ValueError) as error:
        raise InputError(path, "", f"the picture cannot be read: {error}") from None


@lru_cache(maxsize=2048)
def _measured_once(path: Path, saved_at: int, size: int) -> Picture:
    """Measure an image once for each save of its file, since an island's zones share their images."""
    if size > MAX_PICTURE_MEGABYTES << 20:
        raise LimitError(path, "", f"the picture is larger than {MAX_PICTURE_MEGABYTES} MB")
    with suppress(Image.DecompressionBombError), Image.open(path, formats=PICTURE_FORMATS) as image:
        width, height = image.size
        if width * height <= MAX_PICTURE_SIDE**2:
            return Picture(path, saved_at, 0, 0, width, height)
    raise LimitError(path, "", f"the picture has more pixels than {MAX_PICTURE_SIDE}x{MAX_PICTURE_SIDE}")
