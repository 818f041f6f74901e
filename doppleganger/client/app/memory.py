"""These functions keep the process small, and keep Python's collector out of the way of play."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8
_BETWEEN_FULL_COLLECTIONS = 1000
_COLLECTION_THRESHOLD = 5000
"""The collector waits for this many new objects.

At Python's 700, a crowded frame is searched twice for garbage that it is about to free.
"""


def share_one_heap() -> None:
    """Call this before any thread starts, or glibc gives each a heap of its own, which it never trims."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def settle_memory(*, thoroughly: bool) -> None:
    """Tidy memory between zones. A full collection takes several frames, so play itself has hardly any."""
    if thoroughly:
        gc.collect()
    gc.set_threshold(_COLLECTION_THRESHOLD, gc.get_threshold()[1], _BETWEEN_FULL_COLLECTIONS)
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
