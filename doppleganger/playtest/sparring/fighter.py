"""The bot in a bout. It fights as in the campaign, and makes a point of what it was given."""

from dataclasses import replace

from doppleganger.content.binds import Pool
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Command, Drink, WalkTo
from doppleganger.core.events import Event, Hit
from doppleganger.core.words import AttackKind
from doppleganger.playtest.bot import BETWEEN_CLICKS
from doppleganger.playtest.builds import Build
from doppleganger.playtest.casting import cast_a_skill, get_in_range
from doppleganger.playtest.dodging import Dangers
from doppleganger.playtest.fighting import choose_target, dodge, fight, shoot_if_ready, walk_with_care
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception
from doppleganger.playtest.sparring.needs import Anatomy, Needs
from doppleganger.world.abilities.effects.ghost import Dismiss
from doppleganger.world.actors import Enemy, Ghost
from doppleganger.world.state import World

_BETWEEN_DRINKS = ticks(5)
_BETWEEN_HITS_TAKEN, _PATIENCE = ticks(4), ticks(6)
_GHOSTS_LAST_MOMENTS = ticks(2)
"""A ghost that is needed is not blown up before these."""
_LETS_IT_COME_WITHIN = 1.0


class Fighter:
    """It reads the world and answers with a player's commands."""

    def __init__(self, world: World, build: Build, needs: Needs) -> None:
        self._world, self._build, self._needs = world, build, needs
        self._perception = Perception(world, build)
        self._navigator = Navigator(world, self._perception)
        self._last_seen = world.captain.at
        self._captain_hit_at = self._ghost_hit_at = -_BETWEEN_HITS_TAKEN
        self._drinks_at = 0
        abilities = (each.id for each in world.captain.loadout.abilities)
        ending_the_ghost = frozenset(name for name in abilities if Anatomy(world.rules, [name]).all(Dismiss))
        self._sparing_the_ghost = replace(build, withholds=ending_the_ghost)

    def notice(self, event: Event) -> None:
        world = self._world
        if isinstance(event, Hit) and event.target == world.captain.id:
            self._captain_hit_at = world.tick
        elif isinstance(event, Hit) and isinstance(world.actor(event.target), Ghost):
            self._ghost_hit_at = world.tick

    def decide(self) -> list[Command]:
        if self._world.tick % BETWEEN_CLICKS:
            return []
        self._perception.look()
        if not self._perception.enemies:
            return self._search()
        self._navigator.stop()
        self._last_seen = self._perception.enemies[0].at
        return self._drink() + self._fight(choose_target(self._world, self._perception.enemies))

    def _search(self) -> list[Command]:
        """She gives a replacement time to show, goes where she last saw an enemy, and then looks about."""
        world, perception, goal = self._world, self._perception, self._last_seen
        if any(perception.on_screen(enemy.at) for enemy in world.active_enemies):
            return []
        return self._navigator.explore() if perception.on_screen(goal) else self._navigator.head_for(goal)

    def _drink(self) -> list[Command]:
        world, potions = self._world, self._world.rules.potions
        if world.tick < self._drinks_at:
            return []
        drinks: list[Command] = [
            Drink(potion)
            for potion in self._needs.potions
            if (pool := potions[potion].restores) is None or Pool(world.captain.sheet, pool).share < 1
        ]
        self._drinks_at = world.tick + _BETWEEN_DRINKS * bool(drinks)
        return drinks

    def _fight(self, target: Enemy) -> list[Command]:
        world, perception, build, needs = self._world, self._perception, self._build, self._needs
        if needs.ghost and world.ghost and world.ghost.fades_at - world.tick > _GHOSTS_LAST_MOMENTS:
            build = self._sparing_the_ghost
        if needs.captain_is_hit and self._is_waiting(self._captain_hit_at) and not world.ghost:
            is_near = world.captain.gap_to(target) < _LETS_IT_COME_WITHIN
            return [WalkTo(world.captain.at if is_near else target.at)]
        dangers = Dangers(world, perception)
        if commands := dodge(world, perception, build, dangers) or cast_a_skill(
            world, perception, build, target
        ):
            return commands
        if needs.ghost_is_hit and world.ghost and self._is_waiting(self._ghost_hit_at):
            return [WalkTo(world.captain.at)]
        if spot := get_in_range(world, build, dangers, target):
            return walk_with_care(world, dangers, spot, WalkTo(spot))
        shot = shoot_if_ready(world, target) if AttackKind.SHOT in needs.attacks else []
        return shot or fight(world, perception, build, dangers, target)

    def _is_waiting(self, last_hit: int) -> bool:
        """She holds back until a hit lands, and fights on for a while after it, or if none comes."""
        return (self._world.tick - last_hit) % (_BETWEEN_HITS_TAKEN + _PATIENCE) >= _BETWEEN_HITS_TAKEN
