"""Tiled's documents, in the shape and with the names of its JSON format."""

from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, PositiveInt

MAX_SIDE = 1024


def _by_name(properties: Any) -> Any:
    if not isinstance(properties, list) or not all(isinstance(entry, dict) for entry in properties):
        return properties
    return {str(entry.get("name")).strip().casefold(): entry.get("value") for entry in properties}


Properties = Annotated[dict[str, Any], BeforeValidator(_by_name), Field(default_factory=dict)]
# Tiled 1.9 alone spells it "class".
ClassName = Annotated[str, Field(default="", validation_alias=AliasChoices("type", "class"))]
FilePath = Annotated[str, BeforeValidator(lambda path: str(path).replace("\\", "/"))]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class Node(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Offset(Node):
    x: float = 0
    y: float = 0


class ObjectNode(Node):
    id: int = 0
    name: str = ""
    type: ClassName
    template: FilePath = ""
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    gid: int = 0
    visible: bool = True
    ellipse: bool = False
    polygon: tuple[Offset, ...] = ()
    polyline: tuple[Offset, ...] = ()
    properties: Properties


class LayerNode(Node):
    type: str = "objectgroup"
    name: str = ""
    visible: bool = True
    opacity: float = 1
    offsetx: float = 0
    offsety: float = 0
    encoding: str = "csv"
    compression: str = ""
    data: str | list[int] = ""
    objects: tuple[ObjectNode, ...] = ()
    layers: tuple["LayerNode", ...] = ()


class FrameNode(Node):
    tileid: int
    duration: PositiveInt


class TileNode(Node):
    id: int
    type: ClassName
    image: FilePath = ""
    imagewidth: int = 0
    imageheight: int = 0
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
    colors: tuple[WangColourNode, ...] = ()
    wangtiles: tuple[WangTileNode, ...] = ()


class GridNode(Node):
    orientation: str = "orthogonal"


class TilesetNode(Node):
    firstgid: int = 1
    source: FilePath = ""
    name: str = ""
    tilewidth: PositiveInt = 1
    tileheight: PositiveInt = 1
    tilecount: Annotated[int, Field(ge=0, le=65536)] = 0
    columns: int = 0
    margin: int = 0
    spacing: int = 0
    image: FilePath = ""
    objectalignment: str = "unspecified"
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
    backgroundcolor: Annotated[str, Field(pattern="^#?([0-9a-fA-F]{2}){3,4}$")] = "#1a1028"
    width: Side
    height: Side
    tilewidth: PositiveInt
    tileheight: PositiveInt
    tilesets: tuple[TilesetNode, ...] = ()
    layers: tuple[LayerNode, ...] = ()
