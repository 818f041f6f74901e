"""What grows and stands round the archers' fort. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from pathlib import Path

from baker.scenery import camp, canopy, fronds, heath, relics, stockade, stone, tideline, vessels
from baker.scenery.fort import autumn, farm, garrison
from baker.scenery.fort.palette import AMBER, CYPRESS, MAPLE, OLIVE, RUSSET, WHEAT
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.solid import render
from baker.tiled.props import Circle, Polygon, Prop, rectangle, write_prop_tileset

AXES = {"x": ALONG_X, "y": ALONG_Y}
CORNFLOWER = ("4858a8", "7c98e0", "f8f0d8")
DAISY = ("c8b0a8", "fff8e4", "f0b83c")
WATER_MS = 480
FLAG_FRAMES = 6


def bake() -> list[Path]:
    groups = (_trees(), _plants(), _rocks(), _farm(), _barriers(), _garrison(), _camp(), _square())
    return write_prop_tileset("fort_props", [prop for group in groups for prop in group])


def _along(axis: str, length: float, width: float) -> list[Polygon]:
    return [rectangle(length, width) if axis == "x" else rectangle(width, length)]


def _trees() -> Iterator[Prop]:
    crowns = (
        (96, 44, MAPLE),
        (82, 38, MAPLE),
        (100, 46, AMBER),
        (78, 36, AMBER),
        (90, 42, RUSSET),
        (72, 34, OLIVE),
    )
    for seed, crown in enumerate(crowns):
        yield Prop(f"tree_{seed}", [autumn.broad_tree(seed, *crown)], [Circle(0.26)], "shots")
    for seed, height in enumerate((124, 100)):
        yield Prop(f"poplar_{seed}", [autumn.spire(seed, height, 19, AMBER)], [Circle(0.22)], "shots")
        yield Prop(f"cypress_{seed}", [autumn.spire(seed, height - 18, 13, CYPRESS)], [Circle(0.22)], "shots")
    yield Prop("potted_orange", [autumn.potted_orange(0)], [Circle(0.2)])


def _plants() -> Iterator[Prop]:
    bushes = ((19, OLIVE), (20, RUSSET), (18, AMBER), (31, RUSSET), (30, OLIVE), (28, MAPLE))
    for seed, (radius, ramp) in enumerate(bushes):
        yield Prop(f"bush_{seed}", [canopy.bush(seed, radius, ramp)], [Circle(0.7 * radius / TILE)])
    for seed, ramp in enumerate((RUSSET, AMBER)):
        yield Prop(f"fern_{seed}", [fronds.fern(seed, 22, ramp)])
        yield Prop(f"vine_{seed}", [autumn.vine_row(seed, (MAPLE, OLIVE)[seed])], [rectangle(1, 0.25)])
        yield Prop(f"wheat_{seed}", autumn.wheat(seed), frame_ms=260)
        yield Prop(f"sunflowers_{seed}", [autumn.sunflowers(seed)])
        yield Prop(f"grass_{seed}", heath.windy_grass(seed, 15, (WHEAT, OLIVE)[seed]), frame_ms=220)
        yield Prop(f"flowers_{seed}", [fronds.tuft(seed + 9, 11, OLIVE, (CORNFLOWER, DAISY)[seed])])
        yield Prop(f"tuft_{seed}", [fronds.tuft(seed, 11, (WHEAT, OLIVE)[seed])])
        yield Prop(f"lilies_{seed}", [tideline.lilies(seed)], flat=True)


def _rocks() -> Iterator[Prop]:
    for seed, height in enumerate((84, 92, 76, 58, 36)):
        yield Prop(f"bluff_{seed}", [picture(autumn.bluff(seed, height))], [Circle(0.75)], "shots")
    for seed, size in enumerate((9, 15, 25)):
        frame = picture(stone.boulders(seed, size, stone=autumn.ROCK))
        yield Prop(f"rock_{seed}", [frame], [Circle(1.1 * size / TILE)], "shots" if size > 20 else "feet")
    for seed, size in enumerate((12, 24)):
        frames = tideline.awash(
            picture(stone.boulders(seed + 7, size, stone=autumn.ROCK)), (size * 1.3, size * 1.15)
        )
        yield Prop(f"sea_rock_{seed}", frames, [Circle(size / TILE)], frame_ms=WATER_MS)
        yield Prop(f"pebbles_{seed}", [tideline.pebbles(seed, autumn.ROCK)], flat=True)


def _farm() -> Iterator[Prop]:
    for seed, (axis, yaw) in enumerate(AXES.items()):
        yield Prop(f"haystack_{seed}", [picture(farm.haystack(seed))], [Circle(0.55)], "shots")
        yield Prop(
            f"bales_{seed}", [picture(farm.bales(3 - seed), yaw)], [Circle(0.45)], None if seed else "shots"
        )
        yield Prop(f"cart_{axis}", [picture(farm.hay_cart(), yaw)], _along(axis, 1.5, 0.95), "shots")
        yield Prop(f"pumpkins_{seed}", [picture(farm.pumpkins(seed), 70 * seed)])
        pecks = (0, 0, 0.5, 1, 0.7, 1, 0.3, 0)
        frames = [picture(farm.hen(("f4e8d0", "b87444")[seed], peck), 200 * seed - 20) for peck in pecks]
        yield Prop(f"hen_{seed}", frames, frame_ms=170 + 50 * seed)
    yield Prop("stook", [picture(farm.stook())], [Circle(0.2)])
    yield Prop("scarecrow", [picture(farm.scarecrow(), -12)], [Circle(0.12)])
    yield Prop("beehives", [picture(farm.beehives(), ALONG_X)], [rectangle(1, 0.4)])
    yield Prop("trough", [picture(farm.trough(), ALONG_X)], [rectangle(1, 0.4)])
    yield Prop("jars", [picture(farm.jars())], [Circle(0.35)])
    yield Prop("sacks", [picture(farm.sacks())], [Circle(0.35)])
    yield Prop("washing", [picture(farm.washing(), ALONG_X)], [Circle(0.08, (x, 0)) for x in (-0.88, 0.88)])


def _barriers() -> Iterator[Prop]:
    for axis, yaw in AXES.items():
        for seed in range(2):
            yield Prop(f"fence_{axis}_{seed}", [picture(farm.fence(seed), yaw)], _along(axis, 1, 0.2))
            for name, model in (
                ("dry_wall", farm.dry_wall(seed)),
                ("palisade", stockade.palisade(seed)),
                ("gabions", garrison.gabions(seed)),
            ):
                yield Prop(f"{name}_{axis}_{seed}", [picture(model, yaw)], _along(axis, 1, 0.4), "shots")
        yield Prop(f"mantlet_{axis}", [picture(garrison.mantlet(1), yaw)], _along(axis, 1.5, 0.4), "shots")
        yield Prop(f"spikes_{axis}", [picture(garrison.spiked_beam(), yaw)], _along(axis, 1, 0.5))


def _garrison() -> Iterator[Prop]:
    for axis, yaw in (("x", -35), ("y", 35)):
        for seed, arrows in enumerate((3, 9)):
            yield Prop(
                f"butt_{axis}_{seed}", [picture(garrison.butt(seed, arrows), yaw)], [Circle(0.36)], "shots"
            )
    for axis, yaw in AXES.items():
        yield Prop(f"bow_rack_{axis}", [picture(garrison.bow_rack(), yaw)], _along(axis, 1.1, 0.3))
        yield Prop(f"table_{axis}", [picture(garrison.mess_table(), yaw)], _along(axis, 1.4, 0.9))
        yield Prop(f"bell_tent_{axis}", [picture(garrison.bell_tent(), yaw / 2)], [Circle(0.76)], "shots")
    for seed in range(3):
        yield Prop(f"arrows_{seed}", [render(garrison.spent_arrows(seed), ground_shadow=True)])
    for name, yaw in (("se", -45), ("sw", -135), ("ne", 45), ("nw", 135)):
        yield Prop(f"gun_{name}", [picture(garrison.field_gun(), yaw)], [Circle(0.45)])
    flying = [picture(garrison.standard(step / FLAG_FRAMES)) for step in range(FLAG_FRAMES)]
    yield Prop("standard", flying, [Circle(0.12)], frame_ms=140)
    yield Prop("siege_tower", [picture(garrison.siege_tower(), ALONG_X)], [rectangle(1.4, 1.4)], "shots")
    yield Prop("shot", [picture(stockade.cannonballs(), 20)], [Circle(0.2)])


def _camp() -> Iterator[Prop]:
    for axis, yaw in AXES.items():
        afloat = tideline.awash(picture(vessels.rowing_boat(), yaw), (35, 13), yaw, bob=1)
        yield Prop(f"boat_{axis}", afloat, _along(axis, 1.5, 0.6), object_class="boat", frame_ms=WATER_MS)
        yield Prop(f"jetty_{axis}", [vessels.pier_span(0, yaw)], flat=True)
    yield Prop("pirate_tent", [picture(camp.tent(), ALONG_X)], [rectangle(1.35, 1.3)], "shots")
    yield Prop("black_flag", camp.flag(), [Circle(0.08)], frame_ms=180)
    yield Prop("campfire", camp.campfire(), [Circle(0.38)], frame_ms=110)
    yield Prop("torch", camp.torch(), [Circle(0.08)], frame_ms=110)
    yield Prop("cargo", [picture(camp.cargo(), -35)], [Circle(0.55)], "shots")
    yield Prop("signpost", [picture(camp.signpost(), -10)], [Circle(0.1)])
    yield Prop("log", [picture(relics.log(22, 5.5), ALONG_X)], [rectangle(1, 0.25)])


def _square() -> Iterator[Prop]:
    for axis, yaw in AXES.items():
        yield Prop(f"stall_{axis}", [picture(garrison.stall(), yaw)], _along(axis, 1.5, 0.9), "shots")
        yield Prop(f"casks_{axis}", [picture(garrison.casks(), yaw)], _along(axis, 1.1, 0.65), "shots")
        flying = [picture(garrison.bunting(step / FLAG_FRAMES), yaw) for step in range(FLAG_FRAMES)]
        poles = [Circle(0.08, (end, 0) if axis == "x" else (0, end)) for end in (-1.5, 1.5)]
        yield Prop(f"bunting_{axis}", flying, poles, frame_ms=160)
