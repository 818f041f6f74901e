import pickle

import pytest

from stats import Formula, Learning, PackError, Sheet, Trait, load_pack


def problems_of(*paths, **options):
    with pytest.raises(PackError) as caught:
        load_pack(*paths, **options)
    return caught.value.problems


def test_a_stat_takes_every_key(make_pack):
    texts = {"Id": "hp", "Name": "n", "Short": "s", "Description": "d", "Unit": "%", "Group": "g"}
    numbers = {"Order": 2, "Default": 3, "Min": 1, "Max": 9, "Decimals": 1}
    flags = {"Pool": True, "Hidden": True, "Binds": "health"}
    stat = make_pack(stats=texts | numbers | flags).stats["hp"]
    for key, value in (texts | numbers | flags).items():
        assert getattr(stat, key.lower()) == value


def test_names_fall_back_to_the_id(make_pack):
    stat = make_pack(stats={"Id": "hp"}).stats["hp"]
    assert (stat.name, stat.short, stat.description, stat.unit) == ("hp", "hp", "", "")


def test_an_archetype_is_read_whole(rules):
    warrior = rules.entities["warrior"]
    assert (warrior.kind, warrior.file.name, warrior.line) == ("archetype", "archetypes.json", 2)
    assert warrior.stats["str"] == Formula("7 + level * 2")
    assert warrior.traits == (Trait("hp", percent=10),)
    assert warrior.learnings == (Learning(3, "guard_break"), Learning(1, "power_strike"))


def test_a_list_may_go_without_its_brackets(make_pack):
    pack = make_pack(stats='{ "Id": "hp" },\n{ "Id": "atk" }')
    assert [(stat.id, stat.line) for stat in pack.stats.values()] == [("hp", 1), ("atk", 2)]


def test_keys_match_in_any_case_and_values_may_be_quoted(make_pack):
    clean = make_pack(
        stats={"Id": "hp", "Default": 1.5, "Pool": True, "Binds": "health"},
        items={"Id": "ring", "Stats": {"hp": 2}, "Traits": [{"Stat": "hp", "Add": 2}]},
    )
    sloppy = make_pack(
        Stats={"ID": "hp ", "default": " 1.5", "pool": "TRUE", "binds": "Health", "max": None},
        things={"type": "Item", "id": "ring", "stats": {"hp": "2"}, "TRAITS": {"stat": "hp", "add": "2"}},
    )
    assert (sloppy.stats, sloppy.entities) == (clean.stats, clean.entities)


def test_the_kind_is_the_type_else_the_nearest_telling_name(write_pack):
    files = {
        "archetypes/melee/warrior": {"Id": "warrior"},
        "archetypes/items": [{"Id": "sword"}, {"Id": "curse", "Type": "Hex", "Traits": []}],
        "enemies": {"Id": "crab"},
        "affixes": {"Id": "sharp"},
        "skills/dash": {"Id": "dash"},
    }
    pack = load_pack(write_pack(**files), host_keys={"enemy": [], "affix": [], "skill": []})
    assert {entity.id: entity.kind for entity in pack.entities.values()} == {
        "warrior": "archetype",
        "sword": "item",
        "curse": "hex",
        "crab": "enemy",
        "sharp": "affix",
        "dash": "skill",
    }


def test_a_pack_may_be_one_file(write_pack):
    folder = write_pack(**{"archetypes/warrior": {"Id": "warrior"}})
    assert load_pack(str(folder / "archetypes" / "warrior.json")).entities["warrior"].kind == "archetype"


def test_hidden_and_foreign_files_are_skipped(write_pack):
    folder = write_pack(**{"stats": {"Id": "hp"}, "._stats": "junk", ".vscode/settings": "{}"})
    (folder / "README.md").write_bytes(b"# Rules")
    assert list(load_pack(folder).stats) == ["hp"]


def test_a_later_pack_replaces_by_id_and_keeps_the_place(write_pack):
    game = write_pack(stats=[{"Id": "hp", "Max": 5}, {"Id": "atk"}], items={"Id": "hp"})
    mod = write_pack(stats=[{"Id": "luck"}, {"Id": "hp", "Default": 9}])
    pack = load_pack(game, mod)
    assert list(pack.stats) == ["hp", "atk", "luck"]
    assert Sheet(pack)["hp"] == 9
    assert pack.entities["hp"].kind == "item"


def test_stats_come_in_sheet_order_and_groups_leave_out_the_hidden(make_pack):
    pack = make_pack(
        stats=[
            {"Id": "vit", "Group": "body", "Order": 2},
            {"Id": "atk", "Group": "action"},
            {"Id": "str", "Group": "body", "Order": 1},
            {"Id": "karma", "Group": "secret", "Hidden": True, "Default": 4},
        ]
    )
    assert list(pack.stats) == ["str", "vit", "atk", "karma"]
    shown = [(name, [stat.id for stat in group]) for name, group in pack.groups.items()]
    assert shown == [("body", ["str", "vit"]), ("action", ["atk"])]
    assert Sheet(pack)["karma"] == 4


