"""The skills with which she commands her ghost, pose by pose."""

from dataclasses import replace

from baker.figures.captain import props
from baker.figures.captain.feat import Feat, at, flaunting, in_hand, pointed
from baker.figures.captain.skeleton import RING_SIDE
from baker.figures.captain.stances import CROUCH, STRIDE, TALL, WIDE

_POINT = replace(
    TALL, lean=-9, twist=-65, nod=-5, ring_hand=(2, -14, 12), sword_hand=(-5, 4, 2.5), ring_foot=(2, -6, 0)
)
_HUG = replace(CROUCH, nod=18, sword_hand=(3, -7, 7), ring_hand=(-3, -8, 6), expression="asleep")
_SPREAD = replace(
    TALL, hips=(0, 0, 19), lean=-8, nod=-10, sword_hand=(-15, -1, 11), ring_hand=(15, -1, 11),
    sword_foot=(-1.8, 1, 2.5), ring_foot=(2, 3, 5), trail=(0, 2, 7), expression="asleep",
)  # fmt: skip
_HEAVE = replace(
    STRIDE, hips=(0, 4, 11.5), fall=28, twist=-20, nod=16, sword_hand=(-1.5, -6, 5), ring_hand=(1, -10, 5),
    sword_foot=(-4, 3, 0), ring_foot=(3.5, -9, 0), trail=(0, -1, 2),
)  # fmt: skip
_OFFER = replace(TALL, lean=-6, twist=-25, nod=-8, ring_hand=(12, -8, 12), sword_hand=(-7, 3, 3))
_CRUSH = replace(
    WIDE, hips=(0, 1, 10), lean=30, nod=16, twist=-20, ring_hand=(4, -12, 3), sword_hand=(-11, 5, 7),
    trail=(0, 4, 7),
)  # fmt: skip
_SUMMON = replace(
    TALL, lean=-8, twist=-20, nod=-12, ring_hand=(14, -7, 23), sword_hand=(-12, -5, 7),
    sword_foot=(-4, 4, 1.5), trail=(-3, 2, 3), expression="calm",
)  # fmt: skip

# fmt: off
FEATS: dict[str, list[Feat]] = {
    "point.windup": [
        Feat(replace(_POINT, twist=20, lean=4, ring_hand=(9, -3, 13)),
             in_hand(props.star(4, props.HEX), (1, -1, 3))),
    ],
    "point.strike": [
        Feat(replace(_POINT, lean=3, trail=(2, 6, 5), expression="fierce"),
             pointed(props.finger(0), (0, -1, 0.1))),
        Feat(replace(_POINT, trail=(3, 7, 6), ripple=2, expression="fierce"),
             pointed(props.finger(5), (0, -1, 0.1))),
        Feat(replace(_POINT, trail=(1, 4, 3), ripple=4), pointed(props.finger(9), (0, -1, 0.1))),
    ],
    "chill.windup": [Feat(_HUG, at(props.icicles(9, 4), (0, 0, 0)))],
    "chill.strike": [
        Feat(replace(_SPREAD, hips=(0, 0, 17), sword_hand=(-12, -5, 5), ring_hand=(12, -5, 5),
                     trail=(0, 1, 4)),
             at(props.icicles(11, 9), (0, 0, 0))),
        Feat(replace(_SPREAD, ripple=2), at(props.icicles(13, 15), (0, 0, 0))),
        Feat(replace(_SPREAD, sword_hand=(-14, -1, 14), ring_hand=(14, -1, 14), ripple=4),
             at(props.icicles(15, 11), (0, 0, 0))),
    ],
    "haul.windup": [
        Feat(replace(STRIDE, lean=28, sword_hand=(-1.5, -10, 4), ring_hand=(1, -14, 5), expression="focused"),
             pointed(props.rope(7), (0, -1, 0))),
    ],
    "haul.strike": [
        Feat(replace(_HEAVE, hips=(0, 1, 13), fall=8), pointed(props.rope(3), (0, -1, 0))),
        Feat(replace(_HEAVE, hips=(0, 5, 10.5), fall=38, ripple=2), pointed(props.rope(-1.5), (0, -1, 0))),
        Feat(replace(_HEAVE, ripple=4), pointed(props.rope(0), (0, -1, 0))),
    ],
    "clench.windup": [Feat(_OFFER, in_hand(props.soul(3), (0, 0, 5)), flaunted=RING_SIDE)],
    "clench.strike": [
        Feat(replace(_OFFER, ring_hand=(12, -8, 16), expression="fierce"),
             in_hand(props.soul(4.4), (0, 0, 6)), flaunted=RING_SIDE),
        Feat(_CRUSH, in_hand(props.star(8, props.HEX))),
        Feat(replace(_CRUSH, hips=(0, 1, 9.4), ripple=2), in_hand(props.shards(5, 7, props.HEX))),
        Feat(replace(_CRUSH, lean=22, trail=(0, 2, 3), ripple=4), in_hand(props.shards(11, 3, props.HEX))),
    ],
    "beckon.windup": [
        Feat(replace(CROUCH, hips=(0, 2, 13), ring_hand=(8, -10, 2), sword_hand=(-9, 5, 6)),
             in_hand(props.lantern(0))),
    ],
    "beckon.strike": flaunting(
        RING_SIDE,
        Feat(replace(_SUMMON, ring_hand=(13, -8, 13), lean=4, nod=0), in_hand(props.lantern(0))),
        Feat(replace(_SUMMON, ripple=2), in_hand(props.lantern(1.5))),
        Feat(replace(_SUMMON, sword_hand=(-9, -6, 13), ripple=4), in_hand(props.lantern(3))),
    ),
}
# fmt: on
