"""Whole games played by the bot, without a window."""

import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from doppleganger.campaign.progress import Progress
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Command, SetDifficulty
from doppleganger.core.events import Event, SaveRequested, ScenarioFailed, ZoneEntered
from doppleganger.core.files import write_atomically
from doppleganger.core.folders import home
from doppleganger.core.words import Difficulty, QuestState
from doppleganger.game.content import load_content
from doppleganger.game.game import Game
from doppleganger.game.veterans import veteran
from doppleganger.playtest.bot import Bot
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD, VETERANS
from doppleganger.playtest.loot_tally import LootSummary
from doppleganger.playtest.pool import on_all_cores
from doppleganger.playtest.replays.recorder import Recorder
from doppleganger.playtest.stuck import Stuck
from doppleganger.playtest.tally import Tally
from doppleganger.playtest.voyages.bot import VoyageBot
from doppleganger.playtest.voyages.itinerary import Cruise, next_charter
from doppleganger.playtest.voyages.log import Sailing, VoyageLog
from doppleganger.saves import slots
from doppleganger.workshop.trial import Trial, captain_for

MOST_DEATHS = 10
_LONGEST_GAME = ticks(3 * 60 * 60)
_content = cache(load_content)


@dataclass(frozen=True)
class Plan:
    seed: int
    until: str | None = None
    """The bot wins by clearing this zone. With none, it plays all that there is."""
    save_slot: int | None = None
    mods: tuple[Path, ...] = ()
    build: str = USUAL_BUILD
    start: Progress | None = None
    """The bot goes on from this saved game, with the plan's seed in place of its own."""
    map: Path | None = None
    """The bot plays this island, or this one of its maps, instead of the campaign."""
    record: Path | None = None
    """The replay is written here."""
    difficulty: Difficulty | None = None
    """With none, it is normal, or that of the saved game."""
    cruise: Cruise | None = None
    """The bot sails the Uncharted Sea instead of playing the story."""


@dataclass(frozen=True)
class Run:
    """The fields, but for the last, are the keys of `playtest --json`. A voyage adds more."""

    seed: int
    won: bool
    stuck: Stuck | None
    deaths: int
    game_seconds: float
    wall_seconds: float
    state_hash: str
    damage_taken: int
    saved: bool
    zones: list[str]
    quests: list[str]
    quests_left: dict[str, int]
    bosses: list[str]
    build: str
    difficulty: str
    level: int
    damage_by_zone: dict[str, int]
    deaths_by_boss: dict[str, int]
    shop_visits: list[dict[str, int]]
    loot: LootSummary
    voyages: list[Sailing]
    tally: Tally = field(repr=False)

    def as_json(self) -> dict[str, object]:
        plain = {key: value for key, value in vars(self).items() if key not in {"tally", "voyages"}}
        if self.voyages:
            last = self.voyages[-1]
            plain |= {"islets": last.islets, "whispers": last.whispers, "guardian": last.guardian}
            plain["voyages"] = [vars(each) for each in self.voyages]
        return plain | {"loot": vars(self.loot)}


