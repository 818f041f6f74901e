"""The bombardier himself: all beard, rags and bombs."""

import math

import numpy as np

from baker.figures.bombardier.outfits import RAGS, Outfit
from baker.figures.bombardier.poses import Pose
from baker.figures.bombardier.powder import bomb
from baker.figures.rig import middle_joint, on_pixel_grid, strand
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Model,
    Part,
    Stamp,
    Transform,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    render,
    torus,
    unit,
    vector,
)

_SIDES = (-1, 1)
_BODY_SIZE = 1.12
# Each tuft's bearing from straight down, and its length.
_BEARD_TUFTS = ((-82, 9.6), (-54, 9.4), (-26, 9.6), (0, 10.6), (24, 9), (52, 10), (80, 9.2))


def draw(pose: Pose, camera: Camera, outfit: Outfit = RAGS) -> dict[str, Frame]:
    return {outfit.name: picture(outfit, pose, camera)}


def picture(outfit: Outfit, pose: Pose, camera: Camera) -> Frame:
    root = Transform.move(pose.hips) @ Transform.turn(x=-pose.fall)
    chest = root @ Transform.turn(x=pose.lean) @ Transform.turn(z=pose.twist)
    # He looks a little toward the viewer, so that his face shows in profile.
    cheat = -camera.yaw * 0.44 if abs(camera.yaw) <= 90 else 0
    attitude = Transform.turn(x=-pose.fall) @ Transform.turn(x=-12 + min(pose.lean, 0) / 2, z=cheat)
    centre = chest.apply((0, 0, 14)) * _BODY_SIZE + attitude.apply((0, -1.4, 6))
    body = Model.of(
        Model.of(_shirt(outfit), _satchel(outfit), outfit.burden).placed(chest),
        (_arm(outfit, pose, side, root, chest) for side in _SIDES),
        (_leg(outfit, pose, side, root) for side in _SIDES),
    )
    head = _head(outfit, pose).placed(
        Transform(attitude.rotation, on_pixel_grid(centre * outfit.size, camera), outfit.size)
    )
    return render(Model.of(body.scaled(_BODY_SIZE * outfit.size), head), camera)


def _head(outfit: Outfit, pose: Pose) -> Model:
    bulging, squinting = outfit.eyes[pose.mood]
    return Model.of(
        Part(ellipsoid((0, 0, 0), (6.2, 5.6, 6)), outfit.skin, "face"),
        Part(ellipsoid((0, -6, -1.4), (1.3, 1.6, 1.4)), outfit.nose, "face"),
        _whiskers(outfit, pose),
        _bandana(outfit, pose),
        outfit.crest,
        Stamp((-2.7, -5.1, 0.6), bulging, outfit.features, 3, onto="face"),
        Stamp((2.7, -5.1, 0.6), squinting, outfit.features, 3, onto="face"),
        Stamp((0, -6.4, -4.6), outfit.mouths[pose.mood], outfit.features, onto="beard"),
    )


def _whiskers(outfit: Outfit, pose: Pose) -> Model:
    chin, wag = vector((0, -3, -3.4)), 7 * math.sin(pose.sway)
    rays = [
        vector((math.sin(math.radians(bearing + wag)), -0.2, -0.8 * math.cos(math.radians(bearing)))) * length
        for bearing, length in _BEARD_TUFTS
    ]
    tufts = [capsule(chin + ray * 0.45, chin + ray, 2.2, 0.4) for ray in rays]
    mane = [
        capsule((x, 3, 0), (x * 1.9, 6 - abs(x) / 2, abs(x) - 6.4), 2.8, 0.5) for x in (-4.6, -1.6, 1.6, 4.6)
    ]
    return Model.of(
        Part(blend([ellipsoid((0, -3, -5), (5, 3.4, 3)), *tufts], 0.4), outfit.hair, "beard"),
        Part(blend(mane, 0.4), outfit.hair),
    )


def _bandana(outfit: Outfit, pose: Pose) -> Model:
    flutter = math.sin(pose.sway) * 1.4
    ties = [[(1, 5, 3), (2, 8.8, 2.6 + side * 1.4), (3, 12.4, side * 3 + flutter)] for side in _SIDES]
    return Model.of(
        Part(ellipsoid((0, 0, 1.4), (6.8, 6.2, 6)).sliced((0, 0, 2), (0, -0.25, -1)), outfit.bandana),
        (Part(strand(tie, [1.3, 1.3, 0.4]), outfit.bandana) for tie in ties),
    )


def _shirt(outfit: Outfit) -> Model:
    tatters = [vector((math.sin(turn), 0.8 * math.cos(turn), 0)) for turn in np.arange(7) * math.tau / 7]
    cloth = [
        ellipsoid((0, -0.4, 5.4), (5.4, 4.6, 5)),
        ellipsoid((0, 0, 10.4), (5.8, 4, 4)),
        *(capsule(ray * 4 + (0, 0, 4), ray * 5.6 + (0, 0, 0.2), 1.6, 0.4) for ray in tatters),
    ]
    return Model.of(
        Part(blend(cloth, 0.8), outfit.shirt, "shirt"),
        Part(ellipsoid((0, 0, 0.4), (4.8, 3.8, 3)), outfit.breeches, "legs"),
    )


def _satchel(outfit: Outfit) -> Model:
    return Model.of(
        Part(
            torus((0.4, 0, 8), 6.6, 0.9, axis=(1, 0, 0.9)).intersect(box((0, 0, 8), (8, 5.2, 8))),
            outfit.leather,
        ),
        Part(box((6, 4.6, -0.4), (4.4, 3, 2.8), 1.6), outfit.leather),
        bomb(outfit.powder, 2.8).turned(y=25).moved((8.8, 4.2, 3.6)),
        bomb(outfit.powder, 2.8).turned(x=-25).moved((4, 6.2, 3.6)),
    )


def _arm(outfit: Outfit, pose: Pose, side: int, root: Transform, chest: Transform) -> Model:
    shoulder, hand = chest.apply((side * 5.4, 0, 11.6)), root.apply(pose.hands[side > 0])
    elbow = middle_joint(shoulder, hand, 6, (side, 0.8, -0.4))
    held = bomb(outfit.powder, 3.5, round(pose.sway) if pose.bomb == "lit" else None).turned(y=-20)
    return Model.of(
        Part(capsule(shoulder, (shoulder + elbow) / 2, 2.3), outfit.shirt, "shirt"),
        Part(blend([strand([shoulder, elbow, hand], [1.6, 1.4, 1.4]), ellipsoid(hand, 2)], 0.3), outfit.skin),
        held.moved(hand + vector((-1, -0.8, 3.4))) if side < 0 and pose.bomb != "gone" else (),
    )


def _leg(outfit: Outfit, pose: Pose, side: int, root: Transform) -> Model:
    hip, ankle = root.apply((side * 2.6, 0, -0.5)), vector(pose.feet[side > 0]) + vector((0, 0, 1.4))
    knee = middle_joint(hip, ankle, 6.2, root.rotation @ vector((side * 0.5, -1, 0)))
    toes = ankle + root.rotation @ vector((side * 1, -3, 0))
    # One leg of his breeches is torn off above the knee.
    hem = knee + unit(ankle - knee) * (2.4 if side < 0 else 0.1)
    return Model.of(
        Part(cylinder(hip, hem, 2.5, 2.7), outfit.breeches, "legs"),
        Part(strand([knee, ankle, toes], [1.6, 1.3, 1.5]), outfit.skin),
    )
