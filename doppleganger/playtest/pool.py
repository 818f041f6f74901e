"""Many games at once."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from doppleganger.core.terminal import log_to_terminal

_Plan = TypeVar("_Plan")
_Run = TypeVar("_Run")
_MOST_ON_WINDOWS = 61


def on_all_cores(play: Callable[[_Plan], _Run], plans: Sequence[_Plan]) -> Iterator[_Run]:
    """Yield the results in the order of the plans."""
    if len(plans) == 1:
        yield play(plans[0])
        return
    # Spawned on every system, so that what works here works on Windows.
    workers = min(len(plans), os.cpu_count() or 1, _MOST_ON_WINDOWS)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), log_to_terminal) as pool:
        yield from pool.map(play, plans)
