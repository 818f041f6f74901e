"""The crab, and its barnacled elder."""

import math
from dataclasses import dataclass, field, replace

from baker.figures.rig import broadside, cycle, middle_joint, strand
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Material,
    Model,
    Part,
    Point,
    Stamp,
    Transform,
    blend,
    capsule,
    cylinder,
    ellipsoid,
    render,
    vector,
)

_SIDES = (-1, 1)
_ROUNDED = (-0.1, 0.38, 0.86)
_EYE = Material("ffffff", steps=(-0.9, -0.4, 0.9))
_BARNACLE = Material("d8e4d8", steps=_ROUNDED)
_INK = {"K": "2c1430"}


@dataclass(frozen=True)
class Breed:
    name: str
    shell: Material
    limbs: Material
    belly: Material
    size: float = 1
    great_claw: float = 1.05
    barnacled: bool = False
    eye: Material = _EYE
    growth: Model = field(default_factory=Model)
    """Whatever else stands on its shell."""


@dataclass(frozen=True)
class Pose:
    centre: Point = (0, 0, 7)
    rear: float = 0
    """Degrees by which the front lifts; at 180 it is on its back."""
    roll: float = 0
    wrist: Point = (11, -8, -0.5)
    """The +x claw, measured from the shell; the other mirrors it."""
    claws: Point = (-0.45, -1, -0.15)
    see_saw: float = 0
    gape: float = 26
    stride: float | None = None
    curl: float = 0
    """From 0 to 1: how far the feet have left the ground to fold under the shell."""
    eyes: str = "open"


BREEDS = (
    Breed(
        "crab",
        shell=Material("f4582c", gloss=0.2, steps=_ROUNDED),
        limbs=Material("d83c30", steps=_ROUNDED),
        belly=Material("ffdcb0", steps=(-0.7, -0.2, 0.9)),
    ),
    Breed(
        "crab.elite",
        shell=Material("b82858", gloss=0.2, steps=_ROUNDED),
        limbs=Material("88245c", steps=_ROUNDED),
        belly=Material("ffc488", steps=(-0.7, -0.2, 0.9)),
        size=1.45,
        great_claw=1.4,
        barnacled=True,
    ),
)


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return {breed.name: picture(breed, pose, camera) for breed in BREEDS}


def picture(breed: Breed, pose: Pose, camera: Camera) -> Frame:
    # Seen from higher up than the others, or its claws would hide its shell.
    above = Camera(camera.yaw, 33)
    return render(_crab(breed, pose, above).scaled(breed.size), above)


def _crab(breed: Breed, pose: Pose, camera: Camera) -> Model:
    place = Transform.move(pose.centre) @ Transform.turn(x=-pose.rear, y=pose.roll)
    return Model.of(
        Model.of(_shell(breed), breed.growth).placed(place),
        (_arm(breed, pose, side, place, camera) for side in _SIDES),
        (_eye(breed, pose, side, place, camera) for side in _SIDES),
        (_leg(breed, pose, side, pair, place) for side in _SIDES for pair in range(3)),
    )


def _shell(breed: Breed) -> Model:
    carapace = blend([ellipsoid((0, 0, 0.6), (9.6, 7, 3.4)), ellipsoid((0, 1, 2), (6.5, 5.2, 3.8))], 1.5)
    freckles = ((-4, 0, 5), (3.5, 2, 5.2), (0, 3.5, 5.3), (6.5, -1, 3.4), (-6.5, 3, 3.2))
    return Model.of(
        Part(carapace, breed.shell, "shell"),
        Part(ellipsoid((0, -0.8, -1.4), (8.2, 6.6, 3)), breed.belly, "shell"),
        (
            Part(capsule((side * 7.5, y, 1), (side * reach, y * 1.3, 2.6), 1.6, 0.3), breed.shell, "shell")
            for side in _SIDES
            for y, reach in ((-2, 11), (2, 10.5))
        ),
        (Stamp(spot, ("##",), {"#": breed.belly.colour}, onto="shell") for spot in freckles),
        Stamp((0, -7.2, -1), (".KK.", "K..K"), {"K": "8c2c38"}, onto="shell"),
        _crust(breed) if breed.barnacled else (),
    )


