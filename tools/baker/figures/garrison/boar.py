"""The garrison's mascot: a boar in a saddle cloth and an admiral's hat."""

import math
from dataclasses import dataclass, replace

import numpy as np

from baker.figures.garrison.deserter import (
    BLACKING,
    BRASS,
    FEATURES,
    LINEN,
    NAVY,
    OFFICER,
    SCARLET,
    SIDES,
    SOFT,
)
from baker.figures.rig import cycle, middle_joint, on_pixel_grid, strand
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Material,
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
    vector,
)

_HIDE = Material("a8502c", steps=SOFT, tones=("48203c", "6c2c34", "8c3c2c", "b05830", "d88044"))
_BRISTLES = Material("ff9c20", steps=SOFT)
_SNOUT = Material("ff98a0", steps=SOFT)
_CLOTH = replace(
    NAVY, pick=lambda points: (np.abs(points[:, 1] - 4) > 4) | (points[:, 2] < -1.4), others=("ffc838",)
)
_EYES = {
    "calm": ("KKK.", "WWKK", "WKW."),
    "fierce": ("KK..", "WKKK", "WmmK", ".WW."),
    "pain": ("K.K", ".K.", "K.K"),
}
_STANDS, _SIZE = 14.0, 1.15


@dataclass(frozen=True)
class Pose:
    forward: float = 0
    rise: float = 0
    pitch: float = 0
    """Its nose goes down as this grows."""
    roll: float = 0
    nod: float = 0
    shake: float = 0
    hooves: tuple[tuple[float, float], ...] = ((0, 0),) * 4
    """How far forward and up each is, the fore pair first."""
    sway: float = 0
    mood: str = "calm"


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {"boar": _picture(pose, camera, _SIZE)}


