"""Filters that give raw tones and noise a colour and a body."""

from collections.abc import Sequence

import numpy as np
from scipy.signal import butter, iirpeak, lfilter, sosfilt

from baker.audio.signals import RATE, Random, Signal, noise, normalised

SWEEP_BLOCK = 32


def lowpass(signal: Signal, hertz: float) -> Signal:
    return np.asarray(sosfilt(butter(2, hertz, "lowpass", fs=RATE, output="sos"), signal))


def highpass(signal: Signal, hertz: float) -> Signal:
    return np.asarray(sosfilt(butter(2, hertz, "highpass", fs=RATE, output="sos"), signal))


def brightened(signal: Signal, hertz: float, amount: float) -> Signal:
    """Lift everything above `hertz` by a factor of 1 + `amount`."""
    treble = sosfilt(butter(1, hertz, "highpass", fs=RATE, output="sos"), signal)
    return np.asarray(signal + amount * treble)


def band_noise(seconds: float, low: float, high: float, random: Random) -> Signal:
    band = butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return normalised(sosfilt(band, noise(seconds, random)))


def resonated(signal: Signal, resonances: Sequence[tuple[float, float, float]]) -> Signal:
    """What a hollow body adds to `signal`, given its (hertz, sharpness, strength) resonances."""
    total = np.zeros_like(signal)
    for hertz, sharpness, strength in resonances:
        total += strength * lfilter(*iirpeak(hertz, sharpness, fs=RATE), signal)
    return total


def swept(signal: Signal, hertz: Signal, bandwidth: Signal | float) -> Signal:
    """A resonance that moves, as in a mouth. It passes what lies below it and cuts what lies above."""
    radius = np.exp(-np.pi * np.broadcast_to(bandwidth, hertz.shape) / RATE)
    first, second = -2 * radius * np.cos(2 * np.pi * hertz / RATE), radius**2
    result = np.zeros(len(signal) + 2)
    for start in range(0, len(signal), SWEEP_BLOCK):
        poles = np.array([1, first[start], second[start]])
        # Rebuilding the state from past output keeps a change of poles from clicking.
        older, newer = result[start : start + 2]
        state = [-poles[1] * newer - poles[2] * older, -poles[2] * newer]
        block, _ = lfilter([poles.sum()], poles, signal[start : start + SWEEP_BLOCK], zi=state)
        result[start + 2 : start + 2 + len(block)] = block
    return result[2:]
