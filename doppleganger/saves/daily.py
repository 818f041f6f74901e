"""The daily voyage keeps only replays: the one under way, and each day's best, named with its score."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from doppleganger.core.files import write_atomically

_FOLDER = "daily"
_BEST = re.compile(r"(\d{4}-\d\d-\d\d)_(\d+)\.replay", re.ASCII)


@dataclass(frozen=True, order=True)
class Best:
    day: date
    score: int
    file: Path


def daily_folder(home: Path) -> Path:
    return home / _FOLDER


def under_way_file(home: Path) -> Path:
    return daily_folder(home) / "under_way.replay"


def daily_bests(home: Path) -> dict[date, Best]:
    """Return each day's best, with the latest day first."""
    found = []
    for file in daily_folder(home).glob("*.replay"):
        if name := _BEST.fullmatch(file.name):
            with suppress(ValueError):
                found.append(Best(date.fromisoformat(name[1]), int(name[2]), file))
    return dict(reversed({best.day: best for best in sorted(found)}.items()))


def keep_if_best(home: Path, day: date, score: int, replay: bytes) -> Best | None:
    """Keep a replay that beats the day's best, or raise OSError and leave that one in place."""
    old = daily_bests(home).get(day)
    if score <= (old.score if old else 0):
        return None
    best = Best(day, score, daily_folder(home) / f"{day}_{score}.replay")
    write_atomically(best.file, replay)
    if old:
        with suppress(OSError):
            old.file.unlink()
    return best
