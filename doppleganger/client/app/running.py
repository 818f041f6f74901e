"""This module runs the window's loop, and writes a report if the game crashes in it."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from typing import TYPE_CHECKING

from doppleganger.core.errors import CrashError, InputError
from stats import PackError

if TYPE_CHECKING:
    from doppleganger.client.app.shell import Shell
    from doppleganger.client.app.window import GameWindow


@contextmanager
def running(window: "GameWindow", shell: "Shell", *, keeps_a_log: bool = True) -> Iterator[None]:
    """Run the window once the block has set it up. A crash leaves a bug bundle."""
    window.shell, shell.clipboard = shell, window
    faults: list[Exception] = []

    def note(error: Exception) -> None:
        told = isinstance(error, InputError | PackError)
        faults.append(error if told else CrashError(_crash_report(shell, error)))

    with shell.black_box.keeping_a_log() if keeps_a_log else nullcontext(), closing(shell.audio):
        try:
            yield
            window.run_until_fault(note)
        except Exception as error:
            note(error)
        finally:
            shell.black_box.stop()
    if faults:
        raise faults[0]


def _crash_report(shell: "Shell", error: Exception) -> str:
    """Log the traceback, write a bug bundle, and return what to tell the player."""
    logging.getLogger(__name__).log(
        logging.ERROR if shell.debug_state.enabled else logging.INFO, "It crashed.", exc_info=error
    )
    cause = f"{type(error).__name__}: {error}"
    try:
        return shell.say("kit/crashed", cause=cause, file=shell.black_box.bundle(crashed=True))
    except OSError:
        return "".join(traceback.format_exception(error))
    finally:
        shell.black_box.stop(crashed=True)
