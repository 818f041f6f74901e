import json
from pathlib import Path

import pytest

import stats
from doppleganger.content.art_index import art_index
from doppleganger.game.content import load_content
from stats import PackError
from tests.command_line import doppleganger


def test_the_pack_has_no_faults_and_the_stats_commands_read_it():
    assert doppleganger("stats", "check", "maze").returncode == 0
    sheet = doppleganger("stats", "sheet", "maze", "--archetype", "warrior", "--with", "mail", "--json")
    assert json.loads(sheet.stdout)["stats"]["armour_class"] == {"value": 16, "bonus": 6}


def test_the_stats_engine_knows_nothing_of_the_maze():
    code = " ".join(
        file.read_text(encoding="utf-8") for file in Path(stats.__file__).parent.rglob("*.py")
    ).lower()
    assert [word for word in ("maze", "lich", "tavern", "armour_class", "d20") if word in code] == []


def test_everything_has_its_pictures(maze):
    wanted = {
        f"{family}/{look}"
        for look in ("beast", *(kind.look for kind in maze.callings.values()))
        for family in ("portrait", "maze/face")
    }
    for kind in maze.monsters.values():
        wanted |= {
            f"maze/face/{kind.look}",
            *(f"maze/monster/{kind.look}/{pose}" for pose in ("idle", "attack", "hurt", "death")),
        }
    wanted |= {
        name for kind in maze.skills.values() for name in (f"skill/{kind.look}", f"maze/fx/{kind.effect}")
    }
    wanted |= {f"item/{kind.look}" for kind in maze.wares.values()} | {
        f"mark/{kind.look}" for kind in maze.states.values()
    }
    assert wanted - set(art_index()) == set()


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        (
            "weapons.json",
            '{"Id": "whip", "Look": "maze.club", "Price": 5, "Dice": "d6"}',
            "write dice as in 2d6",
        ),
        ("weapons.json", '{"Id": "whip", "Look": "whip", "Price": 5, "Dice": "1d6"}', "Look"),
        ("monsters.json", '{"Id": "imp", "Look": "ghoul", "Dice": "1d6", "Skills": ["scorh"]}', "scorch"),
    ],
)
def test_a_mods_fault_is_named_with_its_file(tmp_path, file, text, complaint):
    (tmp_path / "maze").mkdir()
    (tmp_path / "maze" / file).write_text(text)
    with pytest.raises(PackError, match=rf"{file}.*{complaint}"):
        _ = load_content(tmp_path).maze
