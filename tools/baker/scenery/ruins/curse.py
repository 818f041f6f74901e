"""What Magordito's curse grew and lifted: crystals, floating stones and the wards of his arena."""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.scenery.ruins.masonry import MARBLE, STONE, column, rubble
from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import TILE, picture
from baker.sheet import Frame
from baker.solid import Material, Model, Part, box, hull, rock

MAGENTA = ("5c2080", "9028a4", "cc38c0", "ff4fd8", "ffb0f0")
FRAMES = 8

_CRYSTAL = Material(
    MAGENTA[3], tones=MAGENTA, steps=(0.05, 0.42, 0.72), shift=lambda at: -1 * (at[:, 2] + 2 * at[:, 0] < 9)
)
_BARE = replace(STONE, pick=None)
_SCORCHED = Material("584074")


def shard(length: float, girth: float) -> Model:
    """A six-sided crystal that points up from the origin."""
    turns = np.arange(6) * np.pi / 3 + length
    rings = ((0.7 * girth, 0), (girth, length - 1.7 * girth))
    corners = [(radius * np.cos(turn), radius * np.sin(turn), z) for radius, z in rings for turn in turns]
    return Model.of(Part(hull([*corners, (0, 0, length)]), _CRYSTAL))


def crystals(seed: int, height: float) -> list[Frame]:
    """A cluster that has burst through the paving, and sheds motes."""
    rng, spread = np.random.default_rng(seed), height * 0.16
    pieces = [shard(height, 2 + height / 9).turned(y=rng.uniform(-9, 9))]
    for turn in np.arange(6) * 60 + rng.uniform(0, 40, 6):
        length = height * rng.uniform(0.3, 0.62)
        leaning = shard(length, 1.5 + length / 8).turned(y=rng.uniform(18, 42)).moved((spread, 0, 0))
        slab = Part(
            rock((spread * 1.7, spread * 0.7, 1), (3 + spread / 2, 3 + spread / 2, 4), seed), _SCORCHED
        )
        pieces.append(Model.of(leaning, slab).turned(z=turn))
    body = picture(Model.of(pieces))
    return [stack(body, _motes(seed, step / FRAMES, height * 0.4, height)) for step in range(FRAMES)]


def floating_rubble(seed: int, size: float) -> list[Frame]:
    """A torn-up piece of the street with crystal roots, and the blocks that circle it."""
    rng, height = np.random.default_rng(seed), 26 + 1.5 * size
    island = Model.of(
        Part(rock((0, 0, -size * 0.3), (size * 0.9, size * 0.9, size * 0.6), seed), _SCORCHED),
        Part(box((0, 0, size * 0.15), (size * 0.85, size * 0.7, 3), 1), _BARE),
        [shard(size * 1.3 - abs(x), size / 5).turned(y=180 - x * 2).moved((x, -4, -3)) for x in (-8, 0, 7)],
        (column(34, whole=False).scaled(size / 26) if seed % 2 else rubble(seed, size * 0.5, 5)).moved(
            (0, 0, size * 0.2)
        ),
    )
    layers = [picture(island.turned(y=rng.uniform(-14, 14), z=35).moved((0, 0, height)))]
    for side in (-1, 1):
        block = Model.of(Part(box((0, 0, 0), (5.5, 4, 3.5), 1), _BARE)).turned(*rng.uniform(0, 90, 3))
        layers.append(picture(block.moved((side * (size + 12), 0, height + rng.uniform(-14, 16)))))
    return _bobbing(layers, seed, size, height)


def heart() -> list[Frame]:
    """The great crystal that hangs where he died, in a ring of masonry."""
    turns = np.arange(6) * np.pi / 3 + 0.3
    girdle = [
        (radius * np.cos(turn), radius * np.sin(turn), z)
        for radius, z in ((24, 72), (27, 98))
        for turn in turns
    ]
    gem = Model.of(Part(hull([(0, 0, 30), *girdle, (0, 0, 140)]), _CRYSTAL))
    layers = [picture(gem)]
    for index, turn in enumerate((35, 145, 0, 180, -50, -130)):
        block = Model.of(Part(box((0, 0, 0), (9, 6, 5), 1), replace(MARBLE, pick=None)))
        layers.append(picture(block.turned(20, 15 * index).moved((50, 0, 84)).turned(z=turn).turned(y=12)))
    base = picture(rubble(7, 24, 18))
    frames = _bobbing([*layers[1:3], layers[0], *layers[3:]], 0, 44, 130)
    return [stack(base, frame) for frame in frames]


def ward(tiles: float) -> Model:
    """A fence of crystal along the x axis."""
    rng = np.random.default_rng(1)
    return Model.of(
        shard(rng.uniform(42, 62) - 18 * (index % 2), 7).turned(*rng.uniform(-11, 11, 2)).moved((x, 0, 0))
        for index, x in enumerate(np.linspace(-0.45, 0.45, 13) * tiles * TILE)
    )


def _bobbing(layers: list[Frame], seed: int, reach: float, height: float) -> list[Frame]:
    frames = []
    for step in range(FRAMES):
        rises = np.round(2.4 * np.sin(2 * np.pi * step / FRAMES + 2.1 * np.arange(len(layers))))
        lifted = [_lifted(layer, int(rise)) for layer, rise in zip(layers, rises, strict=True)]
        frames.append(stack(*lifted, _motes(seed, step / FRAMES, reach, height)))
    return frames


def _lifted(frame: Frame, rise: int) -> Frame:
    """Its shadow stays where it is."""
    pixels = np.array(frame.image)
    solid = pixels[..., 3:] == 255
    body = Frame(Image.fromarray(pixels * solid), (frame.anchor[0], frame.anchor[1] + rise))
    return stack(Frame(Image.fromarray(pixels * ~solid), frame.anchor), body)


def _motes(seed: int, phase: float, reach: float, height: float) -> Frame:
    rng, sketch = np.random.default_rng(seed), Sketch()
    for _ in range(2 + int(height / 22)):
        age, x, z = (phase + rng.random()) % 1, rng.uniform(-reach, reach), rng.uniform(0.2, 0.9) * height
        z += 12 * age
        arm = 2 * (0.35 < age < 0.6)
        sketch.line([(x - arm, 0, z), (x + arm, 0, z)], MAGENTA[4])
        sketch.line([(x, 0, z - arm), (x, 0, z + arm)], MAGENTA[4])
    return sketch.frame(shadow=False)
