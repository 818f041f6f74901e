from collections import Counter
from random import Random

import pytest

from doppleganger.campaign.campaign import captain_sheet
from doppleganger.campaign.gear import stats_if_equipped
from doppleganger.campaign.loot import roll_gear
from doppleganger.core.commands import AssignPotion, Drink, Drop, Equip, Rearrange, SortBag, Unequip
from doppleganger.core.errors import Reason
from doppleganger.core.events import Refused, StatChanged
from doppleganger.core.items import AffixRoll, Item
from doppleganger.core.words import Rarity, Slot, ThingKind


def test_potions_stack_to_ten_and_gear_does_not(play):
    play.bag.add(Item(id="health_potion", count=9))
    play.bag.add(Item(id="deck_boots", count=2))
    assert [item.count for item in play.progress.bag if item] == [10, 1, 2, 1, 1]


def test_what_does_not_fit_is_handed_back(play):
    play.progress.bag[1:] = [Item(id="rusty_sword")] * 23
    assert play.bag.add(Item(id="health_potion", count=9)) == Item(id="health_potion", count=2)


def test_equipping_reports_what_the_preview_promised(play):
    coat = Item(id="sailcloth_coat", rarity=Rarity.FINE, affixes=(AffixRoll(id="whale", roll=12),))
    play.bag.add(coat)
    promised = stats_if_equipped(play.game.campaign, coat)
    assert StatChanged("health", 100, 132, "gear/chest") in play.do(Equip(2))
    assert play.sheet.preview() == promised


def test_swapping_gear_never_heals(play):
    play.wear("sailcloth_coat")
    assert (play.captain.health.current, play.captain.health.maximum) == (100, 120)


def test_with_a_full_bag_she_can_swap_gear_but_not_take_it_off(play):
    play.progress.bag[:] = [Item(id="corsair_sabre")] * 24
    play.do(Equip(5))
    assert play.progress.bag[5] == Item(id="rusty_sword")
    assert play.do(Unequip(Slot.MELEE)) == [Refused(Reason.BAG_FULL)]


def test_a_health_potion_at_full_health_is_refused_and_kept(play):
    assert play.do(Drink("health_potion")) == [Refused(Reason.HEALTH_FULL)]
    assert play.bag.count("health_potion") == 3


@pytest.mark.parametrize(
    ("potion", "stat", "before", "during"),
    [
        ("speed_potion", "move_speed", 4, 5.2),
        ("damage_potion", "ranged_damage", 10, 14),
        ("defence_potion", "defence", 0, 60),
        ("critical_potion", "critical_chance", 5, 35),
    ],
)
def test_a_second_drink_adds_its_time_and_not_its_strength(play, potion, stat, before, during):
    play.bag.add(Item(id=potion, count=2))
    for _ in range(2):
        play.do(Drink(potion))
        play.wait(15)
        assert play.sheet[stat] == during
    play.wait(9.9)
    assert play.sheet[stat] == during
    play.wait(0.1)
    assert play.sheet[stat] == before


def test_assigning_a_potion_to_the_other_key_trades_the_two(play):
    play.do(AssignPotion(1, "health_potion"))
    assert play.progress.potion_keys == ["damage_potion", "health_potion"]


@pytest.mark.parametrize(
    ("rarity", "counts"), [(Rarity.COMMON, {0}), (Rarity.FINE, {1}), (Rarity.RARE, {2, 3})]
)
def test_rarity_sets_the_number_of_affixes(rules, rarity, counts):
    items = [roll_gear(rules, 1, rarity, (), Random(seed)) for seed in range(60)]
    assert {len(item.affixes) for item in items} == counts
    for item in items:
        for affix in item.affixes:
            kind = rules.affixes[affix.id]
            assert min(kind.low, kind.high) <= affix.roll <= max(kind.low, kind.high)
            assert rules.gear[item.id].slot in kind.slots


def test_no_shuffling_of_gear_makes_or_loses_an_item_or_drifts_from_a_fresh_sheet(play, rules):
    def everything():
        on_ground = [loot.item for loot in play.world.usable(ThingKind.LOOT)]
        return Counter(filter(None, [*play.progress.bag, *play.progress.gear.values(), *on_ground]))

    rng = Random(3)
    for _ in range(22):
        play.bag.add(roll_gear(rules, 1, Rarity.RARE, (), rng))
    before = everything()
    for _ in range(300):
        place = rng.randrange(-1, 26)
        play.do(rng.choices([Equip(place), Unequip(rng.choice(list(Slot))), Drop(place)], [9, 5, 1])[0])
        assert everything() == before
    assert play.sheet.preview() == captain_sheet(rules, play.progress).preview()


def test_moving_and_sorting_make_and_lose_nothing_and_sorting_leaves_the_fewest_stacks(play, rules):
    def everything():
        return Counter(item.counted(1) for item in play.progress.bag if item for _ in range(item.count))

    rng = Random(5)
    potions = [
        Item(id=rng.choice(["mana_potion", "health_potion"]), count=rng.randint(1, 10)) for _ in range(10)
    ]
    play.progress.bag[2:20] = [
        *potions,
        Item(id="gone", count=3),
        *(roll_gear(rules, 2, Rarity.FINE, (), rng) for _ in range(7)),
    ]
    before = everything()
    for _ in range(100):
        play.do(Rearrange(rng.randrange(-1, 25), rng.randrange(-1, 25)))
    play.do(SortBag())
    stacks = [item.count for item in play.progress.bag if item and item.id == "mana_potion"]
    assert (everything(), set(stacks[:-1]) <= {10}, max(stacks) <= 10) == (before, True, True)
    assert [item.id for item in play.progress.bag if item][-1] == "gone"


@pytest.mark.parametrize(("missing", "spent", "healed"), [(90, 2, 90), (50, 1, 50)])
def test_two_taps_on_a_potion_heal_for_two_or_spend_one(play, missing, spent, healed):
    play.captain.health.adjust(-missing)
    count, health = play.bag.count("health_potion"), play.captain.health.current
    for _ in range(2):
        play.do(Drink("health_potion"))
        play.wait(0.1)
    play.wait(6)
    assert (count - play.bag.count("health_potion"), play.captain.health.current - health) == (spent, healed)
