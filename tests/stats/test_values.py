import itertools
import math
import random

import pytest

from stats import Sheet, Trait


def test_a_warrior_with_a_wooden_sword(rules):
    hero = Sheet(rules, "hero")
    hero.attach("gear/sword", [Trait("atk", add=2)])
    assert [hero[stat] for stat in ("str", "vit", "hp", "atk")] == [9, 8, 42, 12]
    assert [(hero.base(stat), hero.bonus(stat)) for stat in ("hp", "atk")] == [(38, 4), (10, 2)]


def test_the_base_is_the_characters_then_the_archetypes_then_formula_default_and_zero(make_pack):
    everything = {"Formula": "3", "Default": 4}
    pack = make_pack(
        stats=[*({"Id": stat} | everything for stat in "abc"), {"Id": "d", "Default": 4}, {"Id": "e"}],
        archetypes={"Id": "class", "Stats": {"a": 2, "b": 2}},
        characters={"Id": "hero", "Archetype": "class", "Stats": {"a": 0}},
    )
    assert Sheet(pack, "hero").preview() == {"a": 0, "b": 2, "c": 3, "d": 4, "e": 0}


def test_any_entity_can_be_a_character(make_pack):
    golem = {"Id": "golem", "Stats": {"hp": 7}, "Traits": [{"Stat": "hp", "Add": 1}]}
    assert Sheet(make_pack(stats={"Id": "hp"}, items=golem), "golem")["hp"] == 8


def test_everything_is_added_before_the_summed_percentages(rules):
    sheet = Sheet(rules)
    sheet.add_bonus("str", 1)
    sheet.add_bonus("str", 2)
    sheet.attach("ring", [Trait("str", percent=30), Trait("str", add=7, percent=20, formula="vit")])
    assert sheet["str"] == (5 + 3 + 7 + 5) * 1.5
    assert sheet.bonuses == {"str": 3}


def test_the_order_of_traits_never_matters(rules):
    traits = [Trait("str", add=1e17), Trait("str", add=1), Trait("str", add=-1e17)]
    assert {Sheet(rules).preview({"all": order})["str"] for order in itertools.permutations(traits)} == {6}


@pytest.mark.parametrize(
    ("stat", "expected"),
    [
        ({"Default": 2.5}, 3),
        ({"Default": -2.5}, -3),
        ({"Default": 1.005, "Decimals": 2}, 1.01),
        ({"Default": 1e300, "Decimals": 9}, 1e300),
        ({"Default": 9, "Max": 7.5}, 7.5),
        ({"Default": 0.4, "Min": 0.3}, 0.3),
        ({"Default": -4, "Min": 0}, 0),
    ],
)
def test_values_are_rounded_and_then_limited(make_pack, stat, expected):
    sheet = Sheet(make_pack(stats={"Id": "x"} | stat))
    assert (sheet["x"], sheet.bonus("x")) == (expected, 0)


def test_no_value_is_negative_zero(make_pack):
    assert str(Sheet(make_pack(stats={"Id": "x", "Default": -0.2}))["x"]) == "0.0"


def test_the_bonus_has_no_float_noise(rules):
    sheet = Sheet(rules)
    sheet.attach("boots", [Trait("speed", percent=10)])
    assert sheet.bonus("speed") == 0.1


def test_a_name_is_the_final_value(rules):
    sheet = Sheet(rules)
    sheet.attach("boots", [Trait("speed", add=10), Trait("str", formula="speed")])
    assert (sheet["speed"], sheet["str"], sheet["atk"]) == (3, 8, 9)


def test_the_same_source_replaces_and_detaching_undoes(rules):
    sheet = Sheet(rules)
    sheet.attach("hand", [Trait("str", add=1), Trait("vit", add=1)])
    sheet.attach("hand", [Trait("str", add=2)])
    assert (sheet["str"], sheet["vit"], sheet.has("hand")) == (7, 5, True)
    sheet.detach("hand")
    sheet.detach("hand")
    assert (sheet["str"], sheet.has("hand")) == (5, False)


def test_sheets_do_not_share_state(rules):
    first = Sheet(rules, "hero")
    first.add_bonus("vit", 5)
    first.gain_experience(100)
    assert Sheet(rules, "hero")["hp"] == 42


