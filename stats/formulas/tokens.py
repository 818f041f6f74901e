"""Splits a formula's text into numbers, names and signs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
      (?P<number> (?:[0-9]+\.?[0-9]*|\.[0-9]+) (?:[eE][+-]?[0-9]+)? )
    | (?P<name>   [^\W\d]\w* )
    | (?P<quoted> '[^']+' | "[^"]+" )
    | (?P<stray_power> \*\* )
    | (?P<sign>   && | \|\| | [<>=!]= | [-+*/%^<>!?:(),] )
    | (?P<stray>  \S )
    """,
    re.VERBOSE,
)
_MEANT = {"**": "^", "=": "==", "&": "&&", "|": "||", "×": "*", "÷": "/", "−": "-", "–": "-"}


class FormulaError(Exception):
    """A fault in a formula's text, at a column counted from 1."""

    def __init__(self, column: int, message: str) -> None:
        super().__init__(f"column {column}: {message}")


class Token(NamedTuple):
    kind: str
    text: str
    column: int


def tokenize(text: str) -> Iterator[Token]:
    """The tokens of `text`, closed by one of kind `end`."""
    for match in _TOKEN.finditer(text):
        token = Token(str(match.lastgroup), match.group(), match.start() + 1)
        if token.kind.startswith("stray"):
            hint = f"; write '{_MEANT[token.text]}'" if token.text in _MEANT else ""
            raise FormulaError(token.column, f"unexpected '{token.text}'{hint}")
        yield token
    yield Token("end", "", len(text) + 1)
