"""A sound effect, and the finish that balances it against the others."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from baker.audio.filters import highpass, lowpass
from baker.audio.loudness import burst_loudness, limited
from baker.audio.room import in_room
from baker.audio.signals import Random, Signal, faded, gain, normalised, samples, seeded

INAUDIBLE = gain(-48)
WETNESS = 0.22
SILENT_END = 0.01


@dataclass(frozen=True)
class Effect:
    """The function that synthesises it also names it, after its `prefix`. `loudness` is in LUFS."""

    synthesise: Callable[[Random], Signal]
    loudness: float
    room_seconds: float = 0.3
    prefix: str = ""

    @property
    def name(self) -> str:
        return self.prefix + self.synthesise.__name__

    def render(self) -> Signal:
        dry = lowpass(highpass(self.synthesise(seeded(self.name)), 40), 12000)
        sound = _trimmed(in_room(dry, self.room_seconds, WETNESS))
        # Limiting takes some loudness away, which the second pass gives back.
        for _ in range(2):
            sound = limited(sound * gain(self.loudness - burst_loudness(sound)))
        return sound


def _trimmed(sound: Signal) -> Signal:
    """Start at once, end when nothing more can be heard, and keep both edges silent."""
    audible = np.flatnonzero(np.abs(normalised(sound)) > INAUDIBLE)
    heard = faded(sound[audible[0] : audible[-1]], 0.001, 0.02)
    return np.pad(heard, (samples(0.003), samples(SILENT_END)))
