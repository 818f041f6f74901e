"""The ships that settled on their keels, and what they had let down into the water."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from PIL import Image

from baker.scenery.reef import corals
from baker.scenery.reef.palette import (
    AMBER,
    BRASS,
    HOLLOW,
    KELP,
    PINK,
    TEAL,
    VIOLET,
    Tones,
    around,
    encrusted,
    plain,
)
from baker.scenery.surfaces import ROPE, mottle, picture, planked
from baker.scenery.wrecks.rigging import rope, torn_sail
from baker.sheet import Frame
from baker.solid import (
    Camera,
    Floats,
    Material,
    Model,
    Part,
    Shape,
    box,
    capsule,
    cylinder,
    ellipsoid,
    render,
    torus,
)

TIMBER = plain(("301c40", "583044", "84484c", "b07054", "dca470"))
IRON = replace(plain(("1c1840", "302c58", "484878", "687098", "a8b0c8")), gloss=0.2)
CANVAS = plain(("6c5c94", "a898bc", "d4c4d4", "f4e8e4", "fffaf0"))
_COPPER = "38a094"
_BEAM, _RAIL = 36, 84


def _width(length: float, x: Floats | float, z: Floats | float) -> Floats:
    rise = np.clip((np.asarray(z) - 8) / (_RAIL - 8), 0, 1.4)
    run = np.asarray(x) / (length * (0.74 + 0.22 * rise))
    taper = np.where(run > 0, 1 - np.abs(run) ** 2.6, 1 - 0.5 * np.abs(run) ** 3)
    return np.asarray((2 + _BEAM * np.sin(np.minimum(rise, 1) * 1.9) ** 0.75) * taper)


def _hull(length: float, inset: float, low: float, high: float) -> Shape:
    """The solid between two heights, both measured from the rail."""

    def distance(at: Floats) -> Floats:
        x, y, z = at.T
        from_rail = z - _RAIL - 16 * (x / length) ** 2
        side = 0.45 * (np.abs(y) - _width(length, x, z) + inset)
        stern = 0.8 * (-length * (0.7 + 0.2 * z / _RAIL) + inset - x)
        return np.asarray(
            np.maximum.reduce([side, stern, 0.9 * (from_rail - high), 0.9 * (low - from_rail), 8 - z])
        )

    return Shape(
        distance,
        (-length - 4, -_BEAM - 6, max(6, _RAIL + low - 2)),
        (length + 8, _BEAM + 6, _RAIL + 20 + high),
    )


def _mast(seed: int, height: float, cloth: Material, trim: float) -> Model:
    half = height * 0.3
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, height), 4, 2), TIMBER),
        Part(cylinder((0, 0, height * 0.84), (0, 0, height * 0.84 + 6), 6, 8), TIMBER),
        Model.of(
            Part(capsule((-half - 5, 0, 0), (half + 5, 0, 0), 2), TIMBER),
            torn_sail(2 * half, height * 0.56, seed, cloth=cloth),
        )
        .moved((0, -5, height * 0.78))
        .turned(z=trim),
        [rope((0, 0, height * 0.84), (x, 28 * np.cos(np.radians(trim)), 8)) for x in (-18, -9)],
    )


def ship(seed: int, length: float, paint: Tones, masts: int, trim: float) -> Model:
    """Whole and upright, with all that should be under water showing. Its bow is toward +x.

    Its yards are turned by `trim`, so that the sails can be seen whichever way it points.
    """

    def coats(at: Floats) -> Floats:
        from_rail = at[:, 2] - _RAIL - 16 * (at[:, 0] / length) ** 2
        height = at[:, 2] - 14 * (at[:, 0] / length) ** 2
        fouled = at[:, 2] + 7 * mottle(at, 10, seed) + 2 * mottle(at, 2) < 22
        painted = (from_rail > -22) & (mottle(at * (0.3, 0.3, 1), 4) > -1.5)
        return np.select(
            [fouled & (mottle(at, 1.5) > 1.2), fouled, height < 35, height < 38, painted], [3, 4, 2, 3, 1]
        )

    def strakes(at: Floats) -> Floats:
        """The planks follow the sheer, and darken toward the keel and the ends, which rounds the hull."""
        run = at[:, 0] / length
        plank, within = np.divmod(at[:, 2] - 16 * run**2, 7)
        belly = 1.5 - 3.4 * run**2 - ((62 - 7 * plank) / 34) ** 2 + 0.3 * mottle(at * (0.15, 0.15, 1), 2)
        butt = (at[:, 0] + 17 * plank) % 44 < 1.2
        return np.asarray(np.round(np.maximum(belly, -1.4)) - ((within < 1.2) | butt))

    steps = (-0.75, -0.3, 0.45)
    sides = replace(
        TIMBER, shift=strakes, steps=steps, pick=coats, others=(paint[2], _COPPER, "f0e6ee", PINK[2])
    )
    ports = [
        ((x, side * float(_width(length, x, _RAIL - 10)), _RAIL - 11 + 16 * (x / length) ** 2), side)
        for x in np.arange(-0.6, 0.7, 0.24) * length
        for side in (-1, 1)
    ]
    stern = -length * 0.66
    cabin = _hull(length, 1, -4, 20).sliced((stern + 22, 0, 0), (1, 0, 0))
    places = np.linspace(0.35, -0.2, masts) * length if masts > 1 else [0.1 * length]
    cloth = replace(CANVAS, pick=lambda at: at[:, 0] % 26 < 11, others=(paint[3],)) if seed % 2 else CANVAS
    return Model.of(
        Part(_hull(length, 0, -99, 0).cut(_hull(length, 5, -8, 9)), sides),
        Part(_hull(length, 4, -10, -7), planked(TIMBER, 1, 8)),
        [
            Part(_hull(length, -2.5, drop - 3, drop).cut(_hull(length, 5, -99, 9)), plain(AMBER))
            for drop in (1, -22)
        ],
        Part(cabin, replace(planked(plain(paint), 2, 7), steps=steps)),
        Part(_hull(length, -2, 20, 23).sliced((stern + 25, 0, 0), (1, 0, 0)), planked(TIMBER, 1, 8)),
        Part(box((0, 0, 6), (length * 0.74, 3, 6)), encrusted(TIMBER, 7)),
        Part(capsule((length * 0.73, 0, 6), (length * 1.02, 0, _RAIL + 20), 3.4), TIMBER),
        Part(capsule((length * 0.85, 0, _RAIL + 8), (length * 1.36, 0, _RAIL + 36), 3.6, 1.8), TIMBER),
        Model.of(Part(box((-9, 0, 30), (9, 2, 28)), planked(TIMBER, 0, 6, 2)))
        .turned(y=-12)
        .moved((-length * 0.72, 0, 2)),
        Part(
            box((length * 0.05, 0, _RAIL - 6), (13, 11, 2)),
            replace(TIMBER, shift=lambda at: -3.0 * ((at[:, 0] % 5 < 2.5) & (at[:, 1] % 6 < 3))),
        ),
        [_gun(side).moved(port) for port, side in ports],
        [_fender(length, x * length, side) for x in (-0.48, 0, 0.48) for side in (-1, 1)],
        [Part(box((stern + 22, y, _RAIL + 11), (1, 4, 7), 1), HOLLOW) for y in (-16, 0, 16)],
        corals.tubes(seed, 20, VIOLET).moved((stern, 8, _RAIL + 29)),
        [corals.brain(seed, 9, paint).moved((x * length, y, 0)) for x, y in ((0.5, -9), (-0.3, 10))],
        [
            _mast(seed + index, 126 + 20 * index, cloth, trim).moved((x, 0, _RAIL - 8))
            for index, x in enumerate(places)
        ],
        rope((length * 1.34, 0, _RAIL + 36), (places[0], 0, _RAIL + 112), 6),
        _ladder((-length * 0.25, -_BEAM - 4, _RAIL)),
    )


def _gun(side: int) -> Model:
    return Model.of(
        Part(torus((0, 0, 0), 5, 1.3, (0, 1, 0)), BRASS),
        Part(ellipsoid((0, 0, 0), (4.4, 2.4, 4.4)), HOLLOW),
        Part(cylinder((0, 0, 0), (0, side * 9, 1), 3, 2.4), IRON),
    )


def _fender(length: float, x: float, side: int) -> Model:
    """A timber down the outside of the hull, which shows how it curves."""
    points = [(x, side * (float(_width(length, x, z)) + 1), z) for z in np.linspace(12, _RAIL - 22, 7)]
    return Model.of(Part(capsule(low, high, 2.2), TIMBER, weld="fender") for low, high in pairwise(points))


def _ladder(top: tuple[float, float, float]) -> Model:
    """It ends at the old waterline, well out of anyone's reach."""
    rungs = [Part(capsule((-5, 0, -drop), (5, 0, -drop), 1), ROPE) for drop in range(6, 44, 7)]
    return Model.of(rungs, [Part(capsule((x, 0, 0), (x, 0, -44), 0.8), ROPE) for x in (-5, 5)]).moved(top)


