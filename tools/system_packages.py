"""What the window tests need from Linux itself. Needs only the standard library."""

from __future__ import annotations

import ctypes.util
import os
import shutil
import subprocess
import sys

_DEBIAN_PACKAGES = (
    "xvfb",
    "xdotool",
    "tiled",
    "libgl1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libglu1-mesa",
    "libfontconfig1",
)
_PROGRAMS = ("Xvfb", "xdotool", "tiled", "tmxrasterizer")
_LIBRARIES = ("GL", "GLU", "fontconfig")


def require() -> None:
    """Install what is missing if this is root on Debian; otherwise stop with the one line to run."""
    if sys.platform != "linux":
        return
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        missing = [name for name in _PROGRAMS if not shutil.which(name)]
        missing += [f"lib{name}" for name in _LIBRARIES if not ctypes.util.find_library(name)]
        if missing:
            sys.exit(f"Install these system packages, and run this again: {' '.join(missing)}")
        return
    missing = [package for package in _DEBIAN_PACKAGES if not _is_installed(package)]
    if not missing:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    if os.geteuid() != 0:
        sys.exit(
            f"The tests need some system packages. Run:\nsudo apt-get update && sudo {' '.join(install)}"
        )
    for command in (["apt-get", "update"], install):
        if subprocess.call([*command, "-qq"], env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}):
            sys.exit(f"This failed: {' '.join(command)}")


def _is_installed(package: str) -> bool:
    query = subprocess.run(["dpkg-query", "-W", "-f=${Status}", package], capture_output=True, text=True)
    return "install ok installed" in query.stdout
