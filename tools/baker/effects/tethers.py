"""One length of each line that joins the captain to the ghost. Its ends are open, to meet the next."""

import math

import numpy as np

from baker.effects.canvas import WHITE, Mask
from baker.effects.stage import Stage
from baker.effects.strokes import EMBER, IRON, SPIRIT, flame, spark, swell

LENGTH = 10
"""The game lays one down every so many pixels."""


def _piece(line: Stage, half_width: float) -> Mask:
    mask: Mask = (np.abs(line.x) < LENGTH / 2 + 0.8) & (np.abs(line.y) < half_width)
    return mask


def rope(stage: Stage, time: float, bearing: float) -> None:
    """Twisted strands, along which a gleam runs."""
    line = stage.turned(bearing)
    twist, gleaming = (line.x + line.y * 1.2) % (LENGTH / 2), time < 0.2
    line.paint(_piece(line, 2.5), SPIRIT.rim)
    line.paint(_piece(line, 1.5), SPIRIT.body if gleaming else SPIRIT.shade)
    line.paint(_piece(line, 1.5) & (twist > 1.3), SPIRIT.light if gleaming else SPIRIT.body)
    line.paint(_piece(line, 1.5) & (twist > 3.4), WHITE if gleaming else SPIRIT.light)


def chain(stage: Stage, time: float, bearing: float) -> None:
    """An open link, and the halves of two that are seen edge on."""
    line = stage.turned(bearing)
    link = np.hypot(np.maximum(np.abs(line.x) - 1.3, 0), line.y)
    line.paint((link < 3.7) & (link > 0.6), IRON.rim)
    metal = (link < 2.7) & (link > 1.2)
    line.paint(metal, "78a8c8")
    line.paint(metal & (stage.y < 0), SPIRIT.light)
    joint = np.abs(line.x) > 2.6
    line.paint(_piece(line, 1.8) & (np.abs(line.x) > 4), IRON.rim)
    line.paint(_piece(line, 0.8) & joint, SPIRIT.body)
    if time < 0.1:
        spark(stage, (0, -2), 3, SPIRIT)


def fuse(stage: Stage, time: float, bearing: float) -> None:
    """A charred cord, on which flames spring up and throw sparks."""
    line = stage.turned(bearing)
    line.paint(_piece(line, 1.9), "48241c")
    line.paint(_piece(line, 0.9), EMBER.shade)
    line.paint(_piece(line, 0.9) & ((line.x + time * LENGTH) % (LENGTH / 2) < 2), EMBER.light)
    flame(stage, (0, -1), 10 * swell(time * 1.5), time * 2)
    if time > 0.55:
        spark(stage, (3 * math.sin(time * 20), -4 - 10 * (time - 0.4)), 1, EMBER)
