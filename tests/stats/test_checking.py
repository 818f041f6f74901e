import pytest

STATS = [{"Id": "strength"}, {"Id": "attack", "Formula": "strength + level", "Binds": "attack"}]


def test_a_sound_pack_has_no_problems(rules):
    assert rules.check() == []


@pytest.mark.parametrize(
    ("stat", "where", "message"),
    [
        ({"Formula": "1 + * 2"}, "Formula", "column 5: expected a number"),
        (
            {"Formula": "2 * strenght"},
            "Formula",
            "column 5: unknown name 'strenght'; did you mean 'strength'",
        ),
        ({"Formula": "stat(owner, atack)"}, "Formula", "column 13: unknown stat 'atack'; did you mean"),
        ({"Formula": "1 / 0"}, "Formula", "division by zero"),
        ({"Formula": "1e308 * 10"}, "Formula", "too large"),
        ({"Formula": "luck + 1"}, "'luck'", "cycle: luck depends on itself"),
        ({"Binds": "attack"}, "Binds", "'attack' binds 'attack' too"),
    ],
)
def test_faults_in_a_stat(make_pack, stat, where, message):
    [problem] = make_pack(stats=[{"Id": "luck"} | stat, *STATS]).check()
    assert problem.file.name == "stats.json"
    assert problem.where.startswith("line 2, 'luck'")
    assert problem.where.endswith(where)
    assert message in problem.message


@pytest.mark.parametrize(
    ("entity", "where", "message"),
    [
        ({"Traits": [{"Stat": "atack", "Add": 1}]}, "Traits[0]", "unknown stat 'atack'; did you mean"),
        ({"Traits": [{"Stat": "attack", "Formula": "lvel"}]}, "Traits[0].Formula", "did you mean 'level'?"),
        ({"Stats": {"Strength": 1}}, "Stats", "did you mean 'strength'?"),
        ({"Stats": {"strength": "1,5"}}, "Stats.strength", "written with a point"),
        ({"Archetype": "warior"}, "Archetype", "did you mean 'warrior'?"),
        ({"ExpCurve": "strength * 2"}, "ExpCurve", "unknown name 'strength'"),
        ({"Stats": {"strength": "attack"}}, "'hero'", "cycle: attack, strength depend on each other"),
        ({"Traits": [{"Stat": "attack", "Formula": "attack / 10"}]}, "'hero'", "attack depends on itself"),
    ],
)
def test_faults_in_an_entity(make_pack, entity, where, message):
    pack = make_pack(stats=STATS, archetypes={"Id": "warrior"}, characters={"Id": "hero"} | entity)
    [problem] = pack.check()
    assert problem.file.name == "characters.json"
    assert problem.where.endswith(where)
    assert message in problem.message


def test_a_cycle_is_told_once_where_it_is_made(make_pack):
    pack = make_pack(
        stats=STATS,
        characters={"Id": "hero", "Archetype": "odd", "Traits": [{"Stat": "attack", "Formula": "level"}]},
        **{"more/archetypes": {"Id": "odd", "Stats": {"strength": "attack"}}},
    )
    assert [problem.where for problem in pack.check()] == ["line 1, 'odd'"]


def test_a_named_formula_may_read_only_its_inputs(make_pack):
    pack = make_pack(stats=STATS, formulas={"Id": "hit", "Inputs": ["damage"], "Formula": "damage + attack"})
    [problem] = pack.check()
    assert "column 10: unknown name 'attack'" in problem.message
