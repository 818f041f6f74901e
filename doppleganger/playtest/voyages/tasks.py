"""How the bot goes about an islet's task, from the marks, the arrow and the tracker that the HUD shows."""

import math

from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast, Command
from doppleganger.core.words import Goal, ThingKind
from doppleganger.maps.switches import PLATE_RADIUS
from doppleganger.playtest.bot import BETWEEN_CLICKS
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception, is_walk_in_view
from doppleganger.playtest.voyages.arrow import Arrow
from doppleganger.playtest.voyages.searching import Searching
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.use import why_unusable
from doppleganger.world.actors import Enemy
from doppleganger.world.state import World
from doppleganger.world.tasking import Asks, TaskMark, along_the_trail
from doppleganger.world.voyages.common import chiefs_of
from doppleganger.world.voyages.tasks import goal_of, task_marks

_RUNS_WITHIN, _HURRIES_WITHIN = 2.0, 7.0
"""With the flood this near she stops fighting, and she stops turning aside."""
_STALKS_FROM, _AHEAD_OF_THE_QUARRY = 4.6, 0.9
_WAITS_FOR_THE_GHOST, _WAITS_FOR_A_FOE = ticks(4), ticks(15)
_ON_THE_SPOT, _AT_HAND = 0.25, 1.0
_WELL_INSIDE, _ABOUT_THERE = 0.5, 2.0
_WORTH_A_DASH = 12.0


class TaskPlanner:
    def __init__(self, world: World, perception: Perception, navigator: Navigator) -> None:
        self._world, self._perception, self._navigator = world, perception, navigator
        self._arrow = Arrow(world, navigator)
        self._searching = Searching(world, self._arrow)
        self._cache: Vec2d | None = None
        self._given_up: list[Vec2d] = []
        self._waited = self._last_saw_a_foe = 0

    def worth_fighting(self, targets: list[Enemy]) -> list[Enemy]:
        """She startles no quarry, wastes no blow on one that runs, and leaves a fight to the flood."""
        world, marks = self._world, self._marks()
        if targets:
            self._last_saw_a_foe = world.tick
        if "reach" in marks and self._lead() < _RUNS_WITHIN and not self._is_in(marks["reach"], _ABOUT_THERE):
            return []
        if not world.task or ("hold" in marks and marks["hold"].share is not None):
            return [each for each in targets if each.awake]
        return [each for each in targets if not each.flight or world.tick < each.staggered_until]

    def urgent(self) -> list[Command] | None:
        """Return None if the task can wait for a shrine or a chest."""
        match next(iter(self._marks().values()), None):
            case TaskMark("reach"):
                is_pressing = self._lead() < _HURRIES_WITHIN
            case TaskMark(asks="hold" | "dig", share=share):
                is_pressing = share is not None
            case mark:
                is_pressing = (
                    mark is not None and mark.asks in {"ghost", "enter"} and "chief" not in self._marks()
                )
        return self.lead_on() if is_pressing else None

    def lead_on(self) -> list[Command]:
        world, marks = self._world, self._marks()
        if goal_of(world) is Goal.CLEAR or not marks:
            # The HUD points to the nearest foe whenever none is in sight.
            return self._arrow.follow_the_nearest(world.enemies)
        if "chief" in marks:
            # She would rather meet the pinned chiefs one at a time than all together.
            return self._arrow.follow_the_nearest(chiefs_of(world))
        match mark := next(iter(marks.values())):
            case TaskMark("quarry"):
                return self._stalk(mark, marks.get("cut_off"))
            case TaskMark("search"):
                return self._searching.search(mark)
            case TaskMark("dig"):
                return self._dig(mark)
            case TaskMark("ghost"):
                return self._hold_both(mark, marks["captain"])
            case TaskMark("reach") if cache := self._cache_to_grab():
                return self._arrow.follow(cache)
        if mark.asks != "hold" and (lurkers := self._lurkers()):
            return self._arrow.follow_the_nearest(lurkers)
        return self._arrow.wait() if self._is_in(mark, _WELL_INSIDE) else self._arrow.follow(mark.at)

    def _lurkers(self) -> list[Enemy]:
        """The minimap pins the foes that are awake. She goes after those that have long kept out of sight."""
        world = self._world
        is_overdue = world.tick - self._last_saw_a_foe >= _WAITS_FOR_A_FOE
        return [each for each in world.active_enemies if each.awake and each.alive and is_overdue]

    def _marks(self) -> dict[Asks, TaskMark]:
        """Return the first mark of each sort, in their order."""
        marks: dict[Asks, TaskMark] = {}
        for mark in task_marks(self._world):
            marks.setdefault(mark.asks, mark)
        return marks

    def _is_in(self, mark: TaskMark, radii: float) -> bool:
        return self._world.captain.at.get_distance(mark.at) <= mark.radius * radii

    def _lead(self) -> float:
        """The tracker says how far behind the water is."""
        flood = self._world.flood
        return flood.lead_at(self._world.captain.at) if flood and flood.reach >= 0 else math.inf

    def _cache_to_grab(self) -> Vec2d | None:
        """She keeps to a cache that she has turned for, and gives it up for good if the water nears."""
        here = self._world.captain.at
        caches = [mark.at for mark in task_marks(self._world) if mark.asks == "grab"]
        if self._lead() < _HURRIES_WITHIN:
            self._given_up += filter(None, [self._cache])
            self._cache = None
        elif self._cache not in caches:
            near = (at for at in caches if here.get_distance(at) <= _WORTH_A_DASH)
            self._cache = next((at for at in near if at not in self._given_up), None)
        return self._cache

    def _stalk(self, quarry: TaskMark, cut_off: TaskMark | None) -> list[Command]:
        """She stops short of it, and raises the ghost on its trail."""
        world = self._world
        if cut_off and world.captain.at.get_distance(quarry.at) <= _STALKS_FROM:
            spot = along_the_trail(cut_off.trail, _AHEAD_OF_THE_QUARRY)
            if self._waited < _WAITS_FOR_THE_GHOST and world.physics.in_plain_sight(world.captain.at, spot):
                self._waited += BETWEEN_CLICKS
                return self._arrow.wait() + ([] if world.ghost else self._cast_the_ghost(spot))
        else:
            self._waited = 0
        return self._arrow.follow(quarry.at)

    def _dig(self, mark: TaskMark) -> list[Command]:
        world = self._world
        if world.using is ThingKind.CROSS and world.captain.at.get_distance(mark.at) <= _AT_HAND:
            return []
        cross = next(thing for thing in world.usable(ThingKind.CROSS) if thing.at == mark.at)
        return self._navigator.use(cross) if is_walk_in_view(world, mark.at) else self._arrow.follow(mark.at)

    def _hold_both(self, ghosts: TaskMark, hers: TaskMark) -> list[Command]:
        """She stands on a plate first, so that the ghost ends up there even if its key swaps."""
        ghost, here = self._world.ghost, self._world.captain.at
        is_placed = ghost and ghost.at.get_distance(ghosts.at) <= PLATE_RADIUS
        if not is_placed and here.get_distance(hers.at) <= _ON_THE_SPOT:
            return self._cast_the_ghost(hers.at)
        return self._arrow.follow(hers.at)

    def _cast_the_ghost(self, at: Vec2d) -> list[Command]:
        world, keys = self._world, self._world.campaign.progress.skill_keys
        ability = ability_of(world, skill := world.rules.tuning.start_skill)
        is_ready = skill in keys and ability and not why_unusable(world, world.captain, ability, at)
        return [Cast(keys.index(skill), at)] if is_ready else []
