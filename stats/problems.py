"""How faults are told: as problems while loading, and as one log line while a game runs."""

import difflib
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

_FEW_NAMES = 200
_LONGEST_NAME = 200
_RATION = 20_000
_comparisons_left: ContextVar[int | None] = ContextVar("comparisons_left", default=None)


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in a file. `where` is a line, an entity and a key, as far as they are known."""

    file: Path
    where: str
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in (str(self.file), self.where, self.message) if part)


class PackError(Exception):
    """Files could not be loaded. Carries every problem found, so that one run shows them all."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@contextmanager
def rationed_hints() -> Iterator[None]:
    """Within it, `nearest` searches long lists only until a ration is spent.

    Otherwise thousands of unknown names would each be compared with thousands of known ones.
    """
    left = _comparisons_left.get()
    token = _comparisons_left.set(_RATION) if left is None else None
    try:
        yield
    finally:
        if token:
            _comparisons_left.reset(token)


def nearest(name: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `name` is most likely a misspelling of, or None if none is close."""
    rest, left = iter(candidates), _comparisons_left.get()
    first = list(islice(rest, _FEW_NAMES + 1))
    is_long = len(first) > _FEW_NAMES
    if len(name) > _LONGEST_NAME or (is_long and left == 0):
        return None
    spellings = {candidate.casefold(): candidate for candidate in chain(first, rest)}
    if is_long and left:
        _comparisons_left.set(max(0, left - len(spellings)))
    matches = difflib.get_close_matches(name.casefold(), spellings, n=1)
    return spellings[matches[0]] if matches else None


def unknown(what: str, name: str, candidates: Iterable[str]) -> str:
    """The message for a name that does not exist, with the nearest one that does."""
    suggestion = nearest(name, candidates)
    hint = f"; did you mean '{suggestion}'?" if suggestion else ""
    return f"unknown {what} '{name}'{hint}"


@lru_cache(maxsize=4096)
def warn_once(message: str) -> None:
    """Log a fault the first time only: a broken formula may be evaluated on every tick."""
    logging.getLogger("stats").warning(message)
