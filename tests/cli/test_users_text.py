"""What the commands print of users' files, and maps with nothing on them."""

import json
import re

import pytest
from PIL import Image

from doppleganger.core.terminal import printable
from doppleganger.maps.tiled import picture
from tests.command_line import doppleganger

HOSTILE = "Ñu\x1b]0;x\x07\x9b2J\r\u202e"
SHOWN = r"Ñu\u001b]0;x\u0007\u009b2J\u000d\u202e"
CONTROL = re.compile("[\x1b\x07\x9b\u202e]")
BLANK = '<map version="1.8" orientation="isometric" width="8" height="8" tilewidth="64" tileheight="32"/>'


@pytest.fixture
def pack(tmp_path):
    stats = [{"Id": "a", "Name": HOSTILE}, {"Id": HOSTILE, "Formula": "nothing"}]
    (tmp_path / "stats.json").write_text(json.dumps(stats), encoding="utf-8")
    (tmp_path / "talk.scenario").write_text('say "\x1b[2J"', encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize("command", ["sheet", "explain a", "check", "run talk"])
def test_no_stats_command_passes_a_control_on(pack, command):
    verb, *rest = command.split()
    result = doppleganger("stats", verb, pack, *rest)
    output = result.stdout + result.stderr
    assert (SHOWN in output, CONTROL.search(output)) == (True, None)


def test_nor_does_a_warning_or_the_last_error(pack):
    result = doppleganger("stats", "explain", pack, "b")
    warning, *_, error = result.stderr.splitlines()
    assert (SHOWN in warning, SHOWN in error, CONTROL.search(result.stderr)) == (True, True, None)


def test_printed_json_keeps_its_meaning():
    assert json.loads(printable(json.dumps(HOSTILE, ensure_ascii=False))) == HOSTILE


def test_a_command_sets_leveling(pack):
    def needed(*flags):
        return json.loads(doppleganger("stats", "sheet", pack, "--json", *flags).stdout)["experience_needed"]

    assert (needed(), needed("--leveling", "ALL")) == (None, 20)
    (pack / "settings.json").write_text('{"stats.leveling": "all"}', encoding="utf-8")
    assert (needed(), needed("--leveling", "archetype")) == (20, None)


@pytest.mark.parametrize(("longest", "size", "told"), [(512, (512, 256), False), (200, (128, 64), True)])
def test_a_blank_map_is_previewed_and_a_reduction_is_told(tmp_path, monkeypatch, longest, size, told):
    monkeypatch.setattr(picture, "LONGEST_SIDE", longest)
    (tmp_path / "blank.tmx").write_text(BLANK, encoding="utf-8")
    result = doppleganger("island", "preview", tmp_path / "blank.tmx", "-o", tmp_path / "a.png")
    assert (Image.open(tmp_path / "a.png").size, "drawn at 1/4 of its size" in result.stderr) == (size, told)


@pytest.mark.parametrize(
    ("ground", "message"),
    [
        ("", "the start is in or against a wall or water"),
        ('<object type="floor" width="256" height="256"/>', "it has no tile layer"),
    ],
)
def test_a_map_with_objects_and_no_ground_is_checked_and_previewed(tmp_path, ground, message):
    enemies = '<properties><property name="enemies" value="crab"/></properties>'
    objects = (
        f'<object type="start" x="64" y="64"/><object type="pack" x="99" y="99">{enemies}</object>{ground}'
    )
    (file := tmp_path / "a.tmx").write_text(
        f"{BLANK[:-2]}><objectgroup>{objects}</objectgroup></map>", "utf-8"
    )
    assert message in doppleganger("island", "check", file).stderr
    doppleganger("island", "preview", file, "-o", tmp_path / "a.png")
    assert Image.open(tmp_path / "a.png").size == (512, 256)
