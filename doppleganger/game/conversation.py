"""A conversation is the scenario that is running."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from doppleganger.campaign.shop import restock
from doppleganger.campaign.story import Surroundings, stage_of
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import ScenarioFailed, ShopOpened
from doppleganger.core.words import ThingKind
from doppleganger.world.ai.bosses import wake_boss
from doppleganger.world.state import World
from doppleganger.world.zone.encounters import move_gate, spawn_hidden_pack
from doppleganger.world.zone.ground import leave_on_ground
from stats import PackError, Scenario, ScenarioRun, Speech


class Conversation:
    def __init__(self, world: World, scenario: Scenario, shop_tier: int) -> None:
        """The scenario runs at once, up to its first speech."""
        self._world, self._shop_tier = world, shop_tier
        self._run: ScenarioRun | None = None
        self.failed = False
        leave = partial(leave_on_ground, world, near=world.captain.at)
        here = Surroundings(
            aboard=world.zone.island.home,
            tier=shop_tier,
            leave_on_ground=leave,
            open_shop=self._open_shop,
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
        return self._run.speech if self._run else None

    def answer(self, choice: int | None) -> None:
        if not (self._run and self.speech and choice in (range(len(self.speech.choices)) or [None])):
            raise RefusalError(Reason.NOT_POSSIBLE)
        with self._running():
            self._run.answer(choice)

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            yield
        except PackError as error:
            self.failed = True
            self._world.emit(ScenarioFailed(str(error)))
        self._world.campaign.record_sheet()

    def _boss_record(self, boss: str) -> str:
        """A scenario that asks after a boss means the one in its own zone, if there is one."""
        here = any(post.what == "boss" and post.who == boss for post in self._world.map.posts)
        return self._world.boss_record(boss) if here else boss

    def _open_shop(self) -> None:
        restock(self._world.campaign, self._shop_tier)
        self._world.using = ThingKind.SHOP
        self._world.emit(ShopOpened())
