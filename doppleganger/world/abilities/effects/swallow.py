"""The effect `swallow`, and letting the ghost out again."""

from typing import ClassVar

from doppleganger.campaign.story import CAPTAIN
from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.numbers import MOST_TILES
from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.abilities.vocabulary import StatusId
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.effects.ghost import RaiseGhost
from doppleganger.world.abilities.statuses import give_status
from doppleganger.world.abilities.targeting import new_context, resolve_target
from doppleganger.world.actors import Enemy, Ghost
from doppleganger.world.context import Context
from doppleganger.world.ghost import GHOST
from doppleganger.world.limits import WORK_OF_A_SHEET
from doppleganger.world.ongoing import Captor
from doppleganger.world.state import World

_RISING = RaiseGhost.model_construct()


class Swallow(Effect):
    """An enemy swallows its target, if that is the ghost, and no ghost can be raised while it holds it.

    Once it dies or loses the `Status`, the ghost rises beside it.
    """

    work: ClassVar = WORK_OF_A_SHEET
    causes: ClassVar = (Moment.GHOST_GONE,)

    status: StatusId
    """The id of the status that the enemy gains. With no `Seconds`, it holds the ghost until it dies."""

    def apply(self, world: World, context: Context) -> None:
        caster, ghost = context.caster, resolve_target(world, context, self.at or Place.TARGET)
        if isinstance(ghost, Ghost) and isinstance(caster, Enemy) and caster.alive:
            world.captor = Captor(caster, self.status)
            kill(world, ghost, context)
            give_status(world, caster, self.status, context)


def free_the_ghost(world: World) -> None:
    """Raise the ghost if its captor has let go of it. The dead have no statuses."""
    if (captor := world.captor) and not world.stacks_of(*captor):
        world.captor = None
        context = new_context(world, world.captain, GHOST, CAPTAIN, frozenset(), captor.actor.at)
        _RISING.apply(world, context._replace(reach=MOST_TILES))
