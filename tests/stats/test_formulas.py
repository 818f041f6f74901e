import pickle
import random

import pytest

from stats import Formula, Sheet


def value_of(text, **names):
    return Formula(text).evaluate(names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("10 - 4 - 3", 3),
        ("7 / 2", 3.5),
        ("-7 % 3", 2),
        ("7 % -3", -2),
        ("-2 ^ 2", -4),
        ("2 ^ -1", 0.5),
        ("2 ^ 3 ^ 2", 512),
        ("2 * 3 ^ 2", 18),
        ("!0 + 1", 2),
        ("!5", 0),
        ("3 > 2 > 1", 0),
        ("1 + 1 < 3", 1),
        ("2 == 2 < 3", 0),
        ("2 && 3", 1),
        ("0 || 7", 1),
        ("1 || 0 && 0", 1),
        ("0 || 0 ? 1 : 2", 2),
        ("1 ? 2 : 0 ? 3 : 4", 2),
        ("1 ? 0 ? 1 : 2 : 3", 2),
        ("min(3, 1, 2) + max(1, 5)", 6),
        ("floor(-1.5) * 10 + ceil(1.2)", -18),
        ("round(2.5)", 3),
        ("round(-2.5)", -3),
        ("round(0.49)", 0),
        ("abs(-3) + sqrt(16)", 7),
        ("clamp(12, 0, 10) + clamp(-1, 0, 10) + clamp(5, 0, 10)", 15),
        (".5 + 1. + 1e2", 101.5),
        ("\t1\u00a0+\n2 ", 3),
    ],
)
def test_arithmetic(text, expected, caplog):
    value = value_of(text)
    assert (value, type(value)) == (expected, float)
    assert not caplog.messages


def test_names_may_be_accented_quoted_or_shared_with_a_function():
    names = {"daño": 1, "classic/str": 2, "max": 3, "level": 4}
    formula = Formula("daño + 'classic/str' + max(max, level) + daño")
    assert formula.evaluate(names) == 8
    assert formula.names == tuple(names)


@pytest.mark.parametrize("text", ["1 || 1 / 0", "!(0 && 1 / 0)", "1 ? 1 : 1 / 0", "0 ? 1 / 0 : 1"])
def test_logic_evaluates_only_what_it_needs(text):
    assert value_of(text) == 1


def test_an_unknown_name_is_zero_and_logged_once(caplog):
    assert [value_of("luck + 2") for _ in range(3)] == [2, 2, 2]
    assert caplog.messages == ["formula \"luck + 2\": unknown name 'luck'; it counts as 0"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "column 1: expected a number"),
        ("1 +", "column 4: expected a number"),
        ("(1 + 2", "column 7: expected ')'"),
        ("1 ? 2", "expected ':'"),
        ("2 x", "column 3: expected an operator"),
        ("1,5", "decimals are written with a point"),
        ("2 ** 3", "write '^'"),
        ("x = 3", "write '=='"),
        ("flor(2)", "did you mean 'floor'?"),
        ("clamp(1, 2)", "clamp takes 3 arguments, not 2"),
        ("abs(1, 2)", "abs takes 1 argument, not 2"),
        ("min()", "min takes 2 or more arguments, not 0"),
        ("stat(hero, classic/str)", "in quotes"),
        ("5 + 1 / x", "division by zero"),
        ("5 % x", "division by zero"),
        ("9 ^ 9 ^ 9", "too large"),
        ("1e308 * 10", "too large"),
        ("1e999", "too large"),
        ("sqrt(-1)", "not a real number"),
        ("(-8) ^ 0.5", "not a real number"),
        ("rand(1, 6)", "need a random generator"),
        ("rand(6, 1)", "no whole number"),
        ("x.real", "unexpected '.'"),
        ("print(1)", "unknown function 'print'"),
        ("power(2, 2)", "unknown function 'power'"),
        pytest.param("1" + " " * 2000, "longer than 2000 characters", id="too long"),
    ],
)
def test_a_broken_formula_is_zero_and_logged_once(text, reason, caplog):
    assert [value_of(text, x=0) for _ in range(3)] == [0, 0, 0]
    assert len(caplog.messages) == 1
    assert reason in caplog.messages[0]


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("(", ")"),
        ("abs(", ")"),
        ("+", ""),
        ("1^", ""),
        ("0?0:", ""),
        ("1*(", ")"),
        ("(", "*1)"),
        ("(", "*1*1*1*1)"),
        ("1*1*1*1*1*(", ")"),
    ],
)
def test_nesting_stops_past_64_levels(opening, closing, caplog):
    assert value_of(opening * 64 + "1" + closing * 64) == 1
    assert value_of(opening * 65 + "1" + closing * 65) == 0
    assert "more than 64 levels" in caplog.text


def test_the_longest_sum_is_not_nesting():
    assert value_of("+".join("x" * 1000), x=2) == 2000


def test_rand_includes_both_ends_and_follows_the_seed():
    def rolls(seed):
        rng = random.Random(seed)
        return [Formula("rand(-1, 2)").evaluate({}, rng) for _ in range(100)]

    assert set(rolls(1)) == {-1, 0, 1, 2}
    assert rolls(1) == rolls(1) != rolls(2)


@pytest.mark.parametrize(("percent", "least", "most"), [(0, 0, 0), (25, 200, 300), (100, 1000, 1000)])
def test_chance_takes_a_percentage(percent, least, most):
    rng, formula = random.Random(0), Formula("chance(p)")
    assert least <= sum(formula.evaluate({"p": percent}, rng) for _ in range(1000)) <= most


def test_a_formula_asks_about_linked_characters(rules):
    links = {"hero": Sheet(rules, "veteran")}
    formula = Formula("stat(hero, str) + level(hero) + archetype(hero, 'warrior') + archetype(hero, mage)")
    assert formula.evaluate({}, links=links) == 20 + 4 + 1


def test_a_missing_character_or_stat_is_zero(rules, caplog):
    formula = Formula("1 + stat(nobody, str) + level(nobody) + stat(hero, nothing)")
    assert formula.evaluate({}, links={"hero": Sheet(rules)}) == 1
    assert len(caplog.messages) == 2


def test_formulas_are_values():
    formula = pickle.loads(pickle.dumps(Formula("x + 1")))
    assert {formula} == {Formula("x + 1")}
    assert formula.evaluate({"x": 1}) == 2


def test_an_unknown_name_does_not_make_a_roll_happen_twice():
    assert Formula("rand(1, 1000) + nobody").evaluate({}, random.Random(1)) == Formula(
        "rand(1, 1000)"
    ).evaluate({}, random.Random(1))
