"""The pulse is a checksum cheap enough for every tick, so that a replay can name the first that differs."""

import zlib
from array import array

from doppleganger.core.events import ConsoleReplied, Event, ScenarioFailed
from doppleganger.game.game import Game
from doppleganger.game.maze_game import MazeGame
from doppleganger.game.witness import AnyCommand

PULSE_BYTES = 2
AnyGame = Game | MazeGame


class Pulse:
    """The pulse sums up the game's vitals, and what has happened since it was last taken."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._checksum = 0
        self.last = b""

    def commanded(self, command: AnyCommand) -> None:
        """A command is not counted, because its effects are."""

    def happened(self, events: list[Event]) -> None:
        for event in events:
            # These hold wording and paths, which change nothing.
            if not isinstance(event, ConsoleReplied | ScenarioFailed):
                self._checksum = zlib.crc32(repr(event).encode(), self._checksum)

    def ticked(self) -> None:
        self.last = zlib.crc32(array("d", self._game.vitals()), self._checksum).to_bytes(4)[:PULSE_BYTES]
        self._checksum = 0
