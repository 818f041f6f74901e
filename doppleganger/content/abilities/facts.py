"""The names that an ability's formulas can read, beside stats and statuses."""

from enum import StrEnum, auto


class Who(StrEnum):
    """A formula reads these as in `stat(target, health)` or `left(target, health)`. An absent one is 0."""

    TARGET = auto()
    """Whoever the effect has touched, or else whoever the ability is aimed at."""
    CAPTAIN = auto()
    """The captain."""
    GHOST = auto()
    """The captain's ghost."""


class ActorFact(StrEnum):
    """These are about the caster, and `stat(target, is_strong)` asks the same of another."""

    BODY_RADIUS = auto()
    """The radius of the body, in tiles."""
    IS_IN_VIEW = auto()
    """1 while the smallest window shows it, so that an enemy's trigger starts nothing off the screen."""
    IS_WALKING = auto()
    """1 while it walks or runs."""
    PASSES_BETWEEN = auto()
    """1 while it walks or dashes across the line from the captain to the ghost, with one on either hand."""
    IS_GHOST = auto()
    """1 for the ghost, and otherwise 0."""
    IS_ENEMY = auto()
    """1 for an enemy, and otherwise 0."""
    IS_STRONG = auto()
    """1 for an elite or a boss, and otherwise 0."""
    PHASE = auto()
    """The phase that a boss is in, from 1. It is 1 for anybody else."""
    SUMMONED = auto()
    """How many of those that it has summoned are alive."""


class MomentFact(StrEnum):
    """These are about the moment at which the formula is read."""

    DISTANCE = auto()
    """The tiles between the bodies of the caster and the target, or to the aim if there is no target."""
    STACKS = auto()
    """The stacks of the status whose effect or trigger this is. It is 1 anywhere else."""
    DAMAGE = auto()
    """The damage of the hit that fired this trigger."""
    CHARGED = auto()
    """1 if the ability spends a charge, which is a status with `SpentBy`."""
    GHOST_STANDING = auto()
    """1 while the ghost stands. The captain has it as a stat too, for a trait's `If`."""
    GHOST_TIME_LEFT = auto()
    """The seconds until the ghost fades."""
    GHOST_DISTANCE = auto()
    """The tiles from the captain to the ghost: 0 if there is none, and 1,000 if she could not walk to it."""
    FOES = auto()
    """How many foes are as near as a hint's `Within`. Only a hint's `If` can read it."""
    STRONG_FOES = auto()
    """How many of those foes are elites, bosses or the captain. Only a hint's `If` can read it."""
