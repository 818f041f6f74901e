"""Saving, for processes that are about to be killed. Each save has one more gold than the last."""

import os
import sys
from itertools import count

from doppleganger.saves.format import SavedGame, SavedMaze
from doppleganger.saves.storage import keep

KINDS = {"slot": SavedGame, "maze": SavedMaze}


def gold_in(saved):
    return (saved.progress if isinstance(saved, SavedGame) else saved.maze).gold


def richer(saved):
    name = "progress" if isinstance(saved, SavedGame) else "maze"
    return saved.model_copy(
        update={name: getattr(saved, name).model_copy(update={"gold": gold_in(saved) + 1})}
    )


def save_dying_at(step, file, saved):
    """It dies just before that call to the file system, with nothing flushed or cleaned up."""
    calls = count(1)

    def watch(_frame, event, function):
        touches_files = getattr(function, "__name__", "") in {
            "open",
            "write",
            "flush",
            "fsync",
            "replace",
            "unlink",
            "flock",
            "close",
        }
        if event == "c_call" and touches_files and next(calls) == step:
            os._exit(9)

    sys.setprofile(watch)
    keep(file, richer(saved))
    sys.setprofile(None)


def save_for_ever(file, saved, report):
    while True:
        keep(file, saved := richer(saved))
        report(gold_in(saved))
