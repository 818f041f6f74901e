"""Builds a skeleton in a pose, from pieces that can fall apart."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baker.figures.rig import aimed, broadside, middle_joint, on_pixel_grid
from baker.figures.skeleton import clothes, skull, weapons
from baker.figures.skeleton.heap import Piece, lying
from baker.figures.skeleton.poses import Pose
from baker.figures.skeleton.ranks import BOSUN, DECKHAND, HOLLOW, SIDES, Rank
from baker.sheet import Frame
from baker.solid import Camera, Floats, Model, Part, Transform, blend, capsule, ellipsoid, render, vector

# By eighths of a turn from the viewer. He cheats toward the camera, to show his face.
_HEAD_CHEAT = {0: 0, 1: -20, 2: -38, 3: -8, 4: 0}
_CHIN_UP = {0: 12, 1: 12, 2: 6, 3: -4, 4: -6}
_CLEAR_OF_FACE = 55
_RIB_PITCH = 2.3


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {rank.name: render(skeleton(rank, pose, camera), camera) for rank in (DECKHAND, BOSUN)}


def skeleton(rank: Rank, pose: Pose, camera: Camera) -> Model:
    return assembled(pieces(rank, pose, camera), rank, pose, camera)


def pieces(rank: Rank, pose: Pose, camera: Camera) -> dict[str, Piece]:
    """The heap is laid out as the viewer sees it, so that the skull always looks out of it."""
    pelvis = Transform.move(pose.hips) @ Transform.turn(z=pose.twist * 0.4)
    chest = Transform.move(pose.hips) @ Transform.turn(x=pose.lean) @ Transform.turn(z=pose.twist)
    turn = round(camera.yaw / 45)
    cheat = _HEAD_CHEAT[abs(turn)] * np.sign(turn)
    attitude = Transform.turn(x=pose.nod - _CHIN_UP[abs(turn)], y=pose.tilt, z=cheat)
    head = Transform.move(chest.apply((0, 0, 13)) + attitude.apply((0, -1, 7.6))) @ attitude
    grip = vector(pose.hips) + vector(pose.hands[0])
    on_heap = lying((3, -1, 11), x=-14, y=16, z=-10)
    parts = {
        "skull": Piece(skull.skull(rank, pose), head, on_heap, 0.3),
        "hat": Piece(
            skull.tricorn(pose) if rank.bosun else skull.bandana(pose),
            head,
            on_heap,
            0.4 if rank.bosun else 0.3,
        ),
        "chest": Piece(_chest(rank), chest, lying((0, -1, 3.5), x=-10, y=-66), 0.15),
        "pelvis": Piece(clothes.waist(rank, pose), pelvis, lying((10, 4, 3), x=-60, z=50), 0.05),
        "weapon": Piece(
            weapons.anchor() if rank.bosun else weapons.cutlass(),
            broadside(
                grip, weapons.pointing(_staged(pose, camera)), camera, squaring=0.15 if pose.sweep else 0.5
            ),
            lying((-9, -15, 1.5), y=62, z=96),
        ),
    }
    for side in SIDES:
        parts |= _arm(rank, pose, side, chest) | _leg(rank, pose, side, pelvis)
    facing_viewer = Transform.turn(z=-camera.yaw)
    return {name: replace(piece, fallen=facing_viewer @ piece.fallen) for name, piece in parts.items()}


def assembled(parts: dict[str, Piece], rank: Rank, pose: Pose, camera: Camera) -> Model:
    size = Transform(scale=rank.size)
    models = [weapons.trail(pose, parts["weapon"].standing.offset).placed(size)]
    for name, piece in parts.items():
        place = size @ piece.place(pose.collapse)
        if name in ("skull", "hat"):
            place = replace(place, offset=on_pixel_grid(place.offset, camera))
        models.append(piece.model.placed(place))
    return Model.of(models)


def _staged(pose: Pose, camera: Camera) -> Pose:
    """Turns a held weapon off the line of sight, where it would hide his face or be hidden by it."""
    off_line = (pose.bearing + camera.yaw + 90) % 180 - 90
    if pose.sweep or abs(off_line) > _CLEAR_OF_FACE:
        return pose
    return replace(pose, bearing=pose.bearing - off_line + math.copysign(_CLEAR_OF_FACE, off_line))


def _chest(rank: Rank) -> Model:
    def between_ribs(points: Floats) -> NDArray[np.bool_]:
        across = np.abs(points[:, 0])
        gaps: NDArray[np.bool_] = (
            ((points[:, 2] + 0.12 * across) % _RIB_PITCH < 1) & (across > 0.7) & (points[:, 2] < 10.4)
        )
        return gaps

    ribbed = replace(rank.bone, pick=between_ribs, others=(HOLLOW.colour,))
    return Model.of(
        Part(capsule((0, 1, 0), (0, 0.6, 14), 1.1), rank.bone),
        Part(ellipsoid((0, 0, 8), (5, 3.7, 4.4)), ribbed),
        Part(capsule((-5, 0, 11), (5, 0, 11), 1.1), rank.bone),
        clothes.coat() if rank.bosun else (),
    )


def _long_bone(rank: Rank, length: float) -> Model:
    """It runs from the origin along -y, with a knob at each end."""
    end = (0, -length, 0)
    shaft = blend([capsule((0, 0, 0), end, 0.9), ellipsoid((0, 0, 0), 1.5), ellipsoid(end, 1.4)], 0.4)
    return Model.of(Part(shaft, rank.bone))


def _arm(rank: Rank, pose: Pose, side: int, chest: Transform) -> dict[str, Piece]:
    shoulder, hand = chest.apply((side * 5.8, 0, 10.6)), vector(pose.hips) + vector(pose.hands[side > 0])
    elbow = middle_joint(shoulder, hand, 6.2, (side * 0.7, 1, -0.5))
    length = math.dist(shoulder, elbow)
    upper = clothes.sleeve(length) if rank.bosun else _long_bone(rank, length)
    fore = Model.of(_long_bone(rank, length), Part(ellipsoid((0, -length, 0), 1.9), rank.bone))
    return {
        f"upper arm {side}": Piece(
            upper, aimed(shoulder, elbow - shoulder), lying((side * 7, 5, 2), z=side * 125), 0.12
        ),
        f"forearm {side}": Piece(
            fore, aimed(elbow, hand - elbow), lying((side * 11, -1, 1.5), x=-20, z=side * 70 + 15), 0.04
        ),
    }


def _leg(rank: Rank, pose: Pose, side: int, pelvis: Transform) -> dict[str, Piece]:
    hip, ankle = pelvis.apply((side * 2.6, 0, -1)), vector(pose.feet[side > 0]) + vector((0, 0, 1.4))
    knee = middle_joint(hip, ankle, 6.4, (side * 0.35, -1, 0))
    length = math.dist(hip, knee)
    thigh = Model.of(_long_bone(rank, length), clothes.trouser_leg(rank, length))
    foot = Model.of(Part(capsule((0, 0.4, 0), (0, -3, -0.3), 1.2, 1.4), rank.bone))
    return {
        f"thigh {side}": Piece(
            thigh, aimed(hip, knee - hip, (0, -1, 1)), lying((side * 3, 0, 2), z=side * 60)
        ),
        f"shin {side}": Piece(
            _long_bone(rank, length), aimed(knee, ankle - knee), lying((side * 6 - 1, -6, 1.5), z=side * 65)
        ),
        f"foot {side}": Piece(
            foot, lying(ankle, z=side * 18), lying((side * 13, -6 - side * 2, 1.4), z=side * 80)
        ),
    }
