"""The icons beside the tray: the potions at work, the captain's statuses, and the ghost's time."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import GHOST, GOLD, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.ui.descriptions import status_lines
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import item_icon, skill_icon
from doppleganger.core.clock import TICK
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.ongoing import ActiveStatus
from doppleganger.world.state import World

_A_ROW, _MOST_SHOWN = 4, 16


class _Timed(NamedTuple):
    icon: Sprite
    seconds: float | None
    share: float
    colour: Colour
    status: ActiveStatus | None = None


def draw_timed_effects(ui: Ui, world: World, left: int, bottom: int) -> None:
    for number, (icon, seconds, share, colour, status) in enumerate(islice(_timed(world), _MOST_SHOWN)):
        box = Box(left + number % _A_ROW * 30, bottom - 36 - number // _A_ROW * 34, 26, 26)
        ui.frame("inset", box.inset(-1))
        if ui.hotspots.add(f"effect/{number}", box.inset(-1)) and status:
            ui.tooltip = status_lines(ui.say, world.campaign, status.id)
        ui.canvas.draw(icon, box.centre_x, box.centre_y)
        if seconds is not None:
            ui.text(str(math.ceil(seconds)), box.right, box.bottom - 11, WHITE, BODY_OUTLINED, "right")
        if status and status.stacks > 1:
            ui.text(f"×{status.stacks}", box.x, box.y - 3, GOLD, BODY_OUTLINED)
        ui.bar(Box(box.x - 1, box.bottom, box.width + 2, 5), share, colour)


def _timed(world: World) -> Iterator[_Timed]:
    rules = world.rules
    for potion, left in world.campaign.potions_at_work().items():
        if kind := rules.potions.get(potion):
            yield _Timed(item_icon(rules, potion), left, left / kind.seconds, Colour.of(kind.colour))
    for status in statuses_of(world, world.captain).values():
        # A skill's charge shows on its key.
        if not (status.kind.hidden or (status.kind.spent_by and status.context.granter in rules.skills)):
            yield _of_status(world, status)
    if ghost := world.ghost:
        left = ghost.fades_at - world.tick
        yield _Timed(sprite("skill/clone"), left * TICK, left / (ghost.fades_at - ghost.raised_at), GHOST)


def _of_status(world: World, status: ActiveStatus) -> _Timed:
    rules, granter = world.rules, status.context.granter
    if status.kind.look:
        icon = sprite(f"skill/{status.kind.look}")
    elif granter in rules.skills:
        icon = skill_icon(rules, granter)
    else:
        icon = item_icon(rules, granter) if granter in rules.gear else sprite("mark/skull")
    if status.ends is None:
        return _Timed(icon, None, 1, Colour.of(status.kind.colour), status)
    left = status.ends - world.tick
    return _Timed(
        icon, left * TICK, left / (status.ends - status.began), Colour.of(status.kind.colour), status
    )
