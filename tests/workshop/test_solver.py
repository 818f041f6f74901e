import re

import pytest

from doppleganger.workshop.checking import check
from tests.arena import BOAT, gate, shape, write_manifest, write_map
from tests.gated import CRAB_IN_THE_EAST, EAST, FENCE, WEST, gated_island, wall_with_a_gate

NEVER_WON = "error: the zone cannot be won: this pack is behind the gate 'east'"
LOCK = shape("lock", 19, 13, key="brass_key", opens="east")
PLATE = shape("plate", 17, 15, opens="east")
AJAR = wall_with_a_gate("east", 21, is_open=True)


def key(x, y):
    return shape("token", x, y, item="brass_key")


def lever(x, y, **properties):
    return shape("lever", x, y, **properties)


def assert_told(folder, expected):
    found = [f"{each.severity}: {each.message}" for each in check([folder])]
    assert len(found) == len(expected), found
    assert all(map(re.match, expected, found)), found


@pytest.mark.parametrize(
    ("objects", "expected"),
    [
        ([*EAST, *WEST, lever(15, 9, opens="west"), key(5, 5), LOCK], []),
        (
            [*EAST, lever(22, 16, opens="east")],
            ["error: the lever is behind its own gate, 'east'", NEVER_WON],
        ),
        (
            [*EAST, LOCK, lever(24, 16, opens="east")],
            ["error: its key 'brass_key' is in no map of the island", NEVER_WON],
        ),
        ([*EAST, LOCK], ["error: its key 'brass_key' is in no map of the island", NEVER_WON]),
        (
            [*EAST, LOCK, key(25, 25)],
            ["error: the key 'brass_key' is behind the gate that it opens", NEVER_WON],
        ),
        (
            [*EAST, *WEST, LOCK, key(5, 5), key(15, 9), shape("lock", 11, 13, key="brass_key", opens="west")],
            [],
        ),
        (
            [
                *EAST,
                *WEST,
                LOCK,
                key(25, 25),
                key(15, 9),
                shape("lock", 11, 13, key="brass_key", opens="west"),
            ],
            ["error: if she spends her 'brass_key' here, she can never get to the pack"],
        ),
        ([*EAST, PLATE], ["error: once the ghost lets go of this plate, she can be shut in for good"]),
        ([*EAST, PLATE, shape("plate", 25, 15, opens="east")], []),
        (
            [*EAST, shape("plate", 17, 15, opens="east", pair="a"), shape("plate", 25, 15, pair="a")],
            ["error: the plate is behind its own gate", NEVER_WON],
        ),
        (
            [*wall_with_a_gate("east", 21, gap=5), lever(15, 9, opens="east")],
            ["warning: the gate 'east' blocks nothing, because she can walk round it"],
        ),
        (
            [
                gate("post", 15, 22, is_open=True),
                *WEST,
                shape("cache", 5, 5),
                lever(15, 9, shuts="post", opens="west"),
            ],
            ["warning: the gate 'post' blocks nothing"],
        ),
    ],
)
def test_the_solver_names_each_fault_and_no_other(tmp_path, objects, expected):
    assert_told(gated_island(tmp_path / "isle", *objects, CRAB_IN_THE_EAST), expected)


@pytest.mark.parametrize(
    ("won", "expected"),
    [
        (["action gate.open name=east"], []),
        (["end"], ["error: after this trigger, she can be shut in for good by the gate 'east'"]),
        (['when "gold < 5" -> :no', "action gate.open name=east", ":no"], ["warning: after this pack"]),
    ],
)
def test_it_follows_the_gates_that_scenarios_work(tmp_path, won, expected):
    trap = shape("trigger", 24, 12, 2, 6, scenario="snap")
    wave = shape("pack", 25, 20, 1, 1, name="wave", enemies="crab", hidden="true", scenario="freed")
    snap = ["action gate.shut name=east", "action pack.spawn name=wave"]
    assert_told(gated_island(tmp_path / "isle", *AJAR, trap, wave, snap=snap, freed=won), expected)


@pytest.mark.parametrize(("x", "faults"), [(15, 0), (25, 1)])
def test_it_knows_what_she_carries_when_a_scenario_asks(tmp_path, x, faults):
    door = ['when "!carries(brass_key)" -> :no', "action gate.open name=east", ":no"]
    knock = shape("trigger", 18, 14, 2, 2, scenario="door", repeats="true")
    folder = gated_island(tmp_path / "isle", *EAST, knock, key(x, 22), CRAB_IN_THE_EAST, door=door)
    assert_told(folder, [NEVER_WON] * faults)


def test_a_key_may_come_from_an_earlier_zone(tmp_path):
    folder = gated_island(tmp_path / "isle", *EAST, LOCK, CRAB_IN_THE_EAST)
    way_on = BOAT.replace('gid="3"', 'type="exit" gid="3"')
    write_map(folder / "first", key(5, 5), CRAB_IN_THE_EAST, way_on, BOAT, *FENCE)
    write_manifest(
        folder, "", Zones=[{"Map": name, "Name": "zone"} for name in ("first/arena.tmx", "arena.tmx")]
    )
    assert_told(folder, [])
