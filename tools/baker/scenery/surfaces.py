"""The materials that props share, and the way they are all lit."""

from dataclasses import replace

import numpy as np

from baker.sheet import Frame
from baker.solid import Camera, Floats, Material, Model, render

TILE = 45.25
ALONG_X, ALONG_Y = -45, 45
"""The yaws that lay a model's x axis along the map's x and y axes."""

WOOD = Material("b9783f", tones=("4c2a3c", "74403c", "9a5c3c", "bd7f48", "dba65e"))
OLD_WOOD = Material("96684a", tones=("3c2640", "5a3a46", "7c5249", "9f7252", "c49a68"))
DRIFTWOOD = Material("cdb79c", tones=("5e4a66", "86707c", "ab9490", "d0bca4", "eee0c2"))
IRON = Material("565a7c", gloss=0.35)
RUST = Material("a5573e")
GOLD = Material("ffc93c", gloss=0.6)
ROPE = Material("e0c088")
BONE = Material("f4ead2")
STONE = Material("a8a0b0", tones=("463c68", "655c88", "8680a0", "aca4b4", "d2cac4"))
MOSS = "68b455"


def picture(model: Model, yaw: float = 0) -> Frame:
    return render(model, Camera(yaw), self_shadow=True, ground_shadow=True)


def mottle(points: Floats, size: float, seed: int = 0) -> Floats:
    """Smooth noise with a deviation near 1, in blotches about `size` units across."""
    rng = np.random.default_rng(seed)
    waves = np.sin(points @ rng.normal(size=(3, 9)) * 2 / size + rng.uniform(0, 2 * np.pi, 9))
    return np.asarray(waves.sum(axis=1) / 2.1)


def planked(wood: Material, across: int, width: float, along: int = 0) -> Material:
    """Boards `width` apart on the axis `across`, of uneven tone, their grain on the axis `along`."""

    def boards(points: Floats) -> Floats:
        board, within = np.divmod(points[:, across], width)
        stretched = points * np.where(np.arange(3) == along, 0.12, 1) + 17 * board[:, None]
        grain = mottle(stretched, 2.2)
        return np.where(within < 1.1, -1.0, 1.0 * (grain > 1.1) - (grain < -1.4))

    return replace(wood, shift=boards)


def mossy(material: Material, above: float, seed: int = 0) -> Material:
    """Pitted, with moss in patches that thicken above a height."""
    return replace(
        material,
        shift=lambda points: -1 * (mottle(points * (1, 1, 2), 2.6, seed + 1) > 1.45),
        pick=lambda points: points[:, 2] + 3.2 * mottle(points, 6, seed) + mottle(points, 1.5) > above,
        others=(MOSS,),
    )