def moored_anchor(seed: int, height: float) -> list[Frame]:
    """Its chain still rises taut toward a ship that is not there, and thins away to nothing."""
    iron = encrusted(IRON, 9, seed)
    anchor = Model.of(
        Part(capsule((0, 0, 4), (0, 0, 52), 3.6, 2.8), iron),
        Part(torus((0, 0, 25), 22, 3.6, (0, 1, 0)).sliced((0, 0, 20), (0, 0, 1)), iron),
        [Part(cylinder((side * 21, 0, 16), (side * 25, 0, 32), 6.5, 0.5), iron) for side in (-1, 1)],
        Part(box((0, 0, 44), (15, 2.6, 2.6), 1), TIMBER),
        Part(torus((0, 0, 57), 5, 1.6, (0, 1, 0)), IRON),
    )
    lean = 16 * (-1) ** seed
    body, frames = picture(anchor.turned(y=lean), -10), []
    for step in range(6):
        rise = np.arange(0, height - 60, 7.5)
        drift = (
            58 * np.sin(np.radians(lean))
            + rise * lean / 110
            + rise / 45 * np.sin(rise / 30 - step * np.pi / 3)
        )
        links = Model.of(
            Part(
                torus((x, 0, 62 + z), 3.8, 1.3, (0, 1, 0))
                if index % 2
                else capsule((x, -1, 58 + z), (x, -1, 66 + z), 1.4),
                IRON,
            )
            for index, (x, z) in enumerate(zip(drift, rise, strict=True))
        )
        frames.append(_over(body, _thinned(render(links, Camera(-10)), 44)))
    return frames


