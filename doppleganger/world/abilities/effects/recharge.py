"""The effect `recharge`."""

from typing import Annotated

from doppleganger.content.abilities.ability import SKILL
from doppleganger.content.abilities.numbers import (
    Measure,
    Number,
)
from doppleganger.content.abilities.vocabulary import Tags
from doppleganger.core.clock import ticks
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.targeting import (
    resolve_friend,
)
from doppleganger.world.context import Context
from doppleganger.world.state import World


class Recharge(Effect):
    """This shortens the cooldowns of a friend that has been touched, or else of the caster."""

    tags: Tags = frozenset({SKILL})
    """It recharges the abilities that have all of these tags. An ability's id is one of its tags."""
    except_: Tags = frozenset()
    """It leaves alone those that have any of these."""
    seconds: Annotated[Number, Measure(figure="seconds")] | None = None
    """How much it takes off. By default they are ready at once."""

    def apply(self, world: World, context: Context) -> None:
        if (actor := resolve_friend(world, context, self.at)) is None:
            return
        for each in actor.loadout.abilities:
            if each.id in actor.ready_at and self.tags <= each.tags and self.except_.isdisjoint(each.tags):
                actor.ready_at[each.id] = (
                    actor.ready_at[each.id] - ticks(read(world, context, self.seconds)) if self.seconds else 0
                )
