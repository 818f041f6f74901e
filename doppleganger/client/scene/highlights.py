"""What keeps the captain, the ghost and her attacker easy to find in a fight."""

import math
from collections.abc import Callable

import numpy as np
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import CAPTAIN, DOUBLE, GHOST, NIGHT, WHITE, Colour
from doppleganger.client.drawing.shapes import fan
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
from doppleganger.world.actors import Actor, Boss, Double
from doppleganger.world.state import World

_IN_THE_WAY = WHITE.faded(0.85)
_GHOSTS_LINE = Colour.of("c8fff6")
_ATTACKERS_LINE = Colour.of("fff04a")
_CROWD = 5
_PRESSES_HER = 1.5
_FIGHT_LINGERS, _CROWD_LINGERS = ticks(1.5), ticks(0.5)
_BODY_WIDTH, _BELOW_FEET = 28, 6
_POINTER_HEIGHT, _BAR_HEIGHT = 15, 7
_SIGN_GAP, _WAIST = 9, 12
_ARROW = np.array([(0, 0), (-10, -8), (-10, -3), (-20, -3), (-20, 3), (-10, 3), (-10, 8)], np.float64)
"""The arrow points right, and its tip comes first."""
_SHORT_OF_HER = 6
_ALARM_RING = np.array(
    [(19 * math.cos(turn), 10 * math.sin(turn)) for turn in np.linspace(0, math.tau, 20, False)]
)


