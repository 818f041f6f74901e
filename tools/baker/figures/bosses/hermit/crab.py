"""The hermit herself: a matron in curlers, pearls and an apron, with one great claw and a broom."""

import math
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from baker.figures.bosses.hermit.lighthouse import lighthouse
from baker.figures.crew.palette import toned
from baker.figures.reef.features import GULLET, INK, ROUNDED, SIDES, WHITE, curve
from baker.figures.rig import aimed, broadside, middle_joint, strand
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Transform,
    blend,
    capsule,
    cylinder,
    ellipsoid,
    torus,
    unit,
    vector,
)

Triple: TypeAlias = tuple[float, float, float]
Mood: TypeAlias = Literal["prim", "cross", "shriek", "dazed", "out"]

_ROUND = Material("ffffff", steps=ROUNDED)
_SHELL = toned("7c2c38 c4543c ec8440 ffac54 ffd488", _ROUND)
_FACE = toned("9c4448 e0845c f8b078 ffd09c ffe8c4", _ROUND)
_CLAW = Material(
    "a464e4", gloss=0.25, steps=ROUNDED, tones=("381c68", "5c309c", "8048c8", "a464e4", "cc98f8")
)
_SOFT = Material(
    "ffa4b4", gloss=0.3, steps=ROUNDED, shift=lambda points: -1 * ((points[:, 1] + points[:, 2]) % 7 < 1.2)
)
_IVORY = Material("fbf4e4", steps=(-0.9, -0.2, 0.9))
_LIPS = Material("e43c40", steps=(-0.9, -0.2, 0.9))
_ROUGE = Material("f8907c", glow=True, outline=False)
_MINT = toned("143c48 1c6864 289480 40bc98 88e4b8")
_WOOD = toned("48242c 6c3c30 905434 b0703c d09450")
_STRAW = Material("f0cc58", shift=lambda points: -1 * (np.arctan2(points[:, 0], points[:, 2]) % 0.9 < 0.3))
_PUPIL = Material(INK, glow=True)
_STAR = Material("fffce8", glow=True)
_HIPS = ((13, -16), (17, -6), (17, 5))
_FEET = ((33, -27), (46, -5), (38, 22))
_FROM_BEHIND = 0.75
_CHEATS = {45: (12, 14, 8), 90: (28, 30, 19)}
"""By the camera's yaw: the degrees that her body and her head turn, and how far her near arm draws back."""
_NECK, _AT_REST, _REACHING = (0, -16, 22), -34, -52


@dataclass(frozen=True)
class Pose:
    rise: float = 0
    lunge: float = 0
    """How far her body has come forward."""
    lean: float = 0
    roll: float = 0
    step: float | None = None
    """The phase of her walk."""
    sprawl: float = 1
    claw: Triple = (-27, -30, 17)
    pointing: Triple = (-0.35, -0.5, 0.8)
    gape: float = 24
    hand: Triple = (27, -31, 25)
    broom: Triple | None = (0.12, -0.1, 1)
    """The way that its bristles point."""
    mood: Mood = "prim"
    wobble: float = 0
    """The phase of her feelers, and of the stars that she sees."""
    lamp: int = 1
    house: Triple | None = (0, 9, 15)
    """Where the lighthouse's foot is, if she has it."""
    house_size: float = 1
    head_size: float = 1.25
    tilt: tuple[float, float] = (-3, 0)


def model(pose: Pose, camera: Camera) -> Model:
    """In profile her face would be hidden, so she cheats toward the viewer and draws back her near arm."""
    body, head, back = _CHEATS.get(abs(round(camera.yaw)), (0, 0, 0))
    side = math.copysign(1, camera.yaw)
    x, y, z = pose.claw if side > 0 else pose.hand
    near = x, y + back * float(np.interp(y, (_REACHING, _AT_REST), (0, 1))), z
    pose = replace(pose, claw=near) if side > 0 else replace(pose, hand=near)
    view = Camera(camera.yaw - side * body, camera.elevation)
    return _posed(pose, view, -side * head).turned(z=-side * body)


