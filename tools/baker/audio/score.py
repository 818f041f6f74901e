"""What a tune is made of: sections, in which players take parts over a chord progression."""

from dataclasses import dataclass, replace

from baker.audio.drums import Drum
from baker.audio.instruments import Instrument
from baker.audio.notation import Chord, Note, Progression, Stroke, read_melody, read_pattern, read_pitch

# Semitones below the melody that a second voice may take, the sweetest first.
CONSONANCES = (3, 4, 8, 9, 5, 7, 12, 15, 16)
DRUM_FORCES = {"X": 1.0, "x": 0.6, "o": 0.3}
STRUM_GAP = 0.04


@dataclass(frozen=True)
class Player:
    """A seat in the band. `level` is its loudness against the lead, in dB; `pan` runs from -1 to 1."""

    level: float
    pan: float


@dataclass(frozen=True)
class Musician(Player):
    instrument: Instrument


@dataclass(frozen=True)
class Drummer(Player):
    drum: Drum


@dataclass(frozen=True)
class Melody:
    player: Musician
    text: str
    octave: int = 0

    def notes(self, progression: Progression) -> list[Note]:
        half_bar = progression.pulses_per_bar / 2
        return [
            replace(note, pitch=note.pitch + 12 * self.octave, force=0.84 if note.start % half_bar else 1)
            for note in read_melody(self.text, progression.pulses_per_bar)
        ]


@dataclass(frozen=True)
class SecondVoice(Melody):
    """Shadows a melody from below, on notes of the chord."""

    def notes(self, progression: Progression) -> list[Note]:
        return [_harmonised(note, progression.at(note.start)) for note in super().notes(progression)]


@dataclass(frozen=True)
class Backing:
    """Plays a pattern on each chord, from the pitch `lowest` upward.

    `R`, `T` and `F` are the root, third and fifth, and `O` is the root an octave up.
    `1` to `6` count up the chord's notes. `C` is the whole chord; `D` and `U` strum it down and up.
    """

    player: Musician
    pattern: str
    lowest: str

    def notes(self, progression: Progression) -> list[Note]:
        strokes = read_pattern(self.pattern, progression)
        return [note for stroke in strokes for note in self._play(stroke, progression.at(stroke.start))]

    def _play(self, stroke: Stroke, chord: Chord) -> list[Note]:
        gap = STRUM_GAP if stroke.symbol in "DU" else 0
        force = 0.65 if stroke.symbol == "U" else 1
        return [
            Note(stroke.start + gap * order, stroke.length, pitch, force)
            for order, pitch in enumerate(self._pitches(stroke.symbol, chord))
        ]

    def _pitches(self, symbol: str, chord: Chord) -> list[int]:
        lowest = read_pitch(self.lowest)
        ladder = [pitch for pitch in range(lowest, lowest + 24) if chord.holds(pitch)]
        if symbol.isdigit():
            return [ladder[int(symbol) - 1]]
        root, third, fifth = (lowest + (chord.root + step - lowest) % 12 for step in chord.intervals[:3])
        return {
            "R": [root],
            "T": [third],
            "F": [fifth],
            "O": [root + 12],
            "C": ladder[: len(chord.intervals)],
            "D": ladder[:4],
            "U": ladder[3:0:-1],
        }[symbol]


@dataclass(frozen=True)
class Beat:
    """A drum pattern, in which `X`, `x` and `o` are hard to soft. `fill` replaces the last bar."""

    player: Drummer
    pattern: str
    fill: str = ""

    def notes(self, progression: Progression) -> list[Note]:
        strokes = read_pattern(self.pattern, progression)
        if self.fill:
            last_bar = progression.pulses - progression.pulses_per_bar
            strokes = [stroke for stroke in strokes if stroke.start < last_bar]
            strokes += [stroke for stroke in read_pattern(self.fill, progression) if stroke.start >= last_bar]
        return [Note(stroke.start, 0, 0, DRUM_FORCES[stroke.symbol]) for stroke in strokes]


@dataclass(frozen=True)
class Section:
    chords: str
    parts: tuple[Melody | Backing | Beat, ...]
    force: float = 1.0


@dataclass(frozen=True)
class Tune:
    name: str
    pulses_per_bar: int
    pulses_per_minute: float
    room_seconds: float
    sections: tuple[Section, ...]
    surf_level: float | None = None


def _harmonised(note: Note, chord: Chord) -> Note:
    drop = next(interval for interval in CONSONANCES if chord.holds(note.pitch - interval))
    return replace(note, pitch=note.pitch - drop)
