"""The effect `mirror`."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from doppleganger.content.abilities.effect import EffectKeys, Effects, Place
from doppleganger.content.abilities.numbers import Number, Seconds
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.effects.area import Area
from doppleganger.world.abilities.effects.projectile import Projectile
from doppleganger.world.abilities.marked import MarkedEffect
from doppleganger.world.abilities.use import use
from doppleganger.world.context import Context
from doppleganger.world.limits import DEEPEST_CHAIN, WORK_OF_A_SHEET
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.state import World


class Mirror(Effect):
    """This winds up the areas, projectiles and dashes of the ability whose use fired the trigger.

    They keep their shapes and pictures, and do only what this says. None lingers, and one that was at the
    ghost is at the aim. A stunned caster mirrors nothing.
    """

    work: ClassVar = WORK_OF_A_SHEET

    effects: Effects = ()
    """What they do to each foe that they touch."""
    otherwise: Effects = ()
    """What is wound up for an ability that has none of them."""
    windup: Seconds = Number(1)
    """The seconds of the wind-up, and of the flight of whatever is lobbed."""

    def nested(self) -> tuple[EffectKeys, ...]:
        return (*self.effects, *self.otherwise)

    def apply(self, world: World, context: Context) -> None:
        caster, original = context.caster, context.granted
        is_able = caster.alive and world.tick >= caster.staggered_until and caster not in world.motions
        if original is None or not is_able or context.depth >= DEEPEST_CHAIN:
            return
        if effects := tuple(self._reflections(original.ability.effects)) or self.otherwise:
            changes = {"effects": effects, "windup": self.windup, "recovery": None, "next": None}
            reflection = GrantedAbility(
                original.id, original.ability.model_copy(update=changes), context.granter, context.tags
            )
            use(world, caster, reflection, context.aim, context.target, cause=context)

    def _reflections(self, effects: Iterable[EffectKeys]) -> Iterator[MarkedEffect]:
        for effect in effects:
            if not isinstance(effect, MarkedEffect):
                continue
            changes: dict[str, object] = {
                "if_": None,
                "at": Place.AIM if effect.at is Place.GHOST else effect.at,
                "effects": self.effects if effect.effects else (),
                "then": (then := tuple(self._reflections(effect.then))),
            }
            if isinstance(effect, Area):
                changes["seconds"] = None
            elif isinstance(effect, Projectile):
                changes["seconds"] = self.windup
            if effect.effects or then:
                yield effect.model_copy(update=changes)
