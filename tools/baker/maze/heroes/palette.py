"""Skins, hair and cloth, which are duskier than the crew's."""

from dataclasses import replace

import numpy as np

from baker.figures.crew.palette import complexion, toned
from baker.solid import Material

FAIR = complexion("8a4446 d08c78 e8ac90 f8c8a8 ffdcc0")
RUDDY = complexion("7c3838 c07058 dc9070 ecac84 f8c49c")
OLIVE = complexion("64382c a4704c c08c5c d4a470 e4bc88")
BROWN = complexion("502430 884838 a46040 bc7c50 d09460")
DARK = complexion("341828 5c302c 784434 90583c a87048")
ASHEN = complexion("4c3c68 9084ac b0a8c8 ccc4dc e4e0ec")

BLACK = toned("1c1428 2c2038 3c2c4c 504060 746088")
CHESTNUT = toned("341824 542c28 74402c 905834 b47844")
GINGER = toned("581c24 943020 c04c20 e07028 f8a040")
BLOND = toned("6c4030 ac7838 d4a448 ecc868 fcec9c")
SILVER = toned("50486c 8884a4 b4b4cc d8dce8 f8f8ff")

CRIMSON = toned("3c1028 641830 8c2434 b0343c d05850")
RUST = toned("48202c 7c3828 a4542c c47434 e09c4c")
OCHRE = toned("503028 886030 b08834 d0ac44 ecd070")
MOSS = toned("182828 284430 3c6034 58803c 84a450")
PINE = toned("102030 14403c 1c5c48 2c7854 509c68")
SEA = toned("14243c 18445c 206478 2c8890 54b0ac")
AZURE = toned("181c48 243474 30509c 4070bc 6898d8")
PLUM = toned("241438 40205c 5c2c7c 7c409c a064bc")
WINE = toned("2c1028 501840 742450 983464 bc5880")
SLATE = toned("181428 28243c 383854 4c506c 6c7490")
HIDE = toned("301820 4c2c28 6c4030 88583c a8784c")
FLAX = toned("645068 a08c8c c8b8a4 e4d8bc f8f0d8")
PLATE = replace(toned("34345c 5c648c 8490b4 b0bcd4 dce4f0"), gloss=0.3)
MAIL = replace(
    toned("2c2c48 4c5070 6c7494 909cb4 b4c0d0"),
    shift=lambda points: -1 * ((np.floor(points[:, 0] * 2) + np.floor(points[:, 2] * 2)) % 2 == 0),
)


def glowing(colour: str) -> Material:
    return Material(colour, glow=True, outline=False)


def combed(hair: Material) -> Material:
    """With partings that run down from the crown."""
    return replace(
        hair,
        shift=lambda points: (
            -1 * ((np.arctan2(points[:, 0], -points[:, 1]) + points[:, 2] * 0.03) % 0.5 < 0.1)
        ),
    )


def folded(cloth: Material) -> Material:
    return replace(cloth, shift=lambda points: -1 * (np.arctan2(points[:, 0], points[:, 1]) % 0.8 < 0.15))


def shaggy(fur: Material) -> Material:
    """With rows of pointed tufts."""
    return replace(
        fur,
        shift=lambda points: (
            -1
            * (
                ((points[:, 2] - np.abs(points[:, 0] % 2.5 - 1.25) * 1.4) % 3.5 < 0.6)
                & (np.sin(points[:, 0] * 1.1 + points[:, 2] * 0.9) > -0.3)
            )
        ),
    )
