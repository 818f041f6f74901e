"""The masonry of the archers' fort. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from pathlib import Path

from baker.scenery.fort import buildings, parade, walls
from baker.scenery.fort.buildings import HOUSE_TILES, KEEP_TILES
from baker.scenery.fort.walls import CURTAIN_DEPTH, DRAWBRIDGE_TILES, GATE_TILES, WALL_DEPTH, slice_of
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.solid import Camera, render
from baker.tiled.props import Circle, Polygon, Prop, rectangle, write_prop_tileset

AXES = {"x": ALONG_X, "y": ALONG_Y}
SAIL_FRAMES = 8


def bake() -> list[Path]:
    groups = (_walls(), _towers(), _gates(), _buildings())
    return write_prop_tileset("fort_walls", [prop for group in groups for prop in group])


def _along(axis: str, length: float, width: float) -> list[Polygon]:
    return [rectangle(length, width) if axis == "x" else rectangle(width, length)]


def _walls() -> Iterator[Prop]:
    for (axis, yaw), side in zip(AXES.items(), (1, -1), strict=True):
        for seed, dressing in enumerate(("plain", "peeled", "banner", "loophole", "creeper")):
            frame = slice_of(walls.curtain(seed, dressing, side * (CURTAIN_DEPTH + 2)), yaw)
            yield Prop(f"curtain_{axis}_{dressing}", [frame], _along(axis, 1, 0.9), "shots")
        for seed, dressing in enumerate(("plain", "peeled", "creeper", "arrows")):
            frame = slice_of(walls.yard_wall(seed, dressing, side * WALL_DEPTH), yaw)
            yield Prop(f"wall_{axis}_{dressing}", [frame], _along(axis, 1, 0.4), "shots")
        for seed in range(2):
            frame = slice_of(walls.parapet(seed, side * WALL_DEPTH), yaw)
            yield Prop(f"parapet_{axis}_{seed}", [frame], _along(axis, 1, 0.4), "shots")


def _towers() -> Iterator[Prop]:
    yield Prop("pillar", [picture(walls.pier(), ALONG_X)], [rectangle(0.6, 0.6)], "shots")
    yield Prop("sentry_box", [picture(walls.sentry_box())], [Circle(0.45)], "shots")
    yield Prop("bastion", [picture(walls.bastion(1), ALONG_X)], [rectangle(1.9, 1.9)], "shots")
    yield Prop("round_tower", [picture(walls.round_tower(104))], [Circle(0.85)], "shots")


def _gates() -> Iterator[Prop]:
    for axis, yaw in AXES.items():
        for name, model in (
            ("doors", walls.doors()),
            ("grille", walls.grille()),
            ("barricade", walls.barricade()),
        ):
            yield Prop(f"{name}_{axis}", [picture(model, yaw)], _along(axis, GATE_TILES + 0.4, 0.5), "shots")
        yield Prop(f"arch_{axis}", [render(walls.gate_arch(), Camera(yaw), self_shadow=True)])
        yield Prop(f"deck_{axis}", [render(walls.bridge_deck(2).moved((0, TILE, 0)), Camera(yaw))], flat=True)
    gap = rectangle(GATE_TILES + 0.4, DRAWBRIDGE_TILES + 0.2, (0, DRAWBRIDGE_TILES / 2 - 0.1))
    yield Prop("drawbridge", [render(walls.raised_drawbridge(), Camera(ALONG_X))], [gap])


def _buildings() -> Iterator[Prop]:
    for seed, (axis, yaw) in enumerate(AXES.items()):
        footprint = _along(axis, *HOUSE_TILES)
        yield Prop(f"cottage_{axis}", [picture(buildings.cottage(seed), yaw)], footprint, "shots")
        yield Prop(f"barracks_{axis}", [picture(buildings.barracks(seed), yaw)], footprint, "shots")
    yield Prop("chapel", [picture(buildings.chapel(), ALONG_X)], [rectangle(*HOUSE_TILES)], "shots")
    yield Prop("keep", [picture(buildings.keep(), ALONG_X)], [rectangle(*KEEP_TILES)], "shots")
    sails = [picture(buildings.windmill(step / SAIL_FRAMES), -22) for step in range(SAIL_FRAMES)]
    yield Prop("windmill", sails, [Circle(0.98)], "shots", frame_ms=200)
    yield Prop("well", [picture(buildings.well(), -25)], [Circle(0.46)], "shots")
    yield Prop("fountain", [picture(buildings.fountain(), -10)], [Circle(1.05)], "shots")
    yield Prop("parade_floor", [parade.parade_floor()], flat=True)
