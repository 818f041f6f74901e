"""The named situations of `doppleganger shot`. Most are reached by playing: the bot does the fighting."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.commandant import COMMANDANT_SITUATIONS
from doppleganger.client.devtools.shots.curio_situations import CURIO_SITUATIONS
from doppleganger.client.devtools.shots.double import DOUBLE_SITUATIONS
from doppleganger.client.devtools.shots.drop_situations import DROP_SITUATIONS
from doppleganger.client.devtools.shots.fort import FORT_SITUATIONS
from doppleganger.client.devtools.shots.garrison import garrison
from doppleganger.client.devtools.shots.guardians import GUARDIAN_SITUATIONS
from doppleganger.client.devtools.shots.hard_to_read import HARD_TO_READ
from doppleganger.client.devtools.shots.hermit import HERMIT_SITUATIONS
from doppleganger.client.devtools.shots.late_outfit import late_outfit
from doppleganger.client.devtools.shots.logbook_situations import LOGBOOK_SITUATIONS
from doppleganger.client.devtools.shots.loot_situations import LOOT_SITUATIONS
from doppleganger.client.devtools.shots.maze_situations import MAZE_SITUATIONS
from doppleganger.client.devtools.shots.menu_situations import MENU_SITUATIONS
from doppleganger.client.devtools.shots.panel_situations import PANEL_SITUATIONS
from doppleganger.client.devtools.shots.playtest_situations import PLAYTEST_SITUATIONS
from doppleganger.client.devtools.shots.quest_situations import QUEST_SITUATIONS
from doppleganger.client.devtools.shots.reef_pack import reef_pack
from doppleganger.client.devtools.shots.showcase import fight_in
from doppleganger.client.devtools.shots.staging import (
    CALDERA,
    NEAR,
    SEED,
    ashore,
    click,
    has_landed,
    outnumbered,
    played_until,
    use_thing,
    wait,
    watch,
    watch_best_moment,
    watch_from,
)
from doppleganger.client.devtools.shots.story_situations import STORY_SITUATIONS
from doppleganger.client.devtools.shots.task_situations import TASK_SITUATIONS
from doppleganger.client.devtools.shots.voyage_panels import VOYAGE_PANELS
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.scene.preloading import finish_preloading
from doppleganger.client.screens.ending import EndingScreen
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.title import start_playing
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast, WalkTo
from doppleganger.core.words import CLONE_KEY, ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.bot import Bot
from doppleganger.saves.controls import Control
from doppleganger.world.monsters import wake_pack
from doppleganger.world.state import World
from stats import Trait

_JUNGLE, _CLIFFS = "caribbean/2", "caribbean/3"
_HORDE, _UNHURT = 30, 10**4
_HER_PLACE, _GHOSTS_PLACE = Vec2d(0, 2), Vec2d(2.2, -0.4)


def stage(shell: Shell, situation: str) -> None:
    """Bring the shell to a situation, and draw the frame."""
    SITUATIONS[situation](shell)
    # Hovering follows the frame before, and the minimap is begun by it.
    shell.draw()
    finish_preloading()
    shell.draw()


def _prologue(shell: Shell) -> None:
    watch(shell, Game.new(shell.content, SEED))
    shell.top.act(FixedAction.BACK)
    wait(shell, 3)


def _after_prologue(shell: Shell) -> Game:
    return played_until(shell, lambda game, _: not game.speech)[0]


def _ship(shell: Shell) -> None:
    watch(shell, _after_prologue(shell))


def _chart(shell: Shell) -> None:
    use_thing(shell, _after_prologue(shell), ThingKind.HELM)


def _landing(shell: Shell) -> None:
    watch(shell, ashore(shell))


def _fight(shell: Shell) -> None:
    """The captain runs to the pack that the map calls `showcase`, with whatever follows, and fights there."""

    def approach() -> tuple[Game, Bot]:
        game, bot = played_until(shell, has_landed)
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


def _among_the_vents(world: World) -> bool:
    return sum(hazard.context.caster is world.traps.get("vent") for hazard in world.hazards) >= 2


def _ending(shell: Shell) -> None:
    game, _ = played_until(shell, lambda game, _: game.progress.finished, CALDERA)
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


def _whole_chart(shell: Shell) -> None:
    use_thing(shell, played_until(shell, lambda *_: True, CALDERA)[0], ThingKind.HELM)


def _landing_choice(shell: Shell) -> None:
    _whole_chart(shell)
    click(shell, "island/ghost")


def _horde(shell: Shell) -> None:
    """Thirty enemies are set on the captain at once, and she is armoured to stand it."""
    game, bot = played_until(shell, has_landed)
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


def _showcase(world: World) -> Vec2d:
    return next(pack.area.centre for pack in world.map.packs if pack.name == "showcase")


SITUATIONS: dict[str, Callable[[Shell], object]] = {
    **MENU_SITUATIONS,
    "prologue": _prologue,
    "ship": _ship,
    "chart": _chart,
    "whole_chart": _whole_chart,
    "landing_choice": _landing_choice,
    "landing": _landing,
    "fight": _fight,
    "elite": _elite,
    "horde": _horde,
    "garrison": garrison,
    "stockade": watch_from(_JUNGLE, _in_the_stockade, 0.6),
    "cliffs": watch_from(_CLIFFS, outnumbered, 0.7),
    "plant": watch_from(_CLIFFS, _boss_in_a_fury, 0.6),
    "wrecks": watch_from("ghost/1", outnumbered, 0.7),
    "graveyard": watch_from("ghost/2", outnumbered, 0.7),
    "ruins": watch_from("ghost/3", outnumbered, 0.7),
    "magordito": watch_from("ghost/3", _boss_in_a_fury, 0.6),
    "shallows": fight_in("reef/1"),
    "trench": fight_in("reef/2"),
    "caldera": watch_from(CALDERA, _among_the_vents, 1.2),
    "cleon": watch_from(CALDERA, _boss_in_a_fury, 0.6),
    "ending": _ending,
    "zone_map": _zone_map,
    "chests": _cleared,
    "late_outfit": late_outfit,
    **FORT_SITUATIONS,
    **COMMANDANT_SITUATIONS,
    **HERMIT_SITUATIONS,
    **GUARDIAN_SITUATIONS,
    **DOUBLE_SITUATIONS,
    **CURIO_SITUATIONS,
    **DROP_SITUATIONS,
    **QUEST_SITUATIONS,
    **TASK_SITUATIONS,
    **PANEL_SITUATIONS,
    **VOYAGE_PANELS,
    **STORY_SITUATIONS,
    **LOOT_SITUATIONS,
    **LOGBOOK_SITUATIONS,
    **PLAYTEST_SITUATIONS,
    **HARD_TO_READ,
    "reef_pack": reef_pack,
    **MAZE_SITUATIONS,
}
