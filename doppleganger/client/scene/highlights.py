"""What keeps the captain, the ghost and her attacker easy to find in a fight."""

import math
from collections.abc import Callable

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import CAPTAIN, GHOST, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.figures import Figures, Shown
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.silhouettes import (
    backdrop,
    front_of_ring,
    ring_of,
    silhouette_of,
    warning_sign,
)
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import TILE_WIDTH
from doppleganger.world.actors import Actor, Boss
from doppleganger.world.state import World

_IN_THE_WAY = WHITE.faded(0.72)
_GHOSTS_LINE = Colour.of("c8fff6")
_ATTACKERS_LINE = Colour.of("fff04a")
_CROWD = 5
_PRESSES_HER = 1.5
_FIGHT_LINGERS, _CROWD_LINGERS = ticks(1.5), ticks(0.5)
_BODY_WIDTH, _BELOW_FEET = 28, 6
_POINTER_HEIGHT, _BAR_HEIGHT = 15, 7


class Highlights:
    def __init__(self, world: World, camera: Camera, figures: Figures) -> None:
        self._world, self._camera, self._figures = world, camera, figures
        self._captain: Shown | None = None
        self._pair: list[Shown] = []
        """These are the ghost and then the captain, while they live and are in view."""
        self._sign: list[Box] = []
        """This holds the box of the warning sign, if one has been drawn in this frame."""
        self._fight_ends = self._crowd_ends = 0

    def watch_for_a_fight(self) -> None:
        """A fight lasts while an enemy is awake in view. It lingers, as a crowd does, so nothing flickers."""
        world, captain = self._world, self._world.captain
        if any(each.awake and self._camera.shows(each.at) for each in world.active_enemies):
            self._fight_ends = world.tick + _FIGHT_LINGERS
        reach = _PRESSES_HER + captain.radius
        pressing = sum(math.dist(each.at, captain.at) < reach + each.radius for each in world.active_enemies)
        if pressing >= _CROWD:
            self._crowd_ends = world.tick + _CROWD_LINGERS

    def take_places(self) -> None:
        """Follow the figures, once they have taken their places for the frame."""
        self._captain, self._sign = self._shown(self._world.captain), []
        self._pair = [*filter(None, (self._shown(self._world.ghost), self._captain))]
        self._figures.silhouettes = {
            each.actor: (
                silhouette_of(each.frame, WHITE if each is self._captain else _GHOSTS_LINE),
                each.x,
                each.y,
                WHITE,
            )
            for each in self._pair
        }
        for boss in filter(None, map(self._shown, self._world.bosses)):
            if self._captain and _hides(boss, self._captain):
                boss.tint = _IN_THE_WAY

    def kept_clear(self) -> list[Box]:
        """Return the boxes of the captain, the ghost and the warning sign, which no word may cover."""
        boxes = []
        for each in reversed(self._pair):
            height = height_of(each.actor) + (_POINTER_HEIGHT if each is self._captain else _BAR_HEIGHT)
            boxes.append(Box(each.x - _BODY_WIDTH // 2, each.y - height, _BODY_WIDTH, height + _BELOW_FEET))
        return boxes + self._sign

    def draw_rings(self, canvas: Canvas) -> None:
        """In a fight, the captain and the ghost each stand in a ring."""
        self._draw_at_their_feet(canvas, ring_of)

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._captain and self._world.tick < self._crowd_ends:
            canvas.draw(backdrop(), self._captain.x, self._captain.y)

    def draw_attacker(self, canvas: Canvas, attacker: Actor, alarm: Colour) -> None:
        """Draw a common enemy again, in a line and under a sign, to show who is about to strike."""
        if not isinstance(attacker, Boss) and (shown := self._shown(attacker)):
            canvas.draw(silhouette_of(shown.frame, _ATTACKERS_LINE), shown.x, shown.y)
            self._figures.draw_again(canvas, shown)
            sign, top = warning_sign(alarm), shown.y - height_of(attacker) - 4
            canvas.draw(sign, shown.x, top)
            self._sign = [sign.box_at(shown.x, top)]

    def draw_silhouettes(self, canvas: Canvas) -> None:
        """Show the captain and the ghost wherever they are covered, and lift both out of a hard fight."""
        world, silhouettes = self._world, list(self._figures.silhouettes.values())
        # Where both are covered, the captain comes first, and so stays on top.
        canvas.show_through(reversed(silhouettes))
        self._draw_at_their_feet(canvas, front_of_ring)
        is_hard = world.tick < self._crowd_ends or any(boss.awake for boss in world.bosses)
        if is_hard and (captain := self._captain):
            canvas.draw_each(silhouettes)
            self._figures.draw_again(canvas, captain)
            canvas.draw(sprite("ui/pointer"), captain.x, captain.y - height_of(captain.actor) - 10)

    def _draw_at_their_feet(self, canvas: Canvas, picture: Callable[[Colour], Sprite]) -> None:
        if self._world.tick < self._fight_ends:
            for each in self._pair:
                canvas.draw(picture(CAPTAIN if each is self._captain else GHOST), each.x, each.y)

    def _shown(self, actor: Actor | None) -> Shown | None:
        found = (each for each in self._figures.shown if each.actor is actor)
        return next(found, None) if actor and actor.alive else None


def _hides(boss: Shown, captain: Shown) -> bool:
    is_in_line = abs(captain.x - boss.x) < boss.actor.radius * TILE_WIDTH
    return is_in_line and 0 < boss.y - captain.y < height_of(boss.actor) / 2
