"""Puts Magordito together: a ball of a body, a head, and two hands that no longer join on."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.bosses.fire import HEX, Flame, pyre
from baker.figures.bosses.likeness import portrait
from baker.figures.bosses.magordito import wardrobe
from baker.figures.bosses.magordito.head import hat, head
from baker.figures.bosses.magordito.poses import Pose
from baker.figures.bosses.magordito.wardrobe import CRIMSON, FLESH, GOLD, SOFT
from baker.figures.crew.person import Shot, head_place
from baker.figures.rig import aimed, broadside, strand
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Material,
    Model,
    Part,
    Point,
    Transform,
    blend,
    capsule,
    cylinder,
    ellipsoid,
    render,
    torus,
    unit,
    vector,
)

_LANTERN_REACH = 31
# By eighths of a turn from the viewer: how far his hat tips away, so that its brim never hides his face.
_HAT_TIP = (-12, -12, -12, 0, 0)
_HAND_ASIDE = (0, 32, 60, 0, 0)
_WOOD = Material("8c5838", steps=SOFT)
_CURSE = Material(HEX.body, glow=True)


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {"magordito": render(_figure(pose, Shot(camera)), camera)}


def bust() -> list[Frame]:
    pose = Pose(staff_hand=(-28, -10, 30), staff=(-0.05, -0.05, 1), free_hand=(19, -24, 35), palm_fire=3)
    return portrait(lambda shot: _figure(pose, shot), 1.5)


def _figure(pose: Pose, shot: Shot) -> Model:
    pose = _staged(pose, shot.turn)
    hands = Model.of(_staff(pose, shot.camera), _free_hand(pose, shot.camera))
    fire = pyre(HEX, pose.pyre, pose.sway, shot.camera)
    if pose.fallen is not None:
        return Model.of(_remains(pose, shot, pose.fallen), hands, fire)
    trunk = Transform.move(pose.belly) @ Transform.turn(x=pose.lean, z=pose.twist)
    neck = head_place(trunk.apply((0, -5.5, 24.5)), shot)
    body = Model.of(
        Model.of(wardrobe.trunk(), wardrobe.skirts(pose.sway)).placed(trunk),
        _sleeve(trunk.apply((-17, -2, 8)), pose.staff_hand),
        _sleeve(trunk.apply((17, -2, 8)), pose.free_hand),
        head(pose.mood).placed(neck),
        hands,
    )
    seat = _hat_seat(neck, shot)
    shrunk = Transform.move(seat.offset) @ Transform(scale=pose.size) @ Transform.move(-seat.offset)
    headgear = hat(pose.sway).scaled(pose.hat_size).turned(z=pose.spin)
    return Model.of(
        body.turned(z=pose.spin).placed(shrunk) if pose.size else (),
        headgear.placed(seat).moved((0, 0, pose.hat_lift)),
        () if pose.size else Flame(HEX, 9 * pose.hat_size, 8).model(seat.offset - (0, 0, 5), shot.camera, -9),
        fire,
    )


def _staged(pose: Pose, turn: int) -> Pose:
    """With his near hand drawn back, where it neither covers his face nor is lost against his robe."""
    aside = Transform.turn(z=-_HAND_ASIDE[abs(turn)] * np.sign(turn))
    if turn < 0:
        return replace(pose, free_hand=aside.apply(pose.free_hand))
    upright = pose.staff[2] >= 1
    return replace(pose, staff_hand=aside.apply(pose.staff_hand)) if upright else pose


def _hat_seat(neck: Transform, shot: Shot) -> Transform:
    yaw, tip = shot.camera.yaw, -2 if shot.portrait else _HAT_TIP[abs(shot.turn)]
    attitude = Transform.turn(x=tip, y=-4, z=-yaw) @ Transform.turn(z=yaw * 0.4 if tip else yaw)
    return Transform.move(neck.apply((0, 0.5, 8))) @ attitude


def _remains(pose: Pose, shot: Shot, height: float) -> Model:
    neck = head_place((0, -3, 13 + height), shot) @ Transform.turn(y=16)
    return Model.of(
        wardrobe.empty_robe(),
        head(pose.mood).placed(neck),
        hat(pose.sway).placed(_hat_seat(neck, shot)).moved((0, 0, pose.hat_lift - 2)),
    )


def _sleeve(shoulder: Point, hand: Point) -> Model:
    """It points at the hand and stops short. The curse glows where the arm should be."""
    along = unit(vector(hand) - vector(shoulder))
    cuff = vector(shoulder) + along * min(8, math.dist(shoulder, hand) - 10)
    return Model.of(
        Part(cylinder(vector(shoulder) - along * 3, cuff, 4.4, 5.6), CRIMSON),
        Part(torus(cuff, 4.8, 1.3, along), GOLD),
        Part(ellipsoid(cuff - along * 1.6, 3.8), _CURSE),
    )


def _free_hand(pose: Pose, camera: Camera) -> Model:
    fingers = [
        strand([(0, -1.5, spread * 1.9), (-0.5, -5, spread * 3.3), (-2, -8, spread * 3.6)], [1.4, 1.2, 0.7])
        for spread in (-1, 0, 1)
    ]
    thumb = capsule((0, 1, 2), (0, -1, 6.2), 1.5, 0.9)
    claw = Model.of(
        Part(blend([ellipsoid((0, 0, 0), (2.4, 3.6, 3.6)), thumb, *fingers], 0.2), FLESH),
        Part(ellipsoid((0, 3.4, 0), (2, 1.4, 2.3)), _CURSE),
    )
    fire = Flame(HEX, pose.palm_fire, pose.palm_fire * 3, pose.sway + 2)
    return Model.of(
        claw.placed(broadside(pose.free_hand, pose.fingers, camera, 0.6)),
        fire.model(vector(pose.free_hand) + unit(pose.fingers) * 6, camera, -4) if pose.palm_fire else (),
    )


def _staff(pose: Pose, camera: Camera) -> Model:
    """Modelled along -y from the fist that holds it."""
    shaft = strand([(0, 22, 0), (0.6, 6, 0), (-0.6, -10, 0), (0, -23, 0)], [1, 1.4, 1.4, 1.8])
    fist = blend([ellipsoid((0, y, 0), (4, 1.6, 4)) for y in (-2.4, 0, 2.4)], 0.2)
    place = aimed(pose.staff_hand, pose.staff, camera.axes[2])
    bars = [
        strand(np.array([(3, -24, 0), (6, -29, 0), (5.6, -35, 0), (3, -39, 0)]) * (side, 1, 1), [0.9] * 4)
        for side in (-1, 1)
    ]
    staff = Model.of(
        Part(shaft, _WOOD),
        Part(fist, FLESH),
        Part(cylinder((0, -21, 0), (0, -25, 0), 1.8, 4.8), GOLD, "lantern"),
        Part(cylinder((0, -37.5, 0), (0, -42, 0), 5, 0.8), GOLD, "lantern"),
        (Part(bar, GOLD, "lantern") for bar in bars),
    )
    fire = Flame(HEX, 5.6 * pose.blaze, 19 * pose.blaze, pose.sway)
    wick = place.apply((0, -_LANTERN_REACH + 1.5, 0))
    return Model.of(staff.placed(place), fire.model(wick, camera, -1) if pose.blaze else ())
