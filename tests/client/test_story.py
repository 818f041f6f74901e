import weakref

import numpy as np

from doppleganger.client.drawing import sprites
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.sprites import frame_afresh
from doppleganger.client.panels import story_picture
from doppleganger.client.ui.moods import face_of
from doppleganger.core.events import Spoke, ZoneEntered
from doppleganger.core.words import Mood
from doppleganger.world.monsters import rouse


def test_the_prologue_holds_one_picture_at_a_time_and_none_once_it_is_skipped(player, monkeypatch):
    held = []

    def watched(name, number):
        picture = frame_afresh(name, number)
        held.append(weakref.ref(picture.pixels))
        return picture

    monkeypatch.setattr(story_picture, "frame_afresh", watched)
    player.click("title/load")
    player.press("Escape")
    assert (player.game.picture, [each() is not None for each in held]) == ("ring", [False, True])
    player.press("1")
    player.press("Escape")
    assert (player.screen, player.game.picture, [each() for each in held]) == (
        "PlayScreen",
        None,
        [None] * len(held),
    )
    assert not [file for file in sprites._SHEETS if file.name.startswith("picture_")]


def test_each_mood_changes_each_face_and_one_without_a_picture_stays_plain(player):
    player.start_new_game()
    for who in ("captain", "ghost", "merchant", "old_man", "smith", "cook", "morty", "cartographer"):
        faces = {face_of(who, mood).pixels.tobytes() for mood in (None, *Mood)}
        portraits = {player.session.portrait_of(who, mood)[0].pixels.tobytes() for mood in (None, *Mood)}
        assert len(faces) == len(portraits) == len(Mood) + 1
    plain, glad = (player.session.portrait_of("cleon", mood)[0] for mood in (None, Mood.HAPPY))
    assert np.array_equal(plain.pixels, glad.pixels)


def test_whoever_has_a_remark_is_marked_until_it_is_said(player, rules):
    player.start_new_game()
    marks, progress = player.shell.top.hud.remark_marks, player.game.progress
    progress.flags.append("met_smith")
    progress.just_fell = True
    player.wait(0.5)
    assert marks.marked == {"merchant", "old_man", "smith"}
    player.game.talk(rules.pack.scenarios["smith"])
    player.wait(0.1)
    player.press("Escape")
    player.wait(0.1)
    assert marks.marked == {"merchant", "old_man"}


def test_banter_gives_way_to_a_fight_and_to_an_aside_and_takes_no_click(player):
    player.start_new_game()
    player.land()
    bubbles, world, widgets = player.shell.top.hud.bubbles, player.game.world, set(player.widgets)
    bubbles.notice(idle := Spoke("ghost", "banter/beach/1", idly=True))
    player.look()
    assert (bubbles.line, set(player.widgets)) == (idle, widgets)
    rouse(world, world.enemies[0])
    player.wait(0.3)
    assert bubbles.line is None
    bubbles.notice(aside := Spoke("skeleton", "hold/welcome"))
    player.wait(0.3)
    assert (bubbles.line, player.screen) == (aside, "PlayScreen")


def test_a_new_aside_does_not_wait_behind_the_rest_of_an_old_one(player):
    player.start_new_game()
    player.land()
    bubbles, shown = player.shell.top.hud.bubbles, []
    bubbles.notice(ZoneEntered(player.game.world.zone.id))
    for text in ("hold/welcome", "debts/first", "debts/how"):
        bubbles.notice(Spoke("skeleton", text))
    player.game.world.tick += 180
    bubbles.notice(Spoke("ghost", "debts/class"))
    while bubbles.line:
        shown.append(bubbles.line.text)
        bubbles.update(60)
    assert shown == ["hold/welcome", "debts/class"]


def test_a_line_does_not_break_between_a_number_and_its_seconds():
    assert BODY.wrapped("for 2.7 s or 3 swaps", BODY.width("for 2.7")) == ["for", "2.7 s", "or 3", "swaps"]
