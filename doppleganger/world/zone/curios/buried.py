"""Treasure lies buried near its clue, in another spot on each visit. Only the ghost can sense where."""

from math import dist

from pymunk import Vec2d

from doppleganger.core.words import ThingKind
from doppleganger.maps.curios import Curio, burial_spots
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.curios.common import add_part, has_paid, pay_once_a_tide, play_cue

_SENSED_WITHIN = 10.0
_FOUND_BY_THE_GHOST, _FOUND_BY_THE_CAPTAIN = 2.0, 1.3
_ROOM_TO_DIG = 0.7


def bury(world: World, curio: Curio) -> None:
    if has_paid(world, curio):
        return
    spots = burial_spots(curio, world.captain_grid)
    roomy = [spot for spot in spots if world.map.obstacles.clearance_at(*spot) >= _ROOM_TO_DIG]
    clue = add_part(world, curio, ThingKind.CLUE, curio.at)
    clue.buried_at = world.dice_for(f"curio/{curio.id}").choice(roomy or spots or [curio.at])


def sense_treasure(world: World) -> None:
    """The cross shows when the ghost is close, or when the captain follows its lead to the spot."""
    for clue in world.usable(ThingKind.CLUE):
        ghost, spot = world.ghost, clue.buried_at
        if not (ghost and spot is not None and dist(ghost.at, spot) <= _SENSED_WITHIN):
            clue.sensed_since = None
        elif (
            dist(ghost.at, spot) <= _FOUND_BY_THE_GHOST
            or dist(world.captain.at, spot) <= _FOUND_BY_THE_CAPTAIN
        ):
            _mark_the_spot(world, clue, spot)
        elif clue.sensed_since is None:
            clue.sensed_since = world.tick
            play_cue(world, ghost.at, sound="sensed", says="curio/clue/sensed")


def dig_up(world: World, cross: Thing, curio: Curio) -> None:
    cross.opened_at = world.tick
    play_cue(world, cross.at, sound="dig", shake=2)
    pay_once_a_tide(world, curio, cross.at)


def _mark_the_spot(world: World, clue: Thing, spot: Vec2d) -> None:
    clue.opened_at, clue.sensed_since = world.tick, None
    world.add_thing(ThingKind.CROSS, spot).curio = clue.curio
    play_cue(world, spot, sound="quest", look="poof", says="curio/clue/found")
