"""An enemy with the captain on one side and a ghost on the other is in the pincer, and takes more damage."""

from doppleganger.world.actors import Actor
from doppleganger.world.state import World

PINCER_FORMULA = "pincer_hit"


def is_in_the_pincer(world: World, actor: Actor) -> bool:
    return bool(world.stacks_of(actor, world.rules.tuning.pincer_status))
