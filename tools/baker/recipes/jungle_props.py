"""The Caribbean's deep jungle, and its ground. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from pathlib import Path

from baker.scenery import canopy, forest_floor, fronds, rainforest, stockade, temple, vessels
from baker.scenery.loose_ground import add_terrains
from baker.scenery.rainforest import DUSK, FERN, PLUM
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.solid import render
from baker.tiled.props import Circle, Prop, rectangle, write_prop_tileset

NAME = "jungle_props"
ORCHID = ("7040a8", "c080f0", "fff0b0")
HELICONIA = ("f04440", "ffd04c")
AXES = (("x", ALONG_X, rectangle(1, 0.35)), ("y", ALONG_Y, rectangle(0.35, 1)))


def bake() -> list[Path]:
    groups = (_trees(), _undergrowth(), _wonders(), _ruins(), _timber())
    props = write_prop_tileset(NAME, [prop for group in groups for prop in group])
    return props + add_terrains(NAME, forest_floor.terrain_sets())


def _trees() -> Iterator[Prop]:
    for seed, ramp in enumerate((FERN, DUSK, FERN)):
        yield Prop(f"giant_{seed}", [rainforest.giant_tree(seed, ramp)], [Circle(0.8)], "shots")
    trees = ((92, 58, DUSK, ()), (78, 54, FERN, ()), (104, 60, DUSK, ORCHID))
    for seed, (height, radius, ramp, petals) in enumerate(trees):
        frame = canopy.tree(seed, height, radius, ramp, petals)
        yield Prop(f"understorey_{seed}", [frame], [Circle(0.3)], "shots")


def _undergrowth() -> Iterator[Prop]:
    shrubs = (
        (22, FERN, ()),
        (24, DUSK, ORCHID),
        (20, DUSK, ()),
        (40, DUSK, ()),
        (36, FERN, ()),
        (48, DUSK, ()),
    )
    for seed, (radius, ramp, petals) in enumerate(shrubs):
        yield Prop(f"shrub_{seed}", [canopy.bush(seed, radius, ramp, petals)], [Circle(0.7 * radius / TILE)])
    for seed, (size, ramp) in enumerate(((26, FERN), (38, FERN), (50, DUSK), (28, PLUM))):
        yield Prop(f"bracken_{seed}", [fronds.fern(seed, size, ramp)])
    leaves = ((54, FERN, ()), (60, DUSK, ()), (38, PLUM, ()), (42, FERN, HELICONIA))
    for seed, (size, ramp, bloom) in enumerate(leaves):
        yield Prop(f"taro_{seed}", [fronds.broadleaf(seed, size, ramp, bloom)])
    for seed, size in enumerate((12, 24)):
        yield Prop(f"sedge_{seed}", [fronds.tuft(seed, size, FERN)])


def _wonders() -> Iterator[Prop]:
    for seed, (size, colour) in enumerate(((34, "e84850"), (27, "a060e0"), (22, "38c8d8"), (18, "f09038"))):
        frame = picture(rainforest.mushrooms(seed, size, colour))
        yield Prop(f"toadstool_{seed}", [frame], [Circle(0.5 * size / TILE)])
    for seed, colour in enumerate(("e84850", "a060e0", "58e0e8")):
        yield Prop(f"buttons_{seed}", [picture(rainforest.mushrooms(seed, 7, colour))])
    yield Prop("rafflesia", [picture(rainforest.rafflesia("e04848"))], [Circle(0.55)])
    for seed, colours in enumerate((("f868a8", "fff0d0"), ("ff9838", "d83848"), ("80a0ff", "f4f0ff"))):
        yield Prop(f"bloom_{seed}", [rainforest.great_blooms(seed, *colours)], [Circle(0.2)])
    for seed in range(3):
        yield Prop(f"pads_{seed}", [render(rainforest.lily_pads(seed))], flat=True)
    yield Prop("fireflies", rainforest.fireflies(0), frame_ms=180)


def _ruins() -> Iterator[Prop]:
    ledges = [(-70, -95, 26), (60, -95, 26), (95, -60, 26), (-50, -75, 52), (75, -70, 52), (36, -34, 124)]
    pyramid = temple.overgrown(temple.pyramid(), -30, [*ledges, (55, 10, 78), (95, 40, 26)])
    yield Prop("pyramid", [pyramid], [Circle(2.4)], "shots")
    arch = temple.overgrown(temple.arch(), -20, [(-38, -12, 82), (34, -12, 80)])
    yield Prop("arch", [arch], [Circle(0.25, (0.65, -0.3)), Circle(0.25, (-0.65, 0.3))])
    head = temple.overgrown(temple.stone_head(), -12, [(-36, -22, 84), (52, -14, 70)])
    yield Prop("stone_head", [head], [Circle(1.1)], "shots")
    for seed, height in enumerate((68, 42)):
        column = temple.overgrown(temple.column(height), ALONG_X, [(8, -10, height)])
        yield Prop(f"column_{seed}", [column], [Circle(0.3)])
    for axis, yaw, footprint in AXES:
        for seed in range(3):
            yield Prop(f"ruin_{axis}_{seed}", [picture(temple.broken_wall(seed), yaw)], [footprint], "shots")


def _timber() -> Iterator[Prop]:
    for axis, yaw, footprint in AXES:
        for seed in range(2):
            yield Prop(
                f"palisade_{axis}_{seed}", [picture(stockade.palisade(seed), yaw)], [footprint], "shots"
            )
    yield Prop(
        "gate", [picture(stockade.gate(), ALONG_X)], [rectangle(stockade.GATE_TILES + 0.4, 0.5)], "shots"
    )
    yield Prop("gatepost", [picture(stockade.gatepost(), -20)], [Circle(0.18)], "shots")
    yield Prop("watchtower", [picture(stockade.watchtower(), ALONG_X)], [rectangle(1.2, 1.2)])
    yield Prop("cannonballs", [picture(stockade.cannonballs(), 20)], [Circle(0.2)])
    for seed in range(2):
        yield Prop(f"bridge_{seed}", [vessels.pier_span(seed, ALONG_X)], flat=True)
