"""Reads the keys of one JSON object leniently, and notes each fault instead of stopping at it."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from stats.formulas.formula import Formula
from stats.problems import unknown

Value = TypeVar("Value")
Default = TypeVar("Default")
Report = Callable[[str, str], None]
"""Takes the path of a key, such as `Traits[2].Add`, and what is wrong with it."""

_SHOWN_LENGTH = 40


class Record:
    """A JSON object whose keys match in any letter case. A key set to null counts as absent."""

    def __init__(self, data: Mapping[str, object], report: Report, path: str = "") -> None:
        self._report = report
        self._path = path
        self._asked: list[str] = []
        self._entries: dict[str, tuple[str, object]] = {}
        for key, value in data.items():
            if _folded(key) in self._entries:
                self.fault("", f"the key '{key}' is repeated")
            self._entries[_folded(key)] = key, value

    def has(self, key: str) -> bool:
        return self._raw(key) is not None

    def get(self, key: str, convert: Callable[[object], Value], default: Default) -> Value | Default:
        """The converted value; `default` if it is absent, or faulty and therefore reported."""
        self._asked.append(key)
        raw = self._raw(key)
        return default if raw is None else self._converted(key, raw, convert, default)

    def require(self, key: str, convert: Callable[[object], Value], stand_in: Value) -> Value:
        if not self.has(key):
            self.fault("", f"'{key}' is missing")
        return self.get(key, convert, stand_in)

    def each(self, key: str, convert: Callable[[object], Value]) -> Iterator[tuple[str, Value]]:
        """The path and value of each item in a list. A lone item may go without its brackets."""
        items = self.get(key, lambda raw: raw if isinstance(raw, list) else [raw], list[object]())
        for index, item in enumerate(items):
            path = f"{key}[{index}]"
            if (value := self._converted(path, item, convert, None)) is not None:
                yield path, value

    def records(self, key: str) -> Iterator["Record"]:
        for path, data in self.each(key, as_object):
            yield Record(data, self._report, self._inner(path))

    def mapping(self, key: str, convert: Callable[[object], Value]) -> dict[str, Value]:
        """An object whose keys are ids, and so keep their letter case."""
        entries = self.get(key, as_object, dict[str, object]())
        values = {name: self._converted(f"{key}.{name}", raw, convert, None) for name, raw in entries.items()}
        return {name.strip(): value for name, value in values.items() if value is not None}

    def unvalidated(self, keys: Iterable[str]) -> dict[str, object]:
        values = {key: self.get(key, lambda raw: raw, None) for key in keys}
        return {key: value for key, value in values.items() if value is not None}

    def reject_other_keys(self) -> None:
        """Report every key that nobody asked for."""
        known = set(map(_folded, self._asked))
        for folded, (key, _) in self._entries.items():
            if folded not in known:
                self.fault("", unknown("key", key, self._asked))

    def fault(self, key: str, message: str) -> None:
        self._report(self._inner(key), message)

    def _raw(self, key: str) -> object:
        return self._entries.get(_folded(key), (key, None))[1]

    def _inner(self, key: str) -> str:
        return ".".join(part for part in (self._path, key) if part)

    def _converted(
        self, path: str, raw: object, convert: Callable[[object], Value], default: Default
    ) -> Value | Default:
        try:
            return convert(raw)
        except ValueError as error:
            self.fault(path, str(error))
            return default


def _folded(key: str) -> str:
    return key.strip().casefold()


def _expected(what: str, raw: object) -> ValueError:
    shown = json.dumps(raw, ensure_ascii=False)
    cut = "..." if len(shown) > _SHOWN_LENGTH else ""
    return ValueError(f"expected {what}, found {shown[:_SHOWN_LENGTH]}{cut}")


def as_object(raw: object) -> dict[str, object]:
    if not isinstance(raw, dict):
        raise _expected("an object in { }", raw)
    return raw


def as_text(raw: object) -> str:
    if not isinstance(raw, str):
        raise _expected("text in quotes", raw)
    return raw


def as_id(raw: object) -> str:
    if not (name := as_text(raw).strip()):
        raise _expected("a name", raw)
    return name


def as_tag(raw: object) -> str:
    if "," in (tag := as_id(raw)):
        raise _expected('one tag, or a list such as ["shot", "fire"]', raw)
    return tag


def as_number(raw: object) -> float:
    if isinstance(raw, bool) or not isinstance(raw, int | float | str):
        raise _expected("a number", raw)
    try:
        number = float(raw)
    except (ValueError, OverflowError):
        raise _expected("a number such as 1500 or 1.5", raw) from None
    if not math.isfinite(number):
        raise _expected("a finite number", raw)
    return number


def as_whole(least: int, most: float = math.inf) -> Callable[[object], int]:
    def convert(raw: object) -> int:
        number = as_number(raw)
        if not (number.is_integer() and least <= number <= most):
            limit = "up" if math.isinf(most) else f"to {most}"
            raise _expected(f"a whole number from {least} {limit}", raw)
        return int(number)

    return convert


def as_flag(raw: object) -> bool:
    word = str(raw).strip().casefold()
    if word not in ("true", "false", "1", "0"):
        raise _expected("true or false", raw)
    return word in ("true", "1")


def as_formula_text(raw: object) -> str:
    return raw if isinstance(raw, str) else repr(as_number(raw))


def as_formula(raw: object) -> Formula:
    return Formula(as_formula_text(raw))


def as_number_or_formula(raw: object) -> float | Formula:
    try:
        return as_number(raw)
    except ValueError:
        if isinstance(raw, str):
            return Formula(raw)
        raise _expected("a number or a formula", raw) from None
