"""These options may stand before a command or after it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from doppleganger.content.translations import Language

LARGEST_SEED = 2**53

LanguageOption = Annotated[
    Language | None,
    typer.Option("--lang", case_sensitive=False, help="The language; by default, the system's."),
]
ModsOption = Annotated[
    list[Path] | None, typer.Option("--mod", metavar="DIR", help="Lay a mod over the game. May be repeated.")
]
SeedOption = Annotated[
    int | None, typer.Option(min=0, max=LARGEST_SEED, metavar="N", help="Seeds all chance.")
]
DebugOption = Annotated[
    bool, typer.Option("--debug", help="Add the console, control of time, and reloading of saved files.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def all_mods(context: typer.Context, own: list[Path] | None) -> tuple[Path, ...]:
    return tuple(map(Path, (*(context.find_root().params["mods"] or ()), *(own or ()))))


def chosen_language(context: typer.Context, own: Language | None) -> Language | None:
    before = context.find_root().params["language"]
    return own or (Language(before) if before else None)


def chosen_seed(context: typer.Context, own: int | None) -> int | None:
    before: int | None = context.find_root().params["seed"]
    return before if own is None else own


@contextmanager
def engine_silenced() -> Iterator[None]:
    """During a check, the stats engine would log some of the same faults again, without their places."""
    logger = logging.getLogger("stats")
    logger.disabled = True
    try:
        yield
    finally:
        logger.disabled = False
