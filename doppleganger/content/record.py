"""The base of every schema that people write by hand."""

from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType
from typing import Any, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.alias_generators import to_pascal

from doppleganger.core.errors import InputError, unknown
from stats import Pack, Problem


def key_of(field: str) -> str:
    """Return a field's JSON key. A field that is named for a Python keyword ends in an underscore."""
    return to_pascal(field.rstrip("_"))


def as_list(given: Any) -> Any:
    """Let a list of one be written without its brackets."""
    return [given] if isinstance(given, str | dict) else given


class Record(BaseModel):
    """A record is immutable, takes keys and keywords in any letter case, and suggests a misspelt key."""

    model_config = ConfigDict(
        frozen=True,
        alias_generator=key_of,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        defer_build=True,
    )

    @classmethod
    def read(cls, data: object, file: Path | str, where: str = "", context: object = None) -> Self:
        try:
            return cls.model_validate(data, context=context)
        except ValidationError as error:
            raise InputError.from_validation(file, where, error) from None

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        spellings = {_folded(name): key_of(name) for name in cls.model_fields}
        for key in data:
            if _folded(key) not in spellings:
                raise ValueError(unknown("key", key, spellings.values()))
        keywords, nullable = _keywords_of(cls), _nullable_in(cls)
        given = {spellings[_folded(key)]: value for key, value in data.items()}
        return {
            key: _respelt(value, keywords[key]) if keywords[key] else value
            for key, value in given.items()
            if value is not None or key in nullable
        }


@cache
def _keywords_of(schema: type[Record]) -> dict[str, dict[str, str]]:
    """Return the words of each key that takes only certain ones, by their folded spelling."""
    found = {}
    for name, field in schema.model_fields.items():
        leaves = list(_leaves(field.annotation))
        words = [] if str in leaves else [str(leaf) for leaf in leaves if isinstance(leaf, str)]
        found[key_of(name)] = {_folded(word): word for word in words}
    return found


@cache
def _nullable_in(schema: type[Record]) -> set[str]:
    """Return the keys that take null. Under any other, null counts as absent, as it does in an entity."""
    return {
        key_of(name) for name, each in schema.model_fields.items() if NoneType in _leaves(each.annotation)
    }


def _leaves(annotation: object) -> Iterator[object]:
    """Yield the types and literal values that an annotation is made of, and an enumeration's values."""
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from (member.value for member in annotation)
    elif parts := get_args(annotation):
        yield from (leaf for part in parts for leaf in _leaves(part))
    else:
        yield annotation


def _respelt(value: object, words: Mapping[str, str]) -> object:
    items = value if isinstance(value, list) else [value]
    respelt = [words.get(_folded(item), item) if isinstance(item, str) else item for item in items]
    return respelt if isinstance(value, list) else respelt[0]


def _folded(key: str) -> str:
    return key.strip().replace("_", "").casefold()


_R = TypeVar("_R", bound=Record)


def host_keys_of(schemas: Mapping[str, type[Record]]) -> dict[str, list[str]]:
    """Return the keys of each kind of entity, as `load_pack` takes them."""
    return {kind: [key_of(name) for name in schema.model_fields] for kind, schema in schemas.items()}


def records_in(
    pack: Pack, problems: list[Problem], kind: str, schema: type[_R], context: object = None
) -> dict[str, _R]:
    """Return the records of that kind's entities by id. A faulty one goes to `problems` instead."""
    found = {}
    for entity in (entity for entity in pack.entities.values() if entity.kind == kind):
        try:
            found[entity.id] = schema.read(dict(entity.extra), entity.file, entity.where, context)
        except InputError as error:
            problems.append(Problem(entity.file, error.where, error.cause))
    return found
