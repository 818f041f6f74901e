"""Sinks things in the town's dark water, and fades the Caribbean's props to suit its night."""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import picture
from baker.sheet import Frame
from baker.solid import Model, Transform
from baker.terrain.drowned_town import WATER

RIPPLE_FRAMES = 4

_MOONLIGHT, _HAZE = np.array((0.66, 0.66, 0.78)), np.array((14, 12, 36))


def moonlit(frame: Frame) -> Frame:
    pixels = np.array(frame.image)
    body = pixels[..., 3] == 255
    colours = pixels[body, :3]
    pixels[body, :3] = (0.7 * colours + 0.3 * colours.mean(axis=1, keepdims=True)) * _MOONLIGHT + _HAZE
    return Frame(Image.fromarray(pixels), frame.anchor)


def sunken(model: Model, yaw: float, depth: float, lean: float) -> Frame:
    """Only what stays above the water."""
    settled = model.turned(y=lean).moved((0, 0, -depth))
    parts = (
        replace(part, shape=part.shape.sliced(part.transform.undo((0, 0, 0)), -part.transform.rotation[2]))
        for part in settled.parts
    )
    return picture(Model.of(parts), yaw)


def lapped(frame: Frame, radii: tuple[float, float], yaw: float = 0, bob: int = 0) -> list[Frame]:
    """Ripples spread from an ellipse round it."""
    turns, frames = np.linspace(0, 2 * np.pi, 61), []
    for step in range(RIPPLE_FRAMES):
        sketch, phase = Sketch(), step / RIPPLE_FRAMES
        for margin, colour, gaps in ((3 + 10 * phase, WATER[4], 1.3 * phase - 0.7), (1, WATER[5], -0.7)):
            ring = np.column_stack(
                [(radii[0] + margin) * np.cos(turns), (radii[1] + margin) * np.sin(turns), 0 * turns]
            )
            ring = Transform.turn(z=yaw).apply(ring)
            for index in np.flatnonzero(np.sin(7 * turns[:-1] + margin) > gaps):
                sketch.line(ring[index : index + 2], colour)
        bobbed = Frame(frame.image, (frame.anchor[0], frame.anchor[1] + bob * (step // 2)))
        frames.append(stack(sketch.frame(shadow=False), bobbed))
    return frames
