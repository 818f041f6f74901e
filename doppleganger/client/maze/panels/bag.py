"""This panel shows the bag beside the party, for gear, potions and training. The tavern adds its shop."""

from collections.abc import Callable
from functools import partial

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY
from doppleganger.client.drawing.palette import (
    FAINT,
    GOLD,
    MANA,
    WORSE,
)
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.maze.descriptions import fighter_lines, ware_icon
from doppleganger.client.maze.panels.bag_actions import (
    InBag,
    InStock,
    Known,
    Pick,
    Worn,
    about,
    deals,
    item_of,
)
from doppleganger.client.maze.party_cards import draw_hero
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Figure
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.item_widgets import COLUMNS, GRID_WIDTH, PITCH, grid_place, item_slot
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, SLOT, Ui
from doppleganger.core.commands import Sell
from doppleganger.maze import commands as do
from doppleganger.maze.belongings import price_of
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.skills import rank_of
from doppleganger.saves.controls import Control

_ROW_HEIGHT, _HERO_WIDTH, _STOCK_ROWS = 48, 134, 2
_STOCK_PITCH = PITCH + 10


class BagScreen(Screen):
    def __init__(self, session: MazeSession, set_out: Action) -> None:
        super().__init__(session.shell)
        self._session, self._table, self._set_out = session, session.table, set_out
        self.picked: Pick | None = None
        self.hero = self._table.party[0] if self._table.party else None
        self._picks: dict[str, Pick] = {}

    def actions(self) -> Actions:
        return self.panel_actions(Control.INVENTORY)

    def draw(self, ui: Ui) -> None:
        state = self._table.state
        in_tavern = state.expedition is None
        inside = ui.panel(632, 334, ui.say("maze/button/shop" if in_tavern else "maze/bag"))
        left = inside._replace(width=inside.width - GRID_WIDTH - 6, height=_ROW_HEIGHT)
        for seat, hero in enumerate(self._table.party):
            self._draw_hero(ui, seat, hero, left.moved(0, seat * (_ROW_HEIGHT + 1)))
        if not self._table.party:
            ui.paragraph(ui.say("refused/no_party"), left.moved(0, 90), FAINT, "centre")
        details = left._replace(
            y=left.y + 4 * (_ROW_HEIGHT + 1) + 1, height=inside.height - 4 * (_ROW_HEIGHT + 1) - 1
        )
        self._draw_details(ui, details)
        right = Box(inside.right - GRID_WIDTH, inside.y, GRID_WIDTH, 14)
        if in_tavern:
            ui.heading(ui.say("maze/for_sale"), right)
            for place, item in enumerate(state.stock[: _STOCK_ROWS * COLUMNS]):
                box, price = (
                    grid_place(right.moved(0, 16), place, _STOCK_PITCH),
                    price_of(self._table.rules, item),
                )
                self._draw_item(ui, f"stock/{place}", box, InStock(item))
                ui.text(
                    str(price),
                    box.centre_x,
                    box.bottom - 1,
                    GOLD if price <= state.gold else WORSE,
                    align="centre",
                )
            right = right.moved(0, 20 + _STOCK_ROWS * _STOCK_PITCH)
        ui.heading(ui.say("maze/bag"), right)
        for place in range(len(state.bag)):
            self._draw_item(ui, f"bag/{place}", grid_place(right.moved(0, 16), place), InBag(place))
        ui.marked("gold", str(state.gold), right.x + 2, right.y + 22 + 3 * PITCH, GOLD)
        button = Box(right.right - 128, inside.bottom - BUTTON_HEIGHT, 128, BUTTON_HEIGHT)
        ui.button("common/back", button, self.close)
        if in_tavern and self._table.party:
            ui.button("maze/button/set_out", button._replace(x=right.x), self._set_out)

    def _draw_hero(self, ui: Ui, seat: int, hero: Fighter, box: Box) -> None:
        ui.frame("tooltip" if hero is self.hero else "inset", box)
        card, give = box._replace(width=_HERO_WIDTH), partial(self._dropped_on, hero)
        if hero is self.hero:
            ui.canvas.fill(card.inset(3), GOLD.faded(0.18))
        if ui.hotspots.add(f"hero/{seat}", card, partial(setattr, self, "hero", hero)):
            ui.tooltip = fighter_lines(ui.say, hero)
        ui.hotspots.allow_dragging(f"hero/{seat}", drop=give)
        draw_hero(ui, hero.rules, Figure.of(hero), card.inset(6))
        cell = Box(card.right, box.centre_y - SLOT // 2, SLOT, SLOT)
        for slot in hero.worn:
            self._draw_item(ui, f"worn/{seat}/{slot}", cell, Worn(hero.id, slot), give)
            cell = cell.moved(SLOT + 1, 0)
        pitch = min(SLOT + 1, (box.right - cell.x - SLOT - 9) // max(len(hero.skills) - 1, 1))
        for number, skill in enumerate(hero.skills):
            pick, icon, rank = (
                Known(hero.id, skill),
                sprite(f"skill/{hero.rules.skills[skill].look}"),
                rank_of(hero, skill),
            )
            place, click = cell.moved(6 + number * pitch, 0), partial(setattr, self, "picked", pick)
            if ui.slot(
                f"skill/{seat}/{skill}",
                place,
                icon,
                click,
                selected=pick == self.picked,
                count=rank if rank > 1 else None,
            ):
                ui.tooltip = about(ui.say, self._table, pick)

    def _draw_item(
        self, ui: Ui, name: str, box: Box, pick: Pick, drop: Callable[[str], object] | None = None
    ) -> None:
        self._picks[name], drop = pick, drop or partial(self._dropped_between, pick)
        if (item := item_of(self._table, pick)) is None:
            ui.slot(name, box, sprite(f"place/{pick.slot}") if isinstance(pick, Worn) else None)
            ui.hotspots.allow_dragging(name, drop=drop)
            return
        click, use = partial(setattr, self, "picked", pick), partial(self._use, pick)
        if item_slot(
            ui,
            ware_icon(self._table.rules, item.id),
            name,
            box,
            item,
            click,
            use,
            selected=pick == self.picked,
            drop=drop,
        ):
            ui.tooltip = about(ui.say, self._table, pick)

    def _draw_details(self, ui: Ui, box: Box) -> None:
        ui.frame("inset", box)
        inside, lines = box.inset(5), about(ui.say, self._table, self.picked)
        if not lines:
            ui.paragraph(
                ui.say("maze/bag/in_a_fight" if self._table.fight else "maze/bag/how"),
                inside.inset(8),
                FAINT,
                "centre",
            )
            return
        ui.text(lines[0].figure, inside.right - 2, inside.y - 1, MANA, align="right")
        rows = [(text, line.colour) for line in lines for text in BODY.wrapped(line.text, inside.width - 4)]
        for number, (text, colour) in enumerate(rows[: (inside.height - BUTTON_HEIGHT) // BODY.line_height]):
            ui.text(text, inside.x + 2, inside.y - 1 + number * BODY.line_height, colour)
        button = Box(inside.x, inside.bottom - BUTTON_HEIGHT, inside.width // 2 - 2, BUTTON_HEIGHT)
        for number, deal in enumerate(deals(self._table, self.picked, self.hero)):
            ui.button(
                deal.label,
                button.moved(number * (button.width + 4), 0),
                partial(self._make, deal.command) if deal.cost <= self._table.state.gold else None,
                BODY,
                **deal.values,
            )

    def _make(self, command: do.MazeCommand) -> None:
        """Gear that has just been bought is picked, ready to be given."""
        bag, before = self._table.state.bag, list(self._table.state.bag)
        self._session.submit(command)
        for place, item in enumerate(bag) if isinstance(command, do.Purchase) else ():
            if item and item != before[place] and item.id in self._table.rules.gear:
                self.picked = InBag(place)

    def _use(self, pick: Pick) -> None:
        if deal := next(deals(self._table, pick, self.hero), None):
            self._make(deal.command)

    def _dropped_on(self, hero: Fighter, source: str) -> None:
        """An item that is dragged from the shop is bought first."""
        self.hero, pick = hero, self._picks.get(source)
        if isinstance(pick, InStock):
            self.picked = None
            self._use(pick)
            pick = self.picked
        if isinstance(pick, InBag):
            self._use(pick)

    def _dropped_between(self, target: Pick, source: str) -> None:
        pick = self._picks.get(source)
        if isinstance(pick, InBag) and isinstance(target, InStock):
            self._make(Sell(pick.place))
        elif isinstance(pick, InStock | Worn) and isinstance(target, InBag):
            self._use(pick)
