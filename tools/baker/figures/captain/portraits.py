"""Large, still pictures of the captain and her ghost, for the inventory and the character sheet."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baker.figures.captain import body, faces, living, weapons
from baker.figures.captain.dyes import HAUNTED
from baker.figures.captain.head import Head, head_in_pieces
from baker.figures.captain.skeleton import RING_SIDE, SIDES, Pose, Skeleton
from baker.figures.captain.wardrobe import LIVING, RING, RING_CORE, Wardrobe
from baker.figures.rig import strand
from baker.sheet import Frame
from baker.solid import Camera, Floats, Model, Part, Stamp, ellipsoid, render, vector

_SCALE = 2
_VIEW = Camera(yaw=18, elevation=12)
_SWAGGER = Pose(
    hips=(0.6, 0, 16.8),
    lean=-4,
    twist=4,
    nod=6,
    sword_hand=(-9.5, -3.5, 4),
    ring_hand=(10, -4, 8.5),
    blade=(-0.3, -0.55, -1),
    sword_foot=(-4.6, -1, 0),
    ring_foot=(4, 0, 0),
    trail=(-3.5, 1, 0.5),
    ripple=1,
)
_SHOWING_OFF = replace(
    _SWAGGER,
    sword_hand=(-12, -3.5, 3),
    pole=(-0.16, 0, 1),
    pole_slide=-2,
    ring_hand=(11, -4, 3.5),
    gun=(1, -0.5, 0.05),
)
_HAUNTING = replace(_SWAGGER, hips=(0, 0, 18), trail=(-3.5, 2, 3), ripple=3)


def captain() -> Frame:
    """This is how she is shown outside a game: in the red coat, with a sabre."""
    return _armed(Skeleton(_SWAGGER), LIVING, body.legs)


def ghost() -> Frame:
    return _armed(Skeleton(_HAUNTING), HAUNTED, body.wisp)


def doll() -> dict[str, Frame]:
    """These are the layers of her picture in the gear that she wears."""
    skeleton = Skeleton(_SHOWING_OFF)
    head = _close_up(head_in_pieces(skeleton, LIVING, _VIEW))
    figures = living.dressed(skeleton, head, _VIEW, _details(skeleton, LIVING))
    return living.painted(figures, living.armoury(skeleton, _VIEW), _enlarged)


def _armed(
    skeleton: Skeleton, wardrobe: Wardrobe, lower_body: Callable[[Skeleton, Wardrobe], Model]
) -> Frame:
    _, *head = _close_up(head_in_pieces(skeleton, wardrobe, _VIEW))
    figure = Model.of(
        head,
        body.upper_body(skeleton, wardrobe),
        _details(skeleton, wardrobe),
        lower_body(skeleton, wardrobe),
        weapons.sabre(wardrobe).placed(weapons.blade_grip(skeleton, _VIEW)),
    )
    return _enlarged(figure)


def _enlarged(model: Model, occluders: Model | None = None) -> Frame:
    return render(
        model.scaled(_SCALE), _VIEW, occluders=occluders and occluders.scaled(_SCALE), contact_gap=2
    )


def _close_up(head: Head) -> Head:
    (small_face,) = head.skull.stamps
    centre = vector(small_face.position) + vector((1.1, -0.9, 0)) @ _VIEW.axes
    skull = Model.of(
        (_combed(part) if part.weld == "hair" else part for part in head.skull.parts),
        replace(small_face, position=centre, rows=faces.PORTRAIT),
    )
    return head._replace(skull=skull, mane=Model.of(map(_combed, head.mane.parts)))


def _details(skeleton: Skeleton, wardrobe: Wardrobe) -> Model:
    return Model.of(_buttons(wardrobe).placed(skeleton.chest), _ring_light(skeleton))


def _combed(hair: Part) -> Part:
    """Strands that would be noise at the sprite's size."""

    def partings(points: Floats) -> NDArray[np.int_]:
        waved = points[:, 0] + 0.5 * np.sin(points[:, 2] * 0.6) + points[:, 1] * 0.3
        return -1 * (waved % 2.2 < 0.55)

    return replace(hair, material=replace(hair.material, shift=partings))


def _ring_light(skeleton: Skeleton) -> Model:
    """A small flame that the ring holds above her hand, clear of any gun."""
    foot = skeleton.arm(RING_SIDE)[2] + vector((1.2, -1, 7.4 if skeleton.pose.gun else 4.6))
    tongue = [foot, foot + vector((0.6, 0, 2.2)), foot + vector((-0.3, 0, 4.6))]
    return Model.of(
        Part(strand(tongue, [1.8, 1.1, 0.2]), replace(RING, outline=True)),
        Part(ellipsoid(foot + vector((-0.3, -1.4, 0.2)), (0.9, 0.9, 1.2)), RING_CORE),
    )


def _buttons(wardrobe: Wardrobe) -> Model:
    colours = {"o": wardrobe.trim.colour, "x": wardrobe.leather.colour}
    return Model.of(
        (
            Stamp((side * 3, -2.6, height), ("o",), colours, onto="coat")
            for side in SIDES
            for height in (5, 6.6)
        ),
        Stamp((0, -3.6, 7), ("x.x", ".x.", "x.x", ".x."), colours, onto="coat"),
        Stamp((0, -4.1, 2.2), ("xx", "xx"), colours, onto="coat"),
    )
