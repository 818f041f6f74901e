"""`doppleganger maze` lets the bot play the maze."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doppleganger.cli.batches import collect_runs, must_be_writable, named_with
from doppleganger.cli.options import JsonOption, ModsOption, SeedOption, all_mods, chosen_seed

if TYPE_CHECKING:
    from doppleganger.playtest.maze.runs import MazeRun

app = typer.Typer(no_args_is_help=True, help="The Elemental Maze without a window.")


@app.command()
def playtest(
    context: typer.Context,
    seed: SeedOption = None,
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="Games, with seeds counting up.")] = 1,
    bold: Annotated[
        bool, typer.Option("--bold", help="One expedition, by a fresh party that never turns back.")
    ] = False,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each run's replay.")] = None,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let the bot play until it kills the Lich, or gives up after 15 expeditions."""
    from doppleganger.game.content import load_content
    from doppleganger.playtest.maze.runs import MazePlan, play_maze
    from doppleganger.playtest.pool import on_all_cores

    laid_over, first = all_mods(context, mods), chosen_seed(context, seed)
    first = 1 if first is None else first
    # A broken mod is reported here, once, and not by each worker.
    _ = load_content(*laid_over).maze
    if record:
        must_be_writable(record)
    plans = [
        MazePlan(each, laid_over, bold, named_with(record, f"-{each}" * (runs > 1)))
        for each in range(first, first + runs)
    ]
    results = collect_runs(on_all_cores(play_maze, plans), runs, _summary, quietly=as_json)
    won = f"Won {sum(run.won for run in results)} of {runs}."
    print(json.dumps({"runs": list(map(asdict, results))}) if as_json else won)


def _summary(run: "MazeRun") -> str:
    return (
        f"seed {run.seed}: {'won' if run.won else 'not won'}; expeditions: {run.expeditions}, "
        f"heroes lost: {run.heroes_lost}, deepest floor: {run.deepest}, score: {run.score}"
    )
