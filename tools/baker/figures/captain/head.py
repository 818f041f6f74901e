"""Her head, hair and hat. The head's own coordinates are centred on her skull."""

import math
from typing import NamedTuple

import numpy as np

from baker.figures.captain import faces
from baker.figures.captain.skeleton import SIDES, Pose, Skeleton
from baker.figures.captain.wardrobe import Wardrobe, patterned
from baker.figures.rig import on_pixel_grid, strand
from baker.solid import (
    Camera,
    Floats,
    Model,
    Part,
    Shape,
    Stamp,
    Transform,
    blend,
    capsule,
    ellipsoid,
    vector,
)

# By eighths of a turn from the viewer. She cheats toward the camera, as on a stage, to show her face.
_SHOWN_TURN = {0: 0, 1: 28, 2: 56, 3: 128, 4: 180}
_FACE_SHIFT = {0: 0, 1: 2, 2: 2}
_CHIN_UP = {0: 12, 1: 11, 2: 6, 3: 0, 4: 2}
# From some angles a tricorn looks like a box, so the hat is turned past them.
_HAT_ASKEW = {0: 0, 1: -12, 2: 24, 3: 0, 4: 0}
_HAT_SEAT = Transform.move((0, 0.2, 4.2)) @ Transform.turn(x=2, y=-2)
_FLAP_NORMALS = np.array([[0, 1], [0.866, -0.5], [-0.866, -0.5]])


class Head(NamedTuple):
    """Its pieces are apart, so that she can wear something else in place of the tricorn."""

    place: Transform
    skull: Model
    mane: Model
    tricorn: Model


def head(skeleton: Skeleton, wardrobe: Wardrobe, camera: Camera) -> Model:
    _, *pieces = head_in_pieces(skeleton, wardrobe, camera)
    return Model.of(pieces)


def head_in_pieces(skeleton: Skeleton, wardrobe: Wardrobe, camera: Camera) -> Head:
    pose, turn = skeleton.pose, round(camera.yaw / 45)
    cheat = math.copysign(_SHOWN_TURN[abs(turn)], turn) - turn * 45
    attitude = Transform.turn(x=-pose.fall) @ Transform.turn(x=pose.nod - _CHIN_UP[abs(turn)], z=cheat)
    centre = skeleton.chest.apply((0, 0, 11.5)) + attitude.apply((0, -1.4, 5.8))
    place = Transform.move(on_pixel_grid(centre, camera)) @ attitude
    askew = Transform.turn(z=_HAT_ASKEW[abs(turn)] * np.sign(turn))
    plume_side = -1 if 0 < camera.yaw < 90 or camera.yaw <= -90 else 1
    return Head(
        place,
        Model.of(_skull(wardrobe).placed(place), _features(pose, wardrobe, camera, place)),
        Model.of(_mane(skeleton, wardrobe, place)),
        _hat(pose, wardrobe, plume_side).placed(pose.lost_hat or place @ askew @ _HAT_SEAT),
    )


def _features(pose: Pose, wardrobe: Wardrobe, camera: Camera, place: Transform) -> list[Stamp]:
    turn = round(camera.yaw / 45)
    if pose.fall > 45:
        eyes = [place.apply((side * 2.8, -5.4, -1)) for side in SIDES]
        return [Stamp(eye, ("KK",), wardrobe.features, onto="face") for eye in eyes]
    if abs(turn) not in _FACE_SHIFT:
        return []
    on_screen = vector((np.sign(turn) * _FACE_SHIFT[abs(turn)], 2 + round(pose.nod / 12), -4))
    rows = faces.face(pose.expression, turn)
    return [Stamp(place.offset + on_screen @ camera.axes, rows, wardrobe.features, 8, onto="face")]


