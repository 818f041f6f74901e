"""The real command line, in this process or in one of its own."""

import contextlib
import io
import logging
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

from doppleganger.cli import main

PROJECT = Path(__file__).resolve().parents[1]


def doppleganger(*arguments, cwd=PROJECT, typed=""):
    """Calls `main` in this process. What would have been a traceback is raised."""
    command, status = ["doppleganger", *map(str, arguments)], 0
    stdin, stdout, stderr = _stream(typed), _stream(), _stream()
    with (
        patch.multiple(sys, argv=command, stdin=stdin, stdout=stdout, stderr=stderr),
        # The command sets up its own log only where there is none, and pytest has one.
        patch.object(logging.root, "handlers", []),
        contextlib.chdir(cwd),
    ):
        try:
            main()
        except SystemExit as leaving:
            status = leaving.code or 0
    if isinstance(status, str):
        print(status, file=stderr)
        status = 1
    return subprocess.CompletedProcess(command, status, _written_to(stdout), _written_to(stderr))


def in_a_new_process(*arguments, cwd=PROJECT, **environment):
    """This costs a second more. It is for what depends on imports, the environment or a window of its own."""
    return subprocess.run(
        [sys.executable, "-m", "doppleganger", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def _stream(text=""):
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8", newline="\n", write_through=True)


def _written_to(stream):
    return stream.buffer.getvalue().decode()
