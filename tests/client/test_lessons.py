"""The first fights teach by doing."""

from pathlib import Path

import pytest

from doppleganger.campaign.lessons import learned
from doppleganger.client.screens.title import start_playing
from doppleganger.content.translations import Language
from doppleganger.core.commands import LearnLesson, WalkTo
from doppleganger.game.game import Game
from doppleganger.saves import slots
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.actors import Dummy
from doppleganger.world.pincer import is_in_the_pincer
from tests.client.skirmish import ashore, sturdy_crab, words_on_screen

OLD_SAVE = Path(__file__).parents[1] / "saves" / "fixtures" / "late_game.sav"


def guide_of(player):
    return player.shell.screens[0].hud.guide


def load(player, progress):
    start_playing(player.shell, Game(player.shell.content, progress), slot=2)
    player.wait(0.1)


def knowing(player, *lessons):
    player.start_new_game()
    player.session.submit(*map(LearnLesson, lessons))
    load(player, player.game.campaign.snapshot())


def strike(player, foe):
    player.look()
    player.click(player.on_target(foe))


def test_a_newcomer_who_follows_the_prompts_does_every_move_in_turn(player):
    player.start_new_game()
    world, guide = ashore(player), guide_of(player)
    crab = sturdy_crab(player)
    player.wait(0.4)
    assert "Ghost here" in words_on_screen(player)
    player.point(player.on_ground(guide.prompt().ghost_spot))
    player.press("r")
    player.wait(0.1)
    assert is_in_the_pincer(world, crab)
    assert "Click it to strike" in words_on_screen(player)
    strike(player, crab)
    player.until(lambda: guide.lesson() == "swap")
    assert "takes 50% more" in words_on_screen(player)
    player.press("r")
    strike(player, crab)
    player.until(lambda: guide.lesson() == "sidestep")
    player.press("space")
    player.until(lambda: guide.lesson() == "skill" and not guide.is_praising)
    assert "press Q to use Lunge" in words_on_screen(player)
    player.press("q")
    player.until(lambda: guide.lesson() == "shoot")
    player.wait(0.5)
    assert learned(player.game.progress) >= {"strike", "ghost", "pincer", "swap", "sidestep", "skill"}


def test_at_the_dummy_the_ring_shows_where_to_stand_and_the_cheer_has_her_own_number(player):
    knowing(player, "strike", "ghost")
    world, guide = player.game.world, guide_of(player)
    player.game.campaign.grant("vice")
    dummy = next(actor for actor in world.actors.values() if isinstance(actor, Dummy))
    assert guide.lesson() is None
    toward_her = (world.captain.at - dummy.at).normalized()
    teleport(world, world.captain, dummy.at + toward_her * 1.5)
    player.wait(0.1)
    player.point(player.on_ground(dummy.at + toward_her.rotated_degrees(45) * 1.2))
    player.press("r")
    player.wait(0.1)
    assert not is_in_the_pincer(world, dummy)
    player.session.submit(WalkTo(guide.prompt().captain_spot))
    player.until(lambda: is_in_the_pincer(world, dummy))
    said = [word.text for word in player.session.scene.effects.words.showing]
    assert "Pincer! +70%" in said


def test_after_loading_only_what_she_has_not_done_is_taught(player):
    player.start_new_game()
    ashore(player)
    strike(player, sturdy_crab(player))
    player.until(lambda: "strike" in learned(player.game.progress))
    player.game.campaign.sheet.gain_experience(5)
    load(player, player.game.campaign.snapshot())
    ashore(player)
    sturdy_crab(player)
    assert guide_of(player).lesson() == "ghost"


def test_a_veteran_begins_with_the_pincer(player):
    load(player, slots.load(OLD_SAVE).game.progress)
    ashore(player)
    sturdy_crab(player)
    assert guide_of(player).lesson() == "pincer"


def test_an_ignored_lesson_lets_the_next_go_first(player):
    knowing(player, "strike", "sidestep", "drink")
    ashore(player)
    sturdy_crab(player)
    assert guide_of(player).lesson() == "ghost"
    guide_of(player).update(21)
    assert guide_of(player).lesson() == "skill"


def test_with_lessons_off_nothing_is_prompted_or_praised(player):
    player.start_new_game()
    player.shell.choose(lessons=False)
    world = ashore(player)
    crab = sturdy_crab(player)
    player.point(player.on_ground(crab.at + (crab.at - world.captain.at).normalized() * 1.5))
    player.press("r")
    player.wait(0.1)
    assert is_in_the_pincer(world, crab)
    assert guide_of(player).prompt() is None


@pytest.mark.parametrize(("language", "word"), [(Language.ENGLISH, "forks"), (Language.SPANISH, "variantes")])
def test_an_old_save_tells_of_its_refund_until_it_is_read(launch, language, word):
    player, progress = launch(language), slots.load(OLD_SAVE).game.progress
    progress.points_spent += 500
    load(player, progress)
    player.wait(15)
    said = words_on_screen(player)
    assert word in said
    assert f"{player.game.progress.points - progress.points}." in said
    player.click("hud/refund/close")
    assert word not in words_on_screen(player)
