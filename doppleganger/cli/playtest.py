"""`doppleganger playtest` lets the bot play the campaign."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doppleganger.cli.batches import collect_runs, must_be_writable, named_with
from doppleganger.cli.options import (
    JsonOption,
    LanguageOption,
    ModsOption,
    SeedOption,
    all_mods,
    chosen_language,
    chosen_seed,
)
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.files import write_atomically
from doppleganger.core.folders import home
from doppleganger.core.words import SAVE_SLOTS, Difficulty
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD

if TYPE_CHECKING:
    from doppleganger.campaign.progress import Progress
    from doppleganger.game.content import Content
    from doppleganger.playtest.runs import Run
    from doppleganger.playtest.voyages.itinerary import Cruise
    from doppleganger.playtest.voyages.log import Sailing

_EVERY_BUILD = "all"


def playtest(
    context: typer.Context,
    build: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help=f"{', '.join(BUILDS)} or {_EVERY_BUILD}. May be repeated."),
    ] = None,
    difficulty: Annotated[
        Difficulty | None, typer.Option(case_sensitive=False, help="By default, normal.")
    ] = None,
    seed: SeedOption = None,
    runs: Annotated[
        int, typer.Option(min=1, metavar="N", help="Runs of each build, with seeds counting up.")
    ] = 1,
    until: Annotated[str | None, typer.Option(metavar="ZONE", help="Win by clearing this zone.")] = None,
    island: Annotated[
        Path | None, typer.Option("--map", metavar="PATH", help="Win by clearing this island or map.")
    ] = None,
    voyage: Annotated[
        int | None, typer.Option(min=1, max=99, metavar="DANGER", help="Sail a voyage at this danger.")
    ] = None,
    omen: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Sail under this omen. May be repeated.")
    ] = None,
    hours: Annotated[
        int,
        typer.Option(min=0, max=100, metavar="N", help="Sail again and again, for this much game time."),
    ] = 0,
    save: Annotated[
        int | None,
        typer.Option(min=1, max=len(SAVE_SLOTS), metavar="SLOT", help="Sail home at the end and save."),
    ] = None,
    load: Annotated[
        int | None,
        typer.Option(min=1, max=len(SAVE_SLOTS), metavar="SLOT", help="Go on from this save."),
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each run's replay.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="HTML", help="Write a balance report.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Show the bot playing.")] = False,
    language: LanguageOption = None,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let the bot play, and measure the balance."""
    from doppleganger.game.content import load_content
    from doppleganger.playtest.report.page import report_page
    from doppleganger.playtest.runs import Attempt, Plan, play_all
    from doppleganger.saves import slots
    from doppleganger.workshop.trial import Trial

    laid_over, first = all_mods(context, mods), chosen_seed(context, seed)
    first = 1 if first is None else first
    games = [(name, first + number) for name in _builds(build or [USUAL_BUILD]) for number in range(runs)]
    if save and len(games) > 1:
        raise typer.BadParameter("a slot holds one game, so --save goes with one run")
    if watch and len(games) > 1:
        raise typer.BadParameter("the window shows one game, so --watch goes with one run")
    if island and (load or save):
        raise typer.BadParameter(
            "--map plays a captain made for it, so it goes with neither --load nor --save"
        )
    if voyage and (island or until):
        raise typer.BadParameter("--voyage is at sea, so it goes with neither --map nor --until")
    if (omen or hours) and not voyage:
        raise typer.BadParameter("--omen and --hours go with --voyage")
    content = Trial.of(island, laid_over).content if island else load_content(*laid_over)
    zones = [zone.id for zone in content.islands.zones.values() if zone is not content.islands.ship]
    if until is not None and until not in zones:
        raise InputError("--until", "", unknown("zone", until, zones))
    for output in filter(None, (record, report)):
        must_be_writable(output)
    if save:
        slots.refuse_player_save(slots.slot_file(home(), save))
    start = slots.load(slots.slot_file(home(), load)).game.progress if load else None
    cruise = _cruise(content, start, voyage, omen or [], hours) if voyage else None
    plans = [
        Plan(
            number,
            until,
            save,
            laid_over,
            name,
            start,
            island,
            named_with(record, f"-{name}-{number}" * (len(games) > 1)),
            difficulty,
            cruise,
        )
        for name, number in games
    ]
    if watch:
        from doppleganger.client.launch.commands import spectate

        spectate(attempt := Attempt(plans[0]), chosen_language(context, language))
    results = collect_runs(
        [attempt.end()] if watch else play_all(plans), len(plans), _summary, quietly=as_json
    )
    won = f"Won {sum(run.won for run in results)} of {len(results)}."
    print(json.dumps({"runs": [run.as_json() for run in results]}) if as_json else won)
    if report:
        write_atomically(report, report_page(results, plans[0], content).encode(errors="replace"))
        typer.echo(f"Wrote {report}.", err=as_json)
    if save and not results[0].saved:
        raise InputError(
            f"slot {save}", "", "nothing was saved, because the bot never got back to the cabin door"
        )


def _cruise(
    content: "Content", start: "Progress | None", danger: int, omens: list[str], hours: int
) -> "Cruise":
    from doppleganger.campaign.voyages.passage import is_sea_open
    from doppleganger.playtest.voyages.itinerary import Cruise

    for omen in omens:
        if omen not in content.rules.omens:
            raise InputError("--omen", "", unknown("omen", omen, content.rules.omens))
    if start and not is_sea_open(start):
        raise InputError("--load", "", "the Uncharted Sea opens only with the first boss's chest")
    return Cruise(danger, tuple(dict.fromkeys(omens)), hours)


def _builds(named: list[str]) -> list[str]:
    for name in named:
        if name not in {*BUILDS, _EVERY_BUILD}:
            raise InputError("--build", "", unknown("build", name, [*BUILDS, _EVERY_BUILD]))
    return list(BUILDS if _EVERY_BUILD in named else dict.fromkeys(named))


def _summary(run: "Run") -> str:
    stuck = run.stuck and "; stuck in {zone} at tile {tile[0]},{tile[1]}, where {why}".format(**run.stuck)
    left = ", ".join(f"{quest} at step {step}" for quest, step in run.quests_left.items())
    quests = f"quests done: {', '.join(run.quests) or 'none'}{left and f', left: {left}'}"
    story = f", cleared: {', '.join(run.zones) or 'nothing'}, {quests}"
    return (
        f"{run.build}, seed {run.seed}: {'won' if run.won else 'not won'} after {run.game_seconds:.0f} s "
        f"of game time ({run.wall_seconds:.1f} s here); deaths: {run.deaths}, "
        f"damage taken: {run.damage_taken}{''.join(map(_of_a_voyage, run.voyages)) or story}{stuck or ''}"
    )


def _of_a_voyage(voyage: "Sailing") -> str:
    islets = ", ".join(f"{islet['task']} ({islet['theme']})" for islet in voyage.islets)
    return (
        f"\n  {voyage.code}: {voyage.outcome or 'unfinished'}, {voyage.plunder} plunder; islets: {islets}; "
        f"guardian: {voyage.guardian or 'not met'}; whispers: {', '.join(voyage.whispers) or 'none'}"
    )