def _posed(pose: Pose, camera: Camera, glance: float) -> Model:
    trunk = Transform.move((0, -pose.lunge, pose.rise)) @ Transform.turn(
        pose.lean, pose.roll, about=(0, 0, 18)
    )
    house = (
        lighthouse(pose.lamp)
        .scaled(pose.house_size)
        .turned(*pose.tilt)
        .moved(vector(pose.house) + vector((0, -pose.lunge / 2, pose.rise)))
        if pose.house
        else Model()
    )
    head = trunk @ Transform.turn(z=glance, about=(0, -20, 0))
    neck = head.apply(_NECK)
    face = Model.of(
        Model.of(_head(), _mouth(pose.mood), _feelers(pose)).placed(head),
        (_eye(side, pose, head, camera) for side in SIDES),
    )
    is_bare = pose.house is None or pose.house[1] > 20
    return Model.of(
        house,
        Model.of(Part(ellipsoid((0, -9, 20), (18, 19, 11)), _SHELL), _tail(pose) if is_bare else ()).placed(
            trunk
        ),
        face.moved(-neck).scaled(pose.head_size).moved(neck),
        (_leg(side, number, pose, trunk) for side in SIDES for number in range(len(_HIPS))),
        _arm(trunk.apply((-14, -21, 22)), pose.claw, 4.6),
        _claw(pose.gape).scaled(1.12).placed(broadside(pose.claw, pose.pointing, camera, 0.5)),
        _arm(trunk.apply((14, -21, 22)), pose.hand, 3.2),
        _hand(pose),
        _stars(pose).placed(trunk) if pose.mood == "dazed" else (),
    )


def _head() -> Model:
    apron = ellipsoid((0, -23, 15), (12.5, 8.5, 10))
    return Model.of(
        Part(blend([ellipsoid((0, -22, 32), (13.5, 11, 9.5)), ellipsoid((0, -25, 28), (15, 8, 6))]), _FACE),
        Part(apron, _IVORY, "apron"),
        Part(apron.grown(0.4).intersect(ellipsoid((0, -30, 12), (4.5, 8, 3))), _MINT, "apron"),
        (Part(ellipsoid(_on_arc(turn, 11.5, 8, -23, 7.5), 2.3), _IVORY) for turn in range(-80, 81, 32)),
        (
            Part(ellipsoid(_on_arc(turn, 13.5, 10.5, -22.5, 22.5 - 2.5 * math.cos(turn / 57)), 1.8), _MINT)
            for turn in range(-75, 76, 19)
        ),
        (Part(ellipsoid((side * 10, -30.2, 30), (2.8, 1.4, 1.9)), _ROUGE) for side in SIDES),
    )


def _on_arc(degrees: float, across: float, ahead: float, y: float, z: float) -> Triple:
    return across * math.sin(math.radians(degrees)), y - ahead * math.cos(math.radians(degrees)), z


def _mouth(mood: Mood) -> Model:
    if mood in {"prim", "cross"}:
        droop = 2.2 if mood == "cross" else 0.6
        corners = [
            (-4.6, -32.6, 28.6 - droop),
            (-1.5, -33.6, 29),
            (1.5, -33.6, 29),
            (4.6, -32.6, 28.6 - droop),
        ]
        return Model.of(
            Part(strand(corners, [0.7, 1.4, 1.4, 0.7]), _LIPS),
            Part(ellipsoid((0, -33.2, 27), (2.6, 1.2, 1.3)), _LIPS),
        )
    size = 4.2 if mood == "shriek" else 2.6
    return Model.of(
        Part(torus((0, -33, 28.5), size, 1.2, (0, 1, -0.2)), _LIPS),
        Part(ellipsoid((0, -32.6, 28.5), (size, 1.3, size)), GULLET),
    )


def _eye(side: int, pose: Pose, trunk: Transform, camera: Camera) -> Model:
    reach = {
        "shriek": (7.4, -27, 49),
        "dazed": (11, -27, 47 + 2 * side * math.sin(pose.wobble)),
        "out": (15, -31, 39),
    }
    ball = trunk.apply(vector(reach.get(pose.mood, (6.6, -27.5, 46))) * (side, 1, 1))
    ahead, radius, weld = trunk.rotation @ vector((0, -1, -0.1)), 5.4, f"eye {side}"
    # The pupil slides toward the viewer, so that it shows from the side as well.
    gaze = unit(ahead * 0.6 - camera.axes[2] * 0.7)
    if pose.mood == "dazed":
        gaze = unit(gaze + vector((math.cos(pose.wobble) * side, 0, math.sin(pose.wobble))) * 0.45)
    lids = {"prim": (1.4, (0, -0.25, -1)), "cross": (1.5, (-side * 0.7, -0.3, -1)), "out": (-4, (0, 0, -1))}
    height, opening = lids.get(pose.mood, (3.6, (0, -0.8, -1)))
    lid = ellipsoid((0, 0, 0), radius + 0.6).sliced((0, 0, height), opening)
    lash = capsule((side * 4.6, -2, 2), (side * 7.4, -2.6, 4), 0.6, 0.4)
    is_seen = ahead @ camera.axes[2] < _FROM_BEHIND
    return Model.of(
        Part(capsule(trunk.apply((side * 5, -24, 38)), ball, 2.6, 2), _FACE),
        Part(ellipsoid(ball, radius), WHITE if is_seen else _FACE, weld),
        Part(ellipsoid(ball + gaze * 4, 2 if pose.mood == "shriek" else 2.3), _PUPIL, weld),
        Model.of(Part(lid, _CLAW, weld), Part(lash, _PUPIL)).placed(Transform(trunk.rotation, ball)),
    )


