"""A sheet recomputes as little as it can, and still always equals one computed from scratch."""

import functools
import math
import random

import pytest

from stats import Formula, Sheet, Trait
from stats.calculator import Calculator

STATS = [f"s{number}" for number in range(8)]


@pytest.fixture
def computed(monkeypatch):
    """The stats computed so far, in order."""
    stats, unrounded = [], Calculator.unrounded

    def counting(calculator, stat, base=None):
        stats.append(stat)
        return unrounded(calculator, stat, base)

    monkeypatch.setattr(Calculator, "unrounded", counting)
    return stats


def test_only_dependents_are_recomputed_and_each_once(make_pack, computed):
    formulas = {"top": "left + right", "left": "root", "right": "root", "root": "1", "other": "2"}
    formulas |= {"sign": "root > 0", "after_sign": "sign"}
    sheet = Sheet(make_pack(stats=[{"Id": stat, "Formula": text} for stat, text in formulas.items()]))
    computed.clear()
    sheet.attach("ring", [Trait("root", add=1), Trait("top", add=1)])
    assert sheet["top"] == 5
    assert sorted(computed) == ["left", "right", "root", "sign", "top"]


def test_reads_idle_time_and_more_sheets_of_a_kind_compute_nothing(rules, computed):
    hero = Sheet(rules, "hero")
    computed.clear()
    hero.advance(1)
    assert (hero["hp"], hero.bound("attack"), Sheet(rules, "hero")["hp"]) == (42, 10, 42)
    assert computed == []


def test_a_chain_of_two_thousand_stats(make_pack):
    chain = [{"Id": f"s{number}", "Formula": f"s{number + 1} + 1"} for number in range(2000)]
    pack = make_pack(stats=[*chain, {"Id": "s2000"}])
    sheet = Sheet(pack)
    sheet.add_bonus("s2000", 1)
    assert (sheet["s0"], sheet.explain("s0").value, pack.check()) == (2001, 2001, [])
    assert sheet.preview({"loop": [Trait("s2000", formula="s0")]})["s0"] == 0


def random_formula(rng, names):
    first, second = rng.choices([*names, "level", "3"], k=2)
    shapes = ["{} + {}", "{} - {} / 2", "max({}, {})", "{} > 4 ? {} : 1", "{} / {}", "stat(owner, s1) + {}"]
    return rng.choice(shapes).format(first, second)


def random_traits(rng):
    def trait():
        formula = random_formula(rng, STATS) if rng.random() < 0.4 else None
        return Trait(rng.choice(STATS), rng.randint(-3, 9) / 2, rng.choice([0, 0, 10, -25]), formula)

    return [trait() for _ in range(rng.randint(0, 3))]


def random_pack(rng, make_pack):
    def archetype(name):
        stats = {stat: random_formula(rng, STATS) for stat in rng.sample(STATS, 2)}
        return {"Id": name, "Stats": stats, "Traits": [{"Stat": rng.choice(STATS), "Percent": 50}]}

    stats = [
        {"Id": stat, "Formula": random_formula(rng, STATS[:index]), "Decimals": index % 3, "Max": 60}
        for index, stat in enumerate(STATS)
    ]
    return make_pack(stats=stats, archetypes=[archetype("first"), archetype("second")])


def from_scratch(sheet, attached, links):
    """The rules for a value, written the slow and obvious way."""
    archetype = sheet.pack.entities[sheet.archetype]
    traits = [*archetype.traits, *(trait for source in attached.values() for trait in source)]

    def formulas(stat):
        added = [Formula(trait.formula) for trait in traits if trait.stat == stat and trait.formula]
        return [archetype.stats.get(stat, sheet.pack.stats[stat].formula), *added]

    def leads_to(stat, formula):
        reached = set(formula.names) - {"level"}
        for _ in STATS:
            reached |= {name for known in reached for name in reads[known]}
        return stat in reached

    @functools.cache
    def value(stat):
        if stat == "level":
            return sheet.level
        sound = [formula for formula in formulas(stat) if not leads_to(stat, formula)]
        amounts = [each.evaluate({name: value(name) for name in each.names}, links=links) for each in sound]
        amounts += [sheet.bonuses.get(stat, 0), *(trait.add for trait in traits if trait.stat == stat)]
        percent = sum(trait.percent for trait in traits if trait.stat == stat)
        return sheet.pack.stats[stat].fit(math.fsum(amounts) * (1 + percent / 100))

    reads = {stat: {name for each in formulas(stat) for name in each.names} - {"level"} for stat in STATS}
    return {stat: value(stat) for stat in STATS}


def change_at_random(rng, sheet, attached, owner):
    source = rng.choice("abcd")
    match rng.choice(["attach", "attach", "detach", "bonus", "level", "archetype", "owner"]):
        case "attach":
            attached[source] = random_traits(rng)
            foretold = sheet.preview({source: attached[source]})
            sheet.attach(source, attached[source])
            assert sheet.preview() == foretold
        case "detach":
            attached.pop(source, None)
            sheet.detach(source)
        case "bonus":
            sheet.add_bonus(rng.choice(STATS), rng.randint(-2, 2))
        case "level":
            sheet.gain_experience(100)
        case "archetype":
            sheet.set_archetype(rng.choice(["first", "second"]))
        case "owner":
            owner.add_bonus("s1", 1)


@pytest.mark.parametrize("seed", range(20))
def test_any_sequence_of_changes_equals_computing_from_scratch(make_pack, seed):
    rng = random.Random(seed)
    pack = random_pack(rng, make_pack)
    links = {"owner": Sheet(pack)}
    sheet, attached, changes = Sheet(pack, archetype="first", links=links), {}, []
    sheet.listen(changes.append)
    before = from_scratch(sheet, attached, links)
    for _ in range(50):
        changes.clear()
        change_at_random(rng, sheet, attached, links["owner"])
        after = from_scratch(sheet, attached, links)
        assert {stat: sheet[stat] for stat in STATS} == after
        moved = [(stat, before[stat], after[stat]) for stat in STATS if before[stat] != after[stat]]
        assert [change[:3] for change in changes] == moved
        before = after
