"""The effect `use`."""

from typing import ClassVar, Literal

from doppleganger.content.abilities.ability import TRIGGER
from doppleganger.content.abilities.vocabulary import AbilityId
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.formulas import holds
from doppleganger.world.abilities.hints import option_of
from doppleganger.world.abilities.targeting import (
    foe_near_the_aim,
    resolve_spot,
)
from doppleganger.world.abilities.use import preview_context, use
from doppleganger.world.actors import Monster
from doppleganger.world.context import Context
from doppleganger.world.limits import DEEPEST_CHAIN, WORK_OF_A_SHEET
from doppleganger.world.loadout import grant
from doppleganger.world.state import World


class UseAbility(Effect):
    """This uses another ability for free, and is credited with its damage.

    Only an enemy winds it up, and only then does its `Next` follow.
    It keeps the aim, unless `At` gives another. With no `At`, the ghost aims at its own nearest foe in reach.
    """

    work: ClassVar = WORK_OF_A_SHEET

    ability: AbilityId | None = None
    """The id of the ability. By default it repeats the one whose use or hit fired the trigger."""
    by: Literal["self", "ghost"] = "self"
    """Who uses it."""

    def apply(self, world: World, context: Context) -> None:
        caster = world.ghost_of(context.caster) if self.by == "ghost" else context.caster
        ability = grant(world.library, self.ability, context.granter) if self.ability else context.granted
        aim = resolve_spot(world, context, self.at, lobbed=True) if self.at else context.aim
        if caster is None or ability is None or aim is None or context.depth >= DEEPEST_CHAIN:
            return
        if TRIGGER in context.tags:
            ability = ability._replace(tags=ability.tags | {TRIGGER})
        target = context.target
        if caster is not context.caster and self.at:
            target = foe_near_the_aim(world, caster, aim)
            caster.face(aim)
        elif caster is not context.caster:
            target = world.nearest_foe(
                caster, caster.at, option_of(world, caster, ability).reach + caster.radius
            )
            aim = target.at if target else caster.at + context.caster.facing
            caster.face(aim)
        if holds(world, preview_context(world, caster, ability, aim, target), ability.ability.if_):
            # A second wind-up would cancel the one that the trigger has broken in on.
            is_busy = TRIGGER in context.tags and caster.casting is not None
            winds_up = isinstance(caster, Monster) and caster.alive and not is_busy
            use(world, caster, ability, aim, target, cause=context, instant=not winds_up)
