"""Graves, filled and open, and the tombs that stand above ground."""

from dataclasses import replace

import numpy as np

from baker.scenery.graveyard.litter import sheet_of_paper
from baker.scenery.graveyard.palette import (
    BOARDS,
    BONE,
    BRASS,
    DARK,
    EARTH,
    MARBLE,
    STONE,
    TIMBER,
    skull,
)
from baker.solid import (
    Floats,
    Material,
    Model,
    Part,
    Shape,
    blend,
    box,
    capsule,
    cylinder,
    ellipsoid,
    hull,
    rock,
)


def mound() -> Model:
    return Model.of(Part(ellipsoid((0, 0, -1), (11, 21, 6)).sliced((0, 0, 0), (0, 0, -1)), EARTH))


def ledger() -> Model:
    """A slab laid over a grave."""
    cross = [box((0, 0, 3.4), (1.3, 13, 0.9)), box((0, 6, 3.4), (6, 1.3, 0.9))]
    return Model.of(Part(box((0, 0, 1.5), (10, 19, 1.5), 1), STONE), [Part(bar, MARBLE) for bar in cross])


def open_grave(seed: int) -> Model:
    """A pit between banks of spoil. The first has a spade in its heap, the second a hand on its rim."""

    def depth(at: Floats) -> Floats:
        return np.asarray(-1.0 * (at[:, 1] < 17) - (at[:, 1] < 11) - (at[:, 1] < 4) - 1)

    rng = np.random.default_rng(seed)
    banks = [ellipsoid((0, 0, -1), (21, 31, 5)), ellipsoid((-22, 4, 0), (11, 18, 11))]
    spoil = blend(banks, 3).sliced((0, 0, 0), (0, 0, -1)).cut(box((0, 0, 0), (11, 22, 20), 2))
    spade = Model.of(
        Part(capsule((0, 0, 8), (0, 0, 28), 1.1), TIMBER),
        Part(capsule((-3, 0, 28), (3, 0, 28), 1.1), TIMBER),
        Part(box((0, 0, 4), (4, 0.8, 5)), MARBLE),
    )
    hand = Model.of(
        Part(capsule((0, 0, 0), (1, 0, 10), 1.2), BONE),
        [Part(capsule((1, 0, 10), (1 + x, 0, 17 - abs(x) / 2), 0.7), BONE) for x in (-4, 0, 4)],
    )
    clods = [rock((rng.uniform(16, 24), y, 1), 2.4, seed + y + 20) for y in (-17, -3, 14)]
    return Model.of(
        Part(spoil, EARTH),
        Part(box((0, 0, 0), (12, 23, 0.4)), replace(EARTH, glow=True, shift=depth)),
        [Part(clod, EARTH) for clod in clods],
        hand.moved((3, -4, 0)) if seed % 2 else spade.turned(y=-12).moved((-22, 2, 8)),
    )


def coffin() -> Model:
    """Empty, with its lid pushed aside."""

    def outline(inset: float, low: float, high: float) -> Shape:
        edge = ((5 - inset, inset - 21), (10 - inset, 9), (6 - inset, 21 - inset))
        return hull([(side * x, y, z) for x, y in edge for side in (-1, 1) for z in (low, high)])

    lid = Model.of(
        Part(outline(0, 0, 2), TIMBER),
        Part(box((0, 3, 2), (1, 9, 0.6)), BRASS),
        Part(box((0, 7, 2), (4.5, 1, 0.6)), BRASS),
    )
    return Model.of(
        Part(outline(0, 0, 10).cut(outline(2, 4, 12)), BOARDS),
        Part(outline(2, 3, 5), Material("8c3c64")),
        lid.turned(y=28, z=-10).moved((15, -3, 5)),
    )


def chest_tomb(lid_turn: float = 0) -> Model:
    lid = Model.of(
        Part(box((0, 0, 21), (25, 13, 2.5), 1.2), MARBLE), Part(box((0, 0, 24), (19, 8, 1.5), 1), MARBLE)
    )
    return Model.of(
        Part(box((0, 0, 2), (26, 14, 2), 1), STONE),
        Part(box((0, 0, 11), (22, 11, 8), 1), STONE),
        Part(box((0, 0, 19), (19, 8, 0.4)), DARK),
        [Part(cylinder((x, -11, 4), (x, -11, 19), 2.2), MARBLE) for x in (-20, 20)],
        skull().scaled(0.9).moved((0, -11, 12)),
        lid.turned(z=lid_turn).moved((0, 0.6 * abs(lid_turn), 0)),
    )


def paper_tomb() -> Model:
    """A tomb so stuffed with paperwork that its lid has slid off."""
    rng = np.random.default_rng(4)
    spill = [
        sheet_of_paper(rng, 22).moved(
            (rng.uniform(-15, 19), y, max(1.5, min(24, 45 + 1.9 * y)) + rng.uniform(0, 2))
        )
        for y in np.linspace(3, -34, 26)
    ]
    reams = [
        sheet_of_paper(rng, 3).moved((x, y, z))
        for x, y, top in ((34, -6, 20), (-30, -20, 11))
        for z in range(1, top, 2)
    ]
    return Model.of(chest_tomb(18), spill, reams).scaled(1.3)
