"""`island preview` pictures a whole map, with what the game makes of it drawn on top."""

import logging
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from pymunk import Vec2d

from doppleganger.content.loading import load_rules
from doppleganger.core.errors import InputError
from doppleganger.maps.obstacles import Blocks
from doppleganger.maps.placements import Marker
from doppleganger.maps.properties import optional_text
from doppleganger.maps.tiled.picture import LONGEST_SIDE, MOST_PIXELS, draw_map, pixel_of, reduction_of
from doppleganger.maps.tiled.reader import read_map
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap, survey_map
from doppleganger.workshop.locating import as_mods, island_folder_of, maps_in

_WALLS = {Blocks.FEET: "#1030ff", Blocks.SHOTS: "#ff30ff"}
_ROUTE, _PATROL, _OTHER = "#ffffff", "#40f0f0", "#ffe14d"
_COLOURS = {
    "start": "#30ff70",
    "exit": "#30ff70",
    "boat": "#70a0ff",
    **dict.fromkeys(("pack", "elite", "boss"), "#ff7a6a"),
}
_BACKDROP = "#8f8a99"
_UNLABELLED = {"wall", "floor", "light", "route", "barrel", "crate"}
_LEGEND = {
    "stops feet": _WALLS[Blocks.FEET],
    "stops shots": _WALLS[Blocks.SHOTS],
    "the captain's way": _ROUTE,
    "patrol": _PATROL,
    "enemies": _COLOURS["pack"],
}


def preview_of(file: Path, mods: Sequence[Path], *, plain: bool) -> Image.Image:
    """A map's faults are warnings here, since a picture helps to find them."""
    if file.is_dir():
        maps = ", ".join(each.name for each in maps_in(file)) or "it has none"
        raise InputError(file, "", f"this is a folder, so name one of its maps: {maps}")
    warn = partial(logging.getLogger(__name__).warning, "%s")
    tiled = read_map(file, warn)
    if plain:
        picture = draw_map(tiled)
    else:
        picture = _annotated(survey_map(tiled, load_rules(*mods, *as_mods(island_folder_of(file))), warn))
    if (reduction := reduction_of(tiled)) > 1:
        warn(
            f"{file}: it is drawn at 1/{reduction} of its size, as {picture.width}x{picture.height},"
            f" since a preview has at most {MOST_PIXELS:,} pixels and {LONGEST_SIDE:,} a side"
        )
    return picture


def _annotated(zone: ZoneMap) -> Image.Image:
    """Draw the map with collision, spawns, and the way from the start to the exit, boss or furthest enemy."""
    drawn = draw_map(zone.tiled)
    picture = Image.alpha_composite(Image.new("RGBA", drawn.size, _BACKDROP), drawn).convert("RGB")
    pen, unit = ImageDraw.Draw(picture), max(2, picture.width // 1300)
    font = ImageFont.load_default(unit * 11)

    def trace(points: Iterable[Vec2d], colour: str, width: int = unit) -> None:
        if pixels := [tuple(pixel_of(zone.tiled, point)) for point in points]:
            pen.line(pixels, colour, width, "curve")

    for blocks, colour in _WALLS.items():
        for outline in zone.obstacles.outlines(blocks):
            trace(map(Vec2d._make, outline), colour, unit + 1)
    for route in zone.routes.values():
        trace(route, _PATROL)
    trace(_way_through(zone), _ROUTE, unit + 2)
    for marker in (marker for marker in zone.markers if marker.what not in _UNLABELLED):
        colour, (x, y) = _COLOURS.get(marker.what, _OTHER), pixel_of(zone.tiled, marker.area.centre)
        trace([*marker.area.points, marker.area.points[0]], colour)
        pen.circle((x, y), unit * 2.5, colour, "black")
        pen.text((x, y + unit * 4), _label(marker), colour, font, "ma", stroke_width=2, stroke_fill="black")
    for row, (meaning, colour) in enumerate(_LEGEND.items(), start=1):
        pen.text((unit * 8, row * unit * 14), meaning, colour, font, stroke_width=2, stroke_fill="black")
    return picture


def _label(marker: Marker) -> str:
    details = (
        optional_text(marker.placed, name)
        for name in ("enemies", "enemy", "who", "item", "opens", "scenario")
    )
    detail = next(filter(None, details), "")
    return f"{marker.what}: {detail}" if detail else marker.what


def _way_through(zone: ZoneMap) -> list[Vec2d]:
    grid = zone.walk_grid(CAPTAIN_RADIUS)
    if not len(grid.places):
        return []
    for kinds in ({"exit"}, {"boss"}, {"pack", "elite"}):
        if goals := [
            grid.nearest(zone.start, marker.area.centre) for marker in zone.markers if marker.what in kinds
        ]:
            furthest = max(goals, key=lambda goal: grid.walking_distance(zone.start, goal))
            return [zone.start, *grid.route(zone.start, furthest)]
    return []
