"""The ghost island's graveyard, and its ground. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from baker.scenery import canopy, fronds, rainforest, vessels
from baker.scenery.graveyard import dead_wood, glimmers, graves, headstones, litter, monuments, railings
from baker.scenery.graveyard.glimmers import animated
from baker.scenery.graveyard.palette import HEATHER, STRAW, YEW, moonlit
from baker.scenery.loose_ground import add_terrains
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.sheet import Frame
from baker.solid import Model, render
from baker.terrain import burial_ground
from baker.tiled.props import Circle, Prop, rectangle, write_prop_tileset

NAME = "graveyard_props"
LILY = ("8880b8", "e4e4f8", "ffd75e")
AXES = (("x", ALONG_X), ("y", ALONG_Y))
# Turned less than the grid, so that their carvings can be read.
MARKER_YAW = -26
SWAY_MS = 320


def bake() -> list[Path]:
    groups = (
        _graves(),
        _railings(),
        _monuments(),
        _trees(),
        _undergrowth(),
        _glimmers(),
        _litter(),
        _creek(),
    )
    props = write_prop_tileset(NAME, [prop for group in groups for prop in group])
    return props + add_terrains(NAME, burial_ground.terrain_sets())


def _graves() -> Iterator[Prop]:
    for name, marker in headstones.markers().items():
        yield Prop(name, [picture(marker, MARKER_YAW)], [Circle(0.22)])
    yield Prop("obelisk", [picture(headstones.obelisk(), ALONG_X)], [Circle(0.34)])
    yield Prop("rest_in_peace", [picture(headstones.rest_in_peace(), -6)], [Circle(0.25)])
    yield Prop(
        "headstone_crow", animated(_crow_on_headstone, MARKER_YAW, 6), [Circle(0.22)], frame_ms=SWAY_MS
    )
    yield Prop("mound", [picture(graves.mound(), ALONG_X)], flat=True)
    yield Prop("ledger", [picture(graves.ledger(), ALONG_X)], flat=True)
    for seed in range(2):
        yield Prop(f"open_grave_{seed}", [picture(graves.open_grave(seed), ALONG_X)], [rectangle(0.6, 1)])
        yield Prop(f"bones_{seed}", [picture(litter.bones(seed))], flat=True)
        yield Prop(f"papers_{seed}", [picture(litter.papers(seed))], flat=True)
    yield Prop("coffin", [picture(graves.coffin(), -60)], [Circle(0.42)])
    yield Prop("chest_tomb", [picture(graves.chest_tomb(), ALONG_X)], [rectangle(1.15, 0.62)])
    yield Prop("paper_tomb", [picture(graves.paper_tomb(), ALONG_X)], [rectangle(1.9, 1.1)])


def _crow_on_headstone(phase: float) -> Model:
    return Model.of(headstones.markers()["headstone_round"], monuments.crow(phase).moved((2, 0, 29)))


def _railings() -> Iterator[Prop]:
    for (axis, yaw), footprint in zip(AXES, (rectangle(1, 0.3), rectangle(0.3, 1)), strict=True):
        for seed in range(3):
            yield Prop(f"railing_{axis}_{seed}", [picture(railings.railing(seed), yaw)], [footprint])
    yield Prop("pier", [picture(railings.pier(), ALONG_X)], [Circle(0.2)])
    yield Prop("gate_pier", [picture(railings.gate_pier(), ALONG_X)], [Circle(0.25)], "shots")
    yield Prop(
        "gate", [picture(railings.gate(), ALONG_Y)], [rectangle(0.5, railings.GATE_TILES + 0.4)], "shots"
    )
    sides = (-railings.LYCHGATE_TILES / 2, railings.LYCHGATE_TILES / 2)
    walls = ([rectangle(0.35, 0.8, (x, 0)) for x in sides], [rectangle(0.8, 0.35, (0, y)) for y in sides])
    for (axis, yaw), pair in zip(AXES, walls, strict=True):
        yield Prop(f"lychgate_{axis}", animated(railings.lychgate, yaw), pair, frame_ms=SWAY_MS)
    piers = [Circle(0.25, (0.6 * side, -0.52 * side)) for side in (-1, 1)]
    yield Prop("way_out", animated(railings.way_out, -4), piers, frame_ms=SWAY_MS)


def _monuments() -> Iterator[Prop]:
    for axis, yaw in AXES:
        for name, model in (("gabled", monuments.gabled_mausoleum()), ("domed", monuments.domed_mausoleum())):
            yield Prop(f"mausoleum_{name}_{axis}", [picture(model, yaw)], [rectangle(1.7, 1.7)], "shots")
    footprint = [rectangle(5.5, 2.3, (0, -0.2)), rectangle(2.8, 1, (0, 1.3))]
    yield Prop("great_crypt", [picture(monuments.great_crypt(), ALONG_X)], footprint, "shots")
    yield Prop("mourner", animated(monuments.mourner), [rectangle(1.2, 1.2)], "shots")
    yield Prop("gallows", animated(monuments.gallows, ALONG_X, 6), [rectangle(2.1, 1.3)], frame_ms=SWAY_MS)


def _trees() -> Iterator[Prop]:
    for seed, height in enumerate((112, 128, 96, 120, 74, 104, 66)):
        tree = picture(dead_wood.bare_tree(seed, height, bleached=seed % 3 == 2))
        yield Prop(f"bare_tree_{seed}", [tree], [Circle(0.3)], "shots")
    for seed, height in enumerate((112, 94)):
        yield Prop(f"willow_{seed}", dead_wood.willow(seed, height), [Circle(0.35)], "shots", frame_ms=420)
    for seed, height in enumerate((104, 78)):
        yield Prop(f"yew_{seed}", [dead_wood.yew(seed, height)], [Circle(0.35)], "shots")
    yield Prop("lantern_tree", animated(dead_wood.lantern_tree), [Circle(0.45)], "shots", frame_ms=SWAY_MS)
    yield Prop("stump", [picture(dead_wood.stump())], [Circle(0.3)])


def _undergrowth() -> Iterator[Prop]:
    for seed, size in enumerate((22, 30, 38)):
        yield Prop(f"briar_{seed}", [dead_wood.briar(seed, size)])
    for seed, (radius, ramp) in enumerate(((22, HEATHER), (34, HEATHER), (24, YEW), (38, YEW))):
        yield Prop(f"shrub_{seed}", [canopy.bush(seed, radius, ramp)], [Circle(0.6 * radius / TILE)])
    for seed, (height, petals) in enumerate(((10, ()), (16, ()), (12, LILY))):
        yield Prop(f"tuft_{seed}", [fronds.tuft(seed, height, STRAW, petals)])


def _glimmers() -> Iterator[Prop]:
    yield Prop("lamp_post", animated(glimmers.lamp_post), [Circle(0.14)], frame_ms=SWAY_MS)
    for seed in range(2):
        yield Prop(f"candles_{seed}", animated(partial(glimmers.candles, seed)))
    for seed, (size, colour) in enumerate(((5, "7dffb0"), (5, "b898ff"), (13, "7dffb0"), (17, "b898ff"))):
        frames = animated(partial(glimmers.mushrooms, seed, size, colour))
        yield Prop(f"glowcap_{seed}", frames, [Circle(size / TILE)] if size > 5 else [], frame_ms=SWAY_MS)
    yield Prop("wisp", glimmers.wisp())


def _litter() -> Iterator[Prop]:
    for seed, radius in enumerate((13, 21)):
        yield Prop(f"puddle_{seed}", [litter.puddle(seed, radius)], flat=True)
        yield Prop(f"leaves_{seed}", [litter.leaf_drift(seed)], flat=True)


def _creek() -> Iterator[Prop]:
    boat = moonlit(picture(vessels.rowing_boat(), ALONG_Y))
    bobbing = [Frame(boat.image, (boat.anchor[0], boat.anchor[1] + lift)) for lift in (0, 1)]
    yield Prop("boat", bobbing, [rectangle(0.6, 1.5)], object_class="boat", frame_ms=900)
    for seed in range(2):
        yield Prop(f"jetty_{seed}", [moonlit(vessels.pier_span(seed, ALONG_Y))], flat=True)
        yield Prop(f"reeds_{seed}", [dead_wood.reeds(seed)])
        yield Prop(f"pads_{seed}", [moonlit(render(rainforest.lily_pads(seed).scaled(0.65)))], flat=True)
