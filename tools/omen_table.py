"""Have the bot do the same islets with no omen and under each, and show what each omen costs and pays.

Arguments: the number of seeds (10), and then the omens to try (all).
An omen of the guardian is tried on guardians.
"""

from __future__ import annotations

import sys
from functools import cache
from statistics import fmean
from typing import NamedTuple

from doppleganger.campaign.voyages.plunder import islet_plunder
from doppleganger.content.binds import Bind
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.words import Goal
from doppleganger.game.content import load_content
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD
from doppleganger.playtest.pool import on_all_cores
from doppleganger.playtest.voyages.bot import VoyageBot
from doppleganger.playtest.voyages.single_islet import on_an_islet
from stats import PoolChange

_DANGER, _LONGEST = 5, ticks(10 * 60)
_content = cache(load_content)


class Trial(NamedTuple):
    task: str
    seed: int
    omens: tuple[str, ...]


class Result(NamedTuple):
    won: bool
    seconds: float
    lost: float
    """This is all the health that she lost, as a share of what she landed with."""
    lowest: float
    plunder: int


def play(trial: Trial) -> Result:
    game = on_an_islet(_content(), trial.task, trial.seed, omens=trial.omens, danger=_DANGER)
    world, bot = game.world, VoyageBot(game, lambda: None, None, BUILDS[USUAL_BUILD])
    voyage, full, changes = world.voyage, world.captain.health.maximum, list[PoolChange]()
    assert voyage
    world.captain.sheet.listen_to_pools(changes.append)
    while world.captain.alive and world.tick < _LONGEST and not (bot.stuck or voyage.won):
        game.step(bot.decide())
    wounds = [
        each for each in changes if each.pool == world.rules.pack.binds[Bind.HEALTH] and each.new < each.old
    ]
    lost, lowest = (
        sum(each.old - each.new for each in wounds),
        min((each.new for each in wounds), default=full),
    )
    pay = islet_plunder(world.rules, voyage.charter)
    return Result(voyage.won, world.tick * TICK, lost / full, max(lowest, 0) / full, pay)


def main(seeds: str = "10", *omens: str) -> int:
    rules = _content().rules
    guardians = [task for task, kind in rules.tasks.items() if kind.goal is Goal.GUARDIAN]
    others = [task for task in rules.tasks if task not in guardians]
    rows: dict[tuple[str, bool], list[Trial]] = {}
    for omen in omens or rules.omens:
        tasks = guardians if (is_last := bool(rules.omens[omen].guardian)) else others
        for name, borne in (("none", ()), (omen, (omen,))):
            rows[name, is_last] = [
                Trial(tasks[seed % len(tasks)], seed, borne) for seed in range(1, int(seeds) + 1)
            ]
    results = on_all_cores(play, [trial for trials in rows.values() for trial in trials])
    print(f"{'':28} {'won':>4} {'seconds':>8} {'lost a minute':>14} {'lowest':>7} {'plunder':>8}")
    for (name, is_last), trials in rows.items():
        won, seconds, lost, lowest, pay = zip(*(next(results) for _ in trials), strict=True)
        cells = (
            f"{sum(won):4} {fmean(seconds):8.0f} {sum(lost) / sum(seconds) * 60:14.0%} {fmean(lowest):7.0%}"
        )
        print(f"{name + ', guardian' * is_last:28} {cells} {fmean(pay):8.0f}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
