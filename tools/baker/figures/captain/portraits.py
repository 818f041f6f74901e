"""Large, still pictures of the captain and her ghost, for the inventory and the character sheet."""

from dataclasses import replace

from baker.figures.captain import body, faces, weapons
from baker.figures.captain.head import head
from baker.figures.captain.skeleton import SIDES, Pose, Skeleton
from baker.figures.captain.wardrobe import LIVING, SPECTRAL, Wardrobe
from baker.sheet import Frame
from baker.solid import Camera, Model, Stamp, render, vector

_SCALE = 2
_VIEW = Camera(yaw=18, elevation=12)
_SWAGGER = Pose(
    hips=(0.6, 0, 16.8),
    lean=-4,
    twist=4,
    nod=6,
    sword_hand=(-10.5, -1, 4.5),
    ring_hand=(5.4, -2, 3),
    blade=(-0.38, 0, 1),
    sword_foot=(-4.6, -1, 0),
    ring_foot=(4, 0, 0),
    trail=(-3.5, 1, 1),
    ripple=1,
)
_HAUNTING = replace(_SWAGGER, hips=(0, 0, 18), ring_hand=(9.5, -3, 6), trail=(-3.5, 2, 3), ripple=3)


def captain() -> Frame:
    skeleton = Skeleton(_SWAGGER)
    return _portrait(skeleton, LIVING, body.legs(skeleton, LIVING))


def ghost() -> Frame:
    skeleton = Skeleton(_HAUNTING)
    return _portrait(skeleton, SPECTRAL, body.wisp(skeleton, SPECTRAL))


def _portrait(skeleton: Skeleton, wardrobe: Wardrobe, lower_body: Model) -> Frame:
    small_head = head(skeleton, wardrobe, _VIEW)
    (small_face,) = small_head.stamps
    centre = vector(small_face.position) + vector((1.1, -0.9, 0)) @ _VIEW.axes
    figure = Model.of(
        small_head.parts,
        replace(small_face, position=centre, rows=faces.PORTRAIT),
        body.upper_body(skeleton, wardrobe),
        _buttons(wardrobe).placed(skeleton.chest),
        lower_body,
        weapons.sabre(wardrobe).placed(weapons.blade_grip(skeleton, _VIEW)),
    )
    return render(figure.scaled(_SCALE), _VIEW, contact_gap=2)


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
