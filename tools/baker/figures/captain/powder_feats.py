"""Her skills with guns and powder, pose by pose."""

import math
from dataclasses import replace

from baker.figures.captain import props
from baker.figures.captain.feat import Feat, at, at_muzzle, brandished, circling_hand, flaunting, in_hand
from baker.figures.captain.skeleton import RING_SIDE, SWORD_SIDE
from baker.figures.captain.stances import CROUCH, STRIDE, TALL, WIDE

_KNEEL = replace(
    CROUCH, hips=(0, 2, 7.6), lean=8, twist=-35, nod=4, ring_hand=(1.5, -13, 8), sword_hand=(-0.5, -9, 6),
    gun=(0, -1, 0), sword_foot=(-3, 10, 0), ring_foot=(3.5, -6, 0),
)  # fmt: skip
_SHOULDERED = replace(
    WIDE, lean=-14, twist=-25, nod=-6, sword_hand=(-14, 5, 18), ring_hand=(7, -10, 11),
    sword_foot=(-4, 6, 0), ring_foot=(4, -6, 1), expression="focused",
)  # fmt: skip
_THROWN = replace(
    STRIDE, lean=30, twist=45, sword_hand=(-3, -16, 11), ring_hand=(9, 4, 7), sword_foot=(-3, 9, 6),
    ring_foot=(3.5, -6, 0), trail=(0, 6, 6),
)  # fmt: skip
_JAUNTY = replace(
    TALL, lean=-7, twist=-20, nod=-4, ring_hand=(14, -7, 12), sword_hand=(-6, -1, 2.5),
    sword_foot=(2, -4, 0.5), ring_foot=(2.5, 1, 0), expression="calm",
)  # fmt: skip
_BLOWN = replace(
    STRIDE, hips=(0, 2, 15), fall=32, twist=-35, nod=20, ring_hand=(2, -13, 2), sword_hand=(-12, 3, 12),
    gun=(0, -1, -0.1), sword_foot=(-4, -9, 6), ring_foot=(3.5, -7, 11), trail=(0, -5, 5),
)  # fmt: skip
_SKYWARD = replace(
    WIDE, hips=(0, 0, 15), lean=-8, twist=-25, nod=-16, ring_hand=(11, -5, 21), sword_hand=(-9, -2, 14),
    gun=(0.1, -0.15, 1), sword_foot=(-5, 2, 0), ring_foot=(5, -2, 0),
)  # fmt: skip
_HAIL = replace(TALL, lean=-8, nod=-10, sword_hand=(-13, 4, 18), ring_hand=(6, -1.5, 2.6), trail=(2, 2, 2))
_KEG = props.keg().scaled(1.1)


def _twirled(degrees: float) -> Feat:
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    # The gun turns in a plane between her front and her side, so that no facing sees it edge-on for long.
    pose = replace(_JAUNTY, gun=(0.45 * cosine, -0.9 * cosine, sine), ripple=degrees / 60)
    return Feat(pose, circling_hand(props.hoop(9, (0, 1, 0), props.GLEAM)))


