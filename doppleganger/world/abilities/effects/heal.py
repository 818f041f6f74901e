"""The effects `heal` and `drain`."""

from typing import Annotated, Literal

from doppleganger.content.abilities.numbers import (
    Measure,
    Number,
)
from doppleganger.content.binds import Bind, Pool
from doppleganger.core.events import Healed
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.targeting import (
    resolve_friend,
    resolve_touched,
)
from doppleganger.world.actors import Actor
from doppleganger.world.context import Context
from doppleganger.world.state import World


class Heal(Effect):
    """Healing fills a pool of a friend that has been touched, or else of the caster."""

    amount: Annotated[Number, Measure(figure="healing")]
    """The points that it restores."""
    pool: Literal["health", "mana"] = "health"
    """The pool that it fills."""

    def apply(self, world: World, context: Context) -> None:
        if actor := resolve_friend(world, context, self.at):
            pool = _pool_of(actor, self.pool)
            before = pool.current
            pool.adjust(read(world, context, self.amount))
            if self.pool == "health" and (gained := round(pool.current - before)):
                world.emit(Healed(actor.id, gained, context.source))


class Drain(Effect):
    """A drain takes from a pool of whoever has been touched, or else of the caster.

    It is a price and not a hit, so nothing softens it, it fires no trigger, and it leaves the last point of
    health.
    """

    amount: Annotated[Number, Measure(figure="drain")]
    """The points that it takes."""
    pool: Literal["health", "mana"] = "health"
    """The pool that it takes from."""

    def apply(self, world: World, context: Context) -> None:
        actor = resolve_touched(world, context, self.at)
        if actor and not (actor is world.captain and world.campaign.invulnerable):
            pool, spared = _pool_of(actor, self.pool), self.pool == "health"
            pool.adjust(-min(read(world, context, self.amount), max(pool.current - spared, 0)))


def _pool_of(actor: Actor, name: str) -> Pool:
    return actor.health if name == "health" else Pool(actor.sheet, Bind.MANA)
