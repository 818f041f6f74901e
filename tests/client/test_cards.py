"""The cards of the inventory, the shop and the stash, and the marks on their slots."""

from itertools import permutations

import pytest

from doppleganger.campaign.loot import affixes_for, named_item, range_of
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, CREAM, WORSE
from doppleganger.client.ui.descriptions import comparison
from doppleganger.client.ui.flow import faces_to_try
from doppleganger.client.ui.item_facts import roll_fact
from doppleganger.client.ui.spread import spread_of
from doppleganger.content.translations import Language
from doppleganger.core.elements import Element
from doppleganger.core.isometric import VIEW_HEIGHT
from doppleganger.core.items import AffixRoll, Item, RerollOffer
from doppleganger.core.words import Slot, ThingKind
from doppleganger.game.describing import affix_text, power_text
from tests.client.belongings import go_aboard, inks, marks, open_counter, rare, words
from tests.client.overflow import WINDOWS, overflows_anywhere
from tests.client.player import RIGHT

SABRE = Item(id="corsair_sabre")


def open_panel(player, panel):
    """Returns the name that the panel gives to the bag's first place."""
    if panel == "inventory":
        player.press("i")
        return "place/0"
    open_counter(player, ThingKind(panel))
    return "bag/0"


@pytest.mark.parametrize("panel", ["inventory", "shop", "stash"])
def test_swapping_a_unique_for_a_plain_sabre_names_the_lost_power(player, rules, panel):
    unique = named_item(rules, "shark_sabre")
    go_aboard(player, [SABRE], worn=[unique])
    player.point(open_panel(player, panel))
    say = player.shell.say
    assert f"You lose: the power of {say.name(unique.id)}" in words(player, WORSE)
    told = (
        say.name(SABRE.id),
        power_text(say, player.game.campaign, unique),
        say.description(unique.id),
        "Blood",
    )
    assert [text for text in told if text not in words(player)] == []
    assert not player.shell.ui.tooltip
    assert not all(player.shell.ui.being_read.overlap(player.shell.ui.hotspots.under_pointer().box)[2:])


def test_perks_special_affixes_and_the_element_are_named_and_plain_stats_are_not(player):
    worn = rare("boarding_pike", Element.FIRE, lamprey=2, shark=2)
    go_aboard(player, [found := rare("corsair_sabre", Element.WATER, widow=20, hawk=3)], worn=[worn])
    player.press("i")
    player.point("place/0")
    lost = "You lose: Thrusts through all in a line · the element Fire · Kills heal you by 2"
    gained = "You gain: the element Water · +20% damage while no ghost stands"
    assert (lost in words(player, WORSE), gained in words(player, BETTER)) == (True, True)
    on_the_ground = [line.text for line in comparison(player.shell.say, player.game.campaign, found)]
    assert {lost, gained} <= set(on_the_ground)


def test_a_better_find_of_the_same_unique_shows_its_stronger_power(player, rules):
    """This power is a wait, so that the lower roll is the better."""
    coat = named_item(rules, "mirror_coat")
    go_aboard(player, [coat.changed(roll=3)], worn=[coat.changed(roll=5)])
    player.press("i")
    player.point("place/0")
    assert "Power's strength 60% → 100%" in words(player, BETTER)
    assert "You lose" not in words(player)


@pytest.mark.parametrize("affix", ["whale", "eel"])
def test_a_roll_shows_its_range_and_how_good_it_is(player, rules, affix):
    go_aboard(player)
    worst, best = range_of(rules, affix, 1)
    facts = [
        roll_fact(
            player.shell.say, player.game.campaign, Item(id="deck_boots"), AffixRoll(id=affix, roll=roll)
        )
        for roll in (worst, best)
    ]
    assert [fact.gauge for fact in facts] == [0, 1]
    assert facts[0].line.figure == f"{abs(worst):g}–{abs(best):g}"


def test_a_skill_that_she_holds_stands_out_among_those_that_a_unique_suits(player, rules):
    go_aboard(player, [named_item(rules, "shark_sabre")])
    held, other, *_ = rules.gear["shark_sabre"].suits
    player.game.campaign.grant(held)
    player.press("i")
    player.point("place/0")
    name = player.shell.say.name
    assert {(f"✓{name(held)},", BETTER), (f"{name(other)},", CREAM)} <= set(inks(player))


@pytest.mark.parametrize("panel", ["inventory", "stash"])
@pytest.mark.parametrize("by_keys", [False, True])
def test_no_tooltip_covers_the_cards_of_a_chosen_item(player, rules, monkeypatch, panel, by_keys):
    go_aboard(player, [named_item(rules, "kraken_pike")], worn=[named_item(rules, "shark_sabre")])
    player.click(open_panel(player, panel))
    player.point("inventory/sort")
    ui, frames = player.shell.ui, []
    ui.hotspots.by_keys, ui.settings.large_text = by_keys, True
    monkeypatch.setattr(ui, "frame", lambda _, box, *__: frames.append(box))
    player.look()
    assert ui.tooltip
    assert not all(frames[-1].overlap(ui.being_read)[2:])


