"""What floats or once did: the rowing boat, the pieces of a wreck, and the pier."""

from dataclasses import replace

import numpy as np

from baker.scenery.surfaces import GOLD, OLD_WOOD, ROPE, TILE, WOOD, mottle, picture, planked
from baker.sheet import Frame
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Pattern,
    Shape,
    box,
    capsule,
    cylinder,
    ellipsoid,
    torus,
)

PIER_WIDTH = 2 * TILE
_PIER_HEIGHT = 11
_SAILCLOTH = Material("f3e6c8")
_TEAL_PAINT = "2f9aa0"


def rowing_boat() -> Model:
    def shell(inset: float) -> Shape:
        body = ellipsoid((-5, 0, 15), (45 - inset, 17 - inset, 19 - inset))
        return body.sliced((-33 + inset, 0, 0), (-1, 0, -0.2)).sliced((0, 0, inset), (0, 0, -1))

    def below_sheer(drop: float) -> Shape:
        return Shape(
            lambda at: 0.9 * (at[:, 2] + drop - 12 - at[:, 0] ** 2 / 330), (-50, -20, 0), (50, 20, 20)
        )

    painted = replace(
        planked(WOOD, 2, 4), pick=lambda at: at[:, 2] > 5 + at[:, 0] ** 2 / 330, others=("d8483f",)
    )
    sides = shell(0).cut(shell(2)).intersect(below_sheer(0))
    lining = shell(1.5).cut(shell(3)).intersect(below_sheer(0))
    gunwale = shell(-0.8).cut(shell(2.6)).intersect(below_sheer(-1.2)).cut(below_sheer(1))
    thwarts = [Part(box((x, 0, 10), (3.5, half, 1)), WOOD) for x, half in ((-25, 12), (-4, 14), (17, 11))]
    oar = Model.of(
        Part(capsule((-20, 0, 0), (14, 0, 0), 1.1), ROPE), Part(box((20, 0, 0), (7, 2.6, 0.8)), ROPE)
    )
    return Model.of(
        Part(sides, painted, weld="hull"),
        Part(lining, planked(WOOD, 1, 5), weld="hull"),
        Part(gunwale, _SAILCLOTH),
        thwarts,
        oar.turned(z=205, y=-4).moved((-6, -7, 15)),
        oar.turned(z=172, y=-4).moved((-6, 6, 15)),
        Part(capsule((38, 0, 12), (41, 0, 22), 2), WOOD),
    )


def wrecked_bow() -> Model:
    """The front of a ship, heeled over and half buried, its planks torn off toward -x."""

    def shell(inset: float) -> Shape:
        return ellipsoid((-45, 0, 52), (112 - inset, 40 - inset, 72 - inset))

    def torn(at: Floats) -> Floats:
        strake = np.floor(at[:, 2] / 7) + 3 * (at[:, 1] > 0)
        return np.asarray(0.4 * (-54 + 0.35 * at[:, 2] + 7 * np.sin(strake * 2.4) - at[:, 0]))

    whole = Shape(torn, (-70, -45, -22), (75, 45, 70))
    breach = ellipsoid((2, -34, 17), (13, 16, 9))
    strakes = replace(
        planked(OLD_WOOD, 2, 7),
        steps=(-0.6, -0.15, 0.4),
        pick=lambda at: np.select(
            [
                (at[:, 2] > 35) & (at[:, 2] < 49) & (mottle(at * (0.3, 1, 1), 4) > -0.9),
                at[:, 2] + 4 * mottle(at, 5) < 2,
            ],
            [1, 2],
        ),
        others=(_TEAL_PAINT, "5d9a62"),
    )
    skin = shell(0).cut(shell(3.5)).sliced((0, 0, 56), (0, 0, 1)).intersect(whole).cut(breach)
    # Deep inside a long ellipsoid its distance overshoots, and rays would step through the far side.
    sides = replace(skin, distance=lambda at: np.minimum(skin.distance(at), 3))
    hold = shell(3).intersect(box((20, 0, 14), (44, 45, 32)))
    wales = [
        Part(shell(-1.6).cut(shell(4)).intersect(box((20, 0, z), (left + 20, 45, 1.5))), trim)
        for z, left, trim in ((57, 46, WOOD), (34, 52, replace(GOLD, colour="d9a545", gloss=0)))
    ]
    deck = shell(2).intersect(box((30, 0, 48), (52, 45, 1.5))).cut(ellipsoid((-24, -8, 48), (20, 15, 9)))
    ports = [
        Part(cylinder((x, -y, 42), (x, 2 - y, 42), 4), Material("2a1c38"))
        for x, y in ((-22, 39.5), (4, 36.5), (28, 31))
    ]
    ship = Model.of(
        Part(sides, strakes),
        Part(hold, Material("33223e", glow=True)),
        wales,
        ports,
        Part(deck, planked(WOOD, 1, 7)),
        Part(shell(-5).cut(shell(1)).intersect(box((40, 0, 22), (40, 2.2, 42))), OLD_WOOD),
        Part(capsule((42, 0, 52), (104, 0, 76), 3.6, 2), WOOD),
        [Part(torus((x, 0, 52 + (x - 42) * 0.39), 3.2, 1.1, (1, 0, 0.39)), ROPE) for x in (74, 77, 92)],
        Part(
            cylinder((8, 0, 40), (8, 0, 132), 4.6, 3.4).sliced((8, 0, 126), (0.8, -0.3, 1)),
            planked(WOOD, 1, 40, 2),
        ),
        Part(capsule((-20, -5, 113), (36, -5, 109), 2), WOOD),
        _rag(48, 42).turned(y=4).moved((8, -7, 110)),
        Part(capsule((8, 0, 120), (100, 0, 75), 0.6), replace(ROPE, outline=False)),
    )
    return _above_ground(ship.turned(x=-4, y=-8).moved((0, 0, -3)).scaled(1.28))


