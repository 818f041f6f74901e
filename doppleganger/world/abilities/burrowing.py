"""Taking a monster under the ground while a status says so, and bringing it up again."""

from doppleganger.world.actors import Actor, Enemy, Monster
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World


def dig_or_surface(world: World, actor: Actor) -> None:
    """Call this when an actor's statuses change. A body underground is in a layer that nothing searches."""
    if not isinstance(actor, Monster):
        return
    is_under = any(active.kind.underground for active in world.statuses.get(actor, {}).values())
    if is_under != actor.underground:
        actor.underground, above = is_under, Layer.ENEMY if isinstance(actor, Enemy) else Layer.ALLY
        if actor.alive:
            world.physics.set_layer(actor.circle, Layer.UNDERGROUND if is_under else above)
