from stats import Explanation, Sheet, Trait


def steps(explanation):
    return [(step.kind, step.source, step.value) for step in explanation.children]


def test_explain_gives_every_step_with_its_source(rules):
    hero = Sheet(rules, "hero")
    hero.add_bonus("hp", 3)
    hero.attach("rum", [Trait("hp", add=2, percent=5, formula="str")], name="item/rum", seconds=3)
    hero.advance(1)
    total = hero.explain("hp")
    assert (total.kind, total.source, total.value) == ("total", "hp", 60)
    assert steps(total) == [
        ("base", "hp", 38),
        ("bonus", "bonus", 3),
        ("add", "rum", 2),
        ("add", "rum", 9),
        ("percent", "warrior", 10),
        ("percent", "rum", 5),
        ("rounded", "decimals", 60),
    ]
    assert steps(total.children[0]) == [("input", "vit", 8), ("input", "level", 1)]
    strength = Explanation("input", "str", "stat/str", 9)
    assert total.children[3] == Explanation("add", "rum", "item/rum", 9, "str", 2, (strength,))


def test_the_base_names_the_entity_that_set_it(rules):
    [base] = Sheet(rules, "hero").explain("str").children
    assert (base.source, base.name, base.formula) == ("warrior", "archetype/warrior", "7 + level * 2")


def test_a_limit_shows_only_when_it_bites(rules):
    sheet = Sheet(rules)
    assert steps(sheet.explain("speed")) == [("base", "speed", 1)]
    sheet.attach("wind", [Trait("speed", add=9), Trait("atk", add=-99)])
    assert steps(sheet.explain("speed"))[-1] == ("limit", "max", 3)
    assert steps(sheet.explain("atk"))[-1] == ("limit", "min", 0)


def test_a_linked_input_is_named_for_its_owner(rules):
    [base] = Sheet(rules, "ghost", links={"owner": Sheet(rules, "hero")}).explain("atk").children
    assert base.children == (Explanation("input", "owner.atk", "stat/atk", 10),)


def test_preview_gives_the_whole_sheet_as_it_would_be(rules):
    hero = Sheet(rules, "hero")
    hero.attach("sword", [Trait("atk", add=2)])
    hero.attach("boots", [Trait("speed", add=1)])
    preview = hero.preview({"sword": [Trait("str", add=5)]}, remove=["boots", "never attached"])
    assert preview == {"str": 14, "vit": 8, "hp": 42, "atk": 15, "speed": 1}


def test_preview_changes_nothing(rules):
    hero = Sheet(rules, "hero")
    ghost = Sheet(rules, "ghost", links={"owner": hero})
    hero.attach("rum", [Trait("str", add=2)], seconds=3)
    changes = []
    hero.listen(changes.append)

    def state():
        return [hero.explain(stat) for stat in rules.stats], hero.current("hp"), hero.timed(), ghost["atk"]

    before = state()
    hero.preview({"curse": [Trait("vit", add=-5), Trait("str", formula="atk")]}, remove=["rum"])
    assert (state(), changes, hero.has("curse")) == (before, [], False)
