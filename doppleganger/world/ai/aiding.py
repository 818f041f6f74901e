"""How a monster helps its own side: it mends the most hurt, or uses what supports them all."""

from collections.abc import Iterator

from doppleganger.core.isometric import in_view
from doppleganger.world.abilities.hints import is_advised, options_of
from doppleganger.world.abilities.use import use
from doppleganger.world.actors import Actor, Enemy, Monster, Option
from doppleganger.world.state import World

_WORTH_MENDING = 0.85
"""A friend with more than this share of its health is left alone."""


def try_to_aid(world: World, monster: Monster, foe: Actor) -> bool:
    """No aid starts off the screen, so the player always sees whom to stop."""
    for option in options_of(world, monster).aids:
        if monster.ticks_until_ready(option.granted.id, world.tick) or not in_view(
            monster.at - world.captain.at
        ):
            continue
        mends = option.granted.ability.hint.purpose == "mend"
        target = _most_hurt(world, monster, option) if mends else monster
        if target and is_advised(world, monster, option, target):
            use(world, monster, option.granted, target.at if mends else foe.at, target)
            return True
    return False


def friends_of(world: World, monster: Monster) -> Iterator[Actor]:
    """Yield the others on its side who are in the fight."""
    side: list[Actor] = (
        [enemy for enemy in world.active_enemies if enemy.awake]
        if isinstance(monster, Enemy)
        else [world.captain, *filter(None, [world.ghost]), *world.allies]
    )
    return (friend for friend in side if friend is not monster and friend.alive)


def _most_hurt(world: World, monster: Monster, option: Option) -> Actor | None:
    hurt = (
        friend
        for friend in friends_of(world, monster)
        if monster.gap_to(friend) <= option.within
        and friend.health.share <= _WORTH_MENDING
        and world.physics.in_plain_sight(monster.at, friend.at)
    )
    return min(hurt, key=lambda friend: friend.health.share, default=None)