def _thinned(frame: Frame, rows: int) -> Frame:
    """A translucent pixel would be taken for shadow, so the top of the picture is dithered away."""
    pixels = np.array(frame.image)
    y, x = np.indices(pixels.shape[:2])
    pixels[np.array([[0.1, 0.6], [0.85, 0.35]])[y % 2, x % 2] > y / rows] = 0
    return Frame(Image.fromarray(pixels), frame.anchor)


def _over(under: Frame, above: Frame) -> Frame:
    canvas, (x, y) = Image.new("RGBA", (240, 320)), (120, 280)
    for frame in (under, above):
        canvas.alpha_composite(frame.image, (x - frame.anchor[0], y - frame.anchor[1]))
    return Frame(canvas, (x, y)).trimmed()


def buoy() -> Model:
    striped = replace(CANVAS, pick=lambda at: at[:, 2] % 16 < 8, others=(TEAL[2],))
    upright = Model.of(
        Part(ellipsoid((0, 0, 0), (16, 16, 13)), striped),
        [Part(capsule(around(turn, 11, 8), around(turn, 3, 42), 1.3), IRON) for turn in (0.5, 2.1, 3.7, 5.3)],
        Part(cylinder((0, 0, 22), (0, 0, 32), 6, 2.5), BRASS),
        Part(ellipsoid((0, 0, 45), 4.5), plain(AMBER)),
    )
    return upright.turned(y=52).moved((-8, 0, 13))


