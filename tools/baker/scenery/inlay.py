"""The compass rose let into the floor of Cleón's arena, kept dull so that marks of danger show on it."""

import numpy as np
from PIL import Image

from baker.scenery.surfaces import mottle
from baker.sheet import Frame
from baker.solid import rgb
from baker.terrain.volcanic import PAVING

_BRASS, _PALE = "a08252", "857880"


def compass_rose(radius: int) -> Frame:
    half_width, half_height = radius + 2, radius // 2 + 2
    rows, columns = np.mgrid[-half_height:half_height, -half_width:half_width] + 0.5
    ground = np.column_stack([columns.ravel(), 2 * rows.ravel(), np.zeros(rows.size)])
    reach, bearing = np.hypot(ground[:, 0], ground[:, 1]), np.arctan2(ground[:, 1], ground[:, 0])
    pixels = np.zeros((rows.size, 4), np.uint8)

    band = np.abs(reach - radius * 0.76)
    pixels[band < 7] = (*rgb(PAVING[1]), 255)
    pixels[(band < 7) & ((band > 5) | (bearing % (np.pi / 16) < 0.018))] = (*rgb(_BRASS), 255)
    for turn, length in ((np.pi / 4, radius * 0.66), (0, radius)):
        off_point = (bearing + turn + np.pi / 4) % (np.pi / 2) - np.pi / 4
        along, across = reach * np.cos(off_point), reach * np.sin(off_point)
        depth = (length - along) * 0.17 - np.abs(across)
        pixels[depth > 0] = (*rgb(_BRASS), 255)
        pixels[(depth > 1.8) & (across > 0)] = (*rgb(_PALE), 255)
        pixels[(depth > 1.8) & (across <= 0)] = (*rgb(PAVING[1]), 255)
    worn = mottle(ground, 34, 3) + 0.5 * mottle(ground, 4) > 1.45
    pixels[worn] = 0
    return Frame(Image.fromarray(pixels.reshape(*rows.shape, 4)), (half_width, half_height))
