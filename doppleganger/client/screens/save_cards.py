"""Save cards are what the menus show of each slot and checkpoint."""

from dataclasses import dataclass

from doppleganger.campaign.progress import Progress
from doppleganger.campaign.voyage import ISLETS
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING, HEADING_OUTLINED
from doppleganger.client.drawing.palette import GOLD, WORSE
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.errors import InputError
from doppleganger.saves import slots
from doppleganger.saves.checkpoints import Found, same_progress
from doppleganger.saves.format import Checkpoint, NewerSaveError, SavedGame

CARD_HEIGHT = 48


@dataclass(frozen=True)
class Card:
    """A card is a save or a checkpoint, ready to be drawn."""

    saved: SavedGame | Checkpoint
    from_backup: bool
    place: str
    """This is the translation key of where the captain is."""
    level: int

    @classmethod
    def of(cls, shell: Shell, saved: SavedGame | Checkpoint, *, from_backup: bool) -> "Card":
        from doppleganger.campaign.campaign import captain_sheet

        islands, progress = shell.content.islands, saved.progress
        if progress.voyage:
            place = progress.voyage.course.name
        elif isinstance(saved, Checkpoint):
            place = islands.zones.get(saved.ashore or "", islands.ship).entry.name
        else:
            names = {zone.island.id: zone.island.name for zone in islands.first_zones}
            place = names.get(progress.island, progress.island)
        return cls(saved, from_backup, place, captain_sheet(shell.content.rules, progress).level)

    def draw(self, ui: Ui, box: Box, title: str = "") -> None:
        saved, progress = self.saved, self.saved.progress
        date_width = ui.text(ui.say.date(saved.saved_at), box.right, box.y + 9, align="right")
        name = HEADING.shortened(
            title or saved.name or ui.say("checkpoint/unnamed"), box.width - date_width - 8
        )
        ui.text(name, box.x, box.y + 5, GOLD, HEADING_OUTLINED)
        room = box.width
        if self.from_backup or progress.console:
            label, colour = ("slots/backup", WORSE) if self.from_backup else ("slots/console", GOLD)
            room -= ui.text(ui.say(label), box.right, box.y + 26, colour, align="right") + 6
        facts = (
            ui.say(self.place),
            *([ui.say("hud/islet", islet=progress.voyage.leg, islets=ISLETS + 1)] if progress.voyage else []),
            ui.say("hud/level", level=self.level),
            *([ui.say("tide/name", tide=progress.foe_tide)] if progress.foe_tide else []),
            ui.say.play_time(progress.ticks),
        )
        ui.text(BODY.shortened(" · ".join(facts), room), box.x, box.y + 26)


@dataclass(frozen=True)
class SlotSummary:
    slot: int
    loaded: slots.Loaded[SavedGame] | None = None
    card: Card | None = None
    fault: InputError | None = None

    @classmethod
    def read(cls, shell: Shell, slot: int) -> "SlotSummary":
        """Read a slot. A fault is kept in its summary, so that one bad slot never hides the others."""
        file = slots.slot_file(shell.home, slot)
        if not slots.is_used(file):
            return cls(slot)
        try:
            loaded = slots.load(file)
        except InputError as fault:
            return cls(slot, fault=fault)
        return cls(slot, loaded, Card.of(shell, loaded.game, from_backup=loaded.from_backup))

    @property
    def fault_label(self) -> str:
        return "slots/newer" if isinstance(self.fault, NewerSaveError) else "slots/damaged"

    @property
    def used(self) -> bool:
        return bool(self.loaded or self.fault)

    def holds(self, progress: Progress) -> bool:
        return self.loaded is not None and same_progress(self.loaded.game.progress, progress)

    def is_behind(self, found: Found) -> bool:
        """Return whether that checkpoint is of this slot's captain, and is further along."""
        checkpoint, saved = found.checkpoint, self.loaded and self.loaded.game
        if checkpoint.slot != self.slot or self.holds(checkpoint.progress):
            return False
        return not saved or (
            saved.progress.seed == checkpoint.progress.seed
            and saved.saved_at.timestamp() <= checkpoint.saved_at.timestamp()
        )
