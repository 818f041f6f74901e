"""The effect `damage`. The arithmetic is in the rules pack's `formulas.json`."""

from typing import Annotated, ClassVar

from doppleganger.content.abilities.ability import AGAINST, OVER_TIME, TRIGGER
from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.numbers import (
    Measure,
    Number,
)
from doppleganger.content.abilities.trigger import Moment
from doppleganger.content.binds import LARGEST_NUMBER, Bind
from doppleganger.core.clock import ticks
from doppleganger.core.elements import Affinity, Element, affinity
from doppleganger.core.events import Hit, Reckoning
from doppleganger.core.words import AttackKind
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.fair_play import MIRRORED_HIT, mirrored_hit
from doppleganger.world.abilities.formulas import modified, read, unmodified
from doppleganger.world.abilities.interrupts import break_if_fragile
from doppleganger.world.abilities.statuses import give_status, statuses_of
from doppleganger.world.abilities.targeting import (
    DEFAULT_RANGE,
    is_on_captains_side,
    is_untouchable,
    resolve_target,
)
from doppleganger.world.abilities.triggers import queue_triggers
from doppleganger.world.actors import (
    Actor,
    Boss,
    Breakable,
    Captain,
    Double,
    Dummy,
    Enemy,
    Ghost,
    Keg,
    Monster,
    Shade,
    Trap,
    double_behind,
)
from doppleganger.world.context import Context
from doppleganger.world.limits import WORK_OF_A_SHEET
from doppleganger.world.monsters import wake_pack
from doppleganger.world.pincer import PINCER_FORMULA, is_blocking, is_in_the_pincer
from doppleganger.world.state import World


class Damage(Effect):
    """Damage takes health from the target, after the roll, a critical hit, elements and defence."""

    causes: ClassVar = (Moment.HIT, Moment.CRITICAL)

    amount: Annotated[Number, Measure(modifier=Bind.DAMAGE_DEALT, figure="damage")]
    """The damage before the roll and all that follows it."""
    element: Element | None = None
    """Its element. By default it is an enemy's own, or that of the captain's sword, or gun for a `shot`."""
    magic: bool | None = None
    """Whether magic resistance softens it in place of defence. By default it is as the enemy's `Magic`."""

    def subject(self, world: World, context: Context) -> Actor | None:
        return resolve_target(world, context, self.at or Place.TARGET)

    def apply(self, world: World, context: Context) -> None:
        target = self.subject(world, context)
        if target is None or isinstance(target, Trap) or is_untouchable(world, target):
            return
        if isinstance(target, Keg | Breakable):
            kill(world, target, context)
            return
        element = self.element or _element_of(world, context)
        context = context._replace(tags=context.tags | _tags_of_a_hit(world, element, target))
        base = read(world, context, unmodified(self.amount))
        if not (amount := modified(world.rules.pack, context.modifiers, context.tags, self.amount, base)):
            return
        hit = self._roll(world, context, target, element, base, amount)
        world.emit(hit)
        _wound(world, context._replace(damage=hit.damage), target, hit)

    def reach(self, world: World, context: Context) -> float:
        return DEFAULT_RANGE if self.at in {None, Place.TARGET} else 0

    def _roll(
        self,
        world: World,
        context: Context,
        target: Actor,
        element: Element | None,
        base: float,
        amount: float,
    ) -> Hit:
        working: list[Reckoning] = []
        caster, binds = context.caster, world.rules.pack.binds

        def stat(bind: Bind) -> float:
            return context.sheet.value(binds[bind], context.tags)

        def apply(formula: str, **inputs: float) -> None:
            inputs["damage"] = working[-1].result if working else amount
            working.append(Reckoning(formula, inputs, world.formula(formula, **inputs)))

        magic = isinstance(caster, Monster) and caster.kind.magic if self.magic is None else self.magic
        apply("damage_roll")
        chance = stat(Bind.CRITICAL_CHANCE) + target.stat(Bind.EXPOSURE)
        critical = OVER_TIME not in context.tags and world.dice.combat.random() * 100 < chance
        if critical:
            apply("critical_hit", critical_damage=stat(Bind.CRITICAL_DAMAGE))
        if (met := affinity(element, _elements_of(world, target))) is not Affinity.NEUTRAL:
            apply("elemental_hit", part=stat(Bind.ELEMENTAL_PART), times=int(met))
        double, protection = (
            double_behind(caster),
            target.stat(Bind.MAGIC_RESISTANCE if magic else Bind.DEFENCE),
        )
        if is_in_the_pincer(world, target) and (double or is_on_captains_side(caster)):
            bonus = world.captain_of(caster).sheet.value(binds[Bind.PINCER_DAMAGE], context.tags)
            apply(PINCER_FORMULA, bonus=bonus)
        if double:
            apply(MIRRORED_HIT, **mirrored_hit(world, double, protection))
        shielded = (
            isinstance(target, Boss) and any(context.heading) and target.blocks(context.heading, world.tick)
        )
        if shielded:
            apply("shielded")
        elif shielded := OVER_TIME not in context.tags and is_blocking(world, target):
            apply("blocked", block=target.stat(Bind.BLOCK))
        if (step := world.campaign.progress.difficulty.step) and not isinstance(target, Dummy):
            apply("difficulty_dealt" if isinstance(target, Enemy) else "difficulty_taken", difficulty=step)
        apply("damage_taken", protection=protection)
        taken = max(0, min(round(working[-1].result), LARGEST_NUMBER))
        return Hit(
            caster.id,
            target.id,
            taken,
            critical,
            element,
            met,
            shielded,
            magic=magic,
            over_time=OVER_TIME in context.tags,
            source=context.source,
            formula=str(self.amount),
            base=base,
            working=tuple(working),
        )


