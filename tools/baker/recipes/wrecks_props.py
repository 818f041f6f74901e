"""The ghost island's shore of wrecks, and its ground. Maps refer to these by order: add at the end."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from baker.scenery import camp, heath, lookout, relics, tideline, vessels
from baker.scenery.surfaces import ALONG_X, ALONG_Y, STONE, TILE, picture
from baker.scenery.wrecks import galleon, hulls, landmarks, rigging, strand
from baker.scenery.wrecks.palette import BLACK_ROCK, CRIMSON, SAILCLOTH, TEAL, above_ground, awash, moonlit
from baker.sheet import Frame
from baker.solid import Material, Model, Transform
from baker.terrain import night_shore
from baker.terrain.ladder import FRAME_MS
from baker.tiled.props import Circle, Polygon, Prop, rectangle, write_prop_tileset
from baker.tiled.terrains import write_terrain_tileset

WATER_MS, WIND_MS = 480, 220
DRY_GRASS = ("22243f", "313e53", "415662", "5a7872", "7c9486", "9cac98", "c0c8b0")
THRIFT = ("2a1f45", "3c2e58", "54406e", "70508a", "9462a0", "b87cb4", "dca8cc")


def bake() -> list[Path]:
    groups = (_galleon(), _wrecks(), _landmarks(), _strand(), _flotsam())
    props = write_prop_tileset("wrecks_props", [prop for group in groups for prop in group])
    return props + write_terrain_tileset("wrecks_ground", night_shore.terrain_sets(), FRAME_MS)


def _looped(model_at: Callable[[float], Model], yaw: float = 0, steps: int = 6) -> list[Frame]:
    return [picture(model_at(step / steps), yaw) for step in range(steps)]


def _outline(yaw: float, *corners: tuple[float, float]) -> Polygon:
    """A footprint from corners in the model's own x and y."""
    turned = Transform.turn(z=yaw - ALONG_X).apply(np.array([(x, y, 0) for x, y in corners]))
    return Polygon([(float(x / TILE), float(-y / TILE)) for x, y, _ in turned])


