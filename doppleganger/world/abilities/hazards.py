"""Marked ground, which lands when its time comes."""

from collections.abc import Iterable

from doppleganger.content.abilities.effect import EffectKeys
from doppleganger.core.clock import TICK
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.breaking import break_what_is_on
from doppleganger.world.abilities.effect import touch
from doppleganger.world.abilities.targeting import direction
from doppleganger.world.actors import Actor
from doppleganger.world.context import Context
from doppleganger.world.limits import MOST_HAZARDS
from doppleganger.world.ongoing import Hazard
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World


def add_hazard(world: World, hazard: Hazard) -> None:
    """A hazard that is due lands at once, and is kept only if it lingers."""
    if hazard.lands <= world.tick:
        _land(hazard)
    if hazard.ends > world.tick and len(world.hazards) < MOST_HAZARDS:
        world.hazards.append(hazard)


def advance_hazards(world: World) -> None:
    tick = world.tick
    for hazard in world.hazards:
        if hazard.victim:
            _follow(hazard, hazard.victim, tick)
    for hazard in [each for each in world.hazards if tick >= each.lands]:
        if hazard.spin:
            _turn(hazard, tick)
        if tick >= hazard.lands + hazard.landings * hazard.every and not hazard.cancelled:
            _land(hazard)
    world.hazards = [hazard for hazard in world.hazards if tick < hazard.ends]


def land_marks_of(world: World, caster: Actor) -> None:
    """Land the marks of a wind-up that has just ended, ahead of the rest of the ability's effects."""
    for hazard in [each for each in world.hazards if each.context.caster is caster]:
        if world.tick >= hazard.lands and not (hazard.landings or hazard.cancelled):
            _land(hazard)


def trade_marks(world: World, one: Actor, other: Actor) -> None:
    """A mark cannot tell two who have swapped apart, so it follows whoever now stands on it."""
    for hazard in world.hazards:
        if hazard.victim in (one, other):
            hazard.victim = other if hazard.victim is one else one


def strike(world: World, effects: Iterable[EffectKeys], context: Context, mark: Mark, hurts: Layer) -> None:
    """Run effects on everybody who stands on the mark with no wall between them and its origin."""
    near = world.physics.bodies_near(
        mark.at, mark.size + (mark.breadth if mark.shape == "lane" else 0), hurts
    )
    if not world.work.spend(context.depth, len(near)):
        return
    break_what_is_on(world, mark, effects)
    context = context._replace(centre=mark.at)
    for actor in map(world.actors.__getitem__, near):
        if mark.touches(actor.at, actor.radius) and world.physics.in_plain_sight(mark.at, actor.at):
            touch(world, effects, context, actor, direction(mark.at, actor.at) or context.heading)


def _follow(hazard: Hazard, victim: Actor, tick: int) -> None:
    caster = hazard.context.caster
    hazard.placed, hazard.thrown_from = hazard.placed._replace(at=victim.at), caster.at
    if caster.casting and caster.casting.granted is hazard.context.granted:
        caster.face(victim.at)
    if tick >= hazard.loosed:
        hazard.victim = None


def _turn(hazard: Hazard, tick: int) -> None:
    caster, mark = hazard.context.caster, hazard.placed
    hazard.placed = mark._replace(at=caster.at, facing=mark.facing.rotated_degrees(hazard.spin * TICK))
    if not caster.alive or tick < caster.staggered_until:
        hazard.cancelled, hazard.ends = True, tick


def _land(hazard: Hazard) -> None:
    hazard.placed, hazard.follows_caster, hazard.needs_caster = hazard.mark, False, False
    hazard.landings += 1
    hazard.land(hazard)
