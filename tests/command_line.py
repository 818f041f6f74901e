"""The real command, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]


def doppleganger(*arguments, cwd=PROJECT, typed="", **environment):
    return subprocess.run(
        [sys.executable, "-m", "doppleganger", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
