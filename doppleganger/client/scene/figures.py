"""The actors on the canvas, between one tick and the next."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import compress

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import CAPTAIN, CLEAR, DANGER, GHOST, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, looped, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.crowds import as_rows
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.client.scene.poses import (
    DYING,
    Acting,
    dying_time,
    facing_name,
    frame_of,
    height_of,
)
from doppleganger.client.scene.silhouettes import backdrop, front_of_ring, ring_of, silhouette_of
from doppleganger.core.clock import ticks
from doppleganger.core.events import (
    AbilityUsed,
    Blinked,
    Event,
    GhostSwapped,
    Hit,
    Teleported,
    WoundUp,
)
from doppleganger.core.isometric import TILE_WIDTH
from doppleganger.core.words import Slot
from doppleganger.saves.settings import Settings
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.actors import Actor, Ally, Boss, Enemy, Ghost, Keg, Monster
from doppleganger.world.state import World

_FLASH = ticks(0.07)
_LIES_DEAD = ticks(0.9)
_FADING = ticks(0.4)
_GHOST_OPACITY = 0.9
_GHOST_RIM = Colour.of("12506e99")
_GHOST_WARNS = ticks(1.5)
_IN_THE_WAY = WHITE.faded(0.72)
_GHOSTS_LINE = Colour.of("c8fff6")
_CROWD = 5
_PRESSES_HER = 1.5
_FIGHT_LINGERS, _CROWD_LINGERS = ticks(1.5), ticks(0.5)
_BODY_WIDTH, _BELOW_FEET = 28, 6
_POINTER_HEIGHT, _BAR_HEIGHT = 15, 7
_OFF_SCREEN = 140
_SHADOWS = ((0.3, "fx/shadow.small"), (0.5, "fx/shadow.medium"), (math.inf, "fx/shadow.large"))


@dataclass(slots=True)
class Shown:
    actor: Actor
    depth: float
    x: int
    y: int
    frame: Sprite
    tint: Colour


@cache
def _shadow_of(radius: float) -> Sprite:
    return sprite(next(name for largest, name in _SHADOWS if radius < largest))


class Figures:
    def __init__(self, world: World, camera: Camera, settings: Settings) -> None:
        self._world, self._camera, self._settings = world, camera, settings
        self._acting: dict[int, Acting] = defaultdict(Acting)
        self._previous: dict[Actor, Vec2d] = {}
        self._gone: set[Actor] = set()
        self._dashing: list[Actor] = []
        self.shown: list[Shown] = []
        """These are the actors in view, as last drawn."""
        self.between_ticks = 1.0
        self._pair: list[tuple[Shown, Colour]] = []
        """These are the ghost and then the captain, each with her colour, while they live."""
        self._silhouettes: dict[Actor, Piece] = {}
        self._fight_ends = self._crowd_ends = 0

    @property
    def in_a_fight(self) -> bool:
        return self._world.tick < self._fight_ends

    @property
    def _in_a_crowd(self) -> bool:
        return self._world.tick < self._crowd_ends and self._world.captain.alive

    def acting(self, actor: Actor) -> Acting:
        return self._acting[actor.id]

    def remember_positions(self) -> None:
        """Note where those who can move stand. The rest are drawn where they are."""
        world = self._world
        self._previous = {
            actor: actor.at
            for actor in (world.captain, *filter(None, [world.ghost]), *world.allies, *world.active_enemies)
        }

    def notice(self, event: Event) -> None:
        world = self._world
        match event:
            case Hit(target=target, over_time=False):
                self.acting(world.actors[target]).hit_at = world.tick
            case WoundUp(actor):
                acting = self.acting(world.actors[actor])
                acting.backhand = actor == world.captain.id and not acting.backhand
            case AbilityUsed(actor, ability) if actor in world.actors:
                user = world.actors[actor]
                self.acting(user).act_out(user, world.library.abilities[ability], world.tick)
            case GhostSwapped() | Blinked() | Teleported():
                self.remember_positions()

    def position(self, actor: Actor) -> Vec2d:
        (x, y), (old_x, old_y), share = actor.at, self._previous.get(actor, actor.at), self.between_ticks
        return Vec2d(old_x + (x - old_x) * share, old_y + (y - old_y) * share)

    def picture_of(self, actor: Actor) -> tuple[Sprite, int, int]:
        frame = frame_of(actor, actor.look, self.acting(actor), self._world.tick)
        return frame, *self._camera.on_canvas(self.position(actor))

    def take_places(self) -> None:
        """Work out where each actor is drawn, once a frame, after the camera has moved."""
        tick, self.shown = self._world.tick, []
        self._note_dashes()
        if len(self._acting) > 2 * len(self._world.actors):
            self._drop_the_forgotten()
        for actor, depth, x, y in self._in_view():
            plain = actor.died_at is None and not isinstance(actor, Ghost)
            if (opacity := 1 if plain else self._opacity(actor)) > 0:
                frame = frame_of(actor, actor.look, self._acting[actor.id], tick)
                tint = WHITE if opacity >= 1 else WHITE.faded(opacity)
                self.shown.append(Shown(actor, depth, x, y, frame, tint))
            elif not actor.alive:
                self._gone.add(actor)
        self._pair = [
            (each, colour)
            for actor, colour in ((self._world.ghost, GHOST), (self._world.captain, CAPTAIN))
            for each in self.shown
            if each.actor is actor and actor.alive
        ]
        if self._world.bosses:
            self._fade_bosses_in_the_way()
        self._silhouettes = {
            each.actor: (
                silhouette_of(each.frame, WHITE if colour is CAPTAIN else _GHOSTS_LINE),
                each.x,
                each.y,
                WHITE,
            )
            for each, colour in self._pair
        }

    def _fade_bosses_in_the_way(self) -> None:
        """A boss that stands before the captain fades, as scenery does, to show the ground under her."""
        x, y = self._camera.on_canvas(self.position(self._world.captain))
        for boss in (each for each in self.shown if isinstance(each.actor, Boss) and each.actor.alive):
            across, up = boss.actor.radius * TILE_WIDTH, height_of(boss.actor)
            if abs(x - boss.x) < across and 0 < boss.y - y < up / 2:
                boss.tint = _IN_THE_WAY

    def watch_for_a_fight(self) -> None:
        """A fight lasts while an enemy is awake in view. It lingers, as a crowd does, so nothing flickers."""
        world, captain = self._world, self._world.captain
        if any(each.awake and self._camera.shows(each.at) for each in world.active_enemies):
            self._fight_ends = world.tick + _FIGHT_LINGERS
        reach = _PRESSES_HER + captain.radius
        if (
            sum(math.dist(each.at, captain.at) < reach + each.radius for each in world.active_enemies)
            >= _CROWD
        ):
            self._crowd_ends = world.tick + _CROWD_LINGERS

    def kept_clear(self) -> list[Box]:
        """Return the boxes of the captain and then of the ghost, which no word may cover."""
        boxes = []
        for each, _ in reversed(self._pair):
            height = height_of(each.actor) + (
                _BAR_HEIGHT if isinstance(each.actor, Ghost) else _POINTER_HEIGHT
            )
            boxes.append(Box(each.x - _BODY_WIDTH // 2, each.y - height, _BODY_WIDTH, height + _BELOW_FEET))
        return boxes

    def _drop_the_forgotten(self) -> None:
        actors = self._world.actors
        self._gone.intersection_update(actors.values())
        for number in self._acting.keys() - actors.keys():
            del self._acting[number]

    def _note_dashes(self) -> None:
        dashing = [actor for actor, motion in self._world.motions.items() if motion.lane]
        for actor in (*self._dashing, *dashing):
            dash = self._world.motions[actor] if actor in dashing else None
            self.acting(actor).note_dash(dash, self._world.tick)
        self._dashing = dashing

    def _in_view(self) -> Iterator[tuple[Actor, float, int, int]]:
        """Yield each actor in view with its depth and its place on the canvas, worked out all at once."""
        actors = [actor for actor in self._world.actors.values() if actor not in self._gone]
        spots = [actor.at for actor in actors]
        now, before = as_rows(spots), as_rows(map(self._previous.get, actors, spots))
        between = before + (now - before) * self.between_ticks
        places, seen = self._camera.places_of(between, _OFF_SCREEN)
        return compress(
            zip(actors, between.sum(axis=1).tolist(), *places.T.tolist(), strict=True), seen.tolist()
        )

    def draw_shadows(self, canvas: Canvas) -> None:
        canvas.draw_each([(_shadow_of(each.actor.radius), each.x, each.y, each.tint) for each in self.shown])

    def draw_rings(self, canvas: Canvas) -> None:
        """In a fight, the captain and the ghost each stand in a ring."""
        self._draw_at_their_feet(canvas, ring_of)

    def _draw_at_their_feet(self, canvas: Canvas, picture: Callable[[Colour], Sprite]) -> None:
        if self.in_a_fight:
            canvas.draw_each((picture(colour), each.x, each.y, WHITE) for each, colour in self._pair)

    def standing(self, canvas: Canvas, lit: Actor | None) -> Iterator[Standing]:
        tick = self._world.tick
        for each in self.shown:
            # The fallen lie under those who still stand on the same spot.
            actor = each.actor
            depth = each.depth - (0 if actor.died_at is None else actor.radius)
            if actor is lit or not self._is_unadorned(actor, tick):
                yield depth, partial(self._draw, canvas, each, lit=actor is lit)
            else:
                yield depth, (each.frame, each.x, each.y, each.tint)
            if isinstance(actor, Boss) and actor.shielded(tick):
                shield = looped(f"fx/shield/{facing_name(actor.facing)}", tick / ticks(0.6))
                yield depth + depth_of(actor.facing) / 2, (shield, each.x, each.y, each.tint)

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._in_a_crowd and (hers := self._silhouettes.get(self._world.captain)):
            canvas.draw(backdrop(), hers[1], hers[2])

    def draw_silhouettes(self, canvas: Canvas) -> None:
        """Show the captain and the ghost wherever they are covered, and lift her out of a hard fight."""
        # Where both are covered, the captain comes first, and so stays on top.
        canvas.show_through(reversed(self._silhouettes.values()))
        self._draw_at_their_feet(canvas, front_of_ring)
        captain = self._world.captain
        is_hard_to_find = self._in_a_crowd or any(boss.awake for boss in self._world.bosses)
        if is_hard_to_find and captain in self._silhouettes:
            _, x, y, _ = self._silhouettes[captain]
            # Both go over everybody, and she over the ghost.
            canvas.draw_each(list(self._silhouettes.values()))
            for look in self._looks(captain):
                layer = frame_of(captain, look, self.acting(captain), self._world.tick)
                canvas.draw(layer, x, y, WHITE, self._flash(captain))
            canvas.draw(sprite("ui/pointer"), x, y - height_of(captain) - 10)

    def draw_singled_out(self, canvas: Canvas, attacker: Actor, line: Colour) -> None:
        """Draw a common enemy again, in a line and over its pack, to show who is about to strike."""
        for each in self.shown if not isinstance(attacker, Boss) else ():
            if each.actor is attacker:
                canvas.draw(silhouette_of(each.frame, line), each.x, each.y)

    def _is_unadorned(self, actor: Actor, tick: int) -> bool:
        """Most of a crowd are one sprite, with no rim, flash or stars."""
        if not isinstance(actor, Enemy) or actor.elite or actor in self._world.statuses:
            return False
        return (
            tick >= actor.staggered_until
            and tick >= actor.untouchable_until
            and tick >= self._acting[actor.id].hit_at + _FLASH
        )

    def _draw(self, canvas: Canvas, shown: Shown, *, lit: bool) -> None:
        actor, x, y = shown.actor, shown.x, shown.y
        layers = [frame_of(actor, look, self.acting(actor), self._world.tick) for look in self._looks(actor)]
        silhouette = self._silhouettes.get(actor)
        if rim := (DANGER if lit else self._aura(actor)):
            for layer in layers:
                canvas.outline(layer, x, y, rim)
        for layer in layers:
            canvas.draw(layer, x, y, shown.tint, self._flash(actor))
        if silhouette:
            canvas.expose(silhouette)
        if actor.alive and self._world.tick < actor.staggered_until:
            canvas.draw(looped("fx/stunned", self._world.tick / ticks(0.6)), x, y - height_of(actor) - 2)

    def _looks(self, actor: Actor) -> list[str]:
        """Return the look of the body, and then those of the weapons that the captain has equipped."""
        world = self._world
        if actor is not world.captain:
            return [actor.look]
        worn = (world.campaign.progress.gear.get(slot) for slot in (Slot.FIREARM, Slot.MELEE))
        weapons = [world.rules.gear[item.id].look for item in worn if item and item.id in world.rules.gear]
        return [actor.look, *(f"{actor.look}.{weapon}" for weapon in weapons)]

    def _aura(self, actor: Actor) -> Colour | None:
        world = self._world
        if charge := next((each for each in statuses_of(world, actor).values() if each.kind.spent_by), None):
            return Colour.of(charge.kind.colour).faded(0.7 + 0.3 * math.sin(world.tick / 4))
        if isinstance(actor, Ally) and actor.alive:
            return GHOST
        if isinstance(actor, Enemy) and actor.elite and actor.alive:
            rim = Colour.of(world.rules.elite_traits[actor.elite.trait].colour)
            return rim.faded(0.7 + 0.3 * math.sin(world.tick / 10))
        # Pale teal is lost on pale sand without it.
        return _GHOST_RIM.faded(self._opacity(actor)) if actor is world.ghost else None

    def _flash(self, actor: Actor) -> Colour:
        tick = self._world.tick
        if not self._settings.flashes:
            return CLEAR
        if tick - self.acting(actor).hit_at < _FLASH:
            if isinstance(actor, Ghost | Boss):
                return WHITE.faded(0.15)
            return DANGER.faded(0.4) if actor is self._world.captain else WHITE.faded(0.65)
        if isinstance(actor, Keg) and not actor.alive:
            return WHITE.faded(math.sin(tick) ** 2)
        if tick < actor.untouchable_until:
            return GHOST.faded((actor.untouchable_until - tick) / _FADING).faded(0.5)
        return CLEAR

    def _opacity(self, actor: Actor) -> float:
        tick = self._world.tick
        if isinstance(actor, Ghost):
            if actor.died_at is not None:
                return _GHOST_OPACITY * (1 - (tick - actor.died_at) / DYING)
            waning = (
                0.25 * math.sin(tick / 2) ** 2
                if actor.fades_at - tick < _GHOST_WARNS and self._settings.flashes
                else 0
            )
            return (_GHOST_OPACITY - waning) * min(1, (tick - actor.raised_at + 1) / ticks(0.2))
        if isinstance(actor, Keg) and not actor.alive:
            return float(any(hazard.context.caster is actor for hazard in self._world.hazards))
        if isinstance(actor, Monster) and actor.died_at is not None:
            return (actor.died_at + dying_time(actor) + _LIES_DEAD - tick) / _FADING
        return 1
