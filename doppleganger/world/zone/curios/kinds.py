"""Which rule sets out each curio, and which answers when the captain uses one."""

from collections.abc import Callable

from doppleganger.core.words import ThingKind
from doppleganger.maps.curios import Curio, CurioClass
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.curios.breakables import stand_up
from doppleganger.world.zone.curios.buried import bury, dig_up
from doppleganger.world.zone.curios.common import play_cue
from doppleganger.world.zone.curios.cursed_chests import set_out_cursed_chest, wake_guards
from doppleganger.world.zone.curios.shrines import raise_shrine, take_blessing

_SET_OUT: dict[CurioClass, Callable[[World, Curio], None]] = {
    CurioClass.SHRINE: raise_shrine,
    CurioClass.CURSED_CHEST: set_out_cursed_chest,
    CurioClass.BURIED_TREASURE: bury,
    CurioClass.BARREL: stand_up,
    CurioClass.CRATE: stand_up,
}


def set_out_curios(world: World) -> None:
    for curio in world.map.curios:
        _SET_OUT[curio.what](world, curio)


def use_curio(world: World, thing: Thing, curio: Curio) -> None:
    """A clue may have been used up while she walked to it."""
    if thing.opened_at is not None:
        return
    if thing.kind is ThingKind.OFFERING and thing.choice:
        take_blessing(world, curio, thing.choice)
    elif thing.kind is ThingKind.CURSED_CHEST:
        wake_guards(world, thing, curio)
    elif thing.kind is ThingKind.CROSS:
        dig_up(world, thing, curio)
    else:
        play_cue(world, world.captain.at, sound="click", says=f"curio/{thing.kind}/hint")
