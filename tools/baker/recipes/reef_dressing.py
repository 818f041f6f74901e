"""What dresses both zones of the reef, and blocks nothing. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from baker.scenery import decals, tideline
from baker.scenery.reef import carpets
from baker.scenery.reef.palette import (
    AMBER,
    AQUA_LIGHT,
    CORALS,
    GOLD_LIGHT,
    INDIGO,
    LILAC_LIGHT,
    PETROL,
    PINK,
    PLUM,
    VIOLET,
    Tones,
    deeply_shadowed,
)
from baker.scenery.surfaces import picture
from baker.tiled.props import Prop, write_prop_tileset

SWAY_MS, PHASES = 380, (0, 0.25, 0.5, 0.75)
WEED: Tones = ("184050", "1c6864", "2c9868", "60c870", "c0f098")
FOSSIL: Tones = ("6c4868", "9c6484", "d09490", "f0c4b0", "fff0dc")
GLOWS = {"aqua": (PETROL, AQUA_LIGHT), "lilac": (PLUM, LILAC_LIGHT), "gold": (INDIGO, GOLD_LIGHT)}
WATER = ("2890b8", "38c0d4", "70e0dc", "f0fff8")
STONES = ("dcc8c4", "3880a0", "e8dcd0", "b0a4bc", "e0b468")


def bake() -> list[Path]:
    props = (*_at_dawn(), *_at_dusk(), *_waters(), *_leavings())
    return write_prop_tileset(
        "reef_dressing", [replace(prop, frames=[*map(deeply_shadowed, prop.frames)]) for prop in props]
    )


def _weed(name: str, tones: Tones) -> Iterator[Prop]:
    for size, height in enumerate((18, 44, 72)):
        frames = [carpets.ribbons(size, height, tones, phase) for phase in PHASES]
        yield Prop(f"ribbons_{name}_{size}", frames, frame_ms=SWAY_MS)


def _at_dawn() -> Iterator[Prop]:
    for seed, (name, tones) in enumerate(CORALS.items()):
        for size, radius in enumerate((11, 20, 29)):
            yield Prop(f"mound_{name}_{size}", [carpets.soft_coral(3 * seed + size, radius, tones, tones)])
    yield from _weed("green", WEED)
    for seed, radius in enumerate((24, 34, 46)):
        frame = carpets.tide_pool(seed, radius, ("c48888", "9c6484"), WATER, (PINK, AMBER, VIOLET))
        yield Prop(f"tide_pool_{seed}", [frame], flat=True)


def _at_dusk() -> Iterator[Prop]:
    for seed, (name, (body, light)) in enumerate(GLOWS.items()):
        for size, radius in enumerate((17, 27)):
            yield Prop(f"glowing_{name}_{size}", [carpets.soft_coral(3 * seed + size, radius, body, light)])
            yield Prop(f"pens_{name}_{size}", [carpets.sea_pens(2 * seed + size, body, light)])
    yield from _weed("aqua", AQUA_LIGHT)
    yield Prop("medallion", [decals.medallion(62, 7, STONES)], flat=True)
    yield Prop("rug", [decals.rug((34, 22), (PLUM[1], AMBER[3], PLUM[3], GOLD_LIGHT[3]))], flat=True)


def _waters() -> Iterator[Prop]:
    for seed, colours in enumerate((("f870a0", "ffb050"), ("9870f0", "f870a0", "fff0c0"))):
        yield Prop(f"sunken_reef_{seed}", [tideline.reef(seed + 11, colours)], flat=True)
        yield Prop(f"shoal_{seed}", tideline.shoal(seed, ("ffd060", "f8fcff")[seed]), flat=True, frame_ms=140)


def _leavings() -> Iterator[Prop]:
    for seed, yaw in enumerate((-30, 55)):
        yield Prop(f"planks_{seed}", [picture(carpets.planks(seed), yaw)], flat=True)
        yield Prop(f"coins_{seed}", [decals.coins(seed)], flat=True)
    for size, radius in enumerate((30, 52)):
        yield Prop(f"ammonite_{size}", [carpets.ammonite(radius, (AMBER, FOSSIL)[size])], flat=True)
    yield Prop("lost_net", [carpets.lost_net(1, AMBER)], flat=True)
    yield Prop("lamp", [carpets.lamp(GOLD_LIGHT)])
