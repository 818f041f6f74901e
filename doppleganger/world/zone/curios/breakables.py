"""Barrels and crates, which are whole again on each visit."""

import math

from doppleganger.maps.curios import Curio
from doppleganger.world.actors import Actor, Breakable
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World
from doppleganger.world.zone.loot import win
from stats import Sheet

_RADIUS = 0.28


def stand_up(world: World, curio: Curio) -> None:
    if curio.id in world.spent_curios:
        return
    number = next(world.ids)
    breakable = world.actors[number] = Breakable(
        id=number,
        look=curio.what.value,
        sheet=Sheet(world.rules.pack, level=world.level, rng=world.dice_for(f"curio/{curio.id}")),
        circle=world.physics.add_body(number, curio.at, _RADIUS, math.inf, Layer.BREAKABLE),
        at=curio.at,
        foes=Layer(0),
        curio=curio,
    )
    world.breakables.append(breakable)


def spill(world: World, fallen: Actor) -> None:
    if isinstance(fallen, Breakable):
        world.spent_curios.append(fallen.curio.id)
        win(world, world.rules.curios[fallen.curio.what].drops, 0, fallen.at)
