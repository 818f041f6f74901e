"""The people in the pictures, posed and drawn large, with a mood on their faces."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import ImageOps

from baker.figures.captain import body, faces
from baker.figures.captain.head import head_in_pieces
from baker.figures.captain.skeleton import Pose, Skeleton
from baker.figures.captain.wardrobe import LIVING, SPECTRAL, Wardrobe
from baker.figures.crew.person import Shot
from baker.figures.expressions import FEATURES, colours_of, face_in
from baker.sheet import Frame
from baker.solid import Camera, Floats, Model, Part, Stamp, Transform, render, vector

VIEW = Camera(yaw=18, elevation=12)
NEAR, FAR = 4, 2
"""A portrait's face fits a figure at the far scale, and is doubled for one at the near scale."""


def captain(pose: Pose, mood: str, scale: int = NEAR, view: Camera = VIEW) -> Model:
    skeleton = Skeleton(pose)
    return Model.of(_twin("captain", skeleton, LIVING, mood, scale, view), body.legs(skeleton, LIVING))


def ghost(pose: Pose, mood: str, scale: int = NEAR, view: Camera = VIEW, *, grand_hat: bool = False) -> Model:
    skeleton = Skeleton(pose)
    figure = _twin("ghost", skeleton, SPECTRAL, mood, scale, view)
    if grand_hat:
        head = head_in_pieces(skeleton, replace(LIVING, felt=LIVING.coat), view)
        seat = head.place.offset + vector((0, 0, 3.6))
        hat = head.tricorn.moved(-seat).placed(Transform(scale=1.55)).moved(seat)
        figure = Model.of(
            (part for part in figure.parts if part.weld not in {"hat", "plume"}), figure.stamps, hat
        )
    return Model.of(figure, body.wisp(skeleton, SPECTRAL))


def crew(look: str, figure: Callable[[Shot], Model], mood: str, scale: int = NEAR) -> Model:
    model = figure(Shot(VIEW, portrait=True))
    stamps = (
        _in_a_mood(stamp, look, mood, scale) if stamp.onto == "face" else stamp for stamp in model.stamps
    )
    return Model.of(model.parts, stamps)


def drawn(model: Model, scale: float = NEAR, view: Camera = VIEW, *, facing_left: bool = False) -> Frame:
    frame = render(model.scaled(scale), view, contact_gap=scale)
    if not facing_left:
        return frame
    return Frame(ImageOps.mirror(frame.image), (frame.image.width - frame.anchor[0], frame.anchor[1]))


def _twin(look: str, skeleton: Skeleton, wardrobe: Wardrobe, mood: str, scale: int, view: Camera) -> Model:
    head = head_in_pieces(skeleton, wardrobe, view)
    centre = head.place.offset + vector((1.1, 1.4, -4)) @ view.axes
    face = Stamp(centre, faces.PORTRAIT, wardrobe.features, 8, onto="face")
    return Model.of(
        map(_in_locks, (*head.skull.parts, *head.mane.parts)),
        [_in_a_mood(face, look, mood, scale)] if head.skull.stamps else [],
        head.tricorn,
        body.upper_body(skeleton, wardrobe),
    )


def _in_locks(part: Part) -> Part:
    def partings(points: Floats) -> NDArray[np.int_]:
        waved = points[:, 0] + 0.6 * np.sin(points[:, 2] * 0.55) + points[:, 1] * 0.3
        return -1 * (waved % 1.8 < 0.32)

    return replace(part, material=replace(part.material, shift=partings)) if part.weld == "hair" else part


def _in_a_mood(face: Stamp, look: str, mood: str, scale: int) -> Stamp:
    features = FEATURES[look]
    rows = face_in(mood, face.rows, features)
    colours = colours_of({letter: str(colour) for letter, colour in face.colours.items()}, features)
    return replace(face, rows=_doubled(rows) if scale == NEAR else rows, colours=colours)


def _doubled(rows: Sequence[str]) -> list[str]:
    """This is the Scale2x algorithm, which keeps diagonals smooth."""
    letters = np.array([list(row) for row in rows])
    up, down, left, right = (np.roll(letters, step, axis) for axis in (0, 1) for step in (1, -1))
    large = letters.repeat(2, axis=0).repeat(2, axis=1)
    for y, upright in enumerate((up, down)):
        for x, level in enumerate((left, right)):
            corner = (upright == level) & (up != down) & (left != right) & (letters != "P")
            large[y::2, x::2] = np.where(corner, level, letters)
    return ["".join(row) for row in large]
