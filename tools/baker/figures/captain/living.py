"""Draws the captain in each cut of clothes, and each of her weapons as a layer over any of them."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PIL import Image

from baker.figures.captain import body, dyes, weapons
from baker.figures.captain.cuts import CUTS, waistcoat
from baker.figures.captain.head import Head, head_in_pieces
from baker.figures.captain.skeleton import Pose, Skeleton
from baker.figures.captain.wardrobe import LIVING
from baker.figures.rig import broadside
from baker.sheet import Frame
from baker.solid import Camera, Model, Transform, render

_BEHIND_HER = 254
_FORGED = replace(LIVING, steel=dyes.BLADE, coat=dyes.PENNANT)
_BLADES = {"sword": weapons.sword(_FORGED), "sabre": weapons.sabre(_FORGED)}
_PIKE = weapons.pike(_FORGED)
_GUNS = {
    "pistol": weapons.pistol(dyes.STEEL_BARREL),
    "blunderbuss": weapons.blunderbuss(dyes.BRASS_BARREL),
    "mortar": weapons.mortar(dyes.BRASS_BARREL),
}


def draw(pose: Pose, camera: Camera) -> dict[str, Frame]:
    return layers(Skeleton(pose), camera, Model())


def layers(skeleton: Skeleton, camera: Camera, prop: Model, *, stowed: bool = False) -> dict[str, Frame]:
    figures = dressed(skeleton, head_in_pieces(skeleton, LIVING, camera), camera, prop)
    return painted(
        figures,
        armoury(skeleton, camera, stowed=stowed),
        lambda model, hider: render(model, camera, occluders=hider),
    )


def dressed(skeleton: Skeleton, head: Head, camera: Camera, extras: Model) -> dict[str, Model]:
    """Return her in each cut. They share what parts they can, which are then traced only once."""
    shared = Model.of(head.skull, body.hands(skeleton, dyes.HAND, dyes.CUFF), extras)
    cuts = {"captain": waistcoat} | {f"captain.cut.{name}": cut for name, cut in CUTS.items()}
    return {look: Model.of(shared, cut(skeleton, head, camera)) for look, cut in cuts.items()}


def armoury(skeleton: Skeleton, camera: Camera, *, stowed: bool = False) -> dict[str, Model]:
    """Return each weapon in its place. Stowed, a blade hangs at her hip and a pike across her back."""
    if stowed:
        pelvis, chest = skeleton.pelvis, skeleton.chest
        hilt = broadside(
            pelvis.apply((-4.8, -2.5, 2)), pelvis.rotation @ (-0.2, 0.65, -0.75), camera, squaring=0
        )
        shaft = broadside(chest.apply((-1, 7, 5)), chest.rotation @ (-0.7, 0.25, 0.8), camera, squaring=0)
        hilt, shaft = hilt @ Transform(scale=0.7), shaft @ Transform(scale=0.85)
    else:
        hilt, shaft = weapons.blade_grip(skeleton, camera), weapons.pike_grip(skeleton, camera)
    racks = ((_BLADES, hilt), ({"pike": _PIKE}, shaft), (_GUNS, weapons.gun_grip(skeleton)))
    return {f"captain.{name}": each.placed(grip) for rack, grip in racks for name, each in rack.items()}


def painted(
    figures: dict[str, Model], arms: dict[str, Model], paint: Callable[[Model, Model | None], Frame]
) -> dict[str, Frame]:
    """`paint` draws a model behind an occluder. What her coat hides of a weapon is marked by its alpha.

    The game shows those pixels only where she has none, so that one layer suits every cut.
    """
    frames = {look: paint(figure, None) for look, figure in figures.items()}
    for look, weapon in arms.items():
        whole, in_front = paint(weapon, None), paint(weapon, figures["captain.cut.coat"])
        pixels = np.array(whole.image)
        pixels[..., 3] = np.minimum(pixels[..., 3], _BEHIND_HER)
        layer = Image.fromarray(pixels)
        corner = (whole.anchor[0] - in_front.anchor[0], whole.anchor[1] - in_front.anchor[1])
        layer.paste(in_front.image, corner, in_front.image)
        frames[look] = Frame(layer, whole.anchor)
    return frames
