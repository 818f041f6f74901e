"""Everything that stands or lies on the Caribbean island. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from pathlib import Path

from baker.scenery import camp, canopy, fronds, relics, stone, tideline, vessels
from baker.scenery.fronds import EMERALD, LIME, PALM, STRAW
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.tiled.props import Circle, Prop, rectangle, write_prop_tileset

HIBISCUS = ("b02850", "ff5a68", "ffe070")
FRANGIPANI = ("c8a8c0", "fff8ec", "ffc93c")
ORCHID = ("7040a8", "c080f0", "fff0b0")
MARIGOLD = ("d06828", "ffc03c", "fff6c0")
MORNING_GLORY = ("b04890", "f48ac8", "fff0f8")
HELICONIA = ("f04440", "ffd04c")
CLIFF_HEIGHT = 78
WATER_MS = 480


def bake() -> list[Path]:
    groups = (_trees(), _undergrowth(), _stones(), _vessels(), _camp(), _relics(), _tideline(), _accents())
    return write_prop_tileset("caribbean_props", [prop for group in groups for prop in group])


def _trees() -> Iterator[Prop]:
    palms = ((108, 16, PALM), (96, -24, PALM), (116, -9, LIME), (84, 36, PALM), (58, -8, LIME))
    for seed, (height, lean, ramp) in enumerate(palms):
        frames = fronds.palm(seed, height, lean, ramp)
        yield Prop(f"palm_{seed}", frames, [Circle(0.16)], frame_ms=WATER_MS)
    trees = ((84, 50, PALM, ()), (96, 56, EMERALD, ()), (74, 46, LIME, ()), (80, 48, EMERALD, HIBISCUS))
    for seed, (height, radius, ramp, petals) in enumerate(trees):
        yield Prop(f"tree_{seed}", [canopy.tree(seed, height, radius, ramp, petals)], [Circle(0.3)], "shots")


def _undergrowth() -> Iterator[Prop]:
    bushes = (
        *((22, PALM, ()), (19, LIME, ()), (21, EMERALD, HIBISCUS), (18, PALM, FRANGIPANI)),
        *((36, EMERALD, ()), (34, PALM, ()), (30, LIME, ())),
    )
    for seed, (radius, ramp, petals) in enumerate(bushes):
        yield Prop(f"bush_{seed}", [canopy.bush(seed, radius, ramp, petals)], [Circle(0.8 * radius / TILE)])
    for seed, (size, ramp) in enumerate(((24, PALM), (28, LIME), (31, EMERALD))):
        yield Prop(f"fern_{seed}", [fronds.fern(seed, size, ramp)])
    for seed, (size, ramp, bloom) in enumerate(((32, EMERALD, ()), (42, LIME, ()), (33, PALM, HELICONIA))):
        yield Prop(f"broadleaf_{seed}", [fronds.broadleaf(seed, size, ramp, bloom)])
    for seed, (size, ramp) in enumerate(((11, PALM), (14, LIME), (13, STRAW), (17, STRAW))):
        yield Prop(f"tuft_{seed}", [fronds.tuft(seed, size, ramp)])
    for seed, flower in enumerate((HIBISCUS, FRANGIPANI, ORCHID, MARIGOLD)):
        yield Prop(f"flowers_{seed}", [fronds.tuft(seed + 9, 11, PALM, flower)])


def _stones() -> Iterator[Prop]:
    for seed, (size, moss) in enumerate(((10, False), (16, False), (13, True), (21, True), (29, True))):
        frame = picture(stone.boulders(seed, size, moss=moss))
        yield Prop(f"rock_{seed}", [frame], [Circle(1.1 * size / TILE)], "shots" if size > 20 else "feet")
    for seed, size in enumerate((10, 17, 27)):
        frames = tideline.awash(picture(stone.boulders(seed + 7, size)), (size * 1.3, size * 1.15))
        yield Prop(f"sea_rock_{seed}", frames, [Circle(size / TILE)], frame_ms=WATER_MS)
    for seed, drop in enumerate((0, 0, 4, -5, 2, 26, 46)):
        yield Prop(
            f"cliff_{seed}",
            [stone.cliff(seed, CLIFF_HEIGHT - drop, PALM, overgrown=drop > 10)],
            [Circle(0.75)],
            "shots",
        )
    yield Prop("waterfall", stone.waterfall(CLIFF_HEIGHT), frame_ms=100)


def _vessels() -> Iterator[Prop]:
    boat = vessels.rowing_boat()
    afloat = tideline.awash(picture(boat, ALONG_Y), (35, 13), ALONG_Y, bob=1)
    yield Prop("boat_afloat", afloat, [rectangle(0.6, 1.5)], object_class="boat", frame_ms=WATER_MS)
    yield Prop("boat_beached", [picture(boat, ALONG_X)], [rectangle(1.5, 0.6)], object_class="boat")
    for seed in range(2):
        yield Prop(f"pier_{seed}", [vessels.pier_span(seed, ALONG_Y)], flat=True)
    yield Prop("bollard", [picture(vessels.bollard())], [Circle(0.08)])
    hull = [Circle(0.9, (-0.45, 0.55)), Circle(0.8, (0.15, -0.2)), Circle(0.45, (0.5, -0.8))]
    yield Prop("wreck_bow", [picture(vessels.wrecked_bow(), 14)], hull, "shots")
    for seed, (height, yaw) in enumerate(((62, 20), (46, 28), (34, 200))):
        yield Prop(f"wreck_ribs_{seed}", [picture(vessels.ribs(height, seed), yaw)], [Circle(0.45)])
    yield Prop("fallen_mast", [picture(vessels.fallen_mast(), ALONG_X)], [rectangle(2, 0.3)])


def _camp() -> Iterator[Prop]:
    barrel = camp.barrel()
    yield Prop("barrel", [picture(barrel)], [Circle(0.22)])
    toppled = barrel.moved((0, 0, -11)).turned(y=90).moved((0, 0, 8))
    yield Prop("barrel_toppled", [picture(toppled, ALONG_X)], [Circle(0.25)])
    yield Prop("crate", [picture(camp.crate(10), -35)], [Circle(0.28)])
    yield Prop("cargo", [picture(camp.cargo(), -35)], [Circle(0.55)], "shots")
    yield Prop("tent", [picture(camp.tent(), ALONG_X)], [rectangle(1.35, 1.3)], "shots")
    yield Prop("campfire", camp.campfire(), [Circle(0.38)], frame_ms=110)
    yield Prop("torch", camp.torch(), [Circle(0.08)], frame_ms=110)
    yield Prop("cannon", [picture(camp.cannon(), -30)], [Circle(0.42)])
    yield Prop("anchor", [picture(camp.anchor(), -15)], [Circle(0.3)])
    yield Prop("signpost", [picture(camp.signpost(), -10)], [Circle(0.1)])
    yield Prop("flag", camp.flag(), [Circle(0.08)], frame_ms=180)


def _relics() -> Iterator[Prop]:
    yield Prop("idol", [picture(relics.monkey_idol(), -14)], [Circle(0.85)], "shots")
    for seed, drums in enumerate((3, 2, 1)):
        yield Prop(f"pillar_{seed}", [picture(relics.pillar(drums, seed), -25)], [Circle(0.28)])
    yield Prop("skeleton", [picture(relics.skeleton(), -12)], flat=True)
    for seed, yaw in enumerate((20, 150)):
        yield Prop(f"driftwood_{seed}", [picture(relics.driftwood(seed), yaw)], [Circle(0.25)])
    yield Prop("log", [picture(relics.log(22, 5.5), ALONG_X)], [rectangle(1, 0.25)])
    yield Prop("fallen_trunk", [picture(relics.log(72, 13), ALONG_X)], [rectangle(3.2, 0.6)], "shots")


def _tideline() -> Iterator[Prop]:
    litter = {
        "starfish_0": tideline.starfish("ff8a5c", 0.3),
        "starfish_1": tideline.starfish("b878e0", 1),
        "shell_0": tideline.scallop("ffc4c4"),
        "shell_1": tideline.scallop("fff4e0"),
        "shell_2": tideline.conch(),
        "pebbles_0": tideline.pebbles(0),
        "pebbles_1": tideline.pebbles(1, stone.SANDSTONE),
        "coconuts": tideline.coconuts(),
        "seaweed_0": tideline.seaweed(0),
        "seaweed_1": tideline.seaweed(1),
        "reef_0": tideline.reef(0, ("ff6f91", "c080f0")),
        "reef_1": tideline.reef(11, ("ff8a4c", "ff6f91", "fff0b0")),
        "reef_2": tideline.reef(24, ("c080f0",)),
    }
    for name, frame in litter.items():
        yield Prop(name, [frame], flat=True)
    for seed, colour in enumerate(("ff6f91", "b878e0")):
        yield Prop(f"coral_{seed}", [picture(tideline.coral(seed, colour))])
    for seed, colour in enumerate(("ffd860", "1e78b8")):
        yield Prop(f"shoal_{seed}", tideline.shoal(seed, colour), flat=True, frame_ms=120)


def _accents() -> Iterator[Prop]:
    yield Prop("whale_skull", [picture(relics.whale_skull(), -20)], [Circle(0.55), Circle(0.3, (0.6, -0.3))])
    for index, height in enumerate((62, 50, 34)):
        yield Prop(f"whale_rib_{index}", [picture(relics.whale_rib(height), -32)], [Circle(0.4)])
    yield Prop(
        "drying_rack", [picture(camp.drying_rack(), 12)], [Circle(0.3, (-0.2, 0.2)), Circle(0.3, (0.2, -0.2))]
    )
    for seed in range(3):
        yield Prop(f"flagstones_{seed}", [picture(relics.flagstones(seed), ALONG_X)], flat=True)
        yield Prop(f"creeper_{seed}", [canopy.creeper(seed, PALM, MORNING_GLORY)], flat=True)
        yield Prop(f"footprints_{seed}", [tideline.footprints(35 * (seed - 1))], flat=True)
    for seed, colour in enumerate(("fff6c0", "8ce0ff")):
        yield Prop(f"lilies_{seed}", [tideline.lilies(seed)], flat=True)
        yield Prop(f"butterflies_{seed}", canopy.butterflies(colour), frame_ms=130)
