"""What is noted of each voyage that the bot sails."""

from dataclasses import dataclass, field
from typing import TypedDict

from doppleganger.campaign.voyage import Course, LogEntry, Voyage
from doppleganger.campaign.voyages.codes import code_of
from doppleganger.core.clock import TICK
from doppleganger.core.events import Event, GearChanged, Hit, VoyageEnded, ZoneEntered
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game

_CRAFTS = {ThingKind.REROLL, ThingKind.SMITHY}


class Islet(TypedDict):
    task: str
    theme: str
    enemies: list[str]
    prize: str
    won: bool
    seconds: float
    damage_taken: int
    offered: list[str]


@dataclass
class Sailing:
    """The fields are the keys of a voyage in `playtest --json`."""

    code: str
    danger: int
    omens: list[str]
    began_seconds: float
    outcome: str | None = None
    islets: list[Islet] = field(default_factory=list)
    whispers: list[str] = field(default_factory=list)
    guardian: str | None = None
    plunder: int = 0
    score: int = 0
    seconds: float = 0
    gear_changes: int = 0
    """She changed this many pieces from setting out until she next set out."""


class VoyageLog:
    def __init__(self, game: Game) -> None:
        self._game, self._began = game, game.progress.ticks
        self._offer: list[str] = []
        self.sailings: list[Sailing] = []

    def after_tick(self, events: list[Event]) -> None:
        game, voyage = self._game, self._game.progress.voyage
        for event in events:
            if isinstance(event, VoyageEnded) and self.sailings and (entry := game.progress.logbook.latest):
                self._close(self.sailings[-1], entry)
            elif voyage and isinstance(event, ZoneEntered):
                self._land(voyage)
            elif voyage and isinstance(event, Hit) and event.target == game.world.captain.id:
                self.sailings[-1].islets[-1]["damage_taken"] += event.damage
            elif self.sailings and isinstance(event, GearChanged) and game.world.using not in _CRAFTS:
                self.sailings[-1].gear_changes += 1
        if voyage and self.sailings:
            self._follow(self.sailings[-1], voyage)

    def _land(self, voyage: Voyage) -> None:
        if not self.sailings or self.sailings[-1].outcome:
            charter, seconds = voyage.charter, (self._game.progress.ticks - self._began) * TICK
            code = code_of(self._game.content.rules, charter)
            self.sailings.append(Sailing(code, charter.danger, list(charter.omens), round(seconds, 2)))
        self.sailings[-1].islets.append(self._islet(voyage.course))
        self.sailings[-1].guardian = voyage.course.guardian

    def _islet(self, course: Course) -> Islet:
        rules = self._game.content.rules
        return Islet(
            task=course.task,
            theme=rules.waters[course.waters].theme,
            enemies=[rules.guardians[course.guardian].enemy] if course.guardian else list(course.foes),
            prize=course.prize,
            won=False,
            seconds=0,
            damage_taken=0,
            offered=[],
        )

    def _follow(self, sailing: Sailing, voyage: Voyage) -> None:
        islet = sailing.islets[-1]
        islet["won"], islet["seconds"] = voyage.won, round(self._game.world.tick * TICK, 2)
        sailing.whispers = voyage.whispers
        if voyage.offer != self._offer:
            self._offer = list(voyage.offer)
            islet["offered"] += voyage.offer

    def _close(self, sailing: Sailing, entry: LogEntry) -> None:
        sailing.outcome, sailing.score = entry.outcome.value, entry.score
        sailing.plunder = entry.plunder if entry.outcome.keeps_plunder else 0
        sailing.seconds = round(entry.ticks * TICK, 2)
