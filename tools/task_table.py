"""Have the bot do single islets, going round the tasks, the builds and the waters, and show how each went.

Arguments: the number of islets (30), the first seed (1), and then any tasks to keep to and omens to bear.
It fails if the bot gets stuck or runs out of time. A death is counted, and is no failure.
"""

from __future__ import annotations

import sys
from functools import cache
from statistics import fmean
from typing import NamedTuple

from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import Hit
from doppleganger.core.words import ThingKind
from doppleganger.game.content import load_content
from doppleganger.playtest.builds import BUILDS, VETERANS
from doppleganger.playtest.pool import on_all_cores
from doppleganger.playtest.voyages.bot import VoyageBot
from doppleganger.playtest.voyages.single_islet import on_an_islet

_LONGEST = ticks(10 * 60)
_content = cache(load_content)


class Trial(NamedTuple):
    task: str
    seed: int
    build: str
    waters: str
    omens: tuple[str, ...]


class Result(NamedTuple):
    outcome: str
    seconds: float
    """This lasts until she uses the beacon."""
    hurt: float
    """This is the damage taken, as a share of her health."""


def play(trial: Trial) -> Result:
    game = on_an_islet(_content(), *trial)
    world, bot, damage = game.world, VoyageBot(game, lambda: None, None, BUILDS[trial.build]), 0
    while (
        world.captain.alive and world.tick < _LONGEST and not (bot.stuck or world.using is ThingKind.BEACON)
    ):
        hits = (event for event in game.step(bot.decide()) if isinstance(event, Hit))
        damage += sum(hit.damage for hit in hits if hit.target == world.captain.id)
    if world.using is ThingKind.BEACON:
        outcome = "won"
    else:
        outcome = f"stuck: {bot.stuck}" if bot.stuck else "out of time" if world.captain.alive else "fell"
    return Result(outcome, world.tick * TICK, damage / world.captain.health.maximum)


def main(count: str = "30", first_seed: str = "1", *names: str) -> int:
    rules, builds = _content().rules, list(VETERANS)
    if strange := [name for name in names if name not in {*rules.tasks, *rules.omens}]:
        sys.exit(f"{strange[0]!r} is neither a task nor an omen")
    tasks = [task for task in rules.tasks if task in names] or list(rules.tasks)
    waters, omens = list(rules.waters), tuple(name for name in names if name in rules.omens)
    trials = [
        Trial(tasks[seed % len(tasks)], seed, builds[turn % len(builds)], waters[turn % len(waters)], omens)
        for seed in range(int(first_seed), int(first_seed) + int(count))
        for turn in [sum(divmod(seed, len(tasks)))]
    ]
    results: dict[Trial, Result] = {}
    for trial, result in zip(trials, on_all_cores(play, trials), strict=True):
        results[trial] = result
        islet = f"{trial.task:14} {trial.seed:4} {trial.build:10} {trial.waters:17}"
        print(f"{islet} {result.seconds:4.0f} s {result.hurt:5.0%} hurt  {result.outcome}", flush=True)
    for task in tasks:
        tried = [result for trial, result in results.items() if trial.task == task]
        if won := [result for result in tried if result.outcome == "won"]:
            times, hurt = [result.seconds for result in won], fmean(result.hurt for result in won)
            spread = f"{fmean(times):.0f} s ({min(times):.0f} to {max(times):.0f})"
            print(f"{task:14} won {len(won)} of {len(tried)} in {spread}, {hurt:.0%} hurt")
    return int(any(result.outcome not in {"won", "fell"} for result in results.values()))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
