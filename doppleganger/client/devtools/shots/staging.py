"""Reaching a moment of the game by having the bot play up to it, and acting there as a player would."""

from collections.abc import Callable

from pymunk import Vec2d

from doppleganger.campaign.lessons import learn
from doppleganger.campaign.progress import Progress
from doppleganger.client.app.shell import Shell
from doppleganger.client.hud.lessons import LESSONS
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.scene.depth import depth_of
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.title import start_playing
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Use
from doppleganger.core.words import AttackKind, QuestState, ThingKind
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.maps.islands import Archipelago
from doppleganger.playtest.bot import Bot
from doppleganger.workshop.trial import captain_for
from doppleganger.world.state import World

SEED = 1
BEACH, CALDERA = "caribbean/1", "volcanic/1"
_AFTER_THE_BEACH: dict[Archipelago, Progress] = {}
_PATIENCE = ticks(60 * 60)
_REHEARSAL = ticks(6)
_FADING_IN = ticks(0.6)
_AFTERMATH = ticks(0.07)
NEAR = 4.5


def wait(shell: Shell, seconds: float) -> None:
    for _ in range(ticks(seconds)):
        shell.update(TICK)


def watch(shell: Shell, game: Game) -> PlayScreen:
    screen = start_playing(shell, game, slot=1)
    shell.notices.clear()
    wait(shell, 1)
    return screen


def played_until(shell: Shell, done: Callable[[Game, Bot], bool], zone: str = BEACH) -> tuple[Game, Bot]:
    game = _bound_for(shell, zone)
    bot = Bot(game, zone, save_slot=1)
    while not (done(game, bot) or bot.finished) and game.progress.ticks < _PATIENCE:
        game.step(bot.decide())
    return game, bot


def _bound_for(shell: Shell, zone: str) -> Game:
    """Return a game aboard, with the zones before that one done and a captain who is fit for it."""
    content = shell.content
    *behind, goal = (content.islands.zones[each] for each in content.islands.route_to(zone))
    if not behind:
        return Game.new(content, SEED)
    progress = captain_for(content, goal, SEED)
    progress.cleared = [each.id for each in behind]
    progress.reached = [each.id for each in (*behind, goal) if each not in content.islands.first_zones]
    progress.treasures = list(dict.fromkeys(filter(None, (each.island.after for each in (*behind, goal)))))
    progress.bosses = list(progress.treasures)
    # A quest that is still open would lead the bot back to an earlier zone.
    for quest, kind in content.rules.quests.items():
        if any(step.zone in progress.cleared for step in kind.all_steps):
            progress.quests[quest] = QuestState.DONE
    return Game(content, progress)


def back_from_the_beach(shell: Shell) -> Game:
    """Return a game aboard after the beach, which is played only the first time that it is asked for."""
    if (islands := shell.content.islands) not in _AFTER_THE_BEACH:
        game, _ = played_until(shell, lambda game, _: game.aboard and bool(game.progress.cleared))
        _AFTER_THE_BEACH[islands] = game.campaign.snapshot()
    return Game(shell.content, _AFTER_THE_BEACH[islands])


def watch_from(goal: str, begun: Callable[[World], bool], seconds: float) -> Callable[[Shell], None]:
    """The bot plays until something begins, and on for a while in the window."""

    def watch(shell: Shell) -> None:
        game, bot = played_until(shell, lambda game, _: not game.speech and begun(game.world), goal)
        start_playing(shell, game, slot=1).each_tick = bot.decide
        shell.notices.clear()
        wait(shell, seconds)

    return watch


def watch_best_moment(shell: Shell, approach: Callable[[], tuple[Game, Bot]]) -> None:
    """Games repeat exactly, so a rehearsal without the picture finds the tick to stop at."""
    game, bot = approach()
    drama, flashes_until = {}, 0
    for _ in range(_REHEARSAL):
        health = game.world.captain.health.share
        game.step(bot.decide())
        if game.world.captain.health.share < health:
            flashes_until = game.progress.ticks + 2 * _AFTERMATH
        # A flash lasts a blink in play, but in a still it would be taken for her colours.
        drama[game.progress.ticks] = _drama(game.world) * (game.progress.ticks > flashes_until)
    best = max(list(drama)[_FADING_IN:], key=drama.__getitem__)
    game, bot = approach()
    screen = start_playing(shell, game, slot=1)
    screen.each_tick = bot.decide
    shell.notices.clear()
    while game.progress.ticks < best:
        shell.update(TICK)
    # The bot unlocks skills in the thick of a fight, which no player does.
    screen.hud.feed.entries.clear()


def _drama(world: World) -> int:
    captain, casting = world.captain, world.captain.casting
    near = [enemy for enemy in world.enemies if enemy.gap_to(captain) < NEAR]
    blow = captain.loadout.basic_attacks.get(AttackKind.MELEE)
    struck = casting is not None and casting.granted is blow and world.tick - casting.lands == _AFTERMATH
    ghost_in_view = world.ghost is not None and NEAR / 3 < world.ghost.gap_to(captain) < NEAR
    faces_us = depth_of(captain.facing) > -0.5
    return (
        len(near)
        + sum(enemy.winding_up(world.tick) for enemy in near)
        + 10 * struck
        + 5 * ghost_in_view
        + 12 * (faces_us and world.tick >= captain.untouchable_until)
    )


def has_landed(game: Game, _: Bot) -> bool:
    return not (game.aboard or game.speech or game.world.pending_scenarios)


def ashore(shell: Shell) -> Game:
    return played_until(shell, has_landed)[0]


def quietly_ashore(shell: Shell, zone: str) -> Game:
    """Return a game in a zone where nobody speaks, with a captain who has had her lessons."""
    progress = captain_for(shell.content, shell.content.islands.zones[zone], SEED)
    for lesson in LESSONS:
        learn(progress, lesson)
    game = Game.begin(shell.content, Origin(progress=progress, ashore=zone))
    game.world.pending_scenarios.clear()
    game.world.trigger_areas.clear()
    return game


def outnumbered(world: World) -> bool:
    return sum(enemy.awake and enemy.gap_to(world.captain) < NEAR for enemy in world.enemies) >= 4


def use_thing(shell: Shell, game: Game, kind: ThingKind) -> PlayScreen:
    screen = watch(shell, game)
    screen.session.submit(Use(game.world.usable(kind)[0].id))
    wait(shell, 4)
    return screen


def point_at(shell: Shell, widget: str) -> None:
    shell.draw()
    box = shell.ui.hotspots.shown[widget].box
    shell.point_at(Vec2d(box.centre_x, box.centre_y))


def click(shell: Shell, widget: str) -> None:
    point_at(shell, widget)
    shell.act(FixedAction.PRIMARY)
    shell.update(0)
