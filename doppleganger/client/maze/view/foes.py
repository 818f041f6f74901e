"""This module draws the monsters of a fight, with their health bars and states."""

import math
from collections.abc import Mapping
from functools import cache

import numpy as np

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import (
    CLEAR,
    CREAM,
    DANGER,
    GOLD,
    WHITE,
)
from doppleganger.client.drawing.sprites import Sprite, has_sprite, looped, played, sprite
from doppleganger.client.maze.party_cards import draw_states
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Figure
from doppleganger.client.ui.widgets import Ui

_FEET, _BEHIND = 246, 10
_WIDEST_PITCH, _MARGIN, _BAR = 124, 20, 60


@cache
def _shadow() -> Sprite:
    down, across = np.mgrid[-8:8, -42:42] + 0.5
    pixels = np.zeros((*down.shape, 4), np.uint8)
    pixels[..., 3] = 120 * ((across / 42) ** 2 + (down / 8) ** 2 < 1)
    return Sprite(pixels, 42, 8)


def monster_boxes(session: MazeSession, view: Box) -> dict[int, Box]:
    """Return the box of each monster's body. One that was raised takes the place of one that fell."""
    places: list[Figure] = []
    beings = {each.id: each for each in session.shown.monsters}
    for monster in beings.values():
        free = [at for at, each in enumerate(places) if not each.health]
        if len(places) >= 4 and free:
            places[free[0]] = monster
        else:
            places.append(monster)
    pitch = min(_WIDEST_PITCH, (view.width - 2 * _MARGIN) // max(len(places), 1))
    boxes = {}
    for number, monster in enumerate(places):
        tall = sprite(f"maze/monster/{monster.look}/idle").anchor_y
        x, feet = (
            view.centre_x - 12 + round(pitch * (number - (len(places) - 1) / 2)),
            view.y + _FEET - _BEHIND * (number % 2),
        )
        boxes[monster.id] = Box(x - pitch // 2, feet - tall, pitch, tall)
    return boxes


def draw_foes(ui: Ui, session: MazeSession, bodies: Mapping[int, Box], target: int | None) -> None:
    cast = session.event_log.cast
    for who, body in sorted(bodies.items(), key=lambda each: (bool(cast[each[0]].health), each[1].bottom)):
        _draw_monster(ui, session, cast[who], body)
    for who, body in bodies.items():
        if (monster := cast[who]).health:
            bar = Box.around(body.centre_x, body.y - 7, _BAR, 7)
            ui.bar(bar, monster.health / monster.most_health, DANGER)
            label = f"{monster.name} {monster.health}".strip()
            ui.text(
                label, bar.centre_x, bar.y - 12, GOLD if who == target else CREAM, BODY_OUTLINED, "centre"
            )
            draw_states(ui, session.rules, monster, bar.x + 5, bar.bottom + 7, _BAR)
            if who == target:
                ui.canvas.draw(
                    sprite("ui/pointer"), bar.centre_x, bar.y - 19 + round(2 * math.sin(ui.seconds * 5))
                )


def _draw_monster(ui: Ui, session: MazeSession, monster: Figure, body: Box) -> None:
    look, pose = f"maze/monster/{monster.look}", session.animations.poses.get(monster.id)
    x, y, flash = body.centre_x, body.bottom, CLEAR
    picture = (
        looped(f"{look}/idle", ui.seconds * 0.9 + monster.id * 0.37)
        if monster.health
        else played(f"{look}/death", 1)
    )
    if pose and pose.what == "dodge":
        x += round(22 * math.sin(pose.progress * math.pi))
    elif pose:
        picture = played(
            f"{look}/{pose.what}" if has_sprite(f"{look}/{pose.what}") else f"{look}/attack", pose.progress
        )
        flash = WHITE.faded(0.8 - 2 * pose.progress) if pose.what == "hurt" and ui.settings.flashes else CLEAR
    if monster.health:
        ui.canvas.draw(_shadow(), x, y - 2)
    if monster.health and monster.id == session.pointed_at:
        ui.canvas.outline(picture, x, y, GOLD)
    ui.canvas.draw(picture, x, y, WHITE, flash)