def _crust(breed: Breed) -> Model:
    spikes = [vector(root) for root in ((0, 2, 5), (-4.6, 2.5, 4), (4.6, 2.5, 4), (0, 5.8, 2.6))]
    barnacles = [vector(root) for root in ((-6.8, -1.5, 2.6), (-4.6, -1.4, 3.8), (6.4, 0, 3), (-3, 5.5, 2.8))]
    return Model.of(
        (Part(capsule(root, root * (1.45, 1.4, 2.1), 1.5, 0.2), breed.belly) for root in spikes),
        (_barnacle(root, root * (1.1, 1.1, 1.55)) for root in barnacles),
    )


def _barnacle(root: Point, mouth: Point) -> Model:
    return Model.of(Part(cylinder(root, mouth, 1.7, 1), _BARNACLE), Stamp(mouth, ("K",), {"K": "485870"}))


def _eye(breed: Breed, pose: Pose, side: int, place: Transform, camera: Camera) -> Model:
    ball = place.apply((side * 3.2, -5, 8.4 - 3 * pose.curl))
    weld = f"eye {side}"
    # The pupil slides toward the viewer, so that it shows from the side as well.
    gaze = place.rotation @ vector((0, -0.9, -0.7)) - camera.axes[2] * 1.3
    pupil = {"open": ("KK", "KK"), "crossed": ("K.K", ".K.", "K.K")}
    lid = ellipsoid((0, 0, 0), 2.5).sliced((0, 0, 1), (side * 0.45, -0.75, -1))
    return Model.of(
        Part(capsule(place.apply((side * 2.6, -4, 2)), ball, 0.9), breed.limbs),
        Part(ellipsoid(ball, 2.3), breed.eye, weld),
        [Part(lid, breed.shell, weld, Transform(place.rotation, ball))] if pose.eyes == "open" else (),
        [Stamp(ball + gaze, pupil[pose.eyes], _INK, onto=weld)] if abs(camera.yaw) <= 90 else (),
    )


def _arm(breed: Breed, pose: Pose, side: int, place: Transform, camera: Camera) -> Model:
    shoulder = place.apply((side * 7, -3, -0.5))
    wrist = place.apply(vector(pose.wrist) * (side, 1, 1) + (0, 0, side * pose.see_saw))
    elbow = middle_joint(shoulder, wrist, 4.2, (side, 0.4, -0.5))
    grip = broadside(wrist, place.rotation @ (vector(pose.claws) * (side, 1, 1)), camera, squaring=0.85)
    size = breed.great_claw if side < 0 else 0.85
    return Model.of(
        Part(strand([shoulder, elbow, wrist], [1.4, 1.5, 1.4]), breed.limbs),
        _claw(breed, pose.gape).scaled(size).placed(grip).welded(f"claw {side}"),
    )


def _claw(breed: Breed, gape: float) -> Model:
    tipped = replace(breed.shell, pick=lambda points: points[:, 1] < -7.6, others=(breed.belly.colour,))
    finger = Part(strand([(0, -3.5, 1.2), (0, -7, 2), (0, -10, 0.3)], [2.2, 1.6, 0.4]), tipped)
    thumb = Part(strand([(0, -3.5, -1.6), (0, -6.5, -2.2), (0, -9, -0.8)], [1.6, 1.1, 0.4]), tipped)
    return Model.of(
        Part(ellipsoid((0, -2.4, 0), (2.7, 3.6, 3.3)), breed.shell),
        Model.of(finger).turned(x=-gape * 0.5, about=(0, -3, 0)),
        Model.of(thumb).turned(x=gape * 0.6, about=(0, -3, 0)),
        [Part(capsule((0, -2, 2.6), (0, -1.4, 5.4), 1, 0.2), breed.belly)] if breed.barnacled else (),
    )


