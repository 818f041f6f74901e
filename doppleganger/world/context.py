"""What an effect knows about its cause."""

from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.world.actors import Actor
from doppleganger.world.loadout import GrantedAbility
from stats import FrozenSheet


class Context(NamedTuple):
    """A context is made when an ability is used or a trigger fires, and effects hand it inward."""

    caster: Actor
    sheet: FrozenSheet
    """The caster's numbers at that moment, so that a shot hits as hard as when it was fired."""
    modifiers: FrozenSheet
    """The sheet whose stats modify cost, size, damage and the like. The ghost uses the captain's."""
    source: str
    """The id that damage is credited to."""
    granter: str
    tags: frozenset[str]
    aim: Vec2d
    heading: Vec2d
    """The direction in which the effect travels. It is zero for one that comes from no side."""
    reach: float = 0
    """The ability's `Range`, or 0 if it gives none."""
    granted: GrantedAbility | None = None
    """The ability in use, or the one whose use fired the trigger."""
    target: Actor | None = None
    touched: bool = False
    """Whether the target has been reached, rather than only aimed at."""
    warned: bool = False
    """Whether the target was reached by way of a mark, so that a double need not warn it again."""
    spot: Vec2d | None = None
    """Where an effect with no `At` happens. None is wherever the caster stands."""
    centre: Vec2d | None = None
    """What a pull draws toward. None is the caster."""
    depth: int = 0
    """How many triggers and chained abilities lie between this and the use that began it all."""
    stacks: int = 1
    damage: float = 0
    charged: bool = False
    foes: int = 0
    strong_foes: int = 0
    rolls_dice: bool = True
    """This is False when the bot or the HUD only asks, since asking must not change the game."""
