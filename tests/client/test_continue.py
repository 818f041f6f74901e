"""Continue, and the checkpoints behind it, as the window keeps them."""

import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from doppleganger.client.panels.dialogs import Question
from doppleganger.client.screens.title import start_playing
from doppleganger.core.commands import Save
from doppleganger.core.words import ThingKind
from doppleganger.saves import slots
from doppleganger.saves.checkpoints import find_checkpoints
from doppleganger.saves.claim import Claim
from tests.arena import plain_game
from tests.client.test_controls import save_as

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures"


def begin(player, gold=0, seed=1, slot=1):
    start_playing(player.shell, plain_game(player.shell.content, seed), slot)
    player.game.progress.gold = gold
    player.wait(0.1)


def save(player, slot, name):
    player.game.world.using = ThingKind.CABIN_DOOR
    player.session.submit(Save(slot, name))


def to_title(player):
    player.press("Escape")
    player.click("pause/main_menu")


def gold_kept(home):
    return [found.checkpoint.progress.gold for found in find_checkpoints(home)[0]]


def test_closed_in_the_jungle_she_continues_there_with_all_she_had_and_no_slot_changes(player, launch, home):
    begin(player)
    save(player, 2, "Ana")
    slot = slots.slot_file(home, 2).read_bytes()
    player.game.put_ashore(player.shell.content.islands.zones["caribbean/2"])
    player.game.progress.gold = 99
    had, stood = player.game.campaign.snapshot(), player.game.world.captain.at
    player.window.on_close()
    assert player.shell.quitting

    player = launch()
    assert next(iter(player.widgets)) == "title/continue"
    player.click("title/continue")
    assert (player.game.world.zone.id, player.game.world.captain.at) == ("caribbean/2", stood)
    assert player.game.campaign.snapshot() == had.model_copy(update={"visits": had.visits + 1})
    assert (player.session.playthrough.slot, player.session.playthrough.name) == (2, "Ana")
    assert [file.read_bytes() for file in home.glob("slot*")] == [slot]


def test_the_minimap_still_shows_the_far_end_that_she_had_seen(player, launch):
    begin(player)
    player.game.put_ashore(player.shell.content.islands.zones["caribbean/2"])
    player.wait(0.1)
    world = player.game.world
    far = max((thing.at for thing in world.things.values()), key=world.captain.at.get_distance)
    assert not player.session.scene.explored.has_seen(far)
    player.session.scene.explored.look_from(far, [])
    player.window.on_close()

    player = launch()
    player.click("title/continue")
    explored = player.session.scene.explored
    plan = explored.full_size.plan()
    x, y = plan.place_of(far)
    assert explored.has_seen(far)
    assert plan.picture.pixels[y, x, 3] > 0


def test_a_crash_keeps_what_was_done_under_a_panel(player, home):
    begin(player)
    player.press("i")
    player.game.progress.gold = 5
    player.wait(4)
    assert gold_kept(home) == [5]


def test_the_prologue_leaves_nothing_to_continue(player, launch):
    player.click("title/new_game")
    player.click("slot/1")
    player.window.on_close()
    assert launch().widgets["title/continue"].click is None


def test_neither_a_new_game_nor_an_older_save_replaces_a_checkpoint(player, home):
    begin(player, gold=1)
    save(player, 1, "Ana")
    player.game.progress.gold = 2
    to_title(player)
    begin(player, gold=3, seed=2)
    to_title(player)
    for _ in range(2):
        player.click("title/load")
        player.click("slot/1")
        to_title(player)
    assert gold_kept(home) == [1, 3, 2]
    player.click("title/load")
    player.click("checkpoint/1")
    assert player.game.progress.gold == 2


def test_two_copies_that_continue_one_captain_each_keep_their_own(player, launch, home):
    begin(player, gold=1)
    to_title(player)
    player.click("title/continue")
    first = player.shell
    second = launch()
    second.click("title/continue")
    for shell, gold in ((first, 10), (second.shell, 20)):
        shell.screens[0].session.game.progress.gold = gold
        shell.screens[0].asked_to_quit()
    assert gold_kept(home) == [20, 10]


