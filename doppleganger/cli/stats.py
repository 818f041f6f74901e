"""`doppleganger stats` runs the stats engine from the command line."""

import json
import logging
import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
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
    engine_silenced,
)
from doppleganger.cli.packs import Opened, open_pack
from doppleganger.cli.scenario_runner import run_in_terminal
from doppleganger.cli.sheet_text import (
    Translate,
    explanation_json,
    explanation_lines,
    plain,
    sheet_json,
    sheet_lines,
)
from doppleganger.content.translations import Language, system_language
from doppleganger.core.errors import InputError, unknown
from stats import Formula, PackError, Problem, Sheet, check_scenario, load_scenario
from stats.pack import Leveling
from stats.problems import rationed_hints
from stats.tags import folded_tags

PackArgument = Annotated[str, typer.Argument(metavar="PACK", help="A folder or file, or classic or pirate.")]
ArchetypeOption = Annotated[str | None, typer.Option(metavar="ID")]
CharacterOption = Annotated[
    str | None, typer.Option(metavar="ID", help="Any entity with Stats, such as crab.")
]
LevelOption = Annotated[int | None, typer.Option(min=1, max=10**6, metavar="N")]
LevelingOption = Annotated[
    Leveling | None,
    typer.Option(case_sensitive=False, help="Who gains levels, in place of the pack's stats.leveling."),
]
WithOption = Annotated[
    list[str] | None, typer.Option("--with", metavar="ID", help="Add an entity's traits. May be repeated.")
]
TagsOption = Annotated[
    list[str] | None,
    typer.Option("--tag", metavar="TAG", help="The values for something with this tag. May be repeated."),
]
LeftOption = Annotated[
    list[str] | None,
    typer.Option(
        "--left", metavar="POOL=N", help="What is left in a pool; by default, all. May be repeated."
    ),
]

app = typer.Typer(no_args_is_help=True, help="Formulas, sheets and scenarios, without the game.")


@app.command("eval")
def evaluate(
    context: typer.Context,
    formula: Annotated[str, typer.Argument(help="Put -- before one that starts with a minus.")],
    values: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="May be repeated.")
    ] = None,
    seed: SeedOption = None,
) -> None:
    """Print a formula's value."""
    names = dict(_named_value("--set", setting) for setting in values or ())
    try:
        print(plain(Formula(formula).evaluate_or_raise(names, Random(chosen_seed(context, seed)))))
    except ValueError as error:
        raise InputError("formula", "", str(error)) from None


