"""This package is the command line."""

import io
import os
import sys

from doppleganger.core.errors import CrashError, InputError, NoWindowError
from doppleganger.core.garbage import collector_paused
from doppleganger.core.terminal import log_to_terminal, plain_output, printable
from stats import PackError

_LIBRARY_SETTINGS = {
    # The game has no large matrices, and idle threads spin for a quarter of a second when they start.
    "OPENBLAS_NUM_THREADS": "1",
    # The game uses none, and looking for them reads the details of every installed package.
    "PYDANTIC_DISABLE_PLUGINS": "__all__",
}


def main() -> None:
    log_to_terminal()
    for stream in (sys.stdout, sys.stderr):
        # A slot's name may hold letters that a Windows pipe's code page lacks.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        _run()
    except (InputError, PackError, NoWindowError, CrashError) as error:
        sys.exit(printable(str(error)))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        if error.filename is None:
            raise
        sys.exit(printable(f"{error.filename}: {error.strerror}"))


def _run() -> None:
    for name, value in _LIBRARY_SETTINGS.items():
        os.environ.setdefault(name, value)
    if sys.argv[1:]:
        from doppleganger.cli.commands import app

        app(prog_name="doppleganger")
    else:
        # A player does not wait for the commands to be put together.
        with collector_paused():
            from doppleganger.client.launch.commands import run_game

        with plain_output():
            run_game(language=None, seed=None, mods=())
