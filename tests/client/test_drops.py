"""A drop is shown from the body to the bag, and a unique gets its card."""

from itertools import combinations, product
from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.client.devtools.shots.drop_situations import sample_of
from doppleganger.client.drawing.sprites import frames, sprite
from doppleganger.client.play.hit_freeze import FREEZE
from doppleganger.content.translations import Language
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Console
from doppleganger.core.events import Cued
from doppleganger.core.items import Item
from doppleganger.core.marks import Mark
from doppleganger.core.words import Rarity, ThingKind
from doppleganger.game.describing import power_text
from doppleganger.world.zone import loot
from doppleganger.world.zone.ground import leave_on_ground
from tests.client.overflow import overflows_anywhere
from tests.client.skirmish import ashore, drawn, open_way, sturdy_crab, words_on_screen

TEN = [Rarity.UNIQUE, *[Rarity.COMMON, Rarity.FINE, Rarity.RARE] * 3]


@pytest.fixture
def world(player):
    player.start_new_game()
    world = ashore(player)
    player.shell.notices.clear()
    return world


@pytest.fixture
def hud(player, world):
    return player.shell.top.hud


@pytest.fixture
def heard(player, world, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.shell.audio, "play", sounds.append)
    return sounds


def win(world, *rarities):
    items = [sample_of(world, rarity, Random(seed)) for seed, rarity in enumerate(rarities)]
    for item in items:
        loot._take(world, item, world.captain.at + open_way(world))
    return items


def fill_the_bag(world):
    places = world.campaign.bag.places
    places[:] = [sample_of(world, Rarity.COMMON, Random(0))] * len(places)


def meet(one, other):
    return all(one.overlap(other)[2:])


@pytest.mark.parametrize("rarity", Rarity)
def test_gear_leaps_lands_with_its_name_and_sound_and_flies_to_the_bag(player, world, hud, heard, rarity):
    [item], scene = win(world, rarity), player.session.scene
    player.wait(0.25)
    [drop] = scene.drops.all
    assert (drop.height > 20, scene.plates.shown, heard) == (True, [], [])
    player.wait(0.8)
    assert (drop.height, world.captain_grid.fits(drop.at), heard) == (0, True, [f"drop.{rarity}"])
    assert [plate.drop for plate in scene.plates.shown] == [drop]
    assert player.shell.say.item_name(item) in words_on_screen(player)
    player.until(lambda: hud.bagging.flights)
    assert (scene.drops.all, hud.finds.shown) == ([], [])
    resting = player.widgets["hud/inventory"].box
    player.until(lambda: hud.bagging.bump)
    assert player.widgets["hud/inventory"].box.y < resting.y
    assert ([find.item.id for find in hud.finds.shown], hud.feed.entries, heard[1:]) == (
        [item.id],
        [],
        ["bagged"],
    )


def test_rarer_gear_has_a_taller_beam_and_waits_longer(player, world):
    heights = [frames(f"fx/beam.{rarity}")[0].anchor_y for rarity in Rarity]
    assert heights == sorted(set(heights))
    win(world, *reversed(Rarity))
    left = []
    player.until(lambda: left.extend(player.session.scene.drops.just_left) or len(left) == len(Rarity))
    assert [drop.item.rarity for drop in left] == list(Rarity)


def test_the_bag_is_marked_while_it_holds_something_new(player, world):
    places = world.campaign.bag.places
    for is_new in (True, False):
        places[-1] = sample_of(world, Rarity.FINE, Random(0)).changed(new=is_new)
        assert (sprite("mark/new") in drawn(player)) is is_new


def test_a_cue_in_a_lane_points_down_it(player, world):
    lane = Mark("lane", world.captain.at, 3, 1, Vec2d(-1, -1).normalized())
    player.session.scene.notice(Cued(world.captain.id, lane, "ghost_thrust", None, 0, 0.3, ""))
    shown = {look[0] for _, look in player.session.scene.effects.particles.standing()}
    assert sprite("fx/ghost_thrust/8") in shown


