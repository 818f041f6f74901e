"""Everything that the rules report. The window, the sound and the save writer only react to these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.core.elements import Affinity, Element
from doppleganger.core.errors import Reason
from doppleganger.core.items import Item
from doppleganger.core.marks import Mark
from doppleganger.core.words import Outcome, ThingKind


class Event:
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Refused(Event):
    reason: Reason


@dataclass(frozen=True, slots=True)
class ZoneEntered(Event):
    zone: str


@dataclass(frozen=True, slots=True)
class ZoneCleared(Event):
    zone: str


@dataclass(frozen=True, slots=True)
class Alerted(Event):
    enemy: int


@dataclass(frozen=True, slots=True)
class WoundUp(Event):
    actor: int
    ability: str


@dataclass(frozen=True, slots=True)
class AbilityUsed(Event):
    """An ability has taken effect, whether or not it hits."""

    actor: int
    ability: str
    granter: str
    """This skill, gear, enemy or character gave the actor the ability."""
    charged: bool


@dataclass(frozen=True, slots=True)
class Triggered(Event):
    actor: int
    source: str
    """This is the gear, skill, status or the like whose trigger fired."""


@dataclass(frozen=True, slots=True)
class StatusGained(Event):
    actor: int
    status: str
    stacks: int


@dataclass(frozen=True, slots=True)
class Interrupted(Event):
    """A hit has broken off a fragile ability."""

    actor: int


@dataclass(frozen=True, slots=True)
class Healed(Event):
    actor: int
    amount: int
    source: str


@dataclass(frozen=True, slots=True)
class Cued(Event):
    """An effect has something to show on a patch of ground. The fields are those of its cue."""

    actor: int
    mark: Mark
    look: str
    sound: str | None
    shake: int
    seconds: float
    says: str


class Reckoning(NamedTuple):
    """This is one formula on the way to a hit's damage. Its `damage` is the result of the one before."""

    formula: str
    inputs: Mapping[str, float]
    result: float


@dataclass(frozen=True, slots=True)
class Hit(Event):
    attacker: int
    target: int
    damage: int
    critical: bool
    element: Element | None = None
    affinity: Affinity = Affinity.NEUTRAL
    shielded: bool = False
    magic: bool = False
    over_time: bool = False
    source: str = ""
    """This ability, status, gear or skill is credited with the hit."""
    formula: str = field(default="", repr=False)
    base: float = 0
    """This is what the formula came to, before the attacker's modifiers."""
    working: tuple[Reckoning, ...] = field(default=(), repr=False)


@dataclass(frozen=True, slots=True)
class Dodged(Event):
    actor: int


@dataclass(frozen=True, slots=True)
class ShotEnded(Event):
    at: Vec2d
    sprite: str


@dataclass(frozen=True, slots=True)
class Died(Event):
    actor: int


@dataclass(frozen=True, slots=True)
class WokeAboard(Event):
    gold_lost: int


@dataclass(frozen=True, slots=True)
class Salvaged(Event):
    """The uniques that lay on the ground ashore were brought aboard."""

    to_deck: bool
    """This is set if the stash was too full for some."""


@dataclass(frozen=True, slots=True)
class GhostRaised(Event):
    at: Vec2d


@dataclass(frozen=True, slots=True)
class GhostSwapped(Event):
    captain_at: Vec2d
    ghost_at: Vec2d


@dataclass(frozen=True, slots=True)
class ShotBounced(Event):
    at: Vec2d


@dataclass(frozen=True, slots=True)
class CounterOpened(Event):
    counter: ThingKind


@dataclass(frozen=True, slots=True)
class Rerolled(Event):
    pass


@dataclass(frozen=True, slots=True)
class BrokeDown(Event):
    pieces: int
    scrap: int


@dataclass(frozen=True, slots=True)
class Tempered(Event):
    item: Item


@dataclass(frozen=True, slots=True)
class Ate(Event):
    meal: str


@dataclass(frozen=True, slots=True)
class Traded(Event):
    pass


@dataclass(frozen=True, slots=True)
class Stowed(Event):
    pass


@dataclass(frozen=True, slots=True)
class QuestTaken(Event):
    quest: str


@dataclass(frozen=True, slots=True)
class QuestAdvanced(Event):
    quest: str
    done: int
    needed: int


@dataclass(frozen=True, slots=True)
class QuestStepDone(Event):
    quest: str
    step: int
    """It is counted from 0."""


