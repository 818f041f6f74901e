"""The Elemental Maze in the real window."""

import json

import pytest

from doppleganger.client.devtools.shots.maze_situations import reach
from doppleganger.client.devtools.spectating import SpectatorScreen
from doppleganger.client.maze.entrance import enter_the_maze
from doppleganger.client.maze.view.corridors import FOCAL, WIDTH, Corridors, Eye
from doppleganger.client.maze.view.dressing import Dressing
from doppleganger.client.screens.title import TitleScreen
from doppleganger.core.elements import Element
from doppleganger.core.items import Item
from doppleganger.core.words import Slot, ThingKind
from doppleganger.game.maze_game import MazeGame
from doppleganger.maze import commands as do
from doppleganger.maze.events import Acted, AttackRolled, Damaged, InitiativeRolled, SaveRolled
from doppleganger.maze.state import FixtureKind, Group
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.saves.maze_save import load_maze, maze_file, save_maze
from doppleganger.saves.settings import AnimationSpeed
from stats import Sheet
from tests.client.archmage import play_by_mouse, settle
from tests.client.overflow import WINDOWS, overflows_anywhere
from tests.client.player import RIGHT
from tests.command_line import doppleganger
from tests.maze.delve import Delve


def enter(player, delve):
    """With real dice."""
    shell = player.shell
    game = MazeGame(shell.content, delve.state)
    enter_the_maze(shell, game, go_back=lambda: shell.show(TitleScreen(shell)), back_label="pause/main_menu")
    settle(player)
    return game


def test_from_the_title_by_mouse_with_every_step_saved_and_recorded(player, launch, home, content):
    player.click("title/maze")
    player.click("title/new_game")
    game = player.game
    play_by_mouse(player, lambda: game.state.score)
    assert load_maze(maze_file(home)).game.maze == game.state
    player.click("maze/menu")
    player.click("pause/main_menu")
    assert (player.screen, list(home.glob("slot*"))) == ("TitleScreen", [])
    [file] = (home / "replays").iterdir()
    assert json.loads(doppleganger("replay", file, "--json").stdout)["state_hash"] == game.state_hash()
    again = launch()
    again.click("title/maze")
    again.click("maze/menu/continue")
    assert again.game.state_hash() == game.state_hash()

    watcher, playback = launch(), Playback(read_replay(file), content)
    watcher.shell.show(screen := SpectatorScreen(watcher.shell, playback))
    screen.seek(playback.length - 5)
    watcher.until(lambda: playback.finished, 60)
    assert (playback.difference, playback.game.state_hash()) == (None, game.state_hash())


def test_from_the_mapatata_to_the_lich_and_the_captain_wears_his_mantle(player, launch, home):
    state = reach(player.shell, "lich").session.game.state
    next(each for each in state.expedition.fight.monsters if each.kind == "lich").health = 30
    save_maze(maze_file(home), state)
    player = launch()
    player.start_new_game()
    campaign = player.game
    player.use(ThingKind.HELM)
    player.wait(0.5)
    player.click("tower")
    player.click("maze/menu/continue")
    play_by_mouse(player, lambda: player.game.state.victories and not player.game.speech)
    player.click("maze/menu")
    player.click("maze/pause/to_ship")
    assert (player.game, player.shell.notices.last_remark) == (campaign, "The old man has something for you.")
    player.wait(1)
    old_man = next(each for each in campaign.world.usable(ThingKind.PERSON) if each.person == "old_man")
    player.click(player.on_target(old_man))
    player.until(lambda: player.screen == "ConversationScreen")
    player.click("conversation/skip")
    player.click(f"choice/{len(campaign.speech.choices) - 1}")
    player.click("hud/inventory")
    player.click(f"place/{[item and item.id for item in campaign.progress.bag].index('lich_mantle')}", RIGHT)
    assert (campaign.progress.gear[Slot.CHEST].id, campaign.campaign.sheet["ghost_seconds"]) == (
        "lich_mantle",
        Sheet(campaign.campaign.rules.pack)["ghost_seconds"] * 1.5,
    )
    player.shell.black_box.stop()
    maze_file(home).unlink()
    replayed = doppleganger("replay", sorted((home / "replays").iterdir())[-2], "--json")
    assert json.loads(replayed.stdout)["state_hash"] == campaign.state_hash()


