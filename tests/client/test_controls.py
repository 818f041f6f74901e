import os

import pyglet
import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Drop, Unequip
from doppleganger.core.events import AbilityUsed
from doppleganger.core.words import Slot, ThingKind
from doppleganger.saves import slots
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.monsters import spawn
from tests.client.belongings import words
from tests.client.player import RIGHT


@pytest.fixture
def aboard(player):
    player.start_new_game()
    return player


@pytest.fixture
def ashore(aboard):
    aboard.land()
    return aboard


def save_as(player, slot, name):
    player.use(ThingKind.CABIN_DOOR)
    player.click(f"slot/{slot}")
    player.type(name)
    player.click("save/save")


def test_a_held_button_strikes_until_the_kill_and_then_walks_on(ashore):
    world = ashore.game.world
    crab = spawn(world, "crab", world.captain.at + Vec2d(2, -2), pack=99)
    ashore.look()
    ashore.hold(ashore.on_target(crab))
    ashore.until(lambda: not crab.alive)
    killed_at = world.captain.at
    ashore.wait(1)
    ashore.let_go()
    assert world.captain.at.get_distance(killed_at) > 1


@pytest.mark.parametrize(("held_for", "shots"), [(0.1, 1), (2.5, 3)])
def test_the_right_button_fires_while_held_and_never_after(aboard, held_for, shots):
    seen = []
    aboard.session.listeners.append(seen.append)
    aboard.hold(Vec2d(500, 200), RIGHT)
    aboard.wait(held_for)
    aboard.let_go(RIGHT)
    aboard.wait(3)
    assert sum(isinstance(event, AbilityUsed) for event in seen) == shots


def test_a_click_on_the_hud_or_a_panel_never_moves_her_and_a_panel_pauses(aboard):
    world = aboard.game.world
    aboard.click("globe/health")
    aboard.click("hud/inventory")
    aboard.click(Vec2d(5, 5))
    aboard.wait(1)
    assert world.tick == 0
    aboard.press("k")
    assert aboard.screen == "SkillsScreen"
    aboard.click("common/resume")
    aboard.wait(1)
    assert (world.tick, world.captain.at) == (60, world.map.start)


@pytest.mark.parametrize("frames_a_second", [7, 30, 144])
def test_the_frame_rate_never_changes_the_games_speed(aboard, frames_a_second):
    for _ in range(2 * frames_a_second):
        aboard.window.on_update(1 / frames_a_second)
    assert aboard.game.world.tick == 120


def test_losing_focus_pauses(aboard):
    aboard.window.on_deactivate()
    assert aboard.screen == "PauseScreen"


def test_pointing_at_a_stat_tells_its_sources_and_at_gear_what_it_would_change(aboard):
    aboard.session.submit(Unequip(Slot.FIREARM))
    aboard.press("i")
    aboard.point("stat/melee_damage")
    rows = [(line.text.strip(), line.figure) for line in aboard.shell.ui.tooltip if line.figure]
    assert rows == [("Melee damage", "12"), ("Base", "6"), ("Level", "(1)"), ("Rusty sword", "+6")]
    aboard.point("place/2")
    assert "Ranged damage 4 → 10" in words(aboard)


def test_the_inventorys_buttons_drink_assign_and_drop(aboard):
    progress = aboard.game.progress
    aboard.press("i")
    aboard.click("place/1")
    aboard.click("inventory/to_key 1")
    aboard.click("inventory/drink")
    assert progress.potion_keys == ["damage_potion", "health_potion"]
    assert list(aboard.game.campaign.potions_at_work()) == ["damage_potion"]
    aboard.click("place/0")
    aboard.click("inventory/drop")
    aboard.press("i")
    assert not any(progress.bag)
    aboard.use(ThingKind.LOOT)
    assert progress.bag[0].count == 3


def test_load_with_no_saves_starts_a_new_game(player):
    player.click("title/load")
    assert player.game.aboard


def test_a_used_slot_warns_before_it_is_overwritten(aboard, home):
    save_as(aboard, 1, "first")
    aboard.game.progress.gold = 5
    for answer, gold in (("common/cancel", 0), ("save/overwrite", 5)):
        if aboard.screen == "PlayScreen":
            aboard.use(ThingKind.CABIN_DOOR)
        aboard.click("slot/1")
        aboard.click(answer)
        assert slots.load(slots.slot_file(home, 1)).game.progress.gold == gold


def test_a_damaged_slot_hides_no_other(aboard, launch, home):
    save_as(aboard, 2, "sound")
    slots.slot_file(home, 1).write_bytes(b"\x00" * 40)
    player = launch()
    player.click("title/load")
    player.click("slot/1")
    assert player.screen == "LoadScreen"
    player.click("slot/2")
    assert player.game.aboard


def test_a_save_that_fails_leaves_the_game_running(aboard, home, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    save_as(aboard, 1, "x")
    assert (aboard.screen, list(home.glob("slot*"))) == ("PlayScreen", [])
    assert "No space left on device" in aboard.shell.notices.last_remark


def test_language_and_mute_are_remembered(player, launch):
    player.click("options/other_language")
    player.click("options/mute")
    shell = launch(language=None).shell
    assert (shell.say("title/quit"), shell.audio.muted) == ("Salir", True)


def test_shift_click_strikes_without_moving(aboard):
    seen, captain = [], aboard.game.world.captain
    aboard.session.listeners.append(seen.append)
    aboard.shift(down=True)
    aboard.click(Vec2d(150, 230))
    aboard.shift(down=False)
    aboard.wait(1)
    assert (captain.at, [type(event) for event in seen].count(AbilityUsed)) == (
        aboard.game.world.map.start,
        1,
    )


def test_a_key_with_no_symbol_is_ignored_and_a_shifted_digit_still_drinks(aboard):
    aboard.window.on_key_press(None, 0)
    aboard.window.on_key_press(pyglet.window.key.AT, 0)
    assert list(aboard.game.campaign.potions_at_work()) == ["damage_potion"]


def test_a_double_click_on_the_helm_does_not_sail(aboard):
    aboard.use(ThingKind.HELM)
    aboard.click("island/caribbean")
    assert aboard.screen == "ChartScreen"


def test_she_is_asked_before_she_leaves_an_item_behind(ashore):
    ashore.session.submit(Drop(0))
    for answer, aboard in (("common/cancel", False), ("loot/go_on", True)):
        ashore.use(ThingKind.BOAT)
        ashore.click(answer)
        ashore.wait(3)
        assert ashore.game.aboard is aboard


def test_waking_aboard_tells_her_of_the_gold_that_she_lost(ashore, monkeypatch):
    ui, written = ashore.shell.ui, []
    ashore.game.progress.gold = 11
    kill(ashore.game.world, ashore.game.world.captain)
    ashore.until(lambda: ashore.game.aboard)
    monkeypatch.setattr(ui, "text", lambda text, *_, **__: written.append(text) or 0)
    ashore.wait(3)
    assert ashore.shell.say("banner/woke/gold_lost", gold=11) in written
