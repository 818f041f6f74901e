"""Puts the Commandant on his ballista."""

import math

from baker.figures.bosses.commandant import ballista, officer
from baker.figures.bosses.commandant.head import head
from baker.figures.bosses.commandant.palette import SMOKE
from baker.figures.bosses.commandant.pose import Pose
from baker.figures.bosses.likeness import portrait
from baker.figures.crew.person import Shot, head_place
from baker.sheet import Frame
from baker.solid import Camera, Model, Part, Transform, ellipsoid, render

_SIZE = 0.9
_STANDS_AT = 20
# By eighths of a turn from the viewer. Seen from its edge his tail is a stick, so it turns only a little.
_TAIL_TURN = (0, 28, 52, 150, 180)


def picture(pose: Pose, camera: Camera) -> Frame:
    shot = Shot(camera)
    rocking = Transform.move((0, pose.kick, 0)) @ Transform.turn(x=-pose.rear, about=(0, 19, 0))
    place = Transform(scale=_SIZE) @ rocking
    height = ballista.DECK + officer.LEGS - pose.crouch + ballista.sinking(pose)
    hips = place @ Transform.move((0, _STANDS_AT, height))
    machine = Model.of(ballista.carriage(pose), ballista.bow(pose)).placed(place)
    return render(Model.of(machine, _rider(pose, shot, hips), _dust(pose.dust)), camera)


def bust() -> list[Frame]:
    pose = Pose(((-11, -5, 3), (25, -9, 17)), "mirror", fan=0.62)
    return portrait(lambda shot: _rider(pose, shot, Transform(scale=_SIZE)), 1.3)


def _rider(pose: Pose, shot: Shot, hips: Transform) -> Model:
    chest = Transform.turn(x=pose.lean)
    neck = head_place((hips @ chest).apply((0, -3, 35.5)), shot) @ Transform.turn(x=pose.nod)
    turn = 0 if shot.portrait else math.copysign(_TAIL_TURN[abs(shot.turn)], shot.turn) - shot.camera.yaw
    tail = officer.tail(pose).turned(x=-10 - 50 * pose.wreck, z=turn).moved((0, 13, pose.crouch / 2))
    return Model.of(Model.of(officer.body(pose, chest), tail).placed(hips), head(pose).placed(neck))


def _dust(age: float) -> list[Part]:
    """It rolls out from under the wheels in billows, and thins as it ages."""
    size, puffs = 8 * math.sin(math.pi * age), []
    for number in range(26 if age else 0):
        far, turn = 24 + 20 * age + 4 * (number % 3), number * math.tau / 26
        centre = (far * math.cos(turn), far * math.sin(turn), 3 + 5 * age * (number % 4))
        puffs.append(Part(ellipsoid(centre, size * (0.5 + 0.12 * (number * 3 % 5))), SMOKE, "dust"))
    return puffs
