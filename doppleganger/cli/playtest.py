"""`doppleganger playtest`."""

import json
import logging
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from doppleganger.cli.play import LARGEST_SEED
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.words import SAVE_SLOTS

if TYPE_CHECKING:
    from doppleganger.playtest.runs import Run


def playtest(
    seed: Annotated[
        int, typer.Option(min=0, max=LARGEST_SEED, metavar="N", help="The first run's seed.")
    ] = 1,
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="Runs, with seeds counting up.")] = 1,
    until: Annotated[str | None, typer.Option(metavar="ZONE", help="Win by clearing this zone.")] = None,
    save: Annotated[
        int | None,
        typer.Option(min=1, max=len(SAVE_SLOTS), metavar="SLOT", help="Sail home at the end and save."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let the bot play, without a window."""
    from doppleganger.game.setting import load_setting
    from doppleganger.playtest.runs import Plan, play_all

    if save and runs > 1:
        raise typer.BadParameter("a slot holds one game, so --save goes with one run")
    zones = [zone.id for zone in load_setting().islands.landings]
    if until is None:
        logging.warning("This version has no ending to win. Try --until %s.", zones[-1])
    elif until not in zones:
        raise InputError("--until", "", unknown("zone", until, zones))
    results = []
    for run in play_all([Plan(seed + number, until, save) for number in range(runs)]):
        results.append(run)
        typer.echo(_summary(run), err=as_json)
    if as_json:
        print(json.dumps({"runs": [asdict(run) for run in results]}))
    else:
        print(f"Won {sum(run.won for run in results)} of {runs}.")


def _summary(run: "Run") -> str:
    return (
        f"seed {run.seed}: {'won' if run.won else 'not won'} after {run.game_seconds:.0f} s of game time "
        f"({run.wall_seconds:.1f} s here); deaths: {run.deaths}, damage taken: {run.damage_taken}, "
        f"cleared: {', '.join(run.zones) or 'nothing'}"
    )
