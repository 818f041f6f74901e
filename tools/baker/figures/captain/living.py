"""Draws the captain, and each of her weapons as a layer over her."""

from baker.figures.captain import body, weapons
from baker.figures.captain.head import head
from baker.figures.captain.skeleton import Pose, Skeleton
from baker.figures.captain.wardrobe import LIVING
from baker.sheet import Frame
from baker.solid import Camera, Model, render

_BLADES = {"sword": weapons.sword(LIVING), "sabre": weapons.sabre(LIVING)}
_GUNS = {"pistol": weapons.pistol(), "blunderbuss": weapons.blunderbuss()}


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    skeleton = Skeleton(pose)
    figure = Model.of(
        head(skeleton, LIVING, camera), body.upper_body(skeleton, LIVING), body.legs(skeleton, LIVING)
    )
    frames = {"captain": render(figure, camera)}
    for rack, grip in ((_BLADES, weapons.blade_grip(skeleton, camera)), (_GUNS, weapons.gun_grip(skeleton))):
        for name, weapon in rack.items():
            frames[f"captain.{name}"] = render(weapon.placed(grip), camera, occluders=figure)
    return frames
