"""`doppleganger` with no command plays."""

from importlib.metadata import version
from typing import Annotated

import typer

from doppleganger.cli.options import DebugOption, LanguageOption, ModsOption, SeedOption

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    language: LanguageOption = None,
    seed: SeedOption = None,
    mods: ModsOption = None,
    debug: DebugOption = False,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """An isometric pirate action-RPG. With no command, it opens the game."""
    if show_version:
        print(f"doppleganger {version('doppleganger')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from doppleganger.client.launch.commands import run_game

        run_game(language, seed, mods or (), debug=debug)
