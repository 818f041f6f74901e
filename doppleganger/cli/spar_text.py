"""This module writes the result of a bout as plain text."""

from collections.abc import Callable, Iterator, Mapping

from doppleganger.cli.tables import table_lines
from doppleganger.playtest.sparring.result import Result

_Namer = Callable[[str], str]


def result_lines(result: Result, name_of: _Namer) -> Iterator[str]:
    against = ", ".join(f"{count} {kind}" for kind, count in result.against.items())
    skills = [f"{skill} ({fork})" if fork else skill for skill, fork in result.skills.items()]
    yield from table_lines(
        [
            ("Build", f"{result.build} ({result.archetype}), level {result.level}"),
            ("Skills", ", ".join(filter(None, [*skills, result.keystone]))),
            ("Gear", ", ".join(result.gear)),
            ("Against", f"{against}, of level {result.enemy_level}"),
            ("Fight", f"{result.seconds:g} s, seed {result.seed}"),
        ]
    )
    healed = sum(result.healed_by_source.values())
    rows = [
        *_block("Dealt", result.by_source, result.fired, result, name_of),
        *_block("Taken", result.taken_by_source, result.enemies_fired, result, name_of),
        *(_block("Healed", result.healed_by_source, {}, result, name_of) if healed else ()),
    ]
    yield from table_lines(rows, figures_from=2)
    yield ""
    yield from table_lines(
        [
            ("Dealt by", _listed(result.by_dealer)),
            ("Taken from", _listed(result.taken_by_enemy)),
            ("Kills", f"{result.kills}: {_listed(result.kills_by_enemy)}" if result.kills else "0"),
            ("Ghost took", str(result.ghost_taken)),
            ("Falls", str(result.falls)),
        ]
    )


def _block(
    title: str, amounts: Mapping[str, int], fired: Mapping[str, int], result: Result, name_of: _Namer
) -> Iterator[tuple[str, ...]]:
    total = sum(amounts.values())

    def figures(amount: int) -> tuple[str, str, str]:
        return str(amount), f"{amount / max(total, 1):.0%}", f"{amount / result.seconds:.1f}"

    yield ("",) * 6
    yield title, "Id", "Amount", "Share", "A second", "Fired" * bool(fired)
    for source in {**amounts, **fired}:
        shown = figures(amounts[source]) if source in amounts else ("",) * 3
        yield name_of(source), source, *shown, str(fired.get(source, ""))
    yield "In all", "", str(total), "", figures(total)[2], ""


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items()) or "nobody"
