"""The effects `stun` and `stagger`."""

from typing import Annotated

from doppleganger.content.abilities.effect import Place
from doppleganger.content.abilities.numbers import (
    Measure,
    Number,
    Seconds,
)
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.fair_play import fair_stun
from doppleganger.world.abilities.formulas import read
from doppleganger.world.abilities.interrupts import stagger
from doppleganger.world.abilities.targeting import (
    resolve_target,
)
from doppleganger.world.actors import Actor, Boss
from doppleganger.world.context import Context
from doppleganger.world.state import World


class Stun(Effect):
    """A stun breaks the target's wind-up, drops a boss's shield, and stops it from acting."""

    seconds: Annotated[Number, Measure(modifier=Bind.DURATION, figure="stun")] = Number(1)
    """How long it lasts. The formula `stunned` shortens it for the heavy."""

    def subject(self, world: World, context: Context) -> Actor | None:
        return resolve_target(world, context, self.at or Place.TARGET)

    def apply(self, world: World, context: Context) -> None:
        if actor := self.subject(world, context):
            seconds, weight = read(world, context, self.seconds), actor.stat(Bind.WEIGHT)
            duration = ticks(world.formula("stunned", seconds=seconds, weight=weight))
            stagger(world, actor, fair_stun(context, duration))


class Stagger(Effect):
    """A stagger is a light stun, which a boss ignores."""

    seconds: Seconds = Number(0.5)
    """How long it lasts. The formula `staggered` shortens it for the heavy, and 0 does nothing."""

    def subject(self, world: World, context: Context) -> Actor | None:
        return resolve_target(world, context, self.at or Place.TARGET)

    def apply(self, world: World, context: Context) -> None:
        actor = self.subject(world, context)
        if actor and not isinstance(actor, Boss) and (seconds := read(world, context, self.seconds)):
            duration = ticks(world.formula("staggered", stagger=seconds, weight=actor.stat(Bind.WEIGHT)))
            stagger(world, actor, fair_stun(context, duration))
