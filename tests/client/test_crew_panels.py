"""The panels of the old man, the smith and the cook."""

import re

import pytest

from doppleganger.campaign.crew.galley import meal_price
from doppleganger.campaign.crew.rerolling import possible_results, reroll_price
from doppleganger.campaign.crew.smithy import breaking_price, scrap_range, temper_price
from doppleganger.campaign.loot import named_item
from doppleganger.client.drawing.palette import BETTER, WORSE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.screens.title import start_playing
from doppleganger.client.ui.item_widgets import WAITING
from doppleganger.core.commands import Use
from doppleganger.core.items import AffixRoll, Item, RerollOffer
from doppleganger.core.words import QuestState, Slot, ThingKind
from doppleganger.game.describing import meal_texts
from doppleganger.game.game import Game
from tests.arena import plain_game
from tests.client.belongings import go_aboard, marks, open_counter, rare, words
from tests.client.overflow import WINDOWS, overflows_anywhere
from tests.client.test_intents import Pad

SABRE = rare("corsair_sabre", shark=1, hawk=2)


@pytest.fixture
def heard(player, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.shell.audio, "play", sounds.append)
    return sounds


@pytest.mark.parametrize(
    ("person", "choice", "screen"),
    [
        ("old_man", "old_man/reroll", "RerollScreen"),
        ("smith", "smith/smithy", "SmithyScreen"),
        ("cook", "cook/galley", "GalleyScreen"),
    ],
)
def test_talking_to_one_of_the_crew_opens_a_panel_with_their_portrait(
    player, content, monkeypatch, person, choice, screen
):
    progress = plain_game(content, 1).progress
    progress.quests["stew"] = QuestState.DONE
    game = Game(content, progress)
    start_playing(player.shell, game, slot=1)
    player.session.submit(
        Use(next(thing.id for thing in game.world.things.values() if thing.person == person))
    )
    player.until(lambda: player.screen == "ConversationScreen")
    while game.speech:
        player.press(str(game.speech.choices.index(choice) + 1) if game.speech.choices else "Escape")
    player.wait(0.05)
    drawn = []
    monkeypatch.setattr(player.shell.ui.canvas, "draw", lambda picture, *_: drawn.append(picture))
    assert (player.screen, player.shell.say.name(person) in words(player)) == (screen, True)
    assert sprite(f"portrait/{person}") in drawn


def test_a_reroll_shows_its_price_and_results_first_and_then_a_choice(player, rules, heard):
    progress = go_aboard(player, worn=[SABRE])
    open_counter(player, ThingKind.REROLL)
    player.click("place/melee")
    player.click("line/1")
    price, told = reroll_price(rules, SABRE), words(player)
    assert f"Reroll the line {price.gold} {price.scrap}" in told
    results = told.partition("each as likely:")[2]
    assert (
        results.count("•")
        == len(re.findall(r"\d–\d", results))
        == len(possible_results(rules, SABRE, "hawk"))
    )
    assert ("+2–5% critical chance" in results, "melee damage" in results) == (True, False)
    where = player.widgets["reroll/pay"].centre
    for _ in range(2):
        player.click(where)
        player.look()
    assert (progress.gold, progress.scrap, "reroll" in heard) == (5000 - price.gold, 100 - price.scrap, True)
    second = progress.gear[Slot.MELEE].offer.choices[1]
    player.click("reroll/keep_new 2")
    assert progress.gear[Slot.MELEE].affixes == (SABRE.affixes[0], second)


def test_a_powers_results_are_told_in_her_own_numbers(player, rules):
    go_aboard(player, [named_item(rules, "shark_sabre")])
    open_counter(player, ThingKind.REROLL)
    player.click("place/0")
    roll = rules.gear["shark_sabre"].roll
    assert f"{roll.low:g}–{roll.high:g}% more critical chance" in words(player)


def test_rolls_that_wait_are_marked_and_shown_again_with_their_effect(player):
    offer = RerollOffer(
        replaces="shark", choices=(AffixRoll(id="shark", roll=3), AffixRoll(id="lamprey", roll=2))
    )
    progress = go_aboard(player, [None, SABRE.changed(offer=offer)])
    player.press("i")
    assert marks(player, "place/1") == {WAITING}
    player.press("i")
    open_counter(player, ThingKind.REROLL)
    assert "You gain: Kills heal you by 2" in words(player, BETTER)
    (before, better), (same, worse) = (
        map(int, re.search(r"Melee damage (\d+) → (\d+)", words(player, colour)).groups())
        for colour in (BETTER, WORSE)
    )
    assert (same, better, worse) == (before, before + 2, before - 1)
    player.click("reroll/keep_old")
    assert progress.bag[1] == SABRE


