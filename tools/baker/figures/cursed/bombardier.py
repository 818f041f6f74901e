"""The cursed bombardier, whose beard smoulders at the tips, with his bomb and its explosion."""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.effects import explosions
from baker.figures.bombardier import castaway, powder
from baker.figures.bombardier.outfits import RAGS
from baker.figures.bombardier.poses import Pose
from baker.figures.cursed.curse import (
    ASHEN,
    CRACKED_HIDE,
    GLOW,
    HIDE,
    MAGENTA,
    WHITE_HOT,
    crystal,
    rim_lit,
)
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, rgb

_CHIN = (0, -1.6, -3)
_POWDER = powder.Powder(
    CRACKED_HIDE, replace(GLOW, outline=False), {"W": "ffffff", "Y": "ffb8f4", "o": MAGENTA}
)
_OUTFIT = replace(
    RAGS,
    name="cursed_bombardier",
    skin=HIDE,
    nose=ASHEN,
    hair=Material(
        "b098dc", pick=lambda points: np.linalg.norm(points - _CHIN, axis=1) > 8, others=(MAGENTA,)
    ),
    bandana=ASHEN,
    shirt=CRACKED_HIDE,
    breeches=ASHEN,
    leather=ASHEN,
    features={"K": "140a24", "W": WHITE_HOT, "M": "140a24", "m": MAGENTA, "G": "140a24", "E": MAGENTA},
    eyes={
        "leer": (("KK..", "EEKK", "EWE.", ".EE."), ("..KK", "KKEE", ".EWE", "....")),
        "cackle": (("KKK.", "EEEK", "EWE.", "EEE."), (".KKK", "KEEE", ".EWE", ".EEE")),
        "pain": (("E...", ".EE.", "E...", "...."), ("...E", ".EE.", "...E", "....")),
    },
    powder=_POWDER,
    crest=Model.of(
        crystal((1, 0, 5), (3, 0.6, 15), 2.2),
        crystal((-3, 0, 4.6), (-7, 0.6, 11.6), 1.7),
    ),
    burden=Model.of(
        crystal((4, 1.6, 11), (13, 4, 19), 2.2),
        crystal((0, 3, 9), (0, 13, 14), 2.2),
    ),
)
# The hotter a flame is, the more green it has.
_FIRE_BY_GREEN = {48: "6c1c8c", 84: "b02cb8", 148: MAGENTA, 208: "ff90e8", 244: "ffd8f8", 255: "ffffff"}


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {_OUTFIT.name: rim_lit(castaway.picture(_OUTFIT, pose, camera))}


def flying_bomb() -> list[Frame]:
    return [rim_lit(frame) for frame in powder.flying_bomb(_POWDER)]


def explosion(radius: int) -> list[Frame]:
    return [_with_cursed_fire(frame) for frame in explosions.explosion(radius)]


def _with_cursed_fire(frame: Frame) -> Frame:
    pixels = np.array(frame.image)
    fire = pixels[..., 0] > pixels[..., 2]
    heat = pixels[fire, 1]
    for channel, tones in enumerate(zip(*map(rgb, _FIRE_BY_GREEN.values()), strict=True)):
        pixels[fire, channel] = np.interp(heat, list(_FIRE_BY_GREEN), tones)
    return Frame(Image.fromarray(pixels), frame.anchor)
