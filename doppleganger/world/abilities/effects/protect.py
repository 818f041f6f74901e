"""The effect `protect`."""

from typing import Annotated

from doppleganger.content.abilities.numbers import (
    Measure,
    Number,
)
from doppleganger.core.clock import ticks
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.fair_play import take_guard
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.targeting import (
    resolve_friend,
)
from doppleganger.world.context import Context
from doppleganger.world.state import World


class Protect(Effect):
    """This makes a friend that has been touched, or else the caster, untouchable for a moment."""

    seconds: Annotated[Number, Measure(figure="grace")] = Number(0.5)
    """How long it lasts."""

    def apply(self, world: World, context: Context) -> None:
        if actor := resolve_friend(world, context, self.at):
            until = world.tick + take_guard(actor, world.tick, ticks(read(world, context, self.seconds)))
            actor.untouchable_until = max(actor.untouchable_until, until)
