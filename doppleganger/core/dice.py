"""The game's only sources of chance."""

from random import Random


class Dice:
    """Each visit to a zone has seeded streams, kept apart so that one more blow changes no loot."""

    def __init__(self, seed: int, visit: int, islet: int | None = None) -> None:
        """An islet's own seed decides its spawns, so that they are the same for all who have its code."""
        self.spawns = Random(f"{seed}/{visit}/spawns" if islet is None else f"{islet}/spawns")
        self.combat = Random(f"{seed}/{visit}/combat")
        self.story = Random(f"{seed}/{visit}/story")
        self.loot = Random(f"{seed}/{visit}/loot")


def dice_for(seed: int, visit: int, subject: str) -> Random:
    """Return a stream for one thing in a zone, which rolls alike whatever else is there."""
    return Random(f"{seed}/{visit}/for/{subject}")
