"""These checks take a map as a set piece, which is entered by its first door and needs no boat."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from doppleganger.content.mods import MAP_SUFFIXES, SET_PIECES
from doppleganger.content.rules import Rules
from doppleganger.core.errors import InputError, unknown
from doppleganger.islets.brief import VAULT
from doppleganger.islets.pieces.piece import DOOR, SetPiece
from doppleganger.islets.pieces.reading import read_piece
from doppleganger.islets.shelf import THEME_FILE, Shelf
from doppleganger.maps.advice import advice_on_objects
from doppleganger.maps.findings import Finding
from doppleganger.maps.tiled.documents import read_document
from doppleganger.maps.tiled.schema import MapNode
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap
from doppleganger.workshop.curio_checks import check_curios
from doppleganger.workshop.gate_checks import check_gates
from doppleganger.workshop.solving.circumstances import circumstances_of
from stats import PackError
from stats.loading import visible_files


def shelf_of(path: Path) -> Path | None:
    """Return the folder `set_pieces` that a path is, or lies in."""
    path = path.resolve()
    return next((each for each in (path, *path.parents[:3]) if each.name == SET_PIECES), None)


def is_a_piece(file: Path) -> bool:
    """A map with a role is a set piece wherever it is saved."""
    try:
        return shelf_of(file) is not None or "role" in read_document(file, MapNode).properties
    except InputError:
        return False


def check_pieces(path: Path, rules: Rules) -> Iterator[Finding]:
    """Check a set piece, or the pieces and themes in a folder."""
    shelf = shelf_of(path)
    mods = [shelf.parent] if shelf else []
    themes = Shelf(mods).themes
    for file in visible_files(path) if path.is_dir() else [path]:
        try:
            if file.suffix.casefold() in MAP_SUFFIXES or (file == path and file.name != THEME_FILE):
                yield from _check_piece(file, rules)
                if shelf and (cause := _why_unused(file.resolve(), shelf, themes)):
                    yield Finding("error", file, cause)
            elif file.name.casefold() == THEME_FILE and shelf:
                Shelf(mods).theme(file.resolve().parent.name)
        except InputError as error:
            yield Finding.of(error)
        except PackError as error:
            yield from (Finding("error", each.file, each.message, each.where) for each in error.problems)


def _why_unused(file: Path, shelf: Path, themes: list[str]) -> str | None:
    if file.parent.parent != shelf:
        return (
            f"it is not read there; put it straight into a theme's folder, as in '{SET_PIECES}/{themes[0]}'"
        )
    return None if (theme := file.parent.name.casefold()) in themes else unknown("theme", theme, themes)


def _check_piece(file: Path, rules: Rules) -> Iterator[Finding]:
    faults: list[Finding] = []
    piece = read_piece(file, rules, faults.append)
    if faults:
        yield from faults
        return
    zone = _entered(piece)
    yield from advice_on_objects(zone)
    yield from check_curios(zone, rules)
    yield from check_gates(zone, rules, circumstances_of(zone, rules, (), None, file.parent))
    shut = zone.with_shut(frozenset(gate.name for gate in zone.gates if not gate.starts_open))
    for site in piece.marked("site"):
        is_open = shut.walk_grid(CAPTAIN_RADIUS).connects(zone.start, site.area.centre)
        if site.name == VAULT and is_open:
            yield Finding.at("error", zone.tiled, site, "she can walk into the vault with its gate shut")
        elif site.name != VAULT and not is_open:
            yield Finding.at("error", zone.tiled, site, "a gate that starts shut cuts this site off")


def _entered(piece: SetPiece) -> ZoneMap:
    """Return the piece as a zone with no foes, since a brief decides those."""
    start = replace(piece.marked("site", DOOR)[0], what="start")
    markers = (start, *(each for each in piece.zone.markers if each.what not in {"pack", "elite"}))
    return replace(
        piece.zone,
        start=start.area.centre,
        obstacles=piece.obstacles,
        markers=markers,
        packs=(),
        elites=(),
        _variants={},
        _grids={},
    )
