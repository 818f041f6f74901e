"""What the curse does to a body: its cracked hide, its crystals, and the light along its edge."""

import numpy as np
from PIL import Image
from scipy import ndimage

from baker.figures.rig import aimed
from baker.sheet import Frame
from baker.solid import Floats, Material, Model, Part, Point, hull, rgb, unit, vector

MAGENTA, WHITE_HOT = "ff4fd8", "ffe0fa"

# Light never reaches the fifth tone, which leaves it for the cracks.
_UNLIT_TOP = (0.15, 0.62, 2)
_HIDE_TONES = ("140a24", "201238", "301c50", "482c70", "e83cc8")
_PLATES = np.array([unit(each) for each in np.random.default_rng(6).normal(size=(13, 3))])
_CRACK_REACH = 0.42
_MOONLIT_RIM, _SIDE_RIM = "d0b0ff", "9c70e8"
# The hide has less red in it than this, and whatever glows has more.
_DARK = 136


def _cracks(points: Floats) -> Floats:
    """Plates are wedges from the origin, so a crack cuts squarely through the surface and stays thin."""
    jagged = points + 0.5 * np.sin(np.roll(points, 1, axis=1) * 1.3)
    second, first = _PLATES[np.argsort(jagged @ _PLATES.T)[:, -2:].T]
    from_crack = (jagged * (first - second)).sum(axis=1) / np.linalg.norm(first - second, axis=1)
    return np.where(from_crack < _CRACK_REACH, 4, 0)


HIDE = Material("301c50", steps=_UNLIT_TOP, tones=_HIDE_TONES)
CRACKED_HIDE = Material("301c50", steps=_UNLIT_TOP, tones=_HIDE_TONES, shift=_cracks)
ASHEN = Material("70549c", steps=(-0.6, -0.1, 0.9), tones=("201238", "402c64", "583c84", "6c509c", "8468b4"))
CRYSTAL = Material(MAGENTA, steps=(-0.5, 0.1, 0.66), tones=("581468", "a824a8", "d838c4", MAGENTA, "ffb8f4"))
GLOW = Material(MAGENTA, glow=True, tones=("581468", "a824a8", "d838c4", MAGENTA, WHITE_HOT))


def crystal(root: Point, tip: Point, girth: float) -> Model:
    reach = vector(tip) - vector(root)
    length = float(np.linalg.norm(reach))
    corners = [
        (across * girth * swell, -length * along, up * girth * swell)
        for along, swell in ((0, 0.7), (0.5, 1))
        for across, up in ((1, 0.3), (-0.3, 1), (-1, -0.3), (0.3, -1))
    ]
    return Model.of(Part(hull([*corners, (0, -length, 0)]), CRYSTAL)).placed(aimed(root, reach, (1, 1, 0)))


def rim_lit(frame: Frame) -> Frame:
    """Lights the hide just inside the outline, without which it would sink into dark ground."""
    pixels = np.array(frame.image)
    inside = ndimage.binary_erosion(pixels[..., 3] > 0)
    hide = inside & (pixels[..., 0] < _DARK)
    pixels[hide & ~np.roll(inside, 1, axis=1), :3] = rgb(_SIDE_RIM)
    pixels[hide & ~np.roll(inside, 1, axis=0), :3] = rgb(_MOONLIT_RIM)
    return Frame(Image.fromarray(pixels), frame.anchor)
