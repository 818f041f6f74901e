"""These models are Tiled's documents, in the shape and with the names of its JSON format."""

from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from doppleganger.maps.tiled.limits import MAX_COORDINATE, MAX_PICTURE_SIDE
from doppleganger.maps.tiled.properties import by_name

Tint = tuple[float, float, float, float]
"""A tint multiplies red, green, blue and opacity."""
NO_TINT: Tint = (1, 1, 1, 1)


def _tint(code: Any) -> Tint:
    channels = bytes.fromhex(str(code).removeprefix("#").rjust(8, "f"))
    if len(channels) != 4:
        raise ValueError("write a colour as '#rrggbb' or '#aarrggbb'")
    alpha, red, green, blue = (channel / 255 for channel in channels)
    return red, green, blue, alpha


def _local_path(path: Any) -> str:
    """Windows would log in to a host that a stranger's file names."""
    if (name := str(path).replace("\\", "/")).startswith(("//", "/??/")):
        raise ValueError(f"{name!r} is on another computer; copy the file into the island's folder")
    return name


Properties = Annotated[dict[str, Any], BeforeValidator(by_name), Field(default_factory=dict)]
# Tiled 1.9 alone spells it "class".
ClassName = Annotated[str, Field(default="", validation_alias=AliasChoices("type", "class"))]
FilePath = Annotated[str, BeforeValidator(_local_path)]
Colour = Annotated[str, Field(pattern="^(#?([0-9a-fA-F]{2}){3,4})?$"), AfterValidator(lambda code: code[-6:])]
Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Cell = Annotated[int, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Count = Annotated[int, Field(ge=0, le=MAX_COORDINATE)]
TileSide = Annotated[int, Field(ge=1, le=MAX_PICTURE_SIDE)]
Opacity = Annotated[float, AfterValidator(lambda share: min(max(share, 0), 1))]


class Node(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class Offset(Node):
    x: Coordinate = 0
    y: Coordinate = 0


class ObjectNode(Node):
    id: int = 0
    name: str = ""
    type: ClassName
    template: FilePath = ""
    x: Coordinate = 0
    y: Coordinate = 0
    width: Coordinate = 0
    height: Coordinate = 0
    rotation: Coordinate = 0
    gid: Annotated[int, Field(ge=0, lt=1 << 32)] = 0
    visible: bool = True
    opacity: Opacity = 1
    point: bool = False
    ellipse: bool = False
    capsule: bool = False
    polygon: tuple[Offset, ...] = ()
    polyline: tuple[Offset, ...] = ()
    properties: Properties


class ChunkNode(Node):
    x: Cell = 0
    y: Cell = 0
    width: Count = 0
    height: Count = 0
    data: str | list[Any] = ""


class ImageNode(Node):
    image: FilePath = ""
    imagewidth: Count = 0
    imageheight: Count = 0
    transparentcolor: Colour = ""


class LayerNode(ImageNode):
    type: str = "objectgroup"
    name: str = ""
    visible: bool = True
    opacity: Opacity = 1
    tintcolor: Annotated[Tint, BeforeValidator(_tint)] = NO_TINT
    offsetx: Coordinate = 0
    offsety: Coordinate = 0
    x: Coordinate = 0
    y: Coordinate = 0
    width: Count = 0
    height: Count = 0
    encoding: str = "csv"
    compression: str = ""
    data: str | list[Any] | None = None
    chunks: tuple[ChunkNode, ...] = ()
    draworder: str = "topdown"
    objects: tuple[ObjectNode, ...] = ()
    repeatx: bool = False
    repeaty: bool = False
    layers: tuple["LayerNode", ...] = ()

    @property
    def tint(self) -> Tint:
        red, green, blue, alpha = self.tintcolor
        return red, green, blue, alpha * self.opacity


class FrameNode(Node):
    tileid: int
    duration: Count


class TileNode(ImageNode):
    id: Count
    type: ClassName
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    animation: tuple[FrameNode, ...] = ()
    objectgroup: LayerNode | None = None
    properties: Properties


class WangColourNode(Node):
    name: str = ""
    properties: Properties


class WangTileNode(Node):
    tileid: int
    wangid: Annotated[tuple[int, ...], Field(min_length=8, max_length=8)]


class WangSetNode(Node):
    name: str = ""
    colors: tuple[WangColourNode, ...] = Field((), validation_alias=AliasChoices("colors", "cornercolors"))
    wangtiles: tuple[WangTileNode, ...] = ()


class GridNode(Node):
    orientation: str = "orthogonal"
    width: Count = 0
    height: Count = 0


class TilesetNode(ImageNode):
    firstgid: Annotated[int, Field(ge=1, lt=1 << 28)] = 1
    source: FilePath = ""
    name: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    tilecount: Count = 0
    margin: Count = 0
    spacing: Count = 0
    objectalignment: str = "unspecified"
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    tileoffset: Offset = Offset()
    grid: GridNode = GridNode()
    tiles: tuple[TileNode, ...] = ()
    wangsets: tuple[WangSetNode, ...] = ()


class TemplateNode(Node):
    tileset: TilesetNode | None = None
    object: ObjectNode


class MapNode(Node):
    orientation: str
    infinite: bool = False
    backgroundcolor: Colour = ""
    width: Count
    height: Count
    tilewidth: TileSide
    tileheight: TileSide
    nextobjectid: int = 1
    properties: Properties
    tilesets: tuple[TilesetNode, ...] = ()
    layers: tuple[LayerNode, ...] = ()
