"""The parsed form of a formula."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Number:
    value: float


@dataclass(frozen=True, slots=True)
class Name:
    name: str
    column: int


@dataclass(frozen=True, slots=True)
class Left:
    """What is left in one of the character's own pools: `left(health)`."""

    pool: Name


@dataclass(frozen=True, slots=True)
class Link:
    """A question about another character: `level(who)`, or `stat`, `left` or `archetype(who, subject)`."""

    function: str
    who: Name
    subject: Name | None = None


@dataclass(frozen=True, slots=True)
class Question:
    """A call to one of the host's conditions, in a scenario: `flag(met_cook)`."""

    function: str
    arguments: tuple[str | float, ...]
    column: int


@dataclass(frozen=True, slots=True)
class Call:
    function: str
    operands: tuple["Node", ...]
    column: int


@dataclass(frozen=True, slots=True)
class Operation:
    """A unary operator, `^` or `?:`, applied to one, two or three operands."""

    operator: str
    operands: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Chain:
    """Operators of one precedence, applied left to right. Flat, so a long sum is not a deep tree."""

    operators: tuple[str, ...]
    operands: tuple["Node", ...]


Node = Number | Name | Left | Link | Question | Call | Operation | Chain


def walk(root: Node) -> Iterator[tuple[Node, int]]:
    """Every node in reading order, with the number of nodes above it."""
    pending = [(root, 0)]
    while pending:
        node, depth = pending.pop()
        yield node, depth
        if isinstance(node, Call | Operation | Chain):
            pending.extend((operand, depth + 1) for operand in reversed(node.operands))
