"""The effect `cue`."""

from doppleganger.content.abilities.cue import Cue
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.effect import Effect, show
from doppleganger.world.abilities.targeting import (
    resolve_spot,
)
from doppleganger.world.context import Context
from doppleganger.world.state import World


class PlayCue(Effect):
    """This only shows something, on whatever the effect round it has touched, or else on the caster."""

    cue: Cue
    """What plays."""

    def apply(self, world: World, context: Context) -> None:
        if (spot := resolve_spot(world, context, self.at)) is not None:
            show(world, self.cue, context.caster, Mark("circle", spot, 0, facing=context.caster.facing))
