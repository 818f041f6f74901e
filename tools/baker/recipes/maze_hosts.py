"""The portraits of the mason and the keeper, and the mason as she stands in a corridor."""

from pathlib import Path

from baker.figures.rig import cycle
from baker.maze.heroes import hosts
from baker.maze.heroes.portraits import drawn
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {
        "portrait/mason": [drawn(hosts.mason())],
        "portrait/keeper": [drawn(hosts.keeper())],
        "maze/mason": [drawn(hosts.mason_at_work(phase)) for phase in cycle(6)],
    }
    return write_sheet("maze_hosts", sprites)
