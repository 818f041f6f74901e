"""The extension, in the real Tiled with no screen."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from doppleganger.core.folders import ISLANDS
from doppleganger.workshop.editor import COMMAND_VARIABLE
from tests.arena import BOAT, shape, write_map

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Tiled's settings can be moved only on Linux")

PATIENCE_SECONDS = 60
OFFLINE = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
PRETEND_CHECK = """
import json, sys
problem = {"severity": "warning", "file": sys.argv[3], "where": "tile 3,4", "message": "odd", "tile": [3, 4]}
print(json.dumps({"problems": [problem]}))
"""
FAILING_GAME = "import sys; sys.exit('|'.join(sys.argv[1:]))"


def wait_for(file):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not file.exists():
        assert time.monotonic() < deadline, f"{file.name} never appeared"
        time.sleep(0.05)


@pytest.fixture
def arena_map(tmp_path):
    return write_map(
        tmp_path / "isla pequeña & co", BOAT, shape("pack", 5, 5, name="guards", enemies="2 crab")
    )


@pytest.fixture
def choose(tmp_path, arena_map):
    """Chooses an action of the Map menu, and gives the issues that it listed."""
    config, report = tmp_path / "config", tmp_path / "report.json"
    (config / "tiled/extensions").mkdir(parents=True)
    (config / "mapeditor.org").mkdir()
    (config / "mapeditor.org/tiled.conf").write_text(OFFLINE, encoding="utf-8")
    shutil.copy(Path(__file__).with_name("drive_extension.js"), config / "tiled/extensions")

    def run(action, command):
        extension = shutil.copy(ISLANDS / "extensions/doppleganger.js", tmp_path)
        job = {"extension": extension, "map": arena_map, "action": action, "report": report}
        variables = {
            "JOB": json.dumps(job, default=str),
            COMMAND_VARIABLE: json.dumps(command),
            "PATH": os.defpath,
            "LC_ALL": "C.UTF-8",
            "QT_QPA_PLATFORM": "offscreen",
            "XDG_CONFIG_HOME": str(config),
            "XDG_DATA_HOME": str(config),
        }
        with subprocess.Popen([shutil.which("tiled"), "--new-instance"], env=os.environ | variables) as tiled:
            try:
                wait_for(report)
            finally:
                tiled.kill()
        return json.loads(report.read_bytes())

    return run


def test_check_saves_lists_the_problem_and_a_click_selects_the_object(choose):
    issues = choose("CheckIsland", [sys.executable, "-m", "doppleganger"])
    [issue] = [issue for issue in issues if "did you mean 'crab'?" in issue["text"]]
    assert (issue["severity"], issue["selected"]) == ("error", ["guards"])


def test_a_click_goes_to_the_tile(choose):
    issues = choose("CheckIsland", [sys.executable, "-c", PRETEND_CHECK])
    assert issues == [
        {"severity": "warning", "text": "arena.tmx: tile 3,4: odd", "selected": [], "tile": [3, 4]}
    ]


def test_play_starts_the_game_on_the_map_and_keeps_its_last_words(choose, arena_map, tmp_path):
    assert choose("PlayIsland", [sys.executable, "-c", FAILING_GAME]) == []
    last_words = tmp_path / "config/tiled/doppleganger-failed.log"
    wait_for(last_words)
    assert last_words.read_text(encoding="utf-8") == f"island|play|{arena_map}\n"


@pytest.mark.skipif(
    bool(shutil.which("doppleganger", path=os.defpath)), reason="the game is installed system-wide"
)
def test_a_missing_command_is_told(choose):
    [issue] = choose("PlayIsland", ["absent"])
    assert "Cannot find the command `doppleganger`" in issue["text"]