# fmt: off
FEATS: dict[str, list[Feat]] = {
    "kneel.windup": [Feat(replace(_KNEEL, hips=(0, 2, 11), ring_hand=(7, -7, 8), gun=(0, -0.4, 1)))],
    "kneel.strike": [
        Feat(replace(_KNEEL, hips=(0, 2, 7), ring_hand=(3, -11, 9), gun=(0, -1, 0.5), trail=(0, 3, 5))),
        Feat(replace(_KNEEL, trail=(0, 3, 2), ripple=2), at_muzzle(props.star(3, props.GLEAM))),
        Feat(replace(_KNEEL, ripple=4), at_muzzle(props.star(5.5, props.GLEAM))),
    ],
    "hurl.windup": [
        Feat(replace(CROUCH, hips=(0, 2, 12), lean=12, sword_hand=(-7.5, -9, 3), ring_hand=(7.5, -9, 3)),
             at(_KEG, (0, -9, 14))),
        Feat(_SHOULDERED, in_hand(_KEG, (-2, 2, 7), SWORD_SIDE), flaunted=SWORD_SIDE),
    ],
    "hurl.strike": [
        Feat(replace(_SHOULDERED, lean=12, twist=35, sword_hand=(-6, -15, 17), expression="fierce"),
             in_hand(_KEG, (2, -6, 5), SWORD_SIDE)),
        Feat(replace(_THROWN, sword_hand=(-3, -18, 9), ripple=2)),
        Feat(replace(_THROWN, lean=38, twist=60, sword_hand=(2, -13, 1), sword_foot=(-3, 10, 9), ripple=4)),
        Feat(replace(_THROWN, lean=16, twist=25, sword_hand=(-4, -8, 2), sword_foot=(-3, 6, 1),
                     trail=(0, 2, 2))),
    ],
    "twirl.windup": [Feat(replace(_JAUNTY, ring_hand=(9, -4, 5), gun=(0.3, -0.6, -0.7)))],
    "twirl.strike": flaunting(
        RING_SIDE,
        *map(_twirled, (60, 180, 300)),
        Feat(replace(_JAUNTY, ring_hand=(11, -6, 11), gun=(0.1, -0.2, 1), expression="focused"),
             at_muzzle(props.star(4, props.GLEAM))),
    ),
    "recoil.windup": [Feat(replace(CROUCH, lean=10, twist=-40, ring_hand=(2, -12, 7), gun=(0, -1, 0)))],
    "recoil.strike": [
        Feat(replace(_BLOWN, fall=14, ring_hand=(2, -13, 5), sword_foot=(-4, -6, 0), ring_foot=(3.5, -7, 3)),
             at_muzzle(props.star(7, props.FIRE))),
        Feat(replace(_BLOWN, fall=42, gun=(0, -1, 0.4), ripple=2)),
        Feat(replace(_BLOWN, fall=20, gun=(0, -0.7, 0.7), ring_hand=(4, -10, 8), sword_foot=(-4, 1, 3),
                     ring_foot=(3.5, -6, 6), trail=(0, -3, 8), ripple=4)),
        Feat(replace(CROUCH, hips=(0, 2, 9), lean=30, sword_hand=(-6, -9, -4), ring_hand=(11, -2, 8),
                     gun=(0.3, -0.3, 1), sword_foot=(-5, 9, 0), trail=(0, -1, 4))),
    ],
    "skyshot.windup": [
        Feat(replace(_SKYWARD, lean=0, nod=-6, ring_hand=(9, -8, 12), gun=(0, -0.6, 1),
                     expression="focused")),
    ],
    "skyshot.strike": flaunting(
        RING_SIDE,
        Feat(_SKYWARD, at_muzzle(props.star(8, props.GLEAM))),
        Feat(replace(_SKYWARD, hips=(0, 0, 12), ring_hand=(12, -4, 19), trail=(0, 3, 6), ripple=2,
                     expression="hurt"), at_muzzle(props.shards(3, 5, props.FIRE))),
        Feat(replace(_SKYWARD, hips=(0, 0, 14.4), ripple=4, expression="calm")),
    ),
    "signal.windup": [Feat(_HAIL, brandished(props.flag(0), (-0.5, 0.5, 0.8)), flaunted=SWORD_SIDE)],
    "signal.strike": [
        Feat(replace(_HAIL, sword_hand=(-14, 1, 21), ripple=1), brandished(props.flag(2), (-0.25, 0, 1)),
             flaunted=SWORD_SIDE),
        Feat(replace(_HAIL, lean=4, twist=25, sword_hand=(-5, -15, 15), expression="fierce", ripple=2),
             brandished(props.flag(4), (0, -0.75, 0.65))),
        *(
            Feat(replace(STRIDE, lean=16, twist=50, sword_hand=(-3, -14, 8), ring_hand=(9, 5, 7),
                         trail=(0, 5, 4), ripple=ripple), brandished(props.flag(ripple), (-0.2, -1, 0.15)))
            for ripple in (6, 8)
        ),
    ],
}
# fmt: on
