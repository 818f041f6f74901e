"""What a drop looks like in the zone: its icon, its shadow, and its rarity's beam."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import CLEAR, RARITY, WHITE
from doppleganger.client.drawing.sprites import Sprite, looped, played, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.client.scene.drops import Drop, Drops
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity
from doppleganger.saves.settings import Settings
from doppleganger.world.state import Thing, World

HOVERS = 14
_OFF_SCREEN, _BESIDE_A_FOE = 210, 12
_RISES, _FADES, _RING_SECONDS, _FLASH_SECONDS = 0.16, 0.2, 0.5, 0.3
_SHEER, _RAYS_REACH = 0.4, 1.5
_SPARKS_A_RARITY, _BETWEEN_SPARKS = 2, 0.04


class DropPictures:
    def __init__(self, world: World, drops: Drops, camera: Camera, settings: Settings) -> None:
        self._world, self._drops, self._camera, self._settings = world, drops, camera, settings

    def resting(self, item: Item, at: Vec2d) -> tuple[Sprite, int, int]:
        x, y = self._camera.on_canvas(at)
        return item_icon(self._world.rules, item.id), x, y - HOVERS

    def draw_on_the_ground(self, canvas: Canvas) -> None:
        """What is wide lies under everybody, and under the marks of danger."""
        for drop in self._in_sight():
            x, y = self._camera.on_canvas(drop.at)
            if drop.item.rarity is Rarity.UNIQUE and drop.since_landing >= 0 and drop.fresh_for > 0:
                self._draw_rays(canvas, drop)
            canvas.draw(sprite("fx/shadow.small"), x, y)
            if drop.is_gear and 0 <= drop.since_landing < _RING_SECONDS:
                canvas.draw(
                    played(f"fx/landing.{drop.item.rarity}", drop.since_landing / _RING_SECONDS), x, y
                )

    def standing(self, canvas: Canvas, lit: Thing | None, kept_clear: Sequence[Box]) -> Iterator[Standing]:
        for drop in self._in_sight():
            if drop.since_landing >= 0:
                if drop.is_gear:
                    yield depth_of(drop.at), partial(self._draw_beam, canvas, drop, kept_clear)
                is_lit = lit is not None and drop.thing is lit
                yield depth_of(drop.at), partial(self._draw_icon, canvas, drop, is_lit=is_lit)

    def draw_in_the_air(self, canvas: Canvas) -> None:
        """A leap passes over the trees and the crowd, with a longer tail of sparks the rarer it is."""
        for drop in self._in_sight():
            if drop.since_landing < 0:
                sparks = _SPARKS_A_RARITY * drop.item.rarity.rank
                for spark in range(sparks):
                    earlier = replace(drop, age=max(drop.age - (spark + 1) * _BETWEEN_SPARKS, 0))
                    x, y = self._camera.on_canvas(earlier.at)
                    sparkle = played("fx/sparkle", 0.35 + 0.5 * spark / sparks)
                    canvas.draw(sparkle, x, y - HOVERS - earlier.height, RARITY[drop.item.rarity])
                self._draw_icon(canvas, drop, is_lit=False)

    def _in_sight(self) -> list[Drop]:
        return [
            drop for drop in self._drops.all if drop.age >= 0 and self._camera.shows(drop.at, _OFF_SCREEN)
        ]

    def _draw_rays(self, canvas: Canvas, drop: Drop) -> None:
        """They are sheer beside a mark of danger, whose colour is much like theirs."""
        dangers = (hazard.placed for hazard in self._world.hazards if hazard.endangers_captain)
        tint = WHITE.faded(_SHEER if any(mark.touches(drop.at, _RAYS_REACH) for mark in dangers) else 1)
        rays, (x, y) = (
            looped("fx/sunburst", drop.since_landing * self._settings.flashes),
            self._camera.on_canvas(drop.at),
        )
        canvas.draw(
            rays, x, y - HOVERS, tint.faded(min(drop.since_landing / _RISES, drop.fresh_for / _FADES))
        )

    def _draw_beam(self, canvas: Canvas, drop: Drop, kept_clear: Sequence[Box]) -> None:
        """It shoots up from the ground, and is sheer wherever it would hide anybody in the fight."""
        (x, y), seconds = self._camera.on_canvas(drop.at), drop.since_landing
        beam = looped(f"fx/beam.{drop.item.rarity}", seconds + drop.lands.x)
        whole, hidden = beam.box_at(x, y), round(beam.anchor_y * max(1 - seconds / _RISES, 0))
        shaft = Box(x - 4, whole.y, 8, beam.anchor_y)
        foes = (self._camera.on_canvas(enemy.at) for enemy in self._world.active_enemies if enemy.awake)
        is_in_the_way = any(all(shaft.overlap(box)[2:]) for box in kept_clear) or any(
            abs(across - x) < _BESIDE_A_FOE and whole.y < down < y for across, down in foes
        )
        tint = WHITE.faded(drop.seconds_left / _FADES).faded(_SHEER if is_in_the_way else 1)
        risen = Box(0, hidden, whole.width, whole.height - hidden)
        canvas.draw_part(beam, risen, risen.moved(whole.x, whole.y), tint)

    def _draw_icon(self, canvas: Canvas, drop: Drop, *, is_lit: bool) -> None:
        icon, x, y = self.resting(drop.item, drop.at)
        y += round(1.5 * math.sin(max(drop.since_landing, 0) * 4)) - drop.height
        if drop.is_token:
            beam = looped("fx/beam", drop.age)
            canvas.draw(beam, *self._camera.on_canvas(drop.at), WHITE.faded(0.8 * (drop.since_landing >= 0)))
        if is_lit or drop.is_gear:
            canvas.outline(icon, x, y, WHITE if is_lit else RARITY[drop.item.rarity])
        flashes = self._settings.flashes and drop.is_gear and 0 <= drop.since_landing < _FLASH_SECONDS
        canvas.draw(
            icon, x, y, flash=WHITE.faded(1 - drop.since_landing / _FLASH_SECONDS) if flashes else CLEAR
        )
