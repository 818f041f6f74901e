"""The base of every schema that people write by hand."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.alias_generators import to_pascal

from doppleganger.core.errors import InputError, unknown
from stats import Pack, Problem


class Record(BaseModel):
    """Immutable, with keys in any letter case, and the nearest valid key for a misspelt one."""

    model_config = ConfigDict(
        frozen=True,
        alias_generator=to_pascal,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        defer_build=True,
    )

    @classmethod
    def read(cls, data: object, file: Path | str, where: str = "") -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise InputError.from_validation(file, where, error) from None

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        spellings = {_folded(name): to_pascal(name) for name in cls.model_fields}
        for key in data:
            if _folded(key) not in spellings:
                raise ValueError(unknown("key", key, spellings.values()))
        return {spellings[_folded(key)]: value for key, value in data.items()}


def _folded(key: str) -> str:
    return key.strip().replace("_", "").casefold()


_R = TypeVar("_R", bound=Record)


def host_keys_of(schemas: Mapping[str, type[Record]]) -> dict[str, list[str]]:
    """As `load_pack` takes them, from a schema for each kind of entity."""
    return {kind: [to_pascal(name) for name in schema.model_fields] for kind, schema in schemas.items()}


def records_in(pack: Pack, problems: list[Problem], kind: str, schema: type[_R]) -> dict[str, _R]:
    """By id, of the entities of that kind. A faulty one goes to `problems` instead."""
    found = {}
    for entity in (entity for entity in pack.entities.values() if entity.kind == kind):
        try:
            found[entity.id] = schema.read(dict(entity.extra), entity.file, entity.where)
        except InputError as error:
            problems.append(Problem(entity.file, error.where, error.cause))
    return found