def test_the_formulas_of_a_cycle_are_zero_until_it_is_broken(rules, caplog):
    sheet = Sheet(rules)
    sheet.attach("loop", [Trait("str", formula="atk"), Trait("atk", formula="vit")])
    assert (sheet["str"], sheet["atk"]) == (5, 5)
    sheet.add_bonus("str", 1)
    sheet.detach("loop")
    assert (sheet["str"], sheet["atk"]) == (6, 7)
    assert len(caplog.messages) == 1
    assert "atk, str depend on each other" in caplog.text


def test_changes_to_unknown_stats_are_logged_and_ignored(rules, caplog):
    sheet = Sheet(rules)
    sheet.attach("relic", [Trait("sped", add=1), Trait("level", add=1), Trait("str", add=1)])
    sheet.add_bonus("sped", 1)
    assert (sheet["str"], sheet.level, sheet.bonuses) == (6, 1, {"sped": 1})
    assert len(caplog.messages) == 2
    assert "did you mean 'speed'?" in caplog.text


def test_an_unknown_archetype_in_the_data_is_logged_and_ignored(make_pack, caplog):
    assert Sheet(make_pack(characters={"Id": "hero", "Archetype": "gone"}), "hero").archetype is None
    assert caplog.messages == ["'hero' has an unknown archetype 'gone'"]


def test_a_total_that_overflows_is_zero(rules):
    assert Sheet(rules).preview({"huge": [Trait("str", add=1e308)] * 2})["str"] == 0


@pytest.mark.parametrize(
    ("misuse", "suggestion"),
    [
        (lambda rules: Sheet(rules, "hreo"), "hero"),
        (lambda rules: Sheet(rules, archetype="warior"), "warrior"),
        (lambda rules: Sheet(rules).set_archetype("maje"), "mage"),
        (lambda rules: Sheet(rules)["sped"], "speed"),
        (lambda rules: Sheet(rules).explain("sped"), "speed"),
        (lambda rules: Sheet(rules).set_current("hpp", 1), "hp"),
        (lambda rules: Sheet(rules).bound("helth"), "health"),
    ],
)
def test_an_unknown_id_in_code_raises_with_the_nearest(rules, misuse, suggestion):
    with pytest.raises(KeyError, match=f"did you mean '{suggestion}'"):
        misuse(rules)


@pytest.mark.parametrize(
    "misuse",
    [
        lambda sheet: Trait("str", add=math.nan),
        lambda sheet: Sheet(sheet.pack, level=0),
        lambda sheet: sheet.add_bonus("str", math.inf),
        lambda sheet: sheet.adjust("hp", math.nan),
        lambda sheet: sheet.spend("hp", -1),
        lambda sheet: sheet.gain_experience(-1),
        lambda sheet: sheet.attach("rum", [], seconds=-1),
    ],
)
def test_senseless_amounts_are_refused(rules, misuse):
    with pytest.raises(ValueError, match=r"finite|cannot|start at 1"):
        misuse(Sheet(rules))


def test_binds_give_way_to_the_own_number_of_a_character_without_stats(rules):
    villager = Sheet(rules, "villager")
    assert (villager.bound("health"), villager.bound("health", own=10)) == (29, 10)
    villager.attach("gear/hat", [Trait("vit", add=1)])
    assert (villager.bound("health", own=10), villager.bound("defence", own=2)) == (32, 2)
    assert Sheet(rules, "hero").bound("health", own=10) == 42


class TestRandomStats:
    @pytest.fixture
    def pack(self, make_pack):
        return make_pack(stats=[{"Id": "base"}, {"Id": "luck", "Formula": "base + rand(1, 1000000)"}])

    def test_each_character_rolls_its_own_from_the_generator(self, pack):
        def rolls():
            rng = random.Random(5)
            return [Sheet(pack, rng=rng)["luck"] for _ in range(3)]

        assert rolls() == rolls()
        assert len(set(rolls())) == 3

    def test_the_roll_is_kept_when_the_rest_changes(self, pack):
        sheet = Sheet(pack, rng=random.Random(5))
        rolled = sheet["luck"]
        sheet.add_bonus("base", 1)
        assert sheet["luck"] == sheet.base("luck") == sheet.explain("luck").children[0].value == rolled + 1

    def test_a_preview_foretells_a_roll_without_drawing(self, pack):
        rng = random.Random(5)
        sheet, charm = Sheet(pack, rng=rng), [Trait("base", formula="rand(1, 1000000)")]
        state = rng.getstate()
        foretold = sheet.preview({"charm": charm})
        sheet.attach("charm", charm)
        assert sheet.preview() == foretold
        assert rng.getstate() == state
