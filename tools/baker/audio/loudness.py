"""Measures loudness much as the ear does (after ITU-R BS.1770, in LUFS), and holds peaks down."""

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import lfilter

from baker.audio.signals import Signal, gain, samples

# The standard's two weighting filters, at 44.1 kHz.
HEAD_SHELF = ((1.53084, -2.65098, 1.16908), (1.0, -1.66366, 0.71260))
RUMBLE_CUT = ((1.0, -2.0, 1.0), (1.0, -1.98917, 0.98920))

# Vorbis overshoots a little, and the decoded peaks must stay under -1 dBFS.
CEILING = gain(-2.5)


def sustained_loudness(signal: Signal) -> float:
    """The average while the sound is playing: rests do not count."""
    powers = _powers(signal, 0.4)
    return _lufs(powers[powers > powers.mean() / 10].mean())


def burst_loudness(signal: Signal) -> float:
    """The loudest fifth of a second, which is about how the ear weighs a short sound."""
    return _lufs(_powers(signal, 0.2).max())


def limited(signal: Signal) -> Signal:
    """Duck smoothly around each peak above the ceiling. The ends join, so a loop stays a loop."""
    peaks = np.abs(signal).reshape(len(signal), -1).max(axis=1)
    allowed = CEILING / np.maximum(peaks, CEILING)
    reach = samples(0.003)
    ducking = uniform_filter1d(minimum_filter1d(allowed, 2 * reach + 1, mode="wrap"), reach, mode="wrap")
    return np.asarray((signal.T * ducking).T)


def _powers(signal: Signal, seconds: float) -> Signal:
    channels = signal.reshape(len(signal), -1).T
    weighted = lfilter(*RUMBLE_CUT, lfilter(*HEAD_SHELF, channels))
    window = samples(seconds)
    energy = np.cumsum(np.pad((weighted**2).sum(axis=0), window))
    return np.asarray((energy[window:] - energy[:-window]) / window)


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)
