"""The checkout's own virtual environment, `.venv`. Needs only the standard library."""

# So that an old Python gets as far as looking for a newer one.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_PACKAGES = ("doppleganger", "stats")
_SUPPORTED = ("3.13", "3.12", "3.11")
_VERSION_CHECK = "import sys; print('%d.%d' % sys.version_info[:2])"


def prepare(*, for_development: bool) -> None:
    """Make the environment and install the project, unless that is done and nothing has changed since."""
    if not _is_supported([str(PYTHON)]):
        _say("Making .venv ...")
        if not _succeeds([*_supported_python(), "-m", "venv", "--clear", str(VENV)]):
            # A half-made one has a Python but no pip, and would pass for whole next time.
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit("Could not make .venv. On Debian or Ubuntu, run: sudo apt-get install python3-venv")
    stamp = VENV / ("installed-dev" if for_development else "installed")
    if stamp.exists() and stamp.read_text(encoding="ascii") == _fingerprint():
        return
    _say("Installing the game's libraries into .venv ...")
    target = ".[dev]" if for_development else "."
    options = ["--quiet", "--disable-pip-version-check"]
    install = [str(PYTHON), "-m", "pip", "install", *options, "-c", "constraints.txt"]
    # The pip that comes with Python 3.11 takes twice as long to choose among the libraries' files.
    if not (_succeeds([*install, "pip"]) and _succeeds([*install, "--no-compile", "-e", target])):
        sys.exit("The install failed, as pip says above. Mend that, or delete .venv, and try again.")
    _compile()
    for done in {stamp, VENV / "installed"}:
        done.write_text(_fingerprint(), encoding="ascii")


def _compile() -> None:
    """pip would use one core, and compile much that is never imported. A failure harms nothing."""
    libraries = VENV / ("Lib" if os.name == "nt" else "lib")
    skipped = r"site-packages.*[\\/](tests|examples|lexers|mypyc?|pip|setuptools|pkg_resources)[\\/]"
    _succeeds([str(PYTHON), "-m", "compileall", "-qq", "-j0", "-x", skipped, str(libraries), *_PACKAGES])


def _fingerprint() -> str:
    """The project's path counts, because the install points back at it."""
    files = b"".join((PROJECT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(os.fsencode(PROJECT) + files).hexdigest()


def _supported_python() -> list[str]:
    candidates = [[sys.executable]]
    for version in _SUPPORTED:
        candidates += [[f"python{version}"], ["py", f"-{version}"]]
    for command in candidates:
        if _is_supported(command):
            return command
    sys.exit(f"DoppleGanger needs Python {_SUPPORTED[-1]} to {_SUPPORTED[0]}, and none was found here.")


def _is_supported(command: list[str]) -> bool:
    if shutil.which(command[0]) is None:
        return False
    return (
        subprocess.run([*command, "-c", _VERSION_CHECK], capture_output=True, text=True).stdout.strip()
        in _SUPPORTED
    )


def _succeeds(command: list[str]) -> bool:
    # Standard output is kept for the game, whose --json promises nothing else on it.
    return subprocess.run(command, cwd=PROJECT, stdout=sys.stderr).returncode == 0


def _say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
