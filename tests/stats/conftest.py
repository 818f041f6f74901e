import itertools
import json

import pytest

from stats import load_pack
from stats.problems import warn_once


@pytest.fixture(autouse=True)
def nothing_logged_yet():
    warn_once.cache_clear()


@pytest.fixture
def write_pack(tmp_path):
    """Writes each keyword as a JSON file in a new folder: `write_pack(stats=[...], items=[...])`."""
    numbers = itertools.count()

    def write(**files):
        folder = tmp_path / f"pack{next(numbers)}"
        for name, content in files.items():
            file = folder / f"{name}.json"
            file.parent.mkdir(parents=True, exist_ok=True)
            text = content if isinstance(content, str) else json.dumps(content, indent=2)
            file.write_text(text, encoding="utf-8", newline="\n")
        return folder

    return write


@pytest.fixture
def make_pack(write_pack):
    return lambda **files: load_pack(write_pack(**files))


@pytest.fixture
def rules_folder(write_pack):
    return write_pack(
        stats=[
            {"Id": "str", "Name": "stat/str", "Group": "attributes", "Default": 5},
            {"Id": "vit", "Name": "stat/vit", "Group": "attributes", "Default": 5},
            {"Id": "hp", "Formula": "12 + vit * 3 + level * 2", "Min": 1, "Binds": "health", "Pool": True},
            {"Id": "atk", "Name": "stat/atk", "Formula": "str + level", "Min": 0, "Binds": "attack"},
            {"Id": "speed", "Default": 1, "Decimals": 2, "Max": 3},
        ],
        archetypes=[
            {
                "Id": "warrior",
                "Name": "archetype/warrior",
                "Stats": {"str": "7 + level * 2", "vit": "6 + level * 2"},
                "Traits": [{"Stat": "hp", "Percent": 10}],
                "Learnings": [{"Level": 3, "Action": "guard_break"}, {"Level": 1, "Action": "power_strike"}],
            },
            {"Id": "mage", "Stats": {"str": 3}, "ExpCurve": "level * 100", "MaxLevel": 3},
        ],
        characters=[
            {"Id": "hero", "Archetype": "warrior"},
            {"Id": "veteran", "Archetype": "warrior", "Level": 4, "Stats": {"str": 20}},
            {"Id": "ghost", "Stats": {"atk": "stat(owner, atk) * 0.5"}},
            {"Id": "villager"},
        ],
    )


@pytest.fixture
def rules(rules_folder):
    return load_pack(rules_folder)
