"""What every kind of effect can do, and running a list of them."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import ClassVar, cast

from pymunk import Vec2d

from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.effect import EffectKeys
from doppleganger.content.abilities.trigger import Moment
from doppleganger.core.errors import Reason
from doppleganger.core.events import Cued, Dodged
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.fair_play import mark_under
from doppleganger.world.abilities.formulas import holds
from doppleganger.world.abilities.targeting import are_friends, is_untouchable
from doppleganger.world.actors import Actor, double_behind
from doppleganger.world.context import Context
from doppleganger.world.limits import DEEPEST_INSIDE
from doppleganger.world.state import World


class Effect(EffectKeys):
    """Each kind of effect is a subclass, whose fields are its JSON keys."""

    causes: ClassVar[tuple[Moment, ...]] = ()
    """The events that it can set off again and again, for the check that warns of loops."""
    work: ClassVar[int] = 1
    """What it takes from the tick's `WorkBudget`."""

    @abstractmethod
    def apply(self, world: World, context: Context) -> None:
        """Make the effect happen now."""

    @property
    def shows_ahead(self) -> bool:
        """Whether an enemy marks the ground for it while winding up. It then lands from the mark."""
        return False

    def mark_ahead(self, world: World, context: Context, windup: int) -> None:
        """Lay the marks of an effect that `shows_ahead`, to land in that many ticks."""

    def subject(self, world: World, context: Context) -> Actor | None:
        """Return whom it would act on with no shot or area in between, if it is a kind that can do harm."""
        return None

    def reach(self, world: World, context: Context) -> float:
        """Return how far from its caster's centre the effect gets, or 0 if it is not aimed at a foe."""
        return 0

    def why_unusable(self, world: World, context: Context) -> Reason | None:
        """Return why an ability with this effect cannot be used now, before anything is spent on it."""
        return None


def behaviours(effects: Iterable[EffectKeys]) -> Iterable[Effect]:
    """The content knows effects only by their shared keys, but the library reads each as one of these."""
    return cast("Iterable[Effect]", effects)


def run_effects(world: World, effects: Iterable[EffectKeys], context: Context) -> None:
    if (budget := world.work).inside >= DEEPEST_INSIDE:
        return
    budget.inside += 1
    if double_behind(context.caster):
        effects = _mark_the_unwarned(world, effects, context)
    for effect in behaviours(effects):
        if not budget.spend(context.depth, effect.work):
            break
        if holds(world, context, effect.if_):
            effect.apply(world, context)
    budget.inside -= 1


def _mark_the_unwarned(world: World, effects: Iterable[EffectKeys], context: Context) -> list[EffectKeys]:
    """What a double would do to a foe unannounced waits in a mark under that foe. Return the rest."""
    rest: list[EffectKeys] = []
    waiting: dict[Actor, list[EffectKeys]] = {}
    for effect in behaviours(effects):
        foe = effect.subject(world, context)
        if foe is None or are_friends(foe, context.caster) or (context.warned and foe is context.target):
            rest.append(effect)
        elif holds(world, context, effect.if_):
            waiting.setdefault(foe, []).append(effect.model_copy(update={"at": None, "if_": None}))
    for foe, harms in waiting.items():
        mark_under(world, foe, context, partial(touch, world, harms, context, foe, context.heading))
    return rest


def touch(
    world: World, effects: Iterable[EffectKeys], context: Context, actor: Actor, heading: Vec2d
) -> None:
    """Run effects on an actor that an area, a shot or a dash has reached from that direction."""
    if not actor.alive:
        return
    if is_untouchable(world, actor) and not are_friends(actor, context.caster):
        world.emit(Dodged(actor.id))
        world.dodges.append((actor, context))
    else:
        run_effects(
            world,
            effects,
            context._replace(target=actor, touched=True, warned=True, spot=actor.at, heading=heading),
        )


def run_at(world: World, effects: Iterable[EffectKeys], context: Context, spot: Vec2d) -> None:
    """Run effects on the spot where an area or a shot has ended."""
    run_effects(world, effects, context._replace(touched=False, warned=False, spot=spot))


def show(world: World, cue: Cue, actor: Actor, mark: Mark) -> None:
    world.emit(Cued(actor.id, mark, cue.look, cue.sound, cue.shake, cue.seconds, cue.says))


def show_on(world: World, cue: Cue | None, actor: Actor) -> None:
    if cue:
        show(world, cue, actor, Mark("circle", actor.at, 0, facing=actor.facing))
