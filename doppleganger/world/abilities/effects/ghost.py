"""The effects `raise_ghost` and `dismiss`."""

import math
from typing import Annotated, ClassVar, cast

from pymunk import Vec2d

from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.numbers import (
    Measure,
    Number,
    Tiles,
)
from doppleganger.content.abilities.trigger import Moment
from doppleganger.core.clock import ticks
from doppleganger.core.errors import Reason
from doppleganger.core.events import GhostRaised
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.pincer_marks import mark_the_pincer
from doppleganger.world.abilities.targeting import (
    DEFAULT_RANGE,
    are_friends,
    direction,
    is_on_captains_side,
    resolve_spot,
    resolve_target,
)
from doppleganger.world.abilities.triggers import queue_triggers
from doppleganger.world.actors import Double, Ghost, Monster, Shade, double_behind
from doppleganger.world.context import Context
from doppleganger.world.doubles import set_shade, spawn_for
from doppleganger.world.ghost import ghost_loadout, ghost_sheet, set_ghost
from doppleganger.world.limits import WORK_OF_A_BODY
from doppleganger.world.monsters import rouse
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World
from stats import Formula


class RaiseGhost(Effect):
    """This raises the ghost at the aim, or as near as the captain could walk, in place of one that stands."""

    causes: ClassVar = (Moment.GHOST_RAISED, Moment.GHOST_GONE)

    seconds: Annotated[Number, Measure(0.1, figure="seconds")] = Number(
        0, Formula("stat(captain, ghost_seconds)")
    )
    """How long it stands for."""
    behind: Tiles | None = None
    """If the aim is on a foe, it rises this far behind that foe's body, which closes the pincer."""

    def apply(self, world: World, context: Context) -> None:
        double, captain = double_behind(context.caster), world.captain_of(context.caster)
        spot = context.aim if self.at in {None, Place.AIM} else resolve_spot(world, context, self.at)
        is_able = double or (is_on_captains_side(context.caster) and not world.captor)
        if spot is None or not (is_able and captain.alive):
            return
        if not world.work.spend(context.depth, WORK_OF_A_BODY):
            return
        if standing := world.ghost_of(captain):
            kill(world, standing, context)
        within = context.reach or DEFAULT_RANGE
        if self.behind and (foe := context.target) and not are_friends(foe, captain):
            beyond = foe.radius + read(world, context, self.behind)
            spot, within = (
                foe.at + (direction(captain.at, foe.at) or captain.facing) * beyond,
                within + beyond,
            )
        at = world.captain_grid.nearest(captain.at, spot, within=within)
        fades_at = world.tick + ticks(read(world, context, self.seconds))
        ghost = _raise_shade(world, double, at, fades_at) if double else _raise_hers(world, at, fades_at)
        mark_the_pincer(world)
        queue_triggers(world, Moment.GHOST_RAISED, captain, cause=context, other=ghost)

    def why_unusable(self, world: World, context: Context) -> Reason | None:
        """An ability that only leaves a ghost behind it is still of use without one."""
        comes_first = context.granted is not None and context.granted.ability.effects[0] is self
        is_held = world.captor and not double_behind(context.caster)
        return Reason.GHOST_SWALLOWED if is_held and comes_first else None


class Dismiss(Effect):
    """This ends the ghost. An enemy can end itself with `"At": "self"`, as a bomb would."""

    causes: ClassVar = (Moment.GHOST_GONE,)

    def apply(self, world: World, context: Context) -> None:
        actor = resolve_target(world, context, self.at or Place.GHOST)
        if isinstance(actor, Ghost | Monster) and are_friends(actor, context.caster):
            kill(world, actor, context)


def _raise_hers(world: World, at: Vec2d, fades_at: int) -> Ghost:
    captain, number = world.captain, next(world.ids)
    ghost = world.actors[number] = Ghost(
        id=number,
        look="ghost",
        sheet=ghost_sheet(captain.sheet),
        circle=world.physics.add_body(number, at, captain.radius, math.inf, Layer.GHOST),
        at=at,
        foes=Layer.ENEMY,
        loadout=ghost_loadout(world),
        facing=direction(captain.at, at) or captain.facing,
        raised_at=world.tick,
        fades_at=fades_at,
    )
    set_ghost(world, ghost)
    world.emit(GhostRaised(at))
    return ghost


def _raise_shade(world: World, double: Double, at: Vec2d, fades_at: int) -> Shade:
    """Bodies pass through it, as she does through her own, so that it can never pin her to a wall."""
    shade = cast("Shade", spawn_for(world, double, double.terms.ghost, at))
    shade.summoner, shade.fades_at = double, fades_at
    world.physics.set_passing(shade.circle, passing=True)
    set_shade(world, double, shade)
    rouse(world, shade)
    return shade
