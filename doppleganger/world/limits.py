"""The limits that keep a loop in a mod from hanging the game. What would go past one does not happen."""

from dataclasses import dataclass

DEEPEST_CHAIN = 8
"""This many triggers and chained abilities can set each other off in a row."""
DIRECT_WORK, CHAINED_WORK = 4000, 600
"""This many effects can run in one tick, straight from an ability and by way of a chain."""
WORK_OF_A_BODY = 20
"""Making a ghost or a summon takes about as long as this many other effects."""
MOST_SHOTS = 500
MOST_HAZARDS = 500
MOST_SUMMONED = 60


@dataclass(slots=True)
class WorkBudget:
    """Chains have a budget of their own, so that a runaway one cannot stop anybody's plain attack."""

    direct: int = DIRECT_WORK
    chained: int = CHAINED_WORK

    def spend(self, depth: int, work: int = 1) -> bool:
        """Tell whether there is still room for work at that depth of a chain."""
        if depth:
            self.chained -= work
            return self.chained >= 0 and depth <= DEEPEST_CHAIN
        self.direct -= work
        return self.direct >= 0
