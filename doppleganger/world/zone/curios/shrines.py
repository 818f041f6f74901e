"""A shrine offers its blessings in bowls. The captain takes one a visit, and pays its price."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from doppleganger.core.errors import Reason
from doppleganger.core.events import Refused
from doppleganger.core.words import ThingKind
from doppleganger.maps.curios import Curio, bowls_of
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.state import World
from doppleganger.world.zone.curios.common import add_part, lay_on_the_captain, play_cue


class Price(NamedTuple):
    gold: int
    health: int


def raise_shrine(world: World, shrine: Curio) -> None:
    add_part(world, shrine, ThingKind.SHRINE, shrine.at)
    bowls = list(bowls_of(shrine))
    blessings = world.dice_for(f"curio/{shrine.id}").sample(shrine.choices, len(bowls))
    for at, blessing in zip(bowls, blessings, strict=True):
        add_part(world, shrine, ThingKind.OFFERING, at).choice = blessing
    if shrine.id in world.spent_curios:
        _put_out(world, shrine)


def price_of(world: World, blessing: str) -> Price:
    terms = world.rules.blessings[blessing]
    return Price(terms.gold * world.level, math.ceil(world.captain.health.maximum * terms.health / 100))


def why_unaffordable(world: World, blessing: str) -> Reason | None:
    price = price_of(world, blessing)
    if world.campaign.progress.gold < price.gold:
        return Reason.NO_GOLD
    return Reason.NO_HEALTH if price.health and world.captain.health.current < price.health + 1 else None


def take_blessing(world: World, shrine: Curio, blessing: str) -> None:
    if reason := why_unaffordable(world, blessing):
        world.emit(Refused(reason))
        return
    captain, terms, price = world.captain, world.rules.blessings[blessing], price_of(world, blessing)
    world.campaign.progress.gold -= price.gold
    captain.health.adjust(-price.health)
    bless(world, blessing)
    play_cue(world, captain.at, sound="blessing", look="level_up", says=world.rules.name(terms.status))
    world.spent_curios.append(shrine.id)
    _put_out(world, shrine)


def bless(world: World, blessing: str, time_left: float = 1) -> None:
    """Its curse lasts as long as it does. `time_left` is a share of the whole."""
    captain, terms = world.captain, world.rules.blessings[blessing]
    for status in filter(None, (terms.status, terms.curse)):
        lay_on_the_captain(world, status, captain, world.library.statuses[terms.status].seconds)
        if (active := statuses_of(world, captain).get(status)) and active.ends is not None:
            gone = int((active.ends - active.began) * (1 - time_left))
            active.began, active.ends = active.began - gone, active.ends - gone


def blessings_borne(world: World) -> Iterator[tuple[str, float]]:
    """Yield each with the share of its time that is left."""
    for blessing, terms in world.rules.blessings.items():
        if active := statuses_of(world, world.captain).get(terms.status):
            if active.ends is None:
                yield blessing, 1
            elif active.ends > world.tick:
                yield blessing, (active.ends - world.tick) / (active.ends - active.began)


def _put_out(world: World, shrine: Curio) -> None:
    for thing in world.things.values():
        if thing.curio is shrine:
            thing.opened_at = world.tick
