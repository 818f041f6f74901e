"""Sinks things in the town's dark water, and fades the Caribbean's props to suit its night."""

from dataclasses import replace

import numpy as np
from PIL import Image
from scipy import ndimage

from baker.scenery.sketch import Sketch, stack
from baker.scenery.surfaces import picture
from baker.sheet import Frame
from baker.solid import Camera, Model, Transform, render, rgb
from baker.terrain.drowned_town import QUAY_HEIGHT, WATER

RIPPLE_FRAMES = 4

_SEEN_DEPTH = 16
_MOONLIGHT, _HAZE = np.array((0.66, 0.66, 0.78)), np.array((14, 12, 36))


def moonlit(frame: Frame) -> Frame:
    pixels = np.array(frame.image)
    body = pixels[..., 3] == 255
    colours = pixels[body, :3]
    pixels[body, :3] = (0.7 * colours + 0.3 * colours.mean(axis=1, keepdims=True)) * _MOONLIGHT + _HAZE
    return Frame(Image.fromarray(pixels), frame.anchor)


def below_the_quay(frame: Frame) -> Frame:
    return Frame(frame.image, (frame.anchor[0], frame.anchor[1] - QUAY_HEIGHT))


def sunken(model: Model, yaw: float, depth: float, lean: float) -> Frame:
    """Damp above a line of foam, and dimly seen below it."""
    settled = model.turned(y=lean).moved((0, 0, -depth))
    dry = picture(_above(settled, 0), yaw)
    whole = render(_above(settled, -_SEEN_DEPTH), Camera(yaw), outline=False)
    canvas = stack(whole, dry)
    pixels = np.array(canvas.image)
    left, top = np.subtract(canvas.anchor, dry.anchor)
    above = np.array(dry.image.crop((-left, -top, canvas.image.width - left, canvas.image.height - top)))
    standing = above[..., 3] == 255
    drowned = (pixels[..., 3] == 255) & ~standing
    damp = standing & ndimage.binary_dilation(drowned, np.ones((11, 1)))
    pixels[standing, :3] = pixels[standing, :3] * 0.8 + np.array(rgb(WATER[3])) * 0.2
    pixels[damp, :3] = pixels[damp, :3] * (0.55, 0.75, 0.75)
    pixels[drowned, :3] = pixels[drowned, :3] * 0.3 + np.array(rgb(WATER[2])) * 0.7
    pixels[drowned, 3] = 170
    pixels[drowned & np.roll(standing, 1, axis=0)] = (*rgb(WATER[6]), 200)
    return Frame(Image.fromarray(pixels), canvas.anchor)


def _above(model: Model, level: float) -> Model:
    return Model.of(
        replace(
            part, shape=part.shape.sliced(part.transform.undo((0, 0, level)), -part.transform.rotation[2])
        )
        for part in model.parts
    )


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
