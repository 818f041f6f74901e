"""Tells a game about the values that changed."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple


class Change(NamedTuple):
    """A stat's final value changed. `cause` is a source's key, `level`, `bonus` or `archetype`."""

    stat: str
    old: float
    new: float
    cause: str


Listener = Callable[[Change], object]


class Listeners:
    """Delivers changes in the order they happened, even when a listener causes more."""

    def __init__(self) -> None:
        self._callbacks: dict[object, Listener] = {}
        self._pending: deque[Change] = deque()
        self._delivering = False

    def add(self, callback: Listener) -> Callable[[], None]:
        ticket = object()
        self._callbacks[ticket] = callback

        def unsubscribe() -> None:
            self._callbacks.pop(ticket, None)

        return unsubscribe

    def clear(self) -> None:
        self._callbacks.clear()

    def queue(self, changes: Iterable[Change]) -> None:
        self._pending.extend(changes)

    def deliver(self) -> None:
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._pending:
                change = self._pending.popleft()
                for ticket, callback in list(self._callbacks.items()):
                    if ticket in self._callbacks:
                        callback(change)
        finally:
            self._delivering = False
