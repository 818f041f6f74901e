"""Her double in each phase, against a captain who has finished the story and is played by the bot."""

from collections.abc import Callable
from functools import partial

from pymunk import Vec2d

from doppleganger.campaign.lessons import learn
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import SEED, wait, watch
from doppleganger.client.hud.lessons import LESSONS
from doppleganger.core.clock import TICK, ticks
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran
from doppleganger.playtest.builds import BUILDS
from doppleganger.playtest.voyages.bot import VoyageBot
from doppleganger.playtest.voyages.last_islet import at_the_guardian
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.actors import Double
from doppleganger.world.state import World

_DANGER = 5
_HER_PLACE = Vec2d(-1.5, 3.5)
_PATIENCE = ticks(30)
_SETTLES_IN = 7


def facing_her_double(shell: Shell, build: str, phase: int) -> Game:
    progress = veteran(build, SEED)
    for lesson in LESSONS:
        learn(progress, lesson)
    game = at_the_guardian(shell.content, progress, _DANGER)
    world, (double,) = game.world, game.world.bosses
    spot = double.at + _HER_PLACE
    teleport(world, world.captain, world.captain_grid.nearest(spot, spot))
    double.health.adjust(-double.health.maximum * phase / len(double.plan.rests))
    double.phase = phase
    watch(shell, game).each_tick = VoyageBot(game, lambda: None, None, BUILDS[build]).decide
    return game


def _duelling(shell: Shell, build: str, phase: int) -> None:
    world = facing_her_double(shell, build, phase).world
    wait(shell, _SETTLES_IN)
    while world.tick < _PATIENCE and not _is_a_full_stage(world):
        shell.update(TICK)


def _is_a_full_stage(world: World) -> bool:
    """Both ghosts stand, and a mark of the double's is half full."""
    double = world.boss
    marks = (each for each in world.hazards if each.context.caster is double)
    is_marking = any(world.tick == (each.began + each.lands) // 2 for each in marks)
    return isinstance(double, Double) and bool(double.ghost and world.ghost) and is_marking


DOUBLE_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "double_wakes": partial(facing_her_double, build="melee", phase=0),
    "double": partial(_duelling, build="artillery", phase=2),
}
