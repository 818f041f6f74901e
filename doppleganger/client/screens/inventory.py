"""The inventory shows her gear and her bag at the left, and her stats or an item's cards at the right."""

from functools import partial

from doppleganger.campaign.gear import stats_if_equipped
from doppleganger.client.app.layer import Actions
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import FAINT, GOLD
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.actions import POTION_ACTIONS
from doppleganger.client.panels.stat_list import StatList
from doppleganger.client.play.session import Session
from doppleganger.client.screens.item_panel import BAG_HEIGHT, ItemPanel, Spot, open_panel, place_in
from doppleganger.client.screens.legend import draw_legend
from doppleganger.client.screens.token_shelf import SHELF_HEIGHT, TokenShelf
from doppleganger.client.ui.doll import draw_doll
from doppleganger.client.ui.item_widgets import PITCH
from doppleganger.client.ui.purse import draw_amount
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.commands import AssignPotion, Command, Drink, Drop, Equip, Rearrange, SortBag, Unequip
from doppleganger.core.items import Item
from doppleganger.core.words import Holder, Slot
from doppleganger.saves.controls import Control

_DOLL_HEIGHT, _STATS_HEIGHT, _CAPTAIN_HEIGHT = 126, 111, 68
_GEAR_PLACES = {
    Slot.CHEST: (0, 0),
    Slot.GLOVES: (0, 1),
    Slot.BOOTS: (0, 2),
    Slot.MELEE: (1, 0),
    Slot.FIREARM: (1, 1),
    Slot.STONE: (1, 2),
}


