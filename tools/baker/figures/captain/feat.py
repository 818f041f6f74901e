"""Draws one moment of a skill: the captain's layers, with what she holds."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from baker.figures.captain import living, weapons
from baker.figures.captain.skeleton import RING_SIDE, SWORD_SIDE, Pose, Skeleton
from baker.figures.rig import aimed, broadside
from baker.sheet import Frame
from baker.solid import Camera, Model, Point, Transform

Prop = Callable[[Skeleton, Camera], Model]

_CLEAR_OF_HER_FACE = 14


@dataclass(frozen=True, eq=False)
class Feat:
    pose: Pose
    prop: Prop | None = None
    sword_drawn: bool = False
    """Otherwise it hangs at her hip, so that the eye goes to what she holds instead."""
    flaunted: int | None = None
    """The side of a raised hand that must be seen beside her from every facing, never over her face."""


def flaunting(side: int, *feats: Feat) -> list[Feat]:
    return [replace(feat, flaunted=side) for feat in feats]


def in_hand(model: Model, offset: Point = (0, 0, 0), side: int = RING_SIDE) -> Prop:
    return lambda skeleton, _: model.moved(skeleton.arm(side)[2]).moved(offset)


def pointed(model: Model, forward: Point, side: int = RING_SIDE) -> Prop:
    return lambda skeleton, _: model.placed(aimed(skeleton.arm(side)[2], forward))


def brandished(model: Model, forward: Point) -> Prop:
    """A flat thing in her sword hand, which turns its flat to the viewer."""
    return lambda skeleton, camera: model.placed(
        broadside(skeleton.arm(SWORD_SIDE)[2], forward, camera, squaring=0.6)
    )


def on_blade(model: Model, along: float) -> Prop:
    return lambda skeleton, camera: model.moved(weapons.blade_grip(skeleton, camera).apply((0, -along, 0)))


def circling_hand(model: Model) -> Prop:
    """A flat thing round her ring hand, with its front to the viewer."""
    return lambda skeleton, camera: model.placed(aimed(skeleton.arm(RING_SIDE)[2], -camera.axes[2]))


def at_muzzle(model: Model) -> Prop:
    return lambda skeleton, _: model.moved(weapons.gun_grip(skeleton).apply((0, -15, 2)))


def at(model: Model, place: Point) -> Prop:
    """The place is measured from the ground under her."""
    return lambda *_: model.moved(place)


def draw(feat: Feat, camera: Camera) -> dict[str, Frame]:
    pose = feat.pose
    if feat.flaunted == SWORD_SIDE:
        pose = replace(pose, sword_hand=_beside_her(pose.sword_hand, camera))
    elif feat.flaunted == RING_SIDE:
        pose = replace(pose, ring_hand=_beside_her(pose.ring_hand, camera))
    skeleton = Skeleton(pose)
    prop = feat.prop(skeleton, camera) if feat.prop else Model()
    return living.layers(skeleton, camera, prop, stowed=not feat.sword_drawn)


def _beside_her(hand: Point, camera: Camera) -> Point:
    across, along, height = Transform.turn(z=camera.yaw).apply(hand)
    if abs(across) >= _CLEAR_OF_HER_FACE:
        return hand
    return Transform.turn(z=-camera.yaw).apply((math.copysign(_CLEAR_OF_HER_FACE, across), along / 2, height))
