"""How the bot goes about an islet's task, from what the HUD and the minimap show."""

from doppleganger.core.commands import Command
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception
from doppleganger.world.actors import Enemy
from doppleganger.world.state import World


class TaskPlanner:
    def __init__(self, world: World, perception: Perception, navigator: Navigator) -> None:
        self._world, self._perception, self._navigator = world, perception, navigator

    def worth_fighting(self, targets: list[Enemy]) -> list[Enemy]:
        return targets

    def pursue(self) -> list[Command] | None:
        """Return None if the task asks only that she search the islet and fight."""
        return None
