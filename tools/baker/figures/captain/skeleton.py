"""A pose, and where it puts each bone. She faces -y; her sword hand is on the -x side, her ring on +x."""

from dataclasses import dataclass

from baker.figures.rig import middle_joint
from baker.solid import Floats, Point, Transform, vector

SWORD_SIDE, RING_SIDE = -1, 1
SIDES = (SWORD_SIDE, RING_SIDE)

_ARM_BONE, _LEG_BONE = 5.0, 7.0


@dataclass(frozen=True)
class Pose:
    hips: Point = (0, 0, 16.2)
    lean: float = 0
    """Degrees forward."""
    twist: float = 0
    """Degrees by which the chest turns; positive brings the sword shoulder forward."""
    nod: float = 0
    sword_hand: Point = (-8.5, -2, 2)
    """Hands are measured from the hips, feet from the ground."""
    ring_hand: Point = (6, -1, 2)
    blade: Point = (-0.6, -0.7, -0.35)
    pole: Point | None = None
    """Where a pike points, if not along `blade`."""
    pole_slide: float = 0
    """How far a pike has run forward through her hand."""
    gun: Point | None = None
    """Where the drawn gun points; None leaves it in her belt."""
    sword_foot: Point = (-3.6, -1, 0)
    ring_foot: Point = (3.6, 1, 0)
    trail: Point = (0, 0, 0)
    """How far the hem of her coat and the ends of her hair are blown."""
    ripple: float = 0
    """The phase of the wave that runs down her hair."""
    expression: str = "calm"
    ring_glow: float = 0
    fall: float = 0
    """Degrees by which all of her tips backward, about the hips."""
    lost_hat: Transform | None = None
    """Where her hat is, once it has left her head."""


@dataclass(frozen=True)
class Skeleton:
    pose: Pose

    @property
    def root(self) -> Transform:
        return Transform.move(self.pose.hips) @ Transform.turn(x=-self.pose.fall)

    @property
    def pelvis(self) -> Transform:
        return self.root @ Transform.turn(z=self.pose.twist * 0.45)

    @property
    def chest(self) -> Transform:
        return self.root @ Transform.turn(x=self.pose.lean) @ Transform.turn(z=self.pose.twist)

    def arm(self, side: int) -> tuple[Floats, Floats, Floats]:
        """Shoulder, elbow and hand."""
        shoulder = self.chest.apply((side * 4.7, 0, 9.2))
        hand = self.root.apply(self.pose.sword_hand if side == SWORD_SIDE else self.pose.ring_hand)
        outward = self.chest.rotation @ vector((side, 0.7, -0.4))
        return shoulder, middle_joint(shoulder, hand, _ARM_BONE, outward), hand

    def leg(self, side: int) -> tuple[Floats, Floats, Floats]:
        """Hip, knee and ankle."""
        hip = self.pelvis.apply((side * 2.2, 0, -0.8))
        foot = self.pose.sword_foot if side == SWORD_SIDE else self.pose.ring_foot
        ankle = vector(foot) + vector((0, 0, 1.8))
        forward = self.pelvis.rotation @ vector((side * 0.3, -1, 0))
        return hip, middle_joint(hip, ankle, _LEG_BONE, forward), ankle
