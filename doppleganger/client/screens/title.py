"""The title screen, and the ways from it into a game, whose screens it imports late so as to open sooner."""

import logging
import secrets
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.palette import CREAM, WORSE
from doppleganger.client.drawing.sprites import looped, sprite
from doppleganger.client.screen import Screen
from doppleganger.client.screens.controls import ControlsScreen
from doppleganger.client.screens.credits import CreditsScreen
from doppleganger.client.screens.dialogs import LastWarning, Question
from doppleganger.client.screens.preferences import draw_preferences
from doppleganger.client.screens.slot_choice import SlotChoice, SlotSummary
from doppleganger.client.shell import Shell
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.errors import InputError
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.core.words import SAVE_SLOTS
from doppleganger.saves import slots
from doppleganger.saves.format import Recovery
from doppleganger.saves.keeping import keep_damaged
from doppleganger.saves.recovery import forget_voyage, interrupted_voyage

if TYPE_CHECKING:
    from doppleganger.client.screens.play import PlayScreen
    from doppleganger.game.game import Game


def start_playing(shell: Shell, game: "Game", slot: int) -> "PlayScreen":
    from doppleganger.client.screens.play import PlayScreen

    def to_title() -> None:
        shell.black_box.stop()
        if shell.owns_home():
            forget_voyage(shell.home)
        shell.show(TitleScreen(shell))

    shell.notices.clear()
    screen = PlayScreen(shell, game, slot, to_title)
    shell.show(screen)
    # A prologue opens before the first frame.
    screen.update(0)
    return screen


class TitleScreen(Screen):
    fills_window = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.audio.play_music("title")
        self._interrupted = interrupted_voyage(shell.home) if shell.owns_home() else None

    def key(self, name: str) -> None:
        """There is nothing under it to go back to."""

    def draw(self, ui: Ui) -> None:
        shell, window = self.shell, ui.canvas.box
        ui.backdrop(sprite("title/backdrop"), looped("title/life", ui.seconds * 0.9))
        if shell.top is not self:
            return
        view = window.centred(VIEW_WIDTH, VIEW_HEIGHT)
        ui.canvas.draw(sprite("ui/logo"), view.centre_x, view.y + 58)
        actions: dict[str, Action] = {
            "title/new_game": partial(self._unless_it_loses_a_voyage, self._choose_new_slot),
            "title/load": partial(self._unless_it_loses_a_voyage, self._choose_save),
            "title/maze": self._open_the_maze,
            "options/title": shell.open_options,
            "title/controls": lambda: shell.push(ControlsScreen(shell)),
            "title/credits": lambda: shell.push(CreditsScreen(shell)),
            "title/quit": shell.quit,
        }
        for number, (label, action) in enumerate(actions.items()):
            ui.button(label, Box(view.x + 44, view.y + 114 + number * 29, 152, 27), action, HEADING)
        draw_preferences(ui, shell, Box(view.x + 44, view.y + 320, 152, 24))
        if self._interrupted:
            box = Box(view.x + 204, view.y + 320, 200, 24)
            ui.button("title/interrupted/button", box, self.offer_to_resume)

    def offer_to_resume(self) -> None:
        """If the last voyage ended in a crash. Declined, it waits until another game begins."""
        if found := self._interrupted:
            say, zone = self.shell.say, self.shell.setting.islands.zones.get(found.ashore or "")
            place = say((zone or self.shell.setting.islands.ship).entry.name)
            question = say("title/interrupted", place=place, date=say.date(found.saved_at))
            self.shell.push(Question(self.shell, question, "title/resume", partial(self._resume, found)))

    def _resume(self, found: Recovery) -> None:
        """Aboard, if its zone can no longer be entered."""
        from doppleganger.game.game import Game
        from doppleganger.game.witness import Origin

        shell, ashore = self.shell, found.ashore if found.ashore in self.shell.setting.islands.zones else None
        try:
            game = Game.begin(shell.setting, Origin(progress=found.progress, ashore=ashore, near=found.near))
        except InputError as error:
            logging.getLogger(__name__).warning("%s", error)
            game = Game(shell.setting, found.progress)
        session = start_playing(shell, shell.black_box.record(game), found.slot).session
        with suppress(InputError):
            saved = slots.load(slots.slot_file(shell.home, found.slot)).game.progress
            session.last_saved = saved if saved.seed == found.progress.seed else None

    def _open_the_maze(self) -> None:
        from doppleganger.client.maze.entrance import open_the_maze

        open_the_maze(self.shell, lambda: self.shell.show(TitleScreen(self.shell)), "pause/main_menu")

    def _unless_it_loses_a_voyage(self, go_on: Action) -> None:
        shell = self.shell
        if self._interrupted:
            shell.push(
                LastWarning(shell, shell.say("title/interrupted/lost"), "title/interrupted/discard", go_on)
            )
        else:
            go_on()

    def _choose_new_slot(self) -> None:
        self.shell.push(SlotChoice(self.shell, "title/new_game", self._new_game_in))

    def _new_game_in(self, summary: SlotSummary) -> None:
        start = partial(self._start_new, summary.slot)
        if summary.used:
            self.shell.push(
                Question(
                    self.shell, self.shell.say("slots/new_over", slot=summary.slot), "slots/start", start
                )
            )
        else:
            start()

    def _choose_save(self) -> None:
        if any(slots.is_used(slots.slot_file(self.shell.home, slot)) for slot in SAVE_SLOTS):
            self.shell.push(SlotChoice(self.shell, "title/load", self._load))
        else:
            self._start_new(SAVE_SLOTS[0])
            self.shell.notices.remark(self.shell.say("slots/none_saved"), CREAM)

    def _load(self, summary: SlotSummary) -> None:
        from doppleganger.campaign.campaign import unknown_ids
        from doppleganger.game.game import Game

        shell = self.shell
        if summary.loaded:
            progress = summary.loaded.game.progress
            game = shell.black_box.record(Game(shell.setting, progress))
            start_playing(shell, game, summary.slot).session.last_saved = progress
            if progress.console:
                shell.notices.remark(shell.say("slots/loaded_console"), CREAM)
            if unknown := unknown_ids(shell.setting.rules, progress):
                shell.notices.remark(shell.say("slots/unknown_ids", ids=", ".join(unknown[:4])), CREAM)
            if summary.loaded.from_backup:
                keep_damaged(slots.slot_file(shell.home, summary.slot))
                shell.notices.remark(shell.say("slots/loaded_backup"), WORSE)
        elif summary.fault:
            logging.getLogger(__name__).warning("%s", summary.fault)
            shell.audio.play("refuse")
        else:
            self._start_new(summary.slot)

    def _start_new(self, slot: int) -> None:
        from doppleganger.game.game import Game

        seed = secrets.randbits(32) if self.shell.seed is None else self.shell.seed
        start_playing(self.shell, self.shell.black_box.record(Game.new(self.shell.setting, seed)), slot)
