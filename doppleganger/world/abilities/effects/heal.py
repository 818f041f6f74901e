"""The effects `heal` and `drain`."""

from typing import Annotated, Literal

from doppleganger.content.abilities.numbers import (
    Measure,
    Number,
)
from doppleganger.content.binds import Bind, Pool
from doppleganger.core.events import Healed
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.fair_play import MIRRORED_HIT, mirrored_hit, take_healing
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.targeting import (
    is_on_captains_side,
    resolve_friend,
    resolve_touched,
)
from doppleganger.world.actors import Actor, double_behind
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
            before, amount = pool.current, read(world, context, self.amount)
            pool.adjust(take_healing(actor, amount) if self.pool == "health" else amount)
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

    def subject(self, world: World, context: Context) -> Actor | None:
        return resolve_touched(world, context, self.at)

    def apply(self, world: World, context: Context) -> None:
        actor = self.subject(world, context)
        if actor and not (actor is world.captain and world.campaign.invulnerable):
            pool, spared = _pool_of(actor, self.pool), self.pool == "health"
            amount, double = read(world, context, self.amount), double_behind(context.caster)
            if double and spared and is_on_captains_side(actor):
                amount = world.formula(MIRRORED_HIT, damage=amount, **mirrored_hit(world, double, 0))
            pool.adjust(-min(amount, max(pool.current - spared, 0)))


def _pool_of(actor: Actor, name: str) -> Pool:
    return actor.health if name == "health" else Pool(actor.sheet, Bind.MANA)