def wordiest(player, rules):
    """Yields each unique, and each plain piece of the last tier with the longest affixes that it can have."""
    say, campaign = player.shell.say, player.game.campaign
    for gear, kind in rules.gear.items():
        if kind.power:
            yield named_item(rules, gear, tide=12)
        elif kind.grows or kind.tier == 3:
            rolls = (AffixRoll(id=affix, roll=888) for affix in affixes_for(rules, gear))
            longest = sorted(rolls, key=lambda roll: len(affix_text(say, campaign, roll)))[-3:]
            yield rare(gear, Element.DARK).changed(affixes=tuple(longest), tide=12)


@pytest.mark.parametrize("slot", Slot)
def test_the_tallest_cards_of_a_slot_fit_side_by_side_in_spanish(launch, rules, slot):
    player = launch(Language.SPANISH)
    go_aboard(player)
    campaign, face = player.game.campaign, faces_to_try(player.shell.ui)[-1]
    items = [item for item in wordiest(player, rules) if rules.gear[item.id].slot is slot]
    items.sort(key=lambda item: spread_of(player.shell.say, campaign, item, 0, face).panes[0].height)

    def height(pair):
        campaign.put(slot, pair[0])
        return spread_of(player.shell.say, campaign, pair[1], 0, face).height

    tallest = max(permutations(items[-4:], 2), key=height)
    assert height(tallest) <= VIEW_HEIGHT
    campaign.put(0, tallest[1])
    player.press("i")
    player.point("place/0")
    assert overflows_anywhere(player.shell, WINDOWS[:1]) == []
    assert player.shell.ui.being_read.overlap(Box(0, 0, 640, VIEW_HEIGHT)) == player.shell.ui.being_read


def test_a_new_item_is_marked_until_it_is_pointed_at(player):
    progress = go_aboard(player, [rare("deck_boots").changed(new=True)] * 2)
    player.press("i")
    player.wait(0.05)
    assert marks(player, "place/0") == {"new"}
    player.point("place/0")
    player.wait(0.05)
    assert [marks(player, f"place/{place}") for place in range(2)] == [set(), {"new"}]
    assert [item.new for item in progress.bag[:2]] == [False, True]


def test_a_key_and_a_button_lock_an_item_against_selling(player):
    progress = go_aboard(player, [Item(id="deck_boots")])
    open_counter(player, ThingKind.SHOP)
    player.point("bag/0")
    player.press("l")
    player.click("bag/0", RIGHT)
    assert (marks(player, "bag/0"), progress.gold, player.shell.notices.last_remark) == (
        {"lock"},
        5000,
        "It is locked",
    )
    player.click("bag/0")
    player.click("inventory/unlock")
    player.click("bag/0", RIGHT)
    assert progress.bag[0] is None


def test_junk_is_marked_lit_up_sold_at_once_and_bought_back(player, monkeypatch):
    junk = Item(id="rusty_sword")
    progress = go_aboard(
        player, [junk, rare("corsair_sabre", shark=2), junk.changed(locked=True), SABRE], worn=[SABRE]
    )
    open_counter(player, ThingKind.SHOP)
    assert [marks(player, f"bag/{place}") for place in range(4)] == [{"junk"}, set(), {"lock"}, {"junk"}]
    [button] = [name for name in player.widgets if name.startswith("shop/sell_junk 2 ")]
    lit = []
    monkeypatch.setattr(
        "doppleganger.client.screens.item_panel.draw_rim", lambda _, box, __: lit.append(box.inset(1))
    )
    player.point(button)
    assert set(lit) == {player.widgets[name].box for name in ("bag/0", "bag/3")}
    player.click(button)
    assert [bool(item) for item in progress.bag[:4]] == [False, True, True, False]
    assert progress.gold == 5000 + int(button.split()[-1]) > 5000
    player.drag("sold/0", "bag/17")
    assert progress.bag[17] == SABRE


def test_the_stone_is_worn_in_the_inventory_and_listed_on_the_sheet(player):
    progress = go_aboard(player, [Item(id="garnet")])
    player.press("i")
    assert "Scrap 100" in words(player)
    player.drag("place/0", "place/stone")
    assert progress.gear[Slot.STONE].id == "garnet"
    player.press("c")
    player.click("inventory/remove stone")
    assert Slot.STONE not in progress.gear


@pytest.mark.parametrize("counter", [ThingKind.STASH, ThingKind.SHOP, ThingKind.REROLL, ThingKind.SMITHY])
def test_items_and_rolls_from_a_mod_that_is_gone_are_shown(player, counter):
    offer = RerollOffer(replaces="gone", choices=(AffixRoll(id="lost", roll=1),))
    go_aboard(player, [rare("gone_hat", shark=2), rare("corsair_sabre", gone=3).changed(offer=offer)])
    open_counter(player, counter)
    for widget, name in zip(list(player.shell.top.spots)[-2:], ("gone_hat", "Corsair"), strict=True):
        player.click(widget)
        assert name in words(player)
