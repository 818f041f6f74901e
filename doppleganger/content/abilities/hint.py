"""When the bot, an enemy or the ghost uses an ability."""

from typing import Literal

from doppleganger.content.abilities.numbers import Amount, Condition, Number, Tiles
from doppleganger.content.abilities.vocabulary import AbilityRecord, Tags


class Hint(AbilityRecord):
    """Nobody knows an ability by name, so all who are not the player choose by its hint."""

    within: Tiles | None = None
    """It is used on a foe whose body is this near. By default that is a little inside its `Range`."""
    beyond: Tiles = Number(0)
    """It is used only on a foe whose body is at least this far."""
    from_: Literal["self", "ghost"] = "self"
    """Whose body the bot measures those distances from. For an escape, `ghost` means that it leads there."""
    if_: Condition | None = None
    """It is used only if this is not 0. It may read `foes` and `strong_foes`."""
    priority: Amount = Number(0)
    """Of the abilities that could be used, an enemy takes one with the highest priority, at random."""
    purpose: Literal["attack", "decoy", "escape", "guard", "mend", "support"] = "attack"
    """The bot aims an `attack` at a foe, and places a `decoy` behind one. It leaves danger by an `escape`,
    and stands in it behind a `guard`. An enemy or a summon aims a `mend` at its most hurt friend, and uses a
    `support` on itself, both before any attack. The bot kills first whoever has either.
    """
    before: Tags = frozenset()
    """The bot uses it just before a basic attack with one of these tags, `melee` or `shot`."""

    @property
    def is_aid(self) -> bool:
        """Whether it is for the caster's own side, and so aimed at no foe."""
        return self.purpose in {"mend", "support"}
