"""A bout is one fight on the sparring ground, a tick at a time, so that a window can show it."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from doppleganger.campaign.voyages.whispers import try_out
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Command
from doppleganger.core.events import Died, Event
from doppleganger.core.folders import RESOURCES
from doppleganger.core.items import Item
from doppleganger.game.game import Game
from doppleganger.maps.islands import Island, Zone
from doppleganger.playtest.sparring.entrant import Entrant
from doppleganger.playtest.sparring.fighter import Fighter
from doppleganger.playtest.sparring.opponents import Opponent, Opposition
from doppleganger.playtest.sparring.score import Score
from doppleganger.world.abilities.skills import refresh_loadout
from doppleganger.world.actors import SUMMONED, Enemy
from stats import PoolChange

_GROUND = RESOURCES / "maps" / "sparring.tmx"
_WOUNDED = 0.25


def _sparring_ground(level: int) -> Zone:
    """The ground has no manifest, so it is on no chart, and no island of a mod can have its zone's id."""
    entry = {"Map": _GROUND.name, "Name": "spar/ground", "Level": level, "Music": "caribbean"}
    scenery = {"Weather": "sun", "Life": ["fish"]}
    island = Island.read({"Id": "sparring", "Name": "spectate/bot", "Zones": [entry | scenery]}, _GROUND)
    return Zone(island.zone_id(0), island, island.zones[0], _GROUND)


class Bout:
    def __init__(self, entrant: Entrant, opponents: Sequence[Opponent], seconds: float) -> None:
        self.entrant, self.opponents, self.length = entrant, opponents, max(1, ticks(seconds))
        self.score = Score()
        self.last_command: Command | None = None
        # A game begins aboard, so the ground stands in for the ship, whose map need then not be read.
        islands = copy(entrant.content.islands)
        islands.ship = _sparring_ground(entrant.enemy_level)
        self.game = Game(replace(entrant.content, islands=islands), entrant.progress)
        world = self._world = self.game.world
        try_out(self.game.campaign, [name for name in entrant.given if name in world.rules.whispers])
        refresh_loadout(world)
        self._fighter = Fighter(world, entrant.build, entrant.needs)
        self._pass_on = world.emit
        world.emit = world.campaign.emit = self._overhear
        # No scenario runs, not even that of a boss's last phase.
        world.scenarios_wait_until = self.length + 1
        world.captain.sheet.listen_to_pools(self._keep_her_standing)
        if entrant.needs.wounded:
            world.captain.health.adjust(world.captain.health.maximum * (_WOUNDED - 1))
        self._opposition = Opposition(world, opponents)

    @property
    def tick(self) -> int:
        return self._world.tick

    @property
    def finished(self) -> bool:
        return self.tick >= self.length

    def step(self) -> list[Event]:
        world, bag = self._world, self.game.campaign.bag
        for potion in self.entrant.needs.potions:
            if not bag.count(potion):
                bag.add(Item(id=potion))
        commands = self._fighter.decide()
        self.last_command = commands[-1] if commands else self.last_command
        # A zone that is cleared already sets out no chests when its last enemy falls.
        world.cleared = True
        events = self.game.step(commands)
        world.cleared = False
        self._opposition.replace_the_fallen()
        self.score.end_tick()
        return events

    def fight_to_the_end(self) -> None:
        while not self.finished:
            self.step()

    def _overhear(self, event: Event) -> None:
        self.score.notice(event, self._world)
        self._fighter.notice(event)
        if isinstance(event, Died) and isinstance(fallen := self._world.actor(event.actor), Enemy):
            # Like a summoned enemy it then pays nothing, though it took none of the summons' room in life.
            fallen.pack = SUMMONED
        self._pass_on(event)

    def _keep_her_standing(self, change: PoolChange) -> None:
        """Her health is refilled as it runs out, which is before the hit asks whether she has died."""
        health = self._world.captain.health
        if change.new <= 0 and change.pool == self._world.rules.pack.binds[Bind.HEALTH]:
            self.score.falls += 1
            health.adjust(health.maximum)