def lobster_pot() -> Model:
    hoops = [
        Part(torus((x, 0, 2), 10, 1.2, (1, 0, 0)).sliced((0, 0, 0), (0, 0, -1)), TIMBER) for x in (-12, 0, 12)
    ]
    slats = [
        Part(
            capsule(
                (-13, 10 * np.cos(turn), 2 + 10 * np.sin(turn)),
                (13, 10 * np.cos(turn), 2 + 10 * np.sin(turn)),
                0.7,
            ),
            ROPE,
        )
        for turn in np.linspace(0.2, 2.94, 6)
    ]
    return Model.of(
        hoops, slats, Part(box((0, 0, 1), (14, 11, 1)), TIMBER), Part(ellipsoid((17, -7, 4), 4), plain(TEAL))
    )


def net(span: float) -> Model:
    """A gate of netting between two spars, across the x axis."""
    half = span / 2

    def hung(x: float, share: float) -> tuple[float, float, float]:
        return (x, -3 * np.sin(3 * share), 2 + share * (44 + 12 * (x / half) ** 2))

    mesh = [
        Part(
            capsule(hung(x, row / 5), hung(x + side * span / 24, (row + 1) / 5), 0.8), plain(KELP), weld="net"
        )
        for row in range(5)
        for x in np.linspace(-half, half, 13)[row % 2 :] - row % 2 * span / 24
        for side in (-1, 1)
        if abs(x + side * span / 24) <= half + 1
    ]
    floats = [Part(ellipsoid(hung(x, 1), 3.8), plain(AMBER)) for x in np.linspace(-half, half, 9)[1:-1]]
    spars = [Part(capsule((side * half, 0, 0), (side * half, 0, 62), 3.6, 2.6), TIMBER) for side in (-1, 1)]
    return Model.of(mesh, floats, spars, rope(hung(-half, 1), hung(half, 1), 12))


def diving_bell() -> Model:
    """The diver's house, with its door in front."""
    riveted = encrusted(
        replace(
            BRASS,
            shift=lambda at: -1.0 * ((np.arctan2(at[:, 1], at[:, 0]) % 0.63 < 0.04) | (at[:, 2] % 22 < 1.3)),
        ),
        9,
    )
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 52), 38, 29), riveted, weld="bell"),
        Part(ellipsoid((0, 0, 52), (29, 29, 24)), riveted, weld="bell"),
        Part(torus((0, 0, 4), 38, 4), riveted),
        Part(torus((0, 0, 81), 7, 2.2, (0, 1, 0)), IRON),
        Part(box((0, -32, 18), (11, 7, 18), 6), planked(plain(TEAL), 0, 5.5, 2)),
        Part(ellipsoid((6, -39, 17), 1.8), BRASS),
        [
            Model.of(
                Part(torus((0, -29, 52), 7, 2, (0, 1, 0.2)), IRON),
                Part(ellipsoid((0, -28, 52), (6.5, 3, 6.5)), Material("a8e4ec", gloss=0.8)),
            ).turned(z=turn)
            for turn in (-52, 0, 52)
        ],
        Part(box((0, -50, 0.5), (13, 7, 0.8)), plain(PINK)),
    )


def air_pump(phase: float) -> Model:
    """Its wheel turns, and its hose goes nowhere."""
    spokes = [
        Part(capsule((0, -12, 24), (12 * np.cos(turn), -12, 24 + 12 * np.sin(turn)), 1), BRASS)
        for turn in (np.arange(4) + phase) * np.pi / 2
    ]
    hose = [Part(torus((27, -4, 2 + 3 * coil), 10 - coil, 1.9), plain(AMBER)) for coil in range(3)]
    return Model.of(
        Part(box((0, 0, 14), (13, 9, 14), 1), planked(TIMBER, 0, 6.5, 2)),
        Part(torus((0, -12, 24), 13, 1.7, (0, 1, 0)), IRON),
        Part(cylinder((6, 2, 28), (6, 2, 37 + 3 * np.sin(2 * np.pi * phase)), 4), BRASS),
        spokes,
        hose,
    )
