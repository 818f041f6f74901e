"""Spells, numbers, captions and the motes of each element are drawn over the fighters."""

import math
from collections.abc import Mapping

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import (
    ELEMENT,
    NIGHT,
    WHITE,
)
from doppleganger.client.drawing.sprites import played
from doppleganger.client.maze.animations import Animations
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.elements import Element

_MOTES = 26
_DRIFT = {
    Element.FIRE: (6, -26),
    Element.WATER: (0, 90),
    Element.AIR: (70, -4),
    Element.EARTH: (-2, 12),
    Element.LIGHT: (3, -6),
    Element.DARK: (-7, -10),
}
"""Each element's motes drift this many pixels a second."""
_SMALL_BELOW = 60


def draw_motes(ui: Ui, element: Element, view: Box, quarters: float) -> None:
    across, down = _DRIFT[element]
    for number in range(_MOTES):
        nearness = 0.5 + number % 5 / 5
        x = (
            number * 167
            + across * nearness * ui.seconds
            + 6 * math.sin(ui.seconds + number)
            - quarters * view.width
        )
        y = number * number * 31 + down * nearness * ui.seconds
        size, colour = (
            1 + (nearness > 1.2),
            ELEMENT[element].faded(0.4 + 0.3 * math.sin(ui.seconds * 2 + number)),
        )
        ui.canvas.fill(
            Box(
                view.x + round(x) % view.width,
                view.y + round(y) % view.height,
                size,
                size + 2 * (element is Element.WATER),
            ),
            colour,
        )


def draw_spells(ui: Ui, animations: Animations, bodies: Mapping[int, Box]) -> None:
    """Draw the spells, at half the size on a hero's card."""
    for spell in animations.spells:
        who, effect = spell.what
        if body := bodies.get(who):
            picture, shrink = played(f"maze/fx/{effect}", spell.progress), 1 + (body.height < _SMALL_BELOW)
            x, y, width, height = (side // shrink for side in picture.box_at(0, 0))
            ui.canvas.draw_part(
                picture,
                Box(0, 0, picture.width, picture.height),
                Box(body.centre_x + x, body.centre_y + y, width, height),
            )


def draw_numbers(ui: Ui, animations: Animations, bodies: Mapping[int, Box]) -> None:
    """Draw the numbers over the monsters, and on the heroes' cards."""
    stacked: dict[int, int] = {}
    for number in reversed(animations.numbers):
        who, line = number.what
        if (body := bodies.get(who)) is None or not ui.settings.damage_numbers:
            continue
        face = HEADING_OUTLINED if line.text[0] in "+-" else BODY_OUTLINED
        colour, rise = (
            line.colour.faded(4 - 4 * number.progress),
            round(14 * min(number.progress * 4, 1) ** 0.5),
        )
        if body.height < _SMALL_BELOW:
            left, top = body.right + 8 + stacked.get(who, 0), body.bottom - face.line_height - rise // 2
            taken = 6 + face.width(line.text)
            ui.canvas.fill(Box(left - 3, top, taken, face.line_height), NIGHT.faded(colour.alpha * 0.85))
            ui.text(line.text, left, top, colour, face)
        else:
            ui.text(
                line.text, body.centre_x, body.centre_y - rise - stacked.get(who, 0), colour, face, "centre"
            )
            taken = face.line_height
        stacked[who] = stacked.get(who, 0) + taken


def draw_captions(ui: Ui, animations: Animations, view: Box) -> None:
    """Draw the captions upward from the bottom of the view, the newest lowest."""
    bottom = view.bottom - 5
    for caption in reversed(animations.captions):
        (line, icon), opacity = caption.what, min(1.0, (caption.seconds - caption.age) * 4)
        text, indent = BODY.shortened(line.text, view.width - 50), 26 * bool(icon)
        width, height = BODY.width(text) + indent + 14, 28 if icon else 19
        box = Box(view.centre_x - width // 2, bottom - height, width, height)
        ui.frame("tooltip", box, WHITE.faded(opacity))
        if icon:
            ui.canvas.draw(icon, box.x + 17, box.centre_y, WHITE.faded(opacity))
        ui.text(text, box.x + 7 + indent, box.centre_y - 7, line.colour.faded(opacity))
        bottom = box.y - 1
