"""The reef's shallows at dawn. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from baker.scenery import camp, tideline, vessels
from baker.scenery.reef import beds, corals, fleet, whale
from baker.scenery.reef.footprints import GATE_SPAN, across, gates, oblong
from baker.scenery.reef.palette import AMBER, CORALS, PINK, TEAL, VIOLET, deeply_shadowed, plain
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.solid import Model
from baker.tiled.props import Circle, Prop, rectangle, write_prop_tileset

SWAY_MS, SWAY_FRAMES = 380, 4


def bake() -> list[Path]:
    groups = (_corals(), _beds(), _litter(), _whale(), _fleet(), _moorings(), _ways())
    props = (prop for group in groups for prop in group)
    return write_prop_tileset(
        "reef_props", [replace(prop, frames=[*map(deeply_shadowed, prop.frames)]) for prop in props]
    )


def _corals() -> Iterator[Prop]:
    for seed, (name, tones) in enumerate(CORALS.items()):
        for size, height in enumerate((30, 66, 104, 124)):
            frame = picture(corals.staghorn(4 * seed + size, height, tones))
            yield Prop(f"staghorn_{name}_{size}", [frame], [Circle(0.14 + height / 600)])
        for size, height in enumerate((30, 72)):
            yield Prop(
                f"table_{name}_{size}", [picture(corals.table(seed + size, height, tones))], [Circle(0.4)]
            )
            yield Prop(
                f"tubes_{name}_{size}",
                [picture(corals.tubes(seed + size, height * 0.7, tones))],
                [Circle(0.25)],
            )
            radius = 10 + 9 * size
            yield Prop(
                f"brain_{name}_{size}",
                [picture(corals.brain(seed + size, radius, tones))],
                [Circle(radius / 42)],
            )
            fan = [
                corals.sea_fan(seed + 4 * size, 34 + 28 * size, tones, step / SWAY_FRAMES)
                for step in range(SWAY_FRAMES)
            ]
            yield Prop(f"fan_{name}_{size}", fan, [Circle(0.15)], frame_ms=SWAY_MS)
        yield Prop(
            f"pillars_{name}", [picture(corals.pillars(seed, 54 + 9 * seed, tones))], [Circle(0.45)], "shots"
        )
        yield Prop(f"vase_{name}", [picture(corals.vase(12 + seed, tones))], [Circle(0.3)])
        yield Prop(f"whips_{name}", [beds.whips(seed, 13 + seed, tones)])


def _beds() -> Iterator[Prop]:
    for seed, (radius, height) in enumerate(((13, 12), (22, 22), (32, 44), (38, 70), (34, 96))):
        rock = beds.stack(seed, radius, height)
        crowns = (
            corals.brain(1, 9, AMBER),
            corals.tubes(2, 26, TEAL),
            corals.staghorn(5, 52, PINK),
            corals.table(1, 26, TEAL),
        )
        model = Model.of(rock, crowns[seed - 1].moved((0, 0, height - 2))) if seed else rock
        yield Prop(
            f"rock_{seed}", [picture(model)], [Circle(radius / TILE)], "shots" if height > 40 else None
        )
    for seed, (radius, gape, mantle, yaw) in enumerate(
        ((18, 14, TEAL, 25), (22, 62, VIOLET, -20), (44, 68, PINK, 12))
    ):
        yield Prop(f"clam_{seed}", [picture(beds.clam(radius, gape, mantle), yaw)], [Circle(radius / 50)])
    for seed, (column, arms) in enumerate(((TEAL, AMBER), (VIOLET, TEAL))):
        frames = [
            picture(beds.anemone(seed, 14, column, plain(arms), step / SWAY_FRAMES))
            for step in range(SWAY_FRAMES)
        ]
        yield Prop(f"anemone_{seed}", frames, frame_ms=SWAY_MS)
    yield Prop("great_conch", [picture(beds.great_conch(92, PINK), -12)], [oblong(-12, 44, 26)], "shots")


def _litter() -> Iterator[Prop]:
    for seed, length in enumerate((46, 70, 96)):
        yield Prop(f"kelp_{seed}", [beds.slumped_kelp(seed, length)], flat=True)
        yield Prop(f"starfish_{seed}", [tideline.starfish((AMBER, VIOLET, TEAL)[seed][3], seed)], flat=True)
        yield Prop(f"pebbles_{seed}", [tideline.pebbles(seed, plain(beds.LIMESTONE))], flat=True)
    shells = (
        tideline.conch(),
        tideline.scallop("fff4e0"),
        tideline.scallop(PINK[3]),
        picture(beds.sand_dollar()),
    )
    for seed, shell in enumerate(shells):
        yield Prop(f"shell_{seed}", [shell], flat=True)
    yield Prop("urchins", [beds.urchins(0, VIOLET)], flat=True)
    yield Prop("fish_bones", [picture(beds.fish_bones(), 15)], flat=True)


def _whale() -> Iterator[Prop]:
    """It lies along the map's y axis, with its head up and to the right."""
    for side, yaw in (("far", ALONG_X), ("near", ALONG_X + 180)):
        for size, height in enumerate((96, 128, 156)):
            yield Prop(f"rib_{side}_{size}", [picture(whale.rib(height), yaw)], [Circle(0.2)])
    for size, girth in enumerate((8, 11, 14)):
        yield Prop(f"vertebra_{size}", [picture(whale.vertebra(girth), ALONG_Y)], [Circle(girth / 30)])
    yield Prop("whale_skull", [picture(whale.skull().scaled(1.45), 14)], [oblong(14, 134, 60)], "shots")
    yield Prop("flipper", [picture(whale.flipper(), -70)], flat=True)


