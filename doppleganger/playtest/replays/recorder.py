"""The recorder writes a game down as it is played."""

import logging
from pathlib import Path

from doppleganger.core.clock import ticks
from doppleganger.game.game import Game
from doppleganger.game.witness import AnyCommand, Reload
from doppleganger.playtest.replays.entries import (
    End,
    Entry,
    Hash,
    MapEntered,
    Reloaded,
    Ticks,
    encode,
    pack_files,
)
from doppleganger.playtest.replays.format import encode_header
from doppleganger.playtest.replays.provenance import Provenance, map_digest
from doppleganger.playtest.replays.pulse import AnyGame, Pulse
from doppleganger.world.state import World

_BETWEEN_HASHES = ticks(5)
_BETWEEN_WRITES = ticks(1)
_BETWEEN_MAZE_HASHES = 20
"""In the maze a tick is a command."""


class Recorder(Pulse):
    """The recorder starts with the game. Its file grows each second, so a killed game leaves its replay."""

    def __init__(self, game: AnyGame, file: Path | None = None) -> None:
        super().__init__(game)
        self.file = file
        self._data = bytearray(encode_header(Provenance.of(game.content, game.origin), game.origin))
        self._written = 0
        self._pulses = bytearray()
        self._ticks = 0
        self._world: World | None = None
        self._first_files: dict[str, bytes] | None = dict(game.content.rule_files)
        self._record_state()
        # The file is written at once, so that the next game cannot take its name.
        self._write()
        game.witness = self

    def commanded(self, command: AnyCommand) -> None:
        if isinstance(command, Reload):
            first, self._first_files = self._first_files, None
            self._add(
                Reloaded(pack_files(dict(command.content.rule_files)), pack_files(first) if first else None)
            )
        else:
            self._add(command)

    def ticked(self) -> None:
        super().ticked()
        self._pulses += self.last
        self._ticks += 1
        timed = isinstance(self._game, Game)
        if self._has_moved_on() or self._ticks % (_BETWEEN_HASHES if timed else _BETWEEN_MAZE_HASHES) == 0:
            self._record_state()
        if not timed or self._ticks % _BETWEEN_WRITES == 0:
            self._write()

    def so_far(self, *, crashed: bool = False) -> bytes:
        """Return a whole replay that ends here.

        After a crash the state may be half changed, and is not hashed.
        """
        self._close_ticks()
        ending: list[Entry] = [End(crashed)] if crashed else [Hash(self._game.state_hash()), End(crashed)]
        return bytes(self._data) + b"".join(map(encode, ending))

    def close(self, *, crashed: bool = False) -> bytes:
        """Finish the recording, and return the whole replay."""
        self._data, self._game.witness = bytearray(self.so_far(crashed=crashed)), None
        self._write()
        return bytes(self._data)

    def _has_moved_on(self) -> bool:
        return isinstance(self._game, Game) and self._game.world is not self._world

    def _record_state(self) -> None:
        if isinstance(self._game, Game) and self._has_moved_on():
            self._world = world = self._game.world
            self._add(MapEntered(world.zone.id, map_digest(world.map)))
        self._add(Hash(self._game.state_hash()))

    def _add(self, entry: Entry) -> None:
        self._close_ticks()
        self._data += encode(entry)

    def _close_ticks(self) -> None:
        if self._pulses:
            self._data += encode(Ticks(bytes(self._pulses)))
            self._pulses.clear()

    def _write(self) -> None:
        """Write what is new. If that fails, the game goes on, and a bug bundle still has the replay."""
        self._close_ticks()
        if self.file is None:
            return
        try:
            # Whole again if the file is gone, as when another copy of the game has cleared out old replays.
            start = self._written if self.file.exists() else 0
            with self.file.open("ab" if start else "wb") as stream:
                stream.write(self._data[start:])
            self._written = len(self._data)
        except OSError as error:
            logging.getLogger(__name__).warning(
                "%s: the replay cannot be written: %s", self.file, error.strerror
            )
            self.file = None
