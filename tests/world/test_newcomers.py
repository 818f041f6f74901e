"""The kinds that a higher tide brings into the packs."""

from random import Random

import pytest

from doppleganger.world.zone.newcomers import with_newcomers
from tests.modding import enemy, modded_rules

CRABS = ["crab"] * 6


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    kinds = [
        enemy("nurse", FromTide=1, Role="healer"),
        enemy("witch", FromTide=1, Role="healer"),
        enemy("latecomer", FromTide=3),
    ]
    return modded_rules(tmp_path_factory, enemies=kinds)


def packs(rules, members, tide):
    return [with_newcomers(rules, members, tide, Random(seed)) for seed in range(200)]


def test_the_first_tide_keeps_its_kinds_and_rolls_no_dice(rules):
    rng = Random(1)
    assert (with_newcomers(rules, CRABS, 0, rng), rng.getstate()) == (CRABS, Random(1).getstate())


def test_a_kind_comes_from_its_own_tide(rules):
    early, late = ({kind for pack in packs(rules, CRABS, tide) for kind in pack} for tide in (2, 3))
    assert {"nurse", "witch"} <= early
    assert late - early == {"latecomer"}


def test_half_of_a_pack_stay_and_no_role_comes_twice(rules):
    for pack in packs(rules, CRABS, 3):
        roles = [rules.enemies[kind].role or kind for kind in pack if kind != "crab"]
        assert len(set(roles)) == len(roles) <= len(CRABS) / 2


def test_a_healer_that_the_map_placed_stays_and_is_the_only_one(rules):
    for pack in packs(rules, ["nurse", *CRABS], 3):
        assert [kind for kind in pack if rules.enemies[kind].role == "healer"] == pack[:1] == ["nurse"]
