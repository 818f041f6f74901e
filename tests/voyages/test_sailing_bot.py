"""The bot's voyages through the command line."""

import json

import pytest

from tests.command_line import doppleganger


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        (["--voyage", "1", "--omen", "dry_shop"], 1, "dry_ship"),
        (["--omen", "dry_ship"], 2, "--voyage"),
        (["--voyage", "1", "--until", "ghost/1"], 2, "--until"),
    ],
)
def test_a_wrong_call_is_told_why(arguments, status, told):
    result = doppleganger("playtest", *arguments)
    assert (result.returncode, told in result.stderr) == (status, True)


def test_a_voyage_has_the_promised_keys_and_replays_exactly(tmp_path):
    # At this danger she soon falls, which keeps the test short.
    replay, report = tmp_path / "voyage.replay", tmp_path / "report.html"
    call = ["--voyage", "60", "--omen", "red_moon", "--record", replay, "--report", report, "--json"]
    (run,) = json.loads(doppleganger("playtest", *call).stdout)["runs"]
    assert (run["won"], run["deaths"], run["whispers"], run["guardian"]) == (False, 1, [], None)
    assert {"task", "theme", "enemies"} <= run["islets"][0].keys()
    assert run["voyages"][0]["omens"] == ["red_moon"]
    assert "Danger 60" in report.read_text(encoding="utf-8")
    again = json.loads(doppleganger("replay", replay, "--headless", "--json").stdout)
    assert (again["matches"], again["state_hash"]) == (True, run["state_hash"])
