"""The daily voyage in play. Its replay is all that it keeps."""

from pathlib import Path

from doppleganger.campaign.voyage import LogEntry
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.screens.leaving import leave_the_game
from doppleganger.client.screens.play import PlayScreen
from doppleganger.client.screens.voyage.homecoming import HomecomingScreen
from doppleganger.client.ui.hotspots import Action
from doppleganger.core.files import write_atomically
from doppleganger.core.words import SAVE_SLOTS
from doppleganger.game.daily import Daily, result_of
from doppleganger.game.game import Game
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.proof import unfairness
from doppleganger.playtest.replays.recorder import Recorder
from doppleganger.saves.checkpoints import Playthrough
from doppleganger.saves.daily import Best, keep_if_best, under_way_file
from doppleganger.saves.format import Checkpoint


class DailyPlaythrough(Playthrough):
    def __init__(self, home: Path, daily: Daily, game: Game, recorder: Recorder) -> None:
        super().__init__(home, SAVE_SLOTS[0])
        self._daily, self.game, self._recorder = daily, game, recorder
        self._settled = False
        self.is_fair = True
        self.new_best: Best | None = None

    def keep(self, checkpoint: Checkpoint) -> None:
        """Write the replay so far in place of the checkpoint, and settle the score once there is one."""
        if self._settled:
            return
        file, replay = under_way_file(self._home), self._recorder.so_far()
        write_atomically(file, replay)
        if result := result_of(self.game):
            self.is_fair = not any(unfairness(read_replay(file), self.game.content, self._daily))
            if self.is_fair:
                self.new_best = keep_if_best(self._home, self._daily.day, result.score, replay)
            self._settled = True
            file.unlink(missing_ok=True)


class DailyPlayScreen(PlayScreen):
    voyage_note = "pause/daily"

    def __init__(self, shell: Shell, playthrough: DailyPlaythrough, to_title: Action, again: Action) -> None:
        super().__init__(shell, playthrough.game, playthrough, to_title)
        self._playthrough, self._again = playthrough, again
        if result := result_of(playthrough.game):
            # The game was left at its homecoming, when the score could not be written.
            self._waiting = lambda _: self._homecoming(result)

    def _follow_the_difficulty(self) -> None:
        """Everybody sails it at the same difficulty."""

    def _collect_relics(self) -> None:
        """The maze's relics are for her own captain."""

    def _homecoming(self, entry: LogEntry) -> Screen:
        """Both buttons leave the game, so the lent captain never reaches the cabin door."""
        # The score is settled by keeping it, and the autosave may not have had its turn yet.
        self.autosave.keep()
        shell, best = self.shell, self._playthrough.new_best
        news = [shell.say("daily/new_best", file=best.file.name)] if best else []
        news += [shell.say("daily/unfair")] * (not self._playthrough.is_fair)
        buttons: dict[str, Action] = {
            "pause/main_menu": self._leave,
            "homecoming/again": lambda: leave_the_game(shell, self.autosave, self._again),
        }
        return HomecomingScreen(self.session, entry, news, buttons, lent=True)
