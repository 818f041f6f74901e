"""This module reads a set piece, and finds what would spoil an islet that it is joined to."""

from collections.abc import Callable, Iterator
from pathlib import Path

from doppleganger.content.rules import Rules
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH
from doppleganger.islets.pieces.piece import DOOR, SITE_OF, WIDEST_FOE, Role, SetPiece, objects_in, role_of
from doppleganger.maps.findings import Finding
from doppleganger.maps.placements import Marker
from doppleganger.maps.switches import PLATE
from doppleganger.maps.tiled.documents import read_document
from doppleganger.maps.tiled.model import ImageLayer
from doppleganger.maps.tiled.reader import map_from
from doppleganger.maps.tiled.schema import MapNode
from doppleganger.maps.tiled.tilesets import Loaded
from doppleganger.maps.zone_map import survey_map

LONGEST_SIDE, MOST_DOORS = 32, 3
_DEEPEST_DOOR = 3.5
_THE_ISLETS_OWN = ("start", "boat", "exit", "landing", "boss", "helm", "cabin_door")
_PRIZES = ("cache", "shrine", "cursed_chest", "buried_treasure")
_Fault = tuple[Marker | None, str]


def read_piece(
    file: Path, rules: Rules, report: Callable[[Finding], None], shared: Loaded | None = None
) -> SetPiece:
    """Raise InputError for a fault that cannot be passed. A piece with any other is not fit for use."""
    document = read_document(file, MapNode)
    role, nodes = role_of(document, file), tuple(node.model_copy() for node in objects_in(document.layers))
    if cause := _fault_of_the_form(document):
        raise InputError(file, "map", cause)
    tiled = map_from(document, file, shared=shared)
    if not tiled.layers or any(isinstance(layer, ImageLayer) for layer in tiled.stack):
        raise InputError(file, "map", "a set piece needs a tile layer of plain ground, and no image layer")
    tilesets = tuple((each.firstgid, (file.parent / each.source).resolve()) for each in document.tilesets)
    piece = SetPiece(role, survey_map(tiled, rules, report, needs_a_start=False), nodes, tilesets)
    for subject, cause in (*_misplaced(piece), *_lacking(piece), *_cramped(piece)):
        report(
            Finding.at("error", tiled, subject, cause) if subject else Finding("error", file, cause, "map")
        )
    return piece


def _fault_of_the_form(document: MapNode) -> str | None:
    if (document.tilewidth, document.tileheight) != (TILE_WIDTH, TILE_HEIGHT):
        return f"a set piece's tiles must be {TILE_WIDTH}x{TILE_HEIGHT}"
    if document.infinite or max(document.width, document.height) > LONGEST_SIDE:
        size = "infinite" if document.infinite else f"{document.width}x{document.height}"
        return f"a set piece has at most {LONGEST_SIDE} tiles a side, and this is {size}"
    for tileset in document.tilesets:
        if not tileset.source:
            return f"the tileset {tileset.name!r} is embedded; export it to a file of its own"
    return None


def _misplaced(piece: SetPiece) -> Iterator[_Fault]:
    tiled, names = piece.zone.tiled, [DOOR, *filter(None, [SITE_OF.get(piece.role)])]
    for marker in piece.zone.markers:
        x, y = marker.area.centre
        if marker.what in _THE_ISLETS_OWN:
            yield marker, f"a set piece can have no {marker.what}"
        elif not (0 <= x <= tiled.width and 0 <= y <= tiled.height):
            yield marker, f"the {marker.what} lies outside the map"
        elif marker.what == "site" and marker.name not in names:
            yield marker, f"for the role {piece.role}, {unknown('site', marker.name, names)}"


def _lacking(piece: SetPiece) -> Iterator[_Fault]:
    if (name := SITE_OF.get(piece.role)) and (count := len(piece.marked("site", name))) != 1:
        yield None, f"the role {piece.role} needs one site named {name!r}, and this has {count}"
    if piece.role is Role.NOOK and not any(map(piece.marked, _PRIZES)):
        yield None, f"a nook must pay; give it one of {', '.join(_PRIZES)}"
    if piece.role is Role.VAULT and not any(each.what == PLATE and each.pair for each in piece.zone.switches):
        yield None, "a vault needs two plates with the same 'pair', which open its gate"
    if not 1 <= (count := len(piece.doors)) <= MOST_DOORS:
        yield None, f"a set piece needs from 1 to {MOST_DOORS} sites named {DOOR!r}, and this has {count}"


def _cramped(piece: SetPiece) -> Iterator[_Fault]:
    sites = piece.marked("site") if piece.doors else []
    blocked = [each for each in sites if piece.obstacles.clearance_at(*each.area.centre) < WIDEST_FOE]
    for marker in blocked:
        yield marker, f"the site {marker.name!r} needs open ground for {WIDEST_FOE:g} tiles round it"
    for marker in [] if blocked else sites:
        if marker.name == DOOR and piece.depth_of(marker.area.centre) > _DEEPEST_DOOR:
            yield (
                marker,
                "the door is too far inside; move it out to the edge of the piece's ground and props",
            )
        if not piece.wide_grid.connects(marker.area.centre, piece.doors[0]):
            yield marker, f"no way {2 * WIDEST_FOE:g} tiles wide leads from the first door to this site"
