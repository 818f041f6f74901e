"""Levers, locks and plates. Each is drawn once for each sign, which is the colour and shape that it shares
with its gate.
"""

from typing import NamedTuple

import numpy as np

from baker.interface import shapes
from baker.interface.canvas import Canvas
from baker.interface.palette import BLUE, BONE, BRASS, GREEN, INK, IRON, RED, VIOLET, WHITE, WOOD, Ramp
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Stamp,
    box,
    capsule,
    cylinder,
    ellipsoid,
    render,
    torus,
)

_STONE = Material("8c8898", tones=("3c3450", "5c5470", "847c94", "aca4b4", "d4ccd0"))
_DARK_STONE = Material("5c5470", tones=("241c34", "383048", "4c4460", "645c78", "847c94"))
_IRON = Material("6f6c88", gloss=0.3, tones=("1f1830", "332c4a", "4d4864", "7c7c98", "b4b8cc"))
_TIMBER = Material("a86438", shift=lambda points: -1 * (points[:, 0] % 3.2 < 0.8))
_LEVER_ANGLES = (-38, -20, 6, 30, 48, 42)
_PLATE_SIDE = 19


class Sign(NamedTuple):
    ramp: Ramp
    shape: shapes.Shape
    """It is about 2 across, round the origin."""

    @property
    def paint(self) -> Material:
        dark, shade, middle, light, glint = self.ramp
        return Material(middle, gloss=0.4, tones=(dark, shade, middle, light, glint))


SIGNS = (
    Sign(BLUE, shapes.polygon((0, -1.2), (1, 0), (0, 1.2), (-1, 0))),
    Sign(BRASS, shapes.disc(0, 0, 0.9)),
    Sign(VIOLET, shapes.polygon((0, -1.1), (1.1, 0.8), (-1.1, 0.8))),
    Sign(GREEN, shapes.box(-1, -0.34, 1, 0.34) | shapes.box(-0.34, -1, 0.34, 1)),
    Sign(RED, shapes.box(-0.8, -0.8, 0.8, 0.8)),
)


def lever(sign: Sign) -> list[Frame]:
    """The first frame is at rest, and the last is thrown."""
    cheeks = [
        cylinder((0, y - 0.9, 8), (0, y + 0.9, 8), 7).sliced((0, 0, 8), (0, 0, -1)) for y in (-2.8, 2.8)
    ]
    base = Model.of(
        Part(box((0, 0, 1.2), (13, 8, 1.2)), _DARK_STONE),
        Part(box((0, 0, 5), (11, 6.4, 3.6), rounding=1), _STONE),
        (Part(cheek, _IRON) for cheek in cheeks),
        Part(cylinder((0, -4.6, 10.4), (0, 4.6, 10.4), 1.7), sign.paint),
        Part(box((0, -6.2, 4.6), (8.4, 0.6, 1.4)), sign.paint),
    )
    arm = Model.of(
        Part(capsule((0, 0, 10), (0, 0, 30), 1.6), _TIMBER),
        Part(cylinder((0, 0, 25), (0, 0, 28), 2.1), _IRON),
        Part(ellipsoid((0, 0, 32), 4.4), sign.paint),
    )
    poses = (Model.of(base, arm.turned(y=angle, about=(0, 0, 10))) for angle in _LEVER_ANGLES)
    return [render(pose, Camera(yaw=-14), self_shadow=True) for pose in poses]


def lock(sign: Sign) -> list[Frame]:
    """A great padlock hangs on a bollard. The first frame is locked, and in the last it has fallen."""
    bollard = Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 3), 8.4), _DARK_STONE),
        Part(cylinder((0, 0, 2), (0, 0, 29), 5.6, 4.8), _TIMBER),
        Part(ellipsoid((0, 0, 29), (6.2, 6.2, 2.8)), _IRON),
        (Part(torus((0, 0, height), 5.6, 1.1), _IRON) for height in (21, 24)),
    )

    def padlock(lift: float, swing: float) -> Model:
        hoop = torus((0, 0, 5), 4, 1.3, axis=(0, 1, 0)).sliced((0, 0, 3), (0, 0, -1))
        return Model.of(
            Model.of(Part(hoop, _IRON)).turned(z=swing, about=(4, 0, 0)).moved((0, 0, lift)),
            Part(box((0, 0, 0), (7, 2.2, 5.4), rounding=2), sign.paint),
            Stamp((0, -2.2, 0), (".#.", "###", ".#.", ".#."), {"#": INK}),
        )

    poses = (
        padlock(0, 0).moved((0, -8, 15)),
        padlock(2.5, 0).moved((0, -8, 15)),
        padlock(3, 80).turned(y=8).moved((0, -8, 13)),
        padlock(3, 170).turned(y=-14).moved((-2, -10, 8)),
        padlock(3, 170).turned(x=-52).turned(z=18).moved((-4, -12, 4)),
    )
    return [render(Model.of(bollard, pose).scaled(1.25), Camera(yaw=-10), self_shadow=True) for pose in poses]


