"""The named situations of `doppleganger shot`. Each is reached by playing: the bot does the fighting."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.client import keys
from doppleganger.client.screens.controls import ControlsScreen
from doppleganger.client.screens.credits import CreditsScreen
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.title import TitleScreen, start_playing
from doppleganger.client.shell import Screen, Shell
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Save, Use
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.bot import Bot
from doppleganger.world.state import World

_SEED = 1
_PATIENCE = ticks(20 * 60)
_CROWD = 4
_NEAR = 4.5


def stage(shell: Shell, situation: str) -> None:
    """Bring the shell to it, and draw the frame."""
    SITUATIONS[situation](shell)
    # Hovering follows the frame before.
    shell.draw()
    shell.draw()


def _wait(shell: Shell, seconds: float) -> None:
    for _ in range(ticks(seconds)):
        shell.update(TICK)


def _title(shell: Shell) -> None:
    shell.show(TitleScreen(shell))
    _wait(shell, 1)


def _over_title(panel: Callable[[Shell], Screen]) -> Callable[[Shell], None]:
    def open_it(shell: Shell) -> None:
        _title(shell)
        shell.push(panel(shell))

    return open_it


def _watch(shell: Shell, game: Game) -> PlayScreen:
    screen = start_playing(shell, game, slot=1)
    shell.notices.clear()
    _wait(shell, 1)
    return screen


def _played_until(shell: Shell, done: Callable[[Game, Bot], bool]) -> tuple[Game, Bot]:
    game = Game.new(shell.setting, _SEED)
    bot = Bot(game, shell.setting.islands.landings[0].id, save_slot=1)
    while not done(game, bot) and game.progress.ticks < _PATIENCE:
        game.step(bot.decide())
    return game, bot


def _use(shell: Shell, game: Game, kind: ThingKind) -> PlayScreen:
    screen = _watch(shell, game)
    screen.session.submit(Use(game.world.usable(kind)[0].id))
    _wait(shell, 4)
    return screen


def _ship(shell: Shell) -> None:
    _watch(shell, Game.new(shell.setting, _SEED))


def _chart(shell: Shell) -> None:
    _use(shell, Game.new(shell.setting, _SEED), ThingKind.HELM)


def _landing(shell: Shell) -> None:
    _watch(shell, _played_until(shell, lambda game, _: not game.aboard)[0])


def _fight_with(shell: Shell, pack_is_awake: Callable[[World], bool], crowd: int) -> None:
    game, bot = _played_until(shell, lambda game, _: pack_is_awake(game.world))
    screen = start_playing(shell, game, slot=1)
    screen.each_tick = bot.decide
    _wait(shell, 0.5)
    for _ in range(ticks(15)):
        if _is_dramatic(game.world, crowd):
            break
        shell.update(TICK)


def _is_dramatic(world: World, crowd: int) -> bool:
    """Her blow has just landed, the ghost stands, and an enemy is about to strike."""
    swing, near = world.captain.swing, [e for e in world.enemies if e.gap_to(world.captain) < _NEAR]
    struck = swing is not None and world.tick - swing.lands == ticks(0.11)
    return struck and bool(world.ghost) and len(near) >= crowd and any(e.winding_up(world.tick) for e in near)


def _fight(shell: Shell) -> None:
    def showcase_is_awake(world: World) -> bool:
        return any(
            e.awake and not e.elite and world.map.packs[e.pack].name == "showcase" for e in world.enemies
        )

    _fight_with(shell, showcase_is_awake, _CROWD)


def _elite(shell: Shell) -> None:
    _fight_with(shell, lambda world: any(enemy.awake and enemy.elite for enemy in world.enemies), crowd=1)


def _cleared(shell: Shell) -> PlayScreen:
    return _watch(shell, _played_until(shell, lambda game, _: bool(game.progress.cleared))[0])


def _victorious(shell: Shell) -> Game:
    return _played_until(shell, lambda game, _: game.aboard and bool(game.progress.cleared))[0]


def _with_key(key: str) -> Callable[[Shell], None]:
    return lambda shell: _cleared(shell).key(key)


def _inventory(shell: Shell) -> None:
    game = _victorious(shell)
    _watch(shell, game).key(keys.INVENTORY)
    shell.draw()
    gear = [
        place for place, item in enumerate(game.progress.bag) if item and item.id in game.setting.rules.gear
    ]
    box = shell.ui.hotspots.shown[f"place/{gear[-1]}"].box
    shell.point_at(Vec2d(box.centre_x, box.centre_y))


def _save(shell: Shell) -> None:
    game = _victorious(shell)
    _use(shell, game, ThingKind.CABIN_DOOR).session.submit(Save(1, "Barbacana"))
    shell.notices.clear()
    _use(shell, game, ThingKind.CABIN_DOOR)


SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "title": _title,
    "controls": _over_title(ControlsScreen),
    "credits": _over_title(CreditsScreen),
    "ship": _ship,
    "chart": _chart,
    "landing": _landing,
    "fight": _fight,
    "elite": _elite,
    "chests": _cleared,
    "inventory": _inventory,
    "skills": _with_key(keys.SKILL_TREE),
    "pause": _with_key(keys.BACK),
    "save": _save,
}
