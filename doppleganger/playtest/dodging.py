"""What the bot sees coming, and where it steps to avoid it."""

from pymunk import Vec2d

from doppleganger.core.marks import Mark
from doppleganger.playtest.perception import Perception, is_walk_in_view
from doppleganger.world.abilities.effects.glare import shadow_in
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World

_ESCAPES = (0.7, 1.2, 1.8, 2.6, 3.4)
_TURNS = (0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180)
_MARGIN = 0.2
_LINE_OF_FIRE = 0.3
_LOOKS_AHEAD = 0.8


class Dangers:
    """These are the marks on the ground, and the paths of what flies or charges, at one moment."""

    def __init__(self, world: World, perception: Perception) -> None:
        self._world, seen = world, perception.hazards()
        self.is_followed = any(hazard.victim is world.captain for hazard in seen)
        """Whether a mark goes wherever she does, so that there is no stepping out of it yet."""
        self._hazards = [each for each in seen if each.victim is not world.captain and not each.shadow_width]
        self.glare = next((each for each in seen if each.shadow_width), None)
        """No step leaves a glare, so it is kept apart from the marks."""
        self.shadow = shadow_in(world, self.glare) if self.glare else None
        self._marks = [hazard.mark for hazard in self._hazards] + _paths_seen(world, perception)

    def ticks_until_struck(self) -> int | None:
        """Return when the first mark under the captain fills, unless she also stands in a lasting danger."""
        tick, under = self._world.tick, self.at(self._world.captain.at)
        filling = [each for each in self._hazards if each.mark in under and tick < each.lands == each.ends]
        return min(each.lands for each in filling) - tick if under and len(filling) == len(under) else None

    def at(self, spot: Vec2d) -> list[Mark]:
        return [mark for mark in self._marks if mark.touches(spot, self._world.captain.radius + _MARGIN)]

    def bar_the_way(self, goal: Vec2d) -> bool:
        here = self._world.captain.at
        return bool(self._marks and self.at(here + (goal - here).normalized() * _LOOKS_AHEAD))

    def way_out(self, toward: Vec2d, distances: tuple[float, ...] = _ESCAPES) -> Vec2d | None:
        """Return the nearest unmarked ground, as close to that direction as may be, and shaded if any is."""
        here, heading = self._world.captain.at, Vec2d(1, 0).rotated(toward.angle)
        ways = (here + heading.rotated_degrees(turn) * far for far in distances for turn in _TURNS)
        clear = (way for way in ways if not self.at(way) and self._is_open(way))
        if (shadow := self.shadow) and shadow.covers(here):
            return min(clear, key=lambda way: not shadow.covers(way, _MARGIN), default=None)
        return next(clear, None)

    def _is_open(self, way: Vec2d) -> bool:
        world, here = self._world, self._world.captain.at
        if not is_walk_in_view(world, way):
            return False
        first_step = here + (way - here).normalized() * world.captain.radius * 2
        return not any(
            world.physics.bodies_near(spot, 0, Layer.ENEMY) for spot in (way, (here + way) / 2, first_step)
        )


def _paths_seen(world: World, perception: Perception) -> list[Mark]:
    shots = [
        Mark("lane", shot.at, shot.range_left, _LINE_OF_FIRE, shot.velocity.normalized())
        for shot in perception.shots()
    ]
    return shots + perception.charges()
