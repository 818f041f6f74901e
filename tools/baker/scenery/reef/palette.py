"""The reef's materials, and the dusk that fits its props to stand in the trench."""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.scenery.surfaces import mottle
from baker.sheet import Frame
from baker.solid import Floats, Material, Point
from baker.solid.shadows import GROUND_SHADOW

Tones = tuple[str, str, str, str, str]

PINK: Tones = ("4c205c", "8c3878", "c85890", "f088a4", "ffc8c4")
TEAL: Tones = ("183060", "1c587c", "248c94", "44bcac", "a0f0cc")
VIOLET: Tones = ("281c60", "443090", "684cc0", "9478e4", "ccb4fc")
AMBER: Tones = ("542c54", "984c54", "d47c54", "f4b05c", "ffe498")
CORALS = {"pink": PINK, "teal": TEAL, "violet": VIOLET, "amber": AMBER}
KELP: Tones = ("20304c", "2c5058", "407860", "70a060", "b4c870")

INDIGO: Tones = ("141040", "282470", "3c3c9c", "5460c0", "8898e8")
PETROL: Tones = ("0c1840", "103c64", "146080", "208898", "50c0b8")
PLUM: Tones = ("200c44", "441870", "6c2890", "9440ac", "cc70d0")
AQUA_LIGHT: Tones = ("185c78", "2494a0", "38c8c0", "70f0d8", "d8fff0")
LILAC_LIGHT: Tones = ("40348c", "6450c0", "8c74e8", "b8a0ff", "ece0ff")
GOLD_LIGHT: Tones = ("6c5058", "a88458", "dcb868", "ffe490", "fffcd8")

SOFT = (-0.12, 0.3, 0.72)
_DEEP_SHADOW = (36, 16, 80, 108)
HOLLOW = Material("2c2450", glow=True)
PEARL = Material("f4ecf8", gloss=0.9, tones=("7c6ca8", "b0a0cc", "d8cce8", "f4ecf8", "ffffff"))
BRASS = Material("d8a850", gloss=0.4, tones=("5c3c50", "8c6050", "b88850", "dcb060", "fce098"))


def plain(tones: Tones) -> Material:
    return Material(tones[3], tones=tones, steps=SOFT)


def pitted(tones: Tones, grain: float = 1.5) -> Material:
    return replace(
        plain(tones), shift=lambda at: 1.0 * (mottle(at, grain) > 1.4) - (mottle(at, grain) < -1.2)
    )


def glowing(tones: Tones) -> Material:
    return Material(tones[3], tones=tones, steps=(-1, -0.3, 0.55))


def encrusted(material: Material, below: float, seed: int = 0) -> Material:
    """With pink and green crusts that thicken below a height, and a few barnacles."""

    def crusts(at: Floats) -> Floats:
        grown = at[:, 2] + 0.45 * below * mottle(at, 11, seed) + 1.5 * mottle(at, 2) < below
        return np.select(
            [grown & (mottle(at, 1.5, 3) > 1.6), grown & (mottle(at, 16, 9) > 0.2), grown], [3, 2, 1]
        )

    return replace(material, pick=crusts, others=("48a898", "dc78a0", "f0e6ee"))


def around(turn: float, reach: float, z: float = 0) -> Point:
    return (reach * np.cos(turn), reach * np.sin(turn), z)


def deeply_shadowed(frame: Frame) -> Frame:
    """The sun is low over the reef, so its shadows are darker than the beach's."""
    pixels = np.array(frame.image)
    pixels[(pixels == GROUND_SHADOW).all(axis=-1)] = _DEEP_SHADOW
    return Frame(Image.fromarray(pixels), frame.anchor)


def at_dusk(frame: Frame) -> Frame:
    """A picture of the dawn by lantern light: its shade is deep blue, and its lit sides stay warm."""
    pixels = np.array(frame.image)
    lights = [tuple(bytes.fromhex(tone)) for tones in (AQUA_LIGHT, LILAC_LIGHT, GOLD_LIGHT) for tone in tones]
    lit = (pixels[..., None, :3] == np.array(lights)).all(axis=-1).any(axis=-1)
    body = (pixels[..., 3] == 255) & ~lit
    colours = pixels[body, :3]
    light = np.clip((colours.max(axis=1, keepdims=True) - 90) / 140, 0, 1)
    pixels[body, :3] = colours * (light * (0.98, 0.93, 0.8) + (1 - light) * (0.45, 0.55, 0.78))
    return Frame(Image.fromarray(pixels), frame.anchor)