class Attempt:
    """An attempt is the bot at a game, a tick at a time, so that a window can show it."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._started, self._saved = plan, time.perf_counter(), False
        self.game, self._goal = _game_for(plan)
        self._before = self.game.origin.progress
        self._bot = _bot_for(plan, self.game, self._goal)
        self._tally, self._log = Tally(), VoyageLog(self.game)
        self._recorder = Recorder(self.game) if plan.record else None
        self.last_command: Command | None = None
        self._opening: list[Command] = [SetDifficulty(plan.difficulty)] if plan.difficulty else []

    @property
    def tick(self) -> int:
        return self.game.progress.ticks - self._before.ticks

    @property
    def finished(self) -> bool:
        if self._plan.cruise:
            return self._bot.finished
        deaths = self.game.progress.deaths - self._before.deaths
        return self._bot.finished or deaths >= MOST_DEATHS or self.tick >= _LONGEST_GAME

    def step(self) -> list[Event]:
        game, commands, world = self.game, [*self._opening, *self._bot.decide()], self.game.world
        self._opening = []
        self.last_command = commands[-1] if commands else self.last_command
        self._tally.before_tick(game)
        try:
            events = game.step(commands)
        except Exception:
            self._write_replay(crashed=True)
            raise
        for event in events:
            if isinstance(event, SaveRequested):
                slots.save_as_bot(slots.slot_file(home(), event.slot), event.name, game.campaign.snapshot())
                self._saved = True
            elif isinstance(event, ScenarioFailed):
                logging.getLogger(__name__).warning("%s", event.message)
            elif isinstance(event, ZoneEntered):
                world = game.world
            else:
                self._tally.notice(event, world, BUILDS[self._plan.build])
        self._log.after_tick(events)
        return events

    def end(self) -> Run:
        plan, game, progress, tally = self._plan, self.game, self.game.progress, self._tally
        self._write_replay(crashed=False)
        skipped = self._before.cleared if plan.map else []
        return Run(
            seed=plan.seed,
            won=self._has_won(),
            stuck=self._bot.stuck,
            deaths=progress.deaths - self._before.deaths,
            game_seconds=round(self.tick * TICK, 2),
            wall_seconds=round(time.perf_counter() - self._started, 2),
            state_hash=game.state_hash(),
            damage_taken=tally.damage_by_zone.total(),
            saved=self._saved,
            quests=[quest for quest, state in progress.quests.items() if state is QuestState.DONE],
            quests_left={each.quest: each.number + 1 for each in game.objectives},
            bosses=list(progress.bosses),
            zones=[zone for zone in progress.cleared if zone not in skipped],
            build=plan.build,
            difficulty=progress.difficulty.value,
            level=game.campaign.sheet.level,
            damage_by_zone=dict(tally.damage_by_zone),
            deaths_by_boss=dict(tally.deaths_by_boss),
            shop_visits=tally.shop_visits,
            loot=tally.loot.summary(self._before, progress, self.tick * TICK),
            voyages=self._log.sailings,
            tally=tally,
        )

    def _has_won(self) -> bool:
        plan, progress = self._plan, self.game.progress
        if plan.cruise:
            return progress.logbook.wins > self._before.logbook.wins
        return self._goal in progress.cleared if plan.until or plan.map else progress.finished

    def _write_replay(self, *, crashed: bool) -> None:
        if self._recorder and self._plan.record:
            write_atomically(self._plan.record, self._recorder.so_far(crashed=crashed))


def play(plan: Plan) -> Run:
    attempt = Attempt(plan)
    while not attempt.finished:
        attempt.step()
    return attempt.end()


def _bot_for(plan: Plan, game: Game, goal: str | None) -> Bot:
    if plan.cruise:
        itinerary = partial(next_charter, plan.cruise, game.origin.progress, game.progress)
        return VoyageBot(game, itinerary, plan.save_slot, BUILDS[plan.build])
    return Bot(game, goal, plan.save_slot, BUILDS[plan.build])


def _game_for(plan: Plan) -> tuple[Game, str | None]:
    """Return the game, and the last zone to clear if that is not all of them."""
    if plan.map:
        trial = Trial.of(plan.map, plan.mods)
        island, zones = trial.zone.island, trial.content.islands.zones
        captain = captain_for(
            trial.content, zones[island.zone_id(1)], plan.seed, BUILDS[plan.build].archetype
        )
        return Game(trial.content, captain), plan.until or island.zone_id(len(island.zones))
    content = _content(*plan.mods)
    if plan.start is None and plan.cruise:
        return Game(content, veteran(plan.build if plan.build in VETERANS else USUAL_BUILD, plan.seed)), None
    if plan.start is None:
        return Game.new(content, plan.seed), plan.until
    return Game(content, plan.start.model_copy(update={"seed": plan.seed})), plan.until


def play_all(plans: Sequence[Plan]) -> Iterator[Run]:
    return on_all_cores(play, plans)
