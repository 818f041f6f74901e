"""The zone map, the lessons, the ending and the tide, through the real window."""

from itertools import cycle

from pymunk import Vec2d

from doppleganger.client.hud.minimap import pins
from doppleganger.core.commands import Cast, ShootAt
from doppleganger.core.events import AbilityUsed
from doppleganger.core.words import ThingKind
from doppleganger.saves.settings_file import load_settings
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.monsters import spawn
from tests.arena import Play


def test_tab_shows_what_she_has_seen_and_the_chests_once_they_come(player):
    def pinned():
        player.press("Tab")
        shown = [pin for pin, _ in player.shell.top.pins]
        player.press("Tab")
        return shown

    player.start_new_game()
    player.land()
    player.wait(0.1)
    assert pinned() == ["boat", "person", "captain"]
    for enemy in list(player.game.world.enemies):
        kill(player.game.world, enemy)
    player.wait(0.1)
    assert (pinned().count("chest"), player.screen) == (2, "PlayScreen")


def test_the_lessons_can_be_skipped_for_good_and_brought_back(player, home):
    player.start_new_game()
    player.land()
    guide = player.shell.top.hud.guide
    assert guide.lesson() == "walk"
    player.click("guide/skip/short")
    assert (guide.lesson(), load_settings(home).settings.lessons) == (None, False)
    player.press("o")
    player.click("options/lessons")
    assert guide.lesson() == "walk"


def test_the_credits_follow_the_ending_and_then_the_helm_offers_a_higher_tide(player):
    player.start_new_game()
    player.use(ThingKind.HELM)
    assert [name for name in player.shell.ui.hotspots.shown if "/" in name] == [
        "chart/sea",
        "island/caribbean",
        "common/resume",
    ]
    player.press("Escape")
    player.game.progress.treasures += ["plant", "magordito", "cleon"]
    player.game.world.pending_scenarios.append("ending")
    player.until(lambda: player.screen == "ConversationScreen")
    player.press("Escape")
    player.wait(0.1)
    player.press("Escape")
    assert player.screen == "EndingScreen"
    player.wait(2.1)
    player.click("ending/go_on")
    player.use(ThingKind.HELM)
    player.click("tide/raise")
    player.press("Return")
    assert (player.game.progress.tide, player.screen) == (1, "PlayScreen")
    player.use(ThingKind.HELM)
    for button, tide in (("tide/lower", 0), ("tide/raise", 1)):
        player.click(button)
        assert (player.game.progress.tide, player.screen) == (tide, "ChartScreen")
    player.wait(0.5)
    player.click("island/volcanic")
    assert player.game.world.zone.id == "volcanic/1"


def test_the_minimap_fills_in_and_marks_the_last_five_enemies(player):
    player.start_new_game()
    player.land()
    player.wait(0.1)
    scene, world = player.session.scene, player.game.world
    seen = scene.explored.miniature.plan().picture.pixels[..., 3].sum()
    player.click(player.on_ground(world.captain.at + Vec2d(3, -1)))
    player.wait(0.8)
    assert scene.explored.miniature.plan().picture.pixels[..., 3].sum() > seen
    for left, marked in ((6, 0), (5, 5)):
        for enemy in sorted(world.enemies, key=world.captain.gap_to)[:-left]:
            kill(world, enemy)
        assert [pin for pin, _ in pins(scene)].count("enemy") == marked


def test_every_unique_and_fork_can_be_drawn_at_work(player, rules):
    player.start_new_game()
    play, seen = Play(player.game), []
    player.session.listeners.append(seen.append)
    play.learn(*rules.skills)
    play.toughen()
    uniques = cycle(gear for gear, kind in rules.gear.items() if kind.power)
    for gear, (fork, kind) in zip(uniques, rules.forks.items(), strict=False):
        play.wear(gear)
        play.bag.places[:] = [None] * len(play.bag.places)
        play.learn(fork)
        if len(play.world.enemies) < 3:
            spawn(play.world, "cursed_wolf", play.captain.at + Vec2d(0, 3), pack=99)
        play.sheet.restore()
        play.captain.ready_at.clear()
        play.progress.skill_keys[0] = kind.skill
        aim = play.captain.at + Vec2d(0.5, 0)
        player.session.submit(Cast(0, aim), ShootAt(play.captain.at + Vec2d(0, 3)))
        player.wait(0.3)
    shots = [event.actor for event in seen if isinstance(event, AbilityUsed) and event.ability == "shot"]
    assert set(shots) - {play.captain.id}
