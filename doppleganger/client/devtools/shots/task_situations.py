"""Each task of an islet, as the bot comes to the heart of it, and the beacon."""

from collections.abc import Callable
from functools import partial

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import SEED, wait
from doppleganger.client.screens.title import start_playing
from doppleganger.core.clock import ticks
from doppleganger.core.words import Goal
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD
from doppleganger.playtest.voyages.bot import VoyageBot
from doppleganger.playtest.voyages.single_islet import on_an_islet
from doppleganger.world.state import World
from doppleganger.world.tasking import Asks
from doppleganger.world.voyages.tasks import task_marks

_PATIENCE = ticks(300)
_FLOOD_IN_VIEW = 2.5


def _at(goal: Goal, waters: int, has_come: Callable[[World], bool], seconds: float, shell: Shell) -> None:
    """The bot plays until the moment has come, and she then stands there for a while in the window."""
    rules = shell.content.rules
    task = next(task for task, kind in rules.tasks.items() if kind.goal is goal)
    game = on_an_islet(shell.content, task, SEED, waters=list(rules.waters)[waters % len(rules.waters)])
    world, bot, trail = game.world, VoyageBot(game, lambda: None, None, BUILDS[USUAL_BUILD]), []
    while not has_come(world) and world.captain.alive and world.tick < _PATIENCE:
        game.step(bot.decide())
        trail.append(world.captain.at.int_tuple)
    world.captain.order = None
    scene = start_playing(shell, game, slot=1).session.scene
    scene.explored.retrace(dict.fromkeys(trail), scene.landmarks())
    wait(shell, seconds)


def _is_near(asks: Asks, tiles: float, world: World) -> bool:
    here, is_calm = world.captain.at, not any(enemy.awake for enemy in world.active_enemies)
    return is_calm and any(
        mark.asks == asks and here.get_distance(mark.at) <= tiles for mark in task_marks(world)
    )


def _is_half_held(world: World) -> bool:
    return any((mark.share or 0) > 0.4 for mark in task_marks(world)) and len(world.active_enemies) > 3


def _is_overtaken(world: World) -> bool:
    """The water is brought up close behind her."""
    if (flood := world.flood) and flood.reach > 0:
        flood.reach = flood.plain.distance_at(world.captain.at) - _FLOOD_IN_VIEW
    return bool(flood and flood.reach > 20)


TASK_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "task_clear": partial(_at, Goal.CLEAR, 1, lambda _: True, 1),
    "task_hunt": partial(_at, Goal.HUNT, 0, partial(_is_near, "quarry", 4.8), 0.8),
    "task_dig": partial(_at, Goal.DIG, 0, partial(_is_near, "search", 4), 0.8),
    "task_hold": partial(_at, Goal.HOLD, 2, _is_half_held, 0.8),
    "task_outrun": partial(_at, Goal.OUTRUN, 0, _is_overtaken, 0.8),
    "task_plates": partial(_at, Goal.PLATES, 3, partial(_is_near, "captain", 2.5), 0.8),
    "task_guardian": partial(
        _at, Goal.GUARDIAN, 4, lambda world: any(boss.awake for boss in world.bosses), 1
    ),
    "task_won": partial(_at, Goal.OUTRUN, 4, lambda world: world.task is None, 1.5),
}
