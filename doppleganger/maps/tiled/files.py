"""The files that a map names, and what is done about a fault in one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PIL import Image

from doppleganger.core.errors import InputError
from doppleganger.maps.tiled.documents import exists
from doppleganger.maps.tiled.limits import MAX_PICTURE_SIDE, PICTURE_FORMATS, LimitError
from doppleganger.maps.tiled.schema import ImageNode
from doppleganger.maps.tiled.tiles import Picture

OnFault = Callable[[InputError], object]


class Files:
    def __init__(self, map_file: Path, on_fault: OnFault | None) -> None:
        self._on_fault = on_fault
        self._told: set[str] = set()
        self._resolved = {map_file: map_file.resolve()}
        self._images: dict[Path, Picture] = {}

    @property
    def sources(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(self._resolved.values()))

    def report(self, fault: InputError) -> None:
        """Raises it, unless the caller has asked to go on."""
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
        """The file that `owner` knows by that name."""
        path = owner.parent / name
        try:
            if path not in self._resolved:
                self._resolved[path] = path.resolve()
        except (OSError, RuntimeError, ValueError):
            raise InputError(owner, where, f"the {what} {name!r} is missing") from None
        if not exists(self._resolved[path]):
            raise InputError(owner, where, f"the {what} {name!r} is missing")
        return self._resolved[path]

    def picture(self, node: ImageNode, owner: Path, where: str) -> Picture:
        """The whole image. Like Tiled, it trusts the image's own size over the one written down."""
        with self.reporting():
            path = self.find("image", node.image, owner, where)
            if path not in self._images:
                self._images[path] = _measured(path)
            whole = self._images[path]
            return replace(whole, transparent=node.transparentcolor) if node.transparentcolor else whole
        width, height = (min(side, MAX_PICTURE_SIDE) or 1 for side in (node.imagewidth, node.imageheight))
        return Picture(owner.parent / node.image, None, 0, 0, width, height)


def _measured(path: Path) -> Picture:
    try:
        with Image.open(path, formats=PICTURE_FORMATS) as image:
            if image.width * image.height <= MAX_PICTURE_SIDE**2:
                return Picture(path, path.stat().st_mtime_ns, 0, 0, *image.size)
    except (OSError, ValueError) as error:
        raise InputError(path, "", f"the picture cannot be read: {error}") from None
    except Image.DecompressionBombError:
        pass
    raise LimitError(path, "", f"the picture has more pixels than {MAX_PICTURE_SIDE}x{MAX_PICTURE_SIDE}")
