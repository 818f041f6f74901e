"""Turns a monster's models into frames: the camera, the lunge, the rim light and the icon."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from baker.maze.monsters.acting import ANIMATIONS, Beat
from baker.sheet import Frame
from baker.solid import Camera, Model, Transform, render, rgb, vector

VIEW = Camera(elevation=10)
NOTHING = Frame(Image.new("RGBA", (1, 1)))
MOONLIGHT = "a8c4f0"

_EDGE = "140c20"
_ICON = 24
_RIM_STRENGTH = 0.5


@dataclass(frozen=True)
class Monster:
    name: str
    draw: Callable[[Beat], Frame]
    face: Callable[[], Frame]
    """Its head at the icon's scale, anchored at what should be the icon's centre."""

    def sprites(self) -> dict[str, list[Frame]]:
        animations = {
            f"maze/monster/{self.name}/{animation}": [self.draw(beat) for beat in beats]
            for animation, beats in ANIMATIONS.items()
        }
        return {**animations, f"maze/face/{self.name}": [_icon(self.face())]}


def lunge(beat: Beat, growth: float = 0.18) -> Transform:
    """The camera has no perspective, so a monster that comes nearer is made larger."""
    nearness = beat.level(0, -0.25, 1, -0.2)
    return Transform(offset=vector((0, -36 * nearness, 0)), scale=1 + growth * nearness)


def shot(model: Model, rim: str | None = MOONLIGHT, *, shadows: bool = False, edge: str = _EDGE) -> Frame:
    """The whole outline is `edge`, because one tinted like the figure melts into a wall of that tint."""
    frame = _edged(render(model, VIEW, contact_gap=3, self_shadow=shadows, outline=False), edge)
    return _rim_lit(frame, rim) if rim else frame


def layered(*frames: Frame) -> Frame:
    """Each over the one before, with their anchors together."""
    left, top = (max(frame.anchor[axis] for frame in frames) for axis in (0, 1))
    right, bottom = (max(frame.image.size[axis] - frame.anchor[axis] for frame in frames) for axis in (0, 1))
    picture = Image.new("RGBA", (left + right, top + bottom))
    for frame in frames:
        picture.alpha_composite(frame.image, (left - frame.anchor[0], top - frame.anchor[1]))
    return Frame(picture, (left, top)).trimmed()


def _edged(frame: Frame, colour: str) -> Frame:
    pixels = np.pad(np.array(frame.image), ((1, 1), (1, 1), (0, 0)))
    solid = pixels[..., 3] > 0
    pixels[ndimage.binary_dilation(solid) & ~solid] = (*rgb(colour), 255)
    return Frame(Image.fromarray(pixels), (frame.anchor[0] + 1, frame.anchor[1] + 1))


def _rim_lit(frame: Frame, colour: str) -> Frame:
    """Lights the shaded edge just inside the outline, which parts a figure from a dark wall."""
    pixels = np.array(frame.image)
    solid = np.pad(pixels[..., 3] > 0, ((0, 0), (3, 2)))
    # Anything narrower than the rim and its outline, such as a claw, keeps its own colour.
    rim = solid[:, :-5] & solid[:, 1:-4] & solid[:, 2:-3] & solid[:, 3:-2] & solid[:, 4:-1] & ~solid[:, 5:]
    unlit = pixels[rim, :3]
    pixels[rim, :3] = np.maximum(unlit, unlit + (np.array(rgb(colour)) - unlit) * _RIM_STRENGTH)
    return Frame(Image.fromarray(pixels), frame.anchor)


def _icon(face: Frame) -> Frame:
    half, (x, y) = _ICON // 2, face.anchor
    return Frame(face.image.crop((x - half, y - half, x + half, y + half)), (half, half))
