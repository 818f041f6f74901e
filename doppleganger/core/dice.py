"""The game's only sources of chance."""

from random import Random


class Dice:
    """Each visit to a zone has seeded streams, kept apart so that one more blow changes no loot."""

    def __init__(self, seed: int, visit: int) -> None:
        self.spawns = Random(f"{seed}/{visit}/spawns")
        self.combat = Random(f"{seed}/{visit}/combat")
        self.story = Random(f"{seed}/{visit}/story")
        self.loot = Random(f"{seed}/{visit}/loot")
