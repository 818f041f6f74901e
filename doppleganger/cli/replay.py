"""`doppleganger replay` shows or checks a recorded game."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from doppleganger.cli.options import JsonOption, LanguageOption, ModsOption, all_mods, chosen_language
from doppleganger.core.folders import home


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay, or a bug bundle.")],
    headless: Annotated[bool, typer.Option("--headless", help="Check it without a window.")] = False,
    island: Annotated[
        Path | None, typer.Option("--map", metavar="PATH", help="The island or map that was on trial in it.")
    ] = None,
    language: LanguageOption = None,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a recorded game, or check that it still plays the same. Exits 1 if it does not."""
    from doppleganger.content.mods import island_folders
    from doppleganger.game.content import load_content
    from doppleganger.playtest.replays.format import read_replay
    from doppleganger.playtest.replays.playback import Playback
    from doppleganger.playtest.replays.proof import proof_by
    from doppleganger.workshop.trial import Trial

    recorded = read_replay(file)
    own = [each for each in island_folders(home() / "islands") if each.name in recorded.header.made_with.mods]
    given = all_mods(context, mods)
    names = {each.resolve().name for each in (*given, *filter(None, [island]))}
    laid_over = (*(each for each in own if each.name not in names), *given)
    content = Trial.of(island, laid_over).content if island else load_content(*laid_over)
    playback = Playback(recorded, content)
    if not (headless or as_json):
        from doppleganger.client.launch.commands import spectate

        spectate(playback, chosen_language(context, language))
        return
    while not playback.finished:
        playback.skip()
    difference, state_hash = playback.difference, playback.game.state_hash()
    proof = proof_by(playback, content)
    if difference:
        typer.echo(f"{file}: it {difference}", err=True)
    if as_json:
        outcome = {"state_hash": state_hash, "matches": not difference, "ticks": playback.tick}
        details = {"first_difference": difference and difference.tick, "complete": playback.complete}
        daily = {"daily": {**asdict(proof), "day": str(proof.day)}} if proof else {}
        print(json.dumps({**outcome, **details, "warnings": playback.warnings, **daily}))
    elif not difference:
        print(f"It matches the recording through all {playback.tick} ticks, and ends in state {state_hash}.")
    if proof and not as_json:
        print(proof)
    raise typer.Exit(1 if difference else 0)