@pytest.mark.parametrize("keys", ["w a d e", "Up Left Right space"])
def test_the_briefs_keys_walk_turn_and_use_and_then_fight(player, content, keys):
    forward, left, right, use = keys.split()
    delve = Delve(content, "warrior", level=8).underground(ahead=FixtureKind.CHEST, row="#....E")
    delve.state.expedition.at = (3, 1)
    delve.state.expedition.floor.groups.append(Group(at=(4, 1), monsters=["skeleton"], level=9))
    here, hero = (game := enter(player, delve)).state.expedition, game.table.party[0]
    for key in (left, left, use, right, right, forward):
        player.press(key)
        settle(player)
    assert (here.at, here.floor.fixtures[0].used, bool(here.fight)) == ((4, 1), True, True)
    for keys_pressed, turns in (([use], 1), ([right, use, use], 2)):
        for key in keys_pressed:
            player.press(key)
            settle(player)
            player.look()
        assert hero.being.turns_taken == turns
    assert hero.being.mana < hero.sheet["mana"]


def test_a_held_key_walks_on_and_stops_short_of_a_monster(player, content):
    delve = Delve(content, "bard").underground(row="#.......E")
    delve.state.expedition.floor.groups.append(Group(at=(6, 1), monsters=["wolf"], level=1))
    game = enter(player, delve)
    player.key_held("w", 3)
    assert (game.state.expedition.at, game.table.fight) == ((5, 1), None)


def test_the_log_shows_every_roll_and_the_overlays_work(player, content):
    delve = Delve(content, "rogue", level=8).underground()
    delve.state.expedition.floor.groups.append(Group(at=(2, 1), monsters=["skeleton"], level=9))
    game, events = enter(player, delve), []
    player.session.listeners.append(events.append)
    player.click("maze/button/forward")
    settle(player)
    player.session.submit(do.Perform(game.table.acting.id, "sap", game.table.monsters[0].id))
    for _ in range(3):
        player.session.submit(do.Defend())
    settle(player)
    lines = [line.text for line in player.session.event_log.newest_first()]
    rolls = [
        each for each in events if isinstance(each, InitiativeRolled | AttackRolled | SaveRolled | Damaged)
    ]
    assert {type(each) for each in rolls} == {InitiativeRolled, AttackRolled, SaveRolled, Damaged}
    for roll, line in zip(rolls, reversed([line for line in lines if "[" in line]), strict=True):
        assert f"[{roll.parts[0].throw.faces[0] if isinstance(roll, Damaged) else roll.check.die}" in line
    for key in ("F2", "F3", "F6"):
        player.press(key)
    player.point("monster/0")
    kit = player.shell.top.overlays
    assert ("Blunt damage taken", "200%") in [(row.text, *row.figures[-1:]) for row in kit.stats.rows]
    assert lines[0].startswith(kit.log_rows[0].text)


def test_the_speed_option_changes_how_long_a_round_takes(launch, content):
    seconds = []
    for speed in (AnimationSpeed.SLOW, AnimationSpeed.FASTEST):
        (player := launch()).shell.choose(animation_speed=speed)
        enter(player, Delve(content, "paladin", level=8).meet("wolf", "wolf"))
        player.session.submit(do.Defend())
        seconds.append(seconds_until_the_next_order(player))
    assert seconds[0] > 4 * seconds[1] > 0


def test_a_quick_potion_goes_to_the_neediest_and_an_item_can_be_dragged_from_the_shop(player, content):
    delve = Delve(content, "bard", "warrior")
    delve.state.party[1].health, delve.state.bag[0] = 1, Item(id="health_potion")
    delve.state.stock[5] = Item(id="mail")
    game = enter(player, delve)
    player.click("quick/health")
    player.click("maze/button/shop")
    player.drag("stock/5", "hero/1")
    assert (game.state.party[1].health, game.state.party[1].armour, game.state.gold) == (
        12,
        Item(id="mail"),
        90,
    )


def test_the_log_is_hidden_by_key_and_shown_by_button_and_that_is_remembered(player, launch, content):
    delve = Delve(content, "bard").underground()
    enter(player, delve)
    player.press("l")
    enter(player := launch(), delve)
    shown = player.shell.ui.hotspots.shown
    assert "maze/log" not in shown
    assert shown["maze/button/interact"].box.right - shown["maze/button/turn_left"].box.x == WIDTH
    player.press("j")
    assert "maze/long_log" in player.shell.ui.hotspots.shown
    player.press("j")
    for widget in ("maze/log/show", "maze/log"):
        player.click(widget)
    assert "maze/long_log" in player.shell.ui.hotspots.shown


def test_the_use_key_talks_to_the_mason_whose_plans_fill_the_map(player, content):
    game = enter(player, Delve(content, "bard").underground(ahead=FixtureKind.MASON, row="#.........E"))
    player.press("e")
    settle(player)
    player.click("conversation/skip")
    assert overflows_anywhere(player.shell, WINDOWS[:1]) == []
    for widget in ("choice/0", "conversation/skip"):
        player.click(widget)
    assert (player.screen, game.state.gold) == ("MazeScreen", 205)
    assert (10, 1) in game.state.expedition.floor.seen


