"""The actors on the canvas, between one tick and the next."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import compress

from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.darkening import haunted
from doppleganger.client.drawing.outfit import Layers
from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import CLEAR, DANGER, DOUBLE, GHOST, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, looped, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.crowds import as_rows
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.client.scene.elites import colour_of, seal_under
from doppleganger.client.scene.poses import (
    DYING,
    Acting,
    dying_time,
    facing_name,
    frame_of,
    has_variant,
    height_of,
    pose_of,
)
from doppleganger.client.scene.wardrobe import Wardrobe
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
from doppleganger.saves.settings import Settings
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.actors import (
    Actor,
    Ally,
    Boss,
    Breakable,
    Captain,
    Double,
    Enemy,
    Ghost,
    Keg,
    Monster,
    Ward,
    double_behind,
)
from doppleganger.world.state import World

_FLASH = ticks(0.07)
_LIES_DEAD = ticks(0.9)
_FADING = ticks(0.4)
_GHOST_OPACITY = 0.9
_GHOST_RIM = Colour.of("12506e99")
_SHADES_RIM = Colour.of("1c0218cc")
_GHOST_WARNS = ticks(1.5)
_OFF_SCREEN = 140
_DRESSED = (Captain, Ghost, Double)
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
        self._wardrobe = Wardrobe(world)
        self._previous: dict[Actor, Vec2d] = {}
        self._gone: set[Actor] = set()
        self._dashing: list[Actor] = []
        self._varied: list[Actor] = []
        self.shown: list[Shown] = []
        """These are the actors in view, as last drawn."""
        self.between_ticks = 1.0
        self.silhouettes: dict[Actor, Piece] = {}
        """Each of these is to show wherever its actor is covered afterwards."""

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
        return self._layers(actor)[0], *self._camera.on_canvas(self.position(actor))

    def take_places(self) -> None:
        """Work out where each actor is drawn, once a frame, after the camera has moved."""
        tick, self.shown = self._world.tick, []
        self._wardrobe.follow_her_gear()
        self._note_dashes()
        self._note_variants()
        if len(self._acting) > 2 * len(self._world.actors):
            self._drop_the_forgotten()
        for actor, depth, x, y in self._in_view():
            plain = actor.died_at is None and not isinstance(actor, Ghost)
            if (opacity := 1 if plain else self._opacity(actor)) > 0:
                is_dressed = isinstance(actor, _DRESSED)
                frame = (
                    self._layers(actor)[0] if is_dressed else frame_of(actor, self._acting[actor.id], tick)
                )
                tint = WHITE if opacity >= 1 else WHITE.faded(opacity)
                self.shown.append(Shown(actor, depth, x, y, frame, tint))
            elif not actor.alive:
                self._gone.add(actor)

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

    def _note_variants(self) -> None:
        for actor in self._varied:
            self.acting(actor).variant = ""
        self._varied = []
        for actor, held in self._world.statuses.items():
            if variant := next((status for status in held if has_variant(actor.look, status)), None):
                self.acting(actor).variant = variant
                self._varied.append(actor)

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

    def draw_seals(self, canvas: Canvas) -> None:
        rules, tick = self._world.rules, self._world.tick
        for each in self.shown:
            if isinstance(actor := each.actor, Enemy) and actor.elite and actor.alive:
                canvas.draw(*seal_under(actor, each.x, each.y, colour_of(rules, actor.elite, tick), tick))

    def draw_shadows(self, canvas: Canvas) -> None:
        canvas.draw_each([(_shadow_of(each.actor.radius), each.x, each.y, each.tint) for each in self.shown])

    def standing(self, canvas: Canvas, lit: Actor | None) -> Iterator[Standing]:
        tick = self._world.tick
        for each in self.shown:
            # The fallen lie under those who still stand on the same spot.
            actor = each.actor
            depth = each.depth - (
                0 if actor.died_at is None else 1 if isinstance(actor, Breakable) else actor.radius
            )
            if actor is lit or not self._is_unadorned(actor, tick):
                yield depth, partial(self._draw, canvas, each, lit=actor is lit)
            else:
                yield depth, (each.frame, each.x, each.y, each.tint)
            if isinstance(actor, Boss) and actor.shielded(tick):
                shield = looped(f"fx/shield/{facing_name(actor.facing)}", tick / ticks(0.6))
                yield depth + depth_of(actor.facing) / 2, (shield, each.x, each.y, each.tint)

    def draw_again(self, canvas: Canvas, shown: Shown) -> None:
        for layer in self._layers(shown.actor):
            canvas.draw(layer, shown.x, shown.y, WHITE, self._flash(shown.actor))

    def _is_unadorned(self, actor: Actor, tick: int) -> bool:
        """Most of a crowd are one sprite, with no rim, flash or stars."""
        if not isinstance(actor, Enemy) or actor.strong or actor in self._world.statuses:
            return False
        return (
            tick >= actor.staggered_until
            and tick >= actor.untouchable_until
            and not (actor.summoner and double_behind(actor))
            and tick >= self._acting[actor.id].hit_at + _FLASH
        )

    def _draw(self, canvas: Canvas, shown: Shown, *, lit: bool) -> None:
        actor, x, y = shown.actor, shown.x, shown.y
        layers = self._layers(actor)
        silhouette = self.silhouettes.get(actor)
        if rim := (DANGER if lit else self._aura(actor)):
            for layer in layers:
                canvas.outline(layer, x, y, rim)
        for layer in layers:
            canvas.draw(layer, x, y, shown.tint, self._flash(actor))
        if silhouette:
            canvas.expose(silhouette)
        if actor.alive and self._world.tick < actor.staggered_until:
            canvas.draw(looped("fx/stunned", self._world.tick / ticks(0.6)), x, y - height_of(actor) - 2)

    def _layers(self, actor: Actor) -> Layers:
        acting, tick = self.acting(actor), self._world.tick
        if not isinstance(actor, _DRESSED):
            frame = frame_of(actor, acting, tick)
            return (haunted(frame) if double_behind(actor) else frame,)
        animation, progress = pose_of(actor, acting, tick)
        return self._wardrobe.layers(actor, f"{animation}/{facing_name(actor.facing)}", progress)

    def _aura(self, actor: Actor) -> Colour | None:
        world = self._world
        if double := double_behind(actor):
            return (DOUBLE if actor is double else _SHADES_RIM).faded(self._opacity(actor))
        if charge := next((each for each in statuses_of(world, actor).values() if each.kind.spent_by), None):
            return Colour.of(charge.kind.colour).faded(0.7 + 0.3 * math.sin(world.tick / 4))
        if isinstance(actor, Ally | Ward) and actor.alive:
            return GHOST
        if isinstance(actor, Enemy) and actor.elite and actor.alive:
            rim = colour_of(world.rules, actor.elite, world.tick)
            return rim.faded(0.7 + 0.3 * math.sin(world.tick / 10))
        guardian = world.guardian_of(actor.kind_id) if isinstance(actor, Boss) and actor.alive else None
        if guardian and guardian.colour:
            return Colour.of(guardian.colour).faded(0.7 + 0.3 * math.sin(world.tick / 10))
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
            sheen = DOUBLE.faded(0.25) if double_behind(actor) else GHOST.faded(0.5)
            return sheen.faded((actor.untouchable_until - tick) / _FADING)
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
        if isinstance(actor, Ward):
            defence = self._world.questing.defence
            return float(defence is not None and defence.ward is actor)
        if isinstance(actor, Keg) and not actor.alive:
            return float(any(hazard.context.caster is actor for hazard in self._world.hazards))
        if actor.died_at is not None and double_behind(actor) not in {None, actor}:
            return 1 - (tick - actor.died_at) / DYING
        if isinstance(actor, Monster) and actor.died_at is not None:
            return (actor.died_at + dying_time(actor) + _LIES_DEAD - tick) / _FADING
        return 1
