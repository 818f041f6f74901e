"""The minimap shows the ground round the captain. Its pins are also used by the zone map."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

import numpy as np
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import CLEAR, GHOST, NIGHT, WHITE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.task_maps import draw_task_areas, task_pins
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.words import LAST_ENEMIES, Rarity, ThingKind
from doppleganger.world.quests.marks import quest_marks

_WIDTH, _HEIGHT = 96, 60
_MARGIN, _TOP = 5, 41
_PINS = {
    ThingKind.BOAT: "boat",
    ThingKind.EXIT: "exit",
    ThingKind.PERSON: "person",
    ThingKind.CHEST: "chest",
    ThingKind.CACHE: "chest",
    **{
        kind: kind.value
        for kind in (ThingKind.SHRINE, ThingKind.CURSED_CHEST, ThingKind.CLUE, ThingKind.CROSS)
    },
}
_KEPT_AT_THE_RIM = {"boss", "chest", "quest", "beacon", "quarry", "standard", "vault"}
"""These pins stay at the minimap's rim when out of range, as all enemies' pins do."""


def pins(scene: Scene) -> Iterator[tuple[str, Vec2d]]:
    """Yield what the captain has seen, the last few enemies, and the chests of a cleared zone."""
    world, seen = scene.world, scene.explored.has_seen
    yield from ((pin, at) for pin, at in scene.switches.pins() if seen(at))
    for kind, pin in _PINS.items():
        yield from (
            (pin, thing.at) for thing in world.usable(kind) if kind is ThingKind.CHEST or seen(thing.at)
        )
    for loot in world.usable(ThingKind.LOOT):
        if loot.item and loot.item.rarity is Rarity.UNIQUE:
            yield "chest", loot.at
        elif loot.token and seen(loot.at):
            yield "token", loot.at
    for enemy in world.enemies:
        if enemy.awake or len(world.enemies) <= LAST_ENEMIES:
            yield "boss" if enemy.kind.boss else "enemy", enemy.at
    yield from (("quest", mark.at) for mark in quest_marks(world))
    yield from task_pins(world)
    yield from (("beacon", beacon.at) for beacon in world.usable(ThingKind.BEACON))
    yield "captain", world.captain.at


def draw_pin(ui: Ui, pin: str, x: int, y: int) -> None:
    if pin == "captain":
        ui.canvas.outline(sprite("pin/captain"), x, y, NIGHT)
    ui.canvas.draw(sprite(f"pin/{pin}"), x, y, flash=GHOST.faded(0.8) if pin == "captain" else CLEAR)


def minimap_box(window: Box) -> Box:
    return Box(window.right - _MARGIN - _WIDTH, _TOP, _WIDTH, _HEIGHT)


def draw_minimap(ui: Ui, scene: Scene, enlarge: Action) -> None:
    box, plan = minimap_box(ui.canvas.box), scene.explored.miniature.if_ready()
    ui.frame("tooltip", box, WHITE.faded(0.85))
    # In a fight, a click there is a slip that must not open the map.
    ui.hotspots.add(
        "minimap", box, None if any(enemy.awake for enemy in scene.world.active_enemies) else enlarge
    )
    if plan is None:
        return
    if plan.changed:
        plan.changed = False
        ui.canvas.refresh(plan.picture)
    inside = box.inset(3)
    x, y = plan.place_of(scene.world.captain.at)
    across, down = inside.centre_x - x, inside.centre_y - y
    part = inside.moved(-across, -down).overlap(Box(0, 0, plan.picture.width, plan.picture.height))
    ui.canvas.draw_part(plan.picture, part, part.moved(across, down))
    draw_task_areas(ui, scene, plan, part, part.moved(across, down))
    room = inside.inset(4)
    for pin, alike in groupby(pins(scene), key=itemgetter(0)):
        spots = [at for _, at in alike]
        if pin == "enemy":
            places = np.add(plan.places_of(spots), (across, down))
            ui.canvas.stamp(sprite("pin/enemy"), places.clip(room[:2], (room.right - 1, room.bottom - 1)))
            continue
        for x, y in map(plan.place_of, spots):
            if pin in _KEPT_AT_THE_RIM or room.holds(Vec2d(x + across, y + down)):
                draw_pin(ui, pin, *room.nearest(Vec2d(x + across, y + down)))
