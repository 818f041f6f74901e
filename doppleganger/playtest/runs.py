"""Whole games played by the bot, without a window."""

import logging
import multiprocessing
import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import Hit, SaveRequested, ScenarioFailed
from doppleganger.core.folders import home
from doppleganger.core.words import QuestState
from doppleganger.game.game import Game
from doppleganger.game.setting import load_setting
from doppleganger.playtest.bot import Bot
from doppleganger.saves import slots

MOST_DEATHS = 10
_LONGEST_GAME = ticks(60 * 60)
_setting = cache(load_setting)


@dataclass(frozen=True)
class Plan:
    seed: int
    until: str | None = None
    """The zone to clear. With none, the bot plays all that there is."""
    save_slot: int | None = None
    mods: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Run:
    """The fields are the keys of `playtest --json`."""

    seed: int
    won: bool
    deaths: int
    game_seconds: float
    wall_seconds: float
    state_hash: str
    damage_taken: int
    saved: bool
    zones: list[str]
    quests: list[str]
    bosses: list[str]


def play(plan: Plan) -> Run:
    started, damage_taken, saved = time.perf_counter(), 0, False
    game = Game.new(_setting(*plan.mods), plan.seed)
    progress = game.progress
    bot = Bot(game, plan.until or game.setting.islands.last_zone.id, plan.save_slot)
    while not bot.finished and progress.deaths < MOST_DEATHS and progress.ticks < _LONGEST_GAME:
        for event in game.step(bot.decide()):
            if isinstance(event, SaveRequested):
                slots.save(slots.slot_file(home(), event.slot), event.name, game.campaign.snapshot())
                saved = True
            elif isinstance(event, ScenarioFailed):
                logging.getLogger(__name__).warning("%s", event.message)
            elif isinstance(event, Hit) and event.target == game.world.captain.id:
                damage_taken += event.damage
    return Run(
        seed=plan.seed,
        won=plan.until in progress.cleared,
        deaths=progress.deaths,
        game_seconds=round(progress.ticks * TICK, 2),
        wall_seconds=round(time.perf_counter() - started, 2),
        state_hash=game.state_hash(),
        damage_taken=damage_taken,
        saved=saved,
        quests=[quest for quest, state in progress.quests.items() if state is QuestState.DONE],
        bosses=list(progress.bosses),
        zones=list(progress.cleared),
    )


def play_all(plans: Sequence[Plan]) -> Iterator[Run]:
    """In order, on all cores."""
    if len(plans) == 1:
        yield play(plans[0])
        return
    # Spawned on every system, so that what works here works on Windows.
    workers = min(len(plans), os.cpu_count() or 1, 61)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(play, plans)
