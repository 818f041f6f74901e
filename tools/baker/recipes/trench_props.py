"""The reef's trench at dusk, and its town. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from baker.scenery import tideline, vessels
from baker.scenery.reef import beds, corals, fleet, mosaics, streets, town, whale
from baker.scenery.reef.footprints import GATE_SPAN, across, gates, oblong
from baker.scenery.reef.palette import (
    AMBER,
    AQUA_LIGHT,
    GOLD_LIGHT,
    INDIGO,
    LILAC_LIGHT,
    PETROL,
    PINK,
    PLUM,
    TEAL,
    VIOLET,
    at_dusk,
    deeply_shadowed,
    glowing,
    plain,
)
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.sheet import Frame
from baker.solid import Model
from baker.tiled.props import Circle, Prop, rectangle, write_prop_tileset

SWAY_MS, PHASES = 380, (0, 0.25, 0.5, 0.75)
GLOWS = {"aqua": (PETROL, AQUA_LIGHT), "lilac": (PLUM, LILAC_LIGHT), "gold": (INDIGO, GOLD_LIGHT)}
AXES = {"x": ALONG_X, "y": ALONG_Y}


def bake() -> list[Path]:
    groups = (_growths(), _cliffs(), _town(), _monuments(), _leavings(), _lair())
    props = (prop for group in groups for prop in group)
    return write_prop_tileset(
        "trench_props", [replace(prop, frames=[*map(deeply_shadowed, prop.frames)]) for prop in props]
    )


def _dim(model: Model, yaw: float = 0) -> list[Frame]:
    return [at_dusk(picture(model, yaw))]


def _growths() -> Iterator[Prop]:
    for seed, (name, (body, light)) in enumerate(GLOWS.items()):
        glow = glowing(light)
        for size, radius in enumerate((11, 24)):
            frames = [picture(beds.anemone(seed, radius, body, glow, phase)) for phase in PHASES]
            yield Prop(f"anemone_{name}_{size}", frames, [Circle(0.25)] * size, frame_ms=SWAY_MS)
        frames = [picture(beds.lantern_weed(seed, 62, body, glow, phase)) for phase in PHASES]
        yield Prop(f"lantern_{name}", frames, [Circle(0.1)], frame_ms=SWAY_MS)
        for size, height in enumerate((32, 70, 112)):
            frame = picture(corals.staghorn(20 + 3 * seed + size, height, body, glow))
            yield Prop(f"staghorn_{name}_{size}", [frame], [Circle(0.14 + height / 600)])
        yield Prop(f"tubes_{name}", [picture(corals.tubes(seed, 44, body, glow))], [Circle(0.25)])
        yield Prop(f"table_{name}", [picture(corals.table(seed, 36 + 14 * seed, body))], [Circle(0.4)])
        yield Prop(f"brain_{name}", [picture(corals.brain(seed, 12 + 3 * seed, body))], [Circle(0.35)])
        fan = [corals.sea_fan(seed, 48, body, phase) for phase in PHASES]
        yield Prop(f"fan_{name}", fan, [Circle(0.15)], frame_ms=SWAY_MS)
        yield Prop(f"whips_{name}", [beds.whips(seed, 14, (*body[:3], body[4], light[3]))])


def _cliffs() -> Iterator[Prop]:
    for seed, (radius, height) in enumerate(
        ((15, 16), (24, 30), (40, 58), (54, 96), (60, 136), (62, 184), (48, 116))
    ):
        frame = picture(beds.crag(seed + 7, radius, height))
        yield Prop(f"cliff_{seed}", [frame], [Circle(0.8 * radius / TILE)], "shots" if height > 40 else None)


def _town() -> Iterator[Prop]:
    for turn, (axis, yaw) in enumerate(AXES.items()):
        for seed, (eaves, roof) in enumerate(((52, TEAL), (76, PINK), (58, AMBER))):
            yield Prop(
                f"house_{axis}_{seed}",
                _dim(town.house(seed + turn, eaves, roof), yaw),
                [rectangle(1.8, 1.8)],
                "shots",
            )
        for seed in range(2):
            footprint = rectangle(1, 0.35) if axis == "x" else rectangle(0.35, 1)
            yield Prop(f"wall_{axis}_{seed}", _dim(town.wall(seed, TILE), yaw), [footprint])
    yield Prop("tower", _dim(town.tower(112, VIOLET), -12), [Circle(0.8)], "shots")
    for seed, height in enumerate((62, 44, 24)):
        yield Prop(f"column_{seed}", _dim(town.column(height, whole=not seed), ALONG_X), [Circle(0.28)])
    for axis, yaw in AXES.items():
        yield Prop(
            f"stall_{axis}", _dim(streets.stall(PINK if axis == "x" else TEAL), yaw), [oblong(yaw, 28, 16)]
        )
    yield Prop(
        "washing",
        [at_dusk(picture(streets.washing(phase), -8)) for phase in PHASES],
        [Circle(0.1, across(x, 0, -8)) for x in (-44, 44)],
        frame_ms=SWAY_MS,
    )
    yield Prop("jars", _dim(streets.jars()), [Circle(0.4)])
    yield Prop("bench", _dim(streets.bench(), ALONG_X), [rectangle(1, 0.4)])
    yield Prop("mosaic", [mosaics.sunburst(150)], flat=True)
    yield Prop("tracks", [streets.tracks()], flat=True)
    yield from gates("sluice", town.sluice(GATE_SPAN))
    yield from gates("baleen", whale.baleen(GATE_SPAN))


def _monuments() -> Iterator[Prop]:
    yield Prop("founder", _dim(town.fish_statue()), [Circle(1.2)])
    yield Prop("empty_plinth", _dim(town.empty_plinth(), -14), [Circle(1.5)], "shots")
    yield Prop("plug", _dim(town.plug().scaled(1.35)), [Circle(1.1)], "shots")
    yield Prop("plughole", [picture(town.plughole().scaled(1.35))], flat=True)
    yield Prop("clam", _dim(beds.clam(36, 66, VIOLET, glowing(AQUA_LIGHT)), -14), [Circle(0.75)])
    yield Prop("great_conch", _dim(beds.great_conch(92, VIOLET), -16), [oblong(-16, 44, 26)], "shots")
    yield Prop("ship", _dim(fleet.ship(4, 100, TEAL, 1, 0).turned(x=7), 14), [oblong(14, 82, 20)], "shots")
    yield Prop(
        "anchor", [at_dusk(frame) for frame in fleet.moored_anchor(0, 210)], [Circle(0.4)], frame_ms=300
    )


def _leavings() -> Iterator[Prop]:
    yield Prop("boat", _dim(vessels.rowing_boat(), ALONG_Y), [rectangle(0.6, 1.5)], object_class="boat")
    yield Prop("lobster_pot", _dim(fleet.lobster_pot(), -30), [Circle(0.3)])
    yield Prop("buoy", _dim(fleet.buoy(), 20), [Circle(0.45)])
    yield Prop("fish_bones", _dim(beds.fish_bones(), -20), flat=True)
    for seed in range(2):
        yield Prop(f"kelp_{seed}", [beds.slumped_kelp(seed + 3, 50 + 30 * seed, PETROL)], flat=True)
        yield Prop(f"pebbles_{seed}", [tideline.pebbles(seed, plain(beds.BASALT))], flat=True)
        yield Prop(
            f"starfish_{seed}", [tideline.starfish((AQUA_LIGHT, LILAC_LIGHT)[seed][1], seed)], flat=True
        )
        yield Prop(
            f"shell_{seed}", [at_dusk((tideline.conch(), tideline.scallop("fff4e0"))[seed])], flat=True
        )


def _lair() -> Iterator[Prop]:
    yield Prop("whirlpool", [mosaics.whirlpool(round(8 * TILE))], flat=True)
