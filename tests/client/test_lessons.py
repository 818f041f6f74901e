"""The first fights teach by doing."""

from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
from pymunk import Vec2d

from doppleganger.campaign.lessons import learned
from doppleganger.client.drawing.box import Box
from doppleganger.client.hud.lesson_marks import Caption
from doppleganger.client.hud.lessons import LESSONS, Prompt
from doppleganger.client.screens.title import start_playing
from doppleganger.content.translations import Language
from doppleganger.core.commands import LearnLesson, WalkTo
from doppleganger.game.game import Game
from doppleganger.saves import slots
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.actors import Dummy
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.pincer import is_in_the_pincer
from stats import Trait
from tests.client.skirmish import ashore, open_way, sturdy_crab, words_on_screen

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


def toughen(captain):
    captain.sheet.attach("test", [Trait("health", add=900)])
    captain.sheet.restore()


def strike(player, foe):
    player.look()
    player.click(player.on_target(foe))


def test_a_newcomer_who_follows_the_prompts_does_every_move_in_turn(player):
    player.start_new_game()
    world, guide = ashore(player), guide_of(player)
    toughen(world.captain)
    crab = sturdy_crab(player)
    player.wait(0.4)
    assert "Ghost here" in words_on_screen(player)
    player.point(player.on_ground(guide.prompt().ghost_spot))
    player.press("r")
    player.wait(0.1)
    assert is_in_the_pincer(world, crab)
    assert "Your ghost is up" in words_on_screen(player)
    player.until(lambda: guide.lesson() == "pincer")
    assert "Click it to strike" in words_on_screen(player)
    strike(player, crab)
    player.until(lambda: guide.is_praising)
    assert "takes 50% more" in words_on_screen(player)
    player.until(lambda: guide.prompt() is None)
    player.hold(player.on_target(crab))
    player.until(lambda: guide.lesson() == "swap")
    player.let_go()
    player.press("r")
    player.until(lambda: guide.lesson() == "sidestep", 20)
    player.press("space")
    player.until(lambda: guide.lesson() == "skill" and not guide.is_praising)
    assert "press Q to use Lunge" in words_on_screen(player)
    player.press("q")
    player.until(lambda: guide.lesson() == "shoot")
    player.wait(0.5)
    assert learned(player.game.progress) >= {"strike", "ghost", "pincer", "swap", "sidestep", "skill"}


def test_lessons_done_in_a_rush_are_praised_in_turn_with_a_breath_after_each_and_no_caption(player):
    knowing(player, "strike")
    world, guide, told = ashore(player), guide_of(player), []
    crab = sturdy_crab(player)
    player.point(player.on_ground(guide.prompt().ghost_spot))
    player.press("r")
    player.wait(0.1)
    strike(player, crab)
    toughen(world.captain)
    while guide.lesson() is None:
        told.append(guide.prompt())
        player.wait(0.25)
    assert [prompt for prompt, _ in groupby(told)] == [
        Prompt("guide/ghost/done"),
        None,
        Prompt("guide/pincer/done"),
        None,
    ]


@pytest.fixture
def attacked(player):
    """A crab has turned on her, the ghost stands well away, and the swap is being taught."""
    knowing(player, *LESSONS.keys() - {"swap"})
    world = ashore(player)
    player.point(player.on_ground(world.captain.at + open_way(world) * 4.5))
    player.press("r")
    crab = sturdy_crab(player, 1)
    crab.provoked_until = world.tick + 9999
    player.until(lambda: guide_of(player).lesson() == "swap")
    assert crab.casting.target is world.captain
    return world


def test_the_swap_is_not_taught_once_an_enemy_is_at_the_ghost(player, attacked):
    rouse(attacked, spawn(attacked, "crab", attacked.ghost.at + Vec2d(0.5, 0), pack=98))
    for _ in range(20):
        player.wait(0.1)
        assert guide_of(player).lesson() is None


def test_the_swap_is_not_taught_into_a_mark(player, attacked):
    teleport(attacked, attacked.ghost, attacked.captain.at)
    player.until(lambda: attacked.hazards)
    assert guide_of(player).lesson() is None


@pytest.mark.parametrize("lesson", ["pincer", "skill", "sidestep"])
def test_a_caption_covers_neither_her_nor_the_ghost_nor_its_enemy(player, monkeypatch, lesson):
    knowing(player, *LESSONS.keys() - {lesson})
    world, scene = ashore(player), player.session.scene
    player.point(player.on_ground(world.captain.at + open_way(world) * 2))
    player.press("r")
    crab = sturdy_crab(player, 1)
    crab.provoked_until = world.tick + 9999
    player.until(lambda: guide_of(player).lesson() == lesson)
    placed, boxes, her = Caption._placed, [], world.captain.at
    monkeypatch.setattr(Caption, "_placed", lambda *given: boxes.append(placed(*given)) or boxes[-1])
    for turn in range(0, 360, 30):
        teleport(world, crab, her + Vec2d(0.9, 0).rotated_degrees(turn))
        teleport(world, world.ghost, her + Vec2d(1.6, 0).rotated_degrees(turn + 60))
        player.look()
        pictures = map(scene.figures.picture_of, (world.captain, world.ghost, crab))
        bodies = [
            Box(x - 10, y - tall, 20, tall) for (_, x, y), tall in zip(pictures, (44, 44, 16), strict=True)
        ]
        assert not any(all(box.overlap(body)[2:]) for box in boxes[-1:] for body in bodies)
    assert len(boxes) >= 6


def test_a_ring_lies_under_the_captain(player, monkeypatch):
    player.start_new_game()
    world, canvas, pictures = ashore(player), player.shell.ui.canvas, []
    for prompt in (None, Prompt("guide/pincer", captain_spot=world.captain.at - Vec2d(0.5, 0.5))):
        monkeypatch.setattr(guide_of(player), "prompt", lambda prompt=prompt: prompt)
        player.shell.draw()
        pictures.append(np.asarray(canvas.photograph().resize(canvas.box[2:], 0)))
    _, x, y = player.session.scene.figures.picture_of(world.captain)
    changed = (pictures[0] != pictures[1]).any(axis=2)
    assert changed[y - 20 : y - 12, x + 18 : x + 22].all()
    assert not changed[y - 24 : y - 16, x - 2 : x + 2].any()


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
    player.until(lambda: guide.lesson() == "pincer")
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