def _leg(breed: Breed, pose: Pose, side: int, pair: int, place: Transform) -> Part:
    hip = place.apply((side * (7.5 - pair * 0.8), pair * 2.2 - 0.5, -1.2))
    planted = vector((side * (16.5 - pair**2 * 1.3), pair * 6 - 2, 0.4))
    if pose.stride is not None:
        phase = pose.stride + math.pi * (pair + (side > 0))
        planted += (0, -3 * math.cos(phase), 3 * max(0.0, -math.sin(phase)))
    folded = place.apply((side * 8, pair * 6 - 5, -10))
    foot = planted + (folded - planted) * pose.curl
    knee = middle_joint(hip, foot, 6.4, place.rotation @ vector((side, 0, 1 - pose.curl)))
    return Part(strand([hip, knee, foot], [1.1, 1.1, 0.45]), breed.limbs)


def _idle(phase: float) -> Pose:
    return Pose(
        centre=(0, 0, 6.8 + 0.6 * math.cos(phase)),
        see_saw=math.sin(phase),
        gape=24 + 18 * math.sin(2 * phase),
    )


def _scuttle(phase: float) -> Pose:
    return Pose(
        centre=(0, 0, 7.4 + 0.6 * math.cos(2 * phase)),
        roll=5 * math.sin(phase),
        wrist=(11.5, -8, 0.5),
        claws=(-0.3, -1, 0),
        see_saw=1.2 * math.cos(phase),
        stride=phase,
    )


_REARED = Pose(centre=(0, 3, 10), rear=28, wrist=(13.5, -3, 6), claws=(0.35, -0.5, 1), gape=62)
_SLAM = Pose(centre=(0, -5, 5.6), rear=-12, wrist=(8, -12, 1), claws=(-0.4, -1, 0.05), gape=2)
_JOLTED = Pose(
    centre=(0, 3, 8), rear=20, roll=8, wrist=(13, -3, 4), claws=(0.7, -0.5, 0.6), gape=50, eyes="crossed"
)
_UPENDED = replace(
    _JOLTED, centre=(0, 4, 5), rear=172, roll=0, wrist=(11, -5, 1), claws=(0.8, -0.7, 0), curl=1
)

ANIMATIONS = {
    "idle": [_idle(phase) for phase in cycle(6)],
    "walk": [_scuttle(phase) for phase in cycle(6)],
    "attack.windup": [
        Pose(centre=(0, 1, 5.4), rear=-4, wrist=(11, -5, 1), gape=5),
        replace(_REARED, centre=(0, 2, 8), rear=14, wrist=(13.5, -4, 4), claws=(0.1, -0.8, 0.8), gape=38),
        _REARED,
        replace(_REARED, centre=(0, 4, 11), rear=35, wrist=(14, -3, 8), gape=75),
    ],
    "attack.strike": [
        _SLAM,
        replace(_SLAM, centre=(0, -5.5, 4.8), rear=-8, wrist=(8, -11, 0), gape=6),
        Pose(centre=(0, -3, 6), rear=-3, wrist=(9.5, -9, 1), claws=(-0.4, -1, 0.2), gape=8),
        Pose(centre=(0, -1, 7.2)),
    ],
    "hurt": [_JOLTED, Pose(centre=(0, 1.5, 5.6), roll=-5, wrist=(10, -6, 2), gape=5, eyes="crossed")],
    "death": [
        _JOLTED,
        replace(_JOLTED, centre=(0, 3, 15), rear=60, curl=0.7),
        replace(_UPENDED, centre=(0, 4, 16), rear=120),
        replace(_UPENDED, rear=182, wrist=(11, -5, -3), claws=(0.6, -0.5, -0.7)),
        replace(_UPENDED, centre=(0, 4, 7), roll=10, gape=20),
        replace(_UPENDED, gape=30),
    ],
}
