"""The effects `push` and `pull`."""

import math
from typing import Self

from pydantic import model_validator
from pymunk import Vec2d

from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.numbers import (
    Amount,
    Distance,
)
from doppleganger.content.binds import Bind
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.motion import start_motion
from doppleganger.world.abilities.targeting import (
    direction,
    resolve_target,
)
from doppleganger.world.actors import Actor, Boss, Enemy, Ghost
from doppleganger.world.context import Context
from doppleganger.world.monsters import wake_pack
from doppleganger.world.state import World

_USUAL_TILES = 2


class Push(Effect):
    """A push moves the target on in the direction of the hit. `"At": "self"` is a lunge toward the aim."""

    tiles: Distance | None = None
    """How far it moves anybody but a boss. With neither this nor `Force`, it is 2 tiles."""
    force: Amount | None = None
    """A knock-back in place of that, which the formula `knocked_back` lessens for the heavy."""
    drags_ghost: bool = False
    """Whether its `Tiles` move the ghost too, which nothing else does."""

    @model_validator(mode="after")
    def _has_one_measure(self) -> Self:
        if self.tiles and self.force:
            raise ValueError("give it either Tiles or Force")
        return self

    def subject(self, world: World, context: Context) -> Actor | None:
        return resolve_target(world, context, self.at or Place.TARGET)

    def apply(self, world: World, context: Context) -> None:
        actor = self.subject(world, context)
        is_dragged = self.drags_ghost and isinstance(actor, Ghost) and not self.force
        if actor is None or not (is_dragged or world.physics.is_movable(actor.id)):
            return
        heading, room = self._way(context, actor)
        if self.force:
            force = read(world, context, self.force)
            speed = world.formula("knocked_back", knockback=force, weight=actor.stat(Bind.WEIGHT))
            actor.shove += heading * speed
        elif actor is context.caster or not isinstance(actor, Boss):
            tiles = read(world, context, self.tiles) if self.tiles else _USUAL_TILES
            start_motion(world, actor, heading * min(tiles, room))
        if isinstance(actor, Enemy) and not actor.awake:
            wake_pack(world, actor)

    def _way(self, context: Context, actor: Actor) -> tuple[Vec2d, float]:
        """Return the direction in which to move the actor, and how far it may go."""
        away = direction(context.caster.at, actor.at) or context.caster.facing
        return context.heading if any(context.heading) else away, math.inf


class Pull(Push):
    """A pull draws the target toward the centre of the area that touched it, or else toward the caster."""

    def _way(self, context: Context, actor: Actor) -> tuple[Vec2d, float]:
        centre = context.centre or context.caster.at
        room = actor.at.get_distance(centre) - actor.radius - context.caster.radius
        return direction(actor.at, centre) or Vec2d.zero(), max(room, 0)
