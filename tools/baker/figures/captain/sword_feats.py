"""Her skills at close quarters, and her sidestep, pose by pose."""

from dataclasses import replace

from baker.figures.captain import props
from baker.figures.captain.feat import Feat, Prop, at, brandished, flaunting, on_blade
from baker.figures.captain.skeleton import SWORD_SIDE, Pose
from baker.figures.captain.stances import CROUCH, STRIDE, TALL, WIDE


def _armed(pose: Pose, prop: Prop | None = None) -> Feat:
    return Feat(pose, prop, sword_drawn=True)


_ALOFT = replace(
    WIDE, lean=-8, twist=-10, nod=-12, sword_hand=(-14, 2, 21), blade=(-0.1, 0, 1), ring_hand=(10, -2, 4),
    trail=(2, 2, 5),
)  # fmt: skip
_THRUST = replace(
    STRIDE, hips=(0, -3, 11), lean=44, twist=60, nod=4, sword_hand=(-2, -19, 5), blade=(0, -1, 0),
    ring_hand=(6, 6, 9), sword_foot=(-3, -11, 1), ring_foot=(3, 12, 4), trail=(0, 10, 8),
)  # fmt: skip
_WARD = replace(
    WIDE, hips=(0, 3, 11.5), lean=-10, twist=20, sword_hand=(-9, -10, 7), blade=(0.65, -0.45, 0.7),
    ring_hand=(6, -11, 11), sword_foot=(-6, -5, 0), ring_foot=(6, 7, 0), trail=(0, 4, 3),
)  # fmt: skip
_SOAR = replace(
    STRIDE, hips=(0, 0, 16), lean=-16, nod=-6, sword_hand=(-12, 4, 20), ring_hand=(9, -5, 14),
    sword_foot=(-3.5, -6, 8), ring_foot=(3.5, 7, 6), trail=(0, 4, -1),
)  # fmt: skip
_ROAR = replace(
    WIDE, lean=-14, nod=-18, sword_hand=(-14, 2, 13), blade=(-0.6, 0.2, 0.8), ring_hand=(14, 2, 13),
    trail=(0, 7, 8),
)  # fmt: skip
_HOP = replace(
    CROUCH, hips=(0, -1, 14), lean=38, nod=8, sword_hand=(-9, 5, 7), blade=(-0.4, 0.9, 0.1),
    ring_hand=(8, -12, 12), sword_foot=(-3, 7, 7), ring_foot=(3, -5, 6), trail=(0, 9, 7),
)  # fmt: skip
_ANCHOR = props.anchor()

_WHIRL = replace(
    TALL, hips=(0, 0, 15.5), sword_hand=(-14, 0, 6), blade=(-1, 0, 0), ring_hand=(13, 0, 9),
    sword_foot=(-1.5, 0, 0), ring_foot=(7, 5, 6), trail=(-6, 3, 7), expression="fierce",
)  # fmt: skip

