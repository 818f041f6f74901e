"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import errno
import filecmp
import os
import re
import secrets
import shutil
import time
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path

DRAFT = ".tmp"
_PAUSES = (0.02, 0.05, 0.1, 0.3)
_DATED = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_\d+")


def write_atomically(path: Path, data: bytes) -> None:
    if path.parent.is_file():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(path.parent))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}{DRAFT}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    if os.name == "posix":
        # The new name is only sure to outlive a power cut once its folder is flushed too.
        with suppress(OSError), ExitStack() as stack:
            stack.callback(os.close, folder := os.open(path.parent, os.O_RDONLY))
            os.fsync(folder)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner, or another copy of the game, has the file open."""
    for pause in _PAUSES if os.name == "nt" else ():
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


def next_in_series(folder: Path, suffix: str, keep: int | None = None) -> Path:
    """Return a free name made from the time. Older files of that kind are deleted, to leave `keep`."""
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
    """Copy a file that is about to be replaced to a name that nothing else has, unless that is done."""
    number = 1
    while (aside := path.with_name(f"{path.name}.{label}{number}")).exists():
        if aside.is_file() and filecmp.cmp(aside, path, shallow=False):
            return
        number += 1
    shutil.copyfile(path, aside)
