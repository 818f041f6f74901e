"""The raw material of every sound: oscillators, noise, envelopes and layering."""

import zlib
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44100

# Mono is (samples,); stereo is (samples, 2).
Signal: TypeAlias = NDArray[np.float64]
Random: TypeAlias = np.random.Generator


def seeded(name: str) -> Random:
    return np.random.default_rng(zlib.crc32(name.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def normalised(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def curve(seconds: float, points: Mapping[float, float]) -> Signal:
    """Straight lines through `points`, whose keys run from 0 (the start) to 1 (the end)."""
    return np.interp(clock(seconds) / seconds, list(points), list(points.values()))


def decay(seconds: float, lifetime: float, attack: float = 0.001) -> Signal:
    """A struck envelope, which falls by a factor of e each `lifetime` and ends on silence."""
    time = clock(seconds)
    return faded(np.exp(-time / lifetime), attack, seconds / 4)


def faded(signal: Signal, attack: float, release: float) -> Signal:
    position = np.arange(len(signal)) / RATE
    ramps = np.minimum(position / attack, 1) * np.minimum(position[::-1] / release, 1)
    return np.asarray(signal * np.sin(ramps * np.pi / 2) ** 2)


def noise(seconds: float, random: Random) -> Signal:
    return random.standard_normal(samples(seconds))


def wander(seconds: float, changes_per_second: float, random: Random) -> Signal:
    """A random drift of about ±1, for the unsteadiness of hands and breath."""
    knots = random.uniform(-1, 1, int(seconds * changes_per_second) + 2)
    return np.interp(clock(seconds) * changes_per_second, np.arange(len(knots)), knots)


def sine(hertz: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def harmonics(hertz: Signal, strengths: Sequence[float] | Signal, start: float = 0) -> Signal:
    """A tone with the given overtones, less any that would alias. `start` is in cycles."""
    table_size = 4096
    audible = np.asarray(strengths)[: int(0.4 * RATE / hertz.max())]
    spectrum = np.concatenate([[0], -1j * audible]) * table_size / 2
    cycle = np.fft.irfft(spectrum, table_size)
    position = (start + np.cumsum(hertz) / RATE) % 1 * table_size
    return np.interp(position, np.arange(table_size + 1), np.append(cycle, cycle[0]))


def ring(seconds: float, modes: Sequence[tuple[float, float, float]], attack: float = 0.001) -> Signal:
    """A struck object, as a sum of (hertz, strength, lifetime) modes."""
    time = clock(seconds)
    total = np.zeros_like(time)
    for hertz, strength, lifetime in modes:
        if hertz < 0.4 * RATE:
            heard = time[: samples(9 * lifetime)]
            total[: len(heard)] += strength * np.exp(-heard / lifetime) * np.sin(2 * np.pi * hertz * heard)
    return faded(total, attack, seconds / 4)


def layer(*sounds: Signal) -> Signal:
    total = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def after(seconds: float, sound: Signal) -> Signal:
    return np.concatenate([np.zeros(samples(seconds)), sound])


def driven(signal: Signal, drive: float) -> Signal:
    """Saturate, which thickens a blow and lets small speakers suggest its bass."""
    return np.tanh(normalised(signal) * drive)
