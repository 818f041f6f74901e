import json

import pytest

from doppleganger.content.rules import load_rules
from doppleganger.core.errors import InputError
from stats import PackError


def overlaid(tmp_path, name, entity):
    (tmp_path / name).write_text(json.dumps([entity]), encoding="utf-8-sig")
    return load_rules(tmp_path / name)


def test_a_new_enemy_needs_no_python_and_keys_take_any_letter_case(tmp_path):
    enemy = {"id": "king_crab", "look": "crab", "TACTICS": "brawler", "radius": "0.5"}
    assert overlaid(tmp_path, "enemies.json", enemy).enemies["king_crab"].radius == 0.5


@pytest.mark.parametrize(
    ("name", "entity", "message"),
    [
        (
            "gear.json",
            {"Id": "hat", "Slot": "head", "Look": "coat", "Tier": 1},
            r"'hat', Slot: .*'chest'.*'head'",
        ),
        ("gear.json", {"Id": "hat", "Slott": "chest"}, "did you mean 'Slot'"),
        (
            "affixes.json",
            {"Id": "ox", "Stat": "helth", "Slots": [], "Low": 1, "High": 2},
            "did you mean 'health'",
        ),
        ("formulas.json", {"Id": "damage_roll", "Inputs": ["damage"], "Formula": "damage *"}, "column"),
    ],
)
def test_a_fault_is_told_with_file_place_and_cause(tmp_path, name, entity, message):
    with pytest.raises((InputError, PackError), match=f"{name}: line 1.*{message}"):
        overlaid(tmp_path, name, entity)
