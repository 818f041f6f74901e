"""Each device gives intents, and every screen follows them whichever device they come from."""

from dataclasses import replace

import pytest
from pymunk import Vec2d

from doppleganger.client.input.actions import DIRECTIONS, FixedAction, Pick
from doppleganger.client.input.devices import Devices
from doppleganger.client.input.intent import InputContext, Intent
from doppleganger.client.input.keys import action_on
from doppleganger.client.input.mouse import Button
from doppleganger.client.screens.title import start_playing
from doppleganger.core.commands import Cast, Shout, Stride, StrikeAt, WalkTo
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.maze.state import Group
from doppleganger.saves.controls import WASD_KEYS, Control
from doppleganger.saves.maze_save import maze_file, save_maze
from doppleganger.saves.settings import Settings
from tests.client.archmage import settle
from tests.maze.delve import Delve


def offering(*actions, in_the_maze=False):
    return InputContext(actions.__contains__, in_the_maze)


IN_A_ZONE = offering(*Control)


class Pad:
    """This device is neither mouse nor keyboard. The game hears of it only by asking it each frame."""

    def __init__(self, player):
        self._player, self._intent = player, Intent()
        player.shell.devices.connected.append(self)

    def take_intent(self, context):
        intent, self._intent = self._intent, replace(self._intent, pressed=(), scroll=0)
        return intent

    def let_go(self):
        self._intent = Intent()

    def give(self, intent, seconds=0.02):
        self._intent = intent
        self._player.wait(seconds)
        self._player.look()

    def tap(self, *actions):
        for action in actions:
            self.give(Intent(pressed=(action,)))

    def choose(self, widget, direction=FixedAction.DOWN):
        """Steps that way until the pointer is on the widget, and accepts it."""
        for _ in self._player.widgets:
            self.tap(direction)
            if self._player.shell.ui.hotspots.under_pointer().name == widget:
                return self.tap(FixedAction.ACCEPT)
        raise AssertionError(f"{widget} was never reached")

    def steer_to(self, widget):
        """Steps toward the widget as a player would, and tries another way where one led back."""
        hotspots, tried = self._player.shell.ui.hotspots, set()
        while (here := hotspots.under_pointer()).name != widget:
            goal = hotspots.shown[widget].centre - here.centre
            ways = [way for way in DIRECTIONS if (here.name, way) not in tried]
            assert ways, f"{widget} was never reached"
            way = max(ways, key=lambda way: DIRECTIONS[way].dot(goal))
            tried.add((here.name, way))
            self.tap(way)


@pytest.fixture
def devices():
    return Devices(Settings(keys=WASD_KEYS, walk_by_keys=True))


def test_the_mouse_and_the_keyboard_add_up_to_one_intent(devices):
    devices.mouse.move_to(Vec2d(30, 40))
    devices.mouse.press(Button.RIGHT)
    for key in "WDF":
        devices.keyboard.press(key)
    actions = (FixedAction.SECONDARY, Control.UP, Control.RIGHT, Control.SKILL_2)
    assert devices.take_intent(IN_A_ZONE) == Intent(Vec2d(1, -1), Vec2d(30, 40), actions, frozenset(actions))


def test_a_press_is_reported_once_and_the_hold_lasts(devices):
    devices.mouse.move_to(Vec2d(30, 40))
    devices.mouse.press(Button.LEFT)
    first = devices.take_intent(IN_A_ZONE)
    assert devices.take_intent(IN_A_ZONE) == replace(first, aim=None, pressed=())
    devices.mouse.release(Button.LEFT)
    assert devices.take_intent(IN_A_ZONE) == Intent()


def test_a_tap_between_two_intents_is_not_lost(devices):
    devices.keyboard.press("Q")
    devices.keyboard.release("Q")
    assert devices.take_intent(IN_A_ZONE) == Intent(pressed=(Control.SKILL_1,))


def test_a_key_that_is_bound_to_nothing_asks_for_nothing():
    devices = Devices(Settings(keys={"skill_1": "Z"}))
    for key in ("Q", "UP"):
        devices.keyboard.press(key)
    assert devices.take_intent(IN_A_ZONE) == Intent()


def test_letting_go_releases_all_but_shift(devices):
    devices.keyboard.shift_held = True
    devices.keyboard.press("A")
    devices.mouse.press(Button.LEFT)
    devices.take_intent(IN_A_ZONE)
    devices.let_go()
    assert devices.take_intent(IN_A_ZONE) == Intent(held=frozenset({FixedAction.STAND_STILL}))


