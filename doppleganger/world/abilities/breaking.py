"""Barrels and crates break under whatever does damage, and neither stop it nor set anything off."""

from collections.abc import Iterable
from math import dist

from doppleganger.content.abilities.effect import EffectKeys
from doppleganger.content.abilities.trigger import Moment
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.effect import behaviours
from doppleganger.world.state import World


def break_what_is_on(world: World, mark: Mark, effects: Iterable[EffectKeys]) -> None:
    reach = mark.size + (mark.breadth if mark.shape == "lane" else 0)
    near = [each for each in world.breakables if dist(each.at, mark.at) <= reach + each.radius]
    if near and any(Moment.HIT in effect.causes for effect in behaviours(effects)):
        for each in near:
            if mark.touches(each.at, each.radius) and world.physics.in_plain_sight(mark.at, each.at):
                kill(world, each)
