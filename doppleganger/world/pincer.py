"""An enemy with the captain on one side and a ghost on the other is in the pincer, and takes more damage."""

from doppleganger.content.binds import Bind
from doppleganger.world.actors import Actor, Enemy
from doppleganger.world.state import World

PINCER_FORMULA = "pincer_hit"
_CLEAR_OF_THE_PATH = 0.4


def is_in_the_pincer(world: World, actor: Actor) -> bool:
    return bool(world.stacks_of(actor, world.rules.tuning.pincer_status))


def is_blocking(world: World, actor: Actor) -> bool:
    """An enemy with the stat `block` stops most of each hit, and only the pincer opens it."""
    return isinstance(actor, Enemy) and actor.stat(Bind.BLOCK) > 0 and not is_in_the_pincer(world, actor)


def passes_between(world: World, actor: Actor) -> bool:
    """Tell whether a moving body is on the line from the captain to the ghost, with one on either hand."""
    velocity = motion.velocity if (motion := world.motions.get(actor)) else actor.stride
    if world.ghost is None or not any(velocity):
        return False
    ahead, ends = velocity.normalized(), (world.captain.at - actor.at, world.ghost.at - actor.at)
    right, left = sorted(ends, key=ahead.cross)
    to_the_right, to_the_left = -ahead.cross(right), ahead.cross(left)
    if min(to_the_right, to_the_left) < _CLEAR_OF_THE_PATH:
        return False
    return right.interpolate_to(left, to_the_right / (to_the_right + to_the_left)).length <= actor.radius
