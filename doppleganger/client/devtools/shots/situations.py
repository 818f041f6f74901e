"""The named situations of `doppleganger shot`. Most are reached by playing: the bot does the fighting."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.client.app.debug_state import Overlay
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.hard_to_read import HARD_TO_READ
from doppleganger.client.devtools.shots.maze_situations import MAZE_SITUATIONS
from doppleganger.client.devtools.shots.staging import (
    NEAR,
    SEED,
    back_from_the_beach,
    played_until,
    wait,
    watch,
    watch_best_moment,
    watch_from,
)
from doppleganger.client.devtools.spectating import SpectatorScreen
from doppleganger.client.input.actions import FixedAction, Pick
from doppleganger.client.panels.controls import ControlsScreen
from doppleganger.client.panels.key_binding import KeysScreen
from doppleganger.client.panels.options import OptionsScreen
from doppleganger.client.scene.preloading import finish_preloading
from doppleganger.client.screens.credits import CreditsScreen
from doppleganger.client.screens.ending import EndingScreen
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.title import TitleScreen, start_playing
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast, Save, Use, WalkTo
from doppleganger.core.files import write_atomically
from doppleganger.core.words import CLONE_KEY, ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.bot import Bot
from doppleganger.playtest.replays.format import SUFFIX, read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.replays.recorder import Recorder
from doppleganger.saves.checkpoints import find_checkpoints
from doppleganger.saves.controls import Control
from doppleganger.world.monsters import wake_pack
from doppleganger.world.state import World
from stats import Trait

_JUNGLE, _CLIFFS, _CALDERA = "caribbean/2", "caribbean/3", "volcanic/1"
_HORDE, _UNHURT = 30, 10**4
_POINTS_IN_HAND = 40
_HER_PLACE, _GHOSTS_PLACE = Vec2d(0, 2), Vec2d(2.2, -0.4)


def stage(shell: Shell, situation: str) -> None:
    """Bring the shell to a situation, and draw the frame."""
    SITUATIONS[situation](shell)
    # Hovering follows the frame before, and the minimap is begun by it.
    shell.draw()
    finish_preloading()
    shell.draw()


def _title(shell: Shell) -> None:
    shell.show(TitleScreen(shell))
    wait(shell, 1)


def _over_title(panel: Callable[[Shell], Screen]) -> Callable[[Shell], None]:
    def open_it(shell: Shell) -> None:
        _title(shell)
        shell.push(panel(shell))

    return open_it


def _use(shell: Shell, game: Game, kind: ThingKind) -> PlayScreen:
    screen = watch(shell, game)
    screen.session.submit(Use(game.world.usable(kind)[0].id))
    wait(shell, 4)
    return screen


def _prologue(shell: Shell) -> None:
    watch(shell, Game.new(shell.content, SEED))
    shell.top.act(FixedAction.BACK)
    wait(shell, 3)


def _after_prologue(shell: Shell) -> Game:
    return played_until(shell, lambda game, _: not game.speech)[0]


def _ship(shell: Shell) -> None:
    watch(shell, _after_prologue(shell))


def _chart(shell: Shell) -> None:
    _use(shell, _after_prologue(shell), ThingKind.HELM)


def _has_landed(game: Game, _: Bot) -> bool:
    return not (game.aboard or game.speech or game.world.pending_scenarios)


def _landing(shell: Shell) -> None:
    watch(shell, _ashore(shell))


def _fight(shell: Shell) -> None:
    """The captain runs to the pack that the map calls `showcase`, with whatever follows, and fights there."""

    def approach() -> tuple[Game, Bot]:
        game, bot = played_until(shell, _has_landed)
        spot = _showcase(game.world)
        game.submit([WalkTo(spot + _HER_PLACE)])
        while game.world.captain.order:
            game.step()
        game.submit([Cast(CLONE_KEY, spot + _GHOSTS_PLACE)])
        return game, bot

    watch_best_moment(shell, approach)


def _elite(shell: Shell) -> None:
    def elite_is_near(game: Game, _: Bot) -> bool:
        return any(enemy.elite and enemy.gap_to(game.world.captain) < NEAR for enemy in game.world.enemies)

    watch_best_moment(shell, lambda: played_until(shell, elite_is_near))


def _in_the_stockade(world: World) -> bool:
    return "stockade_in" in world.map.shut and any(hazard.missile for hazard in world.hazards)


def _outnumbered(world: World) -> bool:
    return sum(enemy.awake and enemy.gap_to(world.captain) < NEAR for enemy in world.enemies) >= 4


def _among_the_vents(world: World) -> bool:
    return sum(hazard.context.caster is world.traps.get("vent") for hazard in world.hazards) >= 2


def _ending(shell: Shell) -> None:
    game, _ = played_until(shell, lambda game, _: game.progress.finished, _CALDERA)
    shell.push(EndingScreen(watch(shell, game).session))
    wait(shell, 12)


def _zone_map(shell: Shell) -> None:
    """The map shows what the window has seen, so the bot plays there."""
    game, bot = played_until(
        shell, lambda game, _: not game.aboard and bool(game.progress.quests) and not game.speech
    )
    screen = start_playing(shell, game, slot=1)
    screen.each_tick = bot.decide
    wait(shell, 60)
    shell.notices.clear()
    screen.act(Control.ZONE_MAP)


def _boss_in_a_fury(world: World) -> bool:
    return (
        bool(world.boss and world.boss.phase)
        and len(world.hazards) >= 3
        and world.hazards[-1].began == world.tick
    )


def _cleared(shell: Shell) -> PlayScreen:
    return watch(shell, played_until(shell, lambda game, _: bool(game.progress.cleared))[0])


def _inventory(shell: Shell) -> None:
    game = back_from_the_beach(shell)
    watch(shell, game).act(Control.INVENTORY)
    gear = [
        place for place, item in enumerate(game.progress.bag) if item and item.id in game.content.rules.gear
    ]
    _point_at(shell, f"place/{gear[-1]}")


def _sheet(shell: Shell) -> None:
    watch(shell, back_from_the_beach(shell)).act(Control.SHEET)
    _point_at(shell, "stat/melee_damage")


def _ghost_sheet(shell: Shell) -> None:
    watch(shell, back_from_the_beach(shell)).act(Control.SHEET)
    _click(shell, "member/ghost")
    _point_at(shell, "stat/health")


def _tree(shell: Shell) -> None:
    watch(shell, back_from_the_beach(shell)).act(Control.SKILL_TREE)


def _grown_tree(shell: Shell) -> Game:
    """The captain has half of the first branch, its first keystone, and a fork on each skill that has any."""
    game, rules = back_from_the_beach(shell), shell.content.rules
    keystone, kind = next(iter(rules.keystones.items()))
    for skill in rules.skills_on(kind.branch)[: kind.needs + 1]:
        game.campaign.grant(next(iter(rules.forks_of(skill)), skill))
    game.campaign.grant(keystone)
    game.progress.points = _POINTS_IN_HAND
    game.progress.points_spent = sum(rules.nodes[node].cost for node in game.progress.nodes)
    watch(shell, game).act(Control.SKILL_TREE)
    return game


def _forks(shell: Shell) -> None:
    rules = _grown_tree(shell).content.rules
    _click(shell, f"skill/{rules.forks_of(rules.tuning.start_skill)[-1]}")


def _keystone(shell: Shell) -> None:
    _click(shell, f"skill/{list(_grown_tree(shell).content.rules.keystones)[1]}")


def _point_at(shell: Shell, widget: str) -> None:
    shell.draw()
    box = shell.ui.hotspots.shown[widget].box
    shell.point_at(Vec2d(box.centre_x, box.centre_y))


def _click(shell: Shell, widget: str) -> None:
    _point_at(shell, widget)
    shell.act(FixedAction.PRIMARY)
    shell.update(0)


def _talk_to(shell: Shell, game: Game, person: str) -> None:
    screen = watch(shell, game)
    screen.session.submit(
        Use(next(thing.id for thing in game.world.things.values() if thing.person == person))
    )
    wait(shell, 6)
    shell.top.act(FixedAction.BACK)
    wait(shell, 2)


def _shop(shell: Shell) -> None:
    _talk_to(shell, back_from_the_beach(shell), "merchant")
    shell.top.act(Pick(1))
    wait(shell, 0.1)
    _point_at(shell, "gear/1")


def _ashore(shell: Shell) -> Game:
    return played_until(shell, _has_landed)[0]


def _journal(shell: Shell) -> None:
    _talk_to(shell, _ashore(shell), "cook")
    shell.top.act(Pick(1))
    shell.top.act(FixedAction.BACK)
    shell.top.act(Control.JOURNAL)


def _save(shell: Shell) -> None:
    game = back_from_the_beach(shell)
    _use(shell, game, ThingKind.CABIN_DOOR).session.submit(Save(1, "Barbacana"))
    shell.notices.clear()
    _use(shell, game, ThingKind.CABIN_DOOR)


def _slot_choice(shell: Shell) -> None:
    _save(shell)
    screen = shell.screens[0]
    if isinstance(screen, PlayScreen):
        screen.session.game.put_ashore(shell.content.islands.zones["caribbean/2"])
        screen.autosave.keep()
    _title(shell)
    _click(shell, "title/load")


def _checkpoints(shell: Shell) -> None:
    _slot_choice(shell)
    _click(shell, f"checkpoint/all {len(find_checkpoints(shell.home)[0])}")


def _key_conflict(shell: Shell) -> None:
    _over_title(KeysScreen)(shell)
    _click(shell, "control/shout")
    shell.key("R")


def _whole_chart(shell: Shell) -> None:
    _use(shell, played_until(shell, lambda *_: True, _CALDERA)[0], ThingKind.HELM)


def _landing_choice(shell: Shell) -> None:
    _whole_chart(shell)
    _click(shell, "island/ghost")


def _meeting(zone: str, speaker: str) -> Callable[[Shell], None]:
    def meet(shell: Shell) -> None:
        watch(
            shell,
            played_until(shell, lambda game, _: bool(game.speech and game.speech.speaker == speaker), zone)[
                0
            ],
        )
        wait(shell, 1)

    return meet


def _horde(shell: Shell) -> None:
    """Thirty enemies are set on the captain at once, and she is armoured to stand it."""
    game, bot = played_until(shell, _has_landed)
    world = game.world
    world.captain.sheet.attach("horde", [Trait("defence", add=_UNHURT)])
    for enemy in world.enemies:
        enemy.sheet.attach("horde", [Trait("pursuit", add=_UNHURT)])
    for enemy in sorted(world.enemies, key=world.captain.gap_to)[:_HORDE]:
        wake_pack(world, enemy)
    game.submit([WalkTo(_showcase(world))])
    for _ in range(ticks(25)):
        game.step()
    start_playing(shell, game, slot=1).each_tick = bot.decide
    shell.notices.clear()
    wait(shell, 1.5)


def _with_overlays(*overlays: Overlay) -> Callable[[Shell], None]:
    """Show overlays in the graveyard, after the bot has fought there for a while in the window."""

    def show(shell: Shell) -> None:
        watch_from("ghost/2", _outnumbered, 1.9)(shell)
        for overlay in overlays:
            shell.debug_state.toggle(overlay)

    return show


def _console(shell: Shell) -> None:
    shell.debug_state.enabled = True
    watch(shell, _ashore(shell))
    shell.point_at(Vec2d(shell.ui.canvas.box.centre_x + 70, shell.ui.canvas.box.centre_y - 10))
    shell.act(FixedAction.SHOW_HELP)
    shell.act(FixedAction.CONSOLE)
    for line in (
        "spawn crab 3",
        "set melee_damage 40",
        "eval melee_damage * critical_damage / 100",
        "give goold 500",
    ):
        shell.top.typed(line)
        shell.act(FixedAction.ACCEPT)
    shell.top.typed("spawn cursed_")
    shell.act(FixedAction.COMPLETE)
    wait(shell, 1.2)


def _replay(shell: Shell) -> None:
    """Show a replay that is paused in the thick of the first fight."""
    game, bot = played_until(shell, lambda *_: True)
    recorder, moment = Recorder(game), 0
    while not (bot.finished or game.progress.cleared):
        game.step(bot.decide())
        moment = moment or game.progress.ticks * _outnumbered(game.world)
    write_atomically(file := shell.home / f"beach{SUFFIX}", recorder.so_far())
    shell.settings.lessons, shell.debug_state.pace.paused = False, True
    shell.show(screen := SpectatorScreen(shell, Playback(read_replay(file), shell.content)))
    shell.debug_state.toggle(Overlay.LOG)
    screen.seek(moment + ticks(1.5))
    wait(shell, 2)


def _showcase(world: World) -> Vec2d:
    return next(pack.area.centre for pack in world.map.packs if pack.name == "showcase")


SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "title": _title,
    "controls": _over_title(ControlsScreen),
    "credits": _over_title(CreditsScreen),
    "options": _over_title(OptionsScreen),
    "keys": _key_conflict,
    "slots": _slot_choice,
    "checkpoints": _checkpoints,
    "prologue": _prologue,
    "ship": _ship,
    "chart": _chart,
    "whole_chart": _whole_chart,
    "landing_choice": _landing_choice,
    "landing": _landing,
    "fight": _fight,
    "elite": _elite,
    "horde": _horde,
    "stockade": watch_from(_JUNGLE, _in_the_stockade, 0.6),
    "cliffs": watch_from(_CLIFFS, _outnumbered, 0.7),
    "plant": watch_from(_CLIFFS, _boss_in_a_fury, 0.6),
    "wrecks": watch_from("ghost/1", _outnumbered, 0.7),
    "graveyard": watch_from("ghost/2", _outnumbered, 0.7),
    "ruins": watch_from("ghost/3", _outnumbered, 0.7),
    "magordito": watch_from("ghost/3", _boss_in_a_fury, 0.6),
    "caldera": watch_from(_CALDERA, _among_the_vents, 1.2),
    "cleon": watch_from(_CALDERA, _boss_in_a_fury, 0.6),
    "ending": _ending,
    "zone_map": _zone_map,
    "chests": _cleared,
    "inventory": _inventory,
    "sheet": _sheet,
    "ghost_sheet": _ghost_sheet,
    "skills": _tree,
    "forks": _forks,
    "keystone": _keystone,
    "old_man": lambda shell: _talk_to(shell, back_from_the_beach(shell), "old_man"),
    "cook": lambda shell: _talk_to(shell, _ashore(shell), "cook"),
    "morty": _meeting("ghost/1", "morty"),
    "cartographer": _meeting(_CALDERA, "cartographer"),
    "journal": _journal,
    "shop": _shop,
    "stash": lambda shell: _use(shell, back_from_the_beach(shell), ThingKind.STASH),
    "pause": lambda shell: watch(shell, _ashore(shell)).act(FixedAction.BACK),
    "save": _save,
    "overlays": _with_overlays(Overlay.STATS, Overlay.LOG),
    "paths": _with_overlays(Overlay.SHAPES, Overlay.PATHS),
    "console": _console,
    "replay": _replay,
    **HARD_TO_READ,
    **MAZE_SITUATIONS,
}
