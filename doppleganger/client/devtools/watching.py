"""A watch tells which files have been saved."""

from collections.abc import Callable, Iterable
from pathlib import Path

_BETWEEN_LOOKS = 0.1


class Watch:
    """The watch polls, because it knows the few files to look at, and editors save by replacing them."""

    def __init__(self, files: Callable[[], Iterable[Path]]) -> None:
        self._files = files
        self._waited = 0.0
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self.watch_new_files()

    def watch_new_files(self) -> None:
        """Start watching any new files as they are, without reporting them."""
        self._stamps = {file: _stamp(file) for file in self._files()} | self._stamps

    def saved(self, seconds: float) -> set[Path]:
        """Return the files that were changed, made or deleted since the last look."""
        self._waited += seconds
        if self._waited < _BETWEEN_LOOKS:
            return set()
        self._waited, before = 0, self._stamps
        self._stamps = {file: _stamp(file) for file in {*before, *self._files()}}
        return {file for file, stamp in self._stamps.items() if before.get(file) != stamp}


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
