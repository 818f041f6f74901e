import json
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from tests.command_line import PROJECT, doppleganger


def test_playtest_prints_only_json_saves_and_repeats_in_another_process():
    call = ("playtest", "--until", "caribbean/1", "--seed", 5, "--save", 3, "--json")
    [first], [again] = (json.loads(doppleganger(*call, PYTHONHASHSEED=salt).stdout)["runs"] for salt in "12")
    contract = {
        "seed",
        "won",
        "deaths",
        "game_seconds",
        "wall_seconds",
        "state_hash",
        "zones",
        "bosses",
        "quests",
    }
    assert contract <= set(first)
    assert (first["seed"], first["won"], first["state_hash"]) == (5, True, again["state_hash"])
    shown = json.loads(doppleganger("save", "show", 3, "--json").stdout)
    assert (shown["game"]["progress"]["cleared"], shown["from_backup"]) == (["caribbean/1"], False)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["playtest", "--until", "caribean/1"], 1, "did you mean 'caribbean/1'"),
        (["playtest", "--build", "mele"], 1, "did you mean 'melee'"),
        (["playtest", "--load", 2], 1, "slot2.sav"),
        (["playtest", "--runs", 0], 2, "--runs"),
        (["save", "show", 2], 1, "slot2.sav: there is no save here"),
        (["save", "show", "README.md"], 1, "README.md: header"),
        (["shot", "figth", "-o", "x.png"], 2, "'fight'"),
        (["shot", "title", "-o", "x.png", "--size", "big"], 2, "WxH"),
    ],
)
def test_bad_input_gets_a_message_and_never_a_traceback(arguments, status, message):
    result = doppleganger(*arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_shot_lists_its_scenes_without_a_display():
    names = doppleganger("shot", "--list", DISPLAY="").stdout.splitlines()
    assert {"title", "ship", "fight", "inventory"} <= set(names)


@pytest.mark.skipif(sys.platform != "linux", reason="only X and Mesa can be taken away like this")
@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"DISPLAY": ""}, "no display"),
        ({"DISPLAY": ":4093"}, "no display"),
        ({"MESA_GL_VERSION_OVERRIDE": "2.1", "LIBGL_ALWAYS_SOFTWARE": "1"}, "OpenGL 3.3"),
        ({"MESA_GL_VERSION_OVERRIDE": "3.2", "LIBGL_ALWAYS_SOFTWARE": "1"}, "OpenGL 3.3"),
    ],
)
def test_a_machine_that_cannot_show_the_game_is_told_in_one_sentence(environment, cause):
    result = doppleganger(**environment)
    [sentence] = result.stderr.splitlines()
    assert result.returncode == 1
    assert cause in sentence
    assert "doppleganger playtest" in sentence


def test_commands_without_a_window_do_not_import_arcade():
    assert " arcade" not in doppleganger("playtest", "--until", "?", PYTHONPROFILEIMPORTTIME="1").stderr


def test_the_wheel_carries_the_data_and_runs_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    site = tmp_path / "site ñ"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"doppleganger", "stats"}
    text = site / "doppleganger" / "resources" / "text" / "es.json"
    call = ("shot", "landing", "-o", "beach.png", "--size", "1366x768", "--lang", "es")
    assert doppleganger(*call, cwd=tmp_path, PYTHONPATH=str(site)).returncode == 0
    assert Image.open(tmp_path / "beach.png").size == (1366, 768)
    # It was the wheel's data that served, and not the checkout's.
    text.write_text("{", encoding="utf-8")
    assert "es.json" in doppleganger(*call, cwd=tmp_path, PYTHONPATH=str(site)).stderr
