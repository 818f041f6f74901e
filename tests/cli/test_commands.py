import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from tests.command_line import PROJECT, doppleganger, in_a_new_process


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
    names = in_a_new_process("shot", "--list", DISPLAY="").stdout.splitlines()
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
    result = in_a_new_process(**environment)
    [sentence] = result.stderr.splitlines()
    assert result.returncode == 1
    assert cause in sentence
    assert "doppleganger playtest" in sentence


def test_commands_without_a_window_do_not_import_arcade():
    assert " arcade" not in in_a_new_process("playtest", "--until", "?", PYTHONPROFILEIMPORTTIME="1").stderr


def test_the_wheel_carries_the_data_and_runs_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    site = tmp_path / "site ñ"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"doppleganger", "stats"}
    text = site / "doppleganger" / "resources" / "text" / "es.json"
    call = ("shot", "landing", "-o", "beach.png", "--size", "1366x768", "--lang", "es")
    from_the_wheel = {"cwd": tmp_path, "PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": ""}
    assert in_a_new_process(*call, **from_the_wheel).returncode == 0
    assert Image.open(tmp_path / "beach.png").size == (1366, 768)
    # It was the wheel's data that served, and not the checkout's.
    text.write_text("{", encoding="utf-8")
    assert "es.json" in in_a_new_process(*call, **from_the_wheel).stderr