class InventoryScreen(ItemPanel):
    first_widget = "place/0"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stats, self._tokens = StatList(self.campaign.sheet), TokenShelf(self.campaign)

    def actions(self) -> Actions:
        actions = super().actions() | self.panel_actions(Control.INVENTORY)
        if (spot := self.looked_at) and spot.item.id in self.campaign.rules.potions:
            for key, action in enumerate(POTION_ACTIONS):
                actions[action] = partial(self.session.submit, AssignPotion(key, spot.item.id))
        return actions

    def draw_panel(self, ui: Ui) -> None:
        column, room = open_panel(ui, "inventory/title")
        self._draw_doll(ui, column._replace(height=_DOLL_HEIGHT))
        bag = Box(column.x, column.y + _DOLL_HEIGHT + 4, column.width, BAG_HEIGHT)
        for place, item in enumerate(self.campaign.bag.places):
            self._draw_holder(ui, place, item, place_in(bag, place))
        row = Box(column.x, column.bottom - BUTTON_HEIGHT, column.width, BUTTON_HEIGHT)
        self._draw_actions(ui, row.moved(0, -BUTTON_HEIGHT - 3))
        ui.button("common/resume", row._replace(width=row.width - 29), self.close)
        ui.icon_button(
            "inventory/sort", "sort", row._replace(x=row.right - 26, width=26), partial(self.do, SortBag())
        )
        self._draw_page(ui, room)

    def _draw_page(self, ui: Ui, room: Box) -> None:
        """The stats stay under cards that leave room for them. Pointing at them puts the cards away."""
        well = room._replace(y=room.bottom - _STATS_HEIGHT, height=_STATS_HEIGHT)
        above = room._replace(height=room.height - well.height - 4)
        spot = self.looked_at
        spread = self.spread_for(ui, spot, room) if spot else None
        if spread and spread.height > above.height:
            ui.frame("inset", room)
            spread.draw(ui, room)
            return
        if spread and not well.holds(ui.hotspots.pointer):
            ui.frame("inset", above)
            spread.draw(ui, room)
            if spot and spot.item.id in self.campaign.rules.potions:
                self._draw_potion_keys(ui, room)
        else:
            self._draw_captain(ui, above._replace(height=_CAPTAIN_HEIGHT))
            self._draw_help(
                ui, above._replace(y=above.y + _CAPTAIN_HEIGHT, height=above.height - _CAPTAIN_HEIGHT)
            )
        ui.frame("inset", well)
        is_tried = spot and isinstance(spot.holder, int) and spot.item.id in self.campaign.rules.gear
        self._stats.draw_summary(
            ui, well.inset(6), stats_if_equipped(self.campaign, spot.item) if spot and is_tried else None
        )

    def _draw_doll(self, ui: Ui, doll: Box) -> None:
        gear = self.campaign.progress.gear
        ui.frame("inset", doll)
        ui.canvas.draw(sprite("fx/shadow.large"), doll.centre_x, doll.bottom - 17)
        draw_doll(ui.canvas, self.campaign.rules, gear, doll.centre_x, doll.bottom - 17)
        for slot, (side, row) in _GEAR_PLACES.items():
            x = doll.right - 8 - SLOT if side else doll.x + 8
            self._draw_holder(ui, slot, gear.get(slot), Box(x, doll.y + 9 + row * 39, SLOT, SLOT))

    def _draw_captain(self, ui: Ui, box: Box) -> None:
        progress, sheet = self.campaign.progress, self.campaign.sheet
        x, width = box.x + 4, 150
        ui.text(ui.say("character/captain"), x, box.y + 2, GOLD, HEADING)
        ui.text(ui.say.name(sheet.archetype or progress.archetype), x, box.y + 21)
        ui.text(ui.say("hud/level", level=sheet.level), x, box.y + 37)
        needed = sheet.experience_needed
        if needed:
            ui.text(f"{sheet.experience}/{needed}", x + width, box.y + 37, FAINT, align="right")
        ui.bar(Box(x, box.y + 51, width, 7), sheet.experience / needed if needed else 1, GOLD)
        amounts = {"gold": progress.gold, "scrap": progress.scrap, "points": progress.points}
        for number, (mark, amount) in enumerate(amounts.items()):
            draw_amount(
                ui, mark, amount, Box(x + width + 26, box.y + 14 + number * 16, 120, BODY.line_height)
            )
        self._draw_potion_keys(ui, box)

    def _draw_help(self, ui: Ui, box: Box) -> None:
        ui.frame("inset", box)
        inside = box.inset(10)
        if self._tokens.held:
            self._tokens.draw(ui, shelf := inside._replace(y=box.y + 3, height=SHELF_HEIGHT))
            below = shelf.bottom - 4
        else:
            below = ui.paragraph(f"{ui.say('inventory/how')}\n{ui.say('inventory/why')}", inside, FAINT)
        draw_legend(ui, inside._replace(y=below + 10))

    def _draw_potion_keys(self, ui: Ui, room: Box) -> None:
        for key, potion in enumerate(self.campaign.progress.potion_keys):
            box = Box(room.right - (len(POTION_ACTIONS) - key) * PITCH - 6, room.y + 28, SLOT, SLOT)
            ui.slot(
                name := f"potion_key/{key}", box, item_icon(self.campaign.rules, potion) if potion else None
            )
            ui.hotspots.allow_dragging(name, drop=partial(self._drop_on_key, key))
            ui.keycap(POTION_ACTIONS[key], box.centre_x, box.y - 9)

    def _drop_on_key(self, key: int, dragged: str) -> None:
        if spot := self.spots.get(dragged):
            self.session.submit(AssignPotion(key, spot.item.id))

    def _drop_on(self, holder: Holder, dragged: str) -> None:
        """Gear that is dropped on any gear slot goes to its own."""
        match self.spots.get(dragged), holder:
            case Spot(holder=int(source)), int(to):
                self.do(Rearrange(source, to))
            case Spot(holder=int(source)), Slot():
                self.do(Equip(source))
            case Spot(holder=Slot() as slot), int(to):
                self.do(Unequip(slot, to))

    def _draw_holder(self, ui: Ui, holder: Holder, item: Item | None, box: Box) -> None:
        use = partial(self._use, self._main_use(holder, item)[1]) if item else None
        self.draw_place(
            ui, f"place/{holder}", box, item, holder, use=use, drop=partial(self._drop_on, holder)
        )
        if item and item.id in (keys := self.campaign.progress.potion_keys):
            ui.keycap(POTION_ACTIONS[keys.index(item.id)], box.x + 5, box.y - 1, room=14)

    def _draw_actions(self, ui: Ui, row: Box) -> None:
        if (spot := self.spots.get(self.chosen)) is None or spot.holder is None:
            return
        first, last = row._replace(width=44), row._replace(x=row.right - 42, width=42)
        between = row._replace(x=first.right + 2, width=last.x - first.right - 4)
        label, command = self._main_use(spot.holder, spot.item)
        ui.button(label, first, partial(self._use, command))
        self.draw_lock_button(ui, between)
        if spot.item.id in self.campaign.rules.potions:
            button = between._replace(width=between.width // 2 - 1)
            for key, name in enumerate(POTION_ACTIONS):
                assign = partial(self.session.submit, AssignPotion(key, spot.item.id))
                key_name = BODY.shortened(ui.key_label(name), 20)
                ui.button(
                    "inventory/to_key", button.moved(key * (button.width + 2), 0), assign, key_name=key_name
                )
        if isinstance(spot.holder, int):
            ui.button(
                "inventory/drop", last, None if spot.item.locked else partial(self.do, Drop(spot.holder))
            )

    def _main_use(self, holder: Holder, item: Item) -> tuple[str, Command]:
        if isinstance(holder, Slot):
            return "inventory/remove", Unequip(holder)
        if item.id in self.campaign.rules.potions:
            return "inventory/drink", Drink(item.id)
        return "inventory/equip", Equip(holder)

    def _use(self, command: Command) -> None:
        (self.session.submit if isinstance(command, Drink) else self.do)(command)
