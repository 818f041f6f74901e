"""The effect `summon`."""

from typing import Annotated

from doppleganger.content.abilities.numbers import (
    MOST_AT_ONCE,
    Duration,
    Measure,
    Number,
)
from doppleganger.content.abilities.vocabulary import CommonEnemyId
from doppleganger.core.clock import ticks
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.formulas import read, summons_of
from doppleganger.world.abilities.marked import fan
from doppleganger.world.abilities.targeting import (
    is_on_captains_side,
    resolve_spot,
)
from doppleganger.world.actors import SUMMONED, Boss, Enemy, Monster, double_behind
from doppleganger.world.context import Context
from doppleganger.world.doubles import spawn_for
from doppleganger.world.limits import MOST_SUMMONED, WORK_OF_A_BODY
from doppleganger.world.monsters import rouse, spawn, spawn_ally
from doppleganger.world.state import World

_ALLYS_SECONDS = 12
_BESIDE = 0.9


class Summon(Effect):
    """This calls up enemies on the caster's side. They pay no bounty, and a boss's fall with it.

    By default they appear where the effect round it has ended, or else beside the caster.
    To mark the ground first, put it in an area's `Then`.
    """

    enemy: CommonEnemyId
    """The id of the enemy, which cannot be a boss."""
    count: Annotated[Number, Measure(most=MOST_AT_ONCE, figure="count")] = Number(1)
    """How many appear."""
    most: Annotated[Number, Measure(most=MOST_SUMMONED)] = Number(6)
    """How many of the caster's summons can be alive at once."""
    seconds: Duration | None = None
    """How long they stay. By default an enemy's stay for good, and the captain's for 12 seconds."""
    in_pack: bool = False
    """Whether they join an enemy's pack, which is then not beaten until they are dead too."""

    def apply(self, world: World, context: Context) -> None:
        caster = context.caster
        if (spot := resolve_spot(world, context, self.at)) is None or (
            isinstance(caster, Boss) and not caster.alive
        ):
            return
        everybodys = len(world.allies) + sum(enemy.is_summoned for enemy in world.enemies)
        room = min(
            round(read(world, context, self.most)) - len(summons_of(world, caster)),
            MOST_SUMMONED - everybodys,
        )
        count, is_ally = min(round(read(world, context, self.count)), room), is_on_captains_side(caster)
        double = double_behind(caster)
        usual_seconds = _ALLYS_SECONDS if is_ally or double else None
        seconds = read(world, context, self.seconds) if self.seconds else usual_seconds
        apart = _BESIDE if count > 1 or spot is caster.at else 0
        pack = caster.pack if self.in_pack and isinstance(caster, Enemy) else SUMMONED
        for heading in fan(caster.facing, count, 360 / max(count, 1)):
            if not world.work.spend(context.depth, WORK_OF_A_BODY):
                return
            near = world.physics.short_of_walls(spot, spot + heading * apart)
            monster: Monster
            if double:
                monster = spawn_for(world, double, self.enemy, near)
            else:
                monster = (
                    spawn_ally(world, self.enemy, near) if is_ally else spawn(world, self.enemy, near, pack)
                )
            monster.summoner, monster.fades_at = (
                caster,
                None if seconds is None else world.tick + ticks(seconds),
            )
            rouse(world, monster)
