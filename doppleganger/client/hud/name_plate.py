"""The plate at the top of the screen names the enemy that is pointed at, with its traits and statuses."""

from collections.abc import Sequence

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED
from doppleganger.client.drawing.palette import CREAM, DANGER, GOLD, WHITE, Colour
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.hud.timed_effects import status_icon
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.rules import Rules
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.actors import Boss, Enemy, Foe
from doppleganger.world.state import World

_PITCH, _MOST_ICONS = 26, 8
_LEAST_WIDTH = 64
_WIDEST_TRAIT, _WIDEST_NAME, _MOST_LINES = 370, 110, 2
_FRESH = 0.75


def fresh_elite(scene: Scene) -> Enemy | None:
    """Return an elite whose fight has only begun, so that its traits are explained with no need to point."""
    fighting = (each for each in scene.world.active_enemies if each.elite and each.awake)
    return next(
        (each for each in fighting if each.health.share > _FRESH and scene.camera.shows(each.at)), None
    )


def draw_name_plate(ui: Ui, world: World, foe: Foe, top: int) -> None:
    """A boss has its own bar, and a sleeper has its name over its head, so they need only the icons."""
    icons_top = top
    if isinstance(foe, Enemy) and foe.awake and not isinstance(foe, Boss):
        icons_top = _draw_name(ui, foe, top)
    if isinstance(foe, Enemy) and foe.elite and foe.elite.traits:
        icons_top = _draw_traits(ui, world.rules, foe.elite.traits, icons_top)
    shown = [each for each in statuses_of(world, foe).values() if not each.kind.hidden][:_MOST_ICONS]
    left = ui.canvas.box.centre_x - len(shown) * _PITCH // 2
    for place, status in enumerate(shown):
        box = Box(left + place * _PITCH, icons_top, _PITCH, _PITCH)
        ui.frame("inset", box)
        ui.canvas.draw(status_icon(world.rules, status), box.centre_x, box.centre_y)
        if status.stacks > 1:
            ui.text(f"×{status.stacks}", box.right, box.bottom - 12, GOLD, BODY_OUTLINED, "right")


def _draw_name(ui: Ui, enemy: Enemy, top: int) -> int:
    name = ui.say(enemy.elite.name) if enemy.elite else ui.say.name(enemy.kind_id)
    mark = 16 if enemy.element else 0
    width = max(BODY.width(name) + mark + 14, _LEAST_WIDTH)
    box = Box(ui.canvas.box.centre_x - width // 2, top, width, 24)
    ui.frame("tooltip", box)
    ui.text(name, box.centre_x - mark // 2, top + 2, GOLD if enemy.elite else CREAM, align="centre")
    if enemy.element:
        ui.canvas.draw(sprite(f"element/{enemy.element}"), box.right - 12, top + 9)
    ui.bar(Box(box.x + 5, box.bottom - 8, width - 10, 4), enemy.health.share, DANGER)
    return box.bottom


def _draw_traits(ui: Ui, rules: Rules, traits: Sequence[str], top: int) -> int:
    """Each trait has its name on the left, and what it does beside that."""
    names = [BODY.shortened(ui.say.name(trait), _WIDEST_NAME) for trait in traits]
    indent = max(map(BODY.width, names)) + 6
    abouts = [
        BODY.wrapped(ui.say(rules.pack.entities[trait].description), _WIDEST_TRAIT - indent)[:_MOST_LINES]
        or [""]
        for trait in traits
    ]
    width = indent + max(BODY.width(line) for about in abouts for line in about) + 14
    box = Box(ui.canvas.box.centre_x - width // 2, top, width, sum(map(len, abouts)) * BODY.line_height + 7)
    ui.frame("tooltip", box, WHITE.faded(0.9))
    y = top + 3
    for trait, name, about in zip(traits, names, abouts, strict=True):
        ui.text(name, box.x + 7, y, Colour.of(rules.elite_traits[trait].colour))
        for line in about:
            ui.text(line, box.x + 7 + indent, y)
            y += BODY.line_height
    return box.bottom
