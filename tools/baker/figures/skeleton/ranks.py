"""The colours and sizes of the skeletons."""

from collections.abc import Mapping
from dataclasses import dataclass

from baker.solid import Colour, Material

SIDES = (-1, 1)
CLOTH = (-0.35, 0.2, 0.82)

GOLD = Material("ffc848", gloss=0.4, steps=CLOTH)
RED = Material("e83440", steps=CLOTH)
HOLLOW = Material("2c1c38", glow=True)

_BONE = Material("f4e8c8", steps=(-0.5, 0.05, 0.78), tones=("6c5468", "a88c84", "d8c4a4", "f4e8c8", "fffcec"))
_FEATURES = {"K": "2c1c38", "k": "8c7070", "R": "ff5030", "Y": "ffe060", "W": "fffcec", "G": "ffc030"}


@dataclass(frozen=True)
class Rank:
    name: str
    bone: Material
    breeches: Material
    features: Mapping[str, Colour]
    size: float = 1
    bosun: bool = False


DECKHAND = Rank("skeleton", _BONE, Material("a8683c", steps=CLOTH), _FEATURES)
BOSUN = Rank("skeleton.elite", _BONE, Material("544868", steps=CLOTH), _FEATURES, size=1.5, bosun=True)
