"""This module registers the commands. Each imports what it needs when it runs, so none slows another."""

import typer

from doppleganger.cli import benchmark, catalog, island, maze, play, playtest, replay, save, shot, spar, stats
from doppleganger.core.terminal import plain_output

app = play.app
app.command()(playtest.playtest)
app.command()(spar.spar)
app.command()(catalog.catalog)
app.command()(replay.replay)
app.command()(shot.shot)
app.command()(benchmark.bench)
app.add_typer(stats.app, name="stats")
app.add_typer(island.app, name="island")
app.add_typer(maze.app, name="maze")
app.add_typer(save.app, name="save")


def _keep_output_plain(group: typer.Typer) -> None:
    """Any command may print users' text. Typer's help and errors lie outside, and keep their colours."""
    for command in filter(None, (group.registered_callback, *group.registered_commands)):
        if command.callback:
            command.callback = plain_output()(command.callback)
    for inner in group.registered_groups:
        if inner.typer_instance:
            _keep_output_plain(inner.typer_instance)


_keep_output_plain(app)
