"""The title screen leads into a game, whose screens it imports late so as to open sooner."""

import logging
import secrets
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from doppleganger.campaign.progress import Progress
from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import CREAM, WORSE
from doppleganger.client.drawing.sprites import looped, sprite
from doppleganger.client.panels.controls import ControlsScreen
from doppleganger.client.panels.dialogs import Question
from doppleganger.client.panels.preferences import draw_preferences
from doppleganger.client.screens.credits import CreditsScreen
from doppleganger.client.screens.load import LoadScreen, card_of
from doppleganger.client.screens.save_cards import CARD_HEIGHT, Card, SlotSummary
from doppleganger.client.screens.slot_choice import SlotChoice
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.errors import InputError, briefly
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.core.words import SAVE_SLOTS
from doppleganger.saves import slots
from doppleganger.saves.checkpoints import Found, Playthrough, find_checkpoints
from doppleganger.saves.format import SavedGame
from doppleganger.saves.storage import keep_damaged

if TYPE_CHECKING:
    from doppleganger.client.screens.play import PlayScreen
    from doppleganger.game.game import Game


_BUTTON = Box(44, 114, 152, 27)
_PITCH = 29


def start_playing(
    shell: Shell, game: "Game", slot: int, name: str = "", found: Found | None = None
) -> "PlayScreen":
    """Show the play screen. With `found`, the game goes on in that checkpoint's file."""
    from doppleganger.client.screens.play import PlayScreen

    playthrough = Playthrough(shell.home, slot, name, found)

    def to_title() -> None:
        shell.black_box.stop()
        playthrough.close()
        shell.notices.clear()
        shell.show(TitleScreen(shell))

    shell.notices.clear()
    screen = PlayScreen(shell, game, playthrough, to_title)
    shell.show(screen)
    # A prologue opens before the first frame.
    screen.update(0)
    return screen


