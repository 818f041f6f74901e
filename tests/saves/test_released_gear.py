"""Gear from a released save has no rolls and no tier of its own, and must be no weaker for it."""

import json
from pathlib import Path

import pytest

from doppleganger.core.items import Item

RELEASED = json.loads(
    (Path(__file__).parent / "fixtures" / "gear_of_format2.json").read_text(encoding="utf-8")
)
"""This holds what each piece added to each stat, and by what percentage it raised it."""


@pytest.mark.parametrize("tide", [0, 2])
def test_released_gear_has_the_same_numbers_or_better(rules, tide):
    for gear, stats in RELEASED.items():
        traits = [trait for trait in rules.item_traits(Item(id=gear, tide=tide)) if not trait.tags]
        assert {trait.stat for trait in traits if min(trait.add, trait.percent) < 0} <= stats.keys(), gear
        for stat, (add, percent) in stats.items():
            raised = round(add * (1 + tide * 0.4)) if stat in rules.tuning.tide_stats else add
            assert sum(trait.add for trait in traits if trait.stat == stat) >= raised, (gear, stat)
            assert sum(trait.percent for trait in traits if trait.stat == stat) == percent, (gear, stat)


@pytest.mark.parametrize(
    ("gear", "released"),
    [
        ("thorn_coat", 50),
        ("drowned_boots", 1.2),
        ("lighthouse_sabre", 1),
        ("dragon_blunderbuss", 12.5),
        ("cleon_sword", 50),
    ],
)
def test_a_released_uniques_power_is_no_weaker(rules, gear, released):
    assert rules.rolls_of(Item(id=gear))[0].roll >= released
