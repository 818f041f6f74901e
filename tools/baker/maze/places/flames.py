"""Flames whose tongues rise in a loop."""

import numpy as np
from scipy import ndimage

from baker.illustrations.canvas import Mask, Point, depth_inside
from baker.maze.places.relief import Ramp, Relief


def flame(art: Relief, foot: Point, half_width: float, height: float, phase: float, ramp: Ramp) -> Mask:
    """Paint one, and return where it is. `phase` is in radians."""
    rise = np.clip((foot[1] - art.y) / height, 0, 2)
    mask = ~art.everywhere
    for offset, tall, wide, lag in ((0, 1, 1, 0), (-0.55, 0.66, 0.55, 2.1), (0.55, 0.74, 0.55, 4.2)):
        along = rise / (tall * (0.9 + 0.12 * np.sin(phase + lag)))
        spine = foot[0] + half_width * (offset * (0.6 + rise) + np.sin(rise * 7 - phase + lag) * rise * 0.36)
        girth = half_width * wide * np.interp(along, (0, 0.22, 0.6, 1), (0.6, 1, 0.5, 0))
        mask |= (np.abs(art.x - spine) < girth) & (art.y <= foot[1])
    core = ndimage.gaussian_filter(depth_inside(mask), 0.5) / half_width
    art.paint(mask, ramp, np.clip(2.7 + core * 4.2 - rise * 1.2, 2, 6))
    return mask


def sparks(art: Relief, foot: Point, spread: float, height: float, phase: float, ramp: Ramp) -> None:
    for offset, lag in ((-0.8, 0), (0.7, 0.37), (0.1, 0.7)):
        age = (phase / (2 * np.pi) + lag) % 1
        x, y = round(foot[0] + spread * offset + np.sin(age * 6) * 1.5), round(foot[1] - height * age)
        art.paint(art.box(x, y, x + 1, y + 1 + (age < 0.5)), ramp, 5.4 - age * 2)