class Highlights:
    def __init__(self, world: World, camera: Camera, figures: Figures) -> None:
        self._world, self._camera, self._figures = world, camera, figures
        self._captain: Shown | None = None
        self._pair: list[Shown] = []
        """These are the ghost and then the captain, while they live and are in view."""
        self._sign: list[Box] = []
        """This holds the box of the warning sign, if one has been drawn in this frame."""
        self._fight_ends = self._crowd_ends = 0
        self._is_hidden = False
        """This is set while a boss stands in front of the captain."""

    @property
    def in_a_fight(self) -> bool:
        return self._world.tick < self._fight_ends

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
        self._captain, self._sign, self._is_hidden = self._shown(self._world.captain), [], False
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
                boss.tint, self._is_hidden = _IN_THE_WAY, True

    def kept_clear(self) -> list[Box]:
        """Return the boxes of the captain, the ghost and the warning sign, which no word may cover."""
        boxes = []
        for each in reversed(self._pair):
            height = height_of(each.actor) + (_POINTER_HEIGHT if each is self._captain else _BAR_HEIGHT)
            boxes.append(Box(each.x - _BODY_WIDTH // 2, each.y - height, _BODY_WIDTH, height + _BELOW_FEET))
        return boxes + self._sign

    def draw_rings(self, canvas: Canvas) -> None:
        """In a fight, the captain and the ghost each stand in a ring, and so do their doubles."""
        for each in self._other_pair():
            canvas.draw(ring_of(DOUBLE), each.x, each.y)
        self._draw_at_their_feet(canvas, ring_of)

    def draw_backdrop(self, canvas: Canvas, attacker: Actor | None) -> None:
        """Dim the crowd behind the captain, and behind whoever in it is about to strike her."""
        is_crowded = self._world.tick < self._crowd_ends
        if self._captain and (self._is_hidden or is_crowded):
            canvas.draw(backdrop(), self._captain.x, self._captain.y)
        if is_crowded and not isinstance(attacker, Boss) and (shown := self._shown(attacker)):
            canvas.draw(backdrop(), shown.x, shown.y)

    def draw_attacker(self, canvas: Canvas, attacker: Actor, alarm: Colour) -> None:
        """Draw a common enemy again, in a line and under a sign, to show who is about to strike."""
        if not isinstance(attacker, Boss) and (shown := self._shown(attacker)):
            canvas.draw(silhouette_of(shown.frame, _ATTACKERS_LINE), shown.x, shown.y)
            self._figures.draw_again(canvas, shown)
            self._draw_sign(canvas, alarm, shown.x, shown.y - height_of(attacker) - _SIGN_GAP)

    def draw_line_of_attack(self, canvas: Canvas, attacker: Actor, alarm: Colour) -> None:
        """Point an arrow at the captain from that side, since a small mark is lost under the two bodies."""
        if isinstance(attacker, Boss) or not ((shown := self._shown(attacker)) and self._captain):
            return
        way = Vec2d(self._captain.x - shown.x, self._captain.y - shown.y).normalized()
        x, y = (Vec2d(self._captain.x, self._captain.y - _WAIST) - way * _SHORT_OF_HER).int_tuple
        corners = _ARROW @ np.array([way, way.perpendicular()])
        head, shaft = fan(corners[[0, 1, 6]]), fan(corners[2:6])
        for colour, rim in ((NIGHT, 2), (WHITE, 1), (alarm, 0)):
            for across, down in {(-rim, 0), (rim, 0), (0, -rim), (0, rim)}:
                canvas.fill_shape(head, colour, x + across, y + down)
                canvas.fill_shape(shaft, colour, x + across, y + down)

    def draw_silhouettes(self, canvas: Canvas, alarm: Colour | None) -> None:
        """Show the captain and the ghost wherever they are covered, and lift both out of a hard fight.

        With an `alarm`, the sign goes over her own head, unless an attacker has it.
        """
        world, silhouettes = self._world, list(self._figures.silhouettes.values())
        # They are no bigger than she is, so her own blows and spells would bury them.
        for each in sorted(self._other_pair(), key=lambda each: each.depth):
            frame, line = (
                self._figures.picture_of(each.actor)[0],
                DOUBLE if isinstance(each.actor, Double) else NIGHT,
            )
            canvas.draw(silhouette_of(frame, line), each.x, each.y)
            self._figures.draw_again(canvas, each)
        # Where both are covered, the captain comes first, and so stays on top.
        canvas.show_through(reversed(silhouettes))
        self._draw_at_their_feet(canvas, front_of_ring)
        if alarm and self._captain and self._sign:
            # A small mark is lost under two bodies, so her own ring takes its colour.
            for ring, colour in (
                (_ALARM_RING * 1.2, NIGHT),
                (_ALARM_RING * 1.12, WHITE),
                (_ALARM_RING, alarm),
            ):
                canvas.fill_shape(fan(ring), colour, self._captain.x, self._captain.y)
            self._figures.draw_again(canvas, self._captain)
        is_hard = world.tick < self._crowd_ends or any(boss.awake for boss in world.bosses)
        if is_hard and (captain := self._captain):
            canvas.draw_each(silhouettes)
            self._figures.draw_again(canvas, captain)
            top = captain.y - height_of(captain.actor)
            if alarm and not self._sign:
                self._draw_sign(canvas, alarm, captain.x, top - 3)
            else:
                canvas.draw(sprite("ui/pointer"), captain.x, top - 10)

    def _draw_sign(self, canvas: Canvas, alarm: Colour, x: int, y: int) -> None:
        canvas.draw(warning_sign(alarm), x, y)
        self._sign = [warning_sign(alarm).box_at(x, y)]

    def _draw_at_their_feet(self, canvas: Canvas, picture: Callable[[Colour], Sprite]) -> None:
        if self.in_a_fight:
            for each in self._pair:
                canvas.draw(picture(CAPTAIN if each is self._captain else GHOST), each.x, each.y)

    def _other_pair(self) -> list[Shown]:
        """Return her double and its ghost, while they fight and are in view."""
        doubles = (boss for boss in self._world.bosses if isinstance(boss, Double) and boss.awake)
        return [shown for each in doubles for shown in map(self._shown, (each.ghost, each)) if shown]

    def _shown(self, actor: Actor | None) -> Shown | None:
        found = (each for each in self._figures.shown if each.actor is actor)
        return next(found, None) if actor and actor.alive else None


def _hides(boss: Shown, captain: Shown) -> bool:
    is_in_line = abs(captain.x - boss.x) < boss.actor.radius * TILE_WIDTH
    return is_in_line and 0 < boss.y - captain.y < height_of(boss.actor) / 2