def _fleet() -> Iterator[Prop]:
    ships = ((118, VIOLET, 2, -16, 4), (96, TEAL, 1, 200, -6), (108, PINK, 2, 168, 3), (90, AMBER, 1, 18, -5))
    for seed, (length, paint, masts, yaw, heel) in enumerate(ships):
        frame = picture(fleet.ship(seed, length, paint, masts, 14 - yaw).turned(x=heel), yaw)
        yield Prop(f"ship_{seed}", [frame], [oblong(yaw, length * 0.82, 20)], "shots")


def _moorings() -> Iterator[Prop]:
    for seed, height in enumerate((210, 180)):
        yield Prop(f"anchor_{seed}", fleet.moored_anchor(seed, height), [Circle(0.4)], frame_ms=300)
    yield Prop("buoy", [picture(fleet.buoy(), -15)], [Circle(0.45)])
    yield Prop("lobster_pot", [picture(fleet.lobster_pot(), -30)], [Circle(0.3)])
    yield Prop("diving_bell", [picture(fleet.diving_bell(), -12)], [Circle(0.9)], "shots")
    yield Prop(
        "air_pump",
        [picture(fleet.air_pump(step / 4), -14) for step in range(4)],
        [Circle(0.45)],
        frame_ms=200,
    )
    yield Prop("cargo", [picture(camp.cargo(), -35)], [Circle(0.55)], "shots")
    yield Prop("cannon", [picture(camp.cannon(), -30)], [Circle(0.45)])
    yield Prop("signpost", [picture(camp.signpost(), -10)], [Circle(0.1)])


def _ways() -> Iterator[Prop]:
    yield Prop("boat", [picture(vessels.rowing_boat(), ALONG_Y)], [rectangle(0.6, 1.5)], object_class="boat")
    yield from gates("net", fleet.net(GATE_SPAN))
    yield from gates("baleen", whale.baleen(GATE_SPAN))
    arch = Model.of(
        [whale.rib(92).moved((-44, 0, 0)).turned(z=turn) for turn in (0, 180)],
        beds.stairwell(),
        corals.staghorn(2, 36, PINK).moved((-52, -8, 0)),
        corals.tubes(1, 28, TEAL).moved((54, -8, 0)),
    )
    yield Prop("way_down", [picture(arch)], [Circle(0.2, across(side * 44)) for side in (-1, 1)])
