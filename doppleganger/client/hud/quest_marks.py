"""What quests show in the zone: marks over people and things, rings to stand in, and a ward's health."""

import math

from pymunk import Vec2d

from doppleganger.campaign import relics
from doppleganger.campaign.quests import current_step, offers_a_quest
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, DANGER, GHOST, GOLD, WHITE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.lesson_marks import draw_chevrons, draw_ring
from doppleganger.client.hud.markers import draw_bearing
from doppleganger.client.hud.minimap import minimap_box
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.scene import Scene, Target
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.clock import ticks
from doppleganger.core.words import ThingKind
from doppleganger.world.quests.marks import QuestMark, quest_marks
from doppleganger.world.state import Thing

_OVER_A_PERSON, _OVER_A_RING, _OVER_A_THING = 62, 46, 14
_MARK_SIZE, _BESIDE_A_PERSON = (20, 22), 24
_IN_DANGER = 0.35


def draw_quest_rings(ui: Ui, scene: Scene) -> None:
    """They lie under everybody, and are those that the lessons use."""
    for mark in quest_marks(scene.world):
        if mark.asks == "ghost" and scene.camera.shows(mark.at):
            ui.canvas.draw(sprite("ghost/idle/s"), *draw_ring(ui, scene, mark.at, GHOST), WHITE.faded(0.4))
        elif mark.asks == "captain" and scene.camera.shows(mark.at):
            x, y = draw_ring(ui, scene, mark.at, WHITE)
            draw_chevrons(ui, x, y + round(2 * math.sin(ui.seconds * 6)))


def draw_quest_marks(ui: Ui, scene: Scene, lit: Target | None) -> None:
    world, marks = scene.world, quest_marks(scene.world)
    sought = {mark.thing: mark.quest for mark in marks if mark.thing}
    for person in world.usable(ThingKind.PERSON):
        if person is not lit:
            _mark_person(ui, scene, person, sought.get(person))
    for mark in marks:
        if scene.camera.shows(mark.at) and not (mark.thing and (mark.thing is lit or mark.thing.person)):
            _mark_site(ui, scene, mark)
    # One arrow is enough, and in a fight only a ward is worth one.
    fighting = any(enemy.awake for enemy in world.active_enemies)
    urgent = [mark.at for mark in marks if mark.asks == "guard" or not fighting]
    if urgent and not any(map(scene.camera.shows, urgent)):
        nearest = min(urgent, key=world.captain.at.get_distance)
        draw_bearing(ui, scene, scene.wayfinder.toward(nearest), "quest")


def _mark_person(ui: Ui, scene: Scene, person: Thing, sought_for: str | None) -> None:
    campaign, who = scene.world.campaign, person.person or ""
    has_a_gift = campaign.rules.people[who].keeps_relics and relics.due(campaign)
    if sought_for or has_a_gift or offers_a_quest(campaign, who):
        pays = sought_for and current_step(campaign, sought_for) is None
        x, y = scene.camera.on_canvas(person.at)
        y, minimap = y - _OVER_A_PERSON, minimap_box(ui.canvas.box)
        if minimap.holds(Vec2d(x, y)):
            x, y = x - _BESIDE_A_PERSON, minimap.bottom + _MARK_SIZE[1] // 2
        y += round(2 * math.sin(ui.seconds * 4))
        ui.frame("tooltip", Box.around(x, y, *_MARK_SIZE))
        ui.canvas.draw(sprite("mark/quest_ready" if pays else "mark/quest"), x, y)


def _mark_site(ui: Ui, scene: Scene, mark: QuestMark) -> None:
    world, (x, y) = scene.world, scene.camera.on_canvas(mark.at)
    defence, held_since = world.questing.defence, world.questing.held_since.get(mark.quest)
    step, bob = current_step(world.campaign, mark.quest), round(2 * math.sin(ui.seconds * 4))
    if mark.asks == "guard" and defence:
        share = defence.ward.health.share
        bar = Box.around(x, y - height_of(defence.ward) - 6, 36, 6)
        if defence.ward.alive:
            ui.bar(bar, share, DANGER if share < _IN_DANGER else BETTER)
    elif held_since is not None and step and step.seconds:
        ui.bar(Box.around(x, y + 20, 36, 6), (world.tick - held_since) / ticks(step.seconds), GOLD)
    elif mark.thing:
        frame, x, y = scene.picture_of(mark.thing)
        ui.canvas.draw(sprite("mark/quest"), x, frame.box_at(x, y).y - _OVER_A_THING + bob)
    elif mark.asks == "ghost":
        ui.canvas.draw(sprite("mark/quest"), x, y - _OVER_A_RING - _OVER_A_THING + bob)
