"""Working out an ability's numbers in the world."""

import re
from collections.abc import Callable, Iterator, Mapping
from math import dist
from random import Random

from doppleganger.content.abilities.facts import ActorFact, MomentFact, Who
from doppleganger.content.abilities.numbers import Number
from doppleganger.core.clock import TICK
from doppleganger.core.isometric import in_view
from doppleganger.world.actors import Actor, Boss, Enemy, Ghost, Monster
from doppleganger.world.context import Context
from doppleganger.world.pincer import passes_between
from doppleganger.world.state import World
from stats import FrozenSheet, Pack


class _MiddlingDice(Random):
    """These dice always roll the middle, for those who ask about a number without using it."""

    def random(self) -> float:
        return 0.5


MIDDLING_DICE = _MiddlingDice()
_CUT_OFF = 1000
_LEFT = re.compile(r"left\((.+)\)")


def read(world: World, context: Context, number: Number) -> float:
    value = number.constant
    if formula := number.formula:
        dice = world.dice.combat if context.rolls_dice else MIDDLING_DICE
        links = _links(world, context) if formula.linked else None
        value = formula.evaluate(_Names(world, context), dice, links)
    return modified(world.rules.pack, context.modifiers, context.tags, number, value)


def modified(pack: Pack, sheet: FrozenSheet, tags: frozenset[str], number: Number, value: float) -> float:
    """Apply the stat that modifies such numbers, and then their limits."""
    measure = number.measure
    if measure.modifier:
        value = sheet.value(pack.binds[measure.modifier], tags, base=value)
    return value if measure.least <= value <= measure.most else min(max(value, measure.least), measure.most)


def unmodified(number: Number) -> Number:
    return Number(number.constant, number.formula)


def holds(world: World, context: Context, condition: Number | None) -> bool:
    return condition is None or read(world, context, condition) != 0


def summons_of(world: World, summoner: Actor) -> list[Monster]:
    return [monster for monster in (*world.enemies, *world.allies) if monster.summoner is summoner]


def _distance(world: World, context: Context) -> float:
    caster, target = context.caster, context.target
    return max(0, caster.gap_to(target)) if target else dist(caster.at, context.aim)


def _ghost_distance(world: World, context: Context) -> float:
    here, ghost = world.captain_of(context.caster).at, world.ghost_of(context.caster)
    if ghost is None:
        return 0
    return dist(here, ghost.at) if world.captain_grid.connects(here, ghost.at) else _CUT_OFF


def _ghost_time_left(world: World, context: Context) -> float:
    ghost = world.ghost_of(context.caster)
    return (ghost.fades_at - world.tick) * TICK if ghost and ghost.fades_at else 0


_ABOUT_AN_ACTOR: dict[str, Callable[[World, Actor], float]] = {
    ActorFact.BODY_RADIUS: lambda _, actor: actor.radius,
    ActorFact.IS_IN_VIEW: lambda world, actor: in_view(actor.at - world.captain.at),
    ActorFact.IS_WALKING: lambda _, actor: any(actor.stride),
    ActorFact.PASSES_BETWEEN: passes_between,
    ActorFact.IS_GHOST: lambda _, actor: isinstance(actor, Ghost),
    ActorFact.IS_ENEMY: lambda _, actor: isinstance(actor, Enemy),
    ActorFact.IS_STRONG: lambda _, actor: isinstance(actor, Enemy) and actor.strong,
    ActorFact.PHASE: lambda _, actor: actor.phase + 1 if isinstance(actor, Boss) else 1,
    ActorFact.SUMMONED: lambda world, actor: len(summons_of(world, actor)),
}
_ABOUT_THE_MOMENT: dict[str, Callable[[World, Context], float]] = {
    MomentFact.DISTANCE: _distance,
    MomentFact.STACKS: lambda _, context: context.stacks,
    MomentFact.DAMAGE: lambda _, context: context.damage,
    MomentFact.CHARGED: lambda _, context: context.charged,
    MomentFact.GHOST_STANDING: lambda world, context: world.ghost_of(context.caster) is not None,
    MomentFact.GHOST_TIME_LEFT: _ghost_time_left,
    MomentFact.GHOST_DISTANCE: _ghost_distance,
    MomentFact.FOES: lambda _, context: context.foes,
    MomentFact.STRONG_FOES: lambda _, context: context.strong_foes,
}


def _fact(world: World, actor: Actor, name: str) -> float:
    """Any name that is neither a stat nor a fact is a status, since the library has checked them all."""
    fact = _ABOUT_AN_ACTOR.get(name)
    return float(fact(world, actor) if fact else world.stacks_of(actor, name))


class _Names(Mapping[str, float]):
    """A formula's bare names are worked out only as it asks for them."""

    __slots__ = ("_context", "_world")

    def __init__(self, world: World, context: Context) -> None:
        self._world, self._context = world, context

    def __getitem__(self, name: str) -> float:
        world, context = self._world, self._context
        if fact := _ABOUT_THE_MOMENT.get(name):
            return float(fact(world, context))
        if name in world.rules.pack.stats:
            return context.sheet.value(name, context.tags)
        if pool := _LEFT.fullmatch(name):
            return context.caster.sheet.current(pool[1])
        return float(context.sheet.level) if name == "level" else _fact(world, context.caster, name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._context.sheet.values)

    def __len__(self) -> int:
        return len(self._context.sheet.values)


class _Other:
    """This is what `stat(target, …)` reads: another actor as it is now."""

    def __init__(self, world: World, actor: Actor | None) -> None:
        self._world, self._actor = world, actor
        self.level = actor.sheet.level if actor else 0
        self.archetype = actor.sheet.archetype if actor else None

    def __getitem__(self, name: str) -> float:
        if (actor := self._actor) is None:
            return 0
        return actor.sheet[name] if name in actor.sheet.pack.stats else _fact(self._world, actor, name)

    def current(self, pool: str) -> float:
        return self._actor.sheet.current(pool) if self._actor else 0


def _links(world: World, context: Context) -> dict[str, _Other]:
    captain, ghost = world.captain_of(context.caster), world.ghost_of(context.caster)
    others = {Who.TARGET: context.target, Who.CAPTAIN: captain, Who.GHOST: ghost}
    return {who: _Other(world, actor) for who, actor in others.items()}
