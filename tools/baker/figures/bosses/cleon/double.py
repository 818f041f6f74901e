"""Cleón's own ghost: his shape in embers, with a flame for legs."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PIL import Image

from baker.figures.bosses.cleon import poses
from baker.figures.bosses.cleon.pirate import legless
from baker.figures.bosses.cleon.pose import Pose
from baker.figures.bosses.fire import EMBER, Flame
from baker.figures.crew.person import Shot
from baker.figures.dissolving import dissolved
from baker.sheet import Frame
from baker.solid import Camera, Model, render, rgb, vector

_TONES = np.array([rgb(colour) for colour in ("901820", "e83c10", "ff6a14", "ff9428", "ffc450", "fff4b8")])
_LIGHTNESS_STEPS = (42, 80, 125, 175, 218)
_OPACITIES = np.array([235, 195, 195, 205, 220, 240])
_FADES_BELOW = 24


class Apparition(NamedTuple):
    pose: Pose
    faded: float = 0


def draw(apparition: Apparition, camera: Camera) -> dict[str, Frame]:
    pose = apparition.pose
    root = vector(pose.hips) - (0, 0, 13)
    wisp = Flame(EMBER, 8, 26, pose.sway).model((0, 0, 0), camera, 4)
    hanging = wisp.turned(z=camera.yaw).turned(y=180).turned(z=-camera.yaw).moved(root)
    frame = render(Model.of(legless(pose, Shot(camera)), hanging), camera)
    return {"cleon_double": _spectral(dissolved(frame, apparition.faded))}


def _spectral(frame: Frame) -> Frame:
    """Recoloured by lightness, and thinning toward the ground."""
    tones = np.digitize(np.array(frame.image.convert("L")), _LIGHTNESS_STEPS)
    heights = frame.anchor[1] - np.arange(frame.image.height)
    thinning = np.clip(0.6 + 0.4 * (heights // 6 * 6) / _FADES_BELOW, 0.6, 1)[:, None]
    alpha = _OPACITIES[tones] * thinning * (np.array(frame.image.getchannel("A")) > 0)
    pixels = np.dstack([_TONES[tones] * (alpha > 0)[..., None], alpha])
    return Frame(Image.fromarray(pixels.astype(np.uint8)), frame.anchor)


_BORROWED = {
    "idle": "idle",
    "walk": "walk",
    "attack.windup": "slash.windup",
    "attack.strike": "slash.strike",
    "hurt": "hurt",
}
_UNRAVELLING = replace(poses.ANIMATIONS["hurt"][0], blade=(-0.2, -0.1, -1), gun=(0.3, 0, 1))

ANIMATIONS = {
    **{name: [Apparition(pose) for pose in poses.ANIMATIONS[his]] for name, his in _BORROWED.items()},
    "death": [Apparition(replace(_UNRAVELLING, sway=frame), frame / 7) for frame in range(8)],
}
