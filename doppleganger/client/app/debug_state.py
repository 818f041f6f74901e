"""The debug state holds what the playtester has switched on, and outlives each game."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from enum import Enum

from doppleganger.client.app.frame_meter import FrameMeter, Part
from doppleganger.client.input.actions import FixedAction

SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16)
_UNTIMED = nullcontext()


class Overlay(Enum):
    """Each overlay's value is the action that toggles it."""

    HELP = FixedAction.SHOW_HELP
    STATS = FixedAction.SHOW_STATS
    LOG = FixedAction.SHOW_LOG
    SHAPES = FixedAction.SHOW_SHAPES
    PATHS = FixedAction.SHOW_PATHS
    FRAMES = FixedAction.SHOW_FRAMES


@dataclass
class Pace:
    paused: bool = False
    speed: float = 1
    steps: int = 0
    """This many single ticks were asked for and have yet to run."""

    def toggle(self) -> None:
        self.paused = not self.paused

    def step(self) -> None:
        """Ask for one tick. If the game is running, this only pauses it."""
        self.steps, self.paused = self.steps + self.paused, True

    def shift(self, gears: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + gears, len(SPEEDS) - 1))]


@dataclass
class DebugState:
    enabled: bool = False
    """The game was started with `--debug`."""
    watching_files: bool = False
    away: bool = False
    """The world waits while its player is in another window, editing it."""
    shown: set[Overlay] = field(default_factory=set)
    pace: Pace = field(default_factory=Pace)
    meter: FrameMeter | None = None
    """Frames are timed only while their graph is shown."""
    typed: list[str] = field(default_factory=list)
    transcript: list[tuple[str, str]] = field(default_factory=list)
    """Each line of the console is kept with its kind: `typed`, `reply` or `error`."""

    def toggle(self, overlay: Overlay) -> None:
        self.shown ^= {overlay}
        self.meter = (self.meter or FrameMeter()) if Overlay.FRAMES in self.shown else None

    def timing(self, part: Part) -> AbstractContextManager[None]:
        return self.meter.stopwatches[part] if self.meter else _UNTIMED
