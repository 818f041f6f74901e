"""The icons beside the tray: the ghost's time, her meal, the potions at work, and the captain's statuses."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import CREAM, GHOST, GOLD, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.ui.descriptions import meal_lines, status_lines
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line, item_icon, meal_icon, skill_icon
from doppleganger.content.rules import Rules
from doppleganger.core.clock import FOREVER, TICK, ticks
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.ghost import GHOST as THE_GHOST
from doppleganger.world.ongoing import ActiveStatus
from doppleganger.world.state import World

_A_ROW, _MOST_SHOWN = 4, 8
_FIRST_ROW, _BETWEEN_ROWS = 36, 34
_ENDLESS = ticks(FOREVER)
"""What lasts this long is not counted down."""


class _Timed(NamedTuple):
    entity: str
    icon: Sprite
    colour: Colour
    seconds: float | None = None
    share: float = 1
    status: ActiveStatus | None = None


def draw_timed_effects(ui: Ui, world: World, left: int, bottom: int) -> None:
    """If there are too many, the last place counts the rest, and its tooltip names them."""
    timed = list(_timed(world))
    shown = len(timed) if len(timed) <= _MOST_SHOWN else _MOST_SHOWN - 1
    for number in range(min(len(timed), _MOST_SHOWN)):
        box = Box(left + number % _A_ROW * 30, bottom - _FIRST_ROW - number // _A_ROW * _BETWEEN_ROWS, 26, 26)
        ui.frame("inset", box.inset(-1))
        hovered = ui.hotspots.add(f"effect/{number}", box.inset(-1))
        if number < shown:
            _draw_one(ui, timed[number], box)
            if hovered:
                ui.tooltip = _lines(ui, world, timed[number])
        else:
            ui.text(f"+{len(timed) - shown}", box.centre_x, box.y + 6, CREAM, BODY_OUTLINED, "centre")
            if hovered:
                ui.tooltip = [Line(ui.say.name(each.entity)) for each in timed[shown:]]


def height_of_timed_effects(world: World) -> int:
    """Return how far they reach above the window's bottom edge."""
    shown = min(sum(1 for _ in _timed(world)), _MOST_SHOWN)
    return _FIRST_ROW + (shown - 1) // _A_ROW * _BETWEEN_ROWS


def status_icon(rules: Rules, status: ActiveStatus) -> Sprite:
    """A status with no icon of its own has that of whatever gave it."""
    granter = status.context.granter
    granter = rules.skill_of(granter)
    if status.kind.look:
        return sprite(f"skill/{status.kind.look}")
    if granter in rules.skills:
        return skill_icon(rules, granter)
    if granter in rules.keystones:
        return sprite(f"skill/{rules.keystones[granter].look}")
    if granter in rules.whispers:
        return sprite(f"whisper/{rules.whispers[granter].look}")
    if granter in rules.omens:
        return sprite(f"omen/{rules.omens[granter].look}")
    return item_icon(rules, granter) if granter in rules.gear else sprite("mark/skull")


def _draw_one(ui: Ui, timed: _Timed, box: Box) -> None:
    ui.canvas.draw(timed.icon, box.centre_x, box.centre_y)
    if timed.seconds is not None:
        ui.text(str(math.ceil(timed.seconds)), box.right, box.bottom - 11, WHITE, BODY_OUTLINED, "right")
    if timed.status and timed.status.stacks > 1:
        ui.text(f"×{timed.status.stacks}", box.x, box.y - 3, GOLD, BODY_OUTLINED)
    ui.bar(Box(box.x - 1, box.bottom, box.width + 2, 5), timed.share, timed.colour)


def _lines(ui: Ui, world: World, timed: _Timed) -> list[Line]:
    if timed.status:
        return status_lines(ui.say, world.campaign, timed.entity)
    if timed.entity in world.rules.meals:
        return meal_lines(ui.say, world.campaign, timed.entity)
    name = Line(ui.say.name(timed.entity), GOLD)
    return [name, Line(ui.say("hud/ghost_stays"))] if timed.seconds is None else [name]


def _timed(world: World) -> Iterator[_Timed]:
    rules = world.rules
    if ghost := world.ghost:
        yield _Timed(THE_GHOST, sprite("skill/clone"), GHOST, *_left(world, ghost.raised_at, ghost.fades_at))
    if (meal := world.campaign.progress.meal) and meal in rules.meals:
        yield _Timed(meal, meal_icon(rules, meal), GOLD)
    for potion, left in world.campaign.potions_at_work().items():
        if kind := rules.potions.get(potion):
            yield _Timed(potion, item_icon(rules, potion), Colour.of(kind.colour), left, left / kind.seconds)
    for status in statuses_of(world, world.captain).values():
        # A skill's charge shows on its key.
        on_a_key = status.kind.spent_by and status.context.granter in world.campaign.progress.skill_keys
        if not (status.kind.hidden or on_a_key):
            icon, colour = status_icon(rules, status), Colour.of(status.kind.colour)
            yield _Timed(status.id, icon, colour, *_left(world, status.began, status.ends), status)


def _left(world: World, began: int, ends: int | None) -> tuple[float | None, float]:
    """Return the seconds that are left, and their share of the whole."""
    if ends is None or ends - began >= _ENDLESS:
        return None, 1
    return (ends - world.tick) * TICK, (ends - world.tick) / (ends - began)
