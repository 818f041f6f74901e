"""`doppleganger spar` lets the bot try a build in one short fight."""

import json
import logging
from dataclasses import asdict
from typing import Annotated

import typer

from doppleganger.cli.options import (
    JsonOption,
    LanguageOption,
    ModsOption,
    SeedOption,
    all_mods,
    chosen_language,
    chosen_seed,
)
from doppleganger.content.translations import Translator, system_language
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.garbage import collector_paused
from doppleganger.playtest.builds import BUILDS

LONGEST_BOUT = 600
_HIGHEST_LEVEL = 1000


def spar(
    context: typer.Context,
    build: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"{', '.join(BUILDS)}. By default, the one that suits --with."),
    ] = None,
    level: Annotated[int, typer.Option(min=1, max=_HIGHEST_LEVEL, metavar="N", help="Her level.")] = 6,
    given: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="ID",
            help="Give her a skill, upgrade, gear, affix, potion, whisper or ability. May be repeated.",
        ),
    ] = None,
    against: Annotated[
        str, typer.Option(metavar="ENEMIES", help='Such as "5 crab, 1 wolf:swift".')
    ] = "3 crab, 1 monkey, 1 wolf",
    seconds: Annotated[float, typer.Option(metavar="S", help=f"Game time, up to {LONGEST_BOUT}.")] = 30,
    seed: SeedOption = None,
    watch: Annotated[bool, typer.Option("--watch", help="Show the fight.")] = False,
    language: LanguageOption = None,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let the bot try a build on open ground, and list the damage by source."""
    if not 0 < seconds <= LONGEST_BOUT:
        raise typer.BadParameter(f"it must be above 0 and at most {LONGEST_BOUT}", param_hint="--seconds")
    if build is not None and build not in BUILDS:
        raise InputError("--build", "", unknown("build", build, BUILDS))
    seed, language = chosen_seed(context, seed), chosen_language(context, language)
    with collector_paused():
        from doppleganger.cli.spar_text import result_lines
        from doppleganger.game.content import load_content
        from doppleganger.playtest.sparring.bout import Bout
        from doppleganger.playtest.sparring.entrant import entrant_for
        from doppleganger.playtest.sparring.opponents import read_opponents
        from doppleganger.playtest.sparring.result import Result

        content = load_content(*all_mods(context, mods))
        entrant = entrant_for(content, build, level, given or (), 1 if seed is None else seed)
        bout = Bout(entrant, read_opponents(against, content.rules), seconds)
    if watch:
        from doppleganger.client.launch.commands import spectate

        spectate(bout, language, keeps_a_log=False)
    bout.fight_to_the_end()
    result = Result.of(bout)
    for name in result.unused:
        logging.getLogger(__name__).warning(
            "--with: %r never fired; it may need more seconds, other enemies or more mana", name
        )
    for name in result.unused_by_enemies:
        logging.getLogger(__name__).warning(
            "--against: %r was never used; its enemy died too soon, or its If or its Hint never allowed it",
            name,
        )
    if as_json:
        print(json.dumps(asdict(result)))
    else:
        say = Translator(content.rules.pack, language or system_language())
        print("\n".join(result_lines(result, lambda entity: say(content.rules.name(entity)))))
