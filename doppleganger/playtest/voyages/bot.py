"""The bot's plan for voyages: resupply, set out, do each islet's task, and always go on."""

from collections.abc import Callable

from doppleganger.campaign.voyage import Charter, Voyage
from doppleganger.campaign.voyages.codes import code_of
from doppleganger.core.commands import Command, SetCourse, TakeWhisper, TurnForHome, WeighAnchor
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.aboard import Errand, resupply, walk_up_to
from doppleganger.playtest.bot import BETWEEN_CLICKS, Bot
from doppleganger.playtest.builds import Build
from doppleganger.playtest.outfitting import improvement
from doppleganger.playtest.voyages.choices import choose_course, choose_whisper
from doppleganger.playtest.voyages.tasks import TaskPlanner
from doppleganger.world.actors import Enemy

Itinerary = Callable[[], Charter | None]
"""An itinerary is asked whenever she is aboard. It gives the next voyage, or None once she has done."""


class VoyageBot(Bot):
    def __init__(self, game: Game, itinerary: Itinerary, save_slot: int | None, build: Build) -> None:
        self._itinerary = itinerary
        super().__init__(game, None, save_slot, build)

    def _arrive(self) -> None:
        if self._world_left_was_an_islet():
            self._ground_seen.clear()
            self._lairs.clear()
        super()._arrive()
        self._task = TaskPlanner(self._world, self._perception, self._navigator)

    def _world_left_was_an_islet(self) -> bool:
        return any(zone not in self._game.content.islands.zones for zone in self._ground_seen)

    def _aim(self) -> str:
        return "finish its errands aboard" if self._game.aboard else "finish the islet's task"

    def _errands_aboard(self) -> Errand:
        game, world, navigator = self._game, self._world, self._navigator
        if (charter := self._itinerary()) is None:
            yield from self._turn_in()
            return
        while commands := improvement(game.campaign, self._build):
            yield commands
        yield from resupply(game, self._perception, navigator, self._build)
        yield from walk_up_to(world, navigator, ThingKind.HELM)
        yield [WeighAnchor(code_of(game.content.rules, charter))]

    def _worth_fighting(self, targets: list[Enemy]) -> list[Enemy]:
        return self._task.worth_fighting(targets)

    def _travel_on(self) -> list[Command]:
        world, voyage = self._world, self._world.voyage
        if voyage is None or world.tick < world.scenarios_wait_until:
            return []
        if (urgent := self._task.urgent()) is not None:
            return urgent
        if (commands := self._switching.decide()) is not None:
            return commands
        if (aside := self._sidetracks.follow(BETWEEN_CLICKS)) is not None:
            return aside
        if thing := self._worth_a_visit():
            return self._navigator.use(thing)
        return self._at_the_beacon(voyage) if voyage.won else self._task.lead_on()

    def _at_the_beacon(self, voyage: Voyage) -> list[Command]:
        if self._world.using is not ThingKind.BEACON:
            return self._navigator.use_nearest(ThingKind.BEACON)
        if voyage.offer:
            return [TakeWhisper(choose_whisper(self._game.campaign, voyage, self._build))]
        return [SetCourse(choose_course(self._game.campaign, voyage)) if voyage.courses else TurnForHome()]