def test_a_potion_has_no_plate_and_is_a_line_in_the_feed(player, world, hud, heard):
    loot._take(world, Item(id="health_potion"), world.captain.at)
    player.wait(0.7)
    assert (len(player.session.scene.drops.all), player.session.scene.plates.shown) == (1, [])
    player.wait(1)
    assert (heard, len(hud.feed.entries), hud.finds.shown) == (["drop.potion", "bagged"], 1, [])


@pytest.mark.parametrize(("language", "large"), [(Language.ENGLISH, False), (Language.SPANISH, True)])
def test_ten_drops_are_each_named_clear_of_her_and_of_each_other(player, world, hud, heard, language, large):
    player.shell.say.translator.language, player.shell.settings.large_text = language, large
    win(world, *TEN)
    scene, named, window = player.session.scene, set(), player.shell.ui.canvas.box
    for _ in range(25):
        player.wait(0.2)
        boxes = [plate.box for plate in scene.plates.shown]
        named |= {plate.drop for plate in scene.plates.shown}
        others = [*scene.highlights.kept_clear(), *filter(None, [hud.cards.box()])]
        assert not any(meet(*pair) for pair in (*combinations(boxes, 2), *product(boxes, others)))
        assert all(box.overlap(window) == box for box in boxes)
    assert len(named) == sum(sound.startswith("drop.") for sound in heard) == 10
    assert [
        find.item.rarity for find in hud.finds.shown if find.item.rarity in (Rarity.COMMON, Rarity.FINE)
    ] == []


@pytest.mark.parametrize("key", ["i", "Escape"])
def test_a_flight_and_a_card_wait_behind_a_panel(player, world, hud, key):
    win(world, Rarity.UNIQUE)
    player.until(lambda: hud.bagging.flights)
    player.press(key)
    player.wait(15)
    player.press("Escape")
    assert (len(hud.bagging.flights), hud.cards.box() is None) == (1, False)
    player.until(lambda: hud.finds.shown, seconds=1)


def test_drops_follow_her_out_of_the_zone_and_the_card_still_comes(player, world, hud):
    items = win(world, Rarity.UNIQUE, Rarity.RARE)
    player.wait(0.1)
    assert ashore(player) is not world
    player.wait(1)
    assert [find.item.id for find in hud.finds.shown] == [item.id for item in items]
    assert hud.cards.box()


def test_what_does_not_fit_stays_under_its_name_and_is_picked_up_by_it(player, world, hud, heard):
    fill_the_bag(world)
    [item], scene = win(world, Rarity.RARE), player.session.scene
    player.wait(8)
    [plate] = scene.plates.shown
    assert (heard, hud.finds.shown) == (["refuse", "drop.rare"], [])
    world.campaign.bag.take(0)
    player.click(Vec2d(plate.box.centre_x, plate.box.centre_y))
    player.until(lambda: hud.bagging.flights)
    assert (world.usable(ThingKind.LOOT), scene.drops.all, world.campaign.bag.at(0).id) == ([], [], item.id)
    assert heard.count("drop.rare") == 1


def test_a_name_takes_no_click_in_a_fight(player, world):
    leave_on_ground(world, sample_of(world, Rarity.FINE, Random(0)), world.captain.at)
    player.wait(0.1)
    plates = player.session.scene.plates
    assert plates.thing_at(Vec2d(*plates.shown[0].box[:2]))
    sturdy_crab(player, tiles=4)
    player.wait(0.1)
    assert plates.thing_at(Vec2d(*plates.shown[0].box[:2])) is None


def test_a_unique_that_she_puts_down_has_its_name_but_no_fanfare(player, world, hud, heard):
    leave_on_ground(world, sample_of(world, Rarity.UNIQUE, Random(0)), world.captain.at)
    player.wait(1.5)
    assert (len(player.session.scene.plates.shown), heard, hud.cards.box()) == (1, [], None)


