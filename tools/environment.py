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
_OPTIONS = ("--quiet", "-c", "constraints.txt")
_PIP_OPTIONS = (*_OPTIONS, "--disable-pip-version-check")
_NO_VENV = "Could not make .venv. On Debian or Ubuntu, run: sudo apt-get install python3-venv"


def prepare(*, for_development: bool) -> None:
    """Make the environment and install the project, unless that is done and nothing has changed since."""
    if not _is_supported([str(PYTHON)]):
        _say("Making .venv ...")
        if not _succeeds([*_supported_python(), "-m", "venv", "--clear", "--without-pip", str(VENV)]):
            sys.exit(_NO_VENV)
    stamp = VENV / ("installed-dev" if for_development else "installed")
    if stamp.exists() and stamp.read_text(encoding="ascii") == _fingerprint():
        return
    _say("Installing the game's libraries into .venv ...")
    if not for_development:
        _install_with_pip(".")
    elif not _installs_with_uv(".[dev]"):
        _say("uv did not work here, so pip takes over ...")
        _install_with_pip(".[dev]")
    _compile()
    for done in {stamp, VENV / "installed"}:
        done.write_text(_fingerprint(), encoding="ascii")


def _installs_with_uv(target: str) -> bool:
    """uv takes a quarter of pip's time, but knows nothing of a mirror or proxy in pip's settings."""
    # The running Python's pip fetches it, since giving .venv a pip takes longer than all of uv's work.
    fetch = [sys.executable, "-m", "pip", "--python", str(PYTHON), "install", *_PIP_OPTIONS, "uv"]
    install = [str(PYTHON), "-m", "uv", "pip", "install", "--python", str(PYTHON), *_OPTIONS]
    return _succeeds(fetch) and _succeeds([*install, "pip", "-e", target])


def _install_with_pip(target: str) -> None:
    has_pip = subprocess.run([str(PYTHON), "-c", "import pip"], capture_output=True).returncode == 0
    if not (
        has_pip or subprocess.run([str(PYTHON), "-m", "ensurepip"], stdout=subprocess.DEVNULL).returncode == 0
    ):
        sys.exit(_NO_VENV)
    install = [str(PYTHON), "-m", "pip", "install", *_PIP_OPTIONS]
    # The pip that comes with Python 3.11 takes twice as long to choose among the libraries' files.
    if not (_succeeds([*install, "pip"]) and _succeeds([*install, "--no-compile", "-e", target])):
        sys.exit("The install failed, as pip says above. Mend that, or delete .venv, and try again.")


def _compile() -> None:
    """pip would use one core, and compile much that is never imported. A failure harms nothing."""
    libraries = VENV / ("Lib" if os.name == "nt" else "lib")
    unused = "tests|examples|lexers|mypyc?|pip|setuptools|pkg_resources|f2py|distutils|experimental"
    unused_of_scipy = "cluster|integrate|interpolate|io|optimize|signal|spatial|stats"
    skipped = rf"site-packages.*[\\/]({unused}|scipy[\\/]({unused_of_scipy}))[\\/]"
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
