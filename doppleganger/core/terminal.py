"""Keeps users' text from giving orders to the terminal that shows it."""

import io
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, cast

# The C0 and C1 controls but for tab and line feed, and the marks that reverse the rest of a line.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Spell out each control character as JSON does, so that printed JSON keeps its meaning."""
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


class _PlainStream(io.TextIOBase):
    """This stream has no buffer and no file number, since libraries would write to those directly."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str, /) -> int:
        self.stream.write(printable(text))
        return len(text)

    def flush(self) -> None:
        self.stream.flush()

    def isatty(self) -> bool:
        return self.stream.isatty()

    def __del__(self) -> None:
        """Its base class would flush the stream, which may be closed by now."""


class _PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


@contextmanager
def plain_output() -> Iterator[None]:
    """All that is printed meanwhile is made printable. It also serves as a decorator."""
    # A program with no console has no streams.
    out, err = (stream and cast(TextIO, _PlainStream(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


def unfiltered(stream: TextIO) -> TextIO:
    """Return the terminal behind `plain_output`, for a progress bar's own controls."""
    behind: object = stream
    return behind.stream if isinstance(behind, _PlainStream) else stream


def log_to_terminal() -> None:
    """Each process calls this once, so that its warnings are printable too."""
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    terminal.setFormatter(_PlainFormatter("%(levelname)s: %(message)s"))
    logging.basicConfig(handlers=[terminal])
