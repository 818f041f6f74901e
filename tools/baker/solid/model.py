"""Models: groups of parts and stamped details, which move as one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from baker.solid.materials import Colour, Material
from baker.solid.shapes import Shape
from baker.solid.space import Point, Transform


@dataclass(frozen=True, eq=False)
class Part:
    shape: Shape
    material: Material
    weld: str | None = None
    """Parts with the same weld count as one piece, and do not darken each other's edges."""
    transform: Transform = field(default_factory=Transform)


@dataclass(frozen=True, eq=False)
class Stamp:
    """Exact pixels, centred on a point of the surface. They keep their size when the model is scaled.

    Each character of `rows` is a key of `colours`, or else transparent. A pixel is drawn only where the
    visible surface is within `tolerance` of the point's depth, and belongs to the weld `onto` if given.
    """

    position: Point
    rows: Sequence[str]
    colours: Mapping[str, Colour]
    tolerance: float = 2.0
    onto: str | None = None


@dataclass(frozen=True, eq=False)
class Model:
    parts: tuple[Part, ...] = ()
    stamps: tuple[Stamp, ...] = ()

    @staticmethod
    def of(*pieces: "Part | Stamp | Model | Iterable[Part | Stamp | Model]") -> "Model":
        """Gather parts, stamps, models, and lists or generators of them."""
        parts: list[Part] = []
        stamps: list[Stamp] = []
        for piece in pieces:
            if isinstance(piece, Part):
                parts.append(piece)
            elif isinstance(piece, Stamp):
                stamps.append(piece)
            else:
                group = piece if isinstance(piece, Model) else Model.of(*piece)
                parts += group.parts
                stamps += group.stamps
        return Model(tuple(parts), tuple(stamps))

    def placed(self, transform: Transform) -> "Model":
        return Model(
            tuple(replace(part, transform=transform @ part.transform) for part in self.parts),
            tuple(
                replace(
                    stamp,
                    position=transform.apply(stamp.position),
                    tolerance=stamp.tolerance * transform.scale,
                )
                for stamp in self.stamps
            ),
        )

    def moved(self, offset: Point) -> "Model":
        return self.placed(Transform.move(offset))

    def turned(self, x: float = 0, y: float = 0, z: float = 0, about: Point = (0, 0, 0)) -> "Model":
        return self.placed(Transform.turn(x, y, z, about))

    def scaled(self, factor: float) -> "Model":
        return self.placed(Transform(scale=factor))

    def welded(self, weld: str) -> "Model":
        return Model(tuple(replace(part, weld=weld) for part in self.parts), self.stamps)
