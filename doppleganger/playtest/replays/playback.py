"""A playback plays a replay again, and compares each tick with the one recorded."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace

from doppleganger.content.rule_files import rules_from
from doppleganger.core.clock import TICKS_PER_SECOND
from doppleganger.core.commands import Command
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.events import Event
from doppleganger.game.content import Content
from doppleganger.game.game import Game
from doppleganger.game.maze_game import MazeGame
from doppleganger.game.witness import MazeOrigin, Origin, Reload
from doppleganger.maze.commands import MazeCommand
from doppleganger.maze.vetting import vet_maze
from doppleganger.playtest.replays.entries import End, Entry, Hash, MapEntered, Reloaded, Ticks, unpack_files
from doppleganger.playtest.replays.format import Replay
from doppleganger.playtest.replays.provenance import Provenance, map_digest
from doppleganger.playtest.replays.pulse import PULSE_BYTES, AnyGame, Pulse
from doppleganger.world.abilities.kinds import library_of
from stats import Pack, PackError


@dataclass(frozen=True)
class Difference:
    tick: int
    agreed_at: int | None = None
    """If only a hash of the whole state showed the difference, it may date from as far back as this tick."""
    timed: bool = True
    """This is False in the maze, where a tick is a command."""

    def __str__(self) -> str:
        minutes, seconds = divmod(self.tick // TICKS_PER_SECOND, 60)
        when = f"first differs at tick {self.tick}" + f" ({minutes}:{seconds:02})" * self.timed
        unseen = f", in something that has had no effect yet; all agreed at tick {self.agreed_at}"
        return when if self.agreed_at is None else when + unseen


class Playback:
    def __init__(self, replay: Replay, content: Content) -> None:
        self.replay, self.length = replay, replay.ticks
        self.warnings: list[str] = []
        """These are reasons why the replay might not play as it did."""
        reloads = (entry for entry in replay.entries if isinstance(entry, Reloaded))
        first = next((entry.first_files for entry in reloads), None)
        origin = replay.header.origin
        self._content = self._with_rules(content, first, None) if first else content
        for difference in replay.header.made_with.differences(Provenance.of(self._content, origin)):
            self._warn(difference)
        if not self.complete:
            self._warn(
                f"it stops at tick {self.length}, because the game was killed or the file is cut short"
            )
        elif replay.entries[-1] == End(crashed=True):
            self._warn(f"the game crashed at its end, at tick {self.length}")
        if isinstance(origin, MazeOrigin):
            vet_maze(origin.maze, content.maze, replay.file)
        elif (zone := origin.ashore) and zone not in content.islands.zones and not origin.progress.voyage:
            raise InputError(
                replay.file, "header", f"{unknown('zone', zone, content.islands.zones)}; give --mod or --map"
            )
        self.rewind()

    @property
    def complete(self) -> bool:
        return bool(self.replay.entries) and isinstance(self.replay.entries[-1], End)

    def rewind(self) -> None:
        content, origin = self._content, self.replay.header.origin
        self.game: AnyGame = (
            Game.begin(content, origin) if isinstance(origin, Origin) else MazeGame(content, origin.maze)
        )
        self.game.witness = self._pulse = Pulse(self.game)
        self.tick, self.finished = 0, False
        self.difference: Difference | None = None
        self.last_command: Command | MazeCommand | None = None
        self._agreed_at: int | None = None
        self._entries, self._pulses, self._beat = iter(self.replay.entries), b"", 0

    def witness_with(self, pulse: Pulse) -> None:
        """Before the first step, a recorder may take the pulse's place, and so record the game anew."""
        self.game.witness = self._pulse = pulse

    def step(self) -> Iterator[Event]:
        """Play through the next tick. Each event comes before the game goes on, as it does in play."""
        while self._beat + PULSE_BYTES > len(self._pulses):
            if (entry := next(self._entries, None)) is None:
                self.finished = True
                return
            yield from self._play_past_broken_map(entry)
        events = self._play_past_broken_map(None)
        self.tick, self._beat = self.tick + 1, self._beat + PULSE_BYTES
        if self._pulse.last != self._pulses[self._beat - PULSE_BYTES : self._beat]:
            self._differ(None)
        yield from events

    def skip(self) -> None:
        """Play a step and discard its events."""
        for _ in self.step():
            pass

    def _play_past_broken_map(self, entry: Entry | None) -> list[Event]:
        """Play an entry. As in the window, a map that cannot be read leaves the captain where she is."""
        try:
            return self.game.step() if entry is None else self._take(entry)
        except InputError as error:
            if error.file == self.replay.file:
                raise
            self._warn(str(error))
            return []

    def _take(self, entry: Entry) -> list[Event]:
        game = self.game
        match entry:
            case Ticks(pulses):
                self._pulses, self._beat = pulses, 0
            case Hash(state) if state == game.state_hash():
                self._agreed_at = self.tick
            case Hash():
                exact = self._agreed_at is None or self._agreed_at >= self.tick - 1
                self._differ(None if exact else self._agreed_at)
            case MapEntered(zone, digest) if isinstance(game, Game):
                if zone == game.world.zone.id and digest != map_digest(game.world.map):
                    self._warn(f"it was recorded with other content: the map of {zone}")
            case Reloaded(files) if isinstance(game, Game):
                return game.submit([Reload(self._with_rules(game.content, files, game.content.rules.pack))])
            case End():
                pass
            case _ if isinstance(game, Game) and isinstance(entry, Command):
                self.last_command = entry
                return game.submit([entry])
            case _ if isinstance(game, MazeGame) and isinstance(entry, MazeCommand):
                self.last_command = entry
                return game.submit([entry])
            case _:
                cause = f"the replay is damaged: {type(entry).__name__} belongs to the other mode"
                raise InputError(self.replay.file, f"tick {self.tick}", cause)
        return []

    def _differ(self, agreed_at: int | None) -> None:
        self.difference = self.difference or Difference(self.tick, agreed_at, isinstance(self.game, Game))

    def _with_rules(self, content: Content, packed: bytes, replacing: Pack | None) -> Content:
        try:
            files = unpack_files(packed)
            library_of(rules := rules_from(files, replacing))
        except (ValueError, PackError) as error:
            raise InputError(self.replay.file, "reloaded rules", str(error)) from None
        return replace(content, rules=rules, islands=content.islands.under(rules), rule_files=files)

    def _warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)
            logging.getLogger(__name__).warning("%s: %s", self.replay.file, warning)