@app.command()
def sheet(
    context: typer.Context,
    pack: PackArgument,
    archetype: ArchetypeOption = None,
    character: CharacterOption = None,
    level: LevelOption = None,
    extras: WithOption = None,
    tags: TagsOption = None,
    left: LeftOption = None,
    hidden: Annotated[bool, typer.Option("--hidden", help="Show hidden stats too.")] = False,
    leveling: LevelingOption = None,
    seed: SeedOption = None,
    mods: ModsOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a character sheet."""
    opened = _open_with_warnings(context, pack, mods, leveling)
    made = opened.sheet(character, archetype, level, extras or (), chosen_seed(context, seed) or 0)
    _drain(made, pack, left or ())
    asked = _checked_tags(opened, tags or ())
    if as_json:
        print(json.dumps(sheet_json(made, hidden_too=hidden, tags=asked)))
    else:
        say = _translator(context, opened, language)
        print(*sheet_lines(made, say, hidden_too=hidden, tags=asked), sep="\n")


@app.command()
def explain(
    context: typer.Context,
    pack: PackArgument,
    stats: Annotated[list[str], typer.Argument(metavar="STAT...")],
    archetype: ArchetypeOption = None,
    character: CharacterOption = None,
    level: LevelOption = None,
    extras: WithOption = None,
    tags: TagsOption = None,
    left: LeftOption = None,
    base: Annotated[float | None, typer.Option(metavar="N", help="In place of the stat's own base.")] = None,
    leveling: LevelingOption = None,
    seed: SeedOption = None,
    mods: ModsOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Tell why a number is what it is."""
    if base is not None and not math.isfinite(base):
        raise typer.BadParameter(f"--base takes a finite number, and not {base}")
    opened = _open_with_warnings(context, pack, mods, leveling)
    for stat in stats:
        if stat not in opened.pack.stats:
            raise InputError(pack, "", unknown("stat", stat, opened.pack.stats))
    made = opened.sheet(character, archetype, level, extras or (), chosen_seed(context, seed) or 0)
    _drain(made, pack, left or ())
    asked = _checked_tags(opened, tags or ())
    totals = [made.explain(stat, asked, base) for stat in stats]
    if as_json:
        print(json.dumps({"stats": {total.source: explanation_json(total) for total in totals}}))
        return
    for total in totals:
        print(*explanation_lines(total, _translator(context, opened, language)), sep="\n")


@app.command()
def check(
    context: typer.Context, pack: PackArgument, mods: ModsOption = None, as_json: JsonOption = False
) -> None:
    """Report every fault in a pack and its scenarios. Exits 1 if there is any."""
    context.with_resource(engine_silenced())
    try:
        opened = open_pack(pack, all_mods(context, mods))
        problems = _problems(opened)
    except PackError as error:
        opened, problems = None, error.problems
    except InputError as error:
        opened, problems = None, [Problem(Path(error.file), error.where, error.cause)]
    warnings = opened.warnings if opened else ()
    for warning in () if as_json else warnings:
        typer.echo(f"warning: {warning}", err=True)
    if as_json:
        rows = [
            {"severity": severity, "file": str(p.file), "where": p.where, "message": p.message}
            for severity, found in (("error", problems), ("warning", warnings))
            for p in found
        ]
        print(json.dumps({"problems": rows}))
    elif opened and not problems:
        counts = map(len, (opened.pack.stats, opened.pack.entities, opened.pack.scenarios))
        print("No problems. Stats: {}, other entities: {}, scenarios: {}.".format(*counts))
    else:
        typer.echo("\n".join(map(str, problems)), err=True)
        if opened and not opened.pack.stats:
            typer.echo(
                f"It has no stats. If it is a mod, run: doppleganger stats check pirate --mod {pack}",
                err=True,
            )
    raise typer.Exit(1 if problems else 0)


@app.command()
def run(
    context: typer.Context,
    pack: PackArgument,
    scenario: Annotated[str, typer.Argument(help="A file, or the name of one of the pack's scenarios.")],
    answers: Annotated[
        list[int] | None,
        typer.Option("--choose", metavar="N", help="Answer the next choice. May be repeated."),
    ] = None,
    party: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A member, the player first; by default, all characters."),
    ] = None,
    leveling: LevelingOption = None,
    seed: SeedOption = None,
    mods: ModsOption = None,
    language: LanguageOption = None,
) -> None:
    """Play a scenario in the terminal, then print the party's sheets."""
    opened = _open_with_warnings(context, pack, mods, leveling)
    known = opened.pack.scenarios
    if scenario not in known and not Path(scenario).exists():
        raise InputError(scenario, "", f"there is no such file; {unknown('scenario', scenario, known)}")
    script = known.get(scenario) or load_scenario(scenario)
    stage = opened.stage(party or (), chosen_seed(context, seed) or 0)
    for problem in check_scenario(script, stage):
        logging.warning("%s", problem)
    run_in_terminal(script, stage, _translator(context, opened, language), answers or ())


def _named_value(option: str, setting: str) -> tuple[str, float]:
    name, _, text = setting.partition("=")
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not name.strip() or not math.isfinite(value):
        raise typer.BadParameter(f"{option} takes NAME=NUMBER, such as vit=8, and not {setting!r}")
    return name.strip(), value


def _drain(made: Sheet, pack: str, settings: Sequence[str]) -> None:
    for pool, amount in (_named_value("--left", setting) for setting in settings):
        if pool not in made.pack.pools:
            raise InputError(pack, "", unknown("pool", pool, made.pack.pools))
        made.set_current(pool, amount)


def _checked_tags(opened: Opened, typed: Sequence[str]) -> tuple[str, ...]:
    """A tag that no trait asks for changes nothing, so it is probably a slip."""
    tags = folded_tags(typed)
    known = {tag for entity in opened.pack.entities.values() for trait in entity.traits for tag in trait.tags}
    for tag in tags:
        if tag not in known:
            logging.warning("no trait asks for it: %s", unknown("tag", tag, sorted(known)))
    return tags


def _open_with_warnings(
    context: typer.Context, pack: str, mods: list[Path] | None, leveling: Leveling | None
) -> Opened:
    opened = open_pack(pack, all_mods(context, mods), leveling)
    for problem in opened.problems():
        logging.warning("%s", problem)
    return opened


@rationed_hints()
def _problems(opened: Opened) -> list[Problem]:
    stage, scenarios = opened.stage_for_checks(), opened.pack.scenarios.values()
    return [*opened.problems(), *(problem for each in scenarios for problem in check_scenario(each, stage))]


def _translator(context: typer.Context, opened: Opened, language: Language | None) -> Translate:
    return partial(opened.pack.translate, language=chosen_language(context, language) or system_language())
