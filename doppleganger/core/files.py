"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import errno
import os
import re
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

_DATED = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_\d+")


def write_atomically(path: Path, data: bytes) -> None:
    if path.parent.is_file():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(path.parent))
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft_name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".tmp")
    draft = Path(draft_name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def next_in_series(folder: Path, suffix: str, keep: int | None = None) -> Path:
    """A free name made from the time. Older files of that kind are deleted, to leave `keep` with it."""
    folder.mkdir(parents=True, exist_ok=True)
    series = sorted(file for file in folder.glob(f"*{suffix}") if _DATED.fullmatch(file.stem))
    for old in series[: max(len(series) - keep + 1, 0)] if keep else ():
        # On Windows, another copy of the game may hold it open.
        with suppress(OSError):
            old.unlink()
    now = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
    taken = (int(file.stem.rpartition("_")[2]) for file in series if file.stem.startswith(now))
    return folder / f"{now}_{max(taken, default=0) + 1:02}{suffix}"


def keep_aside(path: Path, label: str) -> None:
    """Copy a file that is about to be replaced to a name that nothing else has."""
    number = 1
    while (aside := path.with_name(f"{path.name}.{label}{number}")).exists():
        number += 1
    write_atomically(aside, path.read_bytes())
