"""Everything that a player, or the bot, can ask of the game. Positions are in tiles, never pixels."""

from dataclasses import dataclass

from pymunk import Vec2d

from doppleganger.core.words import Difficulty, Holder, Shelf, Slot


@dataclass(frozen=True, slots=True)
class WalkTo:
    at: Vec2d


@dataclass(frozen=True, slots=True)
class Stride:
    """Walk that way for one tick, sliding along whatever is in the way."""

    heading: Vec2d


@dataclass(frozen=True, slots=True)
class Attack:
    """Close in on an enemy and strike it once."""

    enemy: int


@dataclass(frozen=True, slots=True)
class StrikeAt:
    """Strike without moving."""

    at: Vec2d


@dataclass(frozen=True, slots=True)
class ShootAt:
    at: Vec2d


@dataclass(frozen=True, slots=True)
class Use:
    """Walk up to a thing and use it."""

    thing: int


@dataclass(frozen=True, slots=True)
class Cast:
    key: int
    at: Vec2d


@dataclass(frozen=True, slots=True)
class Sidestep:
    toward: Vec2d


@dataclass(frozen=True, slots=True)
class Shout:
    pass


@dataclass(frozen=True, slots=True)
class Drop:
    place: int


@dataclass(frozen=True, slots=True)
class Drink:
    potion: str


@dataclass(frozen=True, slots=True)
class Equip:
    place: int


@dataclass(frozen=True, slots=True)
class Unequip:
    slot: Slot
    to: int | None = None
    """The item lands at this place if it can, as with each command that has a `to`."""


@dataclass(frozen=True, slots=True)
class Rearrange:
    """Move an item in the bag. It trades places with what is there, or tops up a stack of its kind."""

    place: int
    to: int


@dataclass(frozen=True, slots=True)
class SortBag:
    pass


@dataclass(frozen=True, slots=True)
class Lock:
    """Lock a piece of gear against being sold, broken down or dropped, or unlock it."""

    holder: Holder
    locked: bool


@dataclass(frozen=True, slots=True)
class LookAt:
    """Note that the player has seen the item at this place in the bag, which is then no longer new."""

    place: int


@dataclass(frozen=True, slots=True)
class SetDifficulty:
    difficulty: Difficulty


@dataclass(frozen=True, slots=True)
class EarnRelic:
    """Earn a relic that the maze's save holds. A replay has the command, and needs no such save."""

    relic: str


@dataclass(frozen=True, slots=True)
class LearnLesson:
    """Note in the save that the player has done what a lesson teaches."""

    lesson: str


@dataclass(frozen=True, slots=True)
class Unlock:
    """Buy a skill, a fork or a keystone. Aboard, it may take the place of one that excludes it."""

    node: str


@dataclass(frozen=True, slots=True)
class GiveUp:
    """Hand back a fork or a keystone aboard, for its points."""

    node: str


@dataclass(frozen=True, slots=True)
class AssignSkill:
    key: int
    skill: str


@dataclass(frozen=True, slots=True)
class AssignPotion:
    key: int
    potion: str


@dataclass(frozen=True, slots=True)
class Sail:
    landing: str
    """This is a zone's id, for its start, or an id that `landing_id` made."""


@dataclass(frozen=True, slots=True)
class RaiseTide:
    """Raise the tide, at the helm, once every treasure has been found or if it has been higher."""


@dataclass(frozen=True, slots=True)
class LowerTide:
    """Lower the tide, at the helm."""


@dataclass(frozen=True, slots=True)
class WeighAnchor:
    """Begin a voyage on the Uncharted Sea, at the helm."""

    code: str


@dataclass(frozen=True, slots=True)
class TakeWhisper:
    whisper: str


@dataclass(frozen=True, slots=True)
class SetCourse:
    """Go on from an islet that is won, by the course with this index."""

    course: int


@dataclass(frozen=True, slots=True)
class TurnForHome:
    """End the voyage, at the beacon or the boat. The plunder is lost unless the islet is won."""


@dataclass(frozen=True, slots=True)
class BuyFitting:
    fitting: str


@dataclass(frozen=True, slots=True)
class Save:
    slot: int
    name: str


@dataclass(frozen=True, slots=True)
class Answer:
    """Go on with a conversation, with the index of a choice if it offers any."""

    choice: int | None = None


@dataclass(frozen=True, slots=True)
class Buy:
    shelf: Shelf
    place: int
    to: int | None = None


@dataclass(frozen=True, slots=True)
class Sell:
    place: int


@dataclass(frozen=True, slots=True)
class SellJunk:
    pass


@dataclass(frozen=True, slots=True)
class Stow:
    place: int
    to: int | None = None


@dataclass(frozen=True, slots=True)
class Fetch:
    place: int
    to: int | None = None


@dataclass(frozen=True, slots=True)
class RearrangeStash:
    place: int
    to: int


@dataclass(frozen=True, slots=True)
class SortStash:
    pass


@dataclass(frozen=True, slots=True)
class StowGold:
    """A negative amount takes gold out of the stash."""

    amount: int


@dataclass(frozen=True, slots=True)
class Reroll:
    """Pay for new rolls to choose from. `affix` is one of the item's, or the item's own id for its power."""

    holder: Holder
    affix: str


@dataclass(frozen=True, slots=True)
class KeepRoll:
    """Take one of the rolls on offer, or with none keep the old one."""

    holder: Holder
    choice: int | None


@dataclass(frozen=True, slots=True)
class BreakDown:
    place: int


@dataclass(frozen=True, slots=True)
class BreakJunk:
    pass


@dataclass(frozen=True, slots=True)
class Temper:
    """Bring a unique up to the best tier and tide that the captain has reached."""

    holder: Holder


@dataclass(frozen=True, slots=True)
class Eat:
    meal: str


@dataclass(frozen=True, slots=True)
class Console:
    """Run a line that was typed at the playtester's console, with the pointer at that spot."""

    line: str
    at: Vec2d


Order = WalkTo | Stride | Attack | StrikeAt | ShootAt | Use
"""The captain follows an order until it is done, or another replaces it."""

WorldCommand = Order | Cast | Sidestep | Shout | Drop
CampaignCommand = (
    Drink
    | Equip
    | Unequip
    | Rearrange
    | SortBag
    | Lock
    | LookAt
    | Unlock
    | GiveUp
    | AssignSkill
    | AssignPotion
)
StashCommand = Stow | Fetch | RearrangeStash | SortStash | StowGold
CounterCommand = Buy | Sell | SellJunk | Reroll | KeepRoll | BreakDown | BreakJunk | Temper | Eat
TradeCommand = StashCommand | CounterCommand
VoyageCommand = WeighAnchor | TakeWhisper | SetCourse | TurnForHome | BuyFitting
Deed = WorldCommand | CampaignCommand | TradeCommand | VoyageCommand | Sail | RaiseTide | LowerTide | Save
"""These commands work only while the captain is alive and nobody speaks."""
Command = Deed | SetDifficulty | EarnRelic | LearnLesson | Answer | Console
