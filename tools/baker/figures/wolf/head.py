"""A wolf's head, in coordinates centred on its skull."""

from dataclasses import replace

from baker.figures.wolf.breeds import Breed
from baker.figures.wolf.poses import Pose
from baker.solid import Material, Model, Part, Stamp, Transform, blend, capsule, cylinder, ellipsoid, hull

SIDES = (-1, 1)
MAW = Material("701838", glow=True)

_NOSE = Material("2c2038", gloss=0.5)
_TONGUE = Material("f0607c", glow=True)
_FANG = Material("fffcf0", glow=True)
_HINGE = (0, -1, -2.9)
# The eye on the viewer's left; the other mirrors it.
_EYES = {"wary": ("KK.", "KYK", ".YK"), "savage": ("KK.", "YyK", "KYK"), "shut": ("K..", ".KK", "K..")}
_WIDOW_EYES = {
    "wary": ("KK..", "YyKK", ".YYK"),
    "savage": ("KK..", "YyKK", "YyYK"),
    "shut": ("KK..", "..KK", "KK.."),
}
_SCAR = ("...S", "...S", "..S.", "KKSK", ".S..", ".S..", "S...")


def head(breed: Breed, pose: Pose) -> Model:
    skull = blend(
        [ellipsoid((0, 0, 0), (5, 4.6, 4.3)), capsule((0, -3, -0.8), (0, -8.4, -1.3), 2.4, 1.6)], 1.2
    )
    masked = replace(
        breed.bib,
        pick=lambda points: points[:, 2] + 0.9 * (abs(points[:, 0]) < 1.1) > 1.9,
        others=(breed.fur.colour if breed.widow else breed.saddle.colour,),
    )
    return Model.of(
        Part(skull, masked, "head"),
        Part(ellipsoid((0, -9.4, -0.4), (1.4, 1.2, 1.2)), _NOSE),
        (_ear(breed, pose, side) for side in SIDES),
        (
            Part(capsule((side * 3, 0.4, -1), (side * reach, 2.4, drop), 2.4, 0.3), breed.bib, "head")
            for side in SIDES
            for reach, drop in ((7.4, -1), (6.2, -4.2))
        ),
        _jaws(breed, pose),
        _eyes(breed, pose),
    )


def _ear(breed: Breed, pose: Pose, side: int) -> Model:
    ear = hull([(-2.2, -0.6, -0.6), (2.2, -0.6, -0.6), (0, 2.8, -0.6), (side * 0.4, 0, 4.6)]).grown(0.3)
    if breed.widow and side > 0:
        ear = ear.cut(ellipsoid((1.5, 0, 3.8), (1.8, 3, 1.2)))
    lined = replace(
        breed.saddle,
        pick=lambda points: (points[:, 1] < -0.4) & (abs(points[:, 0]) < 1.2 - points[:, 2] * 0.25),
        others=("d890a0",),
    )
    return Model.of(Part(ear, lined)).turned(x=-pose.ears_back, y=side * 12).moved((side * 2.9, 0.6, 3))


def _jaws(breed: Breed, pose: Pose) -> Model:
    jaw = Model.of(Part(capsule(_HINGE, (0, -8.2, -3.4), 1.5, 0.9), breed.bib, "jaw"))
    if pose.gape < 8:
        return jaw
    lip = Transform.turn(x=pose.gape, about=_HINGE).apply((0, -6.4, -2.8))
    corners = [(2.6, -1.6, -2.4), (1.6, -7.6, -2.2), (1.1, lip[1], lip[2]), (1.8, -1.6, -3.4)]
    throat = hull([(side * x, y, z) for side in SIDES for x, y, z in corners])
    lower = Model.of(
        jaw,
        Part(capsule((0, -2.5, -1.9), (0, -6.6, -2.5), 1.3, 0.9), _TONGUE),
        (Part(cylinder((side * 0.8, -8, -3), (side * 0.8, -8.2, -1.2), 0.7, 0.2), _FANG) for side in SIDES),
    )
    return Model.of(
        lower.turned(x=pose.gape, about=_HINGE),
        Part(throat, MAW),
        (
            Part(cylinder((side * 1.4, -7.8, -2.2), (side * 1.4, -7.8, -4.8), 0.8, 0.3), _FANG)
            for side in SIDES
        ),
    )


def _eyes(breed: Breed, pose: Pose) -> list[Stamp]:
    eye = (_WIDOW_EYES if breed.widow else _EYES)[pose.mood]
    other = _SCAR if breed.widow else [row[::-1] for row in eye]
    return [
        Stamp((side * 2.5, -3.7, 1.2), rows, breed.features, onto="head")
        for side, rows in zip(SIDES, (eye, other), strict=True)
    ]
