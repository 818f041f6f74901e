"""The beacon rises beside the captain when an islet is won, so that she need not walk back to the boat.

Its light routs every foe that is awake or near. Those asleep further off stay, for whoever wants their loot.
"""

from pymunk import Vec2d

from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.passage import claim_islet
from doppleganger.core.events import IsletWon
from doppleganger.core.words import ThingKind
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.interrupts import call_truce
from doppleganger.world.abilities.statuses import remove_statuses
from doppleganger.world.abilities.targeting import is_on_captains_side
from doppleganger.world.actors import SUMMONED
from doppleganger.world.loadout import EMPTY_LOADOUT
from doppleganger.world.state import World

_BESIDE_HER = Vec2d(0.6, -1.9)
_TURNS = (0, -125, 30, -155, -60, 60, 180, 120)
"""It is tried beside her on the screen first, where it hides nothing and no banner hides it."""
_ROOM = 0.6
_ROUTS_WITHIN = 10.0


def win_islet(world: World, voyage: Voyage) -> None:
    claim_islet(world.campaign, voyage, world.dice.loot)
    world.task = None
    if world.flood:
        world.flood.ebbs_since = world.tick
    world.emit(IsletWon(raise_beacon(world)))


def raise_beacon(world: World) -> Vec2d:
    here = world.captain.at
    _rout_foes(world)
    spots = (here + _BESIDE_HER.rotated_degrees(turn) for turn in _TURNS)
    spot = next((at for at in spots if _has_room(world, at)), None)
    return world.add_thing(
        ThingKind.BEACON, spot or world.captain_grid.nearest(here, here + _BESIDE_HER, 3)
    ).at


def _has_room(world: World, at: Vec2d) -> bool:
    is_open = world.map.obstacles.clearance_at(*at) >= _ROOM and world.captain_grid.is_clear(
        world.captain.at, at
    )
    return is_open and all(at.get_distance(thing.at) > 2 * _ROOM for thing in world.things.values())


def _rout_foes(world: World) -> None:
    """They pay no bounty, and neither burst nor split as they go."""
    captain = world.captain
    for enemy in [each for each in world.enemies if each.awake or each.gap_to(captain) <= _ROUTS_WITHIN]:
        enemy.pack, enemy.loadout = SUMMONED, EMPTY_LOADOUT
        remove_statuses(world, enemy, lambda _: True)
        kill(world, enemy)
    call_truce(world)
    remove_statuses(world, captain, lambda each: not is_on_captains_side(each.context.caster))
