"""The limits that make the captain's own abilities fair when her double turns them on her.

They change nothing for anybody who is not on a double's side.
"""

from collections.abc import Callable

from doppleganger.core.clock import ticks
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.targeting import are_friends
from doppleganger.world.actors import Actor, Double, double_behind
from doppleganger.world.context import Context
from doppleganger.world.limits import MOST_HAZARDS
from doppleganger.world.ongoing import Hazard
from doppleganger.world.state import World

MIRRORED_HIT = "mirrored_hit"
_UNDER_A_FOE = 0.8


def fair_windup(caster: Actor, seconds: float, *, marks: bool) -> float:
    double = double_behind(caster)
    return max(seconds, double.terms.windup / (1 if marks else 2)) if double else seconds


def give_fair_warning(hazard: Hazard) -> None:
    if double := double_behind(hazard.context.caster):
        short_by = max(hazard.began + ticks(double.terms.warning) - hazard.lands, 0)
        hazard.lands, hazard.ends = hazard.lands + short_by, hazard.ends + short_by


def mark_under(world: World, foe: Actor, context: Context, harm: Callable[[], None]) -> None:
    """Put off a harm that has no shape, so that the foe can step out of it. Each source has one at a time."""
    mark = Mark("circle", foe.at, _UNDER_A_FOE)
    same = (each for each in world.hazards if each.context.source == context.source)
    if len(world.hazards) >= MOST_HAZARDS or any(each.placed.size == mark.size for each in same):
        return

    def land(_: Hazard) -> None:
        if mark.touches(foe.at, foe.radius):
            harm()

    tick, hurts = world.tick, context.caster.foes
    hazard = Hazard(placed=mark, context=context, land=land, hurts=hurts, began=tick, lands=tick, ends=tick)
    give_fair_warning(hazard)
    world.hazards.append(hazard)


def fair_stun(context: Context, duration: int) -> int:
    double = double_behind(context.caster)
    return min(duration, ticks(double.terms.longest_stun)) if double else duration


def fair_status(context: Context, bearer: Actor, duration: int | None, *, stuns: bool) -> int | None:
    """A duration of None has no end."""
    if (double := double_behind(context.caster)) is None or are_friends(bearer, double):
        return duration
    longest = max(ticks(double.terms.longest_stun if stuns else double.terms.longest_status), 1)
    return min(duration or longest, longest)


def take_healing(actor: Actor, amount: float) -> float:
    """Return how much of that much health the actor may have, and count it against a double."""
    if not isinstance(actor, Double):
        return amount
    health = actor.health
    share = max(min(amount / health.maximum, 1 - health.share, actor.terms.healing / 100 - actor.healed), 0)
    actor.healed += share
    return share * health.maximum


def take_guard(actor: Actor, tick: int, duration: int) -> int:
    """Return for how many of those ticks the actor may be untouchable, and count it against a double."""
    if (double := double_behind(actor)) is None:
        return duration
    if tick < double.guards_at:
        return 0
    duration = min(duration, ticks(double.terms.longest_guard))
    double.guards_at = tick + duration + ticks(double.terms.between_guards)
    return duration


def mirrored_hit(world: World, double: Double, protection: float) -> dict[str, float]:
    """Return the inputs of the formula `mirrored_hit`, but for the damage."""
    return {
        "power": double.power,
        "share": double.terms.damage,
        "her_health": world.captain.health.maximum,
        "protection": protection,
        "foe_level": world.level,
        "rank": world.captain.sheet.level,
    }