# fmt: off
FEATS: dict[str, list[Feat]] = {
    "heft.windup": [
        _armed(replace(CROUCH, twist=-30, sword_hand=(-7, -3, 0), blade=(-0.7, 0.6, -0.2),
                       ring_hand=(-3, -6, 1))),
    ],
    "heft.strike": flaunting(
        SWORD_SIDE,
        _armed(replace(_ALOFT, lean=4, nod=0, sword_hand=(-14, 0, 11), blade=(-0.5, 0, 1), trail=(0, 1, 1)),
               on_blade(props.star(3, props.FIRE), 5)),
        _armed(replace(_ALOFT, ripple=2), on_blade(props.star(5, props.FIRE), 12)),
        _armed(replace(_ALOFT, hips=(0, 0, 14.6), ripple=4), on_blade(props.star(8, props.GLEAM), 20)),
        _armed(replace(_ALOFT, trail=(1, 1, 2), ripple=6), on_blade(props.shards(4, 3, props.FIRE), 20)),
    ),
    "lunge.windup": [
        _armed(replace(CROUCH, hips=(0, 4, 11.5), lean=8, twist=-50, sword_hand=(-8, 6, 9),
                       blade=(0.1, -1, 0),
                       ring_hand=(3, -11, 8), sword_foot=(-4, 7, 0), ring_foot=(3, -6, 0))),
    ],
    "lunge.strike": [
        _armed(replace(_THRUST, lean=32, sword_hand=(-3, -15, 6), ring_foot=(3, 10, 0), trail=(0, 6, 4))),
        _armed(replace(_THRUST, ripple=2), on_blade(props.star(4, props.GLEAM), 21)),
        _armed(replace(_THRUST, ring_foot=(3, 12, 6), ripple=4), on_blade(props.star(3, props.GLEAM), 21)),
        _armed(replace(_THRUST, hips=(0, -2, 10), lean=24, sword_hand=(-2, -16, 7), sword_foot=(-3, -11, 0),
                       ring_foot=(3, 11, 0), trail=(0, 2, 3), ripple=6)),
    ],
    "whirl.windup": [
        _armed(replace(CROUCH, twist=-75, lean=10, sword_hand=(-6, 9, 6), blade=(0.5, 0.9, 0.1),
                       ring_hand=(-4, -7, 6))),
    ],
    "whirl.strike": [_armed(_WHIRL, at(props.wake(31), (0, 0, 21.5)))],
    "parry.windup": [
        _armed(replace(_WARD, hips=(0, 1, 14), lean=0, sword_hand=(-6, -9, 5), blade=(0.3, -0.2, 1))),
    ],
    "parry.strike": [
        _armed(_WARD, on_blade(props.star(4, props.ICE), 6)),
        _armed(replace(_WARD, hips=(0, 3.5, 10.6), ripple=2), on_blade(props.star(6, props.ICE), 12)),
        _armed(replace(_WARD, trail=(0, 2, 1), ripple=4), on_blade(props.star(3.5, props.ICE), 19)),
    ],
    "leap.windup": [
        Feat(replace(CROUCH, twist=-40, sword_hand=(-9, 3, 3), ring_hand=(-3, -4, 3)),
             brandished(_ANCHOR, (-0.5, 0.9, -0.1))),
    ],
    "leap.strike": [
        Feat(replace(_SOAR, lean=14, sword_hand=(-9, 5, 9), sword_foot=(-3, 3, 1), ring_foot=(3, 8, 2)),
             brandished(_ANCHOR, (-0.4, 0.9, -0.1))),
        Feat(replace(_SOAR, ripple=2), brandished(_ANCHOR, (-0.2, 0.5, 0.85)), flaunted=SWORD_SIDE),
        Feat(replace(_SOAR, lean=22, nod=6, sword_hand=(-7, -16, 14), ring_hand=(1, -12, 9), trail=(0, 4, 9),
                     ripple=4), brandished(_ANCHOR, (0, -0.8, 0.6))),
        Feat(replace(CROUCH, hips=(0, 1, 9.5), lean=32, sword_hand=(-2, -12, 6), ring_hand=(2, -12, 6),
                     trail=(0, 5, 8), expression="fierce"), brandished(_ANCHOR, (0, -0.8, -0.55))),
    ],
    "bellow.windup": [
        _armed(replace(CROUCH, nod=20, sword_hand=(-5, -7, 2), blade=(-0.8, -0.5, -0.1), ring_hand=(4, -8, 3),
                       expression="asleep")),
    ],
    "bellow.strike": [
        _armed(replace(_ROAR, lean=10, nod=-6, sword_hand=(-13, 3, 6), ring_hand=(13, 3, 6), trail=(0, 4, 4)),
               at(props.shout(2), (0, -10, 25))),
        _armed(replace(_ROAR, ripple=2), at(props.shout(8), (0, -6, 27))),
        _armed(replace(_ROAR, hips=(0, 0, 14.6), sword_hand=(-13, 2, 16), ring_hand=(13, 2, 16), ripple=4),
               at(props.shout(15), (0, -6, 27))),
    ],
    "sidestep.windup": [_armed(CROUCH)],
    "sidestep.strike": [
        _armed(replace(_HOP, lean=28, sword_foot=(-3, 9, 1), ring_foot=(3, -4, 4), trail=(0, 6, 3))),
        _armed(replace(_HOP, ripple=2)),
        _armed(replace(CROUCH, hips=(0, 0, 11.5), lean=12, sword_hand=(-11, 1, 6), blade=(-0.7, 0.7, 0),
                       ring_hand=(10, -4, 5), ring_foot=(4, -7, 0), trail=(0, 1, 5), ripple=4)),
    ],
}
# fmt: on
