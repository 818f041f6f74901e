"""A date gives everybody one voyage and one captain, and only a fair replay of it proves a score."""

import json
from datetime import date, timedelta

import pytest
from pymunk import Vec2d

from doppleganger.campaign.voyage import Charter
from doppleganger.campaign.voyages.codes import charter_of, code_of
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Console, EarnRelic, SetDifficulty, TurnForHome, WalkTo
from doppleganger.core.words import Difficulty, ThingKind
from doppleganger.game.daily import Daily
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran_builds
from doppleganger.game.witness import Reload
from doppleganger.playtest.replays.entries import encode
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.replays.proof import proof_by
from doppleganger.playtest.replays.recorder import Recorder
from doppleganger.saves.daily import daily_bests, daily_folder, keep_if_best
from tests.command_line import doppleganger
from tests.voyages.daily import first_day_to_clear, next_blow
from tests.voyages.sailor import Sailor

DAY = date(2030, 1, 7)


@pytest.fixture
def daily(rules, bare_islets):
    return first_day_to_clear(rules)


@pytest.fixture
def record(content, daily, tmp_path):
    def record(origin=None, *commands, to_the_end=False):
        sailor = Sailor(Game.begin(content, origin or daily.origin(content)))
        recorder = Recorder(sailor.game, tmp_path / "daily.replay")
        sailor.do(*commands)
        if to_the_end:
            for _ in range(ticks(30)):
                if not sailor.voyage.won:
                    sailor.game.step(next_blow(sailor.world))
            sailor.use(ThingKind.BEACON)
            sailor.do(TurnForHome())
        sailor.wait(0.1)
        recorder.close()
        return sailor, recorder.file

    return record


def proof_of(file, content):
    playback = Playback(read_replay(file), content)
    while not playback.finished:
        playback.skip()
    return proof_by(playback, content)


def test_days_differ_and_take_turns_with_the_captains_the_dangers_and_the_omens(rules):
    days = [Daily.on(rules, DAY + timedelta(days)) for days in range(84)]
    assert len({each.charter.seed for each in days}) == len(days)
    assert {each.build for each in days[:6]} == set(veteran_builds())
    assert {each.charter.danger for each in days[:7]} == {1, 2, 3, 4, 5}
    assert {omen for each in days for omen in each.charter.omens} == set(rules.omens)
    for each in days:
        read = charter_of(rules, code_of(rules, each.charter))
        assert (read.seed, set(read.omens)) == (each.charter.seed, set(each.charter.omens))


def test_a_day_always_lends_the_same_captain_on_its_first_islet(content, daily):
    assert daily.origin(content) == Daily.on(content.rules, daily.day).origin(content)
    game = Game.begin(content, daily.origin(content))
    assert (game.world.voyage.charter, game.world.voyage.leg) == (daily.charter, 1)
    assert game.progress.difficulty is Difficulty.NORMAL
    assert game.world.captain.health.share == 1


def test_the_replay_proves_the_score_that_it_reaches(record, daily):
    sailor, file = record(to_the_end=True)
    score = sailor.logbook.latest.score
    assert score > 0
    said = doppleganger("replay", file.rename(file.with_name(f"{daily.day}_999999.replay")), "--headless")
    assert said.returncode == 0
    assert said.stdout.splitlines()[-1] == f"It proves a score of {score} in the daily voyage of {daily.day}."


def test_a_replay_with_a_command_added_proves_no_score(record):
    _, file = record(to_the_end=True)
    whole = file.read_bytes()
    first = encode(next(entry for entry in read_replay(file).entries if isinstance(entry, WalkTo)))
    file.write_bytes(whole.replace(first, first + encode(WalkTo(Vec2d(2, 20))), 1))
    said = doppleganger("replay", file, "--headless")
    assert said.returncode == 1
    assert "It proves no score" in said.stdout


def test_a_replay_that_stops_short_proves_nothing_and_says_so_in_json(record, daily):
    told = json.loads(doppleganger("replay", record()[1], "--json").stdout)
    assert told["matches"]
    assert told["daily"] == {
        "day": str(daily.day),
        "score": None,
        "faults": ["it does not end with that voyage"],
    }


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        (lambda _: Console("god", Vec2d(5, 5)), "the console was used"),
        (lambda _: SetDifficulty(Difficulty.EASY), "the difficulty was changed"),
        (lambda _: EarnRelic("any"), "a relic was brought from the maze"),
        (Reload, "the rules were reloaded"),
    ],
)
def test_an_unfair_command_spoils_the_proof(record, content, command, fault):
    assert fault in proof_of(record(None, command(content))[1], content).faults


def test_a_richer_captain_or_an_easier_voyage_proves_no_score(record, content, daily):
    richer, easier = daily.origin(content), daily.origin(content)
    richer.progress.rations += 9
    easier.progress.voyage.charter = Charter(seed=daily.charter.seed, danger=daily.charter.danger)
    for origin in (easier, richer):
        proof = proof_of(record(origin, to_the_end=origin is richer)[1], content)
        assert proof.score is None
        assert proof.faults[0] == "it does not begin with that day's captain and code"


def test_a_mod_given_to_the_checker_spoils_the_proof(record, tmp_path):
    (mod := tmp_path / "mod").mkdir()
    (mod / "empty.json").write_text("[]", encoding="utf-8")
    said = doppleganger("replay", record()[1], "--headless", "--mod", mod)
    assert "It proves no score" in said.stdout
    assert "mods were in use" in said.stdout


def test_another_voyage_taken_up_from_its_checkpoint_replays_and_is_no_daily(sailor, content, tmp_path):
    sailor.set_out()
    resumed = sailor.resumed()
    recorder = Recorder(resumed.game, tmp_path / "own.replay")
    resumed.wait(0.1)
    recorder.close()
    assert proof_of(recorder.file, content) is None


def test_only_the_best_of_each_day_is_kept(home):
    tomorrow = DAY + timedelta(1)
    scores = [(DAY, 0), (DAY, 90), (DAY, 400), (DAY, 400), (DAY, 50), (tomorrow, 7)]
    kept = [bool(keep_if_best(home, day, score, str(score).encode())) for day, score in scores]
    assert kept == [False, True, True, False, False, True]
    (daily_folder(home) / "2030-13-45_5.replay").touch()
    assert [(day, best.score, best.file.read_bytes()) for day, best in daily_bests(home).items()] == [
        (tomorrow, 7, b"7"),
        (DAY, 400, b"400"),
    ]
    assert not (daily_folder(home) / f"{DAY}_90.replay").exists()
