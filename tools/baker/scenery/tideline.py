"""Small life of the shore and the shallows, and the foam round whatever stands in the water."""

import numpy as np
from PIL import Image

from baker.scenery.fronds import PALM, Ramp, blossom
from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import STONE, picture
from baker.sheet import Frame
from baker.solid import Material, Model, Part, Transform, blend, capsule, ellipsoid, rgb, rock, vector
from baker.terrain.sand import GOLDEN
from baker.terrain.water import TROPICAL

RIPPLE_FRAMES = 4


def starfish(colour: str, turn: float) -> Frame:
    arms = [
        capsule((0, 0, 0.6), (6.5 * np.cos(arm), 7.5 * np.sin(arm), 0.4), 1.7, 0.6)
        for arm in turn + np.arange(5) * 0.4 * np.pi
    ]
    return picture(Model.of(Part(blend(arms, 0.6), Material(colour))))


def scallop(colour: str) -> Frame:
    ribbed = Material(colour, shift=lambda at: -1 * (np.arctan2(at[:, 0], at[:, 1] + 5) % 0.5 < 0.2))
    return picture(
        Model.of(
            Part(
                blend([ellipsoid((0, 0, 1), (4.2, 4.2, 1.8)), ellipsoid((0, -4.5, 1), (2, 1, 1))], 1), ribbed
            )
        )
    )


def conch() -> Frame:
    whorled = Material("fff0dc", pick=lambda at: (at[:, 0] + at[:, 2] / 2) % 3.4 < 1.2, others=("e89a70",))
    return picture(
        Model.of(
            Part(capsule((-2, 0, 3), (6, 2, 2), 3.4, 0.7), whorled),
            Part(ellipsoid((-3, -2.5, 2.4), (2.6, 1.4, 2)), Material("ff8fa0")),
        )
    )


def pebbles(seed: int, material: Material = STONE) -> Frame:
    rng = np.random.default_rng(seed)
    places = rng.uniform(-11, 11, (4, 3)) * (1, 1, 0) + (0, 0, 1)
    return picture(
        Model.of(
            Part(rock(place, (size, size, size * 0.7), seed), material)
            for place, size in zip(places, (4, 2.8, 2.2, 1.8), strict=True)
        )
    )


def coconuts() -> Frame:
    husk = Material("8a5a34", gloss=0.3)
    return picture(
        Model.of(Part(ellipsoid(place, 3.3), husk) for place in ((-4, 1, 3), (3, 3, 3), (1, -5, 3)))
    )


def seaweed(seed: int) -> Frame:
    """Strands left by the tide."""
    rng, sketch = np.random.default_rng(seed), Sketch()
    for _ in range(6):
        strand = np.cumsum(rng.normal((2.4, 0, 0), (1, 2.2, 0), (7, 3)), axis=0) + rng.normal(
            (-8, 0, 0), (4, 2, 0)
        )
        sketch.line(strand - (0, 2, 0), "4c6e52")
        sketch.line(strand, str(rng.choice(["6f9c50", "93b458"])))
    return sketch.frame(shadow=False)


def lilies(seed: int) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    rim = np.linspace(0.3, 2 * np.pi - 0.3, 14)
    for centre, radius in (((-8, 5, 0), 7), ((8, 0, 0), 5.5), ((-2, -11, 0), 4.5)):
        turns = rim + rng.uniform(0, 6)
        pad = (
            np.vstack([radius * np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]), (0, 0, 0)])
            + centre
        )
        sketch.polygon(pad, PALM[2])
        sketch.polygon(pad + vector((0, 0, 1)), PALM[4])
    blossom(sketch, vector((-8, 5, 3)), ("d05890", "ffb8d4", "ffe070"))
    return sketch.frame(shadow=False)


def footprints(heading: float) -> Frame:
    """A short trail in the sand, toward `heading` degrees."""
    sketch = Sketch()
    for step in range(6):
        place = Transform.turn(z=heading).apply((12 * step - 30, 4 * (-1) ** step, 0))
        sketch.disc(place - vector((0, 2, 0)), (2.2, 0.8), GOLDEN[-1])
        sketch.disc(place, (2.2, 0.8), GOLDEN[2])
    return sketch.frame(shadow=False)


