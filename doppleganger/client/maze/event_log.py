"""The event log puts each event of the maze in words, with all its dice."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from doppleganger.client.drawing.palette import (
    BETTER,
    CREAM,
    FAINT,
    GOLD,
    MANA,
    WORSE,
)
from doppleganger.client.maze.descriptions import item_name
from doppleganger.client.maze.tableau import Figure
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.core.elements import Affinity
from doppleganger.core.events import Event
from doppleganger.maze.dice import Check, Throw
from doppleganger.maze.events import (
    Acted,
    AttackRolled,
    Damaged,
    FleeRolled,
    Found,
    Harm,
    Healed,
    InitiativeRolled,
    News,
    Outcome,
    SaveRolled,
    Tidings,
)

_KEPT = 600
_GOOD = {
    Tidings.GOLD,
    Tidings.WON,
    Tidings.LEVEL,
    Tidings.LEARNED,
    Tidings.ACHIEVED,
    Tidings.RELIC,
    Tidings.FREED,
    Tidings.RANSOM,
    Tidings.CHARTED,
    Tidings.WALLED_UP,
    Tidings.LICH_SLAIN,
    Tidings.ENTERED,
    Tidings.RETURNED,
}
_UNTOLD = {Tidings.TURN, Tidings.AT_THE_EXIT}


class EventLog:
    """The event log keeps events and not words, so that it follows a change of language."""

    def __init__(self, say: Wording) -> None:
        self._say = say
        self._events: deque[Event] = deque(maxlen=_KEPT)
        self.cast: dict[int, Figure] = {}
        """This holds every fighter so far, as last seen."""

    def note(self, event: Event) -> None:
        if self.told(event):
            self._events.append(event)

    def __len__(self) -> int:
        return len(self._events)

    def newest_first(self, skipping: int = 0) -> Iterator[Line]:
        return filter(None, map(self.told, islice(reversed(self._events), skipping, None)))

    def told(self, event: Event) -> Line | None:
        say = self._say
        match event:
            case News() if event.what not in _UNTOLD:
                return self._news(event)
            case Found(item):
                return Line(say("maze/log/found", thing=item_name(say, item)), GOLD)
            case InitiativeRolled(who, roll):
                return Line(say("maze/log/initiative", who=self._name(who), roll=_check(roll)), FAINT)
            case Acted(who, skill=skill) if skill:
                return Line(say("maze/log/uses", who=self._name(who), thing=say.name(skill)), MANA)
            case AttackRolled():
                return self._attack(event)
            case SaveRolled(who, roll, difficulty, passed) | FleeRolled(who, roll, difficulty, passed):
                key = ("save" if isinstance(event, SaveRolled) else "flee") + (
                    "_passed" if passed else "_failed"
                )
                return Line(say(f"maze/log/{key}", who=self._name(who), roll=_check(roll), need=difficulty))
            case Damaged(who, amount, parts, extra, state):
                causes = [
                    *[say.name(state)] * bool(state),
                    *map(self._harm, parts),
                    *[f"+{extra}"] * bool(extra),
                ]
                text = say("maze/log/damaged", who=self._name(who), amount=amount, dice=", ".join(causes))
                return Line(text, WORSE if self.cast[who].is_hero else BETTER)
            case Healed(who, amount, throw):
                text = say("maze/log/healed", who=self._name(who), amount=amount)
                return Line(f"{text}: {_throw(throw)}" if throw else text, BETTER)
        return None

    def _name(self, who: int) -> str:
        return self.cast[who].called(self._say) if who in self.cast else ""

    def _news(self, news: News) -> Line:
        say, what, key = self._say, news.what, str(news.what)
        thing = {Tidings.ENTERED: say(f"element/{news.thing}"), Tidings.RELIC: say(f"item/{news.thing}")}.get(
            what
        )
        hero_fell = what is Tidings.FELL and self.cast[news.who].is_hero
        if hero_fell or (what is Tidings.TRADED and news.amount < 0):
            key = "hero_fell" if hero_fell else "bought"
        elif what is Tidings.DEFENDS and not news.amount:
            key = "only_defends"
        text = say(
            f"maze/news/{key}",
            who=self._name(news.who),
            amount=abs(news.amount),
            thing=thing or say.name(news.thing),
        )
        return Line(
            text, GOLD if what in _GOOD else WORSE if hero_fell or what is Tidings.WIPED_OUT else CREAM
        )

    def _attack(self, attack: AttackRolled) -> Line:
        say, roll = self._say, _check(attack.check)
        if attack.outcome not in {Outcome.CRITICAL, Outcome.FUMBLE}:
            roll = say("maze/log/against", roll=roll, need=attack.armour_class)
        if attack.evasion:
            roll = say("maze/log/dodge", attack=roll, roll=_check(attack.evasion))
        outcome = say(f"maze/outcome/{attack.outcome}")
        text = f"{self._name(attack.who)} → {self._name(attack.target)}: {roll}. {outcome}"
        return Line(
            text, GOLD if attack.outcome is Outcome.CRITICAL else CREAM if attack.outcome.lands else FAINT
        )

    def _harm(self, harm: Harm) -> str:
        say = self._say
        words = [_throw(harm.throw)]
        words += [say(f"element/{harm.element}").lower()] if harm.element else []
        words += [f"×{int(harm.affinity)}"] * (harm.affinity is not Affinity.NEUTRAL)
        words += [f"×{say.figure(harm.percent / 100)}"] * (harm.percent != 100)
        return " ".join([*words, *[say("maze/log/halved")] * harm.halved])


def _check(check: Check) -> str:
    return f"[{check.die}]{check.modifier:+}={check.total}" if check.modifier else f"[{check.die}]"


def _throw(throw: Throw) -> str:
    faces = " ".join(map(str, throw.faces))
    return f"{len(throw.faces)}d{throw.sides} [{faces}]" + f"{throw.modifier:+}" * bool(throw.modifier)
