"""What the HUD pins to the zone: names, pointers over things, and arrows to what is out of sight."""

import math

from pymunk import Vec2d

from doppleganger.campaign.quests import current_step
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import CREAM, DANGER, GHOST, GOLD, INK, NIGHT, Colour
from doppleganger.client.drawing.sprites import frames, sprite
from doppleganger.client.hud.curio_hint import draw_curio_hints
from doppleganger.client.hud.curio_terms import terms_of
from doppleganger.client.hud.plate_hint import draw_plate_hint
from doppleganger.client.hud.practice import Bout
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.scene import Scene, Target
from doppleganger.client.ui.descriptions import comparison
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.words import LAST_ENEMIES, ThingKind
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.actors import Actor, Boss, Enemy
from doppleganger.world.state import Thing, World

_OVER_A_BADGE = 24
_EDGE, _CLEAR_OF_A_VOYAGES_PANELS = 26, 135
_BETWEEN_TRAITS = 9
_MOST_SOURCES, _MOST_PIPS = 5, 10
_CLEAR_OF_TRAY = 76
_INSIDE_OTHER_BEARINGS = 30
_BEARING_MARKS = {ThingKind.CHEST: "chest", ThingKind.BEACON: "beacon"}


def draw_markers(ui: Ui, scene: Scene, lit: Target | None, destination: ThingKind | None) -> None:
    world = scene.world
    _draw_allies_and_statuses(ui, scene)
    for enemy in world.enemies:
        if ui.settings.enemy_health_bars and enemy.health.share < 1 and not isinstance(enemy, Boss):
            x, top = _over(scene, enemy)
            ui.bar(Box.around(x, top, 36 if enemy.elite else 20, 4), enemy.health.share, DANGER)
        # In a fight, a name would only get in the way of the numbers. The plate at the top has it then.
        if not enemy.awake and (enemy is lit or (enemy.elite and scene.camera.shows(enemy.at))):
            _name_enemy(ui, scene, enemy)
    # On an islet, an arrow to a foe would lead away from any task but that of clearing it.
    if not world.voyage or (world.task and not world.task.marks(world)):
        _point_to_enemies(ui, scene)
    draw_plate_hint(ui, scene)
    draw_curio_hints(ui, scene)
    things = world.usable(destination) if destination else []
    if nearest := min(things, key=lambda thing: thing.at.get_distance(world.captain.at), default=None):
        if not scene.camera.shows(nearest.at):
            draw_bearing(ui, scene, scene.wayfinder.toward(nearest.at), _BEARING_MARKS.get(nearest.kind))
        elif nearest is not lit:
            x, top = _top_of(scene, nearest)
            ui.canvas.draw(sprite("ui/pointer"), x, top - 10 + round(3 * math.sin(ui.seconds * 5)))
    if isinstance(lit, Thing):
        _name_thing(ui, scene, lit)


