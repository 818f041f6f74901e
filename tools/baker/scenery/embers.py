"""What burns and smokes on the volcano: fumaroles, vents, a fall of lava, braziers and a gate of fire."""

from dataclasses import replace

import numpy as np

from baker.scenery.camp import FLAME
from baker.scenery.cinders import BLACK_ROCK, BRIMSTONE, GLOW
from baker.scenery.sketch import Sketch, depth_of, stack
from baker.scenery.surfaces import GOLD, IRON, TILE, mottle, picture
from baker.sheet import Frame
from baker.solid import Model, Part, Point, Transform, capsule, cylinder, ellipsoid, rock, torus, vector
from baker.terrain.lava import HOT_ROCK, LAVA, ROCK

FRAMES = 8
PHASES = [frame / FRAMES for frame in range(FRAMES)]
GATE_SPAN = 3.8
SMOKE = ("6e6470", "8f8488", "b0a5a0")
STEAM = ("8f94a8", "bdbcc4", "e6e0dc")


def plume(phase: float, base: float, height: float, ramp: tuple[str, str, str]) -> Frame:
    """Puffs that swell, lean with the wind and shrink away. Translucent ones would be drawn as shadow."""
    sketch, rng = Sketch(), np.random.default_rng(4)
    for puff in range(11):
        age, side = (phase + puff / 11) % 1, rng.uniform(-1, 1)
        size = height / 8.5 * np.sin(np.pi * (0.06 + 0.94 * age)) ** 1.2 * rng.uniform(0.7, 1.1)
        centre = vector((height * age * (0.3 * age + 0.16 * side), 0, base + height * age))
        for tone, (colour, share) in enumerate(zip(ramp, (1, 0.82, 0.45), strict=True)):
            lit = vector((-0.13, 0, 0.2)) * size * tone
            sketch.disc(centre + lit, (size * share, size * share * 0.85), colour, depth=age)
    return sketch.frame(shadow=False)


def fumarole(seed: int, height: float) -> list[Frame]:
    crusted = replace(
        BLACK_ROCK,
        pick=lambda at: at[:, 2] + 4 * mottle(at * (1, 1, 0.3), 3, seed) > height * 0.62,
        others=(BRIMSTONE.colour,),
    )
    throat = cylinder((0, 0, height - 4), (0, 0, height + 2), 3.5, 5)
    turns = np.arange(6) * 1.05 + seed
    cone = picture(
        Model.of(
            Part(cylinder((0, 0, 0), (0, 0, height), 15, 6.5).cut(throat), crusted),
            Part(cylinder((0, 0, height - 4), (0, 0, height - 2), 4), GLOW),
            [
                Part(rock((13 * np.cos(turn), 13 * np.sin(turn), 2), (6, 6, 5), seed + index), crusted)
                for index, turn in enumerate(turns)
            ],
        )
    )
    return [stack(cone, plume(phase, height, 52, SMOKE)) for phase in PHASES]


def vent(seed: int) -> list[Frame]:
    """A flat, starred hole that pulses."""
    frames = []
    for phase in PHASES[::2]:
        sketch, rng = Sketch(), np.random.default_rng(seed)
        heat = round(np.sin(2 * np.pi * phase))
        turns = np.linspace(0, 2 * np.pi, 18, endpoint=False)
        rim = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * rng.uniform(0.85, 1.15, (18, 1))
        sketch.polygon(rim * 27, ROCK[0])
        sketch.polygon(rim * 23 + (0, 0, 2), HOT_ROCK[3])
        for spoke in rim[::2]:
            kink = spoke * 24 + (*rng.uniform(-4, 4, 2), 0)
            sketch.line([kink, spoke * rng.uniform(30, 38)], LAVA[1])
            sketch.line([spoke * 12, kink], LAVA[3 + heat])
        for radius, rise, colour in (
            *((16, 3, HOT_ROCK[5]), (13.5, 3, ROCK[0]), (11, 1, LAVA[2])),
            *((8, 0, LAVA[4 + heat]), (4, 0, LAVA[7 + heat])),
        ):
            sketch.polygon(rim * radius + (0, 0, rise), colour)
        frames.append(sketch.frame(shadow=False))
    return frames


