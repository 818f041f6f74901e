"""The way on to the next zone: a gateway of lashed trunks between two fires, like no other prop."""

import numpy as np

from baker.scenery.camp import FIRE_FRAMES, torch
from baker.scenery.sketch import stack
from baker.scenery.surfaces import BONE, DRIFTWOOD, GOLD, ROPE, STONE, WOOD, picture, planked
from baker.sheet import Frame
from baker.solid import Material, Model, Part, Stamp, box, capsule, cylinder, ellipsoid, hull, rock, torus

HALF_SPAN = 31
_HEIGHT, _BOWL, _TORCH_RAISED = 68, 80, 43
_LEAVES = (Material("3f9a4c"), Material("68bc50"), Material("2c7c58"))
_ARROW = ("...#...", "..###..", ".#####.", "#######", "..###..", "..###..")


def gateway() -> list[Frame]:
    body = picture(Model.of([_post(side) for side in (-1, 1)], _lintel(), _vines()))
    fire = torch()
    return [
        stack(*(_on_post(fire[(frame + side) % FIRE_FRAMES], side) for side in (-1, 1)), body)
        for frame in range(FIRE_FRAMES)
    ]


def _on_post(frame: Frame, side: int) -> Frame:
    """A torch, without its shadow, so placed that only its head shows above the post."""
    image = frame.image.copy()
    image.putalpha(image.getchannel("A").point(lambda alpha: alpha * (alpha == 255)))
    return Frame(image, (frame.anchor[0] - side * HALF_SPAN, frame.anchor[1] + _TORCH_RAISED))


def _post(side: int) -> Model:
    x = side * HALF_SPAN
    footing = ((-5, -3), (5, -3), (0, -7), (side * 7, 3))
    return Model.of(
        Part(cylinder((x, 0, 0), (x, 0, _BOWL - 6), 4.6, 3.6), planked(WOOD, 2, 9)),
        Part(cylinder((x, 0, _BOWL - 7), (x, 0, _BOWL + 1), 3, 7), GOLD),
        [Part(torus((x, 0, z), 4.4, 1.2), ROPE) for z in (22, 25, _HEIGHT - 8, _HEIGHT - 5)],
        [Part(rock((x + dx, dy, 3), (5, 4.5, 5), seed), STONE) for seed, (dx, dy) in enumerate(footing)],
    )


def _lintel() -> Model:
    reach = HALF_SPAN + 12
    swallowtail = [(x, y, z) for y in (-6, -4.6) for x in (-9, 9) for z in (_HEIGHT - 4, _HEIGHT - 19)]
    skull = Model.of(
        Part(ellipsoid((0, -6, _HEIGHT + 7), (7, 6, 6.5)), BONE),
        Part(box((0, -7, _HEIGHT + 1), (4, 3.5, 2.6)), BONE),
        Stamp((0, -12, _HEIGHT + 6), ("###.###", "###.###", ".......", "...#..."), {"#": "30243c"}, 4),
    )
    return Model.of(
        [
            Part(capsule((side * reach, -3, _HEIGHT - 2), (0, -3, _HEIGHT + 2), 2.8, 3.6), DRIFTWOOD)
            for side in (-1, 1)
        ],
        Part(hull(swallowtail), Material("d8402f")),
        Stamp((0, -6, _HEIGHT - 12), _ARROW, {"#": "fff0b0"}, 4),
        skull,
    )


def _vines() -> Model:
    rng = np.random.default_rng(3)
    strands = ((-40, 5), (-23, 3), (-16, 1), (17, 2), (24, 4), (39, 6))
    return Model.of(
        [
            Part(
                ellipsoid(
                    (x + rng.uniform(-2, 2), -6, _HEIGHT + 1 - leaf * 4.6), (3.6 - leaf * 0.25, 1.8, 3)
                ),
                _LEAVES[(leaf + x) % len(_LEAVES)],
            )
            for x, length in strands
            for leaf in range(length + 1)
        ]
    )
