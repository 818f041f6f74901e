"""This module opens the right panel at each point of a voyage."""

from functools import partial

from doppleganger.campaign.voyage import HIGHEST_DANGER, LogEntry, Voyage
from doppleganger.campaign.voyages.plunder import haul
from doppleganger.client.panels.dialogs import LastWarning
from doppleganger.client.play.session import Session
from doppleganger.client.screens.leaving import warn_of_loot_left
from doppleganger.client.screens.voyage.courses import CoursesScreen, sail_away
from doppleganger.client.screens.voyage.harbour import HarbourScreen
from doppleganger.client.screens.voyage.homecoming import HomecomingScreen
from doppleganger.client.screens.voyage.whispers import WhispersScreen
from doppleganger.client.ui.hotspots import Action
from doppleganger.core.commands import TurnForHome, Use
from doppleganger.core.words import Outcome, ThingKind


class VoyagePanels:
    def __init__(self, session: Session) -> None:
        self._session, self._shell = session, session.shell
        self._best_danger = session.game.progress.logbook.best_danger
        self._deeds_at_sea = len(session.game.progress.logbook.deeds)
        self._next_danger: int | None = None
        """She is walking to the helm, to sail again at this danger."""

    def update(self) -> None:
        world = self._session.game.world
        if world.voyage:
            self._deeds_at_sea = len(self._session.game.progress.logbook.deeds)
        if self._next_danger and world.captain.order not in [
            Use(helm.id) for helm in world.usable(ThingKind.HELM)
        ]:
            self._next_danger = None

    def at_the_helm(self) -> None:
        """The harbour opens over the Mapatata if she came to sail again."""
        if danger := self._next_danger:
            self._next_danger = None
            self._shell.push(HarbourScreen(self._session, danger))

    def at_the_beacon(self, voyage: Voyage) -> None:
        """The boat does as the beacon does, once the islet is won."""
        session, shell = self._session, self._shell
        go_home = partial(sail_away, session, TurnForHome())
        if not voyage.won:
            warning = shell.say(
                "course/abandon/warning",
                plunder=haul(session.game.content.rules, voyage),
                items=len(voyage.hold),
            )
            shell.push(LastWarning(shell, warning, "course/abandon", go_home))
        elif voyage.offer:
            shell.push(WhispersScreen(session, voyage))
        elif voyage.courses:
            shell.push(CoursesScreen(session, voyage))
        else:
            warn_of_loot_left(session, go_home)

    def homecoming(self, entry: LogEntry) -> HomecomingScreen:
        say, logbook, danger = self._shell.say, self._session.game.progress.logbook, entry.charter.danger
        news = [say("homecoming/best_danger", danger=danger)] * (logbook.best_danger > self._best_danger)
        news += [say("homecoming/best_score")] * (logbook.best[:1] == [entry])
        self._best_danger = logbook.best_danger
        buttons: dict[str, Action] = {
            "homecoming/stay": self._shell.pop,
            "homecoming/again": partial(self._sail_again, danger),
        }
        if entry.outcome is Outcome.WON and danger < HIGHEST_DANGER:
            buttons["homecoming/harder"] = partial(self._sail_again, danger + 1)
        return HomecomingScreen(
            self._session, entry, news, buttons, deeds=logbook.deeds[self._deeds_at_sea :]
        )

    def _sail_again(self, danger: int) -> None:
        self._shell.pop()
        self._session.submit(*(Use(helm.id) for helm in self._session.game.world.usable(ThingKind.HELM)[:1]))
        self._next_danger = danger
