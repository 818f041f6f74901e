from unittest.mock import patch

import pytest

from doppleganger.campaign.skill_tree import reset_price
from doppleganger.client.drawing.lettering import Face
from doppleganger.core.commands import Unlock
from doppleganger.core.events import Hit
from doppleganger.core.words import QuestState, ThingKind
from doppleganger.world.actors import Dummy
from tests.client.player import RIGHT


@pytest.fixture
def aboard(player):
    player.start_new_game()
    player.game.progress.gold = 300
    return player


def talk_to(player, person):
    player.click(player.on_target(next(t for t in player.game.world.things.values() if t.person == person)))
    player.until(lambda: player.screen == "ConversationScreen")
    player.press("Escape")


def test_buying_selling_and_buying_back(aboard):
    progress = aboard.game.progress
    talk_to(aboard, "merchant")
    aboard.click("choice/0")
    aboard.wait(0.1)
    aboard.click("potions/1", RIGHT)
    aboard.click("bag/0")
    aboard.click("shop/sell 3")
    assert (progress.gold, progress.bag[2].id, progress.bag[0].count) == (283, "mana_potion", 2)
    aboard.click("sold/0", RIGHT)
    aboard.press("Escape")
    assert (progress.gold, progress.bag[0].count, aboard.screen) == (280, 3, "PlayScreen")


def test_a_second_right_click_does_not_buy_what_slid_into_the_place(aboard):
    progress = aboard.game.progress
    progress.gold = 5000
    talk_to(aboard, "merchant")
    aboard.click("choice/0")
    aboard.wait(0.1)
    stocked = len(progress.stock)
    for place in ("gear/0", "gear/0", "gear/1"):
        aboard.click(place, RIGHT)
    assert len(progress.stock) == stocked - 2


def test_the_stash_takes_and_gives_items_and_gold(aboard):
    progress = aboard.game.progress
    aboard.use(ThingKind.STASH)
    aboard.click("bag/0", RIGHT)
    aboard.click("stash/stow_all 50")
    aboard.click("stash/fetch_some 50")
    assert (progress.bag[0], progress.stash[0].count, progress.gold, progress.stashed_gold) == (
        None,
        3,
        50,
        250,
    )
    aboard.click("stash/0")
    aboard.click("stash/fetch None")
    assert progress.bag[0].count == 3


def test_what_is_bought_in_the_tree_is_given_back_by_the_old_man(aboard, rules):
    progress, cost = aboard.game.progress, rules.forks["thunderclap"].cost
    progress.points, skills, gold = cost, dict(progress.skills), progress.gold
    aboard.session.submit(Unlock("thunderclap"))
    assert (progress.skills["clone"], progress.points) == ("thunderclap", 0)
    price = reset_price(aboard.game.campaign)
    talk_to(aboard, "old_man")
    for key in ("4", "1", "Escape"):
        aboard.press(key)
    assert (progress.skills, progress.points, progress.gold) == (skills, cost, gold - price)


def test_escape_leaves_a_conversation(aboard):
    talk_to(aboard, "old_man")
    aboard.press("Escape")
    assert (aboard.screen, aboard.game.speech) == ("PlayScreen", None)


def test_the_dummy_shows_the_damage_per_second_that_her_sheet_promises(aboard):
    world = aboard.game.world
    aboard.hold(aboard.on_target(next(actor for actor in world.actors.values() if isinstance(actor, Dummy))))
    aboard.wait(40)
    aboard.let_go()
    shown = aboard.shell.top.hud.practice.bout(world, str).per_second
    assert shown == pytest.approx(world.captain.sheet["melee_dps"], rel=0.08)


def hit_the_dummy(player, damage, source):
    world = player.game.world
    dummy = next(actor for actor in world.actors.values() if isinstance(actor, Dummy))
    world.emit(Hit(world.captain.id, dummy.id, damage, critical=False, source=source))
    player.wait(0.05)


def test_the_meter_counts_from_the_first_hit_and_gives_a_burst_no_rate(aboard):
    hit_the_dummy(aboard, 152, "lunge")
    assert "Total 152 Biggest hit 152" in shown_text(aboard)
    hit_the_dummy(aboard, 48, "lunge")
    assert "Total 200 Biggest hit 152" in shown_text(aboard)
    assert "Per second" not in shown_text(aboard)
    aboard.wait(2)
    hit_the_dummy(aboard, 10, "lunge")
    assert "Per second" in shown_text(aboard)


def test_the_meter_has_one_row_for_sources_that_share_a_name(aboard):
    for damage, source in ((30, "parry"), (12, "on_guard"), (5, "lunge")):
        hit_the_dummy(aboard, damage, source)
    assert "Biggest hit 30 Parry 42 Lunge 5" in shown_text(aboard)


def test_the_helm_offers_the_boats_that_she_has_reached(aboard):
    aboard.game.progress.reached += ["caribbean/2", "caribbean/3#arena", "gone/1"]
    aboard.use(ThingKind.HELM)
    aboard.wait(0.5)
    aboard.click("island/caribbean")
    aboard.click("landing/plant")
    assert aboard.game.world.zone.id == "caribbean/3"
    assert aboard.game.world.boss.at.get_distance(aboard.game.world.captain.at) < 25


def shown_text(player):
    texts, draw = [], Face.draw
    with patch.object(
        Face, "draw", lambda face, canvas, text, *rest: (texts.append(text), draw(face, canvas, text, *rest))
    ):
        player.look()
    return " ".join(texts)


def test_y_shouts_in_a_bubble_and_aloud(aboard, monkeypatch):
    heard = []
    monkeypatch.setattr(aboard.shell.audio, "play", heard.append)
    aboard.press("y")
    assert ("YAAARR!" in shown_text(aboard), heard) == (True, ["yaaarr"])


def test_j_shows_the_main_quest_and_a_side_quests_headway(aboard):
    aboard.game.progress.quests["stew"], aboard.game.progress.kills["crab"] = QuestState.TAKEN, 7
    aboard.press("j")
    text = shown_text(aboard)
    assert ("Treasures: 0/3" in text, "A Galician in trouble" in text, "7/12" in text) == (True, True, True)


def test_the_credits_name_both_teams_and_the_libraries(player):
    player.click("title/credits")
    text = shown_text(player)
    assert [name for name in ("CPlusPlusTas", "Los Huérfanos", "arcade", "pymunk") if name not in text] == []
