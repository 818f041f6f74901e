"""What each level costs, and what is learned on the way. A character's keys win over its archetype's."""

from stats.blueprint import Blueprint
from stats.formulas.formula import Formula
from stats.formulas.functions import LEVEL
from stats.pack import Leveling
from stats.rounding import round_half_away

DEFAULT_EXP_CURVE = Formula("10 * level * (level + 1)")
DEFAULT_MAX_LEVEL = 99


def experience_to_leave(level: int, blueprint: Blueprint, leveling: Leveling) -> int | None:
    """What it takes to reach the next level, or None if there is no reaching it."""
    if blueprint.archetype is None and leveling != "all":
        return None
    if level >= next((owner.max_level for owner in blueprint.owners if owner.max_level), DEFAULT_MAX_LEVEL):
        return None
    curve = next((owner.exp_curve for owner in blueprint.owners if owner.exp_curve), DEFAULT_EXP_CURVE)
    needed = int(round_half_away(curve.evaluate({LEVEL: level})))
    # A broken curve is 0, which must not hand out every level at once.
    return needed if needed > 0 else None


def actions_learned(level: int, blueprint: Blueprint) -> tuple[str, ...]:
    learnings = [each for owner in blueprint.owners for each in owner.learnings if each.level <= level]
    return tuple(dict.fromkeys(each.action for each in sorted(learnings, key=lambda each: each.level)))
