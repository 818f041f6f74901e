"""Puts Cleón together, and sets him alight."""

from baker.figures.bosses.cleon import body, weapons
from baker.figures.bosses.cleon.head import hat, head
from baker.figures.bosses.cleon.pose import Pose
from baker.figures.bosses.fire import EMBER, Flame, pyre
from baker.figures.bosses.likeness import portrait
from baker.figures.crew.person import SIDES, Shot, head_place
from baker.figures.rig import broadside
from baker.sheet import Frame
from baker.solid import Camera, Model, Transform, render

_BODY_SIZE = 0.88
# By eighths of a turn from the viewer. Seen from its end, a bicorne is a sliver, so it turns only a little.
_HAT_TURN = (0, 16, 34, 150, 180)


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {"cleon": render(_figure(pose, Shot(camera)), camera)}


def bust() -> list[Frame]:
    pose = Pose(
        lean=0, sword_hand=(-29, -10, 48), blade=(-0.2, 0, 1), gun_hand=(26, -12, 46), gun=(0.25, -0.2, 1)
    )
    return portrait(lambda shot: _figure(pose, shot), 1.5)


def _figure(pose: Pose, shot: Shot) -> Model:
    fire = pyre(EMBER, pose.pyre, pose.sway, shot.camera)
    if pose.fallen is not None:
        return Model.of(_remains(pose, shot, pose.fallen), fire)
    hips = Transform.move(pose.hips) @ Transform.turn(z=pose.twist / 2)
    legs = (body.leg(side, hips, foot) for side, foot in zip(SIDES, pose.feet, strict=True))
    return Model.of(legless(pose, shot), Model.of(legs).scaled(_BODY_SIZE), fire)


def legless(pose: Pose, shot: Shot) -> Model:
    chest = Transform.move(pose.hips) @ Transform.turn(x=pose.lean) @ Transform.turn(z=pose.twist)
    neck = head_place(chest.apply((0, -2, 36)) * _BODY_SIZE + (0, -3.5, 8), shot) @ Transform.turn(x=pose.nod)
    below_neck = Model.of(
        body.trunk(pose.heat).placed(chest),
        body.tails(pose.trail, pose.sway).turned(z=pose.twist / 2).moved(pose.hips),
        body.arm(-1, chest, pose.sword_hand),
        body.arm(1, chest, pose.gun_hand),
        _cutlass(pose, shot.camera),
        _pistol(pose, shot.camera),
        _temper(pose, chest, shot.camera) if pose.heat > 1 else (),
    )
    return Model.of(below_neck.scaled(_BODY_SIZE), _hatted_head(pose, shot, neck))


def _hatted_head(pose: Pose, shot: Shot, neck: Transform) -> Model:
    turn = 12 if shot.portrait else _HAT_TURN[abs(shot.turn)] * (-1 if shot.turn < 0 else 1)
    attitude = Transform.turn(x=pose.nod / 2 - (0 if shot.portrait else 10), y=-5, z=turn - shot.camera.yaw)
    seat = Transform.move(neck.apply((0, 0, 6.6))) @ attitude
    return Model.of(head(pose).placed(neck), hat(pose.sway, -1 if shot.turn > 0 else 1).placed(seat))


def _cutlass(pose: Pose, camera: Camera) -> Model:
    grip = broadside(pose.sword_hand, pose.blade, camera, 0.25)
    flames = [
        Flame(EMBER, 6 * pose.blade_fire, 20 * pose.blade_fire, pose.sway + reach).model(
            grip.apply((0, -reach, reach / 10)), camera, -4
        )
        for reach in (range(14, weapons.BLADE_LENGTH, 8) if pose.blade_fire else ())
    ]
    tip = grip.apply((0, -weapons.BLADE_LENGTH, 4))
    return Model.of(
        weapons.CUTLASS.placed(grip), flames, weapons.trail(pose.swipe, tip) if pose.swipe else ()
    )


def _pistol(pose: Pose, camera: Camera) -> Model:
    pistol = Model.of(weapons.PISTOL, weapons.muzzle_flash(pose.flash) if pose.flash else ())
    return pistol.placed(broadside(pose.gun_hand, pose.gun, camera, 0.2))


def _temper(pose: Pose, chest: Transform, camera: Camera) -> list[Model]:
    """Fire that bursts from his shoulders."""
    return [
        Flame(EMBER, 7 * pose.heat - 5, 26 * pose.heat - 18, pose.sway + side).model(
            chest.apply((side * 23, 2, 37)), camera, -7
        )
        for side in SIDES
    ]


def _remains(pose: Pose, shot: Shot, height: float) -> Model:
    neck = head_place((0, -3, 17 + height), shot) @ Transform.turn(y=-12)
    planted = broadside((-26, -6, 42), (0.05, 0, -1), shot.camera, 0)
    return Model.of(
        body.remains(),
        _hatted_head(pose, shot, neck),
        weapons.PLANTED_CUTLASS.placed(planted).scaled(_BODY_SIZE),
        weapons.PISTOL.turned(y=80, z=40).moved((22, -12, 4)).scaled(_BODY_SIZE),
    )
