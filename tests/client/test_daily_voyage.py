"""The daily voyage in the window keeps its own replays, and leaves the player's games alone."""

from dataclasses import replace
from datetime import UTC, datetime, time
from functools import partial

import pytest

from doppleganger.client.screens.daily import screen
from doppleganger.core.commands import Console, SetDifficulty, TurnForHome, Use
from doppleganger.core.words import Difficulty, ThingKind
from doppleganger.playtest.replays.format import read_replay
from doppleganger.saves.daily import daily_bests, under_way_file
from tests.client.overflow import WINDOWS, overflows_anywhere
from tests.voyages.daily import first_day_to_clear, next_blow
from tests.voyages.test_daily import proof_of


@pytest.fixture(autouse=True)
def day(rules, bare_islets, monkeypatch):
    day = first_day_to_clear(rules).day
    monkeypatch.setattr(screen, "now", lambda: datetime.combine(day, time(), UTC))
    return day


def set_out(player, button="harbour/set_out"):
    player.click("daily/title")
    player.click(button)
    return player


def win_the_islet(player):
    player.shell.screens[0].each_tick = partial(next_blow, player.game.world)
    player.until(lambda: player.game.world.voyage.won, seconds=30)


def turn_for_home(player):
    player.session.submit(Use(player.game.world.usable(ThingKind.BEACON)[0].id))
    player.until(lambda: player.screen == "WhispersScreen")
    player.shell.close_panels()
    player.session.submit(TurnForHome())
    player.until(lambda: player.screen == "HomecomingScreen")


def test_a_voyage_continued_after_a_crash_is_one_replay_that_proves_its_score(launch, content, home, day):
    player = launch()
    player.shell.choose(difficulty=Difficulty.EASY)
    win_the_islet(set_out(player))
    offer = player.game.world.voyage.offer

    player = set_out(launch(), "title/continue")
    player.until(lambda: player.screen == "PauseScreen")
    assert player.game.world.voyage.offer == offer
    assert len(player.session.scene.explored.trail()) > 3
    assert overflows_anywhere(player.shell, WINDOWS[:1]) == []
    player.press("Escape")
    turn_for_home(player)
    assert overflows_anywhere(player.shell, WINDOWS[:1]) == []

    best = daily_bests(home)[day]
    assert proof_of(best.file, content).score == best.score == player.game.progress.logbook.latest.score
    assert not any(isinstance(entry, SetDifficulty) for entry in read_replay(best.file).entries)
    assert best.file.name in " ".join(player.shell.top._news)
    player.press("Escape")
    assert player.screen == "TitleScreen"
    assert not under_way_file(home).exists()
    assert not list(home.rglob("*.sav"))


def test_a_score_won_with_the_console_is_not_kept(player, home):
    set_out(player).session.submit(Console("kill all", player.game.world.captain.at))
    player.until(lambda: player.game.world.voyage.won)
    turn_for_home(player)
    assert player.game.progress.logbook.latest.score
    assert daily_bests(home) == {}
    assert player.shell.top._news == [player.shell.say("daily/unfair")]


def test_a_replay_that_plays_differently_or_is_damaged_leaves_a_fresh_start(launch, home):
    player = set_out(launch())
    player.game.progress.gold += 1
    player.wait(0.1)
    player.shell.top.autosave.keep()
    player = set_out(launch(), "title/continue")
    player.until(lambda: player.screen == "DailyScreen")
    assert "cannot be continued" in player.shell.notices.last_remark
    under_way_file(home).write_bytes(b"junk")
    (player := launch()).click("daily/title")
    player.press("Return")
    assert player.screen == "DailyPlayScreen"


def test_mods_are_put_aside_for_it_and_come_back(launch, content, tmp_path, monkeypatch):
    monkeypatch.setattr(screen, "load_content", lambda: content)
    player = set_out(launch(content=(modded := replace(content, mods=(tmp_path,)))))
    assert player.game.content.mods == ()
    player.press("Escape")
    player.click("pause/main_menu")
    assert player.shell.content is modded
