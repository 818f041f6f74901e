"""The materials that the maze's props share, and the way they are drawn."""

import numpy as np
from PIL import Image

from baker.maze.places.relief import GLOW_ALPHA, Ramp
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    box,
    capsule,
    cylinder,
    ellipsoid,
    render,
    torus,
)
from baker.solid.materials import swatches

EYE_LEVEL = Camera(elevation=14)
SIDES = (-1, 1)


def toned(colours: str, gloss: float = 0) -> Material:
    darkest, dark, shade, base, light = colours.split()
    return Material(base, gloss, steps=(-0.15, 0.25, 0.66), tones=(darkest, dark, shade, base, light))


def shining(colour: str) -> Material:
    return Material(colour, glow=True, outline=False)


def made_of(ramp: Ramp) -> Material:
    """A wall's stone or glow, as a solid."""
    return toned(" ".join(bytes(ramp[tone, :3]).hex() for tone in (1, 2, 3, 4, 5)))


IRON = toned("181624 2c2c40 44485c 60687c 8c98ac", 0.15)
STEEL = toned("282840 4c546c 78849c a4b0c0 d8e0e8", 0.3)
WOOD = toned("281418 4c2c20 6c4228 8c5c34 b08048")
GOLD = toned("603014 a0641c d09430 f0c048 ffe890", 0.3)
BONE = toned("40304c 786878 a89c98 d0c4b0 f0e8d0")
STONE = toned("242034 44405c 646078 888494 b0acb0")
VOID = Material("140c1c", glow=True)


def around(points: Floats) -> Floats:
    """The angle of each point about the upright axis, in radians from the front."""
    return np.asarray(np.arctan2(points[:, 0], -points[:, 1]))


def picture(model: Model, camera: Camera = EYE_LEVEL, glows: tuple[Material, ...] = ()) -> Frame:
    """`glows` are shaded like any other material, but marked as glowing like the unlit ones."""
    frame = render(model, camera, self_shadow=True)
    pixels = np.array(frame.image)
    for material in {*glows, *(part.material for part in model.parts if part.material.glow)} - {VOID}:
        for colour in swatches(material).reshape(-1, 3):
            pixels[(pixels == (*colour, 255)).all(axis=-1), 3] = GLOW_ALPHA
    return Frame(Image.fromarray(pixels), frame.anchor)


def stacked(*layers: Frame) -> Frame:
    """Later layers over earlier ones, with their anchors together. Alpha is copied, to keep the glow."""
    left, top = (max(layer.anchor[axis] for layer in layers) for axis in (0, 1))
    right, bottom = (max(layer.image.size[axis] - layer.anchor[axis] for layer in layers) for axis in (0, 1))
    image = Image.new("RGBA", (left + right, top + bottom))
    for layer in layers:
        covered = Image.fromarray(np.array(layer.image)[..., 3] > 0)
        image.paste(layer.image, (left - layer.anchor[0], top - layer.anchor[1]), covered)
    return Frame(image, (left, top)).trimmed()


def barrel(radius: float, height: float) -> Model:
    staves = Material(
        WOOD.colour,
        tones=WOOD.tones,
        steps=WOOD.steps,
        shift=lambda at: -1 * (around(at) % 0.45 < 1.2 / radius),
    )
    bulge = ellipsoid((0, 0, height / 2), (radius, radius, height * 0.9))
    body = bulge.intersect(box((0, 0, height / 2), (radius, radius, height / 2)))
    hoops = (box((0, 0, height * z), (radius + 2, radius + 2, height / 28)) for z in (0.1, 0.32, 0.68, 0.9))
    return Model.of(
        Part(body.cut(cylinder((0, 0, height - 2), (0, 0, height + 2), radius * 0.72)), staves),
        (Part(bulge.grown(0.7).intersect(hoop), IRON) for hoop in hoops),
    )


def skull() -> Model:
    return Model.of(
        Part(ellipsoid((0, 0, 9), (7.5, 7.5, 7)), BONE, "skull"),
        Part(box((0, -3, 3), (4.2, 3.6, 3), 1.5), BONE, "skull"),
        (Part(ellipsoid((side * 3.1, -6, 8), (2.1, 1.6, 2.2)), VOID, "skull") for side in SIDES),
        Part(ellipsoid((0, -6.6, 4.8), (0.9, 0.8, 1.2)), VOID, "skull"),
        (Part(capsule((x, -6.4, 0.6), (x, -6.4, 2), 0.5), VOID, "skull") for x in (-2, 0, 2)),
    )


def links(count: int) -> Model:
    """A chain that hangs from the origin."""
    return Model.of(
        Part(torus((0, 0, -4.5 * link), 2.4, 0.9, (link % 2, 1 - link % 2, 0)), IRON) for link in range(count)
    )
