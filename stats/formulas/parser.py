"""Turns a formula's text into a tree, or says at which column it goes wrong."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from stats.formulas.functions import FUNCTIONS, LEFT
from stats.formulas.tokens import FormulaError, Token, tokenize
from stats.formulas.tree import Call, Chain, Left, Link, Name, Node, Number, Operation, Question, walk
from stats.problems import unknown

MAX_LENGTH = 2000
MAX_NESTING = 64

_TOO_DEEP = f"nested more than {MAX_NESTING} levels deep"
_LOOSEST_FIRST = ("||", "&&", "== !=", "< <= > >=", "+ -", "* / %")
_PRECEDENCE = {sign: rank for rank, signs in enumerate(_LOOSEST_FIRST) for sign in signs.split()}


def parse(text: str, *, asks_host: bool = False) -> Node:
    """The tree of `text`, or FormulaError. With `asks_host`, an unknown function is a Question."""
    if len(text) > MAX_LENGTH:
        raise FormulaError(MAX_LENGTH + 1, f"longer than {MAX_LENGTH} characters")
    root = _Parser(text, asks_host).formula()
    # Nesting to the left, as in `((a + b) * c + d) * e`, only shows once the tree is whole.
    if any(depth > MAX_NESTING for _, depth in walk(root)):
        raise FormulaError(1, _TOO_DEEP)
    return root


class _Parser:
    def __init__(self, text: str, asks_host: bool) -> None:
        self._asks_host = asks_host
        self._tokens = tokenize(text)
        self._next = next(self._tokens)
        self._open = {"brackets": 0, "operators": 0}

    def formula(self) -> Node:
        root = self._conditional()
        if self._next.text == ",":
            raise FormulaError(self._next.column, "unexpected ','; decimals are written with a point")
        if self._next.kind != "end":
            raise self._expected("an operator")
        return root

    def _conditional(self) -> Node:
        condition = self._binary(0)
        if not self._accept("?"):
            return condition
        with self._inside("operators"):
            if_true = self._conditional()
            self._require(":")
            return Operation("?:", (condition, if_true, self._conditional()))

    def _binary(self, loosest: int) -> Node:
        node = self._unary()
        while (rank := _PRECEDENCE.get(self._next.text, -1)) >= loosest:
            operators, operands = [], [node]
            while _PRECEDENCE.get(self._next.text) == rank:
                operators.append(self._take().text)
                with self._inside("operators"):
                    operands.append(self._binary(rank + 1))
            node = Chain(tuple(operators), tuple(operands))
        return node

    def _unary(self) -> Node:
        if self._next.text in ("-", "+", "!"):
            operator = self._take().text
            with self._inside("operators"):
                return Operation(operator, (self._unary(),))
        base = self._primary()
        if not self._accept("^"):
            return base
        with self._inside("operators"):
            return Operation("^", (base, self._unary()))

    def _primary(self) -> Node:
        if self._accept("("):
            with self._inside("brackets"):
                inner = self._conditional()
            self._require(")")
            return inner
        if self._next.kind == "number":
            return _number(self._take())
        if self._next.kind == "quoted":
            token = self._take()
            return Name(token.text[1:-1], token.column)
        if self._next.kind != "name":
            raise self._expected("a number, a name or '('")
        token = self._take()
        return self._call(token) if self._accept("(") else Name(token.text, token.column)

    def _call(self, name: Token) -> Node:
        if name.text not in FUNCTIONS and not self._asks_host:
            raise FormulaError(name.column, unknown("function", name.text, FUNCTIONS))
        arguments: list[Node] = []
        with self._inside("brackets"):
            if self._next.text != ")":
                arguments.append(self._conditional())
            while self._accept(","):
                arguments.append(self._conditional())
        self._require(")")
        if name.text == LEFT:
            return _question(name, arguments) if self._asks_host else _left(name, arguments)
        return _checked_call(name, arguments) if name.text in FUNCTIONS else _question(name, arguments)

    @contextmanager
    def _inside(self, what: Literal["brackets", "operators"]) -> Iterator[None]:
        self._open[what] += 1
        if self._open[what] > MAX_NESTING:
            raise FormulaError(self._next.column, _TOO_DEEP)
        yield
        self._open[what] -= 1

    def _take(self) -> Token:
        token, self._next = self._next, next(self._tokens)
        return token

    def _accept(self, sign: str) -> bool:
        found = self._next.text == sign
        if found:
            self._take()
        return found

    def _require(self, sign: str) -> None:
        if not self._accept(sign):
            raise self._expected(f"'{sign}'")

    def _expected(self, what: str) -> FormulaError:
        found = "the end" if self._next.kind == "end" else f"'{self._next.text}'"
        return FormulaError(self._next.column, f"expected {what}, found {found}")


def _number(token: Token) -> Number:
    value = float(token.text)
    if math.isinf(value):
        raise FormulaError(token.column, "the number is too large")
    return Number(value)


def _checked_call(name: Token, arguments: list[Node]) -> Call | Link:
    function = FUNCTIONS[name.text]
    surplus = len(arguments) - function.arguments
    if surplus < 0 or (surplus > 0 and not function.takes_more):
        wanted = f"{function.arguments}{' or more' if function.takes_more else ''}"
        noun = "argument" if wanted == "1" else "arguments"
        raise FormulaError(name.column, f"{name.text} takes {wanted} {noun}, not {len(arguments)}")
    if function.kind != "link":
        return Call(name.text, tuple(arguments), name.column)
    names = [argument for argument in arguments if isinstance(argument, Name)]
    if len(names) < len(arguments):
        raise FormulaError(name.column, f"{name.text} takes names; put an id with a slash in quotes")
    return Link(name.text, *names)


def _left(name: Token, arguments: list[Node]) -> Left | Link:
    match arguments:
        case [Name() as pool]:
            return Left(pool)
        case [Name() as who, Name() as pool]:
            return Link(LEFT, who, pool)
    raise FormulaError(name.column, "left takes a pool, as in left(health) or left(owner, health)")


def _question(name: Token, arguments: list[Node]) -> Question:
    words = [
        each.name if isinstance(each, Name) else each.value
        for each in arguments
        if isinstance(each, Name | Number)
    ]
    if len(words) < len(arguments):
        raise FormulaError(
            name.column, f"{name.text} takes names and numbers; put an id with a slash in quotes"
        )
    return Question(name.text, tuple(words), name.column)
