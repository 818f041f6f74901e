"""Orders stats so that each comes after those it reads, and finds the cycles among them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

Readers = Callable[[str], Sequence[str]]
"""Gives the stats whose formulas read a name."""


def downstream(starts: Iterable[str], readers: Readers) -> list[list[str]]:
    """`starts` and all that depends on them, in the order to compute them.

    Each item is a single name, or the names that depend on each other in a cycle. This is Tarjan's
    algorithm with its own stack, since a chain of stats may be longer than Python's.
    """
    groups: list[list[str]] = []
    seen: set[str] = set()
    unplaced: list[str] = []
    # For each unplaced name, the earliest position in `unplaced` that it leads back to.
    reach: dict[str, int] = {}
    path: list[tuple[str, int, Iterator[str]]] = []

    def enter(name: str) -> None:
        seen.add(name)
        reach[name] = len(unplaced)
        path.append((name, len(unplaced), iter(readers(name))))
        unplaced.append(name)

    for start in starts:
        if start not in seen:
            enter(start)
        while path:
            name, position, remaining = path[-1]
            reader = next(remaining, None)
            if reader is None:
                path.pop()
                if reach[name] < position:
                    caller = path[-1][0]
                    reach[caller] = min(reach[caller], reach[name])
                    continue
                groups.append(unplaced[position:])
                while len(unplaced) > position:
                    del reach[unplaced.pop()]
            elif reader not in seen:
                enter(reader)
            elif reader in reach:
                reach[name] = min(reach[name], reach[reader])
    return groups[::-1]


def is_cycle(group: Sequence[str], readers: Readers) -> bool:
    return len(group) > 1 or group[0] in readers(group[0])


def describe_cycle(members: Iterable[str]) -> str:
    first, *others = sorted(members)
    if not others:
        return f"cycle: {first} depends on itself"
    return f"cycle: {', '.join([first, *others])} depend on each other"