def draw_boss_bar(ui: Ui, world: World, boss: Boss) -> None:
    """The bar has a notch where each phase ends, and turns gold while a status stuns the boss."""
    bar = Box(ui.canvas.box.centre_x - 140, 24, 280, 10)
    ui.frame("tooltip", bar.inset(-3))
    ui.hotspots.add("boss_bar", bar.inset(-3))
    is_open = any(status.kind.stuns for status in statuses_of(world, boss).values())
    ui.bar(bar, boss.health.share, GOLD if is_open else DANGER)
    for phase in range(1, len(boss.plan.rests)):
        ui.canvas.fill(Box(bar.x + bar.width * phase // len(boss.plan.rests), bar.y, 1, bar.height), NIGHT)
    name = ui.say.name(world.title_of(boss.kind_id))
    width = ui.text(name, bar.centre_x, 2, CREAM, HEADING_OUTLINED, "centre")
    _draw_element(ui, boss, bar.centre_x + width // 2, 12)


def draw_practice(ui: Ui, scene: Scene, bout: Bout) -> None:
    """The meter stands over the dummy, with the share of each source if there are several."""
    say, (x, top) = ui.say, _over(scene, bout.dummy)
    rows = [
        Line(say("hud/practice/total"), GOLD, str(bout.total)),
        Line(say("hud/practice/biggest"), GOLD, str(bout.biggest)),
    ]
    if bout.per_second is not None:
        rows.append(Line(say("hud/practice/rate"), GOLD, say.translator.number(bout.per_second, 1)))
    shares = bout.by_name[:_MOST_SOURCES] if len(bout.by_name) > 1 else []
    rows += [Line(BODY.shortened(name, 120), CREAM, str(damage)) for name, damage in shares]
    width, height = (
        max(BODY.width(row.text + row.figure) for row in rows) + 26,
        7 + len(rows) * BODY.line_height,
    )
    box = Box(x - width // 2, max(top - 33 - height, 0), width, height)
    ui.frame("tooltip", box)
    for place, (name, colour, figure) in enumerate(rows):
        ui.text(name, box.x + 7, box.y + 3 + place * BODY.line_height, colour)
        ui.text(figure, box.right - 7, box.y + 3 + place * BODY.line_height, colour, align="right")


def _draw_allies_and_statuses(ui: Ui, scene: Scene) -> None:
    world = scene.world
    if ghost := world.ghost:
        x, top = _over(scene, ghost)
        ui.bar(Box.around(x, top - 2, 22, 4), ghost.health.share, GHOST)
        if not scene.camera.shows(ghost.at):
            _draw_ghosts_bearing(ui, scene, ghost.at)
    for ally in world.allies:
        ui.bar(Box.around(*_over(scene, ally), 20, 4), ally.health.share, GHOST)
    for bearer in world.statuses:
        if bearer is not world.captain and scene.camera.shows(bearer.at):
            _draw_status_pips(ui, scene, bearer)


def _draw_status_pips(ui: Ui, scene: Scene, bearer: Actor) -> None:
    """Each stack of a status is one pip of its colour, in a row above the health bar. An aura needs none."""
    held = statuses_of(scene.world, bearer).values()
    shown = (status for status in held if not (status.kind.hidden or status.kind.aura))
    pips = [Colour.of(status.kind.colour) for status in shown for _ in range(min(status.stacks, 5))][
        :_MOST_PIPS
    ]
    x, top = _over(scene, bearer)
    for place, colour in enumerate(pips):
        pip = Box(x - len(pips) * 2 + place * 4, top - 7, 3, 3)
        ui.canvas.fill(pip.inset(-1), NIGHT)
        ui.canvas.fill(pip, colour)


def draw_shout(ui: Ui, scene: Scene) -> None:
    text, (x, top) = ui.say("hud/shout"), _over(scene, scene.world.captain)
    box = Box.around(x, top - 14, BODY.width(text) + 14, 18)
    ui.frame("bubble", box)
    ui.canvas.draw(sprite("ui/bubble.tail"), x, box.bottom + 1)
    ui.text(text, x, box.y + 2, INK, align="centre")


def _over(scene: Scene, actor: Actor) -> tuple[int, int]:
    x, y = scene.camera.on_canvas(scene.figures.position(actor))
    return x, y - height_of(actor) - 2


def _top_of(scene: Scene, target: Target) -> tuple[int, int]:
    frame, x, y = scene.picture_of(target)
    box = frame.box_at(x, y)
    return box.centre_x, box.y


def _name_thing(ui: Ui, scene: Scene, thing: Thing) -> None:
    if thing.item:
        ui.tooltip = comparison(ui.say, scene.world.campaign, thing.item)
        return
    if thing.curio:
        ui.tooltip = terms_of(ui.say, scene.world, thing, thing.curio)
        return
    x, top = _top_of(scene, thing)
    name = ui.say.name(thing.person) if thing.person else ui.say(f"thing/{thing.kind}")
    if thing.switch:
        top -= _OVER_A_BADGE
        name = ui.say("hud/lock_needs", key=ui.say.name(thing.switch.key)) if thing.switch.key else name
    if step := thing.quest and current_step(scene.world.campaign, thing.quest):
        name = ui.say.name(step.item) if step.item else ui.say(step.text)
    ui.text(name, x, top - 2 - ui.reading.line_height, CREAM, ui.reading_outlined, "centre")


def _name_enemy(ui: Ui, scene: Scene, enemy: Enemy) -> None:
    x, top = _over(scene, enemy)
    words = [(ui.say.name(enemy.kind_id), CREAM)]
    if enemy.elite:
        ui.text(ui.say(enemy.elite.name), x, top - 36, GOLD, BODY_OUTLINED, "centre")
        kinds = scene.world.rules.elite_traits
        words = [(ui.say.name(trait), Colour.of(kinds[trait].colour)) for trait in enemy.elite.traits]
    width = sum(BODY_OUTLINED.width(word) + _BETWEEN_TRAITS for word, _ in words) - _BETWEEN_TRAITS
    left = x - width // 2
    for word, colour in words:
        left += ui.text(word, left, top - 25, colour, BODY_OUTLINED) + _BETWEEN_TRAITS
    _draw_element(ui, enemy, x + width // 2, top - 18)


def _draw_element(ui: Ui, enemy: Enemy, left: int, middle: int) -> None:
    if enemy.element:
        ui.canvas.draw(sprite(f"element/{enemy.element}"), left + 8, middle)


def _point_to_enemies(ui: Ui, scene: Scene) -> None:
    """Point to each of the last few enemies, and to the nearest whenever none is in sight."""
    world = scene.world
    if len(world.enemies) <= LAST_ENEMIES:
        unseen = [enemy for enemy in world.enemies if not scene.camera.shows(enemy.at)]
    elif any(scene.camera.shows(enemy.at) for enemy in world.active_enemies):
        unseen = []
    else:
        unseen = [min(world.enemies, key=world.captain.gap_to)]
    for enemy in unseen:
        on_the_move = enemy.awake or enemy.stride.length > 0
        draw_bearing(ui, scene, enemy.at if on_the_move else scene.wayfinder.toward(enemy.at), "skull")


def draw_bearing(ui: Ui, scene: Scene, at: Vec2d, mark: str | None) -> None:
    tip, heading = _draw_arrow(ui, scene, at, 0)
    if mark:
        ui.canvas.draw(sprite(f"mark/{mark}"), *(tip - heading * 13).int_tuple)


def _draw_ghosts_bearing(ui: Ui, scene: Scene, at: Vec2d) -> None:
    tip, heading = _draw_arrow(ui, scene, at, _INSIDE_OTHER_BEARINGS)
    x, y = (tip - heading * 22).int_tuple
    ui.canvas.fill(Box.around(x, y, 26, 26), GHOST)
    ui.canvas.draw(sprite("skill/clone"), x, y)


def _draw_arrow(ui: Ui, scene: Scene, at: Vec2d, inset: int) -> tuple[Vec2d, Vec2d]:
    """Return where it is on the canvas, and the way that it points."""
    window = ui.canvas.box
    centre = Vec2d(window.centre_x, window.centre_y)
    heading = (Vec2d(*scene.camera.on_canvas(at)) - centre).normalized()
    edge = _CLEAR_OF_A_VOYAGES_PANELS if scene.world.voyage else _EDGE
    room = Vec2d(centre.x - edge, centre.y - _CLEAR_OF_TRAY)
    # On an ellipse, which keeps it out of the HUD's corners.
    reach = 1 / math.hypot(heading.x / room.x, heading.y / room.y) - inset + 2 * math.sin(ui.seconds * 5)
    arrows, tip = frames("ui/bearing"), centre + heading * reach
    ui.canvas.draw(arrows[round(heading.angle / math.tau * len(arrows)) % len(arrows)], *tip.int_tuple)
    return tip, heading
