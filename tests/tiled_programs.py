"""Tiled's own programs, which the reader and the renderer are held against."""

import os
import shutil
import subprocess
import sys

import pytest


def run(program, *arguments):
    """On Linux, and so in CI, a missing program is a failure."""
    if sys.platform != "linux" and not shutil.which(program):
        pytest.skip(f"Tiled's {program} is not on the PATH")
    offscreen = {"QT_QPA_PLATFORM": "offscreen"} if sys.platform == "linux" else {}
    subprocess.run(
        [program, *map(str, arguments)], env=os.environ | offscreen, check=True, capture_output=True
    )
