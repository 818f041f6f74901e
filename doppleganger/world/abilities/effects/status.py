"""The effects `status` and `cleanse`."""

from typing import Annotated, ClassVar

from doppleganger.content.abilities.numbers import (
    Duration,
    Measure,
    Number,
)
from doppleganger.content.abilities.status import MOST_STACKS
from doppleganger.content.abilities.vocabulary import StatusId
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.statuses import give_status, remove_statuses
from doppleganger.world.abilities.targeting import (
    are_friends,
    resolve_touched,
)
from doppleganger.world.actors import Actor, Trap
from doppleganger.world.context import Context
from doppleganger.world.limits import WORK_OF_A_SHEET
from doppleganger.world.state import World


class GiveStatus(Effect):
    """This gives a status to whoever has been touched, or else to the caster."""

    work: ClassVar = WORK_OF_A_SHEET

    status: StatusId
    """The id of the status."""
    stacks: Annotated[Number, Measure(most=MOST_STACKS)] = Number(1)
    """How many stacks it adds."""
    seconds: Duration | None = None
    """How long the status lasts, in place of its own `Seconds`."""

    def subject(self, world: World, context: Context) -> Actor | None:
        return resolve_touched(world, context, self.at)

    def apply(self, world: World, context: Context) -> None:
        actor = self.subject(world, context)
        if actor and not isinstance(actor, Trap) and (stacks := round(read(world, context, self.stacks))):
            give_status(world, actor, self.status, context, stacks, self.seconds)


class Cleanse(Effect):
    """This takes a status from whoever has been touched, or else from the caster."""

    work: ClassVar = WORK_OF_A_SHEET

    status: StatusId | None = None
    """The id of the status. By default it takes all those that the bearer's foes gave."""

    def subject(self, world: World, context: Context) -> Actor | None:
        return resolve_touched(world, context, self.at)

    def apply(self, world: World, context: Context) -> None:
        if actor := self.subject(world, context):
            remove_statuses(
                world,
                actor,
                lambda each: (
                    each.id == self.status if self.status else not are_friends(each.context.caster, actor)
                ),
            )
