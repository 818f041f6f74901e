"""Turns 3D shapes into toon-shaded pixel art.

One unit is one pixel and angles are in degrees. At yaw 0, x runs right, y away from the viewer and z up, so
a model's front is its -y side. Yaw turns the model anticlockwise, seen from above: `FACINGS` has the eight
screen directions. At yaw -45 the model's +x lies along the tiles' +x, and its -y along the tiles' +y.

    from baker.solid import Camera, Material, Model, Part, Stamp, box, capsule, render

    wood = Material("a8642f", shift=lambda points: -1 * (points[:, 2] % 4 < 1))  # a dark seam every 4 units
    brass = Material("ffcf4d", gloss=0.5)
    handle = Model.of(Part(capsule((-3, 0, 0), (3, 0, 0), 1), brass))
    crate = Model.of(
        Part(box((0, 0, 6), (9, 6, 6)), wood),
        handle.turned(y=10).moved((0, -7, 8)),
        Stamp((0, -6, 3), ("#", "#"), {"#": "302038"}),  # a keyhole
    )
    frame = render(crate.scaled(1.5), Camera(yaw=-45), self_shadow=True, ground_shadow=True)

The frame is trimmed, and anchored at the model's origin. `Camera.project` tells where any other point lands.
"""

from baker.solid.camera import FACINGS, Camera
from baker.solid.materials import Colour, Material, Pattern, ramp, rgb
from baker.solid.model import Model, Part, Stamp
from baker.solid.rendering import render
from baker.solid.shapes import Shape, blend, box, capsule, cylinder, ellipsoid, hull, rock, torus
from baker.solid.space import Floats, Point, Transform, unit, vector

__all__ = [
    "FACINGS",
    "Camera",
    "Colour",
    "Floats",
    "Material",
    "Model",
    "Part",
    "Pattern",
    "Point",
    "Shape",
    "Stamp",
    "Transform",
    "blend",
    "box",
    "capsule",
    "cylinder",
    "ellipsoid",
    "hull",
    "ramp",
    "render",
    "rgb",
    "rock",
    "torus",
    "unit",
    "vector",
]
