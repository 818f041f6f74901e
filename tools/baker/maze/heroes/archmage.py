"""The Great Archmage, who hugs his purse, patches his hat and reads by a candle's end."""

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD, complexion, toned
from baker.figures.crew.person import SIDES, skull
from baker.figures.rig import strand
from baker.maze.heroes import props
from baker.maze.heroes.body import HEAD, arms, belt, robe
from baker.maze.heroes.faces import on_face
from baker.maze.heroes.palette import CRIMSON, FLAX, HIDE, OCHRE, PLUM, RUST, SILVER, combed, shaggy
from baker.solid import Colour, Model, Part, blend, box, capsule, cylinder, ellipsoid, torus

_SKIN = complexion("6c4444 b08868 d0a880 e4c498 f4dcb4")
_NOSE = toned("6c3440 b06858 d08c70 e8b08c f8d4ac")
_VELVET = toned("101c30 143444 1c5058 286c6c 449084")
_COLOURS: dict[str, Colour] = {
    "K": "24142c",
    "W": "fff8ec",
    "s": "b08868",
    "v": "946874",
    "G": "f7cd55",
    "g": "c08428",
    "l": "d4ecf4",
    "M": "581830",
}
_GLARE = (
    ".............GGGG....",
    "............GllllG...",
    "..KKKK.....GlKKKKlg..",
    ".sKWKKKKK..GKWKKWlg..",
    "..vWWKKW...GlWKKWlg..",
    "...vvvv....GllWWllg..",
    "..s.........gllllg...",
    "...sss.......gggg.g..",
    "..................g..",
    "...s..............g..",
    "..s..............g...",
)
_SCOWL = ("..MMMMMMMM..", ".MM.WW...MM.", "MM........MM")


def figure() -> Model:
    starry = patterned(_VELVET, lambda points: np.cos(points[:, ::2] * 1.5).sum(axis=1) > 1.8, GOLD)
    purse = Model.of(
        Part(blend([ellipsoid((0, 0, 0), (4.4, 3.6, 3.8)), cylinder((0, 0, 3), (0, 0, 6), 1, 2.4)], 1), RUST),
        Part(torus((0, 0, 4), 1.5, 0.5), FLAX),
        Part(cylinder((0, -3, 0), (0, -3.9, 0), 1.7), GOLD),
    )
    return Model.of(
        Model.of(_head(), _hat().turned(x=-10, y=-5)).moved(HEAD),
        robe(starry, OCHRE),
        belt(FLAX),
        Part(blend([capsule((side * 2, 2, 28), (side * 6, 0, 26), 2.8) for side in SIDES]), shaggy(PLUM)),
        arms((-6, -8.4, 15.6), (11.6, -5, 24), _VELVET, PLUM, _SKIN),
        props.held(purse, (-4.4, -6, 17.4), -14),
        props.held(Model.of(Part(cylinder((0, -0.4, 0), (0, 0.4, 0), 1.8), GOLD)), (12.2, -5, 27.2)),
        _desk().moved((12.4, -2, 0)),
    )


def _head() -> Model:
    wisps = (
        strand([(side * 6, 1, 2), (side * 7, 0, -3), (side * 8.4, 0, -6.4)], [1.4, 1.4, 0.3])
        for side in SIDES
    )
    brows = (
        strand([(-1, -6.2, 1.8), (-4, -5.6, 3), (-8, -4, 4.4)], [0.6, 1, 0.3]),
        strand([(1.4, -6.2, 2.8), (4, -5.4, 4.2), (7.4, -4, 4.4)], [0.6, 0.9, 0.3]),
    )
    goatee = strand(
        [(0, -4.6, -6.4), (0.8, -6, -9.4), (2.6, -6.4, -12), (4.4, -6.4, -11.6)], [2, 1.6, 0.8, 0.3]
    )
    return Model.of(
        skull(_SKIN, jaw_width=4.4),
        Part(strand([(0, -5.8, 1), (0.2, -8.6, -0.4), (0.4, -9.2, -2.2)], [0.8, 1.3, 0.7]), _NOSE),
        (Part(capsule((side * 6.4, -1.4, -1.4), (side * 7.8, -1.4, 0.6), 1.2, 0.9), _SKIN) for side in SIDES),
        (Part(shape, combed(SILVER)) for shape in (*wisps, *brows, goatee)),
        on_face(_GLARE, _COLOURS, top=1, onto="face"),
        on_face(_SCOWL, _COLOURS, top=12, onto="face"),
    )


def _hat() -> Model:
    cone = strand(
        [(0, 0, 4), (-0.6, 0, 9.6), (-3.6, 0, 13.4), (-8.4, 0, 13), (-10, 0, 10)], [6, 3.6, 2, 1.2, 0.4]
    )
    patched = patterned(
        _VELVET,
        lambda points: np.where(
            points[:, 2] < 7.2, 1, 2 * (np.abs(points[:, ::2] - (0.6, 9.8)).max(axis=1) < 1.4)
        ),
        PLUM,
        OCHRE,
    )
    return Model.of(
        Part(cone.sliced((0, 0, 5), (0, 0, -1)), patched),
        Part(ellipsoid((0, 0, 5), (10.6, 8.4, 0.9)), _VELVET),
        Part(ellipsoid((-10.2, 0, 9), 1.1), GOLD),
    )


def _desk() -> Model:
    """A pile of books, which serves as one."""
    books = (
        Model.of(
            Part(
                box((0, 0, 0), (3.6, 2.8, 1.2)),
                patterned(cover, lambda points: np.abs(points[:, 2]) < 0.5, FLAX),
            )
        )
        .turned(z=turn)
        .moved((0, 0, 1.2 + 2.5 * shelf))
        for shelf, (cover, turn) in enumerate(((CRIMSON, 0), (PLUM, -35), (HIDE, 10)))
    )
    return Model.of(
        books,
        Part(cylinder((1, 0, 7.4), (1, 0, 10.6), 1.2), FLAX),
        props.held(props.flame("ffa838").scaled(0.45), (1, 0, 11)),
        (
            Part(cylinder((-3 + 0.3 * (-1) ** coin, -6, coin), (-3, -6, coin + 0.7), 1.7), GOLD)
            for coin in range(4)
        ),
    )
