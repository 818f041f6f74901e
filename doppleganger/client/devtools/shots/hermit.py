"""The hermit's fight: the ghost's shadow in each phase, and what a swap does to her."""

from collections.abc import Callable
from functools import partial

from pymunk import Vec2d

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import quietly_ashore, wait, watch
from doppleganger.core.commands import Cast
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.core.words import CLONE_KEY
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.use import use
from doppleganger.world.ai.bosses import wake_boss

_TRENCH = "reef/2"
_AWAY = (Vec2d(1, -1).normalized() * -4 + TOWARD_VIEWER).normalized()
_NEVER = 10**9


def _in_the_shadow(phase: int, ability: str, seconds: float, then_swap: float, shell: Shell) -> None:
    game = quietly_ashore(shell, _TRENCH)
    world = game.world
    if (boss := world.boss) is None:
        return
    lair = boss.at
    teleport(world, world.captain, lair + _AWAY * 4)
    boss.phase = phase - 1
    boss.health.adjust(-boss.health.maximum * (phase - 0.6) / len(boss.plan.rests))
    still = boss.plan.model_copy(update={"rests": (_NEVER,) * len(boss.plan.rests), "stands_off": _NEVER})
    boss.kind = boss.kind.model_copy(update={"boss": still})
    wake_boss(world)
    boss.casting, boss.rests_until, boss.untouchable_until = None, _NEVER, 0
    screen = watch(shell, game)
    screen.session.submit(Cast(CLONE_KEY, lair + _AWAY * 2.3))
    wait(shell, 0.1)
    granted = next(each for each in boss.loadout.abilities if each.id == ability)
    use(world, boss, granted, world.captain.at, world.captain)
    wait(shell, seconds)
    if then_swap:
        screen.session.submit(Cast(CLONE_KEY, world.captain.at))
        wait(shell, then_swap)


HERMIT_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "hermit": partial(_in_the_shadow, 1, "hermit_floodlight", 3.6, 0),
    "hermit_warning": partial(_in_the_shadow, 1, "hermit_floodlight", 1, 0),
    "hermit_dazzled": partial(_in_the_shadow, 1, "hermit_floodlight", 5.2, 0.9),
    "hermit_beams": partial(_in_the_shadow, 2, "hermit_beams", 2.75, 0),
    "hermit_unhoused": partial(_in_the_shadow, 3, "hermit_floodlight", 5.2, 0.9),
}
