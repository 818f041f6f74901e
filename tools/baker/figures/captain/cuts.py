"""Her clothes: the waistcoat that she starts in, and each cut of chest piece with its headgear."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from baker.figures.captain import body
from baker.figures.captain.body import Drape
from baker.figures.captain.dyes import BOOTS, CLOTH
from baker.figures.captain.head import Head
from baker.figures.captain.skeleton import SIDES, Skeleton
from baker.figures.captain.wardrobe import LIVING, patterned
from baker.figures.rig import strand
from baker.solid import (
    Camera,
    Floats,
    Model,
    Part,
    Shape,
    Transform,
    blend,
    capsule,
    cylinder,
    ellipsoid,
    vector,
)

Cut = Callable[[Skeleton, Head, Camera], Model]

_DYED = replace(LIVING, coat=CLOTH, leather=BOOTS)
_DARK_BREECHES = replace(_DYED, linen=LIVING.felt)
_PEPLUM = Drape(length=4.6, flare=2, opening=0.8)
_CAPE = Drape(length=23, top=11, radius=4.4, flare=6.4, opening=5, folds=1.1, tatters=6)
_MANTLE = Drape(length=7, top=12, radius=3.4, flare=4.6, opening=0.2, tatters=2.6)
_RAGS = Drape(length=9, flare=2.4, opening=-1.5, tatters=3.6)
_LONG_TAILS = Drape(length=15.5, flare=6, opening=1.8, folds=0.7, hem=2)
# By eighths of a turn from the viewer. Edge-on, a bicorne would be a spike.
_BICORNE_ASKEW = {0: 0, 1: -6, 2: -18, 3: 22, 4: 0}


def waistcoat(skeleton: Skeleton, head: Head, _: Camera) -> Model:
    """Shirtsleeves, and a sash whose ends fly behind her."""
    pose = skeleton.pose
    ends = [
        [
            vector((3.4, 1.5, 2))
            + vector((2.4 + fan + math.sin(along * 5 - pose.ripple) * 0.7, 1.5 + fan, -length)) * along
            + vector(pose.trail) * along**1.5
            for along in np.linspace(0, 1, 4)
        ]
        for fan, length in ((0, 10), (2.2, 7.5))
    ]
    return Model.of(
        head.mane,
        head.tricorn,
        body.torso(_DYED).placed(skeleton.chest),
        body.skirt(skeleton, _PEPLUM, CLOTH, LIVING.trim).placed(skeleton.pelvis),
        Model.of(Part(strand(end, [1, 1.2, 1.3, 0.7]), CLOTH, "sash") for end in ends).placed(
            skeleton.pelvis
        ),
        body.sleeves(skeleton, LIVING.linen, (1.8, 2, 1.5)),
        body.legs(skeleton, _DARK_BREECHES),
    )


def _coat(skeleton: Skeleton, head: Head, _: Camera) -> Model:
    return Model.of(
        head.mane,
        head.tricorn,
        Model.of(body.torso(_DYED), body.shoulder_boards(_DYED)).placed(skeleton.chest),
        body.coat_tails(skeleton, _DYED),
        body.sleeves(skeleton, CLOTH),
        body.legs(skeleton, _DYED),
    )


def _shroud(skeleton: Skeleton, head: Head, _: Camera) -> Model:
    """A short mantle and a long cape, both in tatters, over dark rags. She is known by her hat and hair."""
    sombre = replace(_DYED, coat=LIVING.felt, felt=LIVING.leather)
    # The cape hangs from her shoulders, but falls straight however she leans.
    neck = skeleton.chest.apply((0, 0.6, _CAPE.top))
    hanging = Transform(skeleton.pelvis.rotation, neck) @ Transform.move((0, 0, -_CAPE.top))
    # Her hair is swung out from the back of her head, so that it lies on the cape.
    roots = Transform(skeleton.root.rotation, head.place.apply((0, 4.2, 0)))
    over_the_cape = roots @ Transform.turn(x=17) @ Transform(roots.rotation.T) @ Transform.move(-roots.offset)
    return Model.of(
        head.mane.placed(over_the_cape),
        head.tricorn,
        body.torso(sombre).placed(skeleton.chest),
        body.skirt(skeleton, _MANTLE, CLOTH).welded("mantle").placed(skeleton.chest),
        body.skirt(skeleton, _CAPE, CLOTH).welded("cape").placed(hanging),
        body.skirt(skeleton, _RAGS, LIVING.felt).placed(skeleton.pelvis),
        body.sleeves(skeleton, CLOTH, (1.7, 1.7, 2)),
        body.legs(skeleton, _DARK_BREECHES),
    )


def _admiral(skeleton: Skeleton, head: Head, camera: Camera) -> Model:
    """A coat to her ankles, with fringed epaulettes, under a feathered bicorne."""
    turn = round(camera.yaw / 45)
    askew = Transform.turn(z=_BICORNE_ASKEW[abs(turn)] * np.sign(turn))
    seat = skeleton.pose.lost_hat or head.place @ askew @ Transform.move((0, -1, 4.5))
    return Model.of(
        head.mane,
        _bicorne(skeleton.pose.ripple).placed(seat),
        Model.of(body.torso(replace(_DYED, felt=LIVING.trim)), map(_epaulette, SIDES)).placed(skeleton.chest),
        body.skirt(skeleton, _LONG_TAILS, CLOTH, LIVING.trim).placed(skeleton.pelvis),
        body.sleeves(skeleton, CLOTH),
        body.legs(skeleton, _DYED),
    )


def _epaulette(side: int) -> Model:
    fringed = replace(LIVING.trim, shift=lambda points: -1 * ((points[:, 0] + points[:, 1]) % 2 < 1))
    return Model.of(
        Part(ellipsoid((side * 6.4, -0.3, 10.8), (3.5, 2.9, 1.4)), LIVING.trim),
        Part(cylinder((side * 7, -0.3, 10.4), (side * 7.3, -0.3, 7.8), 2.7), fringed),
    ).welded(f"epaulette {side}")


def _crest(across: Floats) -> Floats:
    """The height of the bicorne's top edge: a bell that runs out into two drooping points."""
    heights: Floats = 9.6 * np.exp(-((across / 8.6) ** 2)) + 0.6
    return heights


def _bicorne(ripple: float) -> Model:
    def distance(points: Floats) -> Floats:
        x, y, z = points.T
        thickness = 1 + 5.2 * np.clip(1 - (x / 14) ** 2, 0, 1) * np.clip(1 - z / 12, 0, 1)
        limits = [np.abs(y) - thickness, z - _crest(x), -z - (x / 9) ** 2, np.abs(x) - 15]
        distances: Floats = np.max(limits, axis=0) * 0.7
        return distances

    braided = patterned(CLOTH, lambda points: points[:, 2] > _crest(points[:, 0]) - 1.7, LIVING.trim)
    along = np.linspace(-9, 9, 11)
    tufts = [
        capsule((x, 0, z - 0.5), (x * 1.22 + 0.5 * math.sin(ripple + x), 0, z + 1.1), 1.7, 1.3)
        for x, z in zip(along, _crest(along), strict=True)
    ]
    return Model.of(
        Part(Shape(distance, (-15, -6.5, -3), (15, 6.5, 10.5)), braided, "hat"),
        Part(blend(tufts, 0.05), LIVING.linen, "plume"),
        Part(ellipsoid((0, -4.4, 4), (2.2, 1.2, 2.2)), LIVING.trim, "hat"),
    )


CUTS: dict[str, Cut] = {"coat": _coat, "shroud": _shroud, "admiral": _admiral}
