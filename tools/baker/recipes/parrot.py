"""The parrot, with his portrait and its moods."""

from pathlib import Path

import numpy as np
from PIL import Image

from baker.figures.crew import parrot
from baker.figures.rig import ELEVATION, animate
from baker.sheet import Frame, write_sheet
from baker.solid import Camera, render

_PORTRAIT_VIEW, _PORTRAIT_SCALE = Camera(yaw=24, elevation=10), 2.7
_SUNK = 15
"""The portrait shows little of the perch, so that his head is as high as anybody's."""
_SIDELONG = 40
_FACE_SIZE, _FACE_TOP = 36, 8


def _in_the_zone(pose: parrot.Pose, camera: Camera) -> dict[str, Frame]:
    return {"parrot": render(parrot.figure(pose, _SIDELONG if camera.yaw == 0 else 0), camera)}


def _portrait(eyes: str) -> Frame:
    model = parrot.portrait(eyes).moved((0, 0, -_SUNK)).scaled(_PORTRAIT_SCALE)
    whole = render(model, _PORTRAIT_VIEW, contact_gap=2)
    return Frame(whole.image.crop((0, 0, whole.image.width, whole.anchor[1])), whole.anchor)


def _patch(plain: Frame, changed: Frame) -> Frame:
    pixels = np.array(changed.image)
    pixels[(pixels == np.array(plain.image)).all(axis=2)] = 0
    return Frame(Image.fromarray(pixels), changed.anchor).trimmed()


def _face(portrait: Frame) -> Frame:
    left, half = portrait.anchor[0] - 11, _FACE_SIZE // 2
    return Frame(
        portrait.image.crop((left, _FACE_TOP, left + _FACE_SIZE, _FACE_TOP + _FACE_SIZE)), (half, half)
    )


def bake() -> list[Path]:
    sprites = animate({"idle": parrot.IDLE}, _in_the_zone)
    for name, poses in (("hurt", parrot.HURT), ("death", parrot.FAINTING)):
        sprites[f"parrot/{name}/s"] = [_in_the_zone(pose, Camera(0, ELEVATION))["parrot"] for pose in poses]
    moods = {eyes: _portrait(eyes) for eyes in parrot.PORTRAIT_EYES}
    plain = moods.pop("open")
    sprites |= {"portrait/parrot": [plain], "face/parrot": [_face(plain)]}
    for mood, portrait in moods.items():
        sprites |= {
            f"mood/parrot/{mood}": [_patch(plain, portrait)],
            f"face/parrot/{mood}": [_face(portrait)],
        }
    return write_sheet("parrot", sprites)
