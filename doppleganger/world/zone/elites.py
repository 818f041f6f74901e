"""Rolling an elite's traits."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from doppleganger.content.kinds import MOST_ELITE_TRAITS
from doppleganger.content.rules import Rules
from doppleganger.maps.placements import Elite
from doppleganger.world.state import World


def as_on_this_visit(world: World, elite: Elite, subject: str) -> Elite:
    """`subject` tells it from the zone's other elites."""
    rules, tide = world.rules, world.campaign.progress.foe_tide
    count = rules.whole("elite_trait_count", zone_level=world.zone.entry.level, tide=tide)
    unfit = rules.enemies[elite.enemy].excludes
    return replace(elite, traits=roll_traits(rules, elite.traits, count, world.dice_for(subject), unfit))


def roll_traits(
    rules: Rules, named: Sequence[str], count: int, rng: Random, unfit: Sequence[str] = ()
) -> tuple[str, ...]:
    """Add to the named traits until there are that many, or until no other would be fair."""
    traits = list(named)
    while len(traits) < min(max(count, 1), MOST_ELITE_TRAITS):
        fair = {
            trait: kind.frequency
            for trait, kind in rules.elite_traits.items()
            if kind.frequency
            and trait not in unfit
            and not any(trait == had or rules.are_unfair(trait, had) for had in traits)
        }
        if not fair:
            break
        traits += rng.choices(list(fair), list(fair.values()))
    return tuple(traits)