def test_a_checkpoint_is_deleted_only_after_a_warning(player, home):
    for gold in (1, 2):
        begin(player, gold, seed=gold)
        to_title(player)
    for step in ("title/load", "checkpoint/all 2", "checkpoint/delete 0"):
        player.click(step)
    assert gold_kept(home) == [2, 1]
    for step in ("checkpoint/delete", "common/back", "common/back", "title/continue"):
        player.click(step)
    assert (gold_kept(home), player.game.progress.gold) == ([1], 1)


def test_with_no_checkpoint_continue_opens_the_players_latest_slot(launch, home, content):
    for slot, write in ((1, slots.save), (2, slots.save), (3, slots.save_as_bot)):
        write(slots.slot_file(home, slot), "x", plain_game(content, seed=slot).progress)
    (player := launch()).click("title/continue")
    assert player.game.progress.seed == 2


@pytest.mark.parametrize(
    ("fixture", "file", "zone"),
    [
        ("recovery_format1.sav", "recovery.sav", "volcanic/1"),
        ("recovery_format2.sav", "checkpoints/a.sav", "caribbean/2"),
        ("recovery_format3.sav", "checkpoints/a.sav", "caribbean/2"),
        ("recovery_format4.sav", "checkpoints/a.sav", "caribbean/2"),
    ],
)
def test_a_real_checkpoint_of_each_format_is_continued(launch, home, fixture, file, zone):
    (home / "checkpoints").mkdir(parents=True)
    shutil.copy(FIXTURES / fixture, home / file)
    [found], _ = find_checkpoints(home)
    (player := launch()).click("title/continue")
    assert player.game.world.zone.id == zone
    # Her archetype's first skill is added, and what her ranks cost is refunded.
    tree = {"skills", "skill_keys", "points", "points_spent", "awaits_refund"}
    unchanged = {"exclude": {"visits", "difficulty", "flags", *tree}}
    before, after = found.checkpoint.progress, player.game.progress
    assert before.skills.items() <= after.skills.items()
    assert before.points + before.points_spent == after.points + after.points_spent
    assert set(player.game.progress.flags) >= set(found.checkpoint.progress.flags)
    assert player.game.campaign.snapshot().model_dump(**unchanged) == found.checkpoint.progress.model_dump(
        **unchanged
    )


def test_if_the_checkpoint_cannot_be_written_no_click_on_the_cross_quits_unwarned(player, home):
    home.mkdir()
    (home / "checkpoints").touch()
    begin(player)
    assert "cannot be kept" in player.shell.notices.last_remark
    player.shell.push(Question(player.shell, "Any question", "common/back", pytest.fail))
    for _ in range(2):
        player.window.on_close()
    player.look()
    assert (player.shell.quitting, player.screen, len(player.shell.screens)) == (False, "UnsavedWarning", 3)
    player.click("pause/leave")
    assert player.shell.quitting


def test_a_second_copy_leaves_the_maze_to_the_first(player, home):
    first = Claim(home / "playing.lock")
    assert first.is_ours()
    player.shell.owns_home = Claim(home / "playing.lock").is_ours
    player.click("title/maze")
    assert (player.screen, "Another copy" in player.shell.notices.last_remark) == ("TitleScreen", True)
    del first
    assert player.shell.owns_home()


def test_a_damaged_slot_is_kept_aside_as_soon_as_its_backup_serves(player, home, content):
    for name in ("first", "second"):
        slots.save(slots.slot_file(home, 1), name, plain_game(content, 1).progress)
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


def test_the_pause_menu_walks_her_to_the_cabin_door(player):
    player.start_new_game()
    player.press("Escape")
    player.click("pause/save")
    player.until(lambda: player.screen == "CabinScreen")


def test_a_look_at_the_older_save_does_not_displace_the_checkpoint_beside_it(player):
    begin(player)
    save(player, 1, "Ana")
    player.game.progress.gold = 500
    player.wait(1)
    to_title(player)
    player.click("title/load")
    player.click("slot/1")
    player.game.progress.gold = 1
    to_title(player)
    player.click("title/load")
    player.click("checkpoint/1")
    assert player.game.progress.gold == 500


def test_continue_takes_the_bots_save_if_there_is_no_other(launch, home, content):
    slots.save_as_bot(slots.slot_file(home, 1), "Bot", plain_game(content, seed=7).progress)
    (player := launch()).click("title/continue")
    assert player.game.progress.seed == 7
