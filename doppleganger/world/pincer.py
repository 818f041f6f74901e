"""An enemy with the captain on one side and a ghost on the other is in the pincer, and takes more damage."""

from doppleganger.content.binds import Bind
from doppleganger.world.actors import Actor, Enemy
from doppleganger.world.state import World

PINCER_FORMULA = "pincer_hit"


def is_in_the_pincer(world: World, actor: Actor) -> bool:
    return bool(world.stacks_of(actor, world.rules.tuning.pincer_status))


def is_blocking(world: World, actor: Actor) -> bool:
    """An enemy with the stat `block` stops most of each hit, and only the pincer opens it."""
    return isinstance(actor, Enemy) and actor.stat(Bind.BLOCK) > 0 and not is_in_the_pincer(world, actor)
