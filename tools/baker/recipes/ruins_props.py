"""The ghost island's drowned town, and its ground. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from pathlib import Path

from baker.scenery import camp, canopy, heath, lookout, relics, vessels
from baker.scenery.loose_ground import add_terrains
from baker.scenery.ruins import buildings, curse, masonry, monuments
from baker.scenery.ruins.buildings import GATE_TILES, HOUSE_TILES
from baker.scenery.ruins.flood import below_the_quay, lapped, moonlit, sunken
from baker.scenery.ruins.ritual_floor import ritual_floor
from baker.scenery.surfaces import ALONG_X, ALONG_Y, picture
from baker.solid import Camera, render
from baker.terrain import drowned_town
from baker.tiled.props import Circle, Polygon, Prop, rectangle, write_prop_tileset

NAME = "ruins_props"
RIPPLE_MS = 340
AXES = {"x": ALONG_X, "y": ALONG_Y}
IVY = ("1c2840", "263c4c", "30545a", "3e6c68", "548878", "74a48c", "a0c4a8")
WALLS = ((1, 2, 1), (2, 1, 1), (2, 3, 4), (5, 5, 4), (5, 6, 6), (4, 3, 1))
HOUSES = ((58, "b89ca8", "985868"), (92, "98a8b8", "4c7088"), (62, "b8ac9c", "74589c"))


def bake() -> list[Path]:
    groups = (_masonry(), _buildings(), _monuments(), _leavings(), _drowned(), _curse())
    props = write_prop_tileset(NAME, [prop for group in groups for prop in group])
    return props + add_terrains(NAME, drowned_town.terrain_sets())


def _along(axis: str, length: float, width: float) -> list[Polygon]:
    return [rectangle(length, width) if axis == "x" else rectangle(width, length)]


def _masonry() -> Iterator[Prop]:
    for axis, yaw in AXES.items():
        footprint = _along(axis, 1, 0.4)
        for seed, heights in enumerate(WALLS):
            frame = picture(masonry.wall(seed, heights), yaw)
            yield Prop(f"wall_{axis}_{seed}", [frame], footprint, "shots" if max(heights) > 2 else None)
        yield Prop(f"window_{axis}", [picture(masonry.window_wall(), yaw)], footprint, "shots")
        for index in range(2):
            frame = picture(masonry.balustrade(broken=bool(index)), yaw)
            yield Prop(f"balustrade_{axis}_{index}", [frame], _along(axis, 1, 0.2))
            frame = picture(masonry.arch(28, 54, broken=bool(index)), yaw)
            yield Prop(f"arch_{axis}_{index}", [frame], _along(axis, 2, 0.45))
        yield Prop(f"bridge_{axis}", [render(masonry.bridge(), Camera(yaw))], flat=True)
        yield Prop(f"fallen_column_{axis}", [picture(masonry.fallen_column(), yaw)], _along(axis, 1.5, 0.45))
    for index, height in enumerate((84, 56, 26)):
        frame = picture(masonry.column(height, whole=not index), ALONG_X)
        yield Prop(f"column_{index}", [frame], [Circle(0.32)])
    for seed, (radius, count) in enumerate(((26, 26), (18, 14))):
        yield Prop(f"rubble_{seed}", [picture(masonry.rubble(seed, radius, count))], [Circle(radius / 40)])
    for seed in range(2):
        yield Prop(f"chips_{seed}", [picture(masonry.rubble(seed, 7, 3), 120 * seed)], flat=True)


def _buildings() -> Iterator[Prop]:
    for axis, yaw in AXES.items():
        for seed, looks in enumerate(HOUSES):
            frame = picture(buildings.house(seed, *looks), yaw)
            yield Prop(f"house_{axis}_{seed}", [frame], _along(axis, *HOUSE_TILES), "shots")
        frame = picture(buildings.portcullis(), yaw)
        yield Prop(f"portcullis_{axis}", [frame], _along(axis, GATE_TILES + 0.4, 0.5), "shots")
    for index, height in enumerate((124, 104)):
        frame = picture(buildings.tower(height, broken=bool(index)))
        yield Prop(f"tower_{index}", [frame], [Circle(1.05)], "shots")
    yield Prop("gate_arch", [picture(masonry.arch(66, 52), ALONG_X)])
    yield Prop("gate_pier", [picture(buildings.gate_pier(), ALONG_X)], [rectangle(0.6, 0.6)], "shots")
    yield Prop("chapel", [picture(buildings.chapel_front(), ALONG_X)], [rectangle(3.3, 0.7)], "shots")


def _monuments() -> Iterator[Prop]:
    yield Prop("bell", [picture(monuments.fallen_bell(), -50)], [Circle(0.9)], "shots")
    yield Prop("fountain", [picture(monuments.dry_fountain())], [Circle(1.6)])
    yield Prop("statue", [picture(monuments.headless_captain())], [rectangle(1.55, 1.55)], "shots")
    yield Prop("statue_head", [picture(monuments.captains_head())], [Circle(0.4)])
    yield Prop("brazier", monuments.brazier(), [Circle(0.22)], frame_ms=110)
    yield Prop("banner", monuments.banner(), [Circle(0.14)], frame_ms=220)
    for (axis, yaw), colour in zip(AXES.items(), ("9c4060", "4c8088"), strict=True):
        yield Prop(f"stall_{axis}", [picture(monuments.market_stall(colour), yaw)], _along(axis, 1.4, 0.9))


def _leavings() -> Iterator[Prop]:
    for index, yaw in enumerate((-40, -135, 45)):
        yield Prop(
            f"cannon_{index}", [moonlit(picture(lookout.rusted_cannon().scaled(1.2), yaw))], [Circle(0.5)]
        )
    yield Prop("cargo", [moonlit(picture(camp.cargo(), 30))], [Circle(0.55)])
    yield Prop("anchor", [moonlit(picture(camp.anchor(), 20))], [Circle(0.3)])
    for index, yaw in enumerate((20, 150)):
        yield Prop(f"bones_{index}", [moonlit(picture(relics.skeleton(), yaw))], flat=True)
    for seed, radius in enumerate((16, 26)):
        yield Prop(f"ivy_{seed}", [canopy.bush(seed, radius, IVY)], [Circle(radius / 60)])
    for seed, height in enumerate((13, 20)):
        yield Prop(f"reeds_{seed}", heath.windy_grass(seed, height, IVY), frame_ms=280)


def _drowned() -> Iterator[Prop]:
    for axis, yaw in AXES.items():
        bobbing = lapped(picture(vessels.rowing_boat(), yaw), (35, 13), yaw, bob=1)
        afloat = [below_the_quay(frame) for frame in bobbing]
        yield Prop(f"boat_{axis}", afloat, _along(axis, 1.5, 0.6), object_class="boat", frame_ms=RIPPLE_MS)
    wrecks = {
        "house_0": (buildings.house(0, *HOUSES[0]), ALONG_X, 42, 8, (66, 54)),
        "house_1": (buildings.house(1, *HOUSES[1]), ALONG_Y, 60, -7, (66, 54)),
        "house_2": (buildings.house(2, *HOUSES[2]), ALONG_Y, 56, 10, (66, 54)),
        "tower": (buildings.tower(124, broken=True), 0, 40, -11, (46, 45)),
        "arch": (masonry.arch(28, 54), ALONG_X, 34, 7, (48, 14)),
        "column_0": (masonry.column(84, whole=True), 20, 40, 13, (14, 11)),
        "column_1": (masonry.column(56, whole=False), 0, 30, -12, (13, 10)),
        "rubble": (masonry.rubble(3, 22, 16), 0, 3, 0, (25, 25)),
    }
    for name, (model, yaw, depth, lean, radii) in wrecks.items():
        yield Prop(f"sunken_{name}", lapped(sunken(model, yaw, depth, lean), radii, yaw), frame_ms=RIPPLE_MS)


def _curse() -> Iterator[Prop]:
    for seed, height in enumerate((18, 26, 44, 62, 92)):
        footprint = [Circle(0.1 + height / 150)]
        yield Prop(f"crystals_{seed}", curse.crystals(seed, height), footprint, frame_ms=150 + 10 * seed)
    for seed, size in enumerate((13, 18, 22, 27)):
        yield Prop(f"floating_{seed}", curse.floating_rubble(seed, size), frame_ms=210 + 25 * seed)
    yield Prop("heart", curse.heart(), [Circle(0.5)], frame_ms=230)
    for axis, yaw in AXES.items():
        frame = picture(curse.ward(GATE_TILES), yaw)
        yield Prop(f"ward_{axis}", [frame], _along(axis, GATE_TILES + 0.4, 0.5), "shots")
    yield Prop("ritual_floor", [ritual_floor()], flat=True)
