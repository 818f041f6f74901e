"""The inventory shows gear and stats at the left, and the bag and the chosen item at the right."""

from functools import partial

from doppleganger.campaign.gear import stats_if_equipped
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import FAINT, GOLD
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.input.actions import POTION_ACTIONS
from doppleganger.client.panels.stat_list import StatList
from doppleganger.client.play.session import Session
from doppleganger.client.ui.descriptions import comparison, removal
from doppleganger.client.ui.item_widgets import GRID_WIDTH, PITCH, grid_place, item_details, item_slot
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.commands import AssignPotion, Command, Drink, Drop, Equip, Rearrange, SortBag, Unequip
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.saves.controls import Control

_DOLL_HEIGHT = 140
_GEAR_PLACES = {
    Slot.CHEST: (0, 0),
    Slot.GLOVES: (0, 1),
    Slot.BOOTS: (0, 2),
    Slot.MELEE: (1, 0),
    Slot.FIREARM: (1, 1),
}


class InventoryScreen(Screen):
    first_widget = "place/0"

    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self._session, self._campaign = session, session.game.campaign
        self._stats = StatList(self._campaign.sheet)
        self.chosen: int | Slot | None = None
        """The chosen item is at this place in the bag, or in this gear slot."""
        self._hovered: int | Slot | None = None

    def actions(self) -> Actions:
        actions = self.panel_actions(Control.INVENTORY)
        item = self._item_at(self.chosen if self._hovered is None else self._hovered)
        if item and item.id in self._campaign.rules.potions:
            for key, action in enumerate(POTION_ACTIONS):
                actions[action] = partial(self._session.submit, AssignPotion(key, item.id))
        return actions

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(612, 322, ui.say("inventory/title"))
        left = inside._replace(width=inside.width - GRID_WIDTH - 12)
        right = inside._replace(x=inside.right - GRID_WIDTH, width=GRID_WIDTH)
        self._hovered = None
        self._draw_captain(ui, left._replace(height=_DOLL_HEIGHT))
        self._draw_bag(ui, right)
        looked_at = self.chosen if self._hovered is None else self._hovered
        details = Box(right.x, right.y + 3 * PITCH + 3, right.width, 154)
        item_details(ui, self._campaign, details, self._item_at(looked_at), "inventory/how")
        self._draw_actions(ui, Box(right.x, right.bottom - BUTTON_HEIGHT, right.width, BUTTON_HEIGHT))
        item = self._item_at(looked_at) if isinstance(looked_at, int) else None
        trial = (
            stats_if_equipped(self._campaign, item) if item and item.id in self._campaign.rules.gear else None
        )
        well = Box(left.x, left.y + _DOLL_HEIGHT + 5, left.width, 111)
        ui.frame("inset", well)
        self._stats.draw_summary(ui, well.inset(6), trial)
        ui.button("common/resume", Box(left.x, left.bottom - BUTTON_HEIGHT, 110, BUTTON_HEIGHT), self.close)
        ui.text(ui.say("inventory/why"), left.right, left.bottom - 18, FAINT, align="right")

    def _draw_captain(self, ui: Ui, box: Box) -> None:
        progress, sheet = self._campaign.progress, self._campaign.sheet
        doll = box._replace(width=176)
        ui.frame("inset", doll)
        ui.canvas.draw(sprite("fx/shadow.large"), doll.centre_x, doll.bottom - 22)
        ui.canvas.draw(sprite("portrait/captain"), doll.centre_x, doll.bottom - 22)
        for slot, (side, row) in _GEAR_PLACES.items():
            x = doll.right - 10 - SLOT if side else doll.x + 10
            self._draw_place(ui, slot, Box(x, doll.y + 14 + row * 41, SLOT, SLOT))
        for key in range(len(POTION_ACTIONS)):
            self._draw_potion_key(ui, key, Box(doll.right + 10 + key * PITCH, doll.bottom - SLOT, SLOT, SLOT))
        ui.icon_button(
            "inventory/sort",
            "sort",
            Box(box.right - 26, doll.bottom - 27, 26, 26),
            partial(self._do, SortBag()),
        )
        x, width = doll.right + 10, box.right - doll.right - 12
        ui.text(ui.say("character/captain"), x, box.y + 4, GOLD, HEADING)
        ui.text(ui.say.name(sheet.archetype or progress.archetype), x, box.y + 22)
        ui.text(ui.say("hud/level", level=sheet.level), x, box.y + 38)
        needed = sheet.experience_needed
        if needed:
            ui.text(f"{sheet.experience}/{needed}", x + width, box.y + 38, FAINT, align="right")
        ui.bar(Box(x, box.y + 52, width, 7), sheet.experience / needed if needed else 1, GOLD)
        for number, (mark, amount) in enumerate((("gold", progress.gold), ("points", progress.points))):
            top = box.y + 65 + number * 15
            ui.marked(mark, ui.say(f"inventory/{mark}"), x, top)
            ui.text(str(amount), x + width, top, GOLD, align="right")

    def _draw_potion_key(self, ui: Ui, key: int, box: Box) -> None:
        potion, name = self._campaign.progress.potion_keys[key], f"potion_key/{key}"
        ui.slot(name, box, item_icon(self._campaign.rules, potion) if potion else None)
        ui.hotspots.allow_dragging(name, drop=partial(self._drop_on_key, key))
        ui.keycap(POTION_ACTIONS[key], box.centre_x, box.y - 9)

    def _drop_on_key(self, key: int, dragged: str) -> None:
        if item := self._item_at(_place_named(dragged)):
            self._session.submit(AssignPotion(key, item.id))

    def _drop_on(self, place: int | Slot, dragged: str) -> None:
        """Gear that is dropped on any gear slot goes to its own."""
        bag = self._campaign.bag.places
        match _place_named(dragged), place:
            case int(source), int(to):
                self._do(Rearrange(source, to))
            case int(source), Slot():
                self._do(Equip(source))
            case Slot() as slot, int(to):
                free = bag.index(None) if None in bag else to
                self._do(Unequip(slot))
                if bag[to] is None:
                    self._do(Rearrange(free, to))

    def _draw_bag(self, ui: Ui, box: Box) -> None:
        for place in range(len(self._campaign.bag.places)):
            self._draw_place(ui, place, grid_place(box, place))

    def _draw_place(self, ui: Ui, place: int | Slot, box: Box) -> None:
        item, campaign, name = self._item_at(place), self._campaign, f"place/{place}"
        drop = partial(self._drop_on, place)
        if item is None:
            ui.slot(name, box, sprite(name) if isinstance(place, Slot) else None)
            ui.hotspots.allow_dragging(name, drop=drop)
            return
        choose, use = (
            partial(setattr, self, "chosen", place),
            partial(self._do, self._main_use(place, item)[1]),
        )
        hovered = item_slot(
            ui,
            item_icon(campaign.rules, item.id),
            name,
            box,
            item,
            choose,
            use,
            selected=place == self.chosen,
            drop=drop,
        )
        if item.id in campaign.progress.potion_keys:
            ui.keycap(
                POTION_ACTIONS[campaign.progress.potion_keys.index(item.id)], box.x + 5, box.y - 1, room=14
            )
        if hovered:
            self._hovered = place
            ui.tooltip = (
                removal(ui.say, campaign, place)
                if isinstance(place, Slot)
                else comparison(ui.say, campaign, item)
            )

    def _draw_actions(self, ui: Ui, row: Box) -> None:
        place, item = self.chosen, self._item_at(self.chosen)
        if place is None or item is None:
            return
        button = row._replace(width=(row.width - 9) // 4)
        label, command = self._main_use(place, item)
        ui.button(label, button, partial(self._do, command))
        if item.id in self._campaign.rules.potions:
            for key, name in enumerate(POTION_ACTIONS):
                assign = partial(self._session.submit, AssignPotion(key, item.id))
                ui.button(
                    "inventory/to_key",
                    button.moved((key + 1) * (button.width + 3), 0),
                    assign,
                    key_name=BODY.shortened(ui.key_label(name), 20),
                )
        if isinstance(place, int):
            ui.button(
                "inventory/drop", button.moved(3 * (button.width + 3), 0), partial(self._do, Drop(place))
            )

    def _main_use(self, place: int | Slot, item: Item) -> tuple[str, Command]:
        if isinstance(place, Slot):
            return "inventory/remove", Unequip(place)
        if item.id in self._campaign.rules.potions:
            return "inventory/drink", Drink(item.id)
        return "inventory/equip", Equip(place)

    def _do(self, command: Command) -> None:
        self._session.submit(command)
        if not isinstance(command, Drink):
            self.chosen = None

    def _item_at(self, place: int | Slot | None) -> Item | None:
        if isinstance(place, Slot):
            return self._campaign.progress.gear.get(place)
        return None if place is None else self._campaign.bag.places[place]


def _place_named(widget: str) -> int | Slot:
    place = widget.removeprefix("place/")
    return int(place) if place.isdigit() else Slot(place)