def test_host_keys_arrive_under_their_declared_spelling(write_pack):
    folder = write_pack(items={"Id": "sword", "slot": "melee", "PRICE": [1, {"a": "2"}]})
    pack = load_pack(folder, host_keys={"item": ["Slot", "Price", "Sprite"]})
    assert pack.entities["sword"].extra == {"Slot": "melee", "Price": [1, {"a": "2"}]}


def test_host_keys_belong_to_one_kind(write_pack):
    folder = write_pack(enemies={"Id": "crab", "Price": 1}, items={"Id": "sword", "Prize": 1})
    problems = problems_of(folder, host_keys={"item": ["Price"], "enemy": []})
    assert [problem.message for problem in problems] == [
        "unknown key 'Price'",
        "unknown key 'Prize'; did you mean 'Price'?",
    ]


def test_the_host_may_declare_more_binds(write_pack):
    pack = load_pack(write_pack(stats={"Id": "agi", "Default": 3, "Binds": "speed"}), binds=["speed"])
    assert Sheet(pack).bound("speed") == 3


def test_named_formulas_are_rules_as_data(make_pack):
    rule = {"Id": "taken", "Inputs": ["damage", "armour"], "Formula": "damage * 100 / (100 + armour)"}
    assert make_pack(formulas=rule).formulas["taken"].evaluate({"damage": 30, "armour": 50}) == 20


@pytest.mark.parametrize(
    ("file", "content", "expected"),
    [
        ("stats", {"Id": "a", "Formla": "1"}, "line 1, 'a': unknown key 'Formla'; did you mean 'Formula'?"),
        ("stats", {"Name": "a"}, "line 1: 'Id' is missing"),
        ("stats", {"Id": 7}, "Id: expected text in quotes, found 7"),
        ("stats", {"Id": "level"}, "cannot name a stat"),
        ("stats", {"Id": "a", "Min": 1, "min": 2}, "the key 'min' is repeated"),
        ("stats", {"Id": "a", "Min": 2, "Max": 1}, "Min: 2 is above Max, 1"),
        ("stats", {"Id": "a", "Default": "1,5"}, 'expected a number such as 1500 or 1.5, found "1,5"'),
        ("stats", {"Id": "a", "Default": True}, "expected a number, found true"),
        ("stats", {"Id": "a", "Default": "inf"}, "expected a finite number"),
        ("stats", {"Id": "a", "Decimals": 1.5}, "expected a whole number from 0 to 9"),
        ("stats", {"Id": "a", "Pool": "maybe"}, "expected true or false"),
        ("stats", {"Id": "a", "Binds": "defense"}, "did you mean 'defence'?"),
        ("stats", [{"Id": "a"}, {"Id": "a"}], "line 5, 'a': this Id is already used in"),
        ("stats", ["hp"], "expected an entity in { }"),
        ("stats", '{"Id": "a"}\n{"Id": "b"}', "line 2, column 1: expecting ',' delimiter"),
        ("things", {"Id": "a"}, "give it a 'Type'"),
        ("things", {"Id": "a", "Type": "archtype"}, "did you mean 'archetype'?"),
        ("items", {"Id": "a", "Traits": [{"Stat": "b"}]}, "Traits[0]: a trait needs"),
        ("items", {"Id": "a", "Traits": [{"Stat": "b", "Add": []}]}, "Traits[0].Add: expected a number"),
        ("items", {"Id": "a", "Traits": [3]}, "Traits[0]: expected an object"),
        ("characters", {"Id": "a", "Stats": {"b": None}}, "Stats.b: expected a number or a formula"),
        ("characters", {"Id": "a", "Level": 0}, "expected a whole number from 1 up"),
        ("formulas", {"Id": "a"}, "'Formula' is missing"),
    ],
)
def test_a_fault_gets_its_place_and_cause(write_pack, file, content, expected):
    [problem] = problems_of(write_pack(**{file: content}))
    assert problem.file.name == f"{file}.json"
    assert expected in str(problem)


def test_all_problems_are_told_at_once(write_pack):
    folder = write_pack(items="[", stats=[{"Id": "a", "Min": "x", "Mux": 1}, {}])
    with pytest.raises(PackError) as caught:
        load_pack(folder, folder / "stat.json")
    lines = str(caught.value).splitlines()
    assert len(lines) == 5
    assert lines[-1].endswith("did you mean 'stats.json'?")


def test_a_pack_can_be_sent_to_another_process(rules):
    assert Sheet(pickle.loads(pickle.dumps(rules)), "hero")["hp"] == 42
