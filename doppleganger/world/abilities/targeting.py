"""Making a context, and finding in it whom and where an effect means."""

from pymunk import Vec2d

from doppleganger.content.abilities.effect import Place
from doppleganger.core.vectors import heading_of, vector
from doppleganger.world.actors import Actor, Boss, Ghost, Shade, double_behind
from doppleganger.world.context import Context
from doppleganger.world.physics.space import CAPTAINS_SIDE, Layer
from doppleganger.world.state import World

DEFAULT_RANGE = 7.0
"""This is how many tiles away an effect can be aimed if its ability gives no `Range`."""
_AIM_ASSIST_RADIUS = 1.2
_RANGE_TOLERANCE = 0.3


def new_context(
    world: World, caster: Actor, source: str, granter: str, tags: frozenset[str], aim: Vec2d
) -> Context:
    """Start a context. The caster's statuses count as tags, and a charge does if this would spend it."""
    owner = world.captain_of(caster) if isinstance(caster, Ghost | Shade) else caster
    if owner in world.statuses:
        spends = tags if owner is caster else frozenset()
        held = world.statuses[owner].values()
        tags = tags.union([each.id.casefold() for each in held if each.kind.spent_by <= spends])
    heading = direction(caster.at, aim) or caster.facing
    return Context(caster, caster.sheet.frozen(), owner.sheet.frozen(), source, granter, tags, aim, heading)


def direction(start: Vec2d, end: Vec2d) -> Vec2d | None:
    x, y, length = heading_of(end[0] - start[0], end[1] - start[1])
    return vector((x, y)) if length else None


def is_on_captains_side(actor: Actor) -> bool:
    return Layer.ENEMY in actor.foes


def friendly_layers(actor: Actor) -> Layer:
    return CAPTAINS_SIDE if is_on_captains_side(actor) else Layer.ENEMY


def are_friends(one: Actor, other: Actor) -> bool:
    return is_on_captains_side(one) == is_on_captains_side(other)


def is_untouchable(world: World, actor: Actor) -> bool:
    is_asleep = isinstance(actor, Boss) and not actor.awake
    return world.tick < actor.untouchable_until or actor.underground or is_asleep


def foe_near_the_aim(world: World, caster: Actor, aim: Vec2d) -> Actor | None:
    return world.nearest_foe(caster, aim, _AIM_ASSIST_RADIUS)


def resolve_target(world: World, context: Context, at: Place) -> Actor | None:
    """Return the living actor that an effect applies to, unless it is a foe that cannot be reached."""
    actor = actor_at(world, context, at)
    if actor is None or not actor.alive:
        return None
    if are_friends(actor, context.caster) or (context.touched and actor is context.target):
        return actor
    caster = context.caster
    near = caster.gap_to(actor) <= (context.reach or DEFAULT_RANGE) + _RANGE_TOLERANCE
    reached = near and world.physics.in_plain_sight(caster.at, actor.at)
    return actor if reached and not is_untouchable(world, actor) else None


def resolve_touched(world: World, context: Context, at: Place | None) -> Actor | None:
    """By default, an effect is for whoever has been touched, and otherwise for the caster."""
    return resolve_target(world, context, at or (Place.TARGET if context.touched else Place.SELF))


def resolve_friend(world: World, context: Context, at: Place | None) -> Actor | None:
    """By default, a helpful effect is for a friend that has been touched, and otherwise for the caster."""
    touched_friend = context.touched and context.target and are_friends(context.target, context.caster)
    return resolve_target(world, context, at or (Place.TARGET if touched_friend else Place.SELF))


def resolve_spot(world: World, context: Context, at: Place | None, *, lobbed: bool = False) -> Vec2d | None:
    """Return where an effect happens. A spot that is only aimed at stays in range, and short of walls."""
    caster = context.caster
    if at is None:
        return context.spot or caster.at
    actor = None if at is Place.AIM else actor_at(world, context, at)
    if at is Place.GHOST:
        return actor.at if actor else None
    # Only an effect inside another, or in a trigger, has a spot, and its target is then already reached.
    is_reached = context.spot is not None and actor is context.target
    if actor and (is_reached or are_friends(actor, caster)):
        return actor.at
    offset = (actor.at if actor else context.aim) - caster.at
    spot = caster.at + offset.normalized() * min(offset.length, context.reach or DEFAULT_RANGE)
    return spot if lobbed else world.physics.short_of_walls(caster.at, spot)


def actor_at(world: World, context: Context, at: Place) -> Actor | None:
    match at:
        case Place.SELF:
            return context.caster
        case Place.CAPTAIN:
            return world.captain_of(context.caster)
        case Place.GHOST:
            is_gone = isinstance(context.target, Shade if double_behind(context.caster) else Ghost)
            return world.ghost_of(context.caster) or (context.target if is_gone else None)
        case Place.TARGET:
            return context.target
        case Place.AIM:
            return foe_near_the_aim(world, context.caster, context.aim)
