"""The real command, in a process of its own or in this one."""

import os
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from doppleganger.cli.commands import app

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


def in_this_process(*arguments):
    """Quicker, but an error that `main` would tell is raised instead."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