def lava_fall(height: float) -> list[Frame]:
    """A sheet of lava to stand in front of columns of this height."""
    frames = []
    for phase in PHASES:
        sketch, rng = Sketch(), np.random.default_rng(2)
        for x in range(-17, 18):
            for drop in np.arange(height):
                streak = (drop / 44 - phase + 3 * np.sin(x // 3 * 12.9)) % 1
                tone = 6 - abs(x) // 5 + int(streak > 0.55) + int(streak > 0.85) - 2 * int(streak < 0.12)
                sketch.dot((x * (0.6 + 0.4 * drop / height), -x * x / 50, height - drop), LAVA[tone])
        for x in rng.uniform(-22, 22, 22):
            age = (phase + rng.random()) % 1
            size = 4.5 * np.sin(np.pi * age)
            splash = vector((x, -rng.uniform(2, 14), 8 * age))
            sketch.disc(splash, (size, size * 0.8), LAVA[6])
            sketch.disc(splash + vector((0, 0, 1)), (size * 0.6, size * 0.5), LAVA[8])
        frames.append(sketch.frame(shadow=False))
    return frames


def brazier() -> list[Frame]:
    legs = [capsule((9 * np.cos(turn), 9 * np.sin(turn), 0), (0, 0, 17), 1.4) for turn in (0.5, 2.6, 4.7)]
    stand = picture(
        Model.of(
            [Part(leg, IRON) for leg in legs],
            Part(ellipsoid((0, 0, 23), (10, 10, 8)).sliced((0, 0, 23), (0, 0, 1)), IRON),
            Part(torus((0, 0, 23), 9.5, 1.4), GOLD),
            Part(cylinder((0, 0, 22), (0, 0, 24), 8), GLOW),
        )
    )
    return [stack(stand, _fire([(-4, 0, 23), (4, 0, 23), (0, -3, 24)], 21, phase)) for phase in PHASES]


def fire_gate(yaw: float) -> list[Frame]:
    """A row of iron spikes in flames, low enough to see a fight over."""
    places = np.linspace(-GATE_SPAN * TILE / 2, GATE_SPAN * TILE / 2, 15)
    spikes = Model.of(
        [
            Part(cylinder((x, 0, 0), (x, 0, 25 + 6 * (index % 2)), 2.8, 0.5), IRON)
            for index, x in enumerate(places)
        ],
        Part(capsule((places[0], 0, 9), (places[-1], 0, 9), 1.5), GOLD),
    )
    hearths = Transform.turn(z=yaw).apply(np.linspace((places[0], 4, 0), (places[-1], 4, 0), 24))
    bars = picture(spikes, yaw)
    return [stack(_fire(list(hearths), 36, phase), bars) for phase in PHASES]


def _fire(hearths: list[Point], height: float, phase: float) -> Frame:
    sketch, rise = Sketch(), np.linspace(0, 1, 9)
    for layer, colour in enumerate(FLAME):
        for tongue, hearth in enumerate(hearths):
            beat, scale = 2 * np.pi * (phase + tongue * 0.38), 1 - layer * 0.22
            middle = 2.6 * rise * np.sin(5 * rise - beat)
            half = 5 * scale * np.sin(np.pi * (0.25 + 0.75 * rise))
            z = rise * height * scale * (0.85 + 0.2 * np.sin(beat))
            left, right = (np.column_stack([middle + side * half, 0 * z, z]) for side in (-1, 1))
            sketch.polygon(np.vstack([left, right[::-1]]) + hearth, colour, depth_of(hearth) - 20 * layer)
    return sketch.frame(shadow=False)
