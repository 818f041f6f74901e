"""Spares mypy the baker while the baker stays as it was when it last passed. Needs only the standard library.

Its NumPy arithmetic takes three quarters of mypy's time, and it changes seldom.
"""

import hashlib
import re

from environment import PROJECT

_STAMP = PROJECT / "tools" / "baker" / "stamps" / "_types.txt"
_MYPY_SETTINGS = re.compile(r"^\[+tool\.mypy.*?(?=^\[|\Z)", re.MULTILINE | re.DOTALL)


def has_passed() -> bool:
    return _STAMP.exists() and _STAMP.read_text(encoding="ascii").strip() == _fingerprint()


def note_a_pass() -> None:
    _STAMP.write_bytes(f"{_fingerprint()}\n".encode())


def _fingerprint() -> str:
    """Hash all that mypy's verdict depends on. The baker imports nothing of the game."""
    files = [*(PROJECT / "tools" / "baker").rglob("*.py"), PROJECT / "constraints.txt"]
    sources = sorted(
        (file.relative_to(PROJECT).as_posix(), file.read_text(encoding="utf-8")) for file in files
    )
    settings = _MYPY_SETTINGS.findall((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    return hashlib.sha256(ascii((sources, settings)).encode()).hexdigest()