def _oblong(yaw: float, half_length: float, half_width: float) -> Polygon:
    return _outline(
        yaw, *((x * half_length, y * half_width) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    )


def _galleon() -> Iterator[Prop]:
    for side, panel, sign in (("far", galleon.far_panel, 1), ("near", galleon.near_panel, -1)):
        for index, station in enumerate(galleon.STATIONS):
            rise = sign * (galleon.half_beam(station + 0.5) - galleon.half_beam(station))
            footprint = _outline(0, (-25, -rise - 10), (25, rise - 10), (25, rise + 10), (-25, 10 - rise))
            yield Prop(f"galleon_{side}_{index}", [picture(panel(station))], [footprint], "shots")
    bow = _outline(12, (-20, -112), (90, -88), (180, 0), (90, 88), (-20, 112))
    yield Prop("galleon_bow", [picture(galleon.bow(), 12)], [bow], "shots")
    stern = _outline(-12, (20, -112), (-90, -96), (-180, -60), (-180, 60), (-90, 96), (20, 112))
    yield Prop("galleon_stern", [picture(galleon.stern(), -12)], [stern], "shots")
    yield Prop("grating", [picture(galleon.grating())], [_oblong(0, galleon.GATE_WIDTH / 2 + 6, 12)], "shots")
    yield Prop("hatch", [picture(galleon.hatch())], flat=True)


def _wrecks() -> Iterator[Prop]:
    for seed, (paint, yaw) in enumerate(((TEAL, 24), (CRIMSON, -28))):
        yield Prop(
            f"beached_{seed}", [picture(hulls.beached(seed, paint), yaw)], [_oblong(yaw, 66, 38)], "shots"
        )
        sunk = awash(picture(hulls.foundering(seed + 4, paint), yaw), (68, 42), yaw)
        yield Prop(f"foundering_{seed}", sunk, [_oblong(yaw, 56, 34)], "shots", frame_ms=WATER_MS)
    for seed, yaw in enumerate((-30, 25)):
        yield Prop(f"capsized_{seed}", [picture(hulls.capsized(), yaw)], [_oblong(yaw, 70, 28)], "shots")
    for side, yaw in (("far", -115), ("near", 25)):
        for seed, height in enumerate((104, 84, 56)):
            yield Prop(f"rib_{side}_{seed}", [picture(hulls.rib(height, seed), yaw)], [Circle(0.2)])
    red = Material(CRIMSON, steps=SAILCLOTH.steps)
    for seed, (height, lean, cloth) in enumerate(
        ((150, 13, SAILCLOTH), (128, -16, SAILCLOTH), (136, 9, red))
    ):
        gusts = (rigging.mast(seed, height, step / 6, cloth).turned(y=lean) for step in range(6))
        frames = [picture(above_ground(gust), -lean) for gust in gusts]
        yield Prop(f"mast_{seed}", frames, [Circle(0.18)], frame_ms=WIND_MS)
    for seed, lean in enumerate((24, -20)):
        drowned = above_ground(rigging.mast(seed + 7, 130).moved((0, 0, -34)).turned(y=lean))
        yield Prop(f"sunken_mast_{seed}", awash(picture(drowned), (9, 8)), frame_ms=WATER_MS)


def _landmarks() -> Iterator[Prop]:
    yield Prop("lighthouse_stump", [picture(landmarks.lighthouse_stump(), -18)], [Circle(1.3)], "shots")
    yield Prop(
        "lighthouse_drum", [picture(landmarks.lighthouse_drum(), -32)], [_oblong(-32, 48, 34)], "shots"
    )
    lamp = _looped(landmarks.lighthouse_lamp, -20)
    yield Prop("lighthouse_lamp", lamp, [Circle(0.85)], "shots", frame_ms=WIND_MS)
    yield Prop(
        "figurehead", [picture(landmarks.figurehead().scaled(1.15), -8)], [_oblong(-8, 36, 16)], "shots"
    )
    yield Prop("great_anchor", [picture(landmarks.great_anchor(), -14)], [Circle(0.45)])
    yield Prop("wheel", [picture(landmarks.wheel(), -20)], [Circle(0.28)])
    yield Prop("bell", [picture(landmarks.bell(), -20)], [_oblong(-20, 22, 7)])
    yield Prop("hammock", _looped(rigging.hammock, 14), [_oblong(14, 44, 11)], frame_ms=300)
    for seed, side in enumerate((1, -1)):
        pole = _looped(partial(rigging.lantern_pole, side))
        yield Prop(f"lantern_{seed}", pole, [Circle(0.08)], frame_ms=WIND_MS)
        yield Prop(f"oar_grave_{seed}", [picture(landmarks.oar_grave(seed), -15)], [Circle(0.15)])
        yield Prop(f"rubble_{seed}", [picture(landmarks.rubble(seed))], flat=True)


def _strand() -> Iterator[Prop]:
    for seed, (radius, height) in enumerate(
        ((40, 96), (36, 78), (38, 62), (32, 44), (30, 30), (22, 24), (14, 15))
    ):
        frame = picture(strand.fangs(seed, radius, height))
        yield Prop(f"fang_{seed}", [frame], [Circle(0.9 * radius / TILE)], "shots" if height > 40 else "feet")
    for seed, (radius, height) in enumerate(((30, 74), (22, 38), (13, 16))):
        frames = awash(picture(strand.fangs(seed + 10, radius, height)), (radius * 1.1, radius * 0.9))
        yield Prop(f"sea_fang_{seed}", frames, [Circle(radius / TILE)], frame_ms=WATER_MS)
    yield Prop("den", [picture(strand.den())], [_oblong(0, 84, 36)], "shots")
    for seed, height in enumerate((104, 84, 118)):
        yield Prop(f"dead_tree_{seed}", [picture(strand.dead_tree(seed, height))], [Circle(0.18)])
    for seed in range(3):
        kelp = [strand.kelp(seed, 22 + 8 * seed, step / 6) for step in range(6)]
        yield Prop(f"kelp_{seed}", kelp, frame_ms=WIND_MS)
        yield Prop(f"marram_{seed}", heath.windy_grass(seed, 12 + 4 * seed, DRY_GRASS), frame_ms=260)
        yield Prop(f"thrift_{seed}", [heath.heather(seed, 9 + 5 * seed, THRIFT)])
        yield Prop(f"glowcaps_{seed}", [picture(strand.glowcaps(seed))])
        yield Prop(f"pebbles_{seed}", [tideline.pebbles(seed, BLACK_ROCK if seed else STONE)], flat=True)
    for seed in range(2):
        yield Prop(f"wisps_{seed}", [strand.wisps(seed, step / 10) for step in range(10)], frame_ms=140)


def _flotsam() -> Iterator[Prop]:
    """Mostly the Caribbean's things, by moonlight."""

    def dim(model: Model, yaw: float = 0) -> list[Frame]:
        return [moonlit(picture(model, yaw))]

    afloat = awash(dim(vessels.rowing_boat(), ALONG_Y)[0], (35, 13), ALONG_Y, bob=1)
    yield Prop("boat", afloat, [rectangle(0.6, 1.5)], object_class="boat", frame_ms=WATER_MS)
    yield Prop("signpost", dim(camp.signpost(), -10), [Circle(0.1)])
    yield Prop("barrel", dim(camp.barrel()), [Circle(0.22)])
    adrift = dim(above_ground(camp.barrel().turned(y=70).moved((-10, 0, -2))), 20)[0]
    yield Prop("barrel_adrift", awash(adrift, (12, 9), bob=1), frame_ms=WATER_MS)
    yield Prop("crate", dim(camp.crate(10), -35), [Circle(0.28)])
    yield Prop("cargo", dim(camp.cargo(), -35), [Circle(0.55)], "shots")
    yield Prop("cannon", dim(lookout.rusted_cannon(), -30), [Circle(0.45)])
    yield Prop("anchor", dim(camp.anchor(), -15), [Circle(0.3)])
    yield Prop("whale_skull", dim(relics.whale_skull().scaled(1.5), -35), [_oblong(-35, 62, 26)], "shots")
    for seed, height in enumerate((66, 56, 40)):
        yield Prop(f"whale_rib_{seed}", dim(relics.whale_rib(height).scaled(1.4), -35), [Circle(0.5)])
    yield Prop("bones", dim(relics.skeleton(), -12), flat=True)
    for seed in range(4):
        yield Prop(f"planks_{seed}", [picture(hulls.planks(seed))], flat=True)
    for seed, shell in enumerate(
        (tideline.conch(), tideline.scallop("fff4e0"), tideline.starfish("f078b0", 1))
    ):
        yield Prop(f"shell_{seed}", [moonlit(shell)], flat=True)
