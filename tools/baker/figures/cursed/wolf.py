"""The cursed wolf."""

from dataclasses import replace

import numpy as np

from baker.figures.cursed.curse import ASHEN, GLOW, HIDE, MAGENTA, WHITE_HOT, crystal, rim_lit
from baker.figures.wolf.body import spine, stance, wolf
from baker.figures.wolf.breeds import WOLF, Breed
from baker.figures.wolf.head import MAW
from baker.figures.wolf.poses import Pose
from baker.sheet import Frame
from baker.solid import Camera, Floats, Material, Model, Part, Transform, render, vector

_BREED = Breed(
    "cursed_wolf",
    fur=HIDE,
    saddle=HIDE,
    bib=ASHEN,
    mane=HIDE,
    features={"K": MAGENTA, "Y": WHITE_HOT, "y": WHITE_HOT},
    size=WOLF.size,
)
# How far along the spine each crystal grows, and its tip from there.
_SPINES = ((0.05, (-2, 2.5, 14.5)), (0.5, (2.5, 4, 11.5)), (0.95, (-1, 4.5, 8.5)))


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    model = wolf(_BREED, pose, camera)
    parts = tuple(replace(part, material=_cursed(part, pose)) for part in model.parts)
    spines = _spines(pose).placed(Transform(scale=_BREED.size) @ stance(pose, camera))
    return {_BREED.name: rim_lit(render(Model.of(replace(model, parts=parts), spines), camera))}


def _cursed(part: Part, pose: Pose) -> Material:
    if part.material is MAW or (part.weld == "tail" and part.material is ASHEN):
        return GLOW
    if part.material.pick and part.weld is None:
        return replace(part.material, others=(MAGENTA,))  # the lining of an ear
    return _cracked_flanks(pose) if part.weld == "trunk" else part.material


def _cracked_flanks(pose: Pose) -> Material:
    """The cracks are measured from the spine, so that they stay put as it stretches."""
    (_, front, _), (_, back, _) = pose.chest, pose.hips

    def cracks(points: Floats) -> Floats:
        along = (points[:, 1] - front) / (back - front)
        height = points[:, 2] - np.interp(along, (0, 1), (pose.chest[2], pose.hips[2]))
        zigzag = along * 12 + np.abs(height % 4 - 2) * 0.8
        return np.where((zigzag % 4.6 < 0.85) & (height > -2.6), 4, 0)

    return replace(HIDE, shift=cracks)


def _spines(pose: Pose) -> Model:
    """They rise with its hackles."""
    bristle = vector((1, 1 - 0.6 * pose.hackles, 1 + 0.25 * pose.hackles))
    return Model.of(
        crystal(spine(pose, along), spine(pose, along) + bristle * tip, 1.9 - 0.4 * along)
        for along, tip in _SPINES
    )
