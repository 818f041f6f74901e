"""`doppleganger playtest`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doppleganger.cli.options import JsonOption, ModsOption, SeedOption, all_mods, chosen_seed
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.folders import home
from doppleganger.core.words import SAVE_SLOTS
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD

if TYPE_CHECKING:
    from doppleganger.playtest.runs import Run


def playtest(
    context: typer.Context,
    build: Annotated[str, typer.Option(metavar="NAME", help=f"One of {', '.join(BUILDS)}.")] = USUAL_BUILD,
    seed: SeedOption = None,
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="Runs, with seeds counting up.")] = 1,
    until: Annotated[str | None, typer.Option(metavar="ZONE", help="Win by clearing this zone.")] = None,
    island: Annotated[
        Path | None, typer.Option("--map", metavar="PATH", help="Win by clearing this island or map.")
    ] = None,
    save: Annotated[
        int | None,
        typer.Option(min=1, max=len(SAVE_SLOTS), metavar="SLOT", help="Sail home at the end and save."),
    ] = None,
    load: Annotated[
        int | None,
        typer.Option(min=1, max=len(SAVE_SLOTS), metavar="SLOT", help="Go on from this save."),
    ] = None,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let the bot play, without a window."""
    from doppleganger.game.setting import load_setting
    from doppleganger.playtest.runs import Plan, play_all
    from doppleganger.saves import slots
    from doppleganger.workshop.trial import Trial

    if save and runs > 1:
        raise typer.BadParameter("a slot holds one game, so --save goes with one run")
    laid_over, first = all_mods(context, mods), chosen_seed(context, seed)
    first = 1 if first is None else first
    if island and (load or save):
        raise typer.BadParameter(
            "--map plays a captain made for it, so it goes with neither --load nor --save"
        )
    islands = (Trial.of(island, laid_over).setting if island else load_setting(*laid_over)).islands
    zones = [zone.id for zone in islands.zones.values() if zone is not islands.ship]
    if build not in BUILDS:
        raise InputError("--build", "", unknown("build", build, BUILDS))
    if until is not None and until not in zones:
        raise InputError("--until", "", unknown("zone", until, zones))
    start = slots.load(slots.slot_file(home(), load)).game.progress if load else None
    results = []
    for run in play_all(
        [Plan(first + number, until, save, laid_over, build, start, island) for number in range(runs)]
    ):
        results.append(run)
        typer.echo(_summary(run), err=as_json)
    if as_json:
        print(json.dumps({"runs": [asdict(run) for run in results]}))
    else:
        print(f"Won {sum(run.won for run in results)} of {runs}.")
    if save and not results[0].saved:
        raise InputError(
            f"slot {save}", "", "nothing was saved, because the bot never got back to the cabin door"
        )


def _summary(run: "Run") -> str:
    return (
        f"seed {run.seed}: {'won' if run.won else 'not won'} after {run.game_seconds:.0f} s of game time "
        f"({run.wall_seconds:.1f} s here); deaths: {run.deaths}, damage taken: {run.damage_taken}, "
        f"cleared: {', '.join(run.zones) or 'nothing'}"
    )
