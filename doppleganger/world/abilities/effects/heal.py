"""The effect `heal`."""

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
)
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
            pool = actor.health if self.pool == "health" else Pool(actor.sheet, Bind.MANA)
            before = pool.current
            pool.adjust(read(world, context, self.amount))
            if self.pool == "health" and (gained := round(pool.current - before)):
                world.emit(Healed(actor.id, gained, context.source))
