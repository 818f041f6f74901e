import json

import pytest

from tests.command_line import doppleganger


def test_eval_counts_an_unknown_name_as_0_with_a_warning():
    result = doppleganger("stats", "eval", "--set", "a=-1.5", "--", "-a * 2 + b")
    assert (result.returncode, result.stdout, "unknown name 'b'" in result.stderr) == (0, "3\n", True)


def test_eval_rolls_by_the_seed():
    rolls = [doppleganger("stats", "eval", "--seed", seed, "rand(1, 10^9)").stdout for seed in (1, 1, 2)]
    assert rolls[0] == rolls[1] != rolls[2]


def test_sheet_prints_the_contracts_json():
    call = ("--archetype", "classic/warrior", "--level", 1, "--with", "classic/wooden_sword", "--json")
    assert '"hp": {"value": 42, "bonus": 4}' in (
        output := doppleganger("stats", "sheet", "classic", *call).stdout
    )
    assert json.loads(output)["stats"]["atk"] == {"value": 12, "bonus": 2}


def test_a_mod_may_be_given_before_or_after_the_command(tmp_path):
    (tmp_path / "stats.json").write_text('{"Id": "charm", "Formula": "level * 3"}', encoding="utf-8")
    call = ("stats", "sheet", "pirate", "--level", 2, "--json")
    for result in (doppleganger("--mod", tmp_path, *call), doppleganger(*call, "--mod", tmp_path)):
        stats = json.loads(result.stdout)["stats"]
        assert (stats["charm"]["value"], "pierce" in stats) == (6, False)


def test_check_reports_every_fault_at_once(tmp_path):
    stats = [
        {"Id": "a", "Formula": "b"},
        {"Id": "b", "Formula": "a"},
        {"Id": "might", "Formula": "2 * migth"},
    ]
    (tmp_path / "stats.json").write_text(json.dumps(stats, indent=1), encoding="utf-8")
    (tmp_path / "talk.scenario").write_text("jump :nowhere", encoding="utf-8")
    result = doppleganger("stats", "check", tmp_path, "--json")
    messages = [problem["message"] for problem in json.loads(result.stdout)["problems"]]
    assert (result.returncode, len(messages)) == (1, 3)
    assert "column 5: unknown name 'migth'; did you mean 'might'?" in messages[0]


@pytest.mark.parametrize("pack", ["classic", "pirate"])
def test_the_shipped_packs_pass_the_check(pack):
    assert doppleganger("stats", "check", pack).returncode == 0


def test_run_takes_choices_from_the_keyboard_and_asks_again():
    result = doppleganger("stats", "run", "pirate", "prologue", "--lang", "es", typed="7\nx\n2\n")
    assert "La capitana: Ese es mi sombrero" in result.stdout
    assert "Artillera, level 1" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["eval", "1 +"], 1, "column 4"),
        (["eval", "--set", "n=0", "1 / n"], 1, "division by zero"),
        (["eval", "9 ^ 9 ^ 9"], 1, "too large"),
        (["eval", "__import__('os')"], 1, "unknown function"),
        (["eval", "--set", "n=many", "n"], 2, "NAME=NUMBER"),
        (["sheet", "clasic"], 1, "classic, pirate"),
        (["sheet", "classic", "--archetype", "classic/warior"], 1, "did you mean 'classic/warrior'"),
        (["sheet", "pirate", "--mod", "no_such_mod"], 1, "no_such_mod"),
        (["explain", "classic", "hpp"], 1, "did you mean 'hp'"),
        (["run", "classic", "prologe"], 1, "did you mean 'prologue'"),
        (["run", "classic", "prologue"], 1, "left unanswered"),
    ],
)
def test_bad_input_gets_a_message_and_never_a_traceback(arguments, status, message):
    result = doppleganger("stats", *arguments)
    assert (result.returncode, message in result.stderr, "Traceback" in result.stderr) == (
        status,
        True,
        False,
    )


@pytest.fixture
def tagged_pack(tmp_path):
    stats = [{"Id": "life", "Default": 10, "Pool": True}, {"Id": "might", "Default": 4}]
    trait = {"Stat": "might", "Multiply": 2, "Tags": "shot", "If": "left(life) < 5"}
    entities = [*({"Type": "stat", **stat} for stat in stats), {"Type": "item", "Id": "bow", "Traits": trait}]
    (tmp_path / "pack.json").write_text(json.dumps(entities), encoding="utf-8")
    return tmp_path


def test_sheet_and_explain_answer_for_tags_a_base_and_what_is_left(tagged_pack):
    options = ("--with", "bow", "--tag", "SHOT", "--left", "life=4", "--json")
    sheet = json.loads(doppleganger("stats", "sheet", tagged_pack, *options).stdout)
    total = json.loads(doppleganger("stats", "explain", tagged_pack, "might", "--base", 0, *options).stdout)
    steps = [(step["kind"], step["value"], step["tags"]) for step in total["stats"]["might"]["children"]]
    assert sheet["stats"]["might"] == {"value": 8, "bonus": 4}
    assert steps == [("base", 0, []), ("multiply", 2, ["shot"])]


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        (("--tag", "shots"), 0, "did you mean 'shot'?"),
        (("--left", "lif=1"), 1, "did you mean 'life'?"),
        (("--left", "life"), 2, "--left takes NAME=NUMBER"),
        (("--base", "nan"), 2, "--base takes a finite number"),
    ],
)
def test_a_slip_in_a_tag_a_pool_or_a_base_is_named(tagged_pack, options, code, message):
    result = doppleganger("stats", "explain", tagged_pack, "might", *options)
    assert (result.returncode, message in result.stderr) == (code, True)
