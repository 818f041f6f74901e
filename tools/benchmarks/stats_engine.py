"""Times the stats engine beside fixed references, in one run."""

import json
import tempfile
import time
import timeit
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from simpleeval import SimpleEval

from stats import CLASSIC, Formula, Pack, Sheet, Trait, load_pack

_ROUNDS = 15
_SECONDS_A_ROUND = 0.02
_NAMES = {"vit": 8.0, "level": 3.0, "str": 9.0, "damage": 37.0, "defence": 25.0}
# Each in our language, and in Python's for simpleeval where the two differ.
_FORMULAS = {
    "str + level": None,
    "12 + vit * 3 + level * 2": None,
    "damage * 100 / (100 + defence)": None,
    "max(1, str * 2 - defence / 4)": None,
    "level > 2 && vit >= 8 ? str * 2 : str": "str * 2 if level > 2 and vit >= 8 else str",
}


class Result(NamedTuple):
    measure: str
    ours: float
    reference: float
    verdict: str


def race(ours: str, reference: str, names: Mapping[str, object]) -> tuple[float, float]:
    """Seconds a call of each: the best of alternating rounds, so that both meet the same noise."""
    timers = [timeit.Timer(statement, globals=dict(names)) for statement in (ours, reference)]
    counts = [max(1, int(_SECONDS_A_ROUND / (timer.timeit(20) / 20))) for timer in timers]
    rounds = [[timer.timeit(n) / n for timer, n in zip(timers, counts, strict=True)] for _ in range(_ROUNDS)]
    return min(first for first, _ in rounds), min(second for _, second in rounds)


def verdict(ratio: float, target: str, *, met: bool) -> str:
    return f"{ratio:5.1f} times {target}: {'met' if met else 'MISSED'}"


def formulas() -> Iterator[Result]:
    for text, in_python in _FORMULAS.items():
        formula, peer = Formula(text), SimpleEval(names=_NAMES, functions={"max": max})
        tree = peer.parse(in_python or text)
        if formula.evaluate(_NAMES) != peer.eval(text, tree):
            raise SystemExit(f"the two disagree on {text}")
        names = {"formula": formula, "peer": peer, "tree": tree, "text": text, "values": _NAMES}
        ours, theirs = race("formula.evaluate(values)", "peer.eval(text, tree)", names)
        yield Result(
            text, ours, theirs, verdict(theirs / ours, "as fast as simpleeval (10)", met=theirs >= 10 * ours)
        )


def unchanged_read() -> Result:
    sheet = Sheet(load_pack(CLASSIC), archetype="classic/warrior")
    values = sheet.preview()

    def look_up(stat: str) -> float:
        return values[stat]

    ours, theirs = race("sheet['hp']", "look_up('hp')", {"sheet": sheet, "look_up": look_up})
    return Result(
        "a read", ours, theirs, verdict(ours / theirs, "a dict look-up (4)", met=ours <= 4 * theirs)
    )


def narrowed_reads() -> Iterator[Result]:
    sheet = Sheet(load_pack(CLASSIC), archetype="classic/warrior")
    sheet.attach("bow", [Trait("atk", percent=20, tags=("shot",))])
    values = sheet.preview()

    def look_up(stat: str) -> float:
        return values[stat]

    names = {"sheet": sheet, "look_up": look_up, "tags": frozenset({"shot"})}
    for measure, statement in {
        "frozen, with nothing changed": "sheet.frozen()",
        "a read with tags that change nothing": "sheet.value('hp', tags)",
        "a read with a tagged trait": "sheet.value('atk', tags)",
        "a given base with no trait": "sheet.value('mp', tags, 12)",
    }.items():
        ours, theirs = race(statement, "look_up('hp')", names)
        yield Result(measure, ours, theirs, f"{ours / theirs:5.1f} times a dict look-up")


def moving_pool() -> Result:
    watched, plain = (Sheet(load_pack(CLASSIC), archetype="classic/warrior") for _ in range(2))
    watched.attach("rage", [Trait("atk", percent=20, condition="left(hp) < hp / 2")])
    watched.frozen()
    statement = "{0}.adjust('hp', -1); {0}.adjust('hp', 1)"
    names = {"watched": watched, "plain": plain}
    ours, theirs = race(statement.format("watched"), statement.format("plain"), names)
    return Result(
        "moving a pool that a condition reads",
        ours / 2,
        theirs / 2,
        f"{ours / theirs:5.1f} times an unread one",
    )


def chains(count: int, length: int) -> Pack:
    """`count` stats, in chains where each reads the one before."""
    stats = [{"Id": f"s{n}", "Formula": f"s{n - 1} + 1" if n % length else "level"} for n in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "stats.json").write_text(json.dumps(stats), encoding="utf-8")
        return load_pack(folder)


def equip_and_read(sheet: Sheet, last: str) -> float:
    """Puts an item on, reads what it changed, and takes it off again."""
    sheet.attach("hand", _SWORD)
    value = sheet[last]
    sheet.detach("hand")
    return value


_SWORD = (Trait("s0", add=5),)


def equipping() -> Result:
    names = {"equip": equip_and_read, "large": Sheet(chains(2000, 5)), "small": Sheet(chains(20, 5))}
    large, small = race("equip(large, 's4')", "equip(small, 's4')", names)
    ratio = large / small
    return Result(
        "equipping among 2,000 stats", large, small, verdict(ratio, "among 20 (1.5)", met=ratio <= 1.5)
    )


def long_chain() -> Result:
    sheet = Sheet(chains(2000, 2000))
    right = equip_and_read(sheet, "s1999") == 2005 and sheet["s1999"] == 2000
    seconds = min(timeit.repeat(lambda: equip_and_read(sheet, "s1999"), number=1, repeat=5))
    return Result("equipping down a chain of 2,000", seconds, 0, "right value: met" if right else "MISSED")


def checking() -> Result:
    """The best of three rounds. Each has formulas of its own, so that none is known already."""

    def seconds(count: int, salt: float) -> float:
        stats = [{"Id": f"s{n}", "Formula": f"s{n - 1} + {salt}" if n else "level"} for n in range(count)]
        items = [
            {"Id": f"i{n}", "Traits": [{"Stat": "s0", "Formula": f"level + {n} * {salt}"}]}
            for n in range(count)
        ]
        with tempfile.TemporaryDirectory() as folder:
            for name, entities in (("stats", stats), ("items", items)):
                Path(folder, f"{name}.json").write_text(json.dumps(entities), encoding="utf-8")
            # Unlike timeit, this leaves the garbage collector on, which is part of the cost.
            start = time.process_time()
            load_pack(folder).check()
            return time.process_time() - start

    small, large = (min(seconds(count, count + turn) for turn in range(3)) for count in (2000, 8000))
    ratio = large / small
    return Result("checking 8,000 stats and items", large, small, verdict(ratio, "2,000 (5)", met=ratio <= 5))


def report() -> None:
    print(f"{'':40}{'ours, ns':>15}{'reference':>15}")
    reads = unchanged_read(), *narrowed_reads()
    for result in (*formulas(), *reads, moving_pool(), equipping(), long_chain(), checking()):
        reference = f"{result.reference * 1e9:,.0f}" if result.reference else ""
        print(f"{result.measure:40}{result.ours * 1e9:15,.0f}{reference:>15}  {result.verdict}")
