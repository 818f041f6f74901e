"""Of several running copies of the game, one alone keeps the files that are written without asking."""

from pathlib import Path

from filelock import FileLock, Timeout


class HomeClaim:
    """It lasts as long as this object, or the process, however that ends."""

    def __init__(self, home: Path) -> None:
        self._lock = FileLock(home / "playing.lock", timeout=0)

    def is_ours(self) -> bool:
        """It is taken if it is free. A folder that cannot be written is left for a save to report."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except OSError as error:
            return not isinstance(error, Timeout)
        return True
