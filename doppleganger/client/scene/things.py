"""What the rules put in the zone besides actors: people, chests and shots."""

import math
from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from pymunk import Vec2d

from doppleganger.campaign.quests import current_step
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.darkening import haunted
from doppleganger.client.drawing.palette import CREAM, DOUBLE, GOLD, WHITE
from doppleganger.client.drawing.sprites import Sprite, looped, played, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.curios import curio_picture, draw_blessing, draw_footprints
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.client.scene.headings import pointing
from doppleganger.client.scene.poses import facing_name
from doppleganger.client.scene.silhouettes import silhouette_of
from doppleganger.client.scene.switches import Switches
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.isometric import to_pixels
from doppleganger.core.words import ThingKind
from doppleganger.world.actors import double_behind
from doppleganger.world.ongoing import Shot
from doppleganger.world.quests.defence import look_of_ward
from doppleganger.world.state import Thing, World
from doppleganger.world.voyages.tasks import task_marks

SHOT_HEIGHT = 20
_OPENING, _RISING, _FLICKER = ticks(0.5), ticks(1.1), ticks(0.7)
_TURNS_TO_HER = 2.5
_BREATH = 1.3
_BESIDE, _HOVERS = 26, 12
_SLIM = (ThingKind.PERSON, ThingKind.OFFERING)
_PERSON_WIDTH, _PERSON_HEIGHT = 22, 75
_OFF_SCREEN = 160
_TRACER_SECONDS = 0.03
_TRACER_SPEED = 12


class Things:
    def __init__(self, world: World, camera: Camera, switches: Switches) -> None:
        self._world, self._camera, self._switches = world, camera, switches
        self._standards = [mark.at for mark in task_marks(world) if mark.asks in {"hold", "reach"}]

    def picture_of(self, thing: Thing) -> tuple[Sprite, int, int]:
        (x, y), tick = self._camera.on_canvas(thing.at), self._world.tick
        if thing.switch:
            return self._switches.picture_of(thing.switch)
        if thing.person:
            toward_her = self._world.captain.at - thing.at
            facing = facing_name(toward_her) if toward_her.length < _TURNS_TO_HER else "s"
            look = self._world.rules.people[thing.person].looks(aboard=self._world.zone.island.home)
            return looped(f"{look}/idle/{facing}", tick * TICK / _BREATH + thing.id / 3), x, y
        if thing.curio or thing.kind is ThingKind.CROSS:
            return curio_picture(thing, tick), x, y
        if thing.kind is ThingKind.BEACON:
            age = tick - thing.added_at
            rising = played("fx/beacon.rising", age / _RISING)
            return rising if age < _RISING else looped("fx/beacon", age / _FLICKER), x, y
        if thing.quest:
            return self._on_a_site(thing.quest, x, y)
        plan = self._world.rules.enemies[thing.boss].boss if thing.boss else None
        look = "stash" if thing.kind is ThingKind.STASH else plan.chest if plan else "chest"
        if thing.opened_at is None:
            return sprite(f"{look}/closed"), x, y
        return played(f"{look}/opening", (tick - thing.opened_at) / _OPENING), x, y

    def _on_a_site(self, quest: str, x: int, y: int) -> tuple[Sprite, int, int]:
        """A site that has just been used is drawn as a puff, until the pointer lets go of it."""
        rules, seconds = self._world.rules, self._world.tick * TICK
        step = current_step(self._world.campaign, quest)
        if step and step.item:
            return item_icon(rules, step.item), x, y - _HOVERS + round(2 * math.sin(seconds * 3))
        if step and step.waves:
            return looped(f"{look_of_ward(rules, step)}/idle/s", seconds / _BREATH), x, y
        return sprite("fx/poof"), x, y

    def people(self) -> list[Box]:
        """Return the box of each person in sight, with room for the mark of a quest."""
        places = (self._camera.on_canvas(thing.at) for thing in self._loose() if thing.person)
        return [
            Box(x - _PERSON_WIDTH // 2, y - _PERSON_HEIGHT, _PERSON_WIDTH, _PERSON_HEIGHT) for x, y in places
        ]

    def draw_shadows(self, canvas: Canvas) -> None:
        draw_footprints(canvas, self._world, self._camera)
        for thing in (each for each in self._loose() if each.kind is not ThingKind.CROSS):
            shadow = sprite("fx/shadow.small" if thing.kind in _SLIM else "fx/shadow.medium")
            canvas.draw(shadow, *self._camera.on_canvas(thing.at))

    def standing(self, canvas: Canvas, lit: Thing | None, between_ticks: float) -> Iterator[Standing]:
        for thing in self._loose():
            lies_flat = thing.kind is ThingKind.CROSS and thing.opened_at is None
            yield depth_of(thing.at) - lies_flat, partial(self._draw_thing, canvas, thing, lit=thing is lit)
        for at in self._standards:
            flag = looped("fx/standard", self._world.tick / _FLICKER)
            yield depth_of(at), (flag, *self._camera.on_canvas(at), WHITE)
        for shot in filter(attrgetter("missile"), self._world.shots):
            yield depth_of(shot.at), partial(self._draw_shot, canvas, shot, between_ticks)

    def _loose(self) -> list[Thing]:
        return [
            thing
            for thing in self._world.things.values()
            if thing.prop is None and thing.item is None and self._camera.shows(thing.at, _OFF_SCREEN)
        ]

    def _draw_thing(self, canvas: Canvas, thing: Thing, *, lit: bool) -> None:
        frame, x, y = self.picture_of(thing)
        if thing.person and (beside := self._world.rules.people[thing.person].beside):
            canvas.draw(looped(f"{beside}/idle", self._world.tick * TICK * 1.5), x + _BESIDE, y)
        if thing.opened_at is None and thing.kind in {ThingKind.CHEST, ThingKind.CACHE, ThingKind.SITE}:
            beam = looped("fx/beam", self._world.tick * TICK)
            canvas.draw(beam, *self._camera.on_canvas(thing.at), GOLD.faded(0.8))
        if lit:
            canvas.outline(frame, x, y, GOLD)
        canvas.draw(frame, x, y)
        draw_blessing(canvas, self._world, thing, x, y)

    def _draw_shot(self, canvas: Canvas, shot: Shot, between_ticks: float) -> None:
        x, y = self._camera.on_canvas(shot.at - shot.velocity * TICK * (1 - between_ticks))
        if shot.velocity.length > _TRACER_SPEED:
            tail = to_pixels(shot.velocity * -_TRACER_SECONDS)
            head = Vec2d(x, y - SHOT_HEIGHT)
            canvas.line(head, head + tail, (GOLD if shot.pierce else CREAM).faded(0.8))
        else:
            canvas.draw(sprite("fx/shadow.small"), x, y, WHITE.faded(0.6))
        missile = looped(pointing(shot.missile, *to_pixels(shot.velocity)), self._world.tick * TICK * 3)
        if double_behind(shot.context.caster):
            # Her bullets are specks, and these are to be dodged.
            missile = silhouette_of(haunted(missile), DOUBLE)
        canvas.draw(missile, x, y - SHOT_HEIGHT)
