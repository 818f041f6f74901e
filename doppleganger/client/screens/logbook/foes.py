"""The logbook's page of foes, with each one's numbers."""

from functools import partial
from random import Random

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import CREAM, ELEMENT, FAINT, GOLD
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.play.session import Session
from doppleganger.client.screens.logbook.shelf import Shelf, draw_looping, draw_unfound, draw_within
from doppleganger.client.ui.flow import Flow
from doppleganger.client.ui.layout_cache import LayoutCache
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.content.binds import Bind
from doppleganger.core.elements import WEAK_TO
from stats import Sheet

_NUMBERS = (
    Bind.HEALTH,
    Bind.MELEE_DAMAGE,
    Bind.RANGED_DAMAGE,
    Bind.DEFENCE,
    Bind.MAGIC_RESISTANCE,
    Bind.MOVE_SPEED,
)


class Foes(Shelf):
    columns, rows = 8, 4

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._text: LayoutCache[Flow] = LayoutCache(self.campaign)

    def entries(self) -> dict[str, bool]:
        """What is only ever summoned is left out, since its death is not counted."""
        rules, kills = self.campaign.rules, self.campaign.progress.kills
        natives = [foe for waters in rules.waters.values() for foe in waters.foes]
        cursed = filter(None, (rules.enemies[foe].cursed for foe in natives))
        bosses = (name for name, kind in rules.enemies.items() if kind.boss)
        return {foe: foe in kills for foe in (*natives, *cursed, *bosses, *kills) if foe in rules.enemies}

    def draw_cell(self, ui: Ui, entry: str, cell: Box, *, found: bool) -> None:
        if found:
            draw_within(ui, sprite(f"{self.campaign.rules.enemies[entry].look}/idle/s"), cell.inset(2))
        else:
            ui.text("?", cell.centre_x, cell.centre_y - 9, FAINT.faded(0.5), HEADING, "centre")

    def draw_details(self, ui: Ui, entry: str, box: Box, *, found: bool) -> None:
        kind, inside = self.campaign.rules.enemies[entry], box.inset(8)
        if not found:
            draw_unfound(ui, box, ui.say("logbook/foes/hint_boss" if kind.boss else "logbook/foes/hint"))
            return
        ui.frame("inset", box)
        text = self._text.get(ui, entry, partial(self._lay_out, ui, entry, inside.width))
        text.draw(ui, inside.x, inside.bottom - text.height)
        room = inside._replace(y=box.y + 3, height=inside.height - text.height + 3)
        draw_looping(ui, f"{kind.look}/idle/s", room)

    def _lay_out(self, ui: Ui, foe: str, width: int) -> Flow:
        rules, say, level = self.campaign.rules, ui.say, self.campaign.sheet.level
        sheet, flow = Sheet(rules.pack, foe, level=level, rng=Random(0)), Flow(width, BODY)
        flow.add(
            Line(say.name(foe), GOLD, say("logbook/foes/beaten", count=self.campaign.progress.kills[foe]))
        )
        if about := say.description(foe):
            flow.add(Line(about, FAINT))
        if element := rules.enemies[foe].element:
            names = {"element": say(f"element/{element}"), "beater": say(f"element/{WEAK_TO[element]}")}
            flow.add(Line(say("logbook/foes/element", **names), ELEMENT[element]))
        flow.add_rule(GOLD.faded(0.3))
        flow.add(Line(say("logbook/foes/at_level", level=level), FAINT))
        stats = (
            stat for bind in _NUMBERS if (stat := rules.pack.binds[bind]) in rules.pack.entities[foe].stats
        )
        flow.add_all(
            Line(say.stat_name(stat), CREAM, say.value(stat, sheet[stat])) for stat in stats if sheet[stat]
        )
        return flow
