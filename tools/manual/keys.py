"""A schema as a table of its keys, for somebody who knows JSON and no Python."""

import ast
import inspect
import json
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.effect import EffectKeys, Place
from doppleganger.content.abilities.hint import Hint
from doppleganger.content.abilities.numbers import Measure, Number
from doppleganger.content.abilities.trigger import Moment, Trigger
from doppleganger.content.abilities.vocabulary import AbilityId, CommonEnemyId, Picture, StatusId, Tags
from doppleganger.content.binds import LARGEST_NUMBER, Bind
from doppleganger.content.bosses import BossPlan, Mirroring
from doppleganger.content.gear import Roll
from doppleganger.content.kinds import Colour, Drops, Rations, RolledRarity, StartingItem
from doppleganger.content.maze_kinds import Dice, FloorPlan
from doppleganger.content.quests import QuestStep, Wave
from doppleganger.content.record import Record, key_of
from doppleganger.content.small_talk import BanterLine
from doppleganger.content.sounds import Sound, Tune, Voice
from doppleganger.core.words import Rarity
from stats import Pack

_PLAIN = {str: "text", bool: "`true` or `false`", int: "whole number", float: "number"}
_NAMED: dict[object, str] = {
    AbilityId: "id of an ability",
    StatusId: "id of a status",
    CommonEnemyId: "id of an enemy",
    Picture: "[picture](#pictures)",
    Sound: "[sound](#sounds)",
    Tune: "[tune](#tunes)",
    Voice: "[voice](#voices)",
    Tags: "list of [tags](abilities.md#tags)",
    Colour: "colour, as `#rrggbb`",
    Dice: "dice, as `2d6`",
    RolledRarity: ", ".join(f"`{rarity}`" for rarity in Rarity if rarity is not Rarity.UNIQUE),
    Bind: "text",
    Place: "[place](#places)",
    Moment: "[event](#events)",
    EffectKeys: "[effect](#effects)",
    Trigger: "[trigger](#triggers)",
    # `Grants` leaves its triggers unread until the ids of all abilities are known.
    object: "[trigger](#triggers)",
    Cue: "[cue](#cues)",
    Hint: "[hint](#hints)",
    BossPlan: "[boss's plan](#bosses)",
    Mirroring: "[mirroring](#a-boss-that-mirrors)",
    QuestStep: "[step](#steps-of-a-quest)",
    Wave: "[wave](#waves)",
    Roll: "[roll](#rolls)",
    Drops: "[drops](#drops)",
    StartingItem: "[starting item](#starting-items)",
    Rations: "[rations](#rations)",
    BanterLine: "[line](#lines-of-banter)",
    FloorPlan: "[floor](#floors)",
}


class UndescribedError(Exception):
    """Something that a modder can write has no description."""


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (headings, *rows))
    return "\n".join([next(lines), "|---" * len(headings) + "|", *lines])


def described(what: str, description: str | None) -> str:
    if not description:
        raise UndescribedError(f"{what} needs a description")
    return " ".join(description.split())


def section_of(schema: type[Record], pack: Pack, but: type[Record] = Record) -> str:
    """Return the schema's docstring and its table, without the keys that it has from `but`."""
    hints = get_type_hints(schema, include_extras=True)
    rows = [
        (f"`{key_of(name)}`", _takes(hints[name]), _default(field), _meaning(schema, name, hints[name], pack))
        for name, field in schema.model_fields.items()
        if not (issubclass(schema, but) and name in but.model_fields)
    ]
    about = described(schema.__name__, schema.__doc__)
    return f"{about}\n\n{table(('Key', 'Takes', 'Default', 'Meaning'), rows)}" if rows else about


def words_of(words: type[Enum]) -> str:
    rows = ((f"`{word.value}`", _docstring(words, word.name)) for word in words)
    return f"{described(words.__name__, words.__doc__)}\n\n{table(('Word', 'Meaning'), rows)}"


def _docstring(owner: type, member: str) -> str:
    found = (_attribute_docstrings(each).get(member) for each in owner.__mro__ if _is_ours(each))
    return described(f"{owner.__name__}.{member}", next(filter(None, found), None))


def _is_ours(owner: type) -> bool:
    return owner.__module__.partition(".")[0] not in {"builtins", "enum", "pydantic"}


@cache
def _attribute_docstrings(owner: type) -> dict[str, str]:
    found = {}
    [definition] = ast.parse(inspect.getsource(owner)).body
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case (
                ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                found[name] = text
    return found


def _meaning(schema: type[Record], name: str, annotation: object, pack: Pack) -> str:
    modifiers = (each.modifier for each in _parts(annotation) if isinstance(each, Measure) and each.modifier)
    notes = (f"The stat `{pack.binds[modifier]}` modifies it." for modifier in modifiers)
    return " ".join([_docstring(schema, name), *notes])


def _parts(annotation: object) -> Iterator[object]:
    for part in get_args(annotation):
        yield part
        yield from _parts(part)


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "**needed**"
    default = sorted(field.default) if isinstance(field.default, frozenset) else field.default
    if isinstance(default, Number):
        return f"`{default}`"
    is_empty = default in (None, "", (), [], {}, Drops())
    return "" if is_empty else f"`{json.dumps(default)}`"


def _takes(annotation: Any, notes: Sequence[Any] = ()) -> str:
    """`notes` are the limits that an `Annotated` round the annotation has put on it."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if named := _NAMED.get(annotation):
        return named
    if origin is Annotated:
        limits = [each for note in parts[1:] for each in getattr(note, "metadata", [note])]
        return _takes(parts[0], limits)
    if origin in {Union, UnionType}:
        return " or ".join(_takes(part) for part in parts if part is not NoneType)
    if origin is tuple:
        return (
            f"list{_length(notes)}: {_takes(parts[0])}"
            if ... in parts
            else f"list of two: {_takes(parts[0])}"
        )
    if origin is dict:
        return f"object with any of the keys {_takes(parts[0])}, each a {_takes(parts[1])}"
    if origin is Literal or issubclass(annotation, Enum):
        return ", ".join(f"`{word}`" for word in parts or annotation)
    if annotation is Number:
        least, most = notes[0].least, notes[0].most
        return "condition" if least < 0 else "formula" + _range(least, most)
    above = _limit(notes, "gt")
    bounds = _range(_limit(notes, "ge"), _limit(notes, "le")) if above is None else f" above {above:g}"
    return _PLAIN[annotation] + bounds


def _limit(notes: Sequence[object], name: str) -> float | None:
    return next((getattr(note, name) for note in notes if hasattr(note, name)), None)


def _range(least: float | None, most: float | None) -> str:
    if least is None:
        return ""
    return f" from {least:g}" if most in {None, LARGEST_NUMBER} else f", {least:g} to {most:g}"


def _length(notes: Sequence[object]) -> str:
    least, most = _limit(notes, "min_length"), _limit(notes, "max_length")
    if most:
        return f" of {least} to {most}" if least else f" of up to {most}"
    return f" of {least} or more" if least else ""
