"""All the commands. Each imports what it needs when it runs, so none pays for another's window."""

from doppleganger.cli import bench, island, maze, play, playtest, replay, save, shot, stats

app = play.app
app.command()(playtest.playtest)
app.command()(replay.replay)
app.command()(shot.shot)
app.command()(bench.bench)
app.add_typer(stats.app, name="stats")
app.add_typer(island.app, name="island")
app.add_typer(maze.app, name="maze")
app.add_typer(save.app, name="save")