class TitleScreen(Screen):
    fills_window = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.audio.play_music("title")
        self._checkpoints, faults = find_checkpoints(shell.home)
        self._latest: tuple[Card, Action] | None = None
        self._latest_of = -1
        """There were this many checkpoints when the latest was picked. Load can delete some."""
        for fault in faults[:1]:
            shell.notices.queue_remark(shell.say("checkpoint/unreadable", error=briefly(fault)), WORSE)

    def actions(self) -> Actions:
        """There is no screen under the title to go back to."""
        return {}

    def draw(self, ui: Ui) -> None:
        shell, window = self.shell, ui.canvas.box
        ui.backdrop(sprite("title/backdrop"), looped("title/life", ui.seconds * 0.9))
        if shell.top is not self:
            return
        view = window.centred(VIEW_WIDTH, VIEW_HEIGHT)
        ui.canvas.draw(sprite("ui/logo"), view.centre_x, view.y + 58)
        if self._latest_of != len(self._checkpoints):
            self._latest, self._latest_of = self._find_latest(), len(self._checkpoints)
        rows: list[dict[str, Action | None]] = [
            {"title/continue": self._latest[1] if self._latest else None},
            {"title/new_game": self._choose_new_slot},
            {"title/load": self._choose_save},
            {"daily/title": self._open_the_daily_voyage},
            {"title/maze": self._open_the_maze},
            {
                "options/title": shell.open_options,
                "title/controls": lambda: shell.push(ControlsScreen(shell)),
            },
            {"title/credits": lambda: shell.push(CreditsScreen(shell)), "title/quit": shell.quit},
        ]
        first = _BUTTON.moved(view.x, view.y)
        for number, row in enumerate(rows):
            width = (first.width + 2) // len(row)
            for column, (label, action) in enumerate(row.items()):
                box = first.moved(column * width, number * _PITCH)._replace(width=width - 2)
                ui.button(label, box, action, HEADING if len(row) == 1 else BODY)
        if self._latest and ui.hotspots.add("title/continue", first, self._latest[1]):
            card = Box(first.right + 6, first.y, 290, CARD_HEIGHT)
            ui.frame("tooltip", card)
            self._latest[0].draw(ui, Box(card.x + 10, card.y, card.width - 20, card.height))
        draw_preferences(ui, shell, Box(view.x + 44, view.y + 320, 152, 24))

    def _find_latest(self) -> tuple[Card, Action] | None:
        """Find the latest checkpoint or, if there is none, the latest slot, with the bot's last of all."""
        if self._checkpoints:
            return card_of(self.shell, self._checkpoints[0]), partial(self._resume, self._checkpoints[0])
        summaries = (SlotSummary.read(self.shell, slot) for slot in SAVE_SLOTS)
        saves = [(each.card, partial(self._load, each)) for each in summaries if each.card and each.loaded]
        return max(saves, key=lambda save: _precedence(save[0]), default=None)

    def _resume(self, found: Found) -> None:
        """Resume a checkpoint.

        If its zone cannot be entered, the captain starts aboard and the file is kept.
        """
        from doppleganger.game.game import Game
        from doppleganger.game.witness import Origin

        shell, kept, fault = self.shell, found.checkpoint, ""
        origin = Origin(progress=kept.progress, ashore=kept.ashore, near=kept.near, visit=kept.visit)
        try:
            game = Game.begin(shell.content, origin)
        except InputError as error:
            logging.getLogger(__name__).warning("%s", error)
            fault = shell.say("refused/broken_map", detail=briefly(error))
            game = Game.begin(shell.content, origin.model_copy(update={"ashore": None}))
        put_aboard = kept.ashore and game.aboard
        screen = start_playing(
            shell, shell.black_box.record(game), kept.slot, kept.name, None if put_aboard else found
        )
        if put_aboard:
            shell.notices.queue_remark(fault or shell.say("checkpoint/zone_gone"), WORSE)
        else:
            scene = screen.session.scene
            scene.explored.retrace(kept.trail, scene.landmarks())
        self._remark_on(kept.progress, found.file, from_backup=found.from_backup)

    def _open_the_maze(self) -> None:
        from doppleganger.client.maze.entrance import open_the_maze

        open_the_maze(self.shell, lambda: self.shell.show(TitleScreen(self.shell)), "pause/main_menu")

    def _open_the_daily_voyage(self) -> None:
        from doppleganger.client.screens.daily.screen import DailyScreen

        self.shell.push(DailyScreen(self.shell, lambda: self.shell.show(TitleScreen(self.shell))))

    def _choose_new_slot(self) -> None:
        self.shell.push(SlotChoice(self.shell, "title/new_game", self._new_game_in))

    def _new_game_in(self, summary: SlotSummary) -> None:
        shell, start = self.shell, partial(self._start_new, summary.slot)
        if summary.used:
            shell.push(Question(shell, shell.say("slots/new_over", slot=summary.slot), "slots/start", start))
        else:
            start()

    def _choose_save(self) -> None:
        shell = self.shell
        if self._checkpoints or any(slots.is_used(slots.slot_file(shell.home, slot)) for slot in SAVE_SLOTS):
            shell.push(LoadScreen(shell, self._checkpoints, self._load, self._resume))
        else:
            self._start_new(SAVE_SLOTS[0])
            shell.notices.remark(shell.say("slots/none_saved"), CREAM)

    def _load(self, summary: SlotSummary) -> None:
        from doppleganger.game.game import Game

        shell = self.shell
        if summary.loaded:
            saved = summary.loaded.game
            # A checkpoint that holds no more than the slot can be written over. Any other stays.
            spare = (each for each in self._checkpoints if summary.holds(each.checkpoint.progress))
            game = shell.black_box.record(Game(shell.content, saved.progress))
            start_playing(shell, game, summary.slot, saved.name, next(spare, None))
            file = slots.slot_file(shell.home, summary.slot)
            self._remark_on(saved.progress, file, from_backup=summary.loaded.from_backup)
        elif summary.fault:
            logging.getLogger(__name__).warning("%s", summary.fault)
            shell.audio.play("refuse")
        else:
            self._start_new(summary.slot)

    def _remark_on(self, progress: Progress, file: Path, *, from_backup: bool) -> None:
        from doppleganger.campaign.campaign import unknown_ids

        say, notices = self.shell.say, self.shell.notices
        if from_backup:
            keep_damaged(file)
            notices.queue_remark(say("slots/loaded_backup"), WORSE)
        if unknown := unknown_ids(self.shell.content.rules, progress):
            notices.queue_remark(say("slots/unknown_ids", ids=", ".join(unknown[:4])), CREAM)
        if progress.console:
            notices.queue_remark(say("slots/loaded_console"), CREAM)

    def _start_new(self, slot: int) -> None:
        from doppleganger.game.game import Game

        seed = secrets.randbits(32) if self.shell.seed is None else self.shell.seed
        start_playing(self.shell, self.shell.black_box.record(Game.new(self.shell.content, seed)), slot)


def _precedence(card: Card) -> tuple[bool, float]:
    is_the_bots = isinstance(card.saved, SavedGame) and card.saved.by_bot
    return not is_the_bots, card.saved.saved_at.timestamp()
