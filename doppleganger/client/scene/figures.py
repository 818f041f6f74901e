"""The actors on the canvas, between one tick and the next."""

import math
from collections.abc import Iterator
from functools import partial

from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import CLEAR, DANGER, GHOST, GOLD, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, looped, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.client.scene.poses import DYING, Acting, dying_time, facing_name, height_of, pose_of
from doppleganger.core.clock import ticks
from doppleganger.core.events import (
    Blinked,
    Burst,
    Event,
    GhostRaised,
    GhostSwapped,
    Hit,
    Teleported,
    WoundUp,
)
from doppleganger.core.words import Slot
from doppleganger.saves.settings import Settings
from doppleganger.world.actors import Actor, Boss, Enemy, Ghost, Keg
from doppleganger.world.state import World

_FLASH = ticks(0.07)
_LIES_DEAD = ticks(0.9)
_FADING = ticks(0.4)
_GHOST_OPACITY = 0.9
_GHOST_RIM = Colour.of("12506e99")
_GHOST_WARNS = ticks(1.5)
_CROWD = 6
_HIDES_HER = 2.2
_OFF_SCREEN = 140
_SHADOWS = ((0.3, "fx/shadow.small"), (0.5, "fx/shadow.medium"), (math.inf, "fx/shadow.large"))


class Figures:
    def __init__(self, world: World, camera: Camera, settings: Settings) -> None:
        self._world, self._camera, self._settings = world, camera, settings
        self._acting: dict[int, Acting] = {}
        self.between_ticks = 1.0

    def acting(self, actor: Actor) -> Acting:
        if actor.id not in self._acting:
            self._acting[actor.id] = Acting(previous=actor.at)
        return self._acting[actor.id]

    def remember_positions(self) -> None:
        for actor in self._world.actors.values():
            self.acting(actor).previous = actor.at

    def notice(self, event: Event) -> None:
        world = self._world
        match event:
            case Hit(target=target):
                self.acting(world.actors[target]).hit_at = world.tick
            case WoundUp(actor):
                acting = self.acting(world.actors[actor])
                acting.backhand = actor == world.captain.id and not acting.backhand
            case GhostRaised():
                self.acting(world.captain).cast_at = world.tick
            case Burst("whirlwind", actor):
                self.acting(world.actors[actor]).spun_at = world.tick
            case GhostSwapped() | Blinked() | Teleported():
                self.remember_positions()

    def position(self, actor: Actor) -> Vec2d:
        return self.acting(actor).previous.interpolate_to(actor.at, self.between_ticks)

    def picture_of(self, actor: Actor) -> tuple[Sprite, int, int]:
        frame = pose_of(actor, self.acting(actor), self._world.tick).of(actor.look)
        return frame, *self._camera.on_canvas(self.position(actor))

    def in_view(self) -> list[Actor]:
        actors = self._world.actors.values()
        return [a for a in actors if self._opacity(a) > 0 and self._camera.shows(a.at, _OFF_SCREEN)]

    def draw_shadows(self, canvas: Canvas) -> None:
        for actor in self.in_view():
            shadow = next(name for largest, name in _SHADOWS if actor.radius < largest)
            x, y = self._camera.on_canvas(self.position(actor))
            canvas.draw(sprite(shadow), x, y, WHITE.faded(self._opacity(actor)))

    def standing(self, canvas: Canvas, lit: Actor | None) -> Iterator[Standing]:
        for actor in self.in_view():
            # The fallen lie under those who still stand on the same spot.
            depth = depth_of(self.position(actor)) - (0 if actor.alive else actor.radius)
            yield depth, partial(self._draw, canvas, actor, lit=actor is lit)
            if isinstance(actor, Boss) and actor.shielded(self._world.tick):
                shield = looped(f"fx/shield/{facing_name(actor.facing)}", self._world.tick / ticks(0.6))
                x, y = self._camera.on_canvas(self.position(actor))
                yield depth + depth_of(actor.facing) / 2, partial(canvas.draw, shield, x, y)

    def draw_her_through_a_crowd(self, canvas: Canvas) -> None:
        """Over those who stand in front of her, faintly behind one and boldly in a crowd."""
        captain = self._world.captain
        frame, x, y = self.picture_of(captain)
        chests = (thing.at for thing in self._world.things.values() if thing.boss)
        in_front = (
            at
            for at in (*(enemy.at for enemy in self._world.stirring), *chests)
            if depth_of(at) > depth_of(captain.at)
        )
        hiding = sum(at.get_distance(captain.at) < _HIDES_HER for at in in_front)
        crowded = sum(enemy.gap_to(captain) < _HIDES_HER for enemy in self._world.stirring) >= _CROWD
        if crowded and captain.alive:
            canvas.outline(frame, x, y, WHITE)
            self._draw(canvas, captain, lit=False)
            canvas.draw(sprite("ui/pointer"), x, y - height_of(captain) - 10)
        elif hiding:
            canvas.draw(frame, x, y, WHITE.faded(0.55))

    def _draw(self, canvas: Canvas, actor: Actor, *, lit: bool) -> None:
        pose = pose_of(actor, self.acting(actor), self._world.tick)
        x, y = self._camera.on_canvas(self.position(actor))
        layers = [pose.of(look) for look in self._looks(actor)]
        if rim := (DANGER if lit else self._aura(actor)):
            for layer in layers:
                canvas.outline(layer, x, y, rim)
        for layer in layers:
            canvas.draw(layer, x, y, WHITE.faded(self._opacity(actor)), self._flash(actor))
        if isinstance(actor, Enemy) and actor.alive and self._world.tick < actor.staggered_until:
            canvas.draw(looped("fx/stunned", self._world.tick / ticks(0.6)), x, y - height_of(actor) - 2)

    def _looks(self, actor: Actor) -> list[str]:
        """Its body, then the weapons that the captain has equipped."""
        world = self._world
        if actor is not world.captain:
            return [actor.look]
        worn = (world.campaign.progress.gear.get(slot) for slot in (Slot.FIREARM, Slot.MELEE))
        weapons = [world.rules.gear[item.id].look for item in worn if item and item.id in world.rules.gear]
        return [actor.look, *(f"{actor.look}.{weapon}" for weapon in weapons)]

    def _aura(self, actor: Actor) -> Colour | None:
        world = self._world
        if actor is world.captain and actor.alive and world.captain.charges:
            return GOLD.faded(0.7 + 0.3 * math.sin(world.tick / 4))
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
            return (DANGER if actor is self._world.captain else WHITE).faded(0.65)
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
            return float(any(hazard.blow.attacker is actor for hazard in self._world.hazards))
        if isinstance(actor, Enemy) and actor.died_at is not None:
            return (actor.died_at + dying_time(actor) + _LIES_DEAD - tick) / _FADING
        return 1