def draw_elite(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {"boar.elite": _picture(pose, camera, _SIZE * OFFICER)}


def _picture(pose: Pose, camera: Camera, size: float) -> Frame:
    # Seen end-on it is a ball, so it stands a little across the view. It keels over with its belly shown.
    slew, away = 14 if camera.yaw % 180 == 0 else 0, 1 if 0 <= camera.yaw < 180 else -1
    ground = Transform.turn(z=slew)
    body = (
        ground
        @ Transform.move((0, -pose.forward, _STANDS + pose.rise))
        @ Transform.turn(x=pose.pitch, y=away * pose.roll)
    )
    cheat = -camera.yaw * 0.22 if abs(camera.yaw) <= 90 else 0
    attitude = body @ Transform.turn(x=pose.nod, z=pose.shake + cheat)
    head = _head(pose).placed(
        Transform(attitude.rotation, on_pixel_grid(body.apply((0, -12, 0.5)) * size, camera) / size)
    )
    legs = (_leg(pose, number, body, ground) for number in range(4))
    return render(Model.of(_trunk(pose).placed(body), head, legs).scaled(size), camera)


def _trunk(pose: Pose) -> Model:
    barrel = blend([ellipsoid((0, -3.4, 1.6), (9.4, 9.4, 10)), ellipsoid((0, 7.4, 0), (7.6, 8.6, 7.4))], 3)
    wag = 1.6 * math.sin(pose.sway)
    tail = [(0, 15, 2), (wag, 18.4, 4), (wag + 1.6, 19, 7), (wag, 17, 8), (wag - 1.4, 19, 5.6), (wag, 22, 7)]
    return Model.of(
        Part(barrel, _HIDE, "hide"),
        Part(barrel.grown(0.7).intersect(box((0, 4, 5), (12, 5.6, 8))), _CLOTH),
        (
            Part(capsule((0, y, 9.6), (0, y + 3, 17 - abs(y + 4) / 2), 2.4, 0.4), _BRISTLES)
            for y in (-7.4, -4.4, -1.4)
        ),
        Part(strand(tail, [0.9] * len(tail)), _SNOUT),
    )


def _head(pose: Pose) -> Model:
    skull = blend([ellipsoid((0, 0, 0), (7.4, 6.4, 7)), capsule((0, -3, -1.6), (0, -8, -3), 4.6, 3.4)], 2)
    bicorne = ellipsoid((0, 0, 0), (8, 2.4, 6)).sliced((0, 0, 0), (0, 0, -1))
    hat = Model.of(
        Part(bicorne, SCARLET),
        Part(capsule((-8, 0, 0.4), (8, 0, 0.4), 1), BRASS),
        Part(ellipsoid((0, -2.2, 3), 1.6), LINEN),
    )
    return Model.of(
        Part(skull, _HIDE, "face"),
        Part(cylinder((0, -9.4, -3), (0, -12, -3), 3.6, 4), _SNOUT, "snout"),
        Stamp((0, -12, -3), ("M.M", "M.M"), FEATURES, 2, onto="snout"),
        (
            Part(
                strand(
                    [
                        (side * 3.6, -6.4, -5),
                        (side * 7.4, -9.4, -4),
                        (side * 8.4, -11.4, 0),
                        (side * 7, -11.4, 4),
                    ],
                    [1.7, 1.6, 1.2, 0.4],
                ),
                LINEN,
            )
            for side in SIDES
        ),
        (Part(capsule((side * 6, 1, 3.4), (side * 10.6, 2, 6), 2.4, 0.6), _SNOUT) for side in SIDES),
        hat.turned(x=-8, y=8 + pose.shake).moved((0, -0.6, 6.4)),
        (
            Stamp(
                (side * 3.6, -5.4, 2.2), [row[::-side] for row in _EYES[pose.mood]], FEATURES, 3, onto="face"
            )
            for side in SIDES
        ),
    )


def _leg(pose: Pose, number: int, body: Transform, ground: Transform) -> Model:
    x, y, (forward, up) = SIDES[number % 2] * 5.2, (-6, 10)[number // 2], pose.hooves[number]
    hip = body.apply((x, y, -4))
    # Once it is off its feet, its legs stick out from its belly.
    hoof = (
        body.apply((x, y - forward, 1.6 - _STANDS + up))
        if pose.roll > 20
        else ground.apply((x, y - forward, 1.6 + up))
    )
    knee = middle_joint(hip, hoof, 4.2, body.rotation @ vector((0, 1, 0)))
    return Model.of(
        Part(strand([hip, knee, hoof], [3.6, 2.2, 1.7]), _HIDE, "hide"),
        Part(ellipsoid(hoof, (2.1, 2.4, 1.8)), BLACKING),
    )


def _gait(
    phase: float, lags: tuple[float, ...], stride: float, lift: float
) -> tuple[tuple[float, float], ...]:
    return tuple((stride * math.cos(phase + lag), lift * max(0.0, -math.sin(phase + lag))) for lag in lags)


def _trot(phase: float) -> Pose:
    hooves = _gait(phase, (0, math.pi, math.pi, 0), 4.4, 3)
    return Pose(rise=0.7 * math.cos(2 * phase), nod=4 * math.sin(2 * phase), hooves=hooves, sway=phase)


def _gallop(phase: float) -> Pose:
    hooves = _gait(phase, (0, 0.5, math.pi, math.pi + 0.5), 7.5, 5)
    return Pose(
        rise=1 + 1.6 * math.sin(phase),
        pitch=4 - 7 * math.cos(phase),
        nod=14,
        hooves=hooves,
        sway=phase,
        mood="fierce",
    )


_LOWERED = Pose(forward=-3, rise=-1.5, pitch=11, nod=12, mood="fierce")
_PAWING = [
    replace(_LOWERED, hooves=(hoof, (0, 0), (-2, 0), (-2, 0)), shake=shake, sway=shake)
    for hoof, shake in (((6, 4), 5), ((2, 0), 0), ((-7, 3), -5))
]
_TOSSED = Pose(forward=5, rise=2, pitch=-16, nod=-24, hooves=((8, 6), (7, 5), (0, 0), (0, 0)), mood="fierce")
_STUNG = Pose(forward=-2, rise=-1.5, pitch=-8, shake=14, hooves=((2, 0), (2, 0), (3, 0), (3, 0)), mood="pain")

ANIMATIONS = {
    "idle": [Pose(rise=0.5 * math.cos(phase), nod=4 * math.sin(phase), sway=phase) for phase in cycle(4)],
    "walk": [_trot(phase) for phase in cycle(6)],
    "attack.windup": [
        Pose(forward=-1, pitch=5, nod=6),
        _LOWERED,
        replace(_LOWERED, forward=-5, nod=22, shake=12),
    ],
    "attack.strike": [_TOSSED, replace(_TOSSED, pitch=-8, nod=-30, shake=-12), Pose(forward=2, nod=-8)],
    "charge.windup": _PAWING * 3,
    "charge.strike": [_gallop(phase) for phase in cycle(4)],
    "hurt": [_STUNG, replace(_STUNG, shake=-14, nod=8, sway=2)],
    "death": [
        _STUNG,
        replace(_STUNG, rise=4, roll=30, pitch=-12),
        replace(_STUNG, rise=2, roll=80, pitch=0),
        replace(_STUNG, rise=-4, roll=135, pitch=0, shake=0),
        replace(_STUNG, rise=-3, roll=165, pitch=0, shake=0, hooves=_gait(0, (0, 3, 3, 0), 3, 0)),
        replace(_STUNG, rise=-4.5, roll=150, pitch=0, shake=0),
    ],
}
