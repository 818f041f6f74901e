"""Keeping the process small, and Python's collector out of the way of play."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Before any thread starts. glibc would give each a heap of its own, which it never trims."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def settle_memory() -> None:
    """The last zone is collected now, and this one left out of the collections that would stall play."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
