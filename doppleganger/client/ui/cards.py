"""An item's card: its icon and name, all that it does with the range of each roll, and its story."""

from collections.abc import Mapping

from doppleganger.campaign.campaign import Campaign
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import Face
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, RARITY, Colour
from doppleganger.client.ui.descriptions import if_drunk, item_effects, item_heading
from doppleganger.client.ui.flow import Flow
from doppleganger.client.ui.item_facts import facts_of
from doppleganger.client.ui.item_widgets import item_picture
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import Line, Wording, item_icon
from doppleganger.core.items import Item

PADDING = 6
_TOP, _FOOT = 3, 5


class Card:
    def __init__(
        self,
        say: Wording,
        campaign: Campaign,
        item: Item,
        width: int,
        face: Face,
        *,
        label: str = "",
        edges: Mapping[str, Colour] | None = None,
    ) -> None:
        """The `label` is a translation key. A fact whose name or text is in `edges` has a coloured bar."""
        self._item, self._icon = item, item_icon(campaign.rules, item.id)
        self._body, self._story = (Flow(width - 2 * PADDING, face) for _ in range(2))
        heading = Flow(self._body.width - SLOT - 4, face)
        *lines, last = item_heading(say, campaign.rules, item)
        for line in lines:
            parts = [line.text] if face.width(line.text) <= heading.width else line.text.split(" · ")
            heading.add_all(line._replace(text=part) for part in parts)
        heading.add(last._replace(figure=say(label) if label else ""))
        self._body.place(heading, SLOT + 4)
        self._body.height = self._heading_height = max(heading.height, SLOT + 3)
        self._body.add_rule(RARITY[item.rarity].faded(0.45))
        if item.id in campaign.rules.gear:
            self._add_gear(say, campaign, edges or {})
        else:
            self._body.add_all(item_effects(say, campaign, item) + if_drunk(say, campaign, item))
        self._story.add_rule(FAINT.faded(0.2))
        self._story.add(Line(say.description(item.id), FAINT))

    @property
    def height(self) -> int:
        return _TOP + self._body.height + self._story.height + _FOOT

    def draw(self, ui: Ui, box: Box) -> None:
        """In a box that is taller than it needs, the story stays at the foot."""
        ui.frame("tooltip", box)
        band = Box(box.x + 2, box.y + 2, box.width - 4, _TOP + self._heading_height)
        ui.canvas.fill(band, RARITY[self._item.rarity].faded(0.1))
        item_picture(ui, self._icon, Box(box.x + PADDING - 1, box.y + _TOP + 2, SLOT, SLOT), self._item)
        self._body.draw(ui, box.x + PADDING, box.y + _TOP)
        self._story.draw(ui, box.x + PADDING, box.bottom - _FOOT - self._story.height)

    def _add_gear(self, say: Wording, campaign: Campaign, edges: Mapping[str, Colour]) -> None:
        for fact in facts_of(say, campaign, self._item):
            self._body.add(
                fact.line, gauge=fact.gauge, edge=edges.get(fact.name) or edges.get(fact.line.text)
            )
        if suits := campaign.rules.gear[self._item.id].suits:
            held = campaign.progress.nodes
            names = (
                Line(
                    f"{'✓' * (node in held)}{say.name(node)}{',' * (node != suits[-1])}",
                    BETTER if node in held else CREAM,
                )
                for node in suits
            )
            self._body.add_run([Line(say("card/suits"), FAINT), *names])
        if self._item.offer:
            self._body.add(Line(say("card/offer"), GOLD))