@pytest.mark.parametrize(
    ("key", "context", "action"),
    [
        ("R", IN_A_ZONE, Control.GHOST),
        ("R", offering(FixedAction.REPEAT_ATTACK), FixedAction.REPEAT_ATTACK),
        ("1", offering(Pick(1)), Pick(1)),
        ("SPACE", IN_A_ZONE, Control.SHOUT),
        ("SPACE", offering(Control.SHOUT, FixedAction.ALTERNATIVE), FixedAction.ALTERNATIVE),
        ("W", offering(*DIRECTIONS), None),
        ("W", offering(*DIRECTIONS, *Control, in_the_maze=True), FixedAction.UP),
    ],
)
def test_a_key_gives_the_first_of_its_meanings_that_is_on_offer(key, context, action):
    assert action_on(key, Settings(keys={"shout": "SPACE"}), context) == action


def test_the_captain_follows_intents_that_no_mouse_or_keyboard_gave(player, content, monkeypatch):
    game = Game.begin(content, Origin(progress=Game.new(content, 1).progress))
    screen, given, pad = start_playing(player.shell, game, slot=1), [], Pad(player)
    monkeypatch.setattr(screen, "update", lambda seconds: None)
    monkeypatch.setattr(screen.session, "submit", given.append)
    player.look()
    aim = Vec2d(-50, 100)
    ground = screen.session.scene.camera.on_ground(aim)
    pad.give(Intent(aim=aim, pressed=(FixedAction.PRIMARY, Control.SKILL_3, Control.SHOUT)))
    pad.give(Intent(pressed=(FixedAction.PRIMARY,), held=frozenset({FixedAction.STAND_STILL})))
    assert given == [WalkTo(ground), Cast(2, ground), Shout(), StrikeAt(ground)]
    pad.give(Intent(move=Vec2d(0.3, 0.3)))
    assert screen.each_tick() == [Stride(Vec2d(1, 0))]


def test_another_device_goes_from_the_title_into_the_game_and_through_its_panels(player):
    pad = Pad(player)
    pad.choose("title/new_game")
    pad.choose("slot/2")
    assert player.screen == "ConversationScreen"
    pad.tap(FixedAction.BACK, Pick(1))
    for _ in range(20):
        if player.game.speech:
            pad.tap(FixedAction.ACCEPT)
    began_at = player.game.world.captain.at
    pad.give(Intent(move=Vec2d(1, 0)), seconds=0.3)
    assert player.game.world.captain.at != began_at

    pad.tap(Control.INVENTORY)
    assert player.screen == "InventoryScreen"
    pad.tap(Control.JOURNAL)
    assert player.screen == "JournalScreen"
    pad.choose("common/resume")
    pad.tap(FixedAction.BACK)
    assert player.screen == "PauseScreen"

    # A stick can also aim the pointer, and a widget answers when the button comes up.
    click = (FixedAction.PRIMARY,)
    pad.give(Intent(aim=player.widgets["options/title"].centre, pressed=click, held=frozenset(click)))
    assert player.screen == "PauseScreen"
    pad.give(Intent())
    assert player.screen == "OptionsScreen"


def test_another_device_walks_and_fights_in_the_maze(player, content, home):
    delve = Delve(content, "warrior", level=8).underground(row="#.......E")
    delve.state.expedition.floor.groups.append(Group(at=(6, 1), monsters=["skeleton"], level=9))
    save_maze(maze_file(home), delve.state)
    pad = Pad(player)
    pad.choose("title/maze")
    pad.choose("maze/menu/continue")
    settle(player)
    expedition, hero = player.game.state.expedition, player.game.table.party[0]
    pad.tap(FixedAction.DOWN)
    assert player.screen == "BagScreen"
    pad.tap(FixedAction.BACK)
    pad.give(Intent(pressed=(FixedAction.UP,), held=frozenset({FixedAction.UP})), seconds=3)
    assert (expedition.at, expedition.fight) == ((5, 1), None)
    pad.tap(FixedAction.UP)
    for turns, action in enumerate((FixedAction.ACCEPT, FixedAction.REPEAT_ATTACK)):
        settle(player)
        player.look()
        assert hero.being.turns_taken == turns
        pad.tap(action)
    assert hero.being.turns_taken == 2
