"""Tells a game about the values that changed."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar


class Change(NamedTuple):
    """A stat's final value changed.

    `cause` is a source's key, `level`, `bonus`, `archetype`, or that of the pool's change which moved it.
    """

    stat: str
    old: float
    new: float
    cause: str


class PoolChange(NamedTuple):
    """What is left in a pool changed.

    `cause` is the caller's word, by default the method's name. When a maximum falls, it is that change's.
    """

    pool: str
    old: float
    new: float
    cause: str


Heard = TypeVar("Heard", Change, PoolChange)


class Listeners:
    """Delivers changes in the order they happened, even when a listener causes more."""

    def __init__(self) -> None:
        self.callbacks: dict[object, tuple[type, Callable[[Any], object]]] = {}
        self._pending: deque[Change | PoolChange] = deque()
        self._delivering = False

    def add(self, kind: type[Heard], callback: Callable[[Heard], object]) -> Callable[[], None]:
        ticket = object()
        self.callbacks[ticket] = kind, callback

        def unsubscribe() -> None:
            self.callbacks.pop(ticket, None)

        return unsubscribe

    def clear(self) -> None:
        self.callbacks.clear()

    def queue(self, changes: Iterable[Change | PoolChange]) -> None:
        self._pending.extend(changes)

    def deliver(self) -> None:
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._pending:
                change = self._pending.popleft()
                for ticket, (kind, callback) in list(self.callbacks.items()):
                    if kind is type(change) and ticket in self.callbacks:
                        callback(change)
        finally:
            self._delivering = False
