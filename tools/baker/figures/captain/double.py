"""Her double as menus show it, and the tones into which the game turns her own frames for the fight."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from baker.figures.captain import body, portraits, poses, weapons
from baker.figures.captain.head import head
from baker.figures.captain.skeleton import Pose, Skeleton
from baker.figures.captain.wardrobe import LIVING
from baker.figures.rig import animate
from baker.illustrations.canvas import Canvas, outline
from baker.sheet import Frame
from baker.solid import Camera, Model, render, rgb

_BODY = {0: "07030e", 50: "140a22", 100: "2c1440", 150: "50246a", 200: "857097", 255: "d2c4dc"}
_SPIRIT = {0: "1c0218", 70: "560636", 130: "b00c58", 190: "f42a7c", 230: "ff70a8", 255: "ffd8e8"}
"""These two give the tone that each brightness becomes."""
_EYES = {"I": "ff1038", "i": "ff6a3c"}
_RIM = (255, 42, 124, 255)
_LUMA = (0.3, 0.59, 0.11)
_HEAD = (26, 24)
_INK = "#2c1830"


def sprites() -> dict[str, list[Frame]]:
    portrait = _mirrored(_darkened(portraits.captain()))
    eyes = [[rgb(colours[letter]) for letter in _EYES] for colours in (LIVING.features, _EYES)]
    return animate({"idle": poses.ANIMATIONS["idle"]}, _standing) | {
        "portrait/double": [portrait],
        "face/double": [_face(portrait)],
        "tones/body": [_swatch(_ramp(_BODY)[None])],
        "tones/spirit": [_swatch(_ramp(_SPIRIT)[None])],
        "tones/eyes": [_swatch(np.array(eyes, np.uint8))],
    }


def _ramp(stops: dict[int, str]) -> NDArray[np.uint8]:
    channels = np.array([rgb(tone) for tone in stops.values()]).T
    return np.stack([np.interp(np.arange(256), list(stops), each) for each in channels], -1).astype(np.uint8)


def _swatch(rows: NDArray[np.uint8]) -> Frame:
    return Frame(Image.fromarray(rows).convert("RGBA"))


def _standing(pose: Pose, camera: Camera) -> dict[str, Frame]:
    skeleton = Skeleton(pose)
    sabre = weapons.sabre(LIVING).placed(weapons.blade_grip(skeleton, camera))
    parts = head(skeleton, LIVING, camera), body.upper_body(skeleton, LIVING), body.legs(skeleton, LIVING)
    return {"double": _darkened(render(Model.of(*parts, sabre), camera))}


def _darkened(hers: Frame) -> Frame:
    living = np.pad(np.array(hers.image), ((1, 1), (1, 1), (0, 0)))
    pixels = living.copy()
    pixels[..., :3] = _ramp(_BODY)[(living[..., :3] @ _LUMA).astype(np.uint8)]
    for letter, glow in _EYES.items():
        pixels[(living[..., :3] == rgb(LIVING.features[letter])).all(axis=-1), :3] = rgb(glow)
    pixels[outline(pixels[..., 3] > 0)] = _RIM
    return Frame(Image.fromarray(pixels), (hers.anchor[0] + 1, hers.anchor[1] + 1))


def _mirrored(frame: Frame) -> Frame:
    return Frame(ImageOps.mirror(frame.image), (frame.image.width - 1 - frame.anchor[0], frame.anchor[1]))


def _face(portrait: Frame) -> Frame:
    pixels, (width, height) = np.array(portrait.image), _HEAD
    down, across = np.argwhere((pixels[..., :3] == rgb(_EYES["I"])).all(axis=-1)).mean(axis=0).astype(int)
    left, top = across - width // 2 + 1, down - height // 2 + 2
    card = Canvas(width, height)
    inside = np.abs(card.x / (width - 1) * 2 - 1) ** 4 + np.abs(card.y / (height - 1) * 2 - 1) ** 4 < 0.85
    card.fill(inside | outline(inside), _INK)
    part = pixels[top : top + height, left : left + width]
    shown = inside & (part[..., 3] > 0)
    card.pixels[shown] = part[shown]
    return Frame(card.image(), (width // 2, height // 2))
