"""After a crash, the next start offers to go on."""

from filelock import FileLock

from doppleganger.client.screens.title import TitleScreen
from doppleganger.saves import slots
from doppleganger.saves.claim import HomeClaim
from doppleganger.saves.recovery import interrupted_voyage
from tests.arena import plain_game
from tests.client.test_controls import save_as


def start_again(launch):
    player = launch()
    player.shell.top.offer_to_resume()
    player.look()
    return player


def test_she_resumes_where_she_entered_the_zone_and_no_slot_changes(player, launch, home):
    player.start_new_game()
    save_as(player, 2, "Ana")
    slot = slots.slot_file(home, 2).read_bytes()
    player.game.progress.gold = 77
    player.land()
    player.game.progress.gold = 99
    player.wait(5)
    player = start_again(launch)
    player.click("title/resume")
    assert (player.game.world.zone.id, player.game.progress.gold, player.session.slot) == (
        "caribbean/1",
        77,
        2,
    )
    assert [file.read_bytes() for file in home.glob("slot*")] == [slot]
    assert player.session.has_unsaved_progress()
    assert player.session.last_saved == slots.load(slots.slot_file(home, 2)).game.progress


def test_what_was_done_aboard_is_offered_and_leaving_properly_withdraws_the_offer(player, launch, home):
    player.click("title/new_game")
    player.click("slot/1")
    assert interrupted_voyage(home) is None
    player = launch()
    player.start_new_game()
    player.game.progress.gold = 5
    player.wait(4)
    assert interrupted_voyage(home).progress.gold == 5
    player.window.on_close()
    player.look()
    player.click("pause/leave")
    assert (player.shell.quitting, start_again(launch).screen) == (True, "TitleScreen")


def test_a_damaged_slot_is_kept_aside_as_soon_as_its_backup_serves(player, home, setting):
    for name in ("first", "second"):
        slots.save(slots.slot_file(home, 1), name, plain_game(setting, 1).progress)
    slots.slot_file(home, 1).write_bytes(b"torn")
    player.click("title/load")
    player.click("slot/1")
    assert player.shell.notices.last_remark == player.shell.say("slots/loaded_backup")
    assert (home / "slot1.sav.unreadable1").read_bytes() == b"torn"


def test_a_second_copy_that_is_saving_gives_a_message_and_the_game_goes_on(player, home):
    player.start_new_game()
    with FileLock(home / "saving.lock"):
        save_as(player, 1, "Ana")
    assert "another copy" in player.shell.notices.last_remark
    assert (player.screen, list(home.glob("slot*"))) == ("PlayScreen", [])


def test_she_resumes_at_the_landing_that_she_chose(player, launch, setting):
    player.start_new_game()
    zone = setting.islands.zones["volcanic/1"]
    player.game.put_ashore(zone, landing := setting.islands.map_of(zone).landings[0].at)
    player.session.submit()
    player.wait(0.1)
    player = start_again(launch)
    player.click("title/resume")
    assert player.game.world.captain.at.get_distance(landing) < 0.5


def test_a_second_copy_leaves_the_maze_and_the_way_back_to_the_first(player, launch, home):
    first = HomeClaim(home)
    assert first.is_ours()
    player.start_new_game()
    player.wait(0.1)
    noted = (home / "recovery.sav").read_bytes()
    player = launch()
    player.shell.owns_home = HomeClaim(home).is_ours
    player.shell.show(TitleScreen(player.shell))
    player.shell.top.offer_to_resume()
    player.look()
    player.click("title/maze")
    assert (player.screen, "Another copy" in player.shell.notices.last_remark) == ("TitleScreen", True)
    player.start_new_game()
    player.game.progress.gold = 5
    player.wait(4)
    player.window.on_close()
    player.look()
    player.click("pause/leave")
    assert (home / "recovery.sav").read_bytes() == noted
    assert not player.shell.owns_home()
    del first
    assert player.shell.owns_home()


def test_a_declined_offer_waits_at_the_title_and_is_not_lost_unawares(player, launch):
    player.start_new_game()
    player.wait(0.1)
    player = start_again(launch)
    player.press("Escape")
    player.click("title/new_game")
    assert player.screen == "LastWarning"
    player.click("common/cancel")
    player.click("title/interrupted/button")
    player.click("title/resume")
    assert player.game.aboard


def test_the_pause_menu_walks_her_to_the_cabin_door(player):
    player.start_new_game()
    player.press("Escape")
    player.click("pause/save")
    player.until(lambda: player.screen == "CabinScreen")
