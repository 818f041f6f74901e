"""Builds a wolf in a pose."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.rig import aimed, middle_joint, on_pixel_grid, strand
from baker.figures.wolf.breeds import WIDOW, WOLF, Breed
from baker.figures.wolf.head import SIDES, head
from baker.figures.wolf.poses import Pose
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Transform,
    blend,
    capsule,
    ellipsoid,
    render,
    torus,
    vector,
)

_IRON = Material("c87c48", gloss=0.7, steps=(-0.5, 0, 0.7))
_SCAR = Material("e0607c", glow=True)
# By eighths of a turn from the viewer. Its head turns so that both the eyes and the muzzle's length show.
_HEAD_CHEAT = {0: -14, 1: -4, 2: -24, 3: -14, 4: 10}
# Seen end-on a wolf is a column, so it stands a little across the view.
_END_ON_SLEW = 14
# The head rolls less than the body, so that a fallen wolf keeps its profile.
_HEAD_ROLL = 0.45


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {breed.name: render(wolf(breed, pose, camera), camera) for breed in (WOLF, WIDOW)}


def wolf(breed: Breed, pose: Pose, camera: Camera) -> Model:
    chest, hips = vector(pose.chest), vector(pose.hips)
    neck = aimed(chest + vector(pose.head) * 0.45, pose.head)
    body = Model.of(
        _trunk(breed, pose),
        _ruff(breed, pose).placed(neck),
        _collar(pose, neck) if breed.widow else (),
        _tail(breed, pose).moved(hips),
        (_foreleg(breed, pose, side) for side in SIDES),
        (_hind_leg(breed, pose, side) for side in SIDES),
    )
    turn = round(camera.yaw / 45)
    cheat = _HEAD_CHEAT[abs(turn)] * (-1 if turn < 0 else 1) * (1 - pose.roll / 90)
    whole = Transform(scale=breed.size) @ stance(pose, camera)
    attitude = stance(replace(pose, roll=pose.roll * _HEAD_ROLL), camera) @ Transform.turn(
        x=pose.nod - 6, z=cheat
    )
    centre = on_pixel_grid(whole.apply(chest + vector(pose.head)), camera)
    return Model.of(
        body.placed(whole), head(breed, pose).placed(Transform(attitude.rotation, centre, breed.size))
    )


def stance(pose: Pose, camera: Camera) -> Transform:
    """Turns the whole wolf. It keels over with its belly toward the viewer."""
    slew = _END_ON_SLEW * (1 + pose.roll / 45) if camera.yaw % 180 == 0 else 0
    away = 1 if 0 <= camera.yaw < 180 else -1
    return Transform.turn(z=slew) @ Transform.turn(y=away * pose.roll, about=pose.chest)


def spine(pose: Pose, along: float) -> Floats:
    """A point of the backbone, from 0 at the chest to 1 at the hips."""
    arch = vector((0, 0, (pose.arch + 0.6) * 4 * along * (1 - along)))
    return vector(pose.chest) * (1 - along) + vector(pose.hips) * along + arch


def _trunk(breed: Breed, pose: Pose) -> Model:
    chest, waist, hips = (spine(pose, along) for along in (0, 0.62, 1))
    barrel = blend([ellipsoid(chest, (4.2, 5, 5)), strand([chest, waist, hips], [4.2, 2.7, 3.2])], 1)
    back = [spine(pose, along) + vector((0, 0, rise)) for along, rise in ((0, 2), (0.55, 1), (1, 1.1))]
    hackles = []
    for along, length in ((0, 3.6), (0.28, 3.2), (0.56, 2.6), (0.84, 2)):
        root = spine(pose, along) + vector((0, 0, 3 - 1.6 * along))
        bristle = vector((0, 4 - 2.4 * pose.hackles, 2 + length * 1.7 * pose.hackles))
        hackles.append(Part(capsule(root, root + bristle, 2, 0.3), breed.saddle, "trunk"))
    scars = [
        Part(
            capsule(hips + vector((side * 4.2, y, 0.4)), hips + vector((side * 4.3, y - 1, -2.6)), 0.4), _SCAR
        )
        for side in SIDES
        for y in (-1.2, 0.6)
    ]
    return Model.of(
        Part(barrel, breed.fur, "trunk"),
        Part(strand(back, [3.3, 2.4, 2.6]), breed.saddle, "trunk"),
        Part(capsule(chest + vector((0, 1, -3)), chest + vector((0, 5.5, -5)), 2, 0.3), breed.fur, "trunk"),
        hackles,
        scars if breed.widow else (),
    )


def _ruff(breed: Breed, pose: Pose) -> Model:
    """Locks that sweep back from the neck, which lies along y."""
    flare = 6.4 + 1.6 * pose.hackles + 2 * breed.widow
    locks = []
    for index, angle in enumerate(np.radians(np.arange(0, 360, 40))):
        ray = vector((math.sin(angle), 0, -math.cos(angle)))
        tip = ray * flare + vector((0, 4.2 + 1.4 * (index % 2) + breed.widow, 0))
        locks.append(Part(capsule(ray * 2.2 - vector((0, 1, 0)), tip, 2.6, 0.3), breed.mane, "ruff"))
    return Model.of(Part(capsule((0, -2, 0), (0, 2, 0), 3.6), breed.mane, "ruff"), locks)


def _collar(pose: Pose, neck: Transform) -> Model:
    """A ring of links, and the length of chain that she broke."""
    ring = []
    for index, angle in enumerate(np.radians(np.arange(0, 360, 30))):
        ray = vector((math.sin(angle), 0, -math.cos(angle)))
        link = torus(ray * 5.3 + vector((0, 0.4, 0)), 1, 0.42, ray if index % 2 else (0, 1, 0))
        ring.append(Part(link, _IRON))
    throat, swing = neck.apply((0, 0.4, -6)), vector((0, 0.7 * math.sin(pose.wag), -1.9))
    loose = [
        Part(torus(throat + swing * index, 1, 0.45, (index % 2, 1 - index % 2, 0)), _IRON)
        for index in (1, 2, 3)
        if pose.roll or (throat + swing * index)[2] > 0
    ]
    return Model.of(Model.of(ring).placed(neck), loose)


def _tail(breed: Breed, pose: Pose) -> Model:
    points = [vector((0, 2, 1.2))]
    for link, curl in enumerate((14, -8, -4, 22)):
        angle = math.radians(pose.tail + curl + 8 * math.sin(pose.wag - link))
        points.append(
            points[-1] + vector((0.25 * math.sin(pose.wag), math.cos(angle), math.sin(angle))) * 3.1
        )
    tufts = [capsule(root, root + vector((0, 3, -2.6)), 1.6, 0.3) for root in points[1:3]]
    return Model.of(
        Part(blend([strand(points[:4], [1.3, 2, 2.5, 2]), *tufts], 0.1), breed.saddle),
        Part(capsule(points[3], points[4] * 1.08, 1.95, 0.4), breed.bib),
    ).welded("tail")


def _foreleg(breed: Breed, pose: Pose, side: int) -> Model:
    shoulder = vector(pose.chest) + vector((side * 2.9, -0.4, -1.5))
    y, z = pose.fore[side > 0]
    paw = vector((side * 2.9, y, z + 1.2))
    elbow = middle_joint(shoulder, paw, 5.7, (0, 1, -0.3))
    return Model.of(
        Part(strand([shoulder, elbow, paw], [2.3, 1.35, 1.05]), breed.fur),
        Part(ellipsoid(paw - vector((0, 0.7, 0)), (1.5, 2, 1.2)), breed.bib),
    ).welded(f"foreleg {side}")


def _hind_leg(breed: Breed, pose: Pose, side: int) -> Model:
    hip = vector(pose.hips) + vector((side * 2.2, 0, -0.8))
    y, z = pose.hind[side > 0]
    paw = vector((side * 3, y, z + 1.2))
    hock = paw + (hip - paw) * 0.3 + vector((0, 1.8, 0))
    knee = middle_joint(hip, hock, 4.6, (0, -1, -0.3))
    return Model.of(
        Part(strand([hip, knee, hock, paw], [2.6, 1.8, 1.1, 1]), breed.fur),
        Part(ellipsoid(paw - vector((0, 0.6, 0)), (1.4, 1.9, 1.2)), breed.bib),
    ).welded(f"hind leg {side}")
