"""A finding is something wrong with an island, and where it is."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from pymunk import Vec2d

from doppleganger.core.errors import InputError
from doppleganger.maps.placements import Marker
from doppleganger.maps.tiled.reader import TiledMap

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Finding:
    severity: Severity
    file: Path | str
    message: str
    place: str = ""
    """A place that is not an object or a tile is given in words."""
    layer: str | None = None
    object: int | None = None
    tile: tuple[int, int] | None = None

    @classmethod
    def of(cls, error: InputError) -> Self:
        return cls("error", error.file, error.cause, error.where)

    @classmethod
    def at(cls, severity: Severity, tiled: TiledMap, subject: Marker | Vec2d, message: str) -> Self:
        """Make a finding whose tile is numbered as Tiled's status bar numbers it."""
        x, y = (subject.area.centre if isinstance(subject, Marker) else subject) + tiled.origin
        tile = int(x // 1), int(y // 1)
        if isinstance(subject, Marker):
            return cls(
                severity, tiled.file, message, "", subject.placed.layer.name, subject.placed.node.id, tile
            )
        return cls(severity, tiled.file, message, tile=tile)

    @property
    def where(self) -> str:
        parts = (
            self.place,
            self.layer is not None and f"layer {self.layer!r}",
            self.object is not None and f"object {self.object}",
            self.tile and f"tile {self.tile[0]},{self.tile[1]}",
        )
        return ", ".join(part for part in parts if part)

    def as_error(self) -> InputError:
        return InputError(self.file, self.where, self.message)

    def __str__(self) -> str:
        return str(self.as_error())


def refuse(finding: Finding) -> None:
    raise finding.as_error()
