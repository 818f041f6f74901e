"""What stands on the Caribbean island's cliffs. Maps refer to these by order: add at the end."""

from collections.abc import Iterator
from pathlib import Path

from baker.scenery import basalt, heath, lookout, stone, thorns
from baker.scenery.fronds import STRAW
from baker.scenery.surfaces import ALONG_X, ALONG_Y, TILE, picture
from baker.solid import Camera, render
from baker.tiled.props import Circle, Polygon, Prop, rectangle, write_prop_tileset

SURF_MS = 320
HEADINGS = {"x": ALONG_X, "y": ALONG_Y, "level": 0}
RAILS = {
    "x": rectangle(1, 0.1),
    "y": rectangle(0.1, 1),
    "level": Polygon([(-0.39, 0.32), (0.32, -0.39), (0.39, -0.32), (-0.32, 0.39)]),
}


def bake() -> list[Path]:
    groups = (_rocks(), _heath(), _ruins(), _bridges(), _thorns())
    return write_prop_tileset("cliffs_props", [prop for group in groups for prop in group])


def _rocks() -> Iterator[Prop]:
    for seed, height in enumerate((108, 118, 100, 112, 72, 62, 34, 24)):
        crag = basalt.crag(seed, height, basalt.TURF if height > 30 else None)
        yield Prop(f"crag_{seed}", [picture(crag)], [Circle(0.72)], "shots")
    yield Prop("high_falls", stone.waterfall(122), frame_ms=100)
    for seed, (height, girth) in enumerate(((112, 0.95), (74, 0.75), (36, 0.6))):
        frames = basalt.sea_stack(seed + 10, height, girth)
        yield Prop(f"stack_{seed}", frames, [Circle(0.72 * girth)], frame_ms=SURF_MS)
    for seed, drop in enumerate((62, 54, 66, 58, 30, 30, 12, 12)):
        yield Prop(f"brink_{seed}", basalt.brink(seed, drop), flat=True, frame_ms=SURF_MS)
    for seed in range(3):
        yield Prop(f"breaker_{seed}", basalt.breaker(seed), flat=True, frame_ms=240)


def _heath() -> Iterator[Prop]:
    for seed, (height, ramp) in enumerate(((17, STRAW), (21, STRAW), (18, heath.SAGE))):
        yield Prop(f"windy_grass_{seed}", heath.windy_grass(seed, height, ramp), frame_ms=200)
    for seed, size in enumerate((10, 15, 20)):
        yield Prop(f"heather_{seed}", [heath.heather(seed, size, heath.HEATHER)])
    for seed, height in enumerate((62, 82)):
        yield Prop(f"pine_{seed}", [heath.leaning_pine(seed, height)], [Circle(0.18)])


def _ruins() -> Iterator[Prop]:
    yield Prop(
        "tower", [picture(lookout.tower().scaled(1.15))], [Circle(1.15), Circle(0.5, (1.15, -0.2))], "shots"
    )
    yield Prop("parapet_x", [picture(lookout.wall(0, 2), ALONG_X)], [rectangle(1, 0.3)])
    yield Prop("parapet_y", [picture(lookout.wall(2, 3), ALONG_Y)], [rectangle(0.3, 1)])
    for index, yaw in enumerate((-35, -145)):
        yield Prop(f"rusted_cannon_{index}", [picture(lookout.rusted_cannon(), yaw)], [Circle(0.42)])
    for index, (brooding, yaw) in enumerate(((False, 0), (True, -10), (True, 20))):
        yield Prop(f"nest_{index}", [picture(lookout.nest(brooding=brooding), yaw)])


def _bridges() -> Iterator[Prop]:
    for heading, yaw in HEADINGS.items():
        for seed in range(2):
            yield Prop(f"deck_{heading}_{seed}", [render(lookout.bridge_deck(seed), Camera(yaw))], flat=True)
        yield Prop(f"rail_{heading}", [render(lookout.bridge_rail(), Camera(yaw))], [RAILS[heading]])
        yield Prop(f"deck_shade_{heading}", [lookout.bridge_shade(yaw)], flat=True)
    yield Prop("bridge_post", [picture(lookout.bridge_post())])


def _thorns() -> Iterator[Prop]:
    for seed, height in enumerate((20, 24, 36, 46)):
        yield Prop(f"bramble_{seed}", [picture(thorns.bramble(seed, height))], [Circle(0.5)])
    for seed, height in enumerate((84, 70)):
        yield Prop(f"tendril_{seed}", [picture(thorns.tendril(seed, height))], [Circle(0.28)])
    feet = [Circle(0.4, (step, -step)) for step in (-0.65, -0.22, 0.22, 0.65)]
    for seed, height in enumerate((58, 36)):
        yield Prop(f"giant_root_{seed}", [picture(thorns.giant_root(seed, height))], feet, "shots")
    for seed, yaw in enumerate((10, 140, 220, 300)):
        yield Prop(f"runner_{seed}", [picture(thorns.runner(seed), yaw)], flat=True)
    for index, (height, colour, yaw) in enumerate(((30, "e8508c", -25), (22, "f08c40", -155))):
        frames = [picture(thorns.flytrap(height, colour, gape), yaw) for gape in (22, 30, 36, 8)]
        yield Prop(f"flytrap_{index}", frames, [Circle(0.15)], frame_ms=340 + 70 * index)
    yield Prop("pitchers", [picture(thorns.pitchers())], [Circle(0.25)])
    span = thorns.GATE_WIDTH / TILE
    for heading, footprint in (("x", rectangle(span, 0.5)), ("y", rectangle(0.5, span))):
        frame = picture(thorns.barrier(), HEADINGS[heading])
        yield Prop(f"thorn_gate_{heading}", [frame], [footprint], "shots")
