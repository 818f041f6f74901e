"""Hangs a deserter's trunk, head and gear on a pose, and joins them with limbs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from baker.figures.garrison.poses import Mood, Pose
from baker.figures.rig import animate, middle_joint, on_pixel_grid, strand
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Stamp,
    Transform,
    capsule,
    ellipsoid,
    render,
    vector,
)

SIDES = (-1, 1)
OFFICER = 1.3
SOFT = (-0.4, 0.1, 0.82)
BRIGHT = (-0.7, -0.2, 0.9)
SKIN = Material("f4b084", steps=BRIGHT)
RUDDY = Material("f07c68", steps=SOFT)
LINEN = Material("fff8ec", steps=BRIGHT)
BRASS = Material("ffc838", gloss=0.5, steps=SOFT)
STEEL = Material("b8c8e0", gloss=0.6, steps=SOFT)
WOOD = Material("b87038", steps=SOFT)
SCARLET = Material("f03830", steps=SOFT)
NAVY = Material("2c64e0", steps=SOFT)
BLACKING = Material("3c3c5c", gloss=0.4, tones=("1c1830", "28243e", "343452", "44486c", "7080ac"))
FEATURES = {"K": "2c1428", "W": "ffffff", "M": "581430", "m": "e05060"}

_EYES: Mapping[Mood, Sequence[str]] = {
    "calm": ("KKK", "WKW", "WKW"),
    "fierce": ("KK.", "WKK", "WKW"),
    "pain": ("K..", ".KK", "K.."),
}
_MOUTHS: Mapping[Mood, Sequence[str]] = {
    "calm": ("MMM",),
    "fierce": ("MWWWM", ".MMM."),
    "pain": (".MM.", "MmmM", ".MM."),
}


class Joints(NamedTuple):
    root: Transform
    chest: Transform
    hands: tuple[Floats, Floats]
    camera: Camera


@dataclass(frozen=True)
class Deserter:
    trunk: Callable[[Pose], Model]
    """It is measured from the hips."""
    head: Callable[[Pose], Model]
    gear: Callable[[Pose, Joints], Model]
    legs: float
    """The height of the hips."""
    shoulder: tuple[float, float]
    """How far it is to the side of the hips, and above them."""
    neck: float
    """The height of the middle of the head above the hips."""
    arm: float
    """The length of each bone of an arm."""
    girth: float
    """The radius of a limb."""
    sleeves: Material
    hose: Material
    shoes: Material = BLACKING


def sprites(
    name: str, who: Deserter, animations: Mapping[str, Sequence[Pose]], *, officer: bool = False
) -> dict[str, list[Frame]]:
    return animate(animations, lambda pose, camera: {name: picture(who, pose, camera, officer=officer)})


def picture(who: Deserter, pose: Pose, camera: Camera, *, officer: bool = False) -> Frame:
    """An elite is an officer, who is larger and has epaulettes."""
    size = OFFICER if officer else 1
    root = Transform.move(vector(pose.shift) + vector((0, 0, who.legs))) @ Transform.turn(x=-pose.fall)
    chest = root @ Transform.turn(x=pose.lean) @ Transform.turn(z=pose.twist)
    joints = Joints(root, chest, (root.apply(pose.hands[0]), root.apply(pose.hands[1])), camera)
    # He looks a little toward the viewer, so that his face shows in profile.
    cheat = -camera.yaw * 0.4 if abs(camera.yaw) <= 90 else 0
    attitude = Transform.turn(x=-pose.fall) @ Transform.turn(x=-12 + min(pose.lean, 0) / 2, z=cheat)
    centre = on_pixel_grid(chest.apply((0, -1, who.neck)) * size, camera) / size
    model = Model.of(
        who.trunk(pose).placed(chest),
        who.head(pose).placed(Transform(attitude.rotation, centre)),
        who.gear(pose, joints),
        _epaulettes(who).placed(chest) if officer else (),
        (_arm(who, side, joints) for side in SIDES),
        (_leg(who, pose, side, root) for side in SIDES),
    )
    return render(model.scaled(size), camera)


def eyes(mood: Mood, apart: float, front: float, height: float) -> Model:
    """They are pressed onto the weld `face`."""
    return Model.of(
        Stamp((side * apart, -front, height), [row[::-side] for row in _EYES[mood]], FEATURES, 3, onto="face")
        for side in SIDES
    )


def mouth(mood: Mood, front: float, height: float) -> Stamp:
    return Stamp((0, -front, height), _MOUTHS[mood], FEATURES, 3, onto="face")


def _epaulettes(who: Deserter) -> Model:
    across, height = who.shoulder[0] + 1, who.shoulder[1] + who.girth + 0.6
    pads = (ellipsoid((side * across, 0, height), (who.girth + 2.4, 3.4, 1.7)) for side in SIDES)
    tassels = (
        capsule(
            (side * (across + who.girth + 1), y, height),
            (side * (across + who.girth + 2), y, height - 3.4),
            0.8,
        )
        for side in SIDES
        for y in (-2.2, 0, 2.2)
    )
    return Model.of(Part(shape, BRASS) for shape in (*pads, *tassels))


def _arm(who: Deserter, side: int, joints: Joints) -> Model:
    shoulder, hand = joints.chest.apply((side * who.shoulder[0], 0, who.shoulder[1])), joints.hands[side > 0]
    elbow = middle_joint(shoulder, hand, who.arm, (side, 0.8, -0.4))
    cuff = hand + (elbow - hand) * 0.3
    return Model.of(
        Part(strand([shoulder, elbow, cuff], [who.girth * 1.2, who.girth, who.girth]), who.sleeves, "coat"),
        Part(ellipsoid(hand, who.girth + 0.5), SKIN),
    )


def _leg(who: Deserter, pose: Pose, side: int, root: Transform) -> Model:
    hip = root.apply((side * (who.girth + 0.9), 0, 0))
    ankle = vector(pose.feet[side > 0]) + vector((0, 0, 1.8))
    knee = middle_joint(hip, ankle, (who.legs - 1.6) / 2, root.rotation @ vector((side * 0.4, -1, 0)))
    toes = ankle + root.rotation @ vector((side * 1.2, -3.6, -0.2))
    return Model.of(
        Part(strand([hip, knee, ankle], [who.girth * 1.3, who.girth, who.girth * 0.85]), who.hose, "legs"),
        Part(capsule(ankle, toes, 1.8, 1.9), who.shoes),
    )
