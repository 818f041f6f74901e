"""A cursed chest curses whoever tries it and wakes its guards. It opens when the last of them falls."""

from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.core.words import ThingKind
from doppleganger.maps.curios import Curio
from doppleganger.maps.placements import Elite
from doppleganger.world.abilities.marked import fan
from doppleganger.world.abilities.statuses import remove_statuses
from doppleganger.world.actors import SUMMONED, Actor
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.curios.common import (
    add_part,
    has_paid,
    lay_on_the_captain,
    pay_once_a_tide,
    play_cue,
)
from doppleganger.world.zone.elites import as_on_this_visit

_KEEPER = "elite/keeper"
_RISE_AT = 3.5


def set_out_cursed_chest(world: World, curio: Curio) -> None:
    if not has_paid(world, curio):
        chest = add_part(world, curio, ThingKind.CURSED_CHEST, curio.at)
        chest.choice = world.dice_for(f"curio/{curio.id}").choice(curio.choices or [None])


def keeper_of(world: World, curio: Curio) -> Elite:
    """The first of the guards is an elite. Its traits can be told before it wakes."""
    return as_on_this_visit(world, Elite(curio.at, curio.guards[0], (), _KEEPER), f"keeper/{curio.id}")


def wake_guards(world: World, chest: Thing, curio: Curio) -> None:
    """They pay no bounty, so that leaving and trying again earns nothing."""
    chest.opened_at, count = world.tick, len(curio.guards)
    for kind, heading in zip(curio.guards, fan(TOWARD_VIEWER, count, 360 / count), strict=True):
        near = world.captain_grid.nearest(world.captain.at, chest.at + heading * _RISE_AT, _RISE_AT + 2)
        guard = spawn(world, kind, near, SUMMONED, None if chest.guards else keeper_of(world, curio))
        chest.guards += (guard,)
        rouse(world, guard)
    if chest.choice:
        lay_on_the_captain(world, chest.choice, chest.guards[0])
    says = world.rules.name(chest.choice) if chest.choice else ""
    play_cue(world, chest.at, sound="cursed_chest", look="curse", says=says, shake=5)


def unlock_cursed_chests(world: World, fallen: Actor) -> None:
    for chest in [thing for thing in world.things.values() if fallen in thing.guards]:
        if chest.curio and not any(guard.alive for guard in chest.guards):
            _unlock(world, chest, chest.curio)


def _unlock(world: World, chest: Thing, curio: Curio) -> None:
    keeper, chest.guards, chest.opened_at = chest.guards[0], (), world.tick
    remove_statuses(
        world, world.captain, lambda each: each.id == chest.choice and each.context.caster is keeper
    )
    play_cue(world, chest.at, sound="chest")
    pay_once_a_tide(world, curio, chest.at)
