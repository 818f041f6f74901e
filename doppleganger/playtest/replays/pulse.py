"""A checksum cheap enough for every tick, so that a replay can name the first that differs."""

import zlib
from array import array

from doppleganger.core.commands import Command
from doppleganger.core.events import ConsoleReplied, Event, ScenarioFailed
from doppleganger.game.game import Game
from doppleganger.game.witness import Reload

PULSE_BYTES = 2


class Pulse:
    """A witness of what has happened since it was last taken, and of who stands where with what health."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._checksum = 0
        self.last = b""

    def commanded(self, command: Command | Reload) -> None:
        """Its effects are what count."""

    def happened(self, events: list[Event]) -> None:
        for event in events:
            # These hold wording and paths, which change nothing.
            if not isinstance(event, ConsoleReplied | ScenarioFailed):
                self._checksum = zlib.crc32(repr(event).encode(), self._checksum)

    def ticked(self) -> None:
        world, progress = self._game.world, self._game.progress
        figures = [
            progress.gold,
            progress.points,
            world.captain.mana.current,
            len(world.shots),
            len(world.hazards),
        ]
        for actor in (world.captain, *world.stirring):
            figures += (*actor.at, actor.health.current)
        self.last = zlib.crc32(array("d", figures), self._checksum).to_bytes(4)[:PULSE_BYTES]
        self._checksum = 0
