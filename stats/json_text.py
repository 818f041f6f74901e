"""Reads JSON as people save it, and places every slip by line and column."""

import json
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from stats.problems import PackError, Problem

MAX_MEGABYTES = 64
_MOST_SLIPS = 100
_LANDMARK = re.compile(r'(?P<string>"[^"\\]*(?:\\.[^"\\]*)*")(?P<colon>\s*:)?|[{}]|NaN|-?Infinity')
_HINTS = (
    (re.compile(r"//|/\*|#"), "JSON has no comments"),
    (re.compile("['‘’“”]"), 'JSON needs straight double quotes (")'),
    (re.compile(r"True|False|None|TRUE|FALSE|NULL"), "write true, false or null, in lower case"),
    (re.compile(r"(?<=[0-9],)[0-9]"), "decimals are written with a point"),
    (re.compile("```"), "remove the Markdown fence (```) around the JSON"),
    (re.compile(r"\Z"), "the file ends too soon; is a closing bracket missing?"),
)
_TRAILING_COMMA = re.compile(r",\s*[]}]")


def read_json(path: str | os.PathLike[str]) -> object:
    """The value in a JSON file saved as UTF-8 or UTF-16, with any line ends.

    Raises PackError for a file that cannot be read, a syntax slip or a repeated key.
    """
    file = Path(path)
    return parse_json(file, read_text(file))


def read_records(file: Path) -> list[tuple[int, dict[str, object]]]:
    """The objects in a file, each with the line it starts on. A list may go without its brackets."""
    text = read_text(file)
    value = parse_json(file, text, as_list=text.lstrip().startswith("{"))
    if not isinstance(value, list) or not all(isinstance(record, dict) for record in value):
        raise PackError([Problem(file, "", "expected an entity in { }, or a list of them")])
    return list(zip(_record_lines(text), value, strict=True))


def read_text(file: Path) -> str:
    """A user's text file, with Unix line ends. Every reader comes here, for one limit and one rule."""
    data = _read_bytes(file)
    try:
        return _with_unix_line_ends(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        before = _with_unix_line_ends(error.object[: error.start].decode(error.encoding))
        cause = "this is not UTF-8 text; save the file as UTF-8"
        raise PackError([_problem_at(file, before, len(before), cause)]) from error


def _read_bytes(file: Path) -> bytes:
    limit = MAX_MEGABYTES << 20
    try:
        with file.open("rb") as stream:
            # A pipe tells no size, so its read has a bound instead.
            bound = -1 if file.is_file() else limit + 1
            if file.stat().st_size <= limit and len(data := stream.read(bound)) <= limit:
                return data
    except OSError as error:
        raise PackError([Problem(file, "", f"cannot be read: {error.strerror}")]) from error
    raise PackError([Problem(file, "", f"it is larger than {MAX_MEGABYTES} MB; split it")])


def _with_unix_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_json(file: Path, text: str, *, as_list: bool = False) -> object:
    """The value in `text`, which came from `file`."""
    if not text.strip():
        raise PackError([Problem(file, "", "the file is empty")])
    decoder = _WaryDecoder()
    try:
        value = list(_values_between_commas(text, decoder)) if as_list else decoder.decode(text)
    except json.JSONDecodeError as error:
        raise PackError([_problem_at(file, text, *_describe(error))]) from error
    except (RecursionError, ValueError) as error:
        raise PackError([Problem(file, "", "nested too deeply, or a number is too long")]) from error
    if decoder.met_a_slip:
        raise PackError([_problem_at(file, text, *slip) for slip in islice(_silent_slips(text), _MOST_SLIPS)])
    return value


class _WaryDecoder(json.JSONDecoder):
    """Notes whether there is a silent slip, since finding where takes several times as long as parsing."""

    def __init__(self) -> None:
        super().__init__(object_pairs_hook=self._object_of, parse_constant=self._constant)
        self.met_a_slip = False

    def _object_of(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        record = dict(pairs)
        self.met_a_slip |= len(record) < len(pairs)
        return record

    def _constant(self, _name: str) -> None:
        self.met_a_slip = True


def _values_between_commas(text: str, decoder: json.JSONDecoder) -> Iterator[object]:
    position = _skip_space(text, 0)
    while position < len(text):
        value, position = decoder.raw_decode(text, position)
        yield value
        position = _skip_space(text, position)
        if position < len(text) and text[position] != ",":
            raise json.JSONDecodeError("Expecting ',' delimiter", text, position)
        position = _skip_space(text, position + 1)


def _skip_space(text: str, position: int) -> int:
    while position < len(text) and text[position].isspace():
        position += 1
    return position


def _describe(error: json.JSONDecodeError) -> tuple[int, str]:
    """The position and cause of a syntax error, in the author's terms where the slip is a common one."""
    comma = error.doc.rfind(",", 0, error.pos + 1)
    trailing = _TRAILING_COMMA.match(error.doc, comma) if comma >= 0 else None
    if trailing and error.pos < trailing.end():
        return comma, "remove this comma: nothing follows it"
    for pattern, hint in _HINTS:
        if pattern.match(error.doc, error.pos):
            return error.pos, hint
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return error.pos, cause[0].lower() + cause[1:]


def _silent_slips(text: str) -> Iterator[tuple[int, str]]:
    """What Python's parser lets through: a repeated key, NaN and Infinity."""
    open_objects: list[set[str]] = []
    for match in _LANDMARK.finditer(text):
        if match.group() == "{":
            open_objects.append(set())
        elif match.group() == "}":
            open_objects.pop()
        elif match["colon"]:
            key = json.loads(match["string"]) if "\\" in match["string"] else match["string"][1:-1]
            if key in open_objects[-1]:
                yield match.start(), f"the key '{key}' is repeated"
            open_objects[-1].add(key)
        elif not match["string"]:
            yield match.start(), f"{match.group()} is not a number"


def _record_lines(text: str) -> Iterator[int]:
    depth, line, counted = 0, 1, 0
    for match in _LANDMARK.finditer(text):
        if match.group() == "{" and depth == 0:
            line += text.count("\n", counted, match.start())
            counted = match.start()
            yield line
        depth += (match.group() == "{") - (match.group() == "}")


def _problem_at(file: Path, text: str, position: int, message: str) -> Problem:
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return Problem(file, f"line {line}, column {column}", message)
