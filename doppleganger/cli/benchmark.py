"""`doppleganger bench` times the real game."""

import json
import sys
from dataclasses import asdict
from enum import StrEnum, auto
from typing import Annotated

import typer

from doppleganger.cli.options import JsonOption, ModsOption, all_mods, chosen_seed

_USUAL_HORDE, _LARGEST_HORDE = 200, 2000


class Scene(StrEnum):
    FIGHT = auto()
    HORDE = auto()


def bench(
    context: typer.Context,
    scene: Annotated[Scene, typer.Argument(help="The bot in a busy zone, or a crowd round the captain.")],
    enemies: Annotated[
        int | None,
        typer.Option(
            min=1, max=_LARGEST_HORDE, metavar="N", help=f"In the horde; {_USUAL_HORDE} by default."
        ),
    ] = None,
    seconds: Annotated[float, typer.Option(min=1, max=600, metavar="S", help="How long to measure.")] = 10,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Time the real game in a 1280x720 window, with no limit on the frame rate."""
    from doppleganger.client.launch.commands import run_benchmark

    if enemies and scene is Scene.FIGHT:
        typer.echo("--enemies counts only for horde; fight has its zone's own.", err=True)
    if chosen_seed(context, None) is not None:
        typer.echo("--seed does not count here; bench always plays the same game.", err=True)
    figures = run_benchmark(
        (enemies or _USUAL_HORDE) if scene is Scene.HORDE else None, seconds, all_mods(context, mods)
    )
    if figures is None:
        sys.exit("The run was stopped before its end, so there are no figures.")
    if as_json:
        print(json.dumps(asdict(figures)))
        return
    print(
        f"{figures.fps} frames a second: median {figures.median_ms} ms, slowest 1% from {figures.p99_ms} ms\n"
        f"{figures.tick_ms} ms a tick, of which physics {figures.physics_ms} ms\n"
        f"{figures.awake_enemies} enemies awake and {figures.visible_enemies} in view, on average\n"
        f"{figures.peak_rss_mib} MiB at the most"
    )
