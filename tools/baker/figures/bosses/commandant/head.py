"""The Commandant's chin, moustache, monocle, wig and mitre, modelled around the middle of the skull."""

import math
from dataclasses import replace

import numpy as np

from baker.figures.bosses.commandant.ballista import bolt
from baker.figures.bosses.commandant.palette import (
    GOLD,
    INK,
    LINEN,
    NAVY,
    RUDDY,
    SCARLET,
    SKIN,
    WAX,
    WIG,
)
from baker.figures.bosses.commandant.pose import Pose
from baker.figures.bosses.likeness import oval, painted
from baker.figures.crew.person import SIDES
from baker.figures.rig import strand
from baker.solid import Floats, Model, Part, blend, box, capsule, cylinder, ellipsoid, torus

_SKULL = blend(
    [
        ellipsoid((0, 0, 1), (9.4, 8.6, 9)),
        box((0, -3, -7), (6, 5, 5.4), 3.6),
        *(ellipsoid((side * 2.2, -6.6, -11.6), 3.2) for side in SIDES),
    ],
    1.5,
)
_MITRE = ellipsoid((0, -1, 0), (10.6, 8.4, 21)).sliced((0, 0, 0), (0, 0, -1))


def _badge(points: Floats) -> Floats:
    """The mitre has a band, and a target on its front."""
    ring = np.hypot(points[:, 0], points[:, 2] - 9.6)
    front = points[:, 1] < -2
    colours: Floats = np.select(
        [points[:, 2] < 2.8, front & (ring < 1.9), front & (ring < 3.9), front & (ring < 5.8)], [1, 2, 3, 2]
    )
    return colours


_BADGED = replace(NAVY, pick=_badge, others=(GOLD.colour, SCARLET.colour, LINEN.colour))


def head(pose: Pose) -> Model:
    curls = (
        capsule((side * (10 + row * 0.5), -1, 3 - row * 4.4), (side * 9.4, 5.4, 3 - row * 4.4), 2.7)
        for side in SIDES
        for row in range(3)
    )
    return Model.of(
        Part(_SKULL, SKIN, "face"),
        Part(ellipsoid((0, 3.6, 1), (9.6, 7, 9)), WIG),
        (Part(curl, WIG) for curl in curls),
        Part(capsule((0, 10, -4), (math.sin(pose.sway), 13, -14), 2.6, 1.2), WIG),
        Part(ellipsoid((0, 11, -5), (4.6, 1.6, 1.8)), SCARLET),
        Part(capsule((0, -8, 0.4), (0, -11.4, -1.4), 1.3, 1.8), RUDDY),
        (_moustache(side, pose) for side in SIDES),
        _eyes(pose),
        _mouth(pose),
        _hat(pose),
    )


def _eyes(pose: Pose) -> Model:
    """One is huge behind the monocle. The other is half shut with pride, and quite shut when he aims."""
    is_dazed = pose.face == "dazed"
    brow = {"smug": (6.2, 0.1), "aiming": (3.8, 0.5), "shouting": (4.8, 0.5), "dazed": (6, -0.4)}[pose.face]
    height, slant = brow
    lid = 2.6 if pose.face == "smug" else 5
    open_eye = (
        painted(_SKULL, oval(-4.2, 2, 2.9, 2.5).sliced((0, 0, lid + 0.9), (0, 0, 1)), INK),
        painted(_SKULL, oval(-4.2, 1.7, 2.5, 2.1).sliced((0, 0, lid), (0, 0, 1)), "ffffff", 2),
        painted(_SKULL, oval(-4.8 if is_dazed else -3.6, 1.7, 1.1, 1.3), INK, 3),
    )
    return Model.of(
        painted(_SKULL, oval(-4.2, 1.6, 3, 0.7), INK) if pose.face == "aiming" else open_eye,
        Part(capsule((-1.8, -8.4, height - slant * 2), (-7, -6, height + slant * 2), 0.9), WAX),
        painted(_SKULL, oval(4.2, 2.2, 3.4, 3.4), "d8f4ff"),
        painted(_SKULL, oval(4, 3.4 if is_dazed else 2, 1.5, 1.7), INK, 2),
        Model.of(Part(torus((0, 0, 0), 3.7, 0.75, (0, 1, 0)), GOLD, "face"))
        .turned(z=24)
        .moved((4.4, -7.8, 2.2)),
    )


def _mouth(pose: Pose) -> list[Part]:
    if pose.face in {"shouting", "dazed"}:
        return [
            painted(_SKULL, oval(0, -7, 3.6, 2.8), INK),
            painted(_SKULL, oval(0, -8.6, 2.2, 1.1), "e05060", 2),
        ]
    grin = oval(0, -5, 4.8, 3.2)
    return [painted(_SKULL, grin, INK), painted(_SKULL, oval(0, -5, 4, 2.3), "ffffff", 2)]


def _moustache(side: int, pose: Pose) -> Part:
    """It is waxed into a bow, which wilts when he is beaten."""
    lift = -7 if pose.face == "dazed" else 4 + 0.6 * math.sin(pose.sway)
    path = [(side * 0.8, -9.4, -3.4), (side * 5.4, -9, -4.2), (side * 11, -7.6, -4 + lift / 5)]
    return Part(strand([*path, (side * 15.5, -7, -3 + lift)], [1.3, 1.7, 1.2, 0.6]), WAX)


def _hat(pose: Pose) -> Model:
    nod = math.sin(pose.sway) * 1.2
    hat = Model.of(
        Part(_MITRE, _BADGED),
        Part(cylinder((0, -1, 19), (0, -1, 23), 1.6), GOLD),
        Part(strand([(0, -1, 23), (nod / 2, 1, 27), (nod, 7, 27 + nod)], [2, 3.4, 1.4]), SCARLET),
        bolt(54).turned(z=90, y=-10).moved((-27, 0, 8)) if pose.skewered else (),
    )
    return hat.turned(x=-8, y=14 if pose.face == "dazed" else 0).moved((0, 0.6, 7 + pose.hat))
