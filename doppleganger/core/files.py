"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import errno
import os
import tempfile
from pathlib import Path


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


def keep_aside(path: Path, label: str) -> None:
    """Copy a file that is about to be replaced to a name that nothing else has."""
    number = 1
    while (aside := path.with_name(f"{path.name}.{label}{number}")).exists():
        number += 1
    write_atomically(aside, path.read_bytes())