def coral(seed: int, colour: str) -> Model:
    """A forked coral beside a round one."""
    rng = np.random.default_rng(seed)
    branches = []
    for spread in np.linspace(-1, 1, 4):
        fork = vector((7 * spread, rng.uniform(-4, 4), rng.uniform(6, 9)))
        branches.append(capsule((0, 0, 0), fork, 1.8, 1.4))
        branches += [
            capsule(fork, fork + vector((2 * spread + side, 0, rng.uniform(4, 8))), 1.2)
            for side in (-2.4, 2.4)
        ]
    folded = Material(
        "ffd06a", shift=lambda at: -1 * (np.sin(at[:, 0] * 1.6 + 2 * np.sin(at[:, 2] + at[:, 1])) > 0.4)
    )
    return Model.of(
        [Part(branch, Material(colour), weld="coral") for branch in branches],
        Part(ellipsoid((10 * (-1) ** seed, -6, 1), (6, 6, 4.5)), folded),
    )


def reef(seed: int, colours: Ramp) -> Frame:
    """A bank of stones and corals, seen through the water."""
    rng = np.random.default_rng(seed)
    bank = [
        Part(rock(place, (size, size, size * 0.5), seed + index, 26), Material("4c86a0"))
        for index, (place, size) in enumerate(
            zip(rng.normal(0, (17, 14, 0), (9, 3)), rng.uniform(5, 12, 9), strict=True)
        )
    ]
    corals = [
        coral(seed + index, colour).scaled(0.85).moved(rng.normal((0, 0, 3), (16, 13, 0)))
        for index, colour in enumerate(colours)
    ]
    return stack(submerged(picture(Model.of(bank)), 0.6), submerged(picture(Model.of(corals)), 0.27))


def submerged(frame: Frame, murk: float) -> Frame:
    """Faded toward the lagoon's colour, and bent row by row as water bends light."""
    pixels = np.array(frame.image.crop((-1, 0, frame.image.width + 1, frame.image.height)))
    body = pixels[..., 3] == 255
    pixels[body, :3] = pixels[body, :3] * (1 - murk) + np.array(rgb(TROPICAL[5])) * murk
    for row in range(len(pixels)):
        pixels[row] = np.roll(pixels[row], row // 3 % 2, axis=0)
    return Frame(Image.fromarray(pixels), frame.anchor)


def shoal(seed: int, colour: str) -> list[Frame]:
    """Fish that swim in a ring, each into the place of the one ahead."""
    count, steps, frames = 5, 8, []
    for step in range(steps):
        sketch = Sketch()
        for turn in 2 * np.pi * (np.arange(count) + step / steps) / count:
            body = turn + np.array([0, -0.1, -0.3, -0.42, -0.42, -0.3, -0.1])
            radii = 19 + 4 * np.sin(2 * body + seed) + np.array([0, 2, 0, 2, -2, 0, -2])
            sketch.polygon(
                np.column_stack([radii * np.cos(body), radii * np.sin(body), np.full(7, 5)]), colour
            )
        frames.append(sketch.frame())
    return frames


def awash(frame: Frame, radii: tuple[float, float], turn: float = 0, bob: int = 0) -> list[Frame]:
    """A thing in the water: foam hugs an ellipse round it, turned by `turn` degrees, and ripples spread."""
    angles, frames = np.linspace(0, 2 * np.pi, 49), []
    for step in range(RIPPLE_FRAMES):
        sketch, phase = Sketch(), step / RIPPLE_FRAMES
        for margin, colour, gaps in (
            (4 + 8 * phase, TROPICAL[-2], 1.4 * phase - 0.6),
            (1.5, TROPICAL[-1], -0.8),
            (0, TROPICAL[-1], -2),
        ):
            wobble = margin + 1.1 * np.sin(7 * angles + 2 * np.pi * phase)
            ring = np.column_stack(
                [(radii[0] + wobble) * np.cos(angles), (radii[1] + wobble) * np.sin(angles), 0 * angles]
            )
            ring = Transform.turn(z=turn).apply(ring)
            for index in np.flatnonzero(np.sin(5 * angles[:-1] + margin) > gaps):
                sketch.line(ring[index : index + 2], colour)
        bobbed = Frame(frame.image, (frame.anchor[0], frame.anchor[1] + bob * (step // 2)))
        frames.append(stack(sketch.frame(shadow=False), bobbed))
    return frames