def _tags_of_a_hit(world: World, element: Element | None, target: Actor) -> set[str]:
    against = {AGAINST + status.casefold() for status in statuses_of(world, target)}
    return against | {element.value} if element else against


def _element_of(world: World, context: Context) -> Element | None:
    """An attack by the captain or the ghost, or by their doubles, takes the element of her weapon."""
    if isinstance(caster := context.caster, Captain | Ghost | Double | Shade):
        return world.campaign.weapon_element(
            AttackKind.SHOT if AttackKind.SHOT in context.tags else AttackKind.MELEE
        )
    return caster.element if isinstance(caster, Monster) else None


def _elements_of(world: World, target: Actor) -> list[Element]:
    if isinstance(target, Captain | Ghost):
        return world.campaign.armour_elements()
    return [target.element] if isinstance(target, Monster) and target.element else []


def _wound(world: World, context: Context, target: Actor, hit: Hit) -> None:
    if not (isinstance(target, Dummy) or (target is world.captain and world.campaign.invulnerable)):
        target.health.adjust(-hit.damage)
    if not hit.over_time:
        queue_triggers(world, Moment.HIT, context.caster, cause=context, other=target)
        queue_triggers(world, Moment.HURT, target, cause=context, other=context.caster)
        break_if_fragile(world, target)
    if hit.critical:
        queue_triggers(world, Moment.CRITICAL, context.caster, cause=context, other=target)
    if isinstance(target, Enemy) and not target.awake:
        wake_pack(world, target)
    if target.health.current <= 0:
        kill(world, target, context)
    elif context.tags.isdisjoint((OVER_TIME, TRIGGER)):
        _provoke(world, context, target)
        _leave_element(world, context, target, hit)


def _provoke(world: World, context: Context, target: Actor) -> None:
    """What bursts from the ghost is not blamed on her, and a boss has its own plan for whom it goes after."""
    is_hers = context.caster is world.captain and not (world.ghost and context.centre == world.ghost.at)
    if is_hers and isinstance(target, Enemy) and not isinstance(target, Boss):
        target.provoked_until = world.tick + ticks(target.stat(Bind.PROVOKED_SECONDS))


def _leave_element(world: World, context: Context, target: Actor, hit: Hit) -> None:
    """An element does not take hold on what resists it."""
    status = world.library.left_by.get(hit.element) if hit.element else None
    if status and hit.affinity is not Affinity.RESISTANT:
        chance = context.modifiers.value(world.rules.pack.binds[Bind.ELEMENT_CHANCE], context.tags)
        if world.dice.combat.random() * 100 < chance and world.work.spend(context.depth, WORK_OF_A_SHEET):
            give_status(world, target, status, context._replace(tags=frozenset(), charged=False))
