"""This module writes sheets and explanations as plain text and as JSON."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from stats import Explanation, Sheet, Stat

Translate = Callable[[str], str]
_STEP_NAMES = {"bonus": "permanent bonus", "rounded": "rounded", "limit": "held at its limit"}


def plain(number: float) -> int | float:
    """Turn a whole number into an int, so that it prints as 42 rather than 42.0."""
    return int(number) if number == int(number) and abs(number) < 2**53 else number


def sheet_json(sheet: Sheet, *, hidden_too: bool) -> dict[str, Any]:
    shown = [stat.id for stat in sheet.pack.stats.values() if hidden_too or not stat.hidden]
    return {
        "archetype": sheet.archetype,
        "level": sheet.level,
        "experience": sheet.experience,
        "experience_needed": sheet.experience_needed,
        "learned": list(sheet.learned),
        "stats": {stat: {"value": plain(sheet[stat]), "bonus": plain(sheet.bonus(stat))} for stat in shown},
    }


def sheet_lines(sheet: Sheet, say: Translate, *, hidden_too: bool = False) -> Iterator[str]:
    pack = sheet.pack
    names = [say(pack.entities[each].name) for each in (sheet.character, sheet.archetype) if each]
    experience = [f"{sheet.experience}/{sheet.experience_needed} experience"] * bool(sheet.experience_needed)
    yield ", ".join([*names, f"level {sheet.level}", *experience])
    groups = {_group_name(group, say): stats for group, stats in pack.groups.items()}
    if hidden_too:
        groups["(hidden)"] = tuple(stat for stat in pack.stats.values() if stat.hidden)
    width = max((len(_label(stat, say)) for stats in groups.values() for stat in stats), default=0)
    for name, stats in groups.items():
        yield from [name] * bool(name and stats)
        for stat in stats:
            current = f"{plain(sheet.current(stat.id))}/" if stat.pool else ""
            bonus = f" ({plain(sheet.bonus(stat.id)):+})" if sheet.bonus(stat.id) else ""
            yield f"  {_label(stat, say):{width}}  {current}{plain(sheet[stat.id])}{stat.unit}{bonus}"
    if sheet.learned:
        yield f"Learned: {', '.join(map(say, sheet.learned))}"


def explanation_json(total: Explanation) -> dict[str, Any]:
    children = [explanation_json(child) for child in total.children]
    return asdict(total) | {"value": plain(total.value), "children": children}


def explanation_lines(total: Explanation, say: Translate) -> Iterator[str]:
    yield f"{say(total.name or total.source)} = {plain(total.value)}"
    for step in total.children:
        amount = f"{plain(round(step.value, 9)):{'+' if step.kind in {'bonus', 'add', 'percent'} else ''}}"
        source = _STEP_NAMES.get(step.kind) or say(step.name or step.source)
        if step.kind == "base":
            source = "base" if step.source == total.source else f"base, from {source}"
        amount += "%" if step.kind == "percent" else ""
        yield f"  {amount:>6}  {source}: {step.formula}" if step.formula else f"  {amount:>6}  {source}"
        for term in step.children:
            yield f"{'':12}{term.source} = {plain(term.value)}"


def _label(stat: Stat, say: Translate) -> str:
    return stat.id if say(stat.name) == stat.id else f"{say(stat.name)} [{stat.id}]"


def _group_name(group: str, say: Translate) -> str:
    key = f"stats/group/{group}"
    return group if say(key) == key else say(key)
