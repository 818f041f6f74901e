"""Breaks a sprite into motes that drift upward."""

import numpy as np
from PIL import Image
from scipy import ndimage

from baker.sheet import Frame

_HEADROOM = 14
_EMBER = (228, 255, 248, 255)
_MOTE_LIFE = 0.3


def dissolved(frame: Frame, progress: float) -> Frame:
    """Eats the picture away from the bottom up, as `progress` goes from 0 to 1."""
    if not progress:
        return frame
    pixels = np.pad(np.array(frame.image), ((_HEADROOM, 0), (0, 0), (0, 0)))
    height, width = pixels.shape[:2]
    # Cut from a fixed field, so that successive frames fray in the same places.
    grain = np.random.default_rng(7).random((128, 128))[:height, :width]
    tatters = (ndimage.gaussian_filter(grain, (2.2, 1.1)) - 0.5) * 1.8
    lifespan = tatters + 0.95 * np.linspace(1.22, 0, height)[:, None]
    solid, age = pixels[..., 3] > 0, progress - lifespan

    pixels[solid & (age > -0.05)] = _EMBER
    pixels[age > 0] = 0
    rows, columns = np.nonzero(solid & (age > 0) & (age < _MOTE_LIFE) & (grain < 0.1))
    risen = rows - (age[rows, columns] / _MOTE_LIFE * (_HEADROOM - 1)).astype(int)
    pixels[risen, columns] = pixels[risen - 1, columns] = _EMBER
    return Frame(Image.fromarray(pixels), (frame.anchor[0], frame.anchor[1] + _HEADROOM)).trimmed()
