"""What the names in an ability are checked against while it is read."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, ValidationInfo

from doppleganger.content.art_index import looks
from doppleganger.content.record import Record, as_list
from doppleganger.core.errors import unknown


class AbilityRecord(Record):
    """The base of these schemas, whose defaults are checked and converted like any given value."""

    model_config = ConfigDict(validate_default=True)


@dataclass(frozen=True)
class Vocabulary:
    """This is the context of every validation of these schemas."""

    effect_kinds: Mapping[str, type[AbilityRecord]]
    names: Collection[str]
    """What a formula may read by a bare name."""
    linked_names: Collection[str]
    """What a formula may read of another."""
    pools: Collection[str]
    abilities: Collection[str]
    statuses: Collection[str]
    common_enemies: Collection[str]


def vocabulary_of(info: ValidationInfo) -> Vocabulary:
    if not isinstance(info.context, Vocabulary):
        raise TypeError("abilities are read with a Vocabulary as the context")
    return info.context


def _one_of(what: str, known: Callable[[Vocabulary], Collection[str]]) -> AfterValidator:
    def check(name: str, info: ValidationInfo) -> str:
        if name not in (names := known(vocabulary_of(info))):
            raise ValueError(unknown(what, name, names))
        return name

    return AfterValidator(check)


@cache
def pictures() -> tuple[str, ...]:
    return tuple(look for look in looks("fx/") if "/" not in look)


def _picture(name: str) -> str:
    if name and name not in pictures():
        raise ValueError(unknown("picture", name, pictures()))
    return name


def _lower_case(tags: Any) -> Any:
    tags = as_list(tags)
    return (
        [tag.casefold() if isinstance(tag, str) else tag for tag in tags] if isinstance(tags, list) else tags
    )


AbilityId = Annotated[str, _one_of("ability", lambda vocabulary: vocabulary.abilities)]
StatusId = Annotated[str, _one_of("status", lambda vocabulary: vocabulary.statuses)]
CommonEnemyId = Annotated[str, _one_of("enemy", lambda vocabulary: vocabulary.common_enemies)]
Picture = Annotated[str, AfterValidator(_picture)]
Tags = Annotated[frozenset[str], BeforeValidator(_lower_case)]
