"""What the side quests send the captain for: a biscuit tin, a cash box and a lump of ghost iron."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.crew.palette import GOLD, IRON, STEEL, toned
from baker.solid import Material, Model, Part, Stamp, box, capsule, cylinder, hull, rock, torus

_ENAMEL = replace(toned("181c58 203c9c 2864d4 3c90f0 78c4ff"), gloss=0.2)
_BISCUIT = toned("6c3c28 b07838 dca450 f0c878 fce8a8")
_LACQUER = replace(toned("481028 801c30 b82c38 dc4840 f47858"), gloss=0.15)
_SPECTRAL = Material("60f0d8", glow=True)


def biscuit_tin() -> Model:
    docked = replace(_BISCUIT, shift=lambda points: -2 * ((points[:, 0] % 3 < 1) & (points[:, 2] % 3 < 1)))
    biscuits = (
        Part(cylinder((x, y, z), (x, y + 1.6, z + 0.4), 4.2), docked)
        for x, y, z in ((-3, 1, 11), (3, -2, 9.4))
    )
    return Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 8), 8.6), _ENAMEL),
        (Part(torus((0, 0, z), 8.6, 0.9), GOLD) for z in (0.6, 8)),
        biscuits,
        Stamp((0, -8.6, 4), ("..#..", "#.#.#", ".###."), {"#": "fff8f0"}),
    )


def cash_box(lid: float = 0, spilt: float = 0) -> Model:
    """The lid is open by that many degrees, and the coins have flown that share of their way."""
    top = Model.of(
        Part(box((0, 0, 13), (11, 7.4, 2.2), rounding=1.8), _LACQUER),
        Part(box((0, 0, 11.2), (11.4, 7.8, 0.8)), GOLD),
        Part(box((0, 0, 15.2), (4.6, 1.8, 0.6)), GOLD),
        Stamp((0, 0, 15.8), ("#####",), {"#": "301828"}),
        Part(torus((0, 4, 16), 4, 0.8, (0, 1, 0)), STEEL),
    )
    flight = (
        (
            (6 + 14 * spilt) * math.cos(turn),
            (4 + 12 * spilt) * math.sin(turn),
            11 + 34 * spilt - 44.5 * spilt**2,
        )
        for turn in np.radians((170, 205, 250, 290, 330, 15) if spilt else ()).tolist()
    )
    return Model.of(
        Part(box((0, 0, 6), (10.6, 7, 5)), _LACQUER),
        Part(box((0, 0, 10.6), (9, 5.6, 0.6)), IRON if spilt else GOLD),
        (Part(capsule((x, y, 1), (x, y, 10), 1.3), GOLD) for x in (-10.2, 10.2) for y in (-6.6, 6.6)),
        Part(box((0, -7.2, 7), (2.8, 0.8, 3), rounding=0.8), GOLD),
        Stamp((0, -8, 7), ("##", "##", "#."), {"#": "44203c"}),
        top.turned(x=-lid, about=(0, 7.4, 11)),
        (Part(cylinder((x, y, z), (x, y - 0.3, z + 1), 2.2), GOLD) for x, y, z in flight),
    )


def ghost_iron() -> Model:
    veined = replace(
        IRON,
        pick=lambda points: np.abs(np.sin(points[:, 0] * 0.45 + points[:, 2] * 0.6)) < 0.22,
        others=("60f0d8",),
    )
    crystals = (
        Part(hull([(x - 2, -3, 6), (x + 2, -3, 6), (x, 1, 6), (x * 1.8, -2, tip)]), _SPECTRAL)
        for x, tip in ((-3, 15), (0.6, 18), (3.6, 13))
    )
    return Model.of(Part(rock((0, 0, 5), (9, 7, 5.4), seed=4), veined), crystals)
