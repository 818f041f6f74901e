"""The base of every schema that people write by hand."""

from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.alias_generators import to_pascal

from doppleganger.core.errors import InputError, unknown


class Record(BaseModel):
    """Immutable, with keys in any letter case, and the nearest valid key for a misspelt one."""

    model_config = ConfigDict(
        frozen=True, alias_generator=to_pascal, allow_inf_nan=False, str_strip_whitespace=True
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