def _feelers(pose: Pose) -> Model:
    """Each is wound on a curler."""
    parts, along = [], vector((0, 3.6, 0))
    for side in SIDES:
        end = vector((side * 18, -19, 39 + 1.5 * math.sin(pose.wobble + side)))
        parts += [
            Part(strand(curve([(side * 10, -22, 36), (side * 14, -20, 43), end], 4), [1] * 4), _SHELL),
            Part(cylinder(end - along, end + along, 2.8), _MINT),
            Part(torus(end, 2.9, 1, (0, 1, 0)), _SHELL),
        ]
    return Model.of(parts)


def _tail(pose: Pose) -> Model:
    """What the lighthouse hides is soft, pink and curled."""
    wag = 4 * math.sin(pose.wobble)
    spine = curve([(0, 4, 21), (0, 34, 14), (wag, 44, 46), (wag * 2, 16, 50), (wag * 2, 20, 37)], 9)
    return Model.of(Part(strand(spine, np.linspace(13, 3, 9).tolist()), _SOFT))


def _leg(side: int, number: int, pose: Pose, trunk: Transform) -> Model:
    hip = trunk.apply((side * _HIPS[number][0], _HIPS[number][1], 18))
    foot = vector((side * _FEET[number][0] * pose.sprawl, _FEET[number][1], 1))
    if pose.step is not None:
        phase = pose.step + math.pi * (number + (side > 0))
        foot += vector((0, 7 * math.cos(phase), 7 * max(math.sin(phase), 0)))
    knee = middle_joint(hip, foot, 21, (side * 0.5, 0, 1))
    ankle = knee + (foot - knee) * 0.62
    return Model.of(
        Part(strand([hip, knee, ankle], [3.6, 4, 2.9]), _SHELL), Part(capsule(ankle, foot, 2.8, 0.9), _CLAW)
    )


def _arm(shoulder: Floats, wrist: Triple, thickness: float) -> Part:
    elbow = middle_joint(shoulder, wrist, 13, (math.copysign(1, shoulder[0]), 0.5, 0))
    return Part(strand([shoulder, elbow, wrist], [thickness, thickness * 1.1, thickness]), _SHELL)


def _claw(gape: float) -> Model:
    """It points along -y from the wrist."""
    thumb = strand([(0, -13, -4), (0, -22, -5), (0, -29, -1.5)], [6, 4.4, 1.4])
    finger = Model.of(
        Part(strand([(0, -12, 5), (0, -22, 6), (0, -30, 1)], [5.4, 4.2, 1.2]), _CLAW),
        (Part(capsule((0, y, 3), (0, y, -0.5), 1.7, 0.5), _IVORY) for y in (-20, -24.5)),
    )
    return Model.of(
        Part(blend([ellipsoid((0, -8, 0), (9.5, 12, 11.5)), thumb]), _CLAW),
        finger.turned(x=-gape, about=(0, -11, 4)),
        (
            Part(ellipsoid((x, y, z), 1.5), _IVORY)
            for x, y, z in ((-7, -6, 7), (-9, -10, 1), (7, -6, 7), (0, -3, 10.5))
        ),
    )


def _hand(pose: Pose) -> Model:
    pincer = Model.of(
        Part(ellipsoid((0, 0, 0), 4.8), _CLAW),
        (Part(capsule((side * 2.4, -2, 0), (side * 1.4, -8.5, 0), 2.4, 0.9), _CLAW) for side in SIDES),
    ).moved(pose.hand)
    if pose.broom is None:
        return pincer
    broom = Model.of(
        Part(capsule((0, 16, 0), (0, -22, 0), 1.2), _WOOD),
        Part(cylinder((0, -21, 0), (0, -37, 0), 3, 7), _STRAW),
        Part(torus((0, -24, 0), 3.4, 1, (0, 1, 0)), _LIPS),
    )
    return Model.of(
        pincer, broom.placed(aimed(vector(pose.hand) - vector((0, 5, 0)), pose.broom, (0, 1, 0.3)))
    )


def _stars(pose: Pose) -> Model:
    turns = (pose.wobble / 3 + math.tau * number / 3 for number in range(3))
    spots = [vector((17 * math.cos(turn), -26 + 13 * math.sin(turn), 66)) for turn in turns]
    return Model.of(
        Part(capsule(spot, spot + vector(ray) * side * 4, 1.5, 0.4), _STAR, "star")
        for spot in spots
        for ray in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
        for side in SIDES
    )
