"""What acts by itself on the captain's side: the ghost, her summons, and the abilities of her gear."""

from doppleganger.content.abilities.ability import ATTACK, GHOST_ONLY, SIDESTEP, SKILL
from doppleganger.content.binds import Bind
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.hints import is_advised, option_of, options_of
from doppleganger.world.abilities.use import use, why_unusable
from doppleganger.world.actors import Actor, Ally, Enemy, Ghost
from doppleganger.world.ai.footwork import approach
from doppleganger.world.ai.tactics import fight
from doppleganger.world.state import World

_HEELS_WITHIN = 2.0
_BETWEEN_GLANCES = 3
_NOT_AUTOMATIC = frozenset({ATTACK, GHOST_ONLY, SIDESTEP, SKILL})


def steer_ghost(world: World, ghost: Ghost) -> None:
    """The ghost never moves. It uses the first of its abilities that reaches a foe."""
    if world.tick >= ghost.fades_at:
        kill(world, ghost)
        return
    if ghost.winding_up(world.tick) or world.tick < ghost.staggered_until:
        return
    is_looking = world.tick % _BETWEEN_GLANCES == 0
    for option in options_of(world, ghost).each:
        # Finding a foe in a crowd is slow, so the ghost looks only now and then, and as a cooldown ends.
        waiting = ghost.ready_at.get(option.granted.id, 0) - world.tick
        if (is_looking or waiting == 0) and (
            foe := world.nearest_foe(ghost, ghost.at, ghost.radius + option.reach)
        ):
            if ghost.casting is None:
                ghost.face(foe.at)
            if waiting <= 0 and is_advised(world, ghost, option, foe):
                use(world, ghost, option.granted, foe.at, foe)
                return


def steer_ally(world: World, ally: Ally) -> None:
    """An ally fights by the tactics of its kind, and follows the captain while it sees no foe."""
    if ally.casting or world.tick < ally.staggered_until or not ally.alive:
        return
    if foe := world.nearest_foe(ally, ally.at, ally.stat(Bind.SIGHT)):
        fight(world, ally, foe, ally.at.get_distance(foe.at))
    elif ally.gap_to(world.captain) > _HEELS_WITHIN:
        approach(world, ally, world.captain)


def use_automatic_abilities(world: World) -> None:
    """An ability that is on no key and is no basic attack goes off by itself, when its hint says so."""
    captain = world.captain
    for ability in captain.loadout.abilities:
        if _NOT_AUTOMATIC.isdisjoint(ability.tags) and not captain.ticks_until_ready(ability.id, world.tick):
            option = option_of(world, captain, ability)
            foe = world.nearest_foe(captain, captain.at, captain.radius + option.within)
            suits = foe and _is_fair_game(foe) and max(captain.gap_to(foe), 0) >= option.beyond
            if (
                foe
                and suits
                and is_advised(world, captain, option, foe)
                and not why_unusable(world, captain, ability, foe.at)
            ):
                use(world, captain, ability, foe.at, foe, instant=True)


def _is_fair_game(foe: Actor) -> bool:
    """Gear never starts a fight, though it does strike the practice dummy."""
    return foe.awake if isinstance(foe, Enemy) else True
