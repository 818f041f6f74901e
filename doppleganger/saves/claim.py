"""Of several running copies of the game, one alone may keep a file that is written without asking."""

from pathlib import Path

from filelock import FileLock, Timeout


class Claim:
    """A claim lasts until it is released, or as long as this object or the process, however that ends."""

    def __init__(self, lock: Path) -> None:
        self._lock = FileLock(lock, timeout=0)

    def is_ours(self) -> bool:
        """Take the claim if it is free. A folder that cannot be written is left for a save to report."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except OSError as error:
            return not isinstance(error, Timeout)
        return True

    def release(self) -> None:
        self._lock.release()
