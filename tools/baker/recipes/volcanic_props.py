"""The volcanic island's ground and all that stands on it. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from pathlib import Path

from baker.scenery import (
    cinders,
    embers,
    flagship,
    hoard,
    inlay,
    relics,
    remains,
    sea_dragon,
    stone,
    tideline,
    vessels,
)
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.terrain import lava, volcanic
from baker.terrain.ladder import FRAME_MS
from baker.tiled.props import Circle, Prop, rectangle, write_prop_tileset
from baker.tiled.terrains import write_terrain_tileset

FIRE_MS, SMOKE_MS, WATER_MS = 90, 190, 480
DRAGON_YAW = 16


def bake() -> list[Path]:
    sets = [
        volcanic.shore(),
        volcanic.ash(),
        lava.lava_field(),
        volcanic.paving(),
        volcanic.sulphur(),
        volcanic.gold(),
    ]
    groups = (_rocks(), _fires(), _remains(), _dragon(), _hoard(), _vessels())
    return [
        *write_terrain_tileset("volcanic_ground", sets, FRAME_MS),
        *write_prop_tileset("volcanic_props", [prop for group in groups for prop in group]),
    ]


def _rocks() -> Iterator[Prop]:
    for seed, height in enumerate((124, 108, 92, 74, 60, 44, 30, 20, 14)):
        yield Prop(f"columns_{seed}", [picture(cinders.columns(seed, height))], [Circle(0.72)], "shots")
    for seed, height in enumerate((84, 50, 22)):
        frame = picture(cinders.columns(seed + 20, height, molten=True).scaled(0.8))
        yield Prop(f"molten_columns_{seed}", [frame], [Circle(0.58)])
    for seed, size in enumerate((9, 14, 20)):
        boulders = stone.boulders(seed, size, stone=cinders.BLACK_ROCK)
        yield Prop(f"boulder_{seed}", [picture(boulders)], [Circle(1.1 * size / TILE)])
    for seed, height in enumerate((58, 26)):
        frames = tideline.awash(picture(cinders.columns(seed + 30, height).scaled(0.7)), (27, 27))
        yield Prop(f"sea_stack_{seed}", frames, [Circle(0.5)], frame_ms=WATER_MS)
    for seed in range(2):
        yield Prop(f"clinker_{seed}", [tideline.pebbles(seed, cinders.BLACK_ROCK)], flat=True)
    for seed, height in enumerate((54, 38, 22)):
        yield Prop(
            f"obsidian_{seed}",
            [picture(cinders.shards(seed, height, cinders.OBSIDIAN))],
            [Circle(height / 130)],
        )
    for seed, height in enumerate((24, 13)):
        yield Prop(f"sulphur_{seed}", [picture(cinders.shards(seed + 5, height, cinders.BRIMSTONE))])
    for seed, height in enumerate((92, 78, 66, 44)):
        yield Prop(f"charred_tree_{seed}", [picture(cinders.charred_tree(seed, height))], [Circle(0.18)])
    for seed in range(2):
        yield Prop(f"crater_{seed}", [cinders.crater(seed)], flat=True)


def _fires() -> Iterator[Prop]:
    for seed, height in enumerate((24, 14)):
        yield Prop(
            f"fumarole_{seed}", embers.fumarole(seed, height), [Circle(0.4)], frame_ms=SMOKE_MS + 30 * seed
        )
    yield Prop(
        "steam", [embers.plume(phase, 0, 70, embers.STEAM) for phase in embers.PHASES], frame_ms=SMOKE_MS
    )
    for seed in range(2):
        yield Prop(f"vent_{seed}", embers.vent(seed), flat=True, frame_ms=220)
    yield Prop("lava_fall", embers.lava_fall(104), frame_ms=130)
    yield Prop("brazier", embers.brazier(), [Circle(0.2)], frame_ms=FIRE_MS)
    gates = (
        ("x", ALONG_X, rectangle(embers.GATE_SPAN, 0.4)),
        ("y", ALONG_Y, rectangle(0.4, embers.GATE_SPAN)),
    )
    for heading, yaw, footprint in gates:
        yield Prop(f"fire_gate_{heading}", embers.fire_gate(yaw), [footprint], "shots", frame_ms=FIRE_MS)


def _remains() -> Iterator[Prop]:
    for index, yaw in enumerate((-20, 25)):
        yield Prop(f"skeleton_{index}", [picture(relics.skeleton(), yaw)], flat=True)
    yield Prop("skull", [picture(remains.skull(), 10)], flat=True)
    yield Prop("skull_cairn", [picture(remains.skull_cairn())], [Circle(0.3)])
    yield Prop("last_stand", [picture(remains.last_stand())])
    swings = [picture(remains.gibbet(sway), -12) for sway in (0, 3, 4, 3, 0, -3, -4, -3)]
    yield Prop("gibbet", swings, [Circle(0.12)], frame_ms=260)
    for seed, count in enumerate((1, 1, 3)):
        yield Prop(f"burnt_charts_{seed}", [remains.burnt_charts(seed, count)], flat=True)
    for seed in range(2):
        yield Prop(f"notebooks_{seed}", [picture(remains.notebooks(seed))], flat=True)
    yield Prop("wrecked_tent", [picture(remains.wrecked_tent(), ALONG_X)], [rectangle(1.3, 1.25)], "shots")
    yield Prop("theodolite", [picture(remains.theodolite())], [Circle(0.18)])


def _dragon() -> Iterator[Prop]:
    yield Prop(
        "dragon_skull", [picture(sea_dragon.skull().scaled(1.15), DRAGON_YAW)], [Circle(0.62)], "shots"
    )
    yield Prop("dragon_jaw", [picture(sea_dragon.jaw().scaled(1.15), DRAGON_YAW)], flat=True)
    for index, height in enumerate((58, 50, 40, 28, 16)):
        yield Prop(
            f"dragon_ribs_{index}",
            [picture(sea_dragon.ribs(height), DRAGON_YAW + 22)],
            [Circle(0.3 + height / 130)],
        )
    yield Prop("dragon_tail", [picture(sea_dragon.tail(), DRAGON_YAW)], [Circle(0.5)])


def _hoard() -> Iterator[Prop]:
    for seed, (radius, height) in enumerate(((54, 50), (44, 38), (36, 26), (30, 15), (24, 12), (15, 8))):
        frames = hoard.heap(seed, radius, height)
        yield Prop(f"treasure_{seed}", frames, [Circle(0.85 * radius / TILE)], frame_ms=170 + 23 * seed)
    yield Prop("compass_rose", [inlay.compass_rose(176)], flat=True)
    yield Prop("throne", [picture(hoard.throne(), -12)], [Circle(1)], "shots")
    yield Prop(
        "banner", [picture(hoard.banner(step / 6), -10) for step in range(6)], [Circle(0.08)], frame_ms=170
    )
    for seed, (height, heading) in enumerate(((40, -135), (28, -120))):
        yield Prop(
            f"gun_ledge_{seed}", [picture(hoard.gun_ledge(seed, height, heading))], [Circle(0.72)], "shots"
        )


def _vessels() -> Iterator[Prop]:
    keel = [Circle(0.9, (0.84 * step, -0.54 * step)) for step in (-2.1, -1.4, -0.7, 0, 0.7, 1.4, 2.1)]
    yield Prop("flagship", [picture(flagship.flagship(), -12)], keel, "shots")
    boat = vessels.rowing_boat()
    for heading, yaw, footprint in (
        ("x", ALONG_X + 180, rectangle(1.5, 0.6)),
        ("y", ALONG_Y, rectangle(0.6, 1.5)),
    ):
        frames = tideline.awash(picture(boat, yaw), (35, 13), yaw, bob=1)
        yield Prop(f"boat_{heading}", frames, [footprint], object_class="boat", frame_ms=WATER_MS)
