"""What the rules put in the zone besides actors: people, chests, dropped items and shots."""

import math
from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import CREAM, GOLD, RARITY, WHITE
from doppleganger.client.drawing.sprites import Sprite, looped, played, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.client.scene.headings import pointing
from doppleganger.client.scene.poses import facing_name
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.isometric import to_pixels
from doppleganger.core.words import ThingKind
from doppleganger.world.ongoing import Shot
from doppleganger.world.state import Thing, World

SHOT_HEIGHT = 20
_OPENING = ticks(0.5)
_ITEM_HOVERS = 13
_TURNS_TO_HER = 2.5
_BREATH = 1.3
_BESIDE = 26
_OFF_SCREEN = 160
_TRACER_SECONDS = 0.03
_TRACER_SPEED = 12


class Things:
    def __init__(self, world: World, camera: Camera) -> None:
        self._world, self._camera = world, camera

    def picture_of(self, thing: Thing) -> tuple[Sprite, int, int]:
        (x, y), tick = self._camera.on_canvas(thing.at), self._world.tick
        if thing.item:
            bob = round(2 * math.sin(tick / 14 + thing.id))
            return item_icon(self._world.rules, thing.item.id), x, y - _ITEM_HOVERS + bob
        if thing.person:
            toward_her = self._world.captain.at - thing.at
            facing = facing_name(toward_her) if toward_her.length < _TURNS_TO_HER else "s"
            look = self._world.rules.people[thing.person].looks(aboard=self._world.zone.island.home)
            return looped(f"{look}/idle/{facing}", tick * TICK / _BREATH + thing.id / 3), x, y
        plan = self._world.rules.enemies[thing.boss].boss if thing.boss else None
        look = "stash" if thing.kind is ThingKind.STASH else plan.chest if plan else "chest"
        if thing.opened_at is None:
            return sprite(f"{look}/closed"), x, y
        return played(f"{look}/opening", (tick - thing.opened_at) / _OPENING), x, y

    def draw_shadows(self, canvas: Canvas) -> None:
        for thing in self._loose():
            shadow = sprite("fx/shadow.small" if thing.item or thing.person else "fx/shadow.medium")
            canvas.draw(shadow, *self._camera.on_canvas(thing.at))

    def standing(self, canvas: Canvas, lit: Thing | None, between_ticks: float) -> Iterator[Standing]:
        for thing in self._loose():
            yield depth_of(thing.at), partial(self._draw_thing, canvas, thing, lit=thing is lit)
        for shot in filter(attrgetter("missile"), self._world.shots):
            yield depth_of(shot.at), partial(self._draw_shot, canvas, shot, between_ticks)

    def _loose(self) -> list[Thing]:
        return [
            thing
            for thing in self._world.things.values()
            if thing.prop is None and self._camera.shows(thing.at, _OFF_SCREEN)
        ]

    def _draw_thing(self, canvas: Canvas, thing: Thing, *, lit: bool) -> None:
        frame, x, y = self.picture_of(thing)
        if thing.person and (beside := self._world.rules.people[thing.person].beside):
            canvas.draw(looped(f"{beside}/idle", self._world.tick * TICK * 1.5), x + _BESIDE, y)
        if thing.opened_at is None and thing.kind in {ThingKind.CHEST, ThingKind.CACHE, ThingKind.LOOT}:
            colour = RARITY[thing.item.rarity] if thing.item else GOLD
            beam = looped("fx/beam", self._world.tick * TICK)
            canvas.draw(beam, *self._camera.on_canvas(thing.at), colour.faded(0.8))
        if lit:
            canvas.outline(frame, x, y, GOLD)
        canvas.draw(frame, x, y)

    def _draw_shot(self, canvas: Canvas, shot: Shot, between_ticks: float) -> None:
        x, y = self._camera.on_canvas(shot.at - shot.velocity * TICK * (1 - between_ticks))
        if shot.velocity.length > _TRACER_SPEED:
            tail = to_pixels(shot.velocity * -_TRACER_SECONDS)
            head = Vec2d(x, y - SHOT_HEIGHT)
            canvas.line(head, head + tail, (GOLD if shot.pierce else CREAM).faded(0.8))
        else:
            canvas.draw(sprite("fx/shadow.small"), x, y, WHITE.faded(0.6))
        missile = looped(pointing(shot.missile, *to_pixels(shot.velocity)), self._world.tick * TICK * 3)
        canvas.draw(missile, x, y - SHOT_HEIGHT)
