from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Drop, Use
from doppleganger.core.errors import Reason
from doppleganger.core.events import ItemWon, Refused, ZoneCleared
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity, ThingKind
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.zone.loot import chest_spots
from tests.arena import START, shape


def clear(play):
    kill(play.world, play.enemy("crab", Vec2d(1, 0)))
    play.wait(0.1)


def test_a_kill_pays_and_the_last_brings_the_chests(play):
    first, last = play.enemy("crab", Vec2d(9, 0)), play.enemy("monkey", Vec2d(9, 2))
    kill(play.world, first)
    play.wait(0.1)
    assert (play.progress.points, play.progress.gold > 0) == (1, True)
    assert play.world.usable(ThingKind.CHEST) == []
    kill(play.world, last)
    assert ZoneCleared("arena/1") in play.game.step()
    assert len(play.world.usable(ThingKind.CHEST)) == 2


def test_a_chest_gives_gold_gear_and_a_potion_once(play, rules, monkeypatch):
    monkeypatch.setitem(vars(rules.tuning.chest_drops), "gear_chance", 100)
    clear(play)
    chest, gold = play.world.usable(ThingKind.CHEST)[0], play.progress.gold
    play.events.clear()
    play.use(ThingKind.CHEST)
    gear, potion = (event.item for event in play.of(ItemWon))
    assert (rules.gear[gear.id].tier, bool(gear.affixes), potion.id in rules.potions) == (1, True, True)
    assert gear in play.progress.bag
    assert play.progress.gold >= gold + 8
    assert play.do(Use(chest.id)) == [Refused(Reason.NOT_POSSIBLE)]


@pytest.mark.parametrize("seed", range(5))
def test_chests_stand_in_a_near_chest_area_that_she_can_reach(arena, seed):
    moat = shape("wall", 20, 0, 1, 30, blocks="feet")
    play = arena(moat, shape("chest_area", 22, 12, 6, 6), shape("chest_area", 6, 12, 6, 6))
    spots = chest_spots(play.world, Random(seed))
    assert [6 <= spot.x <= 12 and 12 <= spot.y <= 18 for spot in spots] == [True, True]


def test_with_no_chest_area_near_they_appear_beside_her(play):
    assert [2 <= spot.get_distance(START) <= 6.1 for spot in chest_spots(play.world, Random(1))] == [True] * 2


def test_with_a_full_bag_the_loot_waits_on_the_ground(play):
    clear(play)
    play.progress.bag[:] = [Item(id="rusty_sword")] * 24
    play.use(ThingKind.CHEST)
    assert Refused(Reason.BAG_FULL) in play.events
    waiting = play.world.usable(ThingKind.LOOT)[0].item
    play.use(ThingKind.LOOT)
    assert waiting not in play.progress.bag
    play.do(Drop(0))
    play.use(ThingKind.LOOT)
    assert play.progress.bag[0] == waiting
    assert Item(id="rusty_sword") in [loot.item for loot in play.world.usable(ThingKind.LOOT)]


def test_a_unique_that_did_not_fit_is_in_the_stash_if_she_dies(arena):
    play = arena(shape("cache", 17, 15, item="parrot_pistol"))
    play.progress.bag[:] = [Item(id="rusty_sword")] * 24
    play.use(ThingKind.CACHE)
    kill(play.world, play.captain)
    play.until(lambda: play.game.aboard)
    assert [item.id for item in play.progress.stash if item] == ["parrot_pistol"]


@pytest.mark.parametrize("seed", range(4))
def test_an_elite_always_drops_gear(arena, rules, seed):
    play = arena(shape("elite", 25, 25, enemy="wolf", trait="blazing", name="Ash"), seed=seed)
    play.slay_all()
    gear = [won.item for won in play.of(ItemWon) if won.item.id in rules.gear]
    assert sum(item.rarity is not Rarity.UNIQUE for item in gear) == 1
