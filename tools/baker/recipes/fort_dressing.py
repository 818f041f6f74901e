"""What dresses the archers' fort, and blocks nothing. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from pathlib import Path

from baker.scenery import canopy, decals, tideline
from baker.scenery.fort import farm, gardens
from baker.scenery.fort.gardens import LEAF
from baker.scenery.surfaces import picture
from baker.tiled.props import Prop, write_prop_tileset

PETALS = {
    "white": ("b0a8c4", "fffcf0", "f8c840"),
    "gold": ("c87428", "ffd040", "fff4b0"),
    "pink": ("a8407c", "f888b8", "fff0c0"),
    "blue": ("3c50a8", "80a8f8", "f0f4ff"),
}
STONES = ("dcd0c8", "8090bc", "ecdcc8", "ccbcb8", "dcb478")
RUGS = (("30407c", "e8b850", "4870b0", "f8ecd0"), ("284c54", "f0dcb4", "38887c", "f4c858"))
PECKS = (0, 0, 0.6, 1, 0.3, 0)


def bake() -> list[Path]:
    return write_prop_tileset("fort_dressing", [*_flowers(), *_litter(), *_floors(), *_birds(), *_waters()])


def _flowers() -> Iterator[Prop]:
    for seed, (name, petals) in enumerate(PETALS.items()):
        for size, radius in enumerate((12, 22)):
            yield Prop(f"posy_{name}_{size}", [gardens.flower_patch(2 * seed + size, radius, petals)])
        yield Prop(f"shrub_{name}", [canopy.bush(seed, 14, LEAF, petals)])
    for seed, radius in enumerate((11, 14, 16)):
        yield Prop(f"lavender_{seed}", [gardens.lavender(seed, radius)])
    for seed in range(2):
        yield Prop(f"toadstools_{seed}", [gardens.toadstools(seed)])


def _litter() -> Iterator[Prop]:
    for seed, radius in enumerate((26, 40, 58)):
        yield Prop(f"drift_{seed}", [gardens.leaf_drift(seed, radius)], flat=True)
        yield Prop(f"puddle_{seed}", [gardens.puddle(seed, 22 + 9 * seed)], flat=True)
    for seed in range(2):
        yield Prop(f"straw_{seed}", [gardens.loose_straw(seed)], flat=True)
        yield Prop(f"wrack_{seed}", [tideline.seaweed(seed)], flat=True)
    yield Prop("scallop", [tideline.scallop("fff4e0")], flat=True)
    yield Prop("starfish", [tideline.starfish("f08848", 1)], flat=True)


def _floors() -> Iterator[Prop]:
    for size, (radius, petals) in enumerate(((62, 8), (124, 12))):
        yield Prop(f"medallion_{size}", [decals.medallion(radius, petals, STONES)], flat=True)
    for axis, halves, colours in zip("xy", ((36, 23), (23, 36)), RUGS, strict=True):
        yield Prop(f"rug_{axis}", [decals.rug(halves, colours)], flat=True)


def _birds() -> Iterator[Prop]:
    for seed, colour in enumerate(("f8f4f0", "8890b8")):
        frames = [picture(farm.hen(colour, peck).scaled(0.72), 170 * seed + 10) for peck in PECKS]
        yield Prop(f"dove_{seed}", frames, frame_ms=190 + 60 * seed)


def _waters() -> Iterator[Prop]:
    for seed in range(2):
        yield Prop(
            f"bulrushes_{seed}", [gardens.bulrushes(seed, step / 4) for step in range(4)], frame_ms=340
        )
        yield Prop(f"sunken_rocks_{seed}", [tideline.reef(seed + 5, ("e88848", "9870d0"))], flat=True)
    yield Prop("carp", tideline.shoal(1, "f8a850"), flat=True, frame_ms=160)
