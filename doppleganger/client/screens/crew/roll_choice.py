"""The old roll and the new ones that were paid for, side by side, each with what it would do for her."""

from collections.abc import Callable
from functools import partial

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.crew.rerolling import with_choice
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import Face
from doppleganger.client.drawing.palette import FAINT, GOLD, RARITY
from doppleganger.client.ui.cards import PADDING
from doppleganger.client.ui.comparison import if_reworked
from doppleganger.client.ui.descriptions import led_by
from doppleganger.client.ui.flow import Flow, faces_to_try
from doppleganger.client.ui.item_facts import roll_fact
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.core.items import Item, RerollOffer
from doppleganger.core.words import Rarity
from doppleganger.game.describing import power_text

_GAP = 2


class RollChoice:
    def __init__(self, say: Wording, campaign: Campaign) -> None:
        self._say, self._campaign = say, campaign
        self._columns: LayoutCache[list[Flow]] = LayoutCache(campaign)

    def draw(
        self, ui: Ui, room: Box, item: Item, offer: RerollOffer, keep: Callable[[int | None], object]
    ) -> None:
        choices = [None, *range(len(offer.choices))]
        box = room._replace(width=(room.width + _GAP) // len(choices) - _GAP)
        columns = self._columns.get(ui, item, partial(self._fitted, ui, item, offer, choices, box))
        box = box._replace(
            height=min(max(column.height for column in columns) + BUTTON_HEIGHT + 20, room.height)
        )
        for choice, column in zip(choices, columns, strict=True):
            ui.frame("tooltip", box)
            column.draw(ui, box.x + PADDING, box.y + 4)
            button = Box(box.x + 4, box.bottom - BUTTON_HEIGHT - 4, box.width - 8, BUTTON_HEIGHT)
            if choice is None:
                ui.button("reroll/keep_old", button, partial(keep, None))
            else:
                ui.button("reroll/keep_new", button, partial(keep, choice), number=choice + 1)
            box = box.moved(box.width + _GAP, 0)

    def _fitted(
        self, ui: Ui, item: Item, offer: RerollOffer, choices: list[int | None], box: Box
    ) -> list[Flow]:
        for face in faces_to_try(ui):
            columns = [self._column(item, offer, choice, box.width - 2 * PADDING, face) for choice in choices]
            if max(column.height for column in columns) + BUTTON_HEIGHT + 10 <= box.height:
                break
        return columns

    def _column(self, item: Item, offer: RerollOffer, choice: int | None, width: int, face: Face) -> Flow:
        say, campaign, flow = self._say, self._campaign, Flow(width, face)
        flow.add(
            Line(say("reroll/old"), FAINT)
            if choice is None
            else Line(say("reroll/new", number=choice + 1), GOLD)
        )
        flow.add_rule(GOLD.faded(0.3))
        made, name = with_choice(item, choice), offer.replaces if choice is None else offer.choices[choice].id
        # A save may hold the roll of an affix from a mod that is gone.
        for rolled in (each for each in campaign.rules.rolls_of(made) if each.id == name):
            fact = roll_fact(say, campaign, made, rolled)
            flow.add(fact.line, gauge=fact.gauge)
            if name == item.id:
                flow.add(Line(power_text(say, campaign, made), RARITY[Rarity.UNIQUE]))
        if choice is not None:
            flow.height += 6
            flow.add_all(led_by(say, "reroll/if_kept", if_reworked(say, campaign, item, made).lines(say)))
        return flow
