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

from doppleganger.campaign.progress import Progress
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import SaveRequested, ScenarioFailed
from doppleganger.core.folders import home
from doppleganger.core.words import QuestState
from doppleganger.game.game import Game
from doppleganger.game.setting import load_setting
from doppleganger.playtest.bot import Bot
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD
from doppleganger.playtest.tally import Tally
from doppleganger.saves import slots
from doppleganger.workshop.trial import Trial

MOST_DEATHS = 10
_LONGEST_GAME = ticks(3 * 60 * 60)
_setting = cache(load_setting)


@dataclass(frozen=True)
class Plan:
    seed: int
    until: str | None = None
    """The zone to clear. With none, the bot plays all that there is."""
    save_slot: int | None = None
    mods: tuple[Path, ...] = ()
    build: str = USUAL_BUILD
    start: Progress | None = None
    """A saved game to go on from, with this seed in place of its own."""
    map: Path | None = None
    """An island, or one of its maps, to play instead of the campaign."""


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
    build: str
    level: int
    damage_by_zone: dict[str, int]
    deaths_by_boss: dict[str, int]
    shop_visits: list[dict[str, int]]


def play(plan: Plan) -> Run:
    started, tally, saved, build = time.perf_counter(), Tally(), False, BUILDS[plan.build]
    game, goal = _game_for(plan)
    progress = game.progress
    skipped = list(progress.cleared) if plan.map else []
    deaths_before, ticks_before = progress.deaths, progress.ticks
    bot = Bot(game, goal, plan.save_slot, build)
    while (
        not bot.finished
        and progress.deaths - deaths_before < MOST_DEATHS
        and progress.ticks - ticks_before < _LONGEST_GAME
    ):
        for event in game.step(bot.decide()):
            if isinstance(event, SaveRequested):
                slots.save(slots.slot_file(home(), event.slot), event.name, game.campaign.snapshot())
                saved = True
            elif isinstance(event, ScenarioFailed):
                logging.getLogger(__name__).warning("%s", event.message)
            else:
                tally.notice(event, game, build)
    return Run(
        seed=plan.seed,
        won=goal in progress.cleared if plan.until or plan.map else progress.finished,
        deaths=progress.deaths - deaths_before,
        game_seconds=round((progress.ticks - ticks_before) * TICK, 2),
        wall_seconds=round(time.perf_counter() - started, 2),
        state_hash=game.state_hash(),
        damage_taken=tally.damage_by_zone.total(),
        saved=saved,
        quests=[quest for quest, state in progress.quests.items() if state is QuestState.DONE],
        bosses=list(progress.bosses),
        zones=[zone for zone in progress.cleared if zone not in skipped],
        build=plan.build,
        level=game.campaign.sheet.level,
        damage_by_zone=dict(tally.damage_by_zone),
        deaths_by_boss=dict(tally.deaths_by_boss),
        shop_visits=tally.shop_visits,
    )


def _game_for(plan: Plan) -> tuple[Game, str]:
    """And the last zone to clear."""
    if plan.map:
        trial = Trial.of(plan.map, plan.mods)
        island, zones = trial.zone.island, trial.setting.islands.zones
        captain = trial.captain_for(zones[island.zone_id(1)], plan.seed, BUILDS[plan.build].archetype)
        return Game(trial.setting, captain), plan.until or island.zone_id(len(island.zones))
    setting = _setting(*plan.mods)
    goal = plan.until or setting.islands.last_zone.id
    if plan.start is None:
        return Game.new(setting, plan.seed), goal
    return Game(setting, plan.start.model_copy(update={"seed": plan.seed})), goal


def play_all(plans: Sequence[Plan]) -> Iterator[Run]:
    """In order, on all cores."""
    if len(plans) == 1:
        yield play(plans[0])
        return
    # Spawned on every system, so that what works here works on Windows.
    workers = min(len(plans), os.cpu_count() or 1, 61)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(play, plans)
