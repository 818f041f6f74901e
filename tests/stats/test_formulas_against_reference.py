"""Generated trees are printed with the fewest brackets, and must evaluate as a plain tree walk says."""

import math
import operator
import random
from decimal import ROUND_HALF_UP, Decimal

from stats import Formula

NAMES = {"a": 3.0, "b": -2.5, "zero": 0.0}
BINARY = [
    {"||": None},
    {"&&": None},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": operator.truediv, "%": operator.mod},
]
RANK = {sign: rank for rank, signs in enumerate(BINARY, 1) for sign in signs}
CONDITIONAL, UNARY, POWER, ATOM = 0, 7, 8, 9
FUNCTIONS = {
    "min": (2, min),
    "max": (3, max),
    "floor": (1, math.floor),
    "ceil": (1, math.ceil),
    "round": (1, lambda x: Decimal(f"{x:.9f}").to_integral_value(ROUND_HALF_UP)),
    "abs": (1, abs),
    "sqrt": (1, math.sqrt),
    "clamp": (3, lambda x, low, high: low if x < low else min(x, high)),
}
ARITY = {"?:": 3, "^": 2, "neg": 1, "!": 1, "chance": 1} | dict.fromkeys(RANK, 2)
ARITY |= {name: arity for name, (arity, _) in FUNCTIONS.items()}


def generate(rng, depth):
    if depth == 0 or rng.random() < 0.15:
        return rng.choice([0, 1, 2, 7, 50, 0.5, 2.5, "missing", *NAMES])
    if rng.random() < 0.1:
        return long_chain(rng, depth)
    head = rng.choice(list(ARITY))
    return (head, *(generate(rng, depth - 1) for _ in range(ARITY[head])))


def long_chain(rng, depth):
    signs, tree = list(rng.choice(BINARY)), generate(rng, depth - 1)
    for _ in range(6):
        tree = (rng.choice(signs), tree, generate(rng, depth // 2))
    return tree


def show(tree, loosest=CONDITIONAL):
    rank, text = ranked_text(*tree) if isinstance(tree, tuple) else (ATOM, str(tree))
    return text if rank >= loosest else f"({text})"


def ranked_text(head, *parts):
    if head == "?:":
        return CONDITIONAL, f"{show(parts[0], 1)} ? {show(parts[1])} : {show(parts[2])}"
    if head in RANK:
        return RANK[head], f"{show(parts[0], RANK[head])} {head} {show(parts[1], RANK[head] + 1)}"
    if head in ("neg", "!"):
        return UNARY, head.replace("neg", "-") + show(parts[0], UNARY)
    if head == "^":
        return POWER, f"{show(parts[0], ATOM)}^{show(parts[1], UNARY)}"
    return ATOM, f"{head}({', '.join(map(show, parts))})"


def reference(tree, rng):
    if not isinstance(tree, tuple):
        return NAMES.get(tree, 0.0) if isinstance(tree, str) else float(tree)
    head, *parts = tree
    values = (reference(part, rng) for part in parts)
    if head == "?:":
        return reference(parts[1] if next(values) else parts[2], rng)
    if head in ("&&", "||"):
        return float(all(values) if head == "&&" else any(values))
    if head == "chance":
        return float(next(values) > rng.random() * 100)
    if head in RANK:
        return float(BINARY[RANK[head] - 1][head](*values))
    if head in FUNCTIONS:
        return float(FUNCTIONS[head][1](*values))
    return float({"^": math.pow, "neg": operator.neg, "!": operator.not_}[head](*values))


def expected_value(tree, seed):
    try:
        value = reference(tree, random.Random(seed))
    except (ArithmeticError, ValueError):
        return 0
    return value if math.isfinite(value) else 0


def test_generated_formulas_agree_with_the_reference():
    nonzero = 0
    for seed in range(800):
        tree = generate(random.Random(seed), depth=4)
        expected = expected_value(tree, seed)
        assert Formula(show(tree)).evaluate(NAMES, random.Random(seed)) == expected, show(tree)
        nonzero += expected != 0
    assert nonzero > 300


def test_any_text_gives_a_finite_number():
    pieces = [*"()?:,!^-+*/%<>'\". ", "&&", "==", "1", "0", "1e308", "a", "min(", "rand(", "stat(", "ñ", "\0"]
    rng = random.Random(0)
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        assert math.isfinite(Formula(text).evaluate(NAMES, rng)), text
