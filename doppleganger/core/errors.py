"""The ways in which things go wrong that are told without a traceback."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from stats import PackError, nearest

_MOST_LISTED = 200


class InputError(Exception):
    """A file cannot be used. The error has the place in it, and the cause."""

    def __init__(self, file: Path | str, where: str, cause: str) -> None:
        super().__init__(file, where, cause)
        self.file, self.where, self.cause = file, where, cause

    def __str__(self) -> str:
        return ": ".join(part for part in (str(self.file), self.where, self.cause) if part)

    @classmethod
    def from_validation(cls, file: Path | str, where: str, error: ValidationError) -> "InputError":
        return cls.from_detail(file, where, error.errors()[0])

    @classmethod
    def from_detail(cls, file: Path | str, where: str, detail: ErrorDetails) -> "InputError":
        key = "".join(f" {step + 1}" if isinstance(step, int) else f", {step}" for step in detail["loc"])[2:]
        cause = detail["msg"].removeprefix("Value error, ")
        if detail["type"] != "missing" and isinstance(detail["input"], str | int | float):
            cause += f" (found {detail['input']!r:.60})"
        return cls(file, ", ".join(part for part in (where, key) if part), cause)


class NoWindowError(Exception):
    """This machine cannot show the game."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}, but `doppleganger playtest` and `doppleganger save show` do run here.")


class CrashError(Exception):
    """A bug stopped the game, and has been written down. Its text tells the player where."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Return the cause to give for a misspelt name."""
    names = known if isinstance(known, Collection) else list(known)
    if close := nearest(name, names):
        advice = f"did you mean {close!r}?"
    elif len(names) > _MOST_LISTED:
        advice = f"it is none of the {len(names):,} that there are"
    else:
        advice = f"choose from {', '.join(sorted(names))}" if names else "there is none"
    return f"unknown {what} {name!r}; {advice}"


class Reason(StrEnum):
    """A reason says why the rules refused a command. Each has a line of text under `refused/`."""

    NO_MANA = auto()
    COOLING_DOWN = auto()
    BAG_FULL = auto()
    HEALTH_FULL = auto()
    NO_HEALTH = auto()
    MANA_FULL = auto()
    POTION_AT_WORK = auto()
    NO_POTION = auto()
    NO_SKILL = auto()
    NO_FIREARM = auto()
    NO_GOLD = auto()
    NO_SCRAP = auto()
    NO_JUNK = auto()
    LOCKED = auto()
    NO_GHOST = auto()
    GHOST_SWALLOWED = auto()
    STUNNED = auto()
    STASH_FULL = auto()
    NO_POINTS = auto()
    ALREADY_CHARGED = auto()
    NEEDS_MORE_SKILLS = auto()
    NEEDS_ITS_SKILL = auto()
    ONLY_ABOARD = auto()
    MANA_RESERVED = auto()
    CLONE_BRANCH_ONLY = auto()
    GHOST_TOO_FAR = auto()
    GHOST_CUT_OFF = auto()
    OUT_OF_REACH = auto()
    BEHIND_A_GATE = auto()
    NO_KEY = auto()
    BAD_CODE = auto()
    NO_PLUNDER = auto()
    OMEN_FORBIDS = auto()
    NOT_AT_HELM = auto()
    NOT_AT_CABIN = auto()
    WALL_AHEAD = auto()
    NOTHING_HERE = auto()
    PARTY_FULL = auto()
    NO_PARTY = auto()
    NOT_MARTIAL = auto()
    TOO_SOON = auto()
    BEAST_CANNOT_CAST = auto()
    NO_ESCAPE = auto()
    IN_A_FIGHT = auto()
    NOT_POSSIBLE = auto()


class RefusalError(Exception):
    """A rule raises this before it has changed anything, so a refused command costs nothing."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def briefly(error: InputError | PackError) -> InputError:
    """Return the error with the file's name alone, since the window has no room for its folders."""
    if isinstance(error, InputError):
        return InputError(Path(error.file).name, error.where, error.cause)
    first = error.problems[0]
    return InputError(Path(first.file or "").name, first.where, first.message)