def plate(sign: Sign) -> list[Frame]:
    """The first frame stands proud of its kerb. In the last it is down, and its sign shines."""
    side = _PLATE_SIDE
    kerb = box((0, 0, 0.6), (side + 3.4, side + 3.4, 1.4)).cut(box((0, 0, 2), (side + 0.4, side + 0.4, 3)))
    studs = [ellipsoid((x * (side + 1.6), y * (side + 1.6), 2), 2.6) for x in (-1, 1) for y in (-1, 1)]

    def from_the_sign(points: Floats) -> Floats:
        across, down = (points[:, 0] + points[:, 1]) / 2**0.5, (points[:, 0] - points[:, 1]) / 2**0.5
        distance: Floats = 12 * sign.shape.distance(across / 12, down / 12)
        return distance

    def is_cut(points: Floats) -> Floats:
        """A groove runs round the sign and round the edge, and the stone is pitted."""
        x, y, distance = points[:, 0], points[:, 1], from_the_sign(points)
        border = np.abs(np.maximum(np.abs(x), np.abs(y)) - side + 3.6) < 0.7
        pits = np.sin(0.9 * x + 2 * np.sin(0.5 * y)) * np.sin(0.8 * y + 2 * np.sin(0.37 * x)) > 0.82
        cut: Floats = np.where(distance < 0, 0.0, np.where(distance < 2, -3.0, -1.0 * (border | pits)))
        return cut

    def slab(height: float, *, shines: bool) -> Frame:
        stone = Material(
            "6c6478" if shines else "948c94",
            shift=is_cut,
            pick=lambda points: from_the_sign(points) < 0,
            others=(sign.ramp[3 if shines else 2],),
        )
        model = Model.of(
            Part(kerb, _DARK_STONE),
            (Part(stud, sign.paint) for stud in studs),
            Part(
                box((0, 0, height - 3), (side - 0.6, side - 0.6, 3), rounding=1).sliced(
                    (0, 0, -0.4), (0, 0, -1)
                ),
                stone,
            ),
        )
        return render(model, Camera(yaw=-45), self_shadow=True)

    return [slab(6, shines=False), slab(3.4, shines=False), slab(0.8, shines=True)]


def badge(sign: Sign) -> Frame:
    """This shield hangs on the gate, and over its lever or lock."""
    picture = Canvas(19, 21)
    shield = shapes.box(1, 1, 18, 11, 1.5) | (shapes.oval((9.5, 9), 8.5, 11) & shapes.box(0, 9, 19, 21))
    picture.emboss(shield, sign.ramp, bevel=1.5, level=2.5)
    picture.fill(shield.grown(-2), IRON[0])
    picture.shade(sign.shape.placed((9.5, 9.5), scale=3.7), sign.ramp, 4.2 - picture.y / 8)
    picture.outline()
    return picture.centred()


def studs(sign: Sign) -> list[Frame]:
    """A row of these leads from a switch to its gate. They are dull, lit, and at their brightest."""
    frames = []
    for top, side in ((sign.ramp[2], sign.ramp[1]), (sign.ramp[3], sign.ramp[2]), (WHITE, sign.ramp[3])):
        picture = Canvas(7, 5)
        picture.stamp(".sts. sttts .sss.", {"t": top, "s": side}, (1, 1))
        picture.outline()
        frames.append(picture.centred())
    return frames


def pins(sign: Sign | None) -> dict[str, Frame]:
    """Return the marks for the maps. A token, and a gate that only scenarios work, have no sign."""
    ramp = sign.ramp if sign else BONE
    tones = {"o": ramp[3], "x": ramp[2], "-": IRON[0], "w": WOOD[4], "s": IRON[4]}
    drawings = {
        "gate": "o.o.o.o ooooooo o-o-o-o o-o-o-o xxxxxxx x-x-x-x x-x-x-x",
        "gate_open": "o.....o ooooooo o.....o o.....o x.....x x.....x x.....x",
    }
    if sign is None:
        drawings["token"] = "....... ....... ooo.... o-ooooo xxx.x.x ....... ......."
    else:
        drawings |= {
            "lever": "....ooo ....oxx ...wxx. ...w... ..w.... sssss.. sssss..",
            "lock": "..sss.. .s...s. .s...s. ooooooo ooo-ooo xxx-xxx xxxxxxx",
            "plate": "....... ...o... .ooooo. ooo-ooo .xxxxx. ...x... .......",
        }
    frames = {}
    for name, drawing in drawings.items():
        picture = Canvas(9, 9)
        picture.stamp(drawing, tones, (1, 1))
        picture.outline()
        frames[name] = picture.centred()
    return frames
