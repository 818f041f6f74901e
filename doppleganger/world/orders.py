"""How the captain carries out a click: walking, closing in, striking, shooting and using things."""

from pymunk import Vec2d

from doppleganger.campaign.quests import talk_to
from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Attack, Order, ShootAt, Stride, StrikeAt, Use, WalkTo
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Refused, Used
from doppleganger.core.vectors import vector
from doppleganger.core.words import AttackKind, ThingKind
from doppleganger.maps.zone_map import ARMS_LENGTH, LONGEST_STRETCH
from doppleganger.world.abilities.hints import options_of
from doppleganger.world.abilities.motion import is_dashing
from doppleganger.world.abilities.use import use, why_unusable
from doppleganger.world.actors import Actor, Foe
from doppleganger.world.quests.sites import use_site
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.curios.kinds import use_curio
from doppleganger.world.zone.encounters import is_behind_a_gate
from doppleganger.world.zone.loot import open_chest, pick_up
from doppleganger.world.zone.switches import work_switch

_GIVES_UP_AFTER = ticks(0.5)
_CLOSE_ENOUGH = 0.02
_CUTS_CORNER = 0.15


def give_order(world: World, order: Order) -> None:
    captain = world.captain
    match order:
        case WalkTo(at):
            captain.route = world.captain_grid.route(captain.at, at)
        case Use(thing) if thing in world.things and world.things[thing].opened_at is None:
            captain.route = world.captain_grid.route(captain.at, world.things[thing].at)
        case ShootAt() if not captain.stat(Bind.SHOT_RANGE):
            raise RefusalError(Reason.NO_FIREARM)
        case Attack(enemy) if not isinstance(world.actors.get(enemy), Foe):
            raise RefusalError(Reason.NOT_POSSIBLE)
        case Use():
            raise RefusalError(Reason.NOT_POSSIBLE)
    captain.order, captain.blocked_ticks, world.using = order, 0, None


def is_free_to_act(world: World) -> bool:
    captain, tick = world.captain, world.tick
    return not (captain.winding_up(tick) or tick < captain.staggered_until or is_dashing(world, captain))


def can_attack(world: World, kind: AttackKind) -> bool:
    """Tell whether the captain could begin a basic attack of that kind in this tick."""
    attack = world.captain.loadout.basic_attacks.get(kind)
    return (
        attack is not None
        and is_free_to_act(world)
        and not world.captain.ticks_until_ready(attack.id, world.tick)
    )


def striking_distance(world: World) -> float:
    """Return the gap at which the captain stops closing in, and strikes."""
    attack = world.captain.loadout.basic_attacks.get(AttackKind.MELEE)
    return next(
        (option.within for option in options_of(world, world.captain).each if option.granted is attack), 0
    )


def follow_order(world: World) -> None:
    captain = world.captain
    if captain.order is None or not is_free_to_act(world):
        return
    match captain.order:
        case WalkTo():
            done = _follow_route(world)
        case Stride(heading):
            _stride_toward(world, _next_position(captain) + heading)
            done = True
        case Attack(enemy):
            done = _close_in(world, world.actors[enemy])
        case StrikeAt(at):
            done = _attack_when_ready(world, AttackKind.MELEE, at)
        case ShootAt(at):
            done = _attack_when_ready(world, AttackKind.SHOT, at)
        case Use(thing):
            done = _walk_up_to(world, world.things[thing])
    if done:
        captain.order = None


def _attack_when_ready(world: World, kind: AttackKind, aim: Vec2d, target: Actor | None = None) -> bool:
    """Tell whether the order is done with. The captain waits only for a cooldown."""
    captain = world.captain
    if (attack := captain.loadout.basic_attacks.get(kind)) is None:
        return True
    if captain.ticks_until_ready(attack.id, world.tick):
        return False
    if reason := why_unusable(world, captain, attack, aim):
        world.emit(Refused(reason))
    else:
        use(world, captain, attack, aim, target)
    return True


def _close_in(world: World, enemy: Actor) -> bool:
    captain = world.captain
    if not enemy.alive or enemy.underground:
        return True
    if captain.gap_to(enemy) <= striking_distance(world) and world.physics.in_plain_sight(
        captain.at, enemy.at
    ):
        return _attack_when_ready(world, AttackKind.MELEE, enemy.at, enemy)
    step = world.captain_grid.next_step(captain.at, enemy.at)
    if step is captain.at:
        return _attack_when_ready(world, AttackKind.MELEE, enemy.at, enemy)
    if _stride_toward(world, step):
        return False
    # Another enemy may be what stands in the captain's way; a blow at it is better than standing still.
    return _attack_when_ready(world, AttackKind.MELEE, step)


def _walk_up_to(world: World, thing: Thing) -> bool:
    captain = world.captain
    distance = captain.at.get_distance(thing.at)
    if distance > ARMS_LENGTH and not _follow_route(world):
        return False
    if distance > ARMS_LENGTH and is_behind_a_gate(world, thing.at):
        world.emit(Refused(Reason.BEHIND_A_GATE))
        return True
    if distance > LONGEST_STRETCH:
        world.emit(Refused(Reason.OUT_OF_REACH))
        return True
    captain.face(thing.at)
    world.using = thing.kind
    world.emit(Used(thing.id, thing.kind))
    if thing.person:
        world.pending_scenarios += talk_to(world.campaign, thing.person, world.zone.id)
    elif thing.kind is ThingKind.SITE:
        use_site(world, thing)
    elif thing.curio:
        use_curio(world, thing, thing.curio)
    elif thing.kind in {ThingKind.CHEST, ThingKind.CACHE}:
        open_chest(world, thing)
    elif thing.switch:
        work_switch(world, thing, thing.switch)
    elif thing.kind is ThingKind.LOOT:
        pick_up(world, thing)
    return True


def _follow_route(world: World) -> bool:
    """Tell whether the captain has arrived, or can get no further."""
    route, soon = world.captain.route, _next_position(world.captain)
    while route and soon.get_distance(route[0]) < (_CUTS_CORNER if len(route) > 1 else _CLOSE_ENOUGH):
        route.pop(0)
    return not route or not _stride_toward(world, route[0])


def _stride_toward(world: World, spot: Vec2d) -> bool:
    """Tell whether the captain is still getting anywhere. Moving cuts short an attack's recovery."""
    captain = world.captain
    (x, y), velocity, speed = captain.at, captain.velocity, captain.stat(Bind.MOVE_SPEED)
    across, down = offset = vector((spot.x - (x + velocity.x * TICK), spot.y - (y + velocity.y * TICK)))
    captain.blocked_ticks = captain.blocked_ticks + 1 if velocity.length < speed / 5 else 0
    captain.casting = None
    if distance := offset.length:
        speed = min(speed, distance / TICK)
        captain.stride = vector((across / distance * speed, down / distance * speed))
        captain.face((x + across, y + down))
    else:
        captain.stride = offset
    return captain.blocked_ticks < _GIVES_UP_AFTER


def _next_position(actor: Actor) -> Vec2d:
    """A step moves a body by the velocity of the step before, so that much is already settled."""
    (x, y), (across, down) = actor.at, actor.velocity
    return vector((x + across * TICK, y + down * TICK))
