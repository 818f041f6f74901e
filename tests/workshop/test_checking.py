import json
import re

import pytest

from doppleganger.core.folders import ISLANDS
from doppleganger.workshop.checking import check
from tests.arena import BOAT, SIDE, gate, shape, write_manifest, write_map
from tests.command_line import doppleganger

FENCE = [
    shape("wall", *box) for box in ((0, 0, SIDE, 2), (0, 28, SIDE, 2), (0, 0, 2, SIDE), (28, 0, 2, SIDE))
]
PACK = shape("pack", 5, 5, 3, 3, enemies="3 crab")
EXIT = BOAT.replace('gid="3"', 'type="exit" gid="3"')


def island(folder, *objects, **keys):
    write_manifest(folder, write_map(folder, *objects, *FENCE, BOAT, PACK).name, **keys)
    return folder


def told(path):
    return [f"{each.severity}: {each.where}: {each.message}" for each in check([path])]


def test_the_shipped_islands_have_no_problem():
    assert told(ISLANDS) == []


def test_a_sound_island_has_none(tmp_path):
    assert told(island(tmp_path / "isle")) == []


def corridor(width):
    return [shape("wall", 20, 0, 2, 15), shape("wall", 20, 15 + width, 2, 15 - width)]


@pytest.mark.parametrize(
    ("objects", "problem"),
    [
        (
            [shape("elite", 24, 9, enemy="crab", trait="swift", name="Big"), *corridor(1)],
            "object 1, tile 24,9: the crab is 1.2 tiles wide, and no way",
        ),
        (
            [shape("pack", 24, 9, enemies="crab"), *corridor(0)],
            "object 1, tile 24,9: the captain cannot walk to the pack",
        ),
        (
            [shape("pack", 20.5, 9, enemies="crab"), *corridor(3)],
            "object 1, tile 20,9: the pack is in a wall",
        ),
        (
            [shape("site", 20.5, 9, name="larder"), *corridor(3)],
            "object 1, tile 20,9: the site is in a wall",
        ),
        (
            [shape("chest_area", 20, 15, 2, 1), *corridor(1)],
            "object 1, tile 21,15: there is no room for a chest",
        ),
        ([shape("trigger", 9, 9, scenario="hello")], "the captain can never step into this trigger"),
        ([shape("cache", 9, 9, itme="x")], "warning: .*'itme' does nothing; did you mean 'item'"),
        ([shape("keg", 9, 9, fuse="3")], "warning: .*'fuse' does nothing; a keg has none"),
        (
            [shape("trigger", 9, 9, 2, 2, scenario="stockade_won")],
            "stockade_won.scenario, line .: unknown gate",
        ),
        ([gate("door", 21, 15.6, is_open=False), *corridor(1.2)], "or scenario of this map opens it"),
        ([shape("pack", 9, 9, enemies="crab", hidden="true")], "warning: .*no scenario of this map spawns"),
        (
            [
                shape("boss", 9, 9, enemy="cleon"),
                *(gate(name, 21, 15.6, is_open=True) for name in ("arena", "arena_out")),
                *corridor(1.2),
            ],
            "has `action boss.wake`",
        ),
        (
            [shape("elite", 9, 9, enemy="crab", trait="swift", name="elite/nobody")],
            "warning: .*'elite/nobody' has no line in text/es.json or text/en.json",
        ),
        ([EXIT], "this exit leads nowhere"),
    ],
)
def test_each_slip_is_told_in_its_place(tmp_path, objects, problem):
    found = told(island(tmp_path / "isle", *objects))
    assert found
    assert all(re.search(problem, each) for each in found), found


def test_a_gap_in_the_coast_is_a_leak(tmp_path):
    file = write_map(
        tmp_path, *FENCE[:3], shape("wall", 28, 0, 2, 20), shape("wall", 28, 23, 2, 7), BOAT, PACK
    )
    assert told(file) == [
        "error: tile 29,21: the captain can walk to where the map ends; paint sea there, or draw a wall"
    ]


def test_every_problem_is_told_at_once_with_its_layer_object_and_tile(tmp_path):
    folder = tmp_path / "mi isla ñ"
    write_map(folder, shape("pak", 3, 4), shape("pack", 8, 9, enemies="2 wolfs"), start=None)
    zones = [{"Map": "arena.tmx", "Name": "zone/nowhere"}, {"Map": "gone.tmx", "Name": "Gone"}]
    write_manifest(folder, "", Id="isla", Zones=zones)
    (folder / "text").mkdir()
    (folder / "text" / "en.json").write_text('{"Gone": "Gone for good"}', encoding="utf-8")
    (folder / "talk.scenario").write_text("action gold.ad value=1", encoding="utf-8")
    result = doppleganger("island", "check", folder, "--json")
    problems = json.loads(result.stdout)["problems"]
    wanted = [
        "gold.add",
        "'gone.tmx' is missing",
        "'pack'",
        "'wolf'",
        "start",
        "no boat",
        "no exit",
        "no enemies",
        "zone/nowhere",
        "'Gone' has no line in text/es",
    ]
    assert (
        result.returncode,
        [text for text in wanted if not any(text in each["message"] for each in problems)],
    ) == (1, [])
    [wolves] = [each for each in problems if "wolfs" in each["message"]]
    assert [wolves[key] for key in ("severity", "layer", "object", "tile")] == ["error", "rules", 2, [8, 9]]


def test_a_missing_image_hides_no_other_problem(tmp_path):
    folder = island(tmp_path / "isle", shape("kegg", 9, 9))
    (folder / "plain.png").unlink()
    found = "\n".join(told(folder))
    assert ("plain.png" in found, "did you mean 'keg'" in found) == (True, True)
