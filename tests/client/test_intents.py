"""Each device gives intents, and the captain follows them whichever device they come from."""

from dataclasses import replace

import pytest
from pymunk import Vec2d

from doppleganger.client.input.devices import Devices
from doppleganger.client.input.intent import FixedAction, Intent
from doppleganger.client.input.keys import Button
from doppleganger.client.screens.title import start_playing
from doppleganger.core.commands import Cast, Shout, Stride, StrikeAt, WalkTo
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.saves.controls import WASD_KEYS, Control
from doppleganger.saves.settings import Settings


@pytest.fixture
def devices():
    return Devices(Settings(keys=WASD_KEYS, walk_by_keys=True))


def test_the_mouse_and_the_keyboard_add_up_to_one_intent(devices):
    devices.mouse.move_to(Vec2d(30, 40))
    devices.mouse.press(Button.SECONDARY)
    for key in "WDF":
        devices.keyboard.press(key)
    actions = (FixedAction.SHOOT, Control.UP, Control.RIGHT, Control.SKILL_2)
    assert devices.take_intent() == Intent(Vec2d(1, -1), Vec2d(30, 40), actions, frozenset(actions))


def test_a_press_is_reported_once_and_the_aim_and_the_hold_last(devices):
    devices.mouse.move_to(Vec2d(30, 40))
    devices.mouse.press(Button.PRIMARY)
    first = devices.take_intent()
    assert devices.take_intent() == replace(first, pressed=())
    devices.mouse.release(Button.PRIMARY)
    assert devices.take_intent() == Intent(aim=Vec2d(30, 40))


def test_a_tap_between_two_intents_is_not_lost(devices):
    devices.keyboard.press("Q")
    devices.keyboard.release("Q")
    assert devices.take_intent() == Intent(pressed=(Control.SKILL_1,))


def test_a_key_that_is_bound_to_nothing_asks_for_nothing():
    devices = Devices(Settings(keys={"skill_1": "Z"}))
    for key in ("Q", "UP"):
        devices.keyboard.press(key)
    assert devices.take_intent() == Intent()


def test_letting_go_releases_all_but_shift(devices):
    devices.keyboard.shift_held = True
    devices.keyboard.press("A")
    devices.mouse.press(Button.PRIMARY)
    devices.take_intent()
    devices.let_go()
    assert devices.take_intent() == Intent(held=frozenset({FixedAction.STAND_STILL}))


def test_the_captain_follows_intents_that_no_mouse_or_keyboard_gave(player, content, monkeypatch):
    game = Game.begin(content, Origin(progress=Game.new(content, 1).progress))
    screen, given = start_playing(player.shell, game, slot=1), []
    monkeypatch.setattr(screen.session, "submit", given.append)
    aim = Vec2d(-50, 100)
    ground = screen.session.scene.camera.on_ground(aim)
    screen.follow(Intent(aim=aim, pressed=(FixedAction.PRIMARY, Control.SKILL_3, Control.SHOUT)))
    screen.follow(Intent(pressed=(FixedAction.PRIMARY,), held=frozenset({FixedAction.STAND_STILL})))
    assert given == [WalkTo(ground), Cast(2, ground), Shout(), StrikeAt(ground)]
    screen.follow(Intent(move=Vec2d(0.3, 0.3)))
    assert screen.each_tick() == [Stride(Vec2d(1, 0))]
    screen.follow(Intent(pressed=(Control.INVENTORY,)))
    assert player.screen == "InventoryScreen"
