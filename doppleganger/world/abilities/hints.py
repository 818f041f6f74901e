"""Reading an ability's hint, for the enemies, the ghost and the bot."""

from collections.abc import Sequence

from doppleganger.content.abilities.ability import Ability
from doppleganger.content.abilities.facts import ActorFact, MomentFact
from doppleganger.content.abilities.numbers import Number
from doppleganger.world.abilities.effect import behaviours
from doppleganger.world.abilities.formulas import holds, read
from doppleganger.world.abilities.targeting import DEFAULT_RANGE
from doppleganger.world.abilities.use import preview_context
from doppleganger.world.actors import Actor, Enemy, Ghost, Monster, Option, Options, Shade
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.state import World

_SURE_SHARE = 0.85
"""By default, an ability is used at this share of its reach, so that its target has to move to escape."""
_TOUCHING = 0.2
_FIXED, _OF_THE_MOMENT = {"level", ActorFact.BODY_RADIUS}, set(MomentFact)
_COUNTS = {MomentFact.FOES, MomentFact.STRONG_FOES}


def options_of(world: World, actor: Actor) -> Options:
    """A crowd asks at every decision, so the answer is kept until the actor's sheet or statuses change."""
    known, sheet = actor.options, actor.sheet.frozen()
    # The ghost's numbers are modified by the captain's sheet too.
    modifiers = world.captain_of(actor).sheet.frozen() if isinstance(actor, Ghost | Shade) else sheet
    if known and known.sheet is sheet and known.modifiers is modifiers and known.loadout is actor.loadout:
        return known
    every = [option_of(world, actor, ability) for ability in actor.loadout.abilities]
    aids = tuple(one for one in every if isinstance(actor, Monster) and one.granted.ability.hint.is_aid)
    each = tuple(option for option in every if option not in aids)
    distances = [option.within for option in each] or [_TOUCHING]
    known = Options(
        sheet,
        modifiers,
        actor.loadout,
        each,
        aids,
        shortest_range=min(distances),
        longest_range=max(distances),
        minimum_range=min((option.beyond for option in each), default=0),
        reach=max((max(option.reach, option.within) for option in each), default=0),
    )
    actor.options = known if all(_is_steady(world, option.granted.ability) for option in every) else None
    return known


def _is_steady(world: World, ability: Ability) -> bool:
    """Tell whether the ability's distances follow from its caster's sheet alone, and so can be kept."""
    hint, stats = ability.hint, world.rules.pack.stats
    keys = (value for effect in ability.effects for value in vars(effect).values() if not ability.range)
    numbers = (each for each in (ability.range, hint.within, hint.beyond, *keys) if isinstance(each, Number))
    return not any(
        formula.linked
        or formula.pools
        or any(name in _OF_THE_MOMENT or not (name in stats or name in _FIXED) for name in formula.names)
        for number in numbers
        if (formula := number.formula)
    )


def option_of(world: World, actor: Actor, ability: GrantedAbility) -> Option:
    hint, context = ability.ability.hint, preview_context(world, actor, ability, actor.at)
    reach = context.reach
    if ability.ability.range is None:
        from_centre = max(effect.reach(world, context) for effect in behaviours(ability.ability.effects))
        reach = max((from_centre or DEFAULT_RANGE) - actor.radius, _TOUCHING)
    within = read(world, context, hint.within) if hint.within else reach * _SURE_SHARE
    return Option(ability, within, read(world, context, hint.beyond), reach)


def is_advised(
    world: World, actor: Actor, option: Option, target: Actor, foes: Sequence[Actor] | None = None
) -> bool:
    """Tell whether the ability's `If` and its hint's both hold. The bot passes the `foes` that it sees."""
    ability = option.granted.ability
    if ability.if_ is None and ability.hint.if_ is None:
        return True
    context = preview_context(world, actor, option.granted, target.at, target)
    if not holds(world, context, ability.if_):
        return False
    advice = ability.hint.if_
    if advice and advice.formula and not _COUNTS.isdisjoint(advice.formula.names):
        foes = _foes_within(world, actor, option.within) if foes is None else foes
        strong = sum(foe is world.captain or (isinstance(foe, Enemy) and foe.strong) for foe in foes)
        context = context._replace(foes=len(foes), strong_foes=strong)
    return holds(world, context, advice)


def priority_of(world: World, actor: Actor, option: Option, target: Actor) -> float:
    priority = option.granted.ability.hint.priority
    if priority.formula is None:
        return priority.constant
    return read(world, preview_context(world, actor, option.granted, target.at, target), priority)


def _foes_within(world: World, actor: Actor, gap: float) -> list[Actor]:
    near = world.physics.bodies_near(actor.at, actor.radius + gap, actor.foes)
    return [foe for foe in map(world.actors.__getitem__, near) if _is_fighting(foe)]


def _is_fighting(actor: Actor) -> bool:
    return actor.awake if isinstance(actor, Enemy) else bool(actor.foes)
