"""With tags, conditions and pools, a sheet equals one worked out from scratch, and frozen views stay put."""

import functools
import math
import random

import pytest

from stats import Formula, Sheet, Trait

STATS = [f"s{number}" for number in range(6)]
POOLS = STATS[0:4:2]
TAG_SETS = [(), ("shot",), ("fire",), ("shot", "fire")]
QUESTIONS = [(stat, tags, base) for stat in STATS for tags in TAG_SETS for base in (None, 12)]


class Model:
    """A sheet beside the rules for its values, written the slow and obvious way."""

    def __init__(self, pack, owner=None):
        self.owner, self.attached, self.heard = owner, {}, []
        self.sheet = Sheet(pack, links={"owner": owner.sheet} if owner else None)
        self.sheet.listen(self.heard.append)
        self.value = functools.cache(self._value)
        self.amounts = {pool: self.sheet[pool] for pool in POOLS}

    def current(self, pool):
        return max(0, min(self.amounts[pool], self.value(pool, ())))

    def _value(self, stat, tags, base=None):
        kind = self.sheet.pack.stats[stat]

        def worked_out(text):
            formula = Formula(text)
            names = {name: self.value(name, tags) for name in formula.names}
            names |= {f"left({pool})": self.current(pool) for pool in formula.pools}
            return formula.evaluate(names, links={"owner": Asked(self.owner, tags)} if self.owner else None)

        traits = [
            trait
            for source in self.attached.values()
            for trait in source
            if trait.stat == stat and set(trait.tags) <= set(tags) and worked_out(trait.condition or "1")
        ]
        if overrides := [trait.override for trait in traits if trait.override is not None]:
            return kind.fit(overrides[-1])
        total = worked_out(kind.formula.text) if base is None else base
        total += sum(trait.add + worked_out(trait.formula or "0") for trait in traits)
        total *= 1 + sum(trait.percent for trait in traits) / 100
        return kind.fit(total * math.prod(trait.multiply for trait in traits))


class Asked:
    def __init__(self, model, tags):
        self._model, self._tags, self.current = model, tags, model.current

    def __getitem__(self, stat):
        return self._model.value(stat, self._tags)


def random_formula(rng, stat, shapes):
    """It reads only earlier stats, so that there is no cycle."""
    earlier = STATS[: STATS.index(stat)]
    pools = [f"left({pool})" for pool in POOLS if pool in earlier]
    names = [*earlier, *pools, *pools, "20", f"stat(owner, {rng.choice(STATS)})", "left(owner, s0)"]
    return rng.choice(shapes).format(*rng.choices(names, k=2))


def random_trait(rng):
    stat = rng.choice(STATS)
    effect = rng.choice(
        [
            {"add": rng.randint(-9, 9), "percent": rng.choice([0, 50, -25])},
            {"multiply": rng.choice([0.5, 2])},
            {"formula": random_formula(rng, stat, ["{} / 4", "{} - {}"])},
            {"override": rng.randint(0, 40)},
        ]
    )
    condition = rng.choice([None, random_formula(rng, stat, ["{} < {}", "{} < {} / 2"])])
    return Trait(stat, **effect, tags=rng.choice([(), *TAG_SETS]), condition=condition)


def change_at_random(rng, model):
    sheet, source, pool, amount = model.sheet, rng.choice("abcd"), rng.choice(POOLS), rng.randint(0, 12)
    match rng.choice(["attach", "attach", "detach", "adjust", "adjust", "adjust", "spend", "restore"]):
        case "attach":
            traits, tags = [random_trait(rng) for _ in range(2)], rng.choice(TAG_SETS)
            foretold = sheet.preview({source: traits}, tags=tags)
            model.attached.pop(source, None)
            model.attached[source] = traits
            sheet.attach(source, traits)
            assert {stat: sheet.value(stat, tags) for stat in STATS} == foretold
        case "detach":
            model.attached.pop(source, None)
            sheet.detach(source)
        case "adjust":
            model.amounts[pool] += amount - 8
            sheet.adjust(pool, amount - 8)
        case "spend":
            model.amounts[pool] -= amount * (amount <= model.amounts[pool])
            sheet.spend(pool, amount)
        case "restore":
            model.amounts = dict.fromkeys(POOLS, math.inf)
            sheet.restore()


@pytest.mark.parametrize("seed", range(12))
def test_any_sequence_of_changes_equals_computing_from_scratch(make_pack, seed):
    rng = random.Random(seed)
    shapes = ["30", "10 + {} / 2", "{} > {} ? 25 : 15"]
    pack = make_pack(
        stats=[
            {"Id": stat, "Formula": random_formula(rng, stat, shapes), "Pool": stat in POOLS, "Max": 90}
            for stat in STATS
        ]
    )
    owner = Model(pack)
    models, views = [owner, Model(pack, owner)], []
    for _ in range(40):
        before = [model.sheet.preview() for model in models]
        change_at_random(rng, rng.choice(models))
        for model, old in zip(models, before, strict=True):
            sheet = model.sheet
            model.value.cache_clear()
            model.amounts = {pool: model.current(pool) for pool in POOLS}
            expected = [model.value(*question) for question in QUESTIONS]
            assert {pool: sheet.current(pool) for pool in POOLS} == model.amounts
            # A view that is first asked after the sheet has moved on cannot be answering from memory.
            views.append((sheet.frozen(), expected))
            if rng.random() < 0.5:
                assert [sheet.value(*question) for question in QUESTIONS] == expected
            question = rng.choice(QUESTIONS)
            assert sheet.explain(*question).value == model.value(*question)
            moved = [(stat, old[stat], sheet[stat]) for stat in STATS if old[stat] != sheet[stat]]
            assert [change[:3] for change in model.heard] == moved
            model.heard.clear()
    for view, expected in views:
        assert [view.value(*question) for question in QUESTIONS] == expected
