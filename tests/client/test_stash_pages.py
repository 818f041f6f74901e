"""The stash's pages and its search."""

import pytest

from doppleganger.campaign.loot import named_item
from doppleganger.content.translations import Language
from doppleganger.core.items import Item
from doppleganger.core.words import STASH_PAGE, ThingKind
from tests.client.belongings import go_aboard, open_counter, rare, words
from tests.client.overflow import WINDOWS, overflows_anywhere
from tests.client.player import LEFT, RIGHT

BOOTS = Item(id="deck_boots")


def at_the_stash(player, stashed):
    progress = go_aboard(player, [BOOTS])
    for place, item in stashed.items():
        progress.stash[place] = item
    open_counter(player, ThingKind.STASH)
    return progress


def held(places):
    return {place: item.id for place, item in enumerate(places) if item}


def shown(player):
    return [int(name.split("/")[1]) for name in player.shell.top.spots if name.startswith("stash/")]


def test_an_item_is_dragged_within_a_page_and_to_another(player):
    progress = at_the_stash(player, {0: Item(id="garnet")})
    player.drag("stash/0", "stash/9")
    assert held(progress.stash) == {9: "garnet"}
    player.hold("stash/9")
    player.point("page/2")
    player.point(f"stash/{2 * STASH_PAGE + 5}")
    player.let_go(LEFT)
    player.look()
    player.drag("bag/0", "page/3")
    assert held(progress.stash) == {2 * STASH_PAGE + 5: "garnet", 3 * STASH_PAGE: "deck_boots"}
    player.click("stash/sort")
    assert held(progress.stash) == {0: "deck_boots", 1: "garnet"}


def test_a_right_click_stows_gear_on_the_open_page(player):
    progress = at_the_stash(player, {})
    player.shell.scroll(3)
    player.look()
    player.click("bag/0", RIGHT)
    assert held(progress.stash) == {STASH_PAGE: "deck_boots"}


def test_a_full_page_takes_no_drop(player):
    progress = at_the_stash(player, dict.fromkeys(range(STASH_PAGE), BOOTS))
    player.drag("bag/0", "page/0")
    assert (progress.bag[0], player.shell.notices.last_remark) == (BOOTS, "That page is full")


def test_the_search_covers_every_page_and_ignores_case_and_accents(launch, rules):
    player = launch(Language.SPANISH)
    at_the_stash(
        player,
        {
            3: named_item(rules, "shark_sabre"),
            60: rare("deck_boots", urchin=20),
            190: named_item(rules, "phoenix_ember"),
        },
    )
    affix = player.shell.say.name("urchin").split()[-1]
    searches = {
        "SONRISA del tiburon": [3],
        "sangrar": [3],
        affix: [60],
        "te golpea recibe": [60],
        "piedra": [190],
        "unico": [3, 190],
        "unico llama": [190],
        "zzz": [],
    }
    found = {}
    for text in searches:
        player.click("search")
        player.type(text)
        found[text] = shown(player)
        player.click("search/clear")
    assert found == searches


def test_typing_a_search_fires_no_key(player):
    progress = at_the_stash(player, {100: Item(id="old_pistol")})
    player.click("search")
    player.point("bag/0")
    for key in ("o", "l", "d", "space", "p", "i", "k"):
        player.press(key)
    player.shell.key("BACKSPACE")
    assert "old pi " in words(player)
    assert (player.screen, progress.bag[0], shown(player)) == ("StashScreen", BOOTS, [100])
    player.press("Escape")
    player.drag("stash/100", "bag/7")
    assert held(progress.bag) == {0: "deck_boots", 7: "old_pistol"}
    player.press("Escape")
    assert player.screen == "PlayScreen"


@pytest.mark.parametrize("text", ["boots", "W" * 60])
def test_a_search_fits_and_a_page_beyond_its_matches_ends_it(player, text):
    at_the_stash(player, {0: BOOTS, 3 * STASH_PAGE: Item(id="garnet")})
    player.click("search")
    player.type(text)
    assert overflows_anywhere(player.shell, WINDOWS[:1]) == []
    player.click("page/3")
    assert shown(player) == [3 * STASH_PAGE]
