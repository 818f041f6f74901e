"""The graveyard's moonlit materials, and the skull that marks its masonry."""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.scenery.surfaces import mottle, planked
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, box, ellipsoid

WILLOW = ("1c1c3e", "27385a", "305268", "3f7078", "58948c", "80bca4", "b4e0c0")
YEW = ("141632", "1c2646", "223856", "2a4c60", "356468", "488076", "6ca088")
HEATHER = ("1c1436", "2c1e4a", "3e2a5c", "543870", "6e4884", "8e5e98", "b884b0")
STRAW = ("2a2848", "3d4e60", "4f6468", "667a74", "84907e", "a4a88c", "c4c0a0")

_UPRIGHT_STEPS = (-0.45, -0.02, 0.6)
"""Lights the walls that face the viewer, which the usual steps leave in the shade."""

STONE = Material(
    "8a86a3",
    tones=("342c58", "524c78", "726e92", "8e8aa8", "a8a6c0"),
    steps=_UPRIGHT_STEPS,
    shift=lambda at: -1 * (mottle(at * (1, 1, 0.6), 2.8, 1) > 1.5),
    pick=lambda at: mottle(at, 9, 2) + 0.5 * mottle(at, 2) - np.minimum(at[:, 2], 14) / 7 > 0.1,
    others=("54847c",),
)
MARBLE = replace(STONE, tones=("443c6c", "6c6894", "8e8cb0", "b0b2cc", "ccd2e2"))
SLATE = Material("4c5a88", tones=("201c44", "2e3058", "3c4670", "4e6088", "6a84a0"))
VERDIGRIS = Material("4f9c94", tones=("222c50", "2c4c64", "366470", "447e80", "62a094"))
TIMBER = Material(
    "8c7080",
    tones=("2e2244", "4c3854", "6c5064", "8e6e76", "b4948c"),
    steps=_UPRIGHT_STEPS,
    shift=lambda at: -1 * (mottle(at * (1, 1, 0.15), 1.8) > 0.9),
)
BOARDS = planked(TIMBER, 1, 6)
IRON = Material("3c3860", tones=("161230", "241e44", "36325a", "504e7c", "8484ac"))
RUST = Material("9c6460", pick=lambda at: mottle(at, 3) > 0.6, others=("605880",))
BRASS = Material("d0a458", gloss=0.4)
HEMP = Material("bca888")
BONE = Material("ccc8c0", steps=_UPRIGHT_STEPS, tones=("443c6c", "7c7498", "aca4b4", "ccc8c0", "e4e0d0"))
EARTH = Material(
    "62526a",
    tones=("2a1f45", "40324f", "55445e", "6c586c", "88707c"),
    shift=lambda at: np.round(0.6 * mottle(at, 2)),
)
DARK = Material("1c1434", glow=True)
SPECTRAL = Material("7dffb0", glow=True, tones=("1c6058", "2c9c78", "48d494", "7dffb0", "e0ffe0"))


def _joints(at: Floats) -> Floats:
    course, height = np.divmod(at[:, 2], 8)
    return np.asarray(-1.0 * ((height < 1.2) | ((at[:, 0] + at[:, 1] + 9 * course) % 18 < 1.3)))


MASONRY = replace(STONE, shift=_joints)


def skull(*, burning: bool = False) -> Model:
    """About ten pixels across."""
    return Model.of(
        Part(ellipsoid((0, 0, 1), (5, 4, 4.6)), BONE, "skull"),
        Part(box((0, -1, -3.6), (2.8, 2.4, 2), 1), BONE, "skull"),
        [Part(ellipsoid((x, -3.2, 0.8), (1.6, 1.2, 1.7)), DARK, "skull") for x in (-2.1, 2.1)],
        [Part(ellipsoid((x, -4, 0.7), 0.75), SPECTRAL, "skull") for x in (-2.1, 2.1) if burning],
        [Part(box((x, -3.2, -4), (0.25, 0.4, 1.3)), DARK, "skull") for x in (-1, 1)],
    )


def moonlit(frame: Frame) -> Frame:
    """A prop made for the sun, faded and turned toward violet."""
    pixels = np.array(frame.image)
    colours = pixels[..., :3].astype(np.float64)
    faded = 0.5 * colours + 0.5 * colours.mean(axis=-1, keepdims=True)
    solid = pixels[..., 3] == 255
    pixels[solid, :3] = (faded * (0.78, 0.76, 0.86) + (4, 4, 22))[solid]
    return Frame(Image.fromarray(pixels), frame.anchor)
