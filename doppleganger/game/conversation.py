"""A conversation is the scenario that is running."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from doppleganger.campaign.shop import restock
from doppleganger.campaign.small_talk import remark_due
from doppleganger.campaign.story import Surroundings, stage_of
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import CounterOpened, ScenarioFailed, Spoke
from doppleganger.core.words import ThingKind
from doppleganger.game.remarks import Remarking
from doppleganger.world.ai.bosses import wake_boss
from doppleganger.world.state import World
from doppleganger.world.zone.encounters import move_gate, spawn_hidden_pack
from doppleganger.world.zone.ground import leave_on_ground
from stats import PackError, Scenario, ScenarioRun, Speech

_MOST_ASIDES = 20
"""Any more in a row wait to be answered, so that a scenario in a loop cannot hang the game."""


class Conversation:
    def __init__(self, world: World, scenario: Scenario, shop_tier: int) -> None:
        """The scenario runs at once, up to its first speech."""
        self._world, self._shop_tier = world, shop_tier
        self._run: ScenarioRun | None = None
        self.failed = False
        self.picture: str | None = None
        self._is_aside = self._wants_remark = False
        self._remarking: Remarking | None = None
        leave = partial(leave_on_ground, world, near=world.captain.at)
        here = Surroundings(
            aboard=world.zone.island.home,
            zone=world.zone.id,
            show_picture=self._show_picture,
            speak_aside=self._speak_aside,
            make_remark=self._ask_for_remark,
            tier=shop_tier,
            leave_on_ground=leave,
            open_counter=self._open_counter,
            spawn_hidden_pack=partial(spawn_hidden_pack, world),
            move_gate=lambda name, shut: move_gate(world, name, shut=shut),
            wake_boss=partial(wake_boss, world),
            boss_record=self._boss_record,
        )
        with self._running():
            stage = stage_of(world.campaign, world.dice.story, here)
            self._run = ScenarioRun(scenario, stage)

    @property
    def speech(self) -> Speech | None:
        talk = self._remarking or self._run
        return talk.speech if talk else None

    def answer(self, choice: int | None) -> None:
        if not (self._run and self.speech and choice in (range(len(self.speech.choices)) or [None])):
            raise RefusalError(Reason.NOT_POSSIBLE)
        if self._remarking and self._remarking.is_own(choice):
            self._remarking.go_on()
            return
        if self._remarking:
            choice, self._remarking = self._remarking.for_the_greeting(choice), None
        with self._running():
            self._run.answer(choice)

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            yield
            self._pass_asides()
            self._make_remark()
        except PackError as error:
            self.failed = True
            self._world.emit(ScenarioFailed(str(error)))
        self._world.campaign.record_sheet()

    def _show_picture(self, name: str | None) -> None:
        self.picture = name

    def _speak_aside(self) -> None:
        self._is_aside = True

    def _ask_for_remark(self) -> None:
        self._wants_remark = True

    def _pass_asides(self) -> None:
        for _ in range(_MOST_ASIDES if self._is_aside else 0):
            if self._run and (speech := self._run.speech) and not speech.choices:
                self._world.emit(Spoke(speech.speaker, speech.text, speech.mood))
                self._run.answer()

    def _make_remark(self) -> None:
        campaign, greeting = self._world.campaign, self.speech
        is_wanted, self._wants_remark = self._wants_remark and self._world.zone.island.home, False
        if not (is_wanted and greeting and greeting.speaker and greeting.speaker in campaign.rules.people):
            return
        if remark := remark_due(campaign, greeting.speaker):
            self._remarking = Remarking(campaign, greeting, remark)

    def _boss_record(self, boss: str) -> str:
        """A scenario that asks after a boss means the one in its own zone, if there is one."""
        here = any(post.what == "boss" and post.who == boss for post in self._world.map.posts)
        return self._world.boss_record(boss) if here else boss

    def _open_counter(self, counter: ThingKind) -> None:
        if counter is ThingKind.SHOP:
            restock(self._world.campaign, self._shop_tier)
        self._world.using = counter
        self._world.emit(CounterOpened(counter))