def _skull(wardrobe: Wardrobe) -> Model:
    face = blend([ellipsoid((0, 0, 0), (6.6, 6, 6.2)), ellipsoid((0, -1.8, -3), (4.8, 4, 3.4))], 1)
    locks = [
        ellipsoid((0, 2.2, 0.6), (7.5, 6, 6.4)),
        strand([(1.5, -4.6, 4.8), (-2.5, -4.8, 4.2), (-6.2, -3, 2.2)], [1.6, 1.5, 1.1]),
        strand([(2.5, -4.6, 4.8), (5.2, -3.6, 3.6), (6.6, -2.2, 0.5)], [1.3, 1.4, 1.1]),
        *(
            strand([(side * 6.6, -0.6, 2), (side * 7.2, 0, -3), (side * 6, -1, -7.5)], [1.6, 1.7, 0.7])
            for side in SIDES
        ),
    ]
    return Model.of(
        Part(face, wardrobe.skin, "face"),
        (Part(lock, wardrobe.hair, "hair") for lock in locks),
    )


def _mane(skeleton: Skeleton, wardrobe: Wardrobe, place: Transform) -> list[Part]:
    """Three long locks, which hang down her back until her motion lifts them."""
    pose = skeleton.pose
    blown = vector(pose.trail) * (1.1, 1.2, 1.6)
    locks = []
    for across, length in ((-3.4, 12.5), (0, 15), (3.4, 11.5)):
        root = place.apply((across, 4.2, -0.5))
        points = []
        for along in np.linspace(0, 1, 5):
            wave = math.sin(along * 6 - pose.ripple + across * 0.5) * along * 1.3
            hang = vector((across * 0.25 * along + wave, 2.4 * along**0.5 + wave * 0.4, -length * along))
            points.append(root + skeleton.root.rotation @ (hang + blown * along**1.3))
        locks.append(Part(strand(points, [3.2, 3.1, 2.6, 1.9, 0.6]), wardrobe.hair, "hair"))
    return locks


def _brim_height(points: Floats) -> Floats:
    """The flaps stand tall in their middles and dip to the three corners."""
    return 8 - 0.46 * np.hypot(points[:, 0], points[:, 1])


def _from_flaps(points: Floats) -> Floats:
    """Distance outside a triangle that flares upward and has one corner to the front."""
    outside: Floats = (points[:, :2] * (0.84, 0.97) @ _FLAP_NORMALS.T).max(axis=1)
    return outside - 5.1 - 0.2 * points[:, 2]


def _brim(points: Floats) -> Floats:
    walls = _from_flaps(points)
    hollow = np.minimum(-walls - 1.3, points[:, 2] - 1.2)
    limits = [walls, hollow, points[:, 2] - _brim_height(points), -points[:, 2]]
    distances: Floats = np.max(limits, axis=0) * 0.8
    return distances


def _hat(pose: Pose, wardrobe: Wardrobe, plume_side: int) -> Model:
    """The plume changes sides with her facing, so that it is never seen end-on."""
    braided = patterned(
        wardrobe.felt, lambda points: points[:, 2] > _brim_height(points) - 0.7, wardrobe.trim
    )
    sway = vector(pose.trail) * (0.3, 0.3, -0.2) + vector((0, 0, 0.6 * math.sin(pose.ripple)))
    barb = vector((plume_side * 2.8, 2.4, 1.3))
    quill = [(3.5, -1, 3.5), (5.4, 1, 6.6), (7.5, 4, 7.6), (9.6, 7, 6.2), (10.6, 8.5, 3.6)]
    plume = [vector(point) * (plume_side, 1, 1) + sway * index / 3 for index, point in enumerate(quill)]
    return Model.of(
        Part(Shape(_brim, (-13, -13, 0), (13, 7, 7)), braided, "hat"),
        Part(ellipsoid((0, 0, 1.6), (5, 4.4, 5)).sliced((0, 0, 0), (0, 0, -1)), wardrobe.felt, "hat"),
        Part(strand(plume, [0.8, 1.5, 1.7, 1.3, 0.6]), wardrobe.linen, "plume"),
        (Part(capsule(root, root + barb, 1.2, 0.3), wardrobe.linen, "plume") for root in plume[1:4]),
    )
