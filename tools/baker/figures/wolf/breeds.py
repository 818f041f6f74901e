"""The colours and sizes of the wolves."""

from collections.abc import Mapping
from dataclasses import dataclass

from baker.solid import Colour, Material

_FURRY = (-0.3, 0.2, 0.8)
_FLAT = (-0.75, -0.3, 0.7)
_FEATURES = {"K": "241430", "Y": "ff9c10", "y": "ffe060", "S": "e0607c"}


@dataclass(frozen=True)
class Breed:
    name: str
    fur: Material
    saddle: Material
    """The darker fur of the back, the ears and the brow."""
    bib: Material
    """The paler fur of the muzzle, the paws and the tail's tip."""
    mane: Material
    features: Mapping[str, Colour]
    size: float
    widow: bool = False


_SNOW = Material("f6f2ee", steps=_FLAT, tones=("605884", "9c98bc", "d0cee0", "f4f0ee", "fffef6"))
_FROST = Material("d4d8e6", steps=_FURRY, tones=("4c4870", "7e80a8", "aeb2cc", "d6dae8", "f0f2f6"))
_PEWTER = Material("b4bcd4", steps=_FURRY, tones=("444068", "666894", "9098bc", "b4bcd4", "d8deec"))
_SLATE = Material("848cb4", steps=_FURRY, tones=("343058", "4c4c7c", "686e9c", "848cb4", "a8b2d0"))
_ASH = Material("c0bcc4", steps=_FURRY, tones=("463c5c", "726a88", "9c96ac", "c2bec8", "e2dee0"))
_SOOT = Material("342c48", steps=_FURRY, tones=("120c20", "1c1630", "28203c", "383050", "585074"))

WOLF = Breed("wolf", _FROST, _SLATE, _SNOW, _PEWTER, _FEATURES, size=1.12)
WIDOW = Breed("wolf.elite", _ASH, _SOOT, _SNOW, _SOOT, _FEATURES, size=1.68, widow=True)
