"""What the crew have in common: a head that shows its face, arms, and the way they are drawn."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from baker.figures.rig import animate, middle_joint, on_pixel_grid, strand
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
    cylinder,
    ellipsoid,
    render,
    unit,
    vector,
)

SIDES = (-1, 1)

_IDLE_FRAMES = 6
_PORTRAIT_VIEW, _PORTRAIT_SCALE = Camera(yaw=20, elevation=12), 2
# By eighths of a turn from the viewer. Heads cheat toward the camera, as on a stage.
_SHOWN_TURN = (0, 24, 48, 128, 180)
_CHIN_UP = (12, 12, 9, 0, 0)
_ARM_BONE = 5.2


@dataclass(frozen=True)
class Shot:
    """One picture to take: from where, and at which frame of the idle loop."""

    camera: Camera
    frame: int = 0
    portrait: bool = False

    @property
    def turn(self) -> int:
        """Eighths of a circle by which the figure is turned from the viewer; positive is to the right."""
        return round(self.camera.yaw / 45)

    @property
    def phase(self) -> float:
        return math.tau * self.frame / _IDLE_FRAMES


@dataclass(frozen=True)
class Face:
    """Pixels to stamp on a head. K is lash; W and I are the eye's upper row, and w and i its lower."""

    views: Sequence[str]
    """The front, three-quarter and side views, side by side. Turned faces look right."""
    portrait: Sequence[str]
    colours: Mapping[str, str]

    def stamps(self, shot: Shot, head: Transform, *, blinking: bool = False) -> list[Stamp]:
        if abs(shot.turn) > 2:
            return []
        if shot.portrait:
            rows, on_screen = self.portrait, vector((1.75, 1, -4))
        else:
            mirror = -1 if shot.turn < 0 else 1
            rows = [row.split()[abs(shot.turn)][::mirror] for row in self.views]
            on_screen = vector((0, 1, -4))
        if blinking:
            rows = [row.translate(str.maketrans("KWIwi", "...KK")) for row in rows]
        return [Stamp(head.offset + on_screen @ shot.camera.axes, rows, self.colours, 8, onto="face")]


def head_place(centre: Point, shot: Shot) -> Transform:
    """Carries a head, modelled around the middle of its skull, to `centre`."""
    if shot.portrait:
        return Transform.move(on_pixel_grid(centre, shot.camera))
    cheat = math.copysign(_SHOWN_TURN[abs(shot.turn)], shot.turn) - shot.turn * 45
    attitude = Transform.turn(x=-_CHIN_UP[abs(shot.turn)], z=cheat)
    return Transform.move(on_pixel_grid(centre, shot.camera)) @ attitude


def skull(skin: Material, jaw_width: float) -> Part:
    shape = blend([ellipsoid((0, 0, 0), (6.6, 6, 6.2)), ellipsoid((0, -1.6, -3), (jaw_width, 4.2, 3.6))], 1)
    return Part(shape, skin, "face")


def arm(shoulder: Point, hand: Point, sleeve: Material, cuff: Material, skin: Material) -> Model:
    side = math.copysign(1, shoulder[0])
    elbow = middle_joint(shoulder, hand, _ARM_BONE, (side, 0.4, -0.6))
    forearm = unit(vector(hand) - elbow)
    wrist = vector(hand) - forearm * 1.4
    return Model.of(
        Part(strand([shoulder, elbow, wrist - forearm], [2.3, 1.9, 1.7]), sleeve),
        Part(cylinder(wrist - forearm * 1.6, wrist, 2, 2.2), cuff),
        Part(ellipsoid(hand, 1.8), skin),
    ).welded(f"arm {side}")


def sprites(look: str, figure: Callable[[Shot], Model]) -> dict[str, list[Frame]]:
    """The idle loop in every facing, and the portrait."""
    idle = animate(
        {"idle": range(_IDLE_FRAMES)},
        lambda frame, camera: {look: render(figure(Shot(camera, frame)), camera)},
    )
    large = figure(Shot(_PORTRAIT_VIEW, portrait=True)).scaled(_PORTRAIT_SCALE)
    return {**idle, f"portrait/{look}": [render(large, _PORTRAIT_VIEW, contact_gap=2)]}
