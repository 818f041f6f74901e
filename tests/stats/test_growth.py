"""A check's work grows in line with the pack. The work is counted, and not timed."""

import difflib
from random import Random

import pytest

from stats import Sheet, cycles
from stats.blueprint import Blueprint, stats_set_by
from stats.formulas.formula import compiled
from stats.graph import describe_cycle, downstream, is_cycle


def chain(length):
    return [{"Id": f"s{n}", "Formula": f"s{n - 1} + 1" if n else "level"} for n in range(length)]


def test_a_packs_formula_is_not_compiled_again_once_the_cache_has_overflowed(make_pack):
    pack = make_pack(stats=chain(2))
    assert (formula := pack.stats["s1"].formula).evaluate({"s0": 1}) == 2
    compiled.cache_clear()
    assert compiled("s0 + 1").function() is formula.evaluate


def test_entities_with_formulas_do_not_each_walk_the_stats(make_pack, monkeypatch):
    walked = []

    def counting(starts, readers):
        walked.extend(groups := downstream(starts, readers))
        return groups

    monkeypatch.setattr(cycles, "downstream", counting)
    items = [{"Id": f"i{n}", "Traits": [{"Stat": "s0", "Formula": "luck"}]} for n in range(50)]
    assert make_pack(stats=[{"Id": "luck"}, *chain(50)], items=items).check() == []
    assert 50 < len(walked) <= 2 * 51


def test_every_unknown_name_is_told_but_only_the_first_are_compared_with_all(make_pack, monkeypatch):
    compared = []
    monkeypatch.setattr(difflib, "get_close_matches", lambda _, names, n: compared.extend(names))
    traits = [{"Stat": f"typo{n}", "Add": 1} for n in range(500)]
    pack = make_pack(stats=[{"Id": f"s{n}"} for n in range(500)], items={"Id": "x", "Traits": traits})
    assert (len(pack.check()), len(compared)) == (500, 20_000)
    assert (len(pack.check()), len(compared)) == (500, 40_000)


def test_the_search_for_cycles_says_where_it_stops(make_pack):
    items = [{"Id": f"i{n}", "Traits": [{"Stat": "s0", "Formula": f"s{n}"}]} for n in range(120)]
    *found, last = make_pack(stats=chain(120), items=items).check()
    assert (len(found), "stops at 100" in last.message) == (100, True)


def test_detaching_one_source_leaves_anothers_equal_traits_following(make_pack):
    pack = make_pack(
        stats=[{"Id": "a"}, {"Id": "b"}], items={"Id": "x", "Traits": [{"Stat": "b", "Formula": "a"}] * 2}
    )
    sheet = Sheet(pack)
    for source in "12":
        sheet.attach(source, pack.entities["x"].traits)
    sheet.detach("1")
    sheet.add_bonus("a", 3)
    assert sheet["b"] == 6


@pytest.mark.parametrize("seed", range(30))
def test_the_cycles_found_are_those_of_each_entitys_whole_sheet(make_pack, seed):
    rng, names = Random(seed), list("abcdef")
    rng.shuffle(names)

    def entity(name):
        traits = [{"Stat": rng.choice(names), "Formula": rng.choice(names)}]
        return {"Id": name, "Stats": {rng.choice(names): rng.choice([*names, 1, 1])}, "Traits": traits}

    stats = [{"Id": name, "Formula": rng.choice(["1", *names[:n]])} for n, name in enumerate(names)]
    cast = [entity(f"c{n}") | {"Archetype": "class"} for n in range(4)]
    pack = make_pack(stats=stats, archetypes=entity("class"), characters=cast, items=entity("item"))
    expected = set()
    for each in pack.entities.values():
        readers = Blueprint(pack.stats, each, pack.entities.get(each.archetype)).readers_of
        expected |= {
            describe_cycle(group)
            for group in downstream(stats_set_by(each), readers)
            if is_cycle(group, readers)
        }
    assert {problem.message for problem in pack.check()} == expected