def test_one_press_repeats_the_last_attack_unless_it_would_be_wasted(player, content):
    game, acts = enter(player, Delve(content, "warlock", level=8).meet("lich", "water_elemental")), []
    hero = game.table.party[0]
    player.session.listeners.append(acts.append)

    def skill_used(act):
        acts.clear()
        for being in (hero.being, *game.table.fight.monsters):
            being.health = 50
        act()
        settle(player)
        return next(each.skill for each in acts if isinstance(each, Acted) and each.who == hero.id)

    assert skill_used(lambda: player.click("shortcut/skill/frost_lance")) == "frost_lance"
    assert skill_used(lambda: player.press("r")) == "frost_lance"
    player.click("monster/1")
    assert skill_used(lambda: player.click("monster/1")) == "dark_bolt"
    hero.being.mana = 0
    player.look()
    assert skill_used(lambda: player.click("usual")) == ""


def test_a_double_tap_on_a_potion_spends_one_potion_and_one_turn(player, content):
    delve = Delve(content, "warrior", "warrior").meet("wolf")
    delve.state.party[0].health, delve.state.bag[0] = 1, Item(id="health_potion", count=2)
    player.shell.choose(animation_speed=AnimationSpeed.FASTEST)
    game = enter(player, delve)
    for _ in range(2):
        player.press("1")
        player.wait(0.2)
    assert (game.table.bag.count("health_potion"), game.table.acting.id) == (1, game.state.party[1].id)


def seconds_until_the_next_order(player):
    frames = 0
    while player.session.busy:
        player.shell.update(0.01)
        frames += 1
    return frames / 100


def test_a_round_is_shown_briefly_and_a_press_hurries_it_without_taking_a_turn(player, content):
    delve, seconds = Delve(content, "paladin", level=8).meet("wolf", "wolf", "wolf"), []
    for hurry in (lambda: None, lambda: player.press("space"), lambda: player.click("maze/button/attack")):
        game = enter(player, delve)
        player.click("maze/button/defend")
        hurry()
        seconds.append(seconds_until_the_next_order(player))
        assert game.table.acting.being.turns_taken == 1
    assert 1.2 < seconds[0] < 2
    assert max(seconds[1:]) < seconds[0] / 3


def test_the_view_finds_each_wall_at_its_distance(content):
    corridors = Corridors()
    corridors.paint(
        Dressing(Delve(content, "bard").underground().table.expedition.floor), Eye(1.5, 1.5, 1, 0)
    )
    assert corridors.depths[[WIDTH // 2, 0]] == pytest.approx([2.5, 0.5 * FOCAL / (WIDTH / 2)], abs=0.01)


def test_every_class_item_skill_and_page_fits_its_box(player, content):
    maze, shell, found = content.maze, player.shell, []

    def check(*widgets):
        for widget in widgets:
            shell.draw()
            shell.ui.hotspots.shown[widget].click()
        found.extend(overflows_anywhere(shell, WINDOWS[:1]))

    callings = list(maze.callings)
    for first in range(0, len(callings), 3):
        delve = Delve(content, *callings[first : first + 3], level=8)
        delve.state.gold, delve.state.recruits = (
            99_999,
            Delve(content, *callings[first:][:6], level=5).state.party,
        )
        for number, being in enumerate([*delve.state.party, *delve.state.recruits]):
            being.name, being.id = "Pedernal", 100 + number
        delve.state.bag[:] = [
            Item(id=ware, element=Element.DARK if ware in maze.gear else None) for ware in maze.wares
        ]
        game = enter(player, delve)
        check("maze/button/hire")
        check("common/back", "maze/button/shop")
        for seat, hero in enumerate(game.table.party):
            for skill in hero.skills:
                check(f"skill/{seat}/{skill}")
    for place in range(len(maze.wares)):
        check(f"bag/{place}")
    check("common/back", "maze/help")
    for page in ("dice", "arms", "keys"):
        check(f"maze/help/{page}")
    assert found == []


def test_a_double_click_does_not_answer_the_question_that_it_opens(player, content):
    game = enter(player, Delve(content, "bard").underground(row="#.E"))
    player.click("maze/button/interact")
    spot = player.shell.ui.hotspots.shown["maze/leave"].centre
    player.click("maze/stay")
    for _ in range(2):
        player.click(spot)
        player.wait(0.1)
    assert (player.screen, bool(game.state.expedition)) == ("StairwayScreen", True)
    player.wait(0.5)
    player.click(spot)
    assert game.state.expedition is None
