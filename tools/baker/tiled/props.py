"""Writes props as an image-collection tileset: one PNG per frame, and a TSX file that describes them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from baker.folders import TILESETS
from baker.sheet import Frame
from baker.tiled import document
from baker.tiled.document import TILE_HEIGHT, TILE_WIDTH, Blocks, PropertyValue, add

Point = tuple[float, float]


@dataclass(frozen=True)
class Circle:
    """A round footprint, in tiles from the prop's anchor."""

    radius: float
    centre: Point = (0, 0)


@dataclass(frozen=True)
class Polygon:
    """A footprint with corners, in tiles from the prop's anchor."""

    points: Sequence[Point]


def rectangle(along_x: float, along_y: float, centre: Point = (0, 0)) -> Polygon:
    """A footprint with its sides along the map's axes, in tiles."""
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return Polygon([(centre[0] + x * along_x / 2, centre[1] + y * along_y / 2) for x, y in signs])


@dataclass(frozen=True)
class Prop:
    """A tile to place as an object. Each frame's anchor is the centre of its contact with the ground.

    With no footprint it is walked through; with one it stops feet, unless `blocks` says otherwise.
    """

    name: str
    frames: Sequence[Frame]
    footprint: Sequence[Circle | Polygon] = ()
    blocks: Blocks | None = None
    flat: bool = False
    object_class: str | None = None
    frame_ms: int = 150
    properties: Mapping[str, PropertyValue] = field(default_factory=dict)


def write_prop_tileset(name: str, props: Sequence[Prop]) -> list[Path]:
    """Write `name.tsx` and `name/*.png`. Ids follow the order given, so add new props at the end."""
    folder = TILESETS / name
    folder.mkdir(parents=True, exist_ok=True)
    aligned = [_aligned(prop.frames) for prop in props]
    root = document.tileset_element(
        name,
        tilewidth=max(frames[0].image.width for frames in aligned),
        tileheight=max(frames[0].image.height for frames in aligned),
        tilecount=sum(map(len, aligned)),
        columns=0,
        objectalignment="bottom",
    )
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    paths: list[Path] = []
    for prop, frames in zip(props, aligned, strict=True):
        first_id = len(paths)
        for index, frame in enumerate(frames):
            path = folder / (f"{prop.name}.{index}.png" if index else f"{prop.name}.png")
            frame.image.save(path, optimize=True)
            tile = _add_tile(root, first_id + index, prop, frame, f"{name}/{path.name}")
            if index == 0:
                document.add_animation(tile, range(first_id, first_id + len(frames)), prop.frame_ms)
            paths.append(path)
    return [*paths, document.save(root, TILESETS / f"{name}.tsx")]


def _aligned(frames: Sequence[Frame]) -> list[Frame]:
    """The frames on the smallest shared canvas that has the anchor on its middle line."""
    trimmed = [frame.trimmed() for frame in frames]
    half = max(max(frame.anchor[0], frame.image.width - frame.anchor[0]) for frame in trimmed)
    above = max(0, *(frame.anchor[1] for frame in trimmed))
    below = max(0, *(frame.image.height - frame.anchor[1] for frame in trimmed))
    aligned = []
    for frame in trimmed:
        canvas = Image.new("RGBA", (2 * half, above + below))
        canvas.paste(frame.image, (half - frame.anchor[0], above - frame.anchor[1]))
        aligned.append(Frame(canvas, (half, above)))
    return aligned


def _add_tile(root: Element, tile_id: int, prop: Prop, frame: Frame, source: str) -> Element:
    tile = add(root, "tile", id=tile_id, type=prop.object_class)
    foot = int(frame.image.height - frame.anchor[1])
    own = {"foot": foot, "flat": prop.flat or None, "blocks": prop.blocks}
    document.add_properties(tile, {**own, **prop.properties})
    add(tile, "image", width=frame.image.width, height=frame.image.height, source=source)
    if prop.footprint:
        shapes = add(tile, "objectgroup", draworder="index")
        for shape_id, shape in enumerate(prop.footprint, start=1):
            _add_shape(shapes, shape_id, shape, frame.anchor)
    return tile


def _add_shape(shapes: Element, shape_id: int, shape: Circle | Polygon, anchor: Point) -> None:
    if isinstance(shape, Polygon):
        outline = add(shapes, "object", id=shape_id, x=anchor[0], y=anchor[1])
        add(outline, "polygon", points=" ".join(f"{x:g},{y:g}" for x, y in map(_on_screen, shape.points)))
        return
    width, height = (round(shape.radius * side * 2**0.5, 1) for side in (TILE_WIDTH, TILE_HEIGHT))
    x, y = _on_screen(shape.centre)
    left, top = round(anchor[0] + x - width / 2, 2), round(anchor[1] + y - height / 2, 2)
    add(add(shapes, "object", id=shape_id, x=left, y=top, width=width, height=height), "ellipse")


def _on_screen(point: Point) -> Point:
    x, y = point
    return round((x - y) * TILE_WIDTH / 2, 1), round((x + y) * TILE_HEIGHT / 2, 1)
