"""The logbook's page on which plunder buys fittings for the ship."""

from functools import partial

from doppleganger.campaign.voyages.fittings import obstacle_to_fitting
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED
from doppleganger.client.drawing.palette import BETTER, FAINT, GOLD, WHITE, WORSE, Colour
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.screens.logbook.shelf import UNFOUND, Shelf, draw_looping, draw_within
from doppleganger.client.ui.flow import Flow
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.commands import BuyFitting

_PICTURE_HEIGHT = 108
_BACKDROP = Colour.of("2488c8").faded(0.3)


class Fittings(Shelf):
    columns, rows = 4, 3

    def entries(self) -> dict[str, bool]:
        return {
            each: each in self.campaign.progress.logbook.fittings for each in self.campaign.rules.fittings
        }

    def summary(self, ui: Ui) -> str:
        return ui.say("logbook/ship/plunder", plunder=self.campaign.progress.plunder)

    def draw_cell(self, ui: Ui, entry: str, cell: Box, *, found: bool) -> None:
        kind, is_open = self.campaign.rules.fittings[entry], self._is_open(entry)
        ui.canvas.fill(cell.inset(2), BETTER.faded(0.2) if found else _BACKDROP)
        room = cell.inset(3)._replace(height=cell.height - 16)
        draw_within(ui, sprite(f"fitting/{kind.look}"), room, WHITE if is_open else UNFOUND)
        if found:
            label = Line("✓", BETTER)
        elif is_open:
            label = Line(str(kind.price), GOLD if kind.price <= self.campaign.progress.plunder else WORSE)
        else:
            label = Line(ui.say("logbook/danger", danger=kind.from_danger), FAINT)
        ui.text(label.text, cell.centre_x, cell.bottom - 16, label.colour, BODY_OUTLINED, "centre")

    def draw_details(self, ui: Ui, entry: str, box: Box, *, found: bool) -> None:
        kind, inside, say = self.campaign.rules.fittings[entry], box.inset(8), ui.say
        ui.frame("inset", box)
        ui.canvas.fill(window := inside._replace(height=_PICTURE_HEIGHT), _BACKDROP)
        draw_looping(ui, f"fitting/{kind.look}", window)
        flow = Flow(inside.width, BODY)
        flow.add_all([Line(say.name(entry), GOLD), Line(say.description(entry), FAINT)])
        flow.add_rule(GOLD.faded(0.3))
        flow.add(Line(say("logbook/ship/on_voyages")))
        flow.add_all(Line(text, BETTER) for text in self._effects(ui, entry))
        flow.draw(ui, inside.x, window.bottom + 3)
        foot = inside._replace(y=inside.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
        if found:
            ui.text(say("logbook/ship/fitted"), foot.centre_x, foot.y + 4, BETTER, align="centre")
        elif not self._is_open(entry):
            locked = say("logbook/ship/locked", danger=kind.from_danger)
            ui.text(locked, foot.centre_x, foot.y + 4, WORSE, align="centre")
        else:
            obstacle = obstacle_to_fitting(self.campaign, entry, aboard=self.session.game.aboard)
            buy = None if obstacle else partial(self.session.submit, BuyFitting(entry))
            if ui.button("logbook/ship/buy", foot, buy, price=kind.price) and obstacle:
                ui.tooltip = [Line(say(f"refused/{obstacle}"), WORSE)]

    def _is_open(self, fitting: str) -> bool:
        return self.campaign.progress.logbook.best_danger >= self.campaign.rules.fittings[fitting].from_danger

    def _effects(self, ui: Ui, fitting: str) -> list[str]:
        rules = self.campaign.rules
        own = {"rations": rules.fittings[fitting].rations, "heals": rules.fittings[fitting].heals}
        told = [
            ui.say(f"logbook/ship/{name}", amount=ui.say.figure(amount))
            for name, amount in own.items()
            if amount
        ]
        return [*map(ui.say.trait, rules.traits(fitting)), *told]
