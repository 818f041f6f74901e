"""The named situations of `doppleganger shot`. Each is reached by playing: the bot does the fighting."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.client import keys
from doppleganger.client.scene.depth import depth_of
from doppleganger.client.screens.controls import ControlsScreen
from doppleganger.client.screens.credits import CreditsScreen
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.title import TitleScreen, start_playing
from doppleganger.client.shell import Button, Screen, Shell
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Cast, Save, Use, WalkTo
from doppleganger.core.words import CLONE_KEY, AttackKind, ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.bot import Bot
from doppleganger.world.state import World

_SEED = 1
_BEACH, _JUNGLE, _CLIFFS = "caribbean/1", "caribbean/2", "caribbean/3"
_PATIENCE = ticks(60 * 60)
_REHEARSAL = ticks(6)
_FADING_IN = ticks(0.6)
_AFTERMATH = ticks(0.07)
_NEAR = 4.5
_HER_PLACE, _GHOSTS_PLACE = Vec2d(0, 2), Vec2d(2.2, -0.4)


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


def _played_until(shell: Shell, done: Callable[[Game, Bot], bool], goal: str = _BEACH) -> tuple[Game, Bot]:
    game = Game.new(shell.setting, _SEED)
    bot = Bot(game, goal, save_slot=1)
    while not done(game, bot) and game.progress.ticks < _PATIENCE:
        game.step(bot.decide())
    return game, bot


def _use(shell: Shell, game: Game, kind: ThingKind) -> PlayScreen:
    screen = _watch(shell, game)
    screen.session.submit(Use(game.world.usable(kind)[0].id))
    _wait(shell, 4)
    return screen


def _prologue(shell: Shell) -> None:
    _watch(shell, Game.new(shell.setting, _SEED))
    shell.top.key(keys.BACK)
    _wait(shell, 3)


def _after_prologue(shell: Shell) -> Game:
    return _played_until(shell, lambda game, _: not game.speech)[0]


def _ship(shell: Shell) -> None:
    _watch(shell, _after_prologue(shell))


def _chart(shell: Shell) -> None:
    _use(shell, _after_prologue(shell), ThingKind.HELM)


def _landing(shell: Shell) -> None:
    _watch(shell, _ashore(shell))


def _fight(shell: Shell) -> None:
    """She runs to the pack that the map calls `showcase`, with whatever follows her, and fights there."""

    def approach() -> tuple[Game, Bot]:
        game, bot = _played_until(shell, lambda game, _: not game.aboard)
        spot = next(pack.area.centre for pack in game.world.map.packs if pack.name == "showcase")
        game.submit([WalkTo(spot + _HER_PLACE)])
        while game.world.captain.order:
            game.step()
        game.submit([Cast(CLONE_KEY, spot + _GHOSTS_PLACE)])
        return game, bot

    _watch_best_moment(shell, approach)


def _elite(shell: Shell) -> None:
    def elite_is_near(game: Game, _: Bot) -> bool:
        return any(enemy.elite and enemy.gap_to(game.world.captain) < _NEAR for enemy in game.world.enemies)

    _watch_best_moment(shell, lambda: _played_until(shell, elite_is_near))


def _watch_from(goal: str, begun: Callable[[World], bool], seconds: float) -> Callable[[Shell], None]:
    """The bot plays until something begins, and on for a while in the window."""

    def watch(shell: Shell) -> None:
        game, bot = _played_until(shell, lambda game, _: not game.speech and begun(game.world), goal)
        start_playing(shell, game, slot=1).each_tick = bot.decide
        shell.notices.clear()
        _wait(shell, seconds)

    return watch


def _in_the_stockade(world: World) -> bool:
    return "stockade_in" in world.map.shut and any(hazard.missile for hazard in world.hazards)


def _on_the_cliffs(world: World) -> bool:
    return world.zone.id == _CLIFFS and sum(enemy.awake for enemy in world.enemies) >= 4


def _plant_in_full_bloom(world: World) -> bool:
    return (
        bool(world.boss and world.boss.phase)
        and len(world.hazards) >= 3
        and world.hazards[-1].began == world.tick
    )


def _watch_best_moment(shell: Shell, approach: Callable[[], tuple[Game, Bot]]) -> None:
    """Games repeat exactly, so a rehearsal without the picture finds the tick to stop at."""
    game, bot = approach()
    drama = {}
    for _ in range(_REHEARSAL):
        game.step(bot.decide())
        drama[game.progress.ticks] = _drama(game.world)
    best = max(list(drama)[_FADING_IN:], key=drama.__getitem__)
    game, bot = approach()
    start_playing(shell, game, slot=1).each_tick = bot.decide
    shell.notices.clear()
    while game.progress.ticks < best:
        shell.update(TICK)


def _drama(world: World) -> int:
    captain, swing = world.captain, world.captain.swing
    near = [enemy for enemy in world.enemies if enemy.gap_to(captain) < _NEAR]
    struck = swing is not None and swing.kind is AttackKind.MELEE and world.tick - swing.lands == _AFTERMATH
    ghost_in_view = world.ghost is not None and _NEAR / 3 < world.ghost.gap_to(captain) < _NEAR
    faces_us = depth_of(captain.facing) > -0.5
    return (
        len(near)
        + sum(enemy.winding_up(world.tick) for enemy in near)
        + 10 * struck
        + 5 * (ghost_in_view + faces_us)
    )


def _cleared(shell: Shell) -> PlayScreen:
    return _watch(shell, _played_until(shell, lambda game, _: bool(game.progress.cleared))[0])


def _victorious(shell: Shell) -> Game:
    return _played_until(shell, lambda game, _: game.aboard and bool(game.progress.cleared))[0]


def _with_key(key: str) -> Callable[[Shell], None]:
    return lambda shell: _cleared(shell).key(key)


def _inventory(shell: Shell) -> None:
    game = _victorious(shell)
    _watch(shell, game).key(keys.INVENTORY)
    gear = [
        place for place, item in enumerate(game.progress.bag) if item and item.id in game.setting.rules.gear
    ]
    _point_at(shell, f"place/{gear[-1]}")


def _sheet(shell: Shell) -> None:
    _watch(shell, _victorious(shell)).key(keys.SHEET)
    _point_at(shell, "stat/melee_damage")


def _ghost_sheet(shell: Shell) -> None:
    _watch(shell, _victorious(shell)).key(keys.SHEET)
    _point_at(shell, "member/ghost")
    shell.press(Button.LEFT)
    shell.release(Button.LEFT)
    _point_at(shell, "stat/health")


def _point_at(shell: Shell, widget: str) -> None:
    shell.draw()
    box = shell.ui.hotspots.shown[widget].box
    shell.point_at(Vec2d(box.centre_x, box.centre_y))


def _talk_to(shell: Shell, game: Game, person: str) -> None:
    screen = _watch(shell, game)
    screen.session.submit(
        Use(next(thing.id for thing in game.world.things.values() if thing.person == person))
    )
    _wait(shell, 6)
    shell.top.key(keys.BACK)
    _wait(shell, 2)


def _shop(shell: Shell) -> None:
    _talk_to(shell, _victorious(shell), "merchant")
    shell.top.key("1")
    _wait(shell, 0.1)
    _point_at(shell, "gear/1")


def _ashore(shell: Shell) -> Game:
    return _played_until(shell, lambda game, _: not game.aboard)[0]


def _journal(shell: Shell) -> None:
    _talk_to(shell, _ashore(shell), "cook")
    for key in ("1", keys.BACK, keys.JOURNAL):
        shell.top.key(key)


def _save(shell: Shell) -> None:
    game = _victorious(shell)
    _use(shell, game, ThingKind.CABIN_DOOR).session.submit(Save(1, "Barbacana"))
    shell.notices.clear()
    _use(shell, game, ThingKind.CABIN_DOOR)


SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "title": _title,
    "controls": _over_title(ControlsScreen),
    "credits": _over_title(CreditsScreen),
    "prologue": _prologue,
    "ship": _ship,
    "chart": _chart,
    "landing": _landing,
    "fight": _fight,
    "elite": _elite,
    "stockade": _watch_from(_JUNGLE, _in_the_stockade, 0.6),
    "cliffs": _watch_from(_CLIFFS, _on_the_cliffs, 1.5),
    "plant": _watch_from(_CLIFFS, _plant_in_full_bloom, 0.6),
    "chests": _cleared,
    "inventory": _inventory,
    "sheet": _sheet,
    "ghost_sheet": _ghost_sheet,
    "skills": _with_key(keys.SKILL_TREE),
    "old_man": lambda shell: _talk_to(shell, _victorious(shell), "old_man"),
    "cook": lambda shell: _talk_to(shell, _ashore(shell), "cook"),
    "journal": _journal,
    "shop": _shop,
    "stash": lambda shell: _use(shell, _victorious(shell), ThingKind.STASH),
    "pause": _with_key(keys.BACK),
    "save": _save,
}
