import json

import pytest

from stats import CLASSIC, Sheet, Trait, load_pack

PACK = load_pack(CLASSIC)


def test_the_warrior_with_the_wooden_sword():
    hero = Sheet(PACK, "rpg_hero", archetype="classic/warrior")
    hero.attach("hand", PACK.entities["classic/wooden_sword"].traits)
    assert [hero[stat.id] for stat in PACK.groups["attributes"]] == [9, 5, 2, 8, 4, 4]
    combat = [(hero[stat.id], hero.bonus(stat.id)) for stat in PACK.groups["combat"]]
    assert combat == [(42, 4), (6, 0), (12, 2), (4, 0), (3, 0)]
    assert (hero.current("mp"), hero.experience, hero.experience_needed) == (6, 0, 20)


def test_the_mage():
    hero = Sheet(PACK, "rpg_hero", archetype="classic/mage")
    assert [hero[stat] for stat in ("str", "int", "vit", "hp", "mp", "atk", "mag")] == [
        3,
        10,
        5,
        29,
        34,
        4,
        15,
    ]


@pytest.mark.parametrize("language", ["en", "es"])
def test_it_has_no_fault_and_every_name_is_translated(language):
    assert PACK.check() == []
    assert {each.name for each in (*PACK.stats.values(), *PACK.entities.values())} <= set(
        PACK.texts[language]
    )


def test_a_later_pack_adds_and_replaces_lines_and_a_missing_one_falls_back(tmp_path):
    (tmp_path / "text").mkdir()
    (tmp_path / "text" / "ES.json").write_text(
        '{"classic/stat/hp": "Vida", "new": "Nuevo"}', encoding="utf-16"
    )
    pack = load_pack(CLASSIC, tmp_path)
    asked = [("classic/stat/hp", "es"), ("classic/stat/mp", "es"), ("new", "en"), ("Plain words", "es")]
    assert [pack.translate(*each) for each in asked] == ["Vida", "Maná", "Nuevo", "Plain words"]


def test_a_region_falls_back_to_its_language_and_then_to_english():
    assert [PACK.translate("classic/stat/hp", language) for language in ("es_MX", "fr")] == [
        "Salud",
        "Health",
    ]


def test_a_snapshot_through_json_makes_the_same_character():
    hero = Sheet(PACK, "rpg_hero", archetype="classic/mage")
    hero.gain_experience(25)
    hero.add_bonus("cha", 2)
    hero.attach("omen", [Trait("luk", formula="rand(1, 1000000)")], name="Omen")
    hero.attach("tea", [Trait("int", percent=50)], seconds=10)
    hero.advance(4)
    hero.spend("mp", 7)
    again = Sheet.from_snapshot(PACK, json.loads(json.dumps(hero.snapshot())))
    assert (again.preview(), again.snapshot(), again.timed()) == (
        hero.preview(),
        hero.snapshot(),
        hero.timed(),
    )
    assert (again.level, again.experience, again.current("mp")) == (2, 5, 27)


@pytest.mark.parametrize("curve", ["rand(10, 20)", "level - 1"])
def test_a_curve_that_would_never_let_anyone_level_is_a_fault(tmp_path, curve):
    (tmp_path / "archetypes.json").write_text(json.dumps({"Id": "a", "ExpCurve": curve}), encoding="utf-8")
    assert [problem.where for problem in load_pack(tmp_path).check()] == ["line 1, 'a', ExpCurve"]
