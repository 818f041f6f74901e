"""A unique's card slides in at the edge of the window, with its icon, name, power and story.

It takes no click. While the fight is behind it, it folds up to its heading and waits to be read.
"""

from dataclasses import dataclass
from typing import NamedTuple

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING, Face
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, NIGHT, RARITY, WHITE
from doppleganger.client.drawing.sprites import looped
from doppleganger.client.hud.cover import hides_the_fight
from doppleganger.client.play.session import Session
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line, item_icon
from doppleganger.core.events import Event, ItemGiven, ItemWon
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity
from doppleganger.game.describing import power_text

_TOP, _FOOT, _MARGIN = 104, 72, 5
"""The card stays between the minimap and the timed effects."""
_WIDTHS = (172, 200, 228, 256)
_PADDING, _EMBLEM, _GAP = 7, 32, 4
_SLIDES, _FOLDS, _CALM = 0.25, 0.15, 0.8
_LETTERS_A_SECOND, _LEAST_SECONDS = 28, 3.0
_FOLDED_PACE = 0.25
"""A folded card's time runs this slowly, so that it can be read after a fight but never stays for good."""
_SHEER = 0.45
_COLOUR = RARITY[Rarity.UNIQUE]


class _Layout(NamedTuple):
    face: Face
    width: int
    name: list[str]
    paragraphs: list[list[Line]]

    @property
    def folded_height(self) -> int:
        return max(len(self.name) * HEADING.line_height + BODY.line_height, _EMBLEM) + 2 * _PADDING - 2

    @property
    def height(self) -> int:
        return self.folded_height + sum(
            len(lines) * self.face.line_height + _GAP + 1 for lines in self.paragraphs
        )

    @property
    def seconds(self) -> float:
        return (
            _LEAST_SECONDS
            + sum(len(line.text) for lines in self.paragraphs for line in lines) / _LETTERS_A_SECOND
        )


@dataclass(slots=True)
class _Card:
    item: Item
    age: float = 0.0
    read: float = 0.0
    """It has been read for this many seconds."""
    folded: float = 0.0
    calm_in: float = 0.0
    layout: tuple[object, _Layout] | None = None
    """A layout is kept with what it depends on, since working out a power's numbers is slow."""


class UniqueCards:
    def __init__(self, session: Session) -> None:
        self._session, self._ui = session, session.shell.ui
        self.waiting: list[_Card] = []

    def notice(self, event: Event) -> None:
        if isinstance(event, ItemWon | ItemGiven) and event.item.rarity is Rarity.UNIQUE:
            self.waiting.append(_Card(event.item))

    def update(self, seconds: float) -> None:
        if not self.waiting or self._is_in_the_air(card := self.waiting[0]):
            return
        layout = self._layout(card)
        card.calm_in = (
            _CALM if hides_the_fight(self._session.scene, self._place(layout)) else card.calm_in - seconds
        )
        step = seconds / _FOLDS if card.age else 1
        card.folded = min(card.folded + step, 1) if card.calm_in > 0 else max(card.folded - step, 0)
        card.age += seconds
        card.read += seconds * (_FOLDED_PACE if card.folded and layout.seconds - card.read > _SLIDES else 1)
        if card.read >= layout.seconds:
            self.waiting.pop(0)

    def box(self) -> Box | None:
        """Return where the card that is on show lies now."""
        if not self.waiting or not (card := self.waiting[0]).age:
            return None
        layout = self._layout(card)
        away = (1 - min(card.age / _SLIDES, (layout.seconds - card.read) / _SLIDES, 1)) ** 2
        height = round(layout.height + (layout.folded_height - layout.height) * card.folded)
        return self._place(layout).moved(round(away * (layout.width + _MARGIN)), 0)._replace(height=height)

    def draw(self, ui: Ui) -> None:
        if (box := self.box()) is None:
            return
        card, layout = self.waiting[0], self._layout(self.waiting[0])
        face, heading = layout.face, box._replace(height=layout.folded_height)
        opacity = _SHEER if hides_the_fight(self._session.scene, box) else 1
        ui.frame("tooltip", box, WHITE.faded(opacity))
        ui.canvas.fill(heading.inset(3), _COLOUR.faded(0.12 * opacity))
        draw_rim(ui, box.inset(1), _COLOUR.faded(opacity))
        self._draw_emblem(
            ui, card, Box(box.x + _PADDING, heading.centre_y - _EMBLEM // 2, _EMBLEM, _EMBLEM), opacity
        )
        x, top = box.x + _PADDING + _EMBLEM + _GAP, box.y + _PADDING
        ui.text(ui.say("banner/unique"), x, top, GOLD.faded(opacity))
        for number, text in enumerate(layout.name):
            ui.text(
                text,
                x,
                top + BODY.line_height + number * HEADING.line_height,
                _COLOUR.faded(opacity),
                HEADING,
            )
        top = heading.bottom - 1
        for lines in layout.paragraphs:
            for line in lines:
                if top + face.line_height < box.bottom:
                    ui.text(line.text, box.x + _PADDING, top, line.colour.faded(opacity), face)
                top += face.line_height
            top += _GAP

    def _draw_emblem(self, ui: Ui, card: _Card, box: Box, opacity: float) -> None:
        rays = looped("fx/sunburst", card.age * ui.settings.flashes)
        ui.canvas.fill(box, NIGHT.faded(opacity))
        middle = Box.around(rays.anchor_x, rays.anchor_y, 2 * box.width, 2 * box.height)
        ui.canvas.draw_part(rays, middle, box, WHITE.faded(0.4 * opacity))
        draw_rim(ui, box, _COLOUR.faded(opacity))
        icon = item_icon(self._session.game.content.rules, card.item.id)
        ui.canvas.outline(icon, box.centre_x, box.centre_y, NIGHT.faded(opacity))
        ui.canvas.draw(icon, box.centre_x, box.centre_y, WHITE.faded(opacity))

    def _is_in_the_air(self, card: _Card) -> bool:
        return any(
            drop.item is card.item and drop.since_landing < 0 for drop in self._session.scene.drops.all
        )

    def _place(self, layout: _Layout) -> Box:
        return Box(self._ui.canvas.box.right - _MARGIN - layout.width, _TOP, layout.width, layout.height)

    def _layout(self, card: _Card) -> _Layout:
        ui = self._ui
        depends_on = ui.say.translator.language, ui.reading, ui.canvas.box
        if card.layout is None or card.layout[0] != depends_on:
            card.layout = depends_on, self._narrowest(card.item)
        return card.layout[1]

    def _narrowest(self, item: Item) -> _Layout:
        """Text that is too long for any card is set in the small face, and at last loses its story."""
        ui, campaign = self._ui, self._session.game.campaign
        power = power_text(ui.say, campaign, item) if item.id in campaign.rules.gear else ""
        told = [Line(power, CREAM), Line(ui.say.description(item.id), FAINT)]
        layouts = [
            _Layout(
                face,
                width,
                HEADING.wrapped(ui.say.item_name(item), width - 2 * _PADDING - _EMBLEM - _GAP),
                [_wrapped(line, face, width) for line in lines if line.text],
            )
            for face, lines in ((ui.reading, told), (BODY, told), (BODY, told[:1]))
            for width in _WIDTHS
        ]
        room = ui.canvas.box.height - _TOP - _FOOT
        return next((layout for layout in layouts if layout.height <= room), layouts[-1])


def _wrapped(line: Line, face: Face, width: int) -> list[Line]:
    return [line._replace(text=text) for text in face.wrapped(line.text, width - 2 * _PADDING)]
