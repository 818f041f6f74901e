"""Reads the notation that the tunes are written in. Time is counted in pulses, a tune's short note.

Melody: `E4:1.5 F#4:0.5 G4 r:3 | ...` is pitch:pulses (one if left out), with `r` a rest and `|` a bar line.
Chords: `Em | C D | B7`. The chords in a bar share it equally.
Pattern: `X..x o-..` is one bar cut into equal steps, with `.` a rest and `-` a tie. Spaces are for the eye.
"""

import re
from dataclasses import dataclass

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitch: int  # As in MIDI: middle C is 60.
    force: float = 1.0


@dataclass(frozen=True)
class Chord:
    start: float
    root: int
    intervals: tuple[int, ...]

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals


@dataclass(frozen=True)
class Stroke:
    start: float
    length: float
    symbol: str


@dataclass(frozen=True)
class Progression:
    chords: tuple[Chord, ...]
    bars: int
    pulses_per_bar: int

    @property
    def pulses(self) -> int:
        return self.bars * self.pulses_per_bar

    def at(self, pulse: float) -> Chord:
        return next(chord for chord in reversed(self.chords) if chord.start <= pulse)


def read_pitch(name: str) -> int:
    pitch_class, octave = _split(name)
    return pitch_class + 12 * (int(octave) + 1)


def frequency(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def read_melody(text: str, pulses_per_bar: int) -> list[Note]:
    notes = []
    now = 0.0
    for number, bar in enumerate(text.split("|"), start=1):
        for word in bar.split():
            name, _, pulses = word.partition(":")
            length = float(pulses or 1)
            if name != "r":
                notes.append(Note(now, length, read_pitch(name)))
            now += length
        if now != number * pulses_per_bar:
            raise ValueError(f"bar {number} is not {pulses_per_bar} pulses long: {bar.strip()}")
    return notes


def read_chords(text: str, pulses_per_bar: int) -> Progression:
    bars = [bar.split() for bar in text.split("|")]
    chords = []
    for number, names in enumerate(bars):
        for place, name in enumerate(names):
            root, quality = _split(name)
            chords.append(Chord((number + place / len(names)) * pulses_per_bar, root, QUALITIES[quality]))
    return Progression(tuple(chords), len(bars), pulses_per_bar)


def read_pattern(text: str, progression: Progression) -> list[Stroke]:
    """Repeat the pattern's bars for as long as the progression lasts."""
    bars = text.replace(" ", "").split("|")
    strokes = []
    for number in range(progression.bars):
        bar = bars[number % len(bars)]
        step = progression.pulses_per_bar / len(bar)
        for match in re.finditer(r"[^.-]-*", bar):
            start = number * progression.pulses_per_bar + match.start() * step
            strokes.append(Stroke(start, len(match[0]) * step, match[0][0]))
    return strokes


def _split(name: str) -> tuple[int, str]:
    """The pitch class that starts a note's or a chord's name, and the rest of the name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} does not start with a note")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]], match[3]
