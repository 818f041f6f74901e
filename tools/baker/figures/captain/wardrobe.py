"""The colours of the captain and of her ghost."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from baker.solid import Material, Pattern

_SOFT = (-0.25, 0.2, 0.84)
# A face is lit almost flat, so that shading does not fight with its features.
_FLAT = (-0.8, -0.42, 0.95)


@dataclass(frozen=True)
class Wardrobe:
    skin: Material
    hair: Material
    coat: Material
    felt: Material
    trim: Material
    linen: Material
    leather: Material
    steel: Material
    features: Mapping[str, str]
    """Colours for the characters in which `faces` draws."""


def patterned(base: Material, pick: Pattern, *others: Material) -> Material:
    return replace(base, pick=pick, others=tuple(other.colour for other in others))


def _toned(tones: str, steps: tuple[float, float, float] = _SOFT) -> Material:
    darkest, dark, shade, base, light = tones.split()
    return Material(base, steps=steps, tones=(darkest, dark, shade, base, light))


RING = Material("38e8d4", glow=True, outline=False)
RING_CORE = Material("f0fffc", glow=True, outline=False)

LIVING = Wardrobe(
    skin=_toned("8a4446 dc9078 f2b090 ffd2ac ffe4c4", _FLAT),
    hair=_toned("7c2c24 b8481e e06c20 f7922e ffc05a", (-0.1, 0.36, 0.82)),
    coat=_toned("541438 8a1c40 b82440 dc3444 f8604e"),
    felt=_toned("1e1838 2a2450 383468 484888 6468ac"),
    trim=_toned("7c4428 c88430 f0b03c ffd450 fff09a"),
    linen=_toned("6c5878 b8a8c0 e0d6d8 f8f2e4 ffffff"),
    leather=_toned("301c2c 4c2830 683834 88503a b07448"),
    steel=_toned("3c4470 7c90b8 a8c0dc d4e6f4 ffffff"),
    features={
        "K": "3a1c30",
        "W": "ffffff",
        "I": "14605c",
        "i": "2cb49c",
        "b": "ffa890",
        "n": "e8a080",
        "B": "b8481e",
        "m": "d0605c",
        "M": "6c1c34",
    },
)

SPECTRAL = Wardrobe(
    skin=_toned("184c88 2484ac 2ca0bc 38b8c8 48c8d0", _FLAT),
    hair=_toned("1c6c98 48c4d4 88ece4 c0fff0 f4fffc"),
    coat=_toned("143470 185890 1c7ca4 20a0b4 40ccc8"),
    felt=_toned("142c64 1c4484 20609c 2880b0 38a4c4"),
    trim=_toned("1c6c98 58d4d8 84ece4 a8fcf0 e4fff8"),
    linen=_toned("1c6c98 70d0dc a8f0ec dcfff8 ffffff"),
    leather=_toned("142c64 1c4484 20609c 2880b0 38a4c4"),
    steel=_toned("1c7ca8 58e8e0 98fcec dcfff8 ffffff"),
    features={
        "K": "143470",
        "W": "d8fff0",
        "I": "ffffff",
        "i": "ffffff",
        "n": "2484ac",
        "B": "c0fff0",
        "m": "1c6498",
        "M": "143470",
    },
)
