"""The keys that each kind of entity takes, and how a file's name implies a kind."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypedDict

from stats.entities import Entity, Learning, Stat, Trait
from stats.formulas.functions import LEVEL
from stats.problems import Problem, unknown
from stats.record import (
    Record,
    as_flag,
    as_formula,
    as_formula_text,
    as_id,
    as_number,
    as_number_or_formula,
    as_tag,
    as_text,
    as_whole,
)

KINDS = ("stat", "archetype", "character", "item", "formula")
BINDS = ("health", "attack", "defence", "point")
MAX_DECIMALS = 9
HIGHEST_LEVEL = 100_000


class _SharedFields(TypedDict):
    id: str
    name: str
    description: str
    extra: Mapping[str, object]
    file: Path
    line: int


class Schema:
    """The engine's vocabulary together with the host's."""

    def __init__(self, host_keys: Mapping[str, Iterable[str]], binds: Iterable[str]) -> None:
        self._host_keys = {kind.casefold(): tuple(keys) for kind, keys in host_keys.items()}
        self._binds = {name.casefold(): name for name in (*BINDS, *binds)}
        self._kinds = tuple(dict.fromkeys((*KINDS, *self._host_keys)))
        self._kind_by_word = {word: kind for kind in self._kinds for word in _plurals(kind)}
        self._kind_by_word.update({kind: kind for kind in self._kinds})

    def kind_named_by(self, names: Iterable[str]) -> str | None:
        """The kind that the first telling file or folder name stands for."""
        return next(filter(None, (self._kind_by_word.get(name.casefold()) for name in names)), None)

    def read(
        self, data: Mapping[str, object], file: Path, line: int, implied_kind: str | None
    ) -> tuple[Stat | Entity | None, list[Problem]]:
        """The entity that `data` describes, if it is sound, and its problems."""
        faults: list[tuple[str, str]] = []
        record = Record(data, lambda path, message: faults.append((path, message)))
        entity_id = record.require("Id", as_id, "")
        entity = None
        if kind := self._kind(record, implied_kind):
            shared = _SharedFields(
                id=entity_id,
                name=record.get("Name", as_text, entity_id),
                description=record.get("Description", as_text, ""),
                extra=record.unvalidated(self._host_keys.get(kind, ())),
                file=file,
                line=line,
            )
            entity = self._stat(record, shared) if kind == "stat" else _entity(record, kind, shared)
            record.reject_other_keys()
        place = f"line {line}, '{entity_id}'" if entity_id else f"line {line}"
        problems = [Problem(file, f"{place}, {path}" if path else place, text) for path, text in faults]
        return None if problems else entity, problems

    def _kind(self, record: Record, implied_kind: str | None) -> str | None:
        declared = record.get("Type", as_id, None)
        if declared is None:
            if implied_kind is None:
                kinds = ", ".join(self._kinds)
                record.fault("", f"its kind is unknown: give it a 'Type', or name the file for one ({kinds})")
            return implied_kind
        kind = self.kind_named_by([declared])
        if kind is None and not record.has("Traits"):
            choices = f"(one of {', '.join(self._kinds)}, or anything that carries 'Traits')"
            record.fault("Type", f"{unknown('type', declared, self._kinds)} {choices}")
            return None
        return kind or declared.casefold()

    def _stat(self, record: Record, shared: _SharedFields) -> Stat:
        stat = Stat(
            **shared,
            short=record.get("Short", as_text, shared["name"]),
            unit=record.get("Unit", as_text, ""),
            group=record.get("Group", as_text, "").strip(),
            order=record.get("Order", as_number, 0.0),
            default=record.get("Default", as_number, 0.0),
            formula=record.get("Formula", as_formula, None),
            min=record.get("Min", as_number, None),
            max=record.get("Max", as_number, None),
            decimals=record.get("Decimals", as_whole(0, MAX_DECIMALS), 0),
            pool=record.get("Pool", as_flag, False),
            hidden=record.get("Hidden", as_flag, False),
            binds=record.get("Binds", self._as_bind, None),
        )
        if stat.id == LEVEL:
            record.fault("Id", f"'{LEVEL}' is the character's level, and cannot name a stat")
        if stat.min is not None and stat.max is not None and stat.min > stat.max:
            record.fault("Min", f"{stat.min:g} is above Max, {stat.max:g}")
        return stat

    def _as_bind(self, raw: object) -> str:
        name = as_id(raw)
        if name.casefold() not in self._binds:
            raise ValueError(unknown("bind", name, self._binds.values()))
        return self._binds[name.casefold()]


def _entity(record: Record, kind: str, shared: _SharedFields) -> Entity:
    if kind == "formula":
        return Entity(
            **shared,
            kind=kind,
            formula=record.require("Formula", as_formula, as_formula(0)),
            inputs=tuple(name for _, name in record.each("Inputs", as_id)),
        )
    is_archetype = kind == "archetype"
    return Entity(
        **shared,
        kind=kind,
        stats=record.mapping("Stats", as_number_or_formula),
        traits=tuple(map(_trait, record.records("Traits"))),
        archetype=None if is_archetype else record.get("Archetype", as_id, None),
        level=1 if is_archetype else record.get("Level", as_whole(1), 1),
        learnings=tuple(map(_learning, record.records("Learnings"))),
        exp_curve=record.get("ExpCurve", as_formula, None),
        max_level=record.get("MaxLevel", as_whole(1, HIGHEST_LEVEL), None),
    )


def _trait(record: Record) -> Trait:
    formula = record.get("Formula", as_formula_text, None)
    trait = Trait(
        stat=record.require("Stat", as_id, ""),
        add=record.get("Add", as_number, 0.0),
        percent=record.get("Percent", as_number, 0.0),
        formula=formula,
        multiply=record.get("Multiply", as_number, 1.0),
        override=record.get("Override", as_number, None),
        tags=tuple(tag for _, tag in record.each("Tags", as_tag)),
        condition=record.get("If", as_formula_text, None),
    )
    record.reject_other_keys()
    if not any(map(record.has, ("Add", "Percent", "Formula", "Multiply", "Override"))):
        record.fault("", "a trait needs 'Add', 'Percent', 'Formula', 'Multiply' or 'Override'")
    return trait


def _learning(record: Record) -> Learning:
    learning = Learning(record.get("Level", as_whole(1), 1), record.require("Action", as_id, ""))
    record.reject_other_keys()
    return learning


def _plurals(kind: str) -> tuple[str, ...]:
    return f"{kind}s", f"{kind}es", f"{kind.removesuffix('y')}ies"
