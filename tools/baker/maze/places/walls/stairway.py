"""The way down: an arch, and a vault that sinks step by step toward a light."""

import numpy as np

from baker.illustrations.canvas import shifted
from baker.maze.places.relief import MIDDLE, SIZE, Relief
from baker.maze.places.walls.masonry import voussoirs
from baker.maze.places.walls.ornaments import Theme, inlay

# For each bay of the vault: half its width, its crown, and the edge of its step.
_BAYS = (
    (35, 28, 128),
    (31, 39, 120),
    (27, 50, 113),
    (23, 61, 107),
    (19, 71, 103),
    (16, 80, 100),
    (12, 88, 98),
)
_MOTES = ((52, 70), (74, 62), (60, 52), (82, 82), (44, 88), (69, 44))


def stairway(theme: Theme) -> Relief:
    art = theme.wall(4)
    voussoirs(art, art.arch(MIDDLE, *_BAYS[0]), theme.stone, 11, 9)
    for depth, (half_width, crown, step) in enumerate(_BAYS):
        bay = art.arch(MIDDLE, half_width, crown, step)
        lit = theme.glow.copy()
        share = min(1.0, 0.15 + depth * 0.17)
        lit[:, :3] = theme.glow[:, :3] * share + theme.stone[:, :3] * 0.6 * (1 - share)
        art.paint(bay, lit, depth * 0.9 + 0.4)
        if depth == len(_BAYS) - 1:
            break
        next_width, _, next_step = _BAYS[depth + 1]
        art.tone -= bay & (art.y > crown + half_width) & ((art.y - step) % (13 - depth) == 0)
        art.tone -= bay & ~shifted(bay, 0, 2)
        reach = np.interp(art.y, (next_step, step), (next_width, half_width))
        tread = art.rows(next_step, step) & (np.abs(art.x - MIDDLE) <= reach)
        art.paint(tread, lit, 3 + depth * 0.4 + 2.0 * (art.y == next_step))
        art.paint(tread & (art.y >= step - (2 if depth < 3 else 1)) & (art.y < SIZE - 2), lit, depth * 0.4)
    for x, y in _MOTES:
        art.paint(art.disc((x, y), 1), theme.glow, 6)
    art.emboss(art.polygon([(53, 11), (74, 11), (71, 32), (56, 32)]), theme.stone, 2, 1.5)
    inlay(art, art.polygon([(58, 21), (69, 21), (64, 27), (63, 27)]) | art.box(62, 15, 66, 22), theme.glow)
    return art
