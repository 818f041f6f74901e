"""The head, limbs and plain garments from which every class is dressed."""

import numpy as np

from baker.figures.captain.wardrobe import patterned
from baker.figures.crew.palette import GOLD
from baker.figures.crew.person import SIDES, arm, skull
from baker.figures.rig import on_pixel_grid
from baker.maze.heroes.faces import VIEW, features
from baker.maze.heroes.look import Look
from baker.maze.heroes.palette import HIDE, SLATE, folded
from baker.solid import Material, Model, Part, Point, blend, box, capsule, cylinder, ellipsoid, torus

HEAD = on_pixel_grid((0, -1.2, 33.5), VIEW)


def head(look: Look, *worn: Model | Part, hair: bool = True, pointed_ears: bool = False) -> Model:
    """In its place on the shoulders. What is `worn` is modelled about the middle of the skull."""
    ears = (
        capsule((side * 6.2, -1.4, -1), (side * 10.2, -0.6, 2), 1.4, 0.3)
        if pointed_ears
        else ellipsoid((side * 6.5, -0.8, -1), (1, 1, 1.5))
        for side in SIDES
    )
    return Model.of(
        skull(look.skin, jaw_width=4.6 if look.woman else 5.5),
        Part(capsule((0, 0.8, -5), (0, 1, -8), 2 if look.woman else 2.6), look.skin),
        (Part(ear, look.skin) for ear in ears if hair),
        look.hairdo(look.hair) if hair else Model(),
        look.beard(look.hair) if look.beard else Model(),
        features(look),
        *worn,
    ).moved(HEAD)


def trunk(cloth: Material, width: float = 5) -> Part:
    waist = capsule((0, 0, 16), (0, 0, 21), width * 0.5 + 1.1)
    return Part(blend([waist, ellipsoid((0, -0.2, 23.4), (width, 4, 3.8))], 1.5), cloth, "trunk")


def arms(
    left: Point, right: Point, sleeve: Material, cuff: Material, hand: Material, span: float = 5
) -> Model:
    """Reaching for two points, at the left and the right of the picture."""
    return Model.of(
        arm((side * span, 0, 24.8), place, sleeve, cuff, hand)
        for side, place in zip(SIDES, (left, right), strict=True)
    )


def legs(hose: Material, boots: Material = HIDE, tops: Material | None = None, stance: float = 3.6) -> Model:
    return Model.of(
        Model.of(
            Part(capsule((side * 2.1, 0, 15), (side * stance, -0.4, 7), 2.4, 1.9), hose),
            Part(capsule((side * stance, -0.4, 7), (side * (stance + 0.3), 0, 1.8), 2, 1.8), boots),
            Part(cylinder((side * stance, -0.4, 6.4), (side * stance, -0.4, 8.4), 2.3, 2.7), tops or boots),
            Part(capsule((side * stance, 0, 1.6), (side * (stance + 1.2), -3.4, 1.3), 1.9, 1.5), boots),
        ).welded(f"leg {side}")
        for side in SIDES
    )


def skirt(cloth: Material, hem: Material, down_to: float, flare: float) -> Part:
    hemmed = patterned(folded(cloth), lambda points: points[:, 2] < down_to + 1, hem)
    return Part(cylinder((0, 0, down_to), (0, 0, 18), flare, 3.8), hemmed, "trunk")


def robe(cloth: Material, hem: Material) -> Model:
    shoes = (Part(capsule((side * 2.6, 0, 1.5), (side * 3.4, -6, 1.2), 1.7, 1.3), HIDE) for side in SIDES)
    return Model.of(trunk(cloth), skirt(cloth, hem, 2.4, 7.2), shoes)


def belt(strap: Material = HIDE, radius: float = 4.4) -> Model:
    buckle = box((0, -radius, 17.4), (1.4, 0.5, 1.3)).cut(box((0, -radius, 17.4), (0.6, 2, 0.5), 0))
    return Model.of(Part(cylinder((0, 0, 16.4), (0, 0, 18.4), radius), strap), Part(buckle, GOLD))


def baldric(strap: Material = HIDE, radius: float = 4.6) -> Part:
    return Part(torus((0, 0, 22.2), radius, 0.8, (0.8, 0, 0.8)), strap)


def cape(cloth: Material, down_to: float, flare: float = 10) -> Part:
    cone = cylinder((-2.4, 2, down_to), (0, 1, 27), flare, 5).sliced((0, 1, 0), (0, -1, 0))
    return Part(cone, folded(cloth))


def mantle(cloth: Material, hem: Material) -> Part:
    hemmed = patterned(
        cloth, lambda points: points[:, 2] - np.maximum(2 - np.abs(points[:, 0]), 0) < 23.7, hem
    )
    return Part(ellipsoid((0, 0, 23), (7.8, 5.4, 5)).sliced((0, 0, 23), (0, 0, -1)), hemmed)


def hood(cloth: Material, edge: Material) -> Model:
    """About the middle of the skull, with a dark lining that frames the face."""
    opening = ellipsoid((0.3, -5.4, -1.4), (6.8, 7, 6.8))
    peak = capsule((0, 1, 4), (-2.6, 3, 9.6), 4.4, 0.8)
    shell = blend([ellipsoid((0, 0.2, 0), (8.4, 7.8, 8.2)), peak]).cut(opening)
    edged = patterned(cloth, lambda points: np.digitize(-opening.distance(points), (-0.9, -0.1)), edge, SLATE)
    return Model.of(Part(shell, edged))


def circlet(band: Material, thickness: float = 0.6) -> Part:
    return Part(torus((0, 0, 4), 6.2, thickness, (0, 0.14, 1)), band)
