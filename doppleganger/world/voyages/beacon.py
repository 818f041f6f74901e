"""The beacon rises beside the captain when an islet is won, so that she need not walk back to the boat."""

from pymunk import Vec2d

from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.passage import claim_islet
from doppleganger.core.events import IsletWon
from doppleganger.core.words import ThingKind
from doppleganger.world.state import World

_BESIDE_HER = Vec2d(-1.2, -1.2)


def win_islet(world: World, voyage: Voyage) -> None:
    """She cannot win as she lies dead, since a prize may heal."""
    if world.captain.alive:
        claim_islet(world.campaign, voyage, world.dice.loot)
        world.emit(IsletWon(raise_beacon(world)))


def raise_beacon(world: World) -> Vec2d:
    here = world.captain.at
    return world.add_thing(ThingKind.BEACON, world.captain_grid.nearest(here, here + _BESIDE_HER)).at
