"""What miners leave behind."""

from baker.figures.rig import strand
from baker.maze.places.props.litter.common import crystal, crystals, rubble
from baker.maze.places.props.studio import GOLD, IRON, SIDES, STEEL, WOOD, made_of
from baker.maze.places.walls import earth
from baker.scenery.surfaces import planked
from baker.solid import Model, Part, box, capsule, ellipsoid, hull, rock, torus

GEM = made_of(earth.CRYSTAL)


def _ore_cart() -> Model:
    tub = hull(
        [(x * side, y * end, z) for side in SIDES for end in SIDES for x, y, z in ((21, 11, 9), (27, 14, 33))]
    )
    return Model.of(
        Part(tub, planked(WOOD, 2, 7)),
        Part(box((0, 0, 33), (28, 15, 1.8), 1), IRON),
        (Part(capsule((side * 20, -11.5, 10), (side * 26, -14, 32), 1.8), IRON) for side in SIDES),
        (Part(torus((side * 13, -14, 8), 6, 2, (0, 1, 0)), IRON) for side in SIDES),
        (Part(ellipsoid((side * 13, -14, 8), 3), STEEL) for side in SIDES),
        rubble(made_of(earth.ROCK)).scaled(0.85).moved((0, 0, 31)),
        (crystal((x, -7, 34), x * 2, 17, GEM) for x in (-9, 10)),
    ).turned(z=-18)


def _pick_in_rubble() -> Model:
    return Model.of(
        rubble(made_of(earth.ROCK)),
        Part(capsule((-14, -12, 2), (8, -4, 39), 1.7), WOOD),
        Part(
            strand([(-9, -4, 42), (0, -4, 41), (7, -4, 37), (14, -4, 32), (19, -4, 24)], [0.5, 2, 3, 2, 0.5]),
            STEEL,
        ),
        (Part(rock((x, -15, 2), 3, 1), GOLD) for x in (9, 15, -21)),
    )


def models() -> list[Model]:
    return [_ore_cart(), crystals(GEM, made_of(earth.ROCK)), _pick_in_rubble()]
