"""Waves against a hull, as an endless stereo loop."""

import numpy as np

from baker.audio.signals import RATE, Random, Signal

SECONDS_PER_WAVE = 7.0


def surf(length: int, random: Random) -> Signal:
    waves = round(length / RATE / SECONDS_PER_WAVE)
    turn = np.linspace(0, 2 * np.pi, length, endpoint=False)
    sides = []
    for lag in (0.0, 0.6):
        # Every rhythm here fits the loop a whole number of times.
        phase = waves * turn + 1.1 * np.sin(3 * turn) + lag
        size = 1 + 0.3 * np.sin(4 * turn + 1)
        swell = _endless_noise(length, 110, 600, random) * (0.3 + np.sin(phase / 2) ** 4)
        foam = _endless_noise(length, 700, 3200, random) * (0.03 + np.sin((phase - 1) / 2) ** 6)
        sides.append(size * (swell + 0.45 * foam))
    return np.stack(sides, axis=1)


def _endless_noise(length: int, low: float, high: float, random: Random) -> Signal:
    """Filtering the spectrum, rather than the samples, makes the end run into the start."""
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 2)
    result = np.fft.irfft(np.fft.rfft(random.standard_normal(length)) * band, length)
    return np.asarray(result / result.std())
