"""The command line. Each command imports what it needs when it runs, so none pays for another's window."""

import io
import logging
import sys

from doppleganger.cli import bench, island, maze, play, playtest, replay, save, shot, stats
from doppleganger.core.errors import CrashError, InputError, NoWindowError
from stats import PackError

app = play.app
app.command()(playtest.playtest)
app.command()(replay.replay)
app.command()(shot.shot)
app.command()(bench.bench)
app.add_typer(stats.app, name="stats")
app.add_typer(island.app, name="island")
app.add_typer(maze.app, name="maze")
app.add_typer(save.app, name="save")


def main() -> None:
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    logging.basicConfig(format="%(levelname)s: %(message)s", handlers=[terminal])
    for stream in (sys.stdout, sys.stderr):
        # A slot's name may hold letters that a Windows pipe's code page lacks.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="doppleganger")
    except (InputError, PackError, NoWindowError, CrashError) as error:
        sys.exit(str(error))
    except OSError as error:
        if error.filename is None:
            raise
        sys.exit(f"{error.filename}: {error.strerror}")
