"""The guardians, each at the moment that asks its question of the captain and the ghost."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.campaign.lessons import learn
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import SEED, wait, watch
from doppleganger.client.hud.lessons import LESSONS
from doppleganger.core.commands import Cast
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.veterans import veteran
from doppleganger.playtest.voyages.last_islet import at_the_guardian
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.use import use
from doppleganger.world.loadout import grant

_RIGHT = Vec2d(1, -1).normalized()
_NEVER = 10**9
_BANNER_FADES = 4


class _Moment(NamedTuple):
    guardian: str
    ability: str
    seconds: float
    her: tuple[float, float] = (-3, 1.5)
    ghost: tuple[float, float] = (2.4, 2)
    """Each stands this many tiles to the right of the boss, and in front of it."""


def _facing(shell: Shell, moment: _Moment) -> None:
    progress = veteran("melee", SEED)
    for lesson in LESSONS:
        learn(progress, lesson)
    game = at_the_guardian(shell.content, progress, 1, moment.guardian)
    world, (boss,) = game.world, game.world.bosses
    her, ghost = (boss.at + _RIGHT * x + TOWARD_VIEWER * y for x, y in (moment.her, moment.ghost))
    teleport(world, world.captain, world.captain_grid.nearest(her, her))
    boss.kind = boss.kind.model_copy(update={"boss": boss.plan.model_copy(update={"stands_off": _NEVER})})
    screen = watch(shell, game)
    boss.casting, boss.rests_until, boss.phase = None, _NEVER, 1
    boss.health.adjust(-boss.health.maximum * 0.4)
    wait(shell, _BANNER_FADES)
    screen.session.submit(Cast(CLONE_KEY, ghost))
    wait(shell, 0.4)
    use(world, boss, grant(world.library, moment.ability, boss.kind_id), world.captain.at, world.captain)
    wait(shell, moment.seconds)


_MOMENTS = {
    "kraken": _Moment("kraken_guardian", "kraken_arms", 3.4, her=(0.6, 3), ghost=(-2.6, 1.4)),
    "ringer": _Moment("ringer_guardian", "ringer_dong", 0.9, her=(-3.6, 1.5), ghost=(1.2, 1.2)),
    "albatross": _Moment("albatross_guardian", "albatross_swoop", 0.95, her=(-4, 1.5), ghost=(-2, -2)),
    "figurehead": _Moment("figurehead_guardian", "figurehead_stare", 4.1),
    "mood": _Moment("magordito_sleepless", "small_hours", 2.4),
}
GUARDIAN_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    name: partial(_facing, moment=moment) for name, moment in _MOMENTS.items()
}
