"""Dragging items and skills, sorting the bag, and menus by keyboard."""

import pytest
from pymunk import Vec2d

from doppleganger.core.items import Item
from doppleganger.core.words import Slot, ThingKind
from tests.client.belongings import open_counter


@pytest.fixture
def aboard(player):
    player.start_new_game()
    player.game.progress.bag[4:6] = Item(id="deck_boots"), Item(id="mana_potion")
    return player


def ids(player):
    return {place: item.id for place, item in enumerate(player.game.progress.bag) if item}


def test_dragging_moves_equips_removes_and_assigns(aboard):
    progress = aboard.game.progress
    aboard.press("i")
    aboard.drag("place/0", "place/9")
    aboard.drag("place/4", "place/chest")
    aboard.drag("place/firearm", "place/20")
    aboard.point("place/5")
    aboard.drag("place/5", "potion_key/1")
    aboard.drag("place/1", "common/resume")
    assert ids(aboard) == {1: "damage_potion", 5: "mana_potion", 9: "health_potion", 20: "old_pistol"}
    assert (set(progress.gear), progress.potion_keys[1]) == ({Slot.MELEE, Slot.BOOTS}, "mana_potion")
    aboard.click("inventory/sort")
    assert ids(aboard) == dict(enumerate(["health_potion", "mana_potion", "damage_potion", "old_pistol"]))


def test_dragging_across_stows_and_fetches_at_the_place_of_the_drop(aboard):
    aboard.use(ThingKind.STASH)
    aboard.drag("bag/4", "stash/7")
    assert aboard.game.progress.stash[7].id == "deck_boots"
    aboard.drag("stash/7", "bag/12")
    assert (any(aboard.game.progress.stash), ids(aboard)[12]) == (False, "deck_boots")


def test_what_is_bought_lands_where_it_is_dropped(aboard):
    aboard.game.progress.gold = 100
    open_counter(aboard, ThingKind.SHOP)
    aboard.drag("potions/0", "bag/20")
    assert ids(aboard)[20] == "health_potion"


def test_worn_gear_trades_places_with_the_piece_that_it_is_dropped_on(aboard):
    aboard.game.progress.bag[9] = Item(id="corsair_sabre")
    aboard.press("i")
    aboard.drag("place/melee", "place/9")
    assert (aboard.game.progress.gear[Slot.MELEE].id, ids(aboard)[9]) == ("corsair_sabre", "rusty_sword")


def test_a_skill_is_dragged_to_a_key(aboard):
    aboard.press("k")
    aboard.drag("skill/clone", "skill_key/1")
    aboard.drag("skill/whirlwind", "skill_key/0")
    assert aboard.game.progress.skill_keys == ["lunge", "clone", None, "clone"]
    aboard.drag("skill_key/1", "skill_key/2")
    assert aboard.game.progress.skill_keys == ["lunge", None, "clone", "clone"]


def test_a_game_starts_and_gear_is_equipped_by_keyboard_alone(player):
    player.point(Vec2d(630, 5))

    def press(keys):
        for key in keys.split():
            player.press(key)

    press("Down Return Down Return Escape Down Down Return Escape")
    assert (player.screen, player.session.playthrough.slot) == ("PlayScreen", 2)
    assert player.game.progress.archetype == "gunner"
    player.game.progress.bag[0] = Item(id="deck_boots")
    press("i Right Left space")
    assert Slot.BOOTS in player.game.progress.gear
