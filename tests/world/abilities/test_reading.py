"""How abilities are read, and what their authors are told of a slip."""

import pytest
from pymunk import Vec2d

from doppleganger.world.abilities.advice import ability_warnings
from doppleganger.world.abilities.kinds import library_of
from stats import PackError
from tests.modding import ability, damage, do, gloves, modded_rules, on, skill_for

EAST, SOUTH = Vec2d(1, 0), Vec2d(0, 1)


def nest(depth):
    return damage() if depth == 0 else do("area", nest(depth - 1))


SLIPS = {
    "kind": ([do("damge")], "Effects 1: unknown Do 'damge'; did you mean 'damage'?"),
    "no_kind": ([{"Amount": 3}], "Effects 1: an effect needs a Do"),
    "key": ([do("area", damage(), Raduis=2)], "Effects 1: unknown key 'Raduis'; did you mean 'Radius'?"),
    "inner": ([do("area", damage(), do("damage"))], "Effects 1, Effects 2, Amount: Field required"),
    "name": ([damage("mele_damage")], "unknown name 'mele_damage'; did you mean 'melee_damage'?"),
    "syntax": ([damage("2 *")], "Effects 1, Amount: "),
    "who": ([damage("stat(victim, health)")], "unknown person 'victim'"),
    "status": ([do("status", Status="exposd")], "unknown status 'exposd'; did you mean 'exposed'?"),
    "boss": ([do("summon", Enemy="cleon")], "unknown enemy 'cleon'"),
    "picture": ([do("cue", Cue="novva")], "unknown picture 'novva'; did you mean 'nova'?"),
    "limit": ([do("projectile", Count=500)], "Count: it must be from 0 to 32"),
    "huge": ([damage(If=10**400)], "If: it must be from -1e+09 to 1e+09"),
    "half": ([damage("\ud800")], "Amount: column 1: unexpected '\\ud800'"),
    "both": ([do("push", Tiles=1, Force=1)], "either Tiles or Force"),
    "word": (["damage"], "an effect is an object"),
    "empty": ([], "Effects: "),
}


def faults_in(rules):
    with pytest.raises(PackError) as caught:
        library_of(rules)
    return [str(problem) for problem in caught.value.problems]


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    abilities = [ability(f"slip_{name}", *effects) for name, (effects, _) in SLIPS.items()]
    gear = [gloves("slip_trigger", on("crit", damage())), gloves("slip_every", on("every", damage()))]
    return faults_in(modded_rules(tmp_path_factory, abilities=abilities, gear=gear))


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_told_with_its_file_its_place_and_its_cause(told, slip):
    [fault] = [fault for fault in told if f"'slip_{slip}'" in fault]
    assert "abilities.json: line " in fault
    assert SLIPS[slip][1] in fault


def test_a_slip_in_a_trigger_is_told_at_what_grants_it(told):
    event, seconds = (fault for fault in told if "gear.json" in fault)
    assert "'slip_trigger', Triggers 1, On: " in event
    assert 'Seconds goes with "On": "every"' in seconds


def test_effects_nest_eleven_deep_and_no_more(tmp_path_factory):
    [fault] = faults_in(
        modded_rules(tmp_path_factory, abilities=[ability("fine", nest(10)), ability("deep", nest(60))])
    )
    assert "'deep': its effects are nested more than 11 deep" in fault


def test_letter_case_and_a_lone_item_without_brackets_read_the_same(tmp_path_factory):
    clean = ability("clean", do("area", damage("2 + level"), Shape="lane", At="aim"), Tags=["shot"])
    typed = {
        "id": "typed",
        "TAGS": "Shot",
        "effects": {"do": " Area", "shape": "LANE", "at": "Aim", "Effects": damage(" 2 + level ")},
    }
    abilities = library_of(modded_rules(tmp_path_factory, abilities=[clean, typed])).abilities
    assert abilities["typed"] == abilities["clean"]


def test_what_is_valid_but_would_do_nothing_is_warned_of(tmp_path_factory, rules):
    modded = modded_rules(
        tmp_path_factory,
        abilities=[ability("leap", do("dash"), Range=5, Hint={"Beyond": 9})],
        skills=[skill_for("leap") | {"Description": "{tiles} paces, {heal} health"}],
        gear=[gloves("thrift", Traits=[{"Stat": "mana_cost", "Percent": -20, "Tags": ["skills", "leap"]}])],
    )
    tag, text, hint = (warning.message for warning in ability_warnings(modded))
    assert "unknown tag 'skills'; did you mean 'skill'?" in tag
    assert "would show {heal} as it is" in text
    assert "Beyond is more than 5 tiles" in hint
    assert ability_warnings(rules) == []