def ribs(height: float, seed: int) -> Model:
    """Three bare frames from one side of a hull, curving up out of the sand, with a scrap of planking."""
    rng = np.random.default_rng(seed)
    timber = replace(OLD_WOOD, shift=lambda at: -1 * (mottle(at * (1, 1, 0.2), 2) > 0.9))
    hoop = cylinder((-2.6, -26, 40), (2.6, -26, 40), 46).cut(cylinder((-9, -26, 42), (9, -26, 42), 41.5))
    frames = [
        Model.of(Part(hoop.intersect(box((0, 4, top / 2), (4, 26, top / 2))), timber)).moved((x, 0, 0))
        for x, top in zip((-17, 0, 17), height * rng.uniform(0.7, 1.1, 3), strict=True)
    ]
    planks = [
        Part(box((rng.uniform(-4, 4), y, z), (rng.uniform(17, 25), 1.4, 3)), planked(OLD_WOOD, 2, 60))
        for y, z in ((10, 9), (15, 16))
    ]
    return Model.of(frames, planks)


def fallen_mast() -> Model:
    return Model.of(
        Part(capsule((-46, 0, 4), (46, 0, 6), 4.5, 3.2), planked(WOOD, 1, 40)),
        Part(capsule((8, -26, 2), (16, 24, 11), 2), WOOD),
        Part(cylinder((28, 0, 8), (37, 0, 8), 8, 10).cut(cylinder((31, 0, 8), (39, 0, 8), 7, 8)), OLD_WOOD),
        [Part(torus((x, 0, 4.5), 4.2, 1.1, (1, 0, 0)), ROPE) for x in (-32, -29, 2)],
        _rag(46, 44).turned(x=-84).turned(z=-100).moved((11, 0, 9)),
    )


def pier_span(seed: int, yaw: float) -> Frame:
    """One tile of decking, anchored at deck level, with its piles going down to the water."""
    rng = np.random.default_rng(seed)
    half = PIER_WIDTH / 2
    boards = [
        Part(
            box((x, rng.uniform(-2, 2), -1.5), (TILE / 10 - 0.2, half + 2, 1.5)),
            replace(WOOD, steps=(-0.05, 0.36, rng.choice([0.7, 0.9, 0.9])), shift=_board_grain(x)),
        )
        for x in (np.arange(5) - 2) * TILE / 5
    ]
    piles = [Part(cylinder((0, y, -_PIER_HEIGHT), (0, y, -2), 3.5), OLD_WOOD) for y in (1 - half, half - 1)]
    beams = [Part(box((0, y, -4.5), (TILE / 2, 2, 2)), OLD_WOOD) for y in (4 - half, half - 4)]
    frame = picture(Model.of(boards, piles, beams).moved((0, 0, _PIER_HEIGHT)), yaw)
    return Frame(frame.image, (frame.anchor[0], frame.anchor[1] - round(_PIER_HEIGHT * 0.866)))


def bollard() -> Model:
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 15), 3.8), planked(OLD_WOOD, 0, 30, 2)),
        [Part(torus((0, 0, z), 3.9, 1.1), ROPE) for z in (6, 8.5)],
    )


def _board_grain(x: float) -> Pattern:
    return lambda at: np.where(at[:, 0] - x < -3.2, -2, -1 * (mottle(at * (1, 0.15, 1), 3) > 1.3))


def _rag(width: float, drop: float) -> Model:
    """Torn sailcloth that hangs in folds from the x axis."""

    def distance(at: Floats) -> Floats:
        x, y, z = at.T
        sheet = np.abs(y + np.sin(x / 3.4) * z / 12) - 0.9
        hem = -z - drop * (0.72 + 0.16 * np.sin(x / 6.5) + 0.12 * np.sin(x / 1.7))
        return np.asarray(np.maximum.reduce([0.7 * sheet, 0.35 * hem, z, np.abs(x) - width / 2]))

    striped = replace(_SAILCLOTH, pick=lambda at: at[:, 0] % 16 < 6, others=("dc5a4c",), steps=(-0.4, 0, 0.5))
    return Model.of(Part(Shape(distance, (-width / 2, -5, -drop), (width / 2, 5, 0)), striped))


def _above_ground(model: Model) -> Model:
    """Without what lies under the sand."""
    return Model.of(
        replace(part, shape=part.shape.sliced(part.transform.undo((0, 0, 0)), -part.transform.rotation[2]))
        for part in model.parts
    )