@dataclass(frozen=True, slots=True)
class QuestStepFailed(Event):
    """What the captain was to protect has fallen, or she has left it. She can try again."""

    quest: str


@dataclass(frozen=True, slots=True)
class QuestFinished(Event):
    quest: str


@dataclass(frozen=True, slots=True)
class Appeared(Event):
    actor: int


@dataclass(frozen=True, slots=True)
class GateMoved(Event):
    at: Vec2d
    shut: bool
    by_a_switch: bool


@dataclass(frozen=True, slots=True)
class SwitchMoved(Event):
    """A lever was thrown either way, a lock was opened, or a plate went down or came up."""

    what: str
    at: Vec2d
    on: bool


@dataclass(frozen=True, slots=True)
class LandingReached(Event):
    name: str


@dataclass(frozen=True, slots=True)
class BossRoared(Event):
    """A boss woke, or began a new phase."""

    boss: int


@dataclass(frozen=True, slots=True)
class Blinked(Event):
    actor: int
    left: Vec2d


@dataclass(frozen=True, slots=True)
class Ended(Event):
    """The story is over, and the credits are due."""


@dataclass(frozen=True, slots=True)
class TideRose(Event):
    tide: int


@dataclass(frozen=True, slots=True)
class TideFell(Event):
    tide: int


@dataclass(frozen=True, slots=True)
class RationsGiven(Event):
    potion: str
    count: int


@dataclass(frozen=True, slots=True)
class Shouted(Event):
    pass


@dataclass(frozen=True, slots=True)
class Used(Event):
    thing: int
    kind: ThingKind


@dataclass(frozen=True, slots=True)
class ChestAppeared(Event):
    at: Vec2d


@dataclass(frozen=True, slots=True)
class GoldWon(Event):
    amount: int
    at: Vec2d


@dataclass(frozen=True, slots=True)
class ItemWon(Event):
    item: Item
    at: Vec2d


@dataclass(frozen=True, slots=True)
class ItemGiven(Event):
    """A scenario or the console gave an item."""

    item: Item


@dataclass(frozen=True, slots=True)
class ItemTaken(Event):
    """A scenario or a lock took an item."""

    item: Item


@dataclass(frozen=True, slots=True)
class GearChanged(Event):
    pass


@dataclass(frozen=True, slots=True)
class Drank(Event):
    potion: str


@dataclass(frozen=True, slots=True)
class SkillUnlocked(Event):
    skill: str
    """This may be a fork or a keystone too."""


@dataclass(frozen=True, slots=True)
class IsletWon(Event):
    beacon: Vec2d


@dataclass(frozen=True, slots=True)
class FloodCame(Event):
    """The warning is over, and the water is on its way."""


@dataclass(frozen=True, slots=True)
class WhisperTaken(Event):
    whisper: str
    by_pair: bool = False
    """Whether it came by itself, since she holds both of its pair."""


@dataclass(frozen=True, slots=True)
class VoyageEnded(Event):
    """The logbook's latest entry tells the rest."""

    outcome: Outcome


@dataclass(frozen=True, slots=True)
class DeedsDone(Event):
    deeds: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class FittingBought(Event):
    fitting: str


@dataclass(frozen=True, slots=True)
class PointsRefunded(Event):
    """A save from an earlier version had paid more for its skills than they now cost."""

    points: int


@dataclass(frozen=True, slots=True)
class LevelGained(Event):
    level: int


@dataclass(frozen=True, slots=True)
class StatChanged(Event):
    stat: str
    old: float
    new: float
    cause: str


@dataclass(frozen=True, slots=True)
class Spoke(Event):
    """A line was said in passing, and waits for no answer."""

    speaker: str | None
    text: str
    mood: str | None = None
    idly: bool = False
    """An idle line can wait until a fight is over."""


@dataclass(frozen=True, slots=True)
class ScenarioFailed(Event):
    """A line of a mod's scenario could not be carried out. The game goes on without the rest of it."""

    message: str


@dataclass(frozen=True, slots=True)
class ConsoleReplied(Event):
    line: str
    """This is a translation key."""
    values: Mapping[str, object]
    failed: bool = False


@dataclass(frozen=True, slots=True)
class Teleported(Event):
    pass


@dataclass(frozen=True, slots=True)
class RulesSwapped(Event):
    pass


@dataclass(frozen=True, slots=True)
class SaveRequested(Event):
    """The host writes the slot; the rules never touch a disk."""

    slot: int
    name: str
