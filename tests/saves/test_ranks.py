"""These files were written by the release that had ranks, with points that she had earned and spent."""

import shutil
from pathlib import Path

import msgpack
import pytest

from doppleganger.campaign.ranks import ranks_to_forks
from doppleganger.core.events import PointsRefunded
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.saves import slots
from doppleganger.saves.checkpoints import Playthrough, find_checkpoints
from doppleganger.saves.format import CHECKPOINT_FORMAT_VERSION, Checkpoint, SavedGame, read_as

FIXTURES = Path(__file__).parent / "fixtures"
FORKS = {
    "clone": "thunderclap",
    "self_destruct": "rebirth",
    "strong_blow": "momentum",
    "whirlwind": "maelstrom",
    "piercing_shot": "fan_shot",
    "ricochet": "rebound_shot",
}


def written_in(file):
    return msgpack.unpackb(msgpack.unpackb(file.read_bytes())["game"])["progress"]


def refunds(game):
    return [event.points for event in game.step() + game.step() if isinstance(event, PointsRefunded)]


def check_that_all_is_kept(game, written):
    progress, rules = game.progress, game.content.rules
    assert {2, 3} < set(written["skills"].values())
    assert progress.skills == dict.fromkeys([*written["skills"], *game.campaign.sheet.learned]) | FORKS
    assert progress.skill_keys == written["skill_keys"]
    assert progress.points + progress.points_spent == written["points"] + written["points_spent"]
    assert progress.points_spent == sum(
        rules.nodes[node].cost for node in (*written["skills"], *FORKS.values())
    )
    assert refunds(game) == [progress.points - written["points"]]


def test_a_slot_keeps_every_skill_key_and_point_and_is_told_of_its_refund_once(content, home):
    game = Game(content, slots.load(FIXTURES / "ranks.sav").game.progress)
    check_that_all_is_kept(game, written_in(FIXTURES / "ranks.sav"))
    slots.save(file := slots.slot_file(home, 1), "again", game.campaign.snapshot())
    again = Game(content, slots.load(file).game.progress)
    assert (again.campaign.snapshot(), refunds(again)) == (game.campaign.snapshot(), [])


def test_so_does_a_recovery_file_that_is_continued_twice(content, home):
    def continued():
        [found], _ = find_checkpoints(home)
        kept = found.checkpoint
        origin = Origin(progress=kept.progress, ashore=kept.ashore, near=kept.near, visit=kept.visit)
        return found, Game.begin(content, origin)

    home.mkdir()
    shutil.copy(FIXTURES / "recovery_ranks.sav", home / "recovery.sav")
    found, game = continued()
    check_that_all_is_kept(game, written_in(FIXTURES / "recovery_ranks.sav"))
    playthrough = Playthrough(home, 1, found=found)
    playthrough.keep(found.checkpoint.model_copy(update={"progress": game.checkpoint().progress}))
    playthrough.close()
    _, again = continued()
    assert (again.progress.points, again.progress.skills) == (game.progress.points, game.progress.skills)
    assert (again.world.zone.id, refunds(again)) == ("caribbean/2", [])


def test_every_third_rank_has_a_fork_of_its_own_skill(rules):
    saved = {"progress": {"skills": dict.fromkeys([*FORKS, "paralysis"], 3)}}
    ranks_to_forks(saved)
    assert all(rules.forks[fork].skill == skill for skill, fork in saved["progress"]["skills"].items())


def test_a_save_that_paid_less_than_todays_prices_is_charged_nothing(content):
    progress = read_as(SavedGame, FIXTURES / "ranks.sav").progress.model_copy(update={"points_spent": 5})
    game = Game(content, progress)
    assert (game.progress.points, game.progress.points_spent, refunds(game)) == (progress.points, 5, [])


@pytest.mark.parametrize(
    ("kind", "fixture"),
    [(SavedGame, "format4.sav"), (Checkpoint, f"recovery_format{CHECKPOINT_FORMAT_VERSION}.sav")],
)
def test_a_save_with_forks_and_a_keystone_is_left_as_it_is(content, kind, fixture):
    game, written = Game(content, read_as(kind, FIXTURES / fixture).progress), written_in(FIXTURES / fixture)
    assert (game.progress.skills, game.progress.keystone) == (written["skills"], "one_soul")
    assert (game.progress.points, refunds(game)) == (written["points"], [])


def test_a_replay_with_ranks_plays_and_says_that_it_is_from_another_version(content):
    playback = Playback(read_replay(FIXTURES / "ranks.replay"), content)
    while not playback.finished:
        playback.skip()
    assert "recorded by another version" in playback.warnings[0]
    assert (playback.tick, playback.game.progress.skills["clone"]) == (30, "thunderclap")
