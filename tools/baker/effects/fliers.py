"""Harmless things in the air of the jungle and the night."""

import math

from baker.effects.canvas import WHITE, Canvas, timeline
from baker.effects.motifs import Tones, emboss, inside, ribbon, stencil, taper
from baker.interface.shapes import Shape, disc, polygon
from baker.sheet import Frame
from baker.solid import (
    FACINGS,
    Camera,
    Material,
    Model,
    Part,
    Stamp,
    blend,
    capsule,
    ellipsoid,
    hull,
    render,
    vector,
)

_MEMBRANE = Tones("24143c", "8c5cac", "b484cc", "ecc8f4")
_FUR = Tones("24143c", "4c3068", "684488", "a880c4")
_BAT_BODY = "..#..#. ..####. ..##### .#####. #####.. .###..."
_LEAF = Tones("2c5428", "58a038", "a8d848", "e8f888")
_LEAF_UNDERSIDE = Tones("6c3c20", "d08828", "f0c048", "fff098")
_SCARLET = Material("f03838", steps=(-0.7, -0.2, 0.7))
_AZURE = Material("3888f0", steps=(-1, -0.4, 0.7))
_YELLOW = Material("ffd038", steps=(-1, -0.4, 0.7))
_IVORY = Material("fff4dc", glow=True)


def bat(canvas: Canvas, phase: float) -> None:
    """Paler than a real one, to show against the night."""
    bob = round(math.sin(phase))
    for side, span in ((1, 0.85), (-1, 1)):
        emboss(canvas, inside(canvas, _bat_wing(side * span, phase).placed((side, bob))), _MEMBRANE)
    emboss(canvas, stencil(canvas, _BAT_BODY, (0, bob - 1)), _FUR)
    canvas.paint(stencil(canvas, "#.#", (1, bob - 2)), "ffe860")


def _bat_wing(span: float, phase: float) -> Shape:
    """A web from the wrist to three fingertips, scalloped between them."""
    raised, lagging = math.cos(phase), math.cos(phase - 0.7)
    wrist = (5, -2.5 - 3.5 * raised)
    tip = (12.5 - 2.5 * abs(lagging), -7 * lagging)
    finger = (7.5 - 1.5 * abs(lagging), 3.4 - 4.4 * lagging)
    corners = (
        (0, -1.5),
        wrist,
        tip,
        ((tip[0] + finger[0]) / 2 - 0.6, (tip[1] + finger[1]) / 2 - 1.3),
        finger,
        (finger[0] / 2 + 0.5, finger[1] / 2 - 0.6),
        (0, 2.5),
    )
    return polygon(*((x * span - 0.15 * abs(y), y) for x, y in corners)).grown(0.3)


def wisp(canvas: Canvas, phase: float) -> None:
    canvas.paint(canvas.disc(0.5, -0.5, 6.4 + 0.5 * math.sin(phase)), "7dffb0", 45)
    flame = [(0.5 + 2 * along * math.sin(phase - along * 4), 0.5 - 6 * along) for along in timeline(5)]
    for radius, length, colour in ((3.7, 5, "30c088"), (2.9, 4, "7dffb0"), (1.7, 2, "f0fff0")):
        canvas.paint(ribbon(canvas, flame[:length], taper(radius, length)), colour)
    risen = phase / math.tau
    canvas.paint(
        canvas.disc(2.5 * math.sin(phase + 3), -6 - 4 * risen, 0.75), "7dffb0", round(255 - 150 * risen)
    )


def moth(canvas: Canvas, phase: float) -> None:
    spread = 0.75 + 0.25 * math.cos(phase)
    lift = 6 * (1 - spread)
    wing = polygon((0, -2), (5.4 * spread, -1.6 - lift), (4.4 * spread, 1.4 - lift), (1.6, 3.2), (0, 1))
    wings = inside(canvas, wing.placed((0.5, 0)).paired(0.5))
    emboss(canvas, wings, Tones("544878", "d0c8e0", "f4ecdc", WHITE))
    for side in (-1, 1) if spread > 0.5 else ():
        canvas.paint(canvas.disc(0.5 + side * 3 * spread, -0.5 - lift / 2, 0.6), "b098b8")
    canvas.paint(canvas.streak((0.5, -1.5), (0.5, 1.5), 0.5), "98809c")
    canvas.paint(stencil(canvas, "#.#", (0, -4)), "d0c8e0")


def leaf(canvas: Canvas, phase: float) -> None:
    """It turns once in a loop and rolls over as it goes, showing a yellow underside."""
    roll = math.cos(phase + 0.4)
    offset = 7 - 4 * abs(roll)
    radius = math.hypot(5, offset)
    blade = (disc(0, offset, radius) & disc(0, -offset, radius)).placed((0, 0), math.degrees(phase) + 20)
    tones = _LEAF if roll > 0 else _LEAF_UNDERSIDE
    emboss(canvas, inside(canvas, blade), tones)
    run, drop = math.cos(phase + math.radians(20)), math.sin(phase + math.radians(20))
    canvas.paint(canvas.streak((-7 * run, -7 * drop), (-4 * run, -4 * drop), 0.55), tones.rim)


def parrot(frames: int) -> list[Frame]:
    """A scarlet macaw, seen as the gull is."""
    camera = Camera(FACINGS["e"] - 18, 38)
    return [render(_parrot(math.tau * frame / frames), camera) for frame in range(frames)]


def _parrot(phase: float) -> Model:
    body = blend([ellipsoid((0, 0, 0), (2.3, 4.6, 2.3)), ellipsoid((0, -5.2, 1.8), 2.8)], 1)
    wag = math.sin(phase)
    return Model.of(
        Part(body, _SCARLET, "body"),
        Part(capsule((0, 3, 0), (0, 10, wag / 2), 1.6, 1), _SCARLET, "body"),
        Part(capsule((0, 10, wag / 2), (0, 15, wag), 1, 0.6), _AZURE, "body"),
        Part(capsule((0, -8, 2), (0, -9.2, -0.2), 1.4, 0.6), _IVORY),
        Stamp((-2.2, -5.8, 3), ("o#",), {"#": "282040", "o": "fff4dc"}),
        (_parrot_wing(side, phase) for side in (-1, 1)),
    ).moved((0, -2, -math.cos(phase)))


def _parrot_wing(side: int, phase: float) -> Model:
    """Three bands of colour, each of which lags behind the one before."""
    joint = vector((side, -0.6, 1))
    bands = []
    for band, (material, length, widths) in enumerate(
        ((_SCARLET, 4, (2.2, 2.8)), (_YELLOW, 2.6, (2.8, 2.8)), (_AZURE, 5.5, (2.8, 1)))
    ):
        angle = 0.2 + 0.85 * math.cos(phase - 0.35 * band)
        end = joint + length * vector((side * math.cos(angle), 0.25 * band - 0.1, math.sin(angle)))
        corners = [
            point + vector((0, edge * width, depth))
            for point, width in zip((joint, end), widths, strict=True)
            for edge, depth in ((-1, 0), (1, 0), (0, -0.5))
        ]
        bands.append(Part(hull(corners).grown(0.4), material, "body"))
        joint = end
    return Model.of(bands)
