"""Traits that multiply, override, or count only for some tags or under a condition."""

import copy
import json
import pickle

import pytest

from stats import Formula, PackError, Sheet, Trait


@pytest.fixture
def pack(make_pack):
    return make_pack(
        stats=[
            {"Id": "damage", "Default": 10},
            {"Id": "dps", "Formula": "damage * 2"},
            {"Id": "cost", "Decimals": 1, "Min": 0, "Max": 50},
            {"Id": "rage"},
        ],
        archetypes={"Id": "monk", "Traits": {"Stat": "rage", "Override": 1}},
        characters=[
            {"Id": "ghost", "Stats": {"damage": "stat(owner, damage) / 2"}},
            {"Id": "abbot", "Archetype": "monk", "Traits": {"Stat": "rage", "Override": 2}},
        ],
        items={"Id": "bow", "Traits": {"Stat": "cost", "multiply": "0.8", "TAGS": " Shot", "if": "!rage"}},
    )


def wearing(pack, *traits):
    sheet = Sheet(pack)
    for number, trait in enumerate(traits):
        sheet.attach(f"item{number}", [trait])
    return sheet


def test_percents_add_up_and_multipliers_compound(pack):
    sheet = wearing(pack, *[Trait("damage", add=4, percent=25, multiply=2)] * 2)
    sheet.add_bonus("damage", 2)
    assert sheet["damage"] == (10 + 2 + 8) * 1.5 * 4


def test_the_last_override_wins_and_is_still_rounded_and_limited(pack):
    sheet = wearing(pack, Trait("cost", override=1.26), Trait("cost", override=99), Trait("cost", add=7))
    assert sheet["cost"] == 50
    sheet.attach("item0", [Trait("cost", override=1.26)])
    assert sheet["cost"] == Sheet.from_snapshot(pack, sheet.snapshot())["cost"] == 1.3
    sheet.attach("free", [Trait("cost", override=0)])
    assert (sheet.value("cost", base=12), Sheet(pack, "abbot")["rage"]) == (0, 2)


@pytest.mark.parametrize(
    ("tags", "damage"),
    [((), 10), ({"fire"}, 10), (["SHOT"], 11), ("shot", 11), (("Fire", "shot", "area"), 31)],
)
def test_a_trait_needs_all_its_tags_and_formulas_and_links_follow_it(pack, tags, damage):
    sheet = wearing(pack, Trait("damage", add=1, tags="Shot"), Trait("damage", add=20, tags=("shot", "FIRE")))
    ghost = Sheet(pack, "ghost", links={"owner": sheet})
    assert (sheet["damage"], sheet.value("damage", tags), sheet.value("dps", tags)) == (
        10,
        damage,
        damage * 2,
    )
    assert (ghost["dps"], ghost.value("dps", tags)) == (10, damage + damage % 2)


def test_a_given_base_stands_in_for_the_stats_own_while_the_condition_holds(pack):
    sheet = wearing(pack, *pack.entities["bow"].traits)
    assert (sheet.value("cost", {"shot"}, base=12), sheet.value("cost", {"spell"}, base=12)) == (9.6, 12)
    sheet.add_bonus("rage", 1)
    assert (sheet.value("cost", {"shot"}, base=12), sheet.value("rage", base=5)) == (12, 6)
    assert [Sheet(pack).value("cost", base=base) for base in (0, 1.26, -4, 70)] == [0, 1.3, 0, 50]


@pytest.mark.parametrize("base", [None, 3])
def test_an_unknown_stat_is_named(pack, base):
    with pytest.raises(KeyError, match="did you mean 'cost'"):
        Sheet(pack).value("cots", {"shot"}, base)


def test_a_frozen_view_keeps_its_answers_and_is_shared_until_a_change(pack):
    owner = wearing(pack, Trait("damage", add=10, tags=("shot",)))
    ghost = Sheet(pack, "ghost", links={"owner": owner})
    then = ghost.frozen()
    ghost.detach("nothing")
    assert ghost.frozen() is then
    owner.attach("item0", [Trait("damage", add=30, tags=("shot",))])
    assert (then.value("damage", {"shot"}), ghost.value("damage", {"shot"})) == (10, 20)
    assert dict(then.values) == {"damage": 5, "dps": 10, "cost": 0, "rage": 0, "level": 1}
    assert Formula("stat(it, dps) + level(it)").evaluate({}, links={"it": then}) == 11
    assert (
        copy.deepcopy(then).value("dps", "shot")
        == pickle.loads(pickle.dumps(then)).value("dps", "shot")
        == 20
    )
    with pytest.raises(TypeError):
        then.values["damage"] = 1


def test_a_closed_sheet_keeps_the_tagged_traits_that_its_owner_had(pack):
    owner = wearing(pack, Trait("damage", add=10, tags=("shot",)))
    ghost = Sheet(pack, "ghost", links={"owner": owner})
    ghost.close()
    owner.detach("item0")
    assert ghost.value("damage", {"shot"}) == 10


def test_a_snapshot_carries_every_field(pack):
    trait = Trait("damage", 1, 2, "level", 3, 0, ("shot",), "rage < 1")
    saved = json.loads(json.dumps(wearing(pack, trait).snapshot()))
    assert Trait(**saved["sources"][0]["traits"][0]) == trait
    assert Sheet.from_snapshot(pack, saved).value("damage", {"shot"}) == 0


def test_a_host_can_check_its_own_formulas():
    formula = Formula("powr + stat(target, armor) + level(ghost) + left(target, life) + left(mana)")
    assert (formula.linked, formula.pools) == (("target", "ghost"), ("mana",))
    assert formula.faults(["powr"], ["armor"], ["life", "mana"]) == []
    assert formula.faults(["power"], ["armour"], ["mana"]) == [
        "column 1: unknown name 'powr'; did you mean 'power'?",
        "column 21: unknown stat 'armor'; did you mean 'armour'?",
        "column 58: unknown pool 'life'",
    ]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"Tags": "shot"}, "a trait needs 'Add', 'Percent', 'Formula', 'Multiply' or 'Override'"),
        ({"Add": 1, "Tags": "shot, fire"}, "expected one tag, or a list"),
        ({"Add": 1, "Tags": [3]}, r"Tags\[0\]: expected text"),
        ({"Multiply": "x2"}, "Multiply: expected a number"),
    ],
)
def test_a_faulty_trait_is_refused_with_its_cause(make_pack, keys, message):
    with pytest.raises(PackError, match=message):
        make_pack(stats={"Id": "a"}, items={"Id": "ring", "Traits": {"Stat": "a", **keys}})


def test_explain_lists_each_kind_and_says_why_a_trait_does_not_count(pack):
    sheet = wearing(
        pack,
        Trait("cost", override=0, condition="rage"),
        Trait("cost", multiply=0.5, tags=("shot",)),
        Trait("cost", percent=10, tags=("spell",)),
    )

    def steps():
        total = sheet.explain("cost", ["Shot"], base=12.5)
        return total.value, [(step.kind, step.value, step.skipped) for step in total.children]

    skipped = ("percent", 10, "tags")
    assert steps() == (
        6.3,
        [
            ("base", 12.5, None),
            skipped,
            ("multiply", 0.5, None),
            ("override", 0, "condition"),
            ("rounded", 6.3, None),
        ],
    )
    sheet.add_bonus("rage", 2)
    assert steps() == (
        0,
        [("base", 12.5, "override"), skipped, ("multiply", 0.5, "override"), ("override", 0, None)],
    )
    override = sheet.explain("cost").children[-1]
    assert (override.condition, override.children[0].source, override.children[0].value) == (
        "rage",
        "rage",
        2,
    )
