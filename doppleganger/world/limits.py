"""The limits that keep a loop in a mod from hanging the game. What would go past one does not happen."""

from dataclasses import dataclass

DEEPEST_CHAIN = 8
"""This many triggers and chained abilities can set each other off in a row."""
DEEPEST_INSIDE = 32
"""This many effects can run inside one another by way of `use`, which Python's stack has room for."""
DIRECT_WORK, CHAINED_WORK = 2500, 600
"""This much work can be done in one tick, straight from an ability and by way of a chain. A hit is 1."""
WORK_OF_A_SHEET = 3
"""Changing a sheet, or reading one that has changed, takes about as long as this many hits."""
WORK_OF_A_SEARCH = 3
"""So does looking for the nearest foe, or for ground to move to."""
WORK_OF_A_BODY = 20
"""Making a ghost or a summon takes about as long as this many hits."""
TRIGGERS_PER_WORK = 16
"""Passing over this many triggers that are not due takes about as long as one hit."""
MOST_STATUSES = 24
MOST_SHOTS = 500
MOST_HAZARDS = 500
MOST_SUMMONED = 60


@dataclass(slots=True)
class WorkBudget:
    """Chains have a budget of their own, so that a runaway one cannot stop anybody's plain attack."""

    direct: int = DIRECT_WORK
    chained: int = CHAINED_WORK
    inside: int = 0
    """How many lists of effects are running, one inside another."""

    def spend(self, depth: int, work: int = 1) -> bool:
        """Tell whether there is still room for work at that depth of a chain."""
        if depth:
            self.chained -= work
            return self.chained >= 0 and depth <= DEEPEST_CHAIN
        self.direct -= work
        return self.direct >= 0
