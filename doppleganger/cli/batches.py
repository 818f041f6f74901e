"""Both bots' commands use these functions round a batch of runs."""

import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from doppleganger.core.errors import InputError
from doppleganger.core.terminal import printable, unfiltered

_Run = TypeVar("_Run")


def named_with(file: Path | None, ending: str) -> Path | None:
    return file and file.with_stem(file.stem + ending)


def must_be_writable(file: Path) -> None:
    """Refuse a file that cannot be written before the runs begin, since they may take an hour."""
    if file.is_dir():
        raise InputError(file, "", "it is a folder; name a file")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=file.parent).close()
    except OSError as error:
        raise InputError(file, "", f"it cannot be written: {error.strerror}") from None


def collect_runs(
    runs: Iterable[_Run], count: int, summary: Callable[[_Run], str], *, quietly: bool
) -> list[_Run]:
    """Collect the runs, and print a line as each ends.

    A terminal also gets a bar, and `quietly` prints to standard error.
    """
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

    results: list[_Run] = []
    columns = (SpinnerColumn(), "Playing", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(
        *columns,
        console=Console(file=unfiltered(sys.stderr)),
        transient=True,
        disable=not sys.stderr.isatty(),
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        for run in bar.track(runs, count):
            results.append(run)
            # The bar takes the streams over, and passes on the controls that it is given.
            print(
                f"[{len(results)}/{count}] {printable(summary(run))}",
                file=sys.stderr if quietly else sys.stdout,
                flush=True,
            )
    return results