def test_the_longest_lists_and_choices_of_a_reroll_fit(player, rules):
    gloves = rare("forge_gloves", shark=88, cannon=88, whale=888).changed(tide=12)
    offer = RerollOffer(
        replaces="hawk", choices=(AffixRoll(id="peacock", roll=14), AffixRoll(id="barracuda", roll=288))
    )
    waiting = rare("forge_gloves", hawk=38).changed(offer=offer, tide=12)
    go_aboard(player, [gloves, waiting, named_item(rules, "seance_mortar", tide=12)])
    open_counter(player, ThingKind.REROLL)
    for place in range(3):
        player.click(f"place/{place}")
        assert overflows_anywhere(player.shell, WINDOWS[:1]) == []


def test_breaking_shows_its_fee_and_scrap_first_and_then_what_it_gave(player, rules, heard):
    progress = go_aboard(player, [SABRE])
    open_counter(player, ThingKind.SMITHY)
    player.click("place/0")
    fee, (least, most) = breaking_price(rules, [SABRE]).gold, scrap_range(rules, [SABRE])
    assert f"Break down {fee} → {least}–{most} scrap" in words(player)
    player.click("smithy/break")
    assert ("is rare" in words(player), progress.bag[0]) == (True, SABRE)
    player.wait(0.6)
    player.click("smithy/break_anyway")
    assert (progress.bag[0], progress.gold, "anvil" in heard) == (None, 5000 - fee, True)
    assert f"+{progress.scrap - 100} scrap" in words(player, BETTER)


def test_all_junk_is_broken_at_once(player):
    junk = Item(id="rusty_sword")
    progress = go_aboard(player, [junk, SABRE, junk], worn=[Item(id="corsair_sabre")])
    open_counter(player, ThingKind.SMITHY)
    player.click("smithy/break_junk 2")
    assert progress.bag[:3] == [None, SABRE, None]


@pytest.mark.parametrize(("gear", "question"), [("shark_sabre", "is unique"), ("old_pistol", "only weapon")])
def test_the_smith_asks_before_she_breaks_a_unique_or_the_last_weapon(player, rules, gear, question):
    progress = go_aboard(player, [named_item(rules, gear)])
    del progress.gear[Slot.FIREARM]
    open_counter(player, ThingKind.SMITHY)
    player.click("place/0")
    player.click("smithy/break")
    assert (question in words(player), progress.bag[0].id) == (True, gear)
    player.wait(0.6)
    player.click("smithy/break_anyway")
    assert progress.bag[0] is None


def test_tempering_shows_both_cards_and_its_price(player, rules, heard):
    old = named_item(rules, "seance_mortar")
    progress = go_aboard(player, worn=[old])
    progress.tide = 1
    open_counter(player, ThingKind.SMITHY)
    player.click("place/firearm")
    told = words(player)
    assert overflows_anywhere(player.shell, WINDOWS[:1]) == []
    player.click("smithy/temper")
    price, say = temper_price(rules, old, better := progress.gear[Slot.FIREARM]), player.shell.say
    assert f"Temper {price.gold} {price.scrap}" in told
    assert [item for item in (old, better) if say.trait(rules.own_traits(item)[0]) not in told] == []
    assert (better.tide, progress.gold, "anvil" in heard) == (1, 5000 - price.gold, True)


def test_a_meal_shows_its_terms_replaces_the_last_and_appears_on_the_hud(player, rules, heard):
    progress = go_aboard(player)
    open_counter(player, ThingKind.GALLEY)
    say, campaign, told = player.shell.say, player.game.campaign, words(player)
    for meal in rules.meals:
        terms = [
            say.name(meal),
            str(meal_price(campaign, meal, 1).gold),
            "Eat",
            *meal_texts(say, campaign, meal),
        ]
        assert " ".join([*terms, say.description(meal)]) in told
    player.click("galley/eat octopus")
    player.point("galley/eat broth")
    assert "You have eaten: Octopus with paprika" in words(player)
    assert "You lose: Octopus with paprika" in words(player, WORSE)
    player.click("galley/eat broth")
    player.press("Escape")
    player.point("effect/0")
    assert (progress.meal, "meal" in heard) == ("broth", True)
    assert [line.text for line in player.shell.ui.tooltip[:-1]] == [
        "Galician broth",
        *meal_texts(say, campaign, "broth"),
    ]


@pytest.mark.parametrize(
    ("counter", "path"),
    [
        (ThingKind.REROLL, ["place/melee", "reroll/pay", "reroll/keep_new 1"]),
        (ThingKind.SMITHY, ["place/0", "smithy/break", "smithy/break_anyway"]),
        (ThingKind.GALLEY, ["galley/eat almond_cake"]),
        (ThingKind.STASH, ["page/1", "bag/0", "stash/stow None", "stash/stow_some 50"]),
    ],
)
def test_a_pad_works_each_panel(player, counter, path):
    progress = go_aboard(player, [SABRE], worn=[SABRE])
    open_counter(player, counter)
    pad, hotspots = Pad(player), player.shell.ui.hotspots
    pad.tap(FixedAction.DOWN)
    for widget in path:
        pad.steer_to(widget)
        assert hotspots.under_pointer().name == widget
        pad.tap(FixedAction.ACCEPT)
        player.wait(0.6)
    assert progress.gold < 5000
