"""The camera, poses, spells, numbers and captions move while events are shown."""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from doppleganger.client.drawing.palette import (
    BETTER,
    CREAM,
    GOLD,
    MANA,
    WHITE,
    WORSE,
    Colour,
)
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.maze.cues import STEP
from doppleganger.client.maze.descriptions import ware_icon
from doppleganger.client.maze.event_log import EventLog
from doppleganger.client.maze.eye import Eye
from doppleganger.client.maze.tableau import Place
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.maze_rules import MazeRules
from doppleganger.core.elements import Affinity
from doppleganger.core.events import Event
from doppleganger.maze.events import (
    Acted,
    AttackRolled,
    Damaged,
    FleeRolled,
    Found,
    Healed,
    News,
    Opened,
    Outcome,
    SaveRolled,
    Tidings,
)
from doppleganger.maze.state import Square

_T = TypeVar("_T")
_STANDS_BACK, _FIGHTS_FROM = 0.42, 1.12
"""The eye stands this far behind the middle of the party's square, when walking and when fighting."""
_WEAPON_EFFECTS = {"slashing", "piercing", "blunt", "arrows"}
_CAPTIONED = {
    Tidings.GOLD,
    Tidings.NO_ROOM,
    Tidings.FOUNTAIN,
    Tidings.FREED,
    Tidings.RANSOM,
    Tidings.CHARTED,
    Tidings.WALLED_UP,
    Tidings.EATS,
    Tidings.SUMMONED,
    Tidings.IMMUNE,
    Tidings.WON,
    Tidings.LEVEL,
    Tidings.LEARNED,
    Tidings.LOADS,
    Tidings.STUNNED,
    Tidings.WIPED_OUT,
}
_MOST_CAPTIONS = 7


@dataclass
class Timed(Generic[_T]):
    what: _T
    seconds: float
    age: float = 0.0

    @property
    def progress(self) -> float:
        return min(self.age / self.seconds, 1.0)


class Caption(NamedTuple):
    line: Line
    icon: Sprite | None = None


class Animations:
    def __init__(self, say: Wording, rules: MazeRules, event_log: EventLog) -> None:
        self._say, self._rules, self._event_log = say, rules, event_log
        self.poses: dict[int, Timed[str]] = {}
        """Each fighter's pose is `attack`, `cast`, `hurt`, `dodge` or `death`, which stays."""
        self.spells: list[Timed[tuple[int, str]]] = []
        self.numbers: list[Timed[tuple[int, Line]]] = []
        self.captions: list[Timed[Caption]] = []
        self.opening: Timed[Square] | None = None
        self.jolt = Timed(0, 0.25)
        """The party was hit, for this percentage of a hero's health."""
        self._glide = Timed((Eye(0, 0, 0, 0),) * 2, STEP)
        self._blow = ""

    @property
    def eye(self) -> Eye:
        (start, end), share = self._glide.what, self._glide.progress
        share = share * share * (3 - 2 * share)
        return Eye(*(old + (new - old) * share for old, new in zip(start, end, strict=True)))

    def go_to(self, place: Place, *, at_once: bool) -> None:
        last = self._glide.what[1]
        quarters = last.quarters + (place.facing - last.quarters + 1) % 4 - 1
        goal = Eye(
            place.at[0] + 0.5, place.at[1] + 0.5, quarters, _FIGHTS_FROM if place.engaged else _STANDS_BACK
        )
        if at_once or goal != last:
            self._glide = Timed((goal if at_once else self.eye, goal), STEP)

    def update(self, seconds: float, speed: float) -> None:
        """Words keep their own time, so that they can be read at any speed."""
        moving: list[Timed[Any] | None] = [
            *self.poses.values(),
            *self.spells,
            self.jolt,
            self._glide,
            self.opening,
        ]
        words: list[Timed[Any]] = [*self.numbers, *self.captions]
        for each in filter(None, moving):
            each.age += seconds * speed
        for each in words:
            each.age += seconds
        self.poses = {
            who: pose for who, pose in self.poses.items() if pose.progress < 1 or pose.what == "death"
        }
        self.spells = [each for each in self.spells if each.progress < 1]
        self.numbers = [each for each in self.numbers if each.progress < 1]
        self.captions = [each for each in self.captions if each.progress < 1][-_MOST_CAPTIONS:]

    def begin(self, event: Event) -> None:
        match event:
            case Acted(who, targets, effect, skill):
                self.poses[who] = Timed("cast" if skill else "attack", 0.48)
                self._blow = effect if effect in _WEAPON_EFFECTS else ""
                self.spells += [Timed((each, effect), 0.55) for each in targets if not self._blow]
            case AttackRolled(target=target, outcome=outcome) if outcome is not Outcome.HIT:
                self._number(target, self._say(f"maze/outcome/{outcome}"), GOLD if outcome.lands else CREAM)
                if outcome is Outcome.DODGED:
                    self.poses[target] = Timed("dodge", 0.35)
            case SaveRolled(who, passed=True):
                self._number(who, self._say("maze/outcome/resisted"), CREAM)
            case Damaged():
                self._strike(event)
            case Healed(who, amount):
                self._number(who, f"+{amount}", BETTER)
            case Opened(at):
                self.opening = Timed(at, 0.4)
            case News():
                self._hear(event)
        self._caption(event)

    def _strike(self, event: Damaged) -> None:
        victim, weak = (
            self._event_log.cast[event.who],
            any(part.affinity is Affinity.WEAK or part.percent > 100 for part in event.parts),
        )
        self._number(
            event.who, f"-{event.amount}" + "!" * weak, WORSE if victim.is_hero else GOLD if weak else WHITE
        )
        # It outlasts the event, so that one who is dying does not lie down before falling.
        self.poses[event.who] = Timed("hurt", 0.45)
        if self._blow and not event.state:
            self.spells.append(Timed((event.who, self._blow), 0.4))
        if victim.is_hero:
            self.jolt = Timed(100 * event.amount // max(victim.most_health, 1), self.jolt.seconds)

    def _hear(self, news: News) -> None:
        if news.what is Tidings.FELL:
            self.poses[news.who] = Timed("death", 0.6)
        elif news.what is Tidings.GAINS:
            self._number(
                news.who,
                self._say.name(news.thing),
                WORSE if self._rules.states[news.thing].harmful else MANA,
            )
        elif news.what in {Tidings.MANA, Tidings.DEFENDS} and news.amount:
            self._number(news.who, f"+{news.amount}", MANA)
        elif news.what in {Tidings.EATS, Tidings.SUMMONED}:
            self.spells.append(Timed((news.who, "poison" if news.what is Tidings.EATS else "smoke"), 0.7))
        elif news.what in {Tidings.AMBUSH, Tidings.ENTERED}:
            self.poses, self.captions, self.opening = {}, [], None

    def _number(self, who: int, text: str, colour: Colour) -> None:
        self.numbers.append(Timed((who, Line(text, colour)), 1.1))

    def _caption(self, event: Event) -> None:
        icon, seconds = None, 3.0
        match event:
            case Found(item):
                icon = ware_icon(self._rules, item.id)
            case Acted(skill=skill) if skill:
                icon, seconds = sprite(f"skill/{self._rules.skills[skill].look}"), 1.3
            case News(what, who) if what in _CAPTIONED or (
                what is Tidings.FELL and self._event_log.cast[who].is_hero
            ):
                seconds = 1.3 if what in {Tidings.LOADS, Tidings.STUNNED} else seconds
            case FleeRolled():
                pass
            case _:
                return
        if line := self._event_log.told(event):
            self.captions.append(Timed(Caption(line, icon), seconds))
