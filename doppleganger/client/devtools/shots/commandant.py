"""The Commandant in each phase, and each step of the ghost's catch. The fight is set up, not played."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import quietly_ashore, wait, watch
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.game import Game
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.use import use

_ZONE = "fort/2"
_RIGHT, _DOWN = Vec2d(1, -1).normalized(), TOWARD_VIEWER.normalized()
_HER_PLACE, _GHOSTS_PLACE = _DOWN * 2.2 - _RIGHT * 3, _DOWN * 2.6 + _RIGHT * 2.2


def _facing_him(shell: Shell, phase: int) -> Game:
    game = quietly_ashore(shell, _ZONE)
    world, (boss,) = game.world, game.world.bosses
    spot = boss.at + _HER_PLACE
    teleport(world, world.captain, world.captain_grid.nearest(spot, spot))
    game.submit([Cast(CLONE_KEY, boss.at + _GHOSTS_PLACE)])
    boss.health.adjust(-boss.health.maximum * (phase + 0.3) / len(boss.plan.rests))
    boss.awake, boss.phase, boss.rests_until = True, phase, ticks(9)
    world.activate(boss)
    world.captain.face(boss.at)
    watch(shell, game)
    return game


def _begin(game: Game, ability: str) -> None:
    world, (boss,) = game.world, game.world.bosses
    granted = next(each for each in boss.loadout.abilities if each.id == ability)
    use(world, boss, granted, world.captain.at, world.captain)


def _swap(game: Game) -> None:
    game.submit([Cast(CLONE_KEY, game.world.captain.at)])


def _aiming(shell: Shell) -> Game:
    game = _facing_him(shell, 0)
    _begin(game, "great_bolt")
    wait(shell, 0.7)
    return game


def _caught(shell: Shell) -> Game:
    game = _aiming(shell)
    _swap(game)
    wait(shell, 1.75)
    return game


def _breached(shell: Shell) -> None:
    _swap(_caught(shell))
    wait(shell, 0.6)


def _rain(shell: Shell) -> None:
    _begin(_facing_him(shell, 1), "arrow_rain")
    wait(shell, 0.7)


def _chained(shell: Shell) -> None:
    game = _facing_him(shell, 2)
    _begin(game, "chain_bolt")
    wait(shell, 1.5)


COMMANDANT_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "commandant": _aiming,
    "commandant_caught": _caught,
    "commandant_breached": _breached,
    "commandant_rain": _rain,
    "commandant_chain": _chained,
}