@pytest.mark.parametrize(
    ("rarities", "freezes"), [([Rarity.RARE], 0), ([Rarity.UNIQUE], 2), ([Rarity.UNIQUE] * 3, 2)]
)
def test_uniques_hold_the_picture_within_the_budget_for_freezes(player, world, rarities, freezes):
    began = world.tick
    win(world, *rarities)
    player.wait(1.5)
    assert (ticks(1.5) - (world.tick - began)) * TICK == pytest.approx(freezes * FREEZE, abs=2 * TICK)


@pytest.mark.parametrize("allowed", [True, False])
def test_a_unique_shakes_and_flashes_only_if_the_options_allow(player, world, allowed, monkeypatch):
    player.shell.settings.shake = player.shell.settings.flashes = allowed
    win(world, Rarity.UNIQUE)
    scene, views, pictures = player.session.scene, set(), []
    player.until(lambda: scene.drops.just_landed)
    monkeypatch.setattr(
        player.shell.ui.canvas, "draw", lambda picture, *_, flash=None: pictures.append((picture, flash))
    )
    for _ in range(4):
        player.wait(0.05)
        views.add(scene.camera.view)
    rays = {picture for picture, _ in pictures} & set(frames("fx/sunburst"))
    flashed = any(flash and flash[:3] == (1, 1, 1) for _, flash in pictures)
    assert [len(views) > 1, len(rays) > 1, flashed] == [allowed] * 3


def test_cards_come_one_at_a_time_after_the_landing_and_take_no_click(player, world, hud):
    say, before = player.shell.say, set(player.widgets)
    first, second = (Item(id=gear, rarity=Rarity.UNIQUE) for gear in _uniques(world)[-2:])
    for item in (first, second):
        loot._take(world, item, world.captain.at)
    player.wait(0.5)
    assert hud.cards.box() is None
    player.wait(1)
    words = words_on_screen(player)
    assert power_text(say, world.campaign, first) in words
    assert (say.description(first.id) in words, say.description(second.id) in words) == (True, False)
    assert set(player.widgets) == before
    player.until(lambda: len(hud.cards.waiting) == 1, seconds=20)
    player.wait(0.5)
    assert say.description(second.id) in words_on_screen(player)


def test_a_unique_that_is_given_gets_its_fanfare_and_its_card(player, world, hud, heard):
    gift = _uniques(world)[0]
    player.session.submit(Console(f"give {gift}", Vec2d.zero()))
    player.wait(1)
    assert heard == ["drop.unique", "bagged"]
    assert player.shell.say.description(gift) in words_on_screen(player)


def test_a_card_folds_away_from_an_enemy_and_opens_after_the_fight(player, world, hud):
    win(world, Rarity.UNIQUE)
    player.wait(1.2)
    whole, crab = hud.cards.box(), sturdy_crab(player)
    crab.at = player.session.scene.camera.on_ground(Vec2d(whole.centre_x, whole.bottom + 12))
    hud.update(0.3)
    assert hud.cards.box().height < whole.height - 20
    crab.at = world.captain.at
    hud.update(1)
    assert hud.cards.box() == whole


def test_every_uniques_card_tells_its_power_and_story_and_fits(player, world, hud):
    shell = player.shell
    for gear, language, large in product(_uniques(world), Language, (False, True)):
        shell.say.translator.language, shell.settings.large_text = language, large
        layout = hud.cards._narrowest(Item(id=gear, rarity=Rarity.UNIQUE))
        assert (len(layout.paragraphs), layout.width <= 256) == (2, True), (gear, language, large)
        assert hud.cards._place(layout).bottom <= shell.ui.canvas.box.bottom - 70


def test_no_text_overflows_while_loot_is_on_show(player, world, hud):
    win(world, *TEN)
    player.wait(3.5)
    assert hud.finds.shown
    assert overflows_anywhere(player.shell, [(1280, 720)]) == []


def _uniques(world):
    return [gear for gear, kind in world.rules.gear.items() if kind.power]
