"""This module lays out plain tables. Their cells are only ever text, since a mod may have written them."""

import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from doppleganger.core.terminal import printable

_GAP = "  "
_WIDEST_COLUMN, _NARROWEST_TEXT = 32, 40


def table_lines(rows: Sequence[Sequence[str]], *, figures_from: int = 99, width: int = 0) -> Iterator[str]:
    """The columns from `figures_from` are flush right. With a `width`, the last column wraps to fit it."""
    cells = [[printable(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [min(max(map(cell_len, column)), _WIDEST_COLUMN) for column in zip(*cells, strict=True)]
    indent = sum(widths[:-1]) + len(_GAP) * (len(widths) - 1)
    for row in cells:
        more: list[str] = []
        if width and row[-1]:
            row[-1], *more = textwrap.wrap(row[-1], max(width - indent, _NARROWEST_TEXT))
        spaces = (" " * (room - cell_len(cell)) for cell, room in zip(row, widths, strict=True))
        yield _GAP.join(
            space + cell if column >= figures_from else cell + space
            for column, (cell, space) in enumerate(zip(row, spaces, strict=True))
        ).rstrip()
        yield from (" " * indent + line for line in more)
