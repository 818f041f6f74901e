"""What goes with the captain from one zone to the next: her cooldowns and her statuses."""

from dataclasses import replace

from pymunk import Circle

from doppleganger.campaign.voyages.passage import SEA
from doppleganger.world.abilities.statuses import remove_statuses, statuses_of
from doppleganger.world.abilities.targeting import is_on_captains_side
from doppleganger.world.actors import Actor, Trap
from doppleganger.world.ghost import set_ghost
from doppleganger.world.state import World


def leave_zone(world: World, *, for_the_ship: bool) -> None:
    """Death or the end of a voyage ends all of her statuses, and boarding ends those that foes gave her."""
    set_ghost(world, None)
    for ally in world.allies:
        ally.sheet.close()
    if for_the_ship:
        was_at_sea = world.zone.island.id == SEA
        remove_statuses(
            world, world.captain, lambda each: was_at_sea or not is_on_captains_side(each.context.caster)
        )


def carry_over(old: World, new: World) -> None:
    """Each zone counts its ticks from 0. The statuses' traits are already on her sheet, which she keeps."""
    shift = new.tick - old.tick
    new.captain.ready_at = {
        key: tick + shift for key, tick in old.captain.ready_at.items() if tick > old.tick
    }
    for active in statuses_of(old, old.captain).values():
        giver = active.context.caster
        giver = new.captain if is_on_captains_side(giver) else _stand_in(new, active.id, giver)
        new.statuses.setdefault(new.captain, {})[active.id] = replace(
            active,
            context=active.context._replace(caster=giver, target=None, spot=None, centre=None),
            began=active.began + shift,
            ends=None if active.ends is None else active.ends + shift,
            next_run=active.next_run + shift,
        )


def _stand_in(world: World, status: str, giver: Actor) -> Trap:
    """An enemy that was left behind is still blamed for its poison."""
    trap = world.traps[f"giver of {status}"] = Trap(
        id=next(world.ids),
        look=giver.look,
        sheet=giver.sheet,
        circle=Circle(None, 0),
        at=world.captain.at,
        foes=giver.foes,
    )
    return trap
