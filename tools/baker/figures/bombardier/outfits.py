"""How the bombardier and his elite look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from baker.figures.bombardier.powder import BLACK_POWDER, Powder, keg
from baker.solid import Floats, Material, Model

_SOFT = (-0.4, 0.1, 0.82)


@dataclass(frozen=True)
class Outfit:
    name: str
    skin: Material
    nose: Material
    hair: Material
    bandana: Material
    shirt: Material
    breeches: Material
    leather: Material
    features: Mapping[str, str]
    eyes: Mapping[str, tuple[Sequence[str], Sequence[str]]]
    """By mood. One eye bulges and the other squints."""
    mouths: Mapping[str, Sequence[str]]
    powder: Powder = BLACK_POWDER
    size: float = 1
    crest: Model = field(default_factory=Model)
    """Whatever else stands on his head."""
    burden: Model = field(default_factory=Model)
    """Whatever is on his back, measured from the hips."""


def _stripes(points: Floats) -> Floats:
    return np.where(points[:, 2] % 4.4 < 2, 1, 0)


def _scorches(points: Floats) -> Floats:
    burn = np.sin(points[:, 0] * 0.9 + 2) + np.sin(points[:, 1] * 0.8) + np.sin(points[:, 2] * 1.1 + 2)
    return np.where(burn > 1.7, 1, 0)


RAGS = Outfit(
    "bombardier",
    skin=Material("f4b084", steps=(-0.7, -0.2, 0.9)),
    nose=Material("f07c68", steps=_SOFT),
    hair=Material("c8501c", steps=(-0.2, 0.3, 0.8), tones=("581c2c", "8c2c24", "b84420", "dc6424", "f89038")),
    bandana=Material("ffd430", steps=_SOFT, pick=_scorches, others=("70402c",)),
    shirt=Material("fff8ec", steps=(-0.6, -0.1, 0.9), pick=_stripes, others=("2858c8",)),
    breeches=Material("9c3884", steps=_SOFT),
    leather=Material("a86c38", steps=_SOFT),
    features={"K": "2c1428", "W": "ffffff", "M": "581430", "m": "e05060", "G": "ffd430"},
    eyes={
        "leer": (("KK..", "WWKK", "WKW.", "WWW."), ("..KK", "KKK.", ".KW.", "....")),
        "cackle": (("KKK.", "WWWK", "WKW.", "WWW."), (".KKK", "KWWW", ".WKW", ".WWW")),
        "pain": (("K...", ".KK.", "K...", "...."), ("...K", ".KK.", "...K", "....")),
    },
    mouths={
        "leer": ("MWWGWM", ".MMMM."),
        "cackle": ("MWMGWM", "MMMMMM", ".MmmM."),
        "pain": (".MMM.", "MMMMM", ".MmM."),
    },
)

_EYE_PATCH = (".....KK", "KKKKKK.", ".KKKKK.", ".KKKKK.", "..KKK..")
MASTER_GUNNER = replace(
    RAGS,
    name="bombardier.elite",
    hair=replace(RAGS.hair, tones=("40344c", "787090", "a8a4bc", "d4d4e0", "f8f8ff")),
    shirt=replace(RAGS.shirt, others=("d02c40",)),
    breeches=replace(RAGS.breeches, colour="3c50a0"),
    eyes={
        "leer": (("KKK...", ".KKKKK", "WWWKWK", "WWKKW.", ".WWW.."), _EYE_PATCH),
        "cackle": (("KKKK..", "WWWWKK", "WWKWW.", "WWKWW.", ".WWW.."), _EYE_PATCH),
        "pain": (("KK....", "..KK..", "....KK", ".KKK..", "K....."), _EYE_PATCH),
    },
    mouths={
        "leer": ("MMMMMMMM", "MWWGWWGM", ".MMMMMM."),
        "cackle": ("MWWGWWGM", "MMMMMMMM", "MMMmmMMM", ".MWmmWM."),
        "pain": ("..MMM..", ".MMMMM.", "MMMMMMM", ".MmmmM."),
    },
    size=1.5,
    burden=keg().scaled(0.58).turned(x=-8, z=180).moved((0, 8, 5.6)),
)
