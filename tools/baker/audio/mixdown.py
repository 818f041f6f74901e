"""Plays a tune, and mixes it into a stereo loop."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from baker.audio.filters import brightened
from baker.audio.loudness import limited, sustained_loudness
from baker.audio.notation import Note, frequency, read_chords
from baker.audio.room import reverberation
from baker.audio.score import Drummer, Musician, Tune
from baker.audio.signals import Random, Signal, gain, samples, seeded
from baker.audio.surf import surf

MUSIC_LOUDNESS = -22.0
WETNESS = 0.34
PRESENCE_HERTZ = 2500
PRESENCE = 0.7
TAKES_PER_NOTE = 3
TIMING_SLIP = 0.004
LONGEST_RING = 4.0


def mix_down(tune: Tune) -> Signal:
    random = seeded(tune.name)
    parts, pulses = _parts_by_player(tune)
    pulse = 60 / tune.pulses_per_minute
    length = samples(pulses * pulse)
    dry = np.zeros((length, 2))
    for player, notes in parts.items():
        track = _at_loudness(_perform(player, notes, pulse, length, random), player.level)
        angle = (player.pan + 1) * np.pi / 4
        dry += np.outer(track, (np.cos(angle), np.sin(angle)))
    mix = dry + WETNESS * _room_sound(dry, tune.room_seconds)
    if tune.surf_level is not None:
        mix += _at_loudness(surf(length, random), tune.surf_level)
    return _started_quietly(limited(_at_loudness(mix, MUSIC_LOUDNESS)))


def _parts_by_player(tune: Tune) -> tuple[dict[Musician | Drummer, list[Note]], int]:
    """Each player's notes through the whole tune, and the tune's length in pulses."""
    parts: dict[Musician | Drummer, list[Note]] = defaultdict(list)
    start = 0
    for section in tune.sections:
        progression = read_chords(section.chords, tune.pulses_per_bar)
        for part in section.parts:
            parts[part.player] += [
                replace(note, start=start + note.start, force=note.force * section.force)
                for note in part.notes(progression)
            ]
        start += progression.pulses
    return parts, start


def _perform(
    player: Musician | Drummer, notes: list[Note], pulse: float, length: int, random: Random
) -> Signal:
    track = np.zeros(length + samples(LONGEST_RING))
    takes: dict[tuple[int, float, int], Signal] = {}
    for note in notes:
        take = (note.pitch, note.length, int(random.integers(TAKES_PER_NOTE)))
        if take not in takes:
            takes[take] = (
                player.drum(random)
                if isinstance(player, Drummer)
                else player.instrument(frequency(note.pitch), note.length * pulse, random)
            )
        start = samples(note.start * pulse + random.uniform(0, 2 * TIMING_SLIP))
        track[start : start + len(takes[take])] += takes[take] * note.force * random.uniform(0.88, 1)
    return _wrapped(brightened(track, PRESENCE_HERTZ, PRESENCE), length)


def _room_sound(dry: Signal, seconds: float) -> Signal:
    middle = dry.mean(axis=1)
    ears = [_wrapped(reverberation(middle, seconds, ear), len(dry)) for ear in ("left", "right")]
    return np.stack(ears, axis=1)


def _wrapped(track: Signal, length: int) -> Signal:
    """Lay whatever rings past the end over the start, where the loop will play it."""
    loop = track[:length].copy()
    loop[: len(track) - length] += track[length:]
    return loop


def _at_loudness(signal: Signal, loudness: float) -> Signal:
    return signal * gain(loudness - sustained_loudness(signal))


def _started_quietly(loop: Signal) -> Signal:
    """Turn the loop to begin at a zero crossing just before the first beat, so that it cannot click."""
    lead_in = np.abs(loop[-samples(0.08) : -samples(0.02)]).max(axis=1)
    return np.roll(loop, samples(0.08) - int(lead_in.argmin()), axis=0)
