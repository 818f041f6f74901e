"""The game's only sources of chance."""

from random import Random


class Dice:
    """Seeded streams for one visit to a zone, kept apart so that one more sword blow changes no loot."""

    def __init__(self, seed: int, visit: int) -> None:
        self.spawns = Random(f"{seed}/{visit}/spawns")
        self.combat = Random(f"{seed}/{visit}/combat")
        self.story = Random(f"{seed}/{visit}/story")
        self.loot = Random(f"{seed}/{visit}/loot")
