"""This module writes sheets and explanations as plain text and as JSON."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from stats import Explanation, Sheet, Stat
from stats.explanation import GIVEN

Translate = Callable[[str], str]
_STEP_NAMES = {"bonus": "permanent bonus", "rounded": "rounded", "limit": "held at its limit"}
_AMOUNTS = {"bonus": "{:+}", "add": "{:+}", "percent": "{:+}%", "multiply": "x{}", "override": "={}"}


def plain(number: float) -> int | float:
    """Turn a whole number into an int, so that it prints as 42 rather than 42.0."""
    return int(number) if number == int(number) and abs(number) < 2**53 else number


def sheet_json(sheet: Sheet, *, hidden_too: bool, tags: Sequence[str] = ()) -> dict[str, Any]:
    shown = [stat.id for stat in sheet.pack.stats.values() if hidden_too or not stat.hidden]
    return {
        "archetype": sheet.archetype,
        "level": sheet.level,
        "experience": sheet.experience,
        "experience_needed": sheet.experience_needed,
        "learned": list(sheet.learned),
        "stats": {
            stat: {"value": plain(sheet.value(stat, tags)), "bonus": plain(sheet.bonus(stat, tags))}
            for stat in shown
        },
    }


def sheet_lines(
    sheet: Sheet, say: Translate, *, hidden_too: bool = False, tags: Sequence[str] = ()
) -> Iterator[str]:
    pack = sheet.pack
    names = [say(pack.entities[each].name) for each in (sheet.character, sheet.archetype) if each]
    experience = [f"{sheet.experience}/{sheet.experience_needed} experience"] * bool(sheet.experience_needed)
    yield ", ".join([*names, f"level {sheet.level}", *experience]) + _for(tags)
    groups = {_group_name(group, say): stats for group, stats in pack.groups.items()}
    if hidden_too:
        groups["(hidden)"] = tuple(stat for stat in pack.stats.values() if stat.hidden)
    width = max((len(_label(stat, say)) for stats in groups.values() for stat in stats), default=0)
    for name, stats in groups.items():
        yield from [name] * bool(name and stats)
        for stat in stats:
            current = f"{plain(sheet.current(stat.id))}/" if stat.pool else ""
            bonus = f" ({amount:+})" if (amount := plain(sheet.bonus(stat.id, tags))) else ""
            value = plain(sheet.value(stat.id, tags))
            yield f"  {_label(stat, say):{width}}  {current}{value}{stat.unit}{bonus}"
    if sheet.learned:
        yield f"Learned: {', '.join(map(say, sheet.learned))}"


def explanation_json(total: Explanation) -> dict[str, Any]:
    children = [explanation_json(child) for child in total.children]
    return asdict(total) | {"value": plain(total.value), "children": children}


def explanation_lines(total: Explanation, say: Translate) -> Iterator[str]:
    yield f"{say(total.name or total.source)}{_for(total.tags)} = {plain(total.value)}"
    for step in total.children:
        amount = _AMOUNTS.get(step.kind, "{}").format(plain(round(step.value, 9)))
        source = _STEP_NAMES.get(step.kind) or say(step.name or step.source)
        if step.kind == "base":
            known = {GIVEN: "base, as given", total.source: "base"}
            source = known.get(step.source, f"base, from {source}")
        source += f": {step.formula}" if step.formula else ""
        source += _for(step.tags) + (f" if {step.condition}" if step.condition else "")
        source += f" (not counted: {_why_skipped(step, total)})" if step.skipped else ""
        yield f"  {amount:>6}  {source}"
        for term in step.children:
            yield f"{'':12}{term.source} = {plain(term.value)}"


def _for(tags: Sequence[str]) -> str:
    return f" [{', '.join(tags)}]" if tags else ""


def _why_skipped(step: Explanation, total: Explanation) -> str:
    if step.skipped == "tags":
        return "needs " + " ".join(f"--tag {tag}" for tag in step.tags if tag not in total.tags)
    return "its condition is 0" if step.skipped == "condition" else "overridden"


def _label(stat: Stat, say: Translate) -> str:
    return stat.id if say(stat.name) == stat.id else f"{say(stat.name)} [{stat.id}]"


def _group_name(group: str, say: Translate) -> str:
    key = f"stats/group/{group}"
    return group if say(key) == key else say(key)
