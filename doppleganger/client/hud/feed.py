"""The lines beside the HUD that tell of potions, of quests, and of how her stats changed."""

from dataclasses import dataclass

from doppleganger.campaign.campaign import POTION_SOURCE, Campaign
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, GOLD, NIGHT
from doppleganger.client.ui.descriptions import restoration
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.core.events import (
    Drank,
    Event,
    ItemGiven,
    ItemTaken,
    ItemWon,
    QuestAdvanced,
    QuestStepDone,
    StatChanged,
)
from doppleganger.world.abilities.statuses import STATUS_SOURCE
from doppleganger.world.ghost import GHOST

_STAYS = 5.0
_FADES = 0.5
_MOST_LINES = 8


@dataclass
class _Entry:
    subject: str
    line: Line
    before: float = 0
    seconds_left: float = _STAYS


class Feed:
    def __init__(self, say: Wording, campaign: Campaign) -> None:
        self._say, self._campaign = say, campaign
        self.entries: list[_Entry] = []

    def notice(self, event: Event) -> None:
        if isinstance(event, ItemWon | ItemGiven) and event.item.id not in self._campaign.rules.gear:
            self.entries.append(_Entry("", Line(f"+ {self._say.item_name(event.item)}")))
        elif isinstance(event, ItemTaken):
            self.entries.append(_Entry("", Line(f"- {self._say.item_name(event.item)}")))
        elif isinstance(event, QuestAdvanced):
            self.entries = [entry for entry in self.entries if entry.subject != event.quest]
            self.entries.append(
                _Entry(event.quest, Line(self._say.name(event.quest), GOLD, f"{event.done}/{event.needed}"))
            )
        elif isinstance(event, QuestStepDone):
            step = self._campaign.rules.quests[event.quest].all_steps[event.step]
            text = self._say(step.text) if step.text else self._say.name(event.quest)
            self.entries = [entry for entry in self.entries if entry.subject != event.quest]
            self.entries.append(_Entry("", Line(f"✓ {text}", BETTER)))
        elif isinstance(event, Drank) and (restored := restoration(self._say, self._campaign, event.potion)):
            self.entries.append(_Entry("", restored))
        elif isinstance(event, StatChanged) and self._tells(event):
            self._stat_changed(event)

    def update(self, seconds: float) -> None:
        for entry in self.entries:
            entry.seconds_left -= seconds
        self.entries = [entry for entry in self.entries if entry.seconds_left > 0][-_MOST_LINES:]

    def draw(self, ui: Ui, x: int, bottom: int) -> None:
        for number, entry in enumerate(reversed(self.entries[-_MOST_LINES:]), start=1):
            text, opacity = f"{entry.line.text} {entry.line.figure}".strip(), entry.seconds_left / _FADES
            top = bottom - number * ui.reading.line_height
            ui.canvas.fill(
                Box(x - 3, top, ui.reading.width(text) + 6, ui.reading.line_height),
                NIGHT.faded(opacity).faded(0.85),
            )
            ui.text(text, x, top - 1, entry.line.colour.faded(opacity), ui.reading)

    def _tells(self, change: StatChanged) -> bool:
        """Statuses and the ghost come and go all through a fight, and their icons already tell of them."""
        if change.cause.startswith(STATUS_SOURCE) or change.cause == GHOST:
            return False
        stat = self._campaign.rules.pack.stats[change.stat]
        potion = self._campaign.rules.potions.get(change.cause.removeprefix(POTION_SOURCE))
        return not (stat.hidden or stat.group == "output" or (potion and potion.restores))

    def _stat_changed(self, change: StatChanged) -> None:
        """Changes to one stat in quick succession read as one."""
        earlier = next((entry for entry in self.entries if entry.subject == change.stat), None)
        before = earlier.before if earlier else change.old
        if earlier:
            self.entries.remove(earlier)
        if before != change.new:
            self.entries.append(
                _Entry(change.stat, self._say.change(change.stat, before, change.new), before)
            )
