"""Slips of the hand that must cost nothing, and lists that must hide nothing."""

import json

import pytest

from doppleganger.client.app.black_box import KEPT
from doppleganger.client.launch.assembly import new_shell
from doppleganger.client.screens.shop import ShopScreen
from doppleganger.client.screens.title import start_playing
from doppleganger.core.commands import Unequip
from doppleganger.core.items import Item
from doppleganger.core.words import QuestState, Rarity, Slot, ThingKind
from doppleganger.game.content import load_content
from doppleganger.saves.settings_file import load_settings
from tests.arena import plain_game
from tests.client.player import RIGHT


def begin(player, zone=None):
    game = plain_game(player.shell.content, 1)
    if zone:
        game.put_ashore(game.content.islands.zones[zone])
        game.world.pending_scenarios.clear()
    start_playing(player.shell, game, slot=1)
    player.look()
    return game


def open_shop(player):
    player.game.world.using = ThingKind.SHOP
    player.shell.push(ShopScreen(player.session, None))
    player.look()


@pytest.mark.parametrize("plate", ["whereabouts", "prompt", "purse"])
def test_a_click_on_a_plate_of_the_hud_does_not_move_her(player, plate):
    game = begin(player, "caribbean/1")
    player.click(plate)
    assert game.world.captain.order is None


def test_clicks_meant_for_walking_skip_no_line_of_a_speech_that_interrupts(player):
    game = begin(player, "caribbean/1")
    game.world.pending_scenarios.append("caribbean_arrival")
    player.until(lambda: player.screen == "ConversationScreen")
    first, ground = game.speech, player.on_ground(game.world.captain.at)
    for _ in range(8):
        player.click(ground)
        player.wait(0.5)
    assert game.speech == first
    player.wait(1)
    player.click(ground)
    assert game.speech != first


def test_selling_her_only_weapon_or_a_unique_asks_first_and_a_spare_does_not(player):
    game = begin(player)
    player.session.submit(Unequip(Slot.FIREARM))
    bag, sword = game.progress.bag, game.progress.gear[Slot.MELEE]
    bag[3:5] = sword, Item(id="deck_boots", rarity=Rarity.UNIQUE)
    open_shop(player)
    for place, asks in ((2, True), (3, False), (4, True)):
        player.click(f"bag/{place}", RIGHT)
        assert (player.screen == "LastWarning", bag[place] is not None) == (asks, asks)
        if asks:
            player.click("shop/sell_anyway")
    assert len(game.progress.sold) == 3


def test_the_first_of_many_items_sold_can_still_be_bought_back(player):
    game = begin(player)
    game.progress.sold, game.progress.gold = [*[Item(id="deck_boots")] * 16, Item(id="sailcloth_coat")], 999
    open_shop(player)
    for _ in range(2):
        player.click("sold↓")
    player.click("sold/16", RIGHT)
    assert game.campaign.bag.count("sailcloth_coat") == 1


def test_the_journal_shows_every_quest(launch, tmp_path, monkeypatch):
    quests = [{"Id": f"q{number}", "Name": f"Quest {number}", "Enemy": "crab"} for number in range(17)]
    (mod := tmp_path / "mod").mkdir()
    (mod / "quests.json").write_text(json.dumps(quests), encoding="utf-8")
    player = launch(content=load_content(mod))
    begin(player).progress.quests = {quest["Id"]: QuestState.TAKEN for quest in quests}
    drawn, text = set(), player.shell.ui.text
    monkeypatch.setattr(
        player.shell.ui, "text", lambda line, *rest, **more: drawn.add(line) or text(line, *rest, **more)
    )
    player.press("j")
    for _ in range(2):
        player.click("journal↓")
    assert {quest["Name"] for quest in quests} <= drawn


def test_a_bad_setting_is_named_at_the_title(launch, home):
    home.mkdir()
    (home / "settings.json").write_text('{"flashes": false, "music_volume": 99}', encoding="utf-8")
    shell = launch().shell
    assert ("music_volume" in shell.notices.last_remark, shell.settings.flashes) == (True, False)


def test_a_trial_prunes_none_of_the_players_replays_and_keeps_the_options_chosen(
    player, home, content, tmp_path
):
    player.shell.black_box.record(plain_game(content, 1))
    own = list(home.glob("replays/*.replay"))
    trial = new_shell(player.window.picture, content, tmp_path / "trial", silent=True, players_home=home)
    for _ in range(KEPT + 1):
        trial.black_box.record(plain_game(content, 1))
        player.shell.black_box.record(plain_game(content, 1), trial=True)
    trial.toggle("muted")
    assert (len(own), list(home.glob("replays/*.replay")), load_settings(home).settings.muted) == (
        1,
        own,
        True,
    )
