"""Aboard the ship: an easy shanty in D major and 6/8, over the waves. A pulse is an eighth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

ACCORDION = Musician(0, -0.1, instruments.accordion)
SOFT_ACCORDION = Musician(-4, -0.2, instruments.accordion)
LEFT_HAND = Musician(-10, -0.35, instruments.accordion)
WHISTLE = Musician(-1, 0.2, instruments.whistle)
FIDDLE = Musician(-5.5, 0.45, instruments.fiddle)
LEAD_GUITAR = Musician(0, 0.15, instruments.guitar)
GUITAR = Musician(-5.5, -0.5, instruments.guitar)
STRINGS = Musician(-9, -0.3, instruments.strings)
BASS = Musician(-4.5, 0, instruments.upright_bass)
FRAME_DRUM = Drummer(-11, 0.1, drums.frame_drum)
TAMBOURINE = Drummer(-18, 0.55, drums.tambourine)

VERSE_CHORDS = "D | D | G | D | Bm | G |"
VERSE = """
    A4:2 F#4 D4:2 F#4 | A4:2 B4 A4:3 | B4:2 D5 G4:2 B4 | A4:3 F#4:2 E4 |
    D4:2 F#4 B4:2 C#5 | D5:2 B4 G4:2 B4 |
"""
OUTWARD_CHORDS = VERSE_CHORDS + "Em | A"
OUTWARD = VERSE + "G4:2 F#4 E4 F#4 G4 | A4:5 r"
HOMEWARD_CHORDS = VERSE_CHORDS + "Em A | D"
HOMEWARD = VERSE + "G4 F#4 E4 A4:2 C#5 | D5:5 r"

CHORUS_CHORDS = "G | D | C | G | Bm | F#m | G | A"
CHORUS = """
    D5:2 E5 G5:2 E5 | F#5:2 E5 D5:2 A4 | C5:2 E5 G5:1.5 F#5:0.5 E5 | D5:3 B4:2 r |
    D5:2 F#5 B5:2 A5 | F#5:2 E5 C#5:2 A4 | B4 C#5 D5 G5:2 F#5 | E5:5 r
"""

NIGHT_WATCH_CHORDS = "Bm | F#m | G | D | Em | Bm | G | A7"
NIGHT_WATCH = """
    B3 D4 F#4 B4:2 A4 | A4:2 F#4 C#4:3 | B3 D4 G4 B4:2 A4 | F#4:3 D4:3 |
    E4 G4 B4 E5:2 D5 | D5:2 B4 F#4:3 | G4 A4 B4 D5:2 B4 | C#5:2 B4 A4:2 G4
"""

PICKING = Backing(GUITAR, "1-2-3- 4-3-2-", "D3")
STRUMMING = Backing(GUITAR, "D-U D-U", "D3")
ROCKING_BASS = Backing(BASS, "R-- F-- | R-- R-F | R-- R-- | R-- F--", "A1")
HAULING_BEAT = Beat(FRAME_DRUM, "X.o x.o", fill="X.o xox")
JINGLE = Beat(TAMBOURINE, "... X.. | ... X.o")

TUNE = Tune(
    name="ship",
    pulses_per_bar=6,
    pulses_per_minute=204,
    room_seconds=1.4,
    surf_level=-12,
    sections=(
        Section(
            OUTWARD_CHORDS,
            (Melody(ACCORDION, OUTWARD), PICKING, ROCKING_BASS, Beat(FRAME_DRUM, "x.. o..")),
            force=0.92,
        ),
        Section(
            HOMEWARD_CHORDS,
            (
                Melody(ACCORDION, HOMEWARD),
                SecondVoice(FIDDLE, HOMEWARD),
                STRUMMING,
                ROCKING_BASS,
                HAULING_BEAT,
            ),
        ),
        Section(
            CHORUS_CHORDS,
            (
                Melody(WHISTLE, CHORUS),
                Backing(LEFT_HAND, "..C.C. ..C.C.", "F#3"),
                STRUMMING,
                ROCKING_BASS,
                HAULING_BEAT,
                JINGLE,
            ),
        ),
        Section(
            NIGHT_WATCH_CHORDS,
            (
                Melody(LEAD_GUITAR, NIGHT_WATCH),
                Backing(STRINGS, "C", "F#3"),
                Backing(BASS, "R-----", "A1"),
                Beat(FRAME_DRUM, "o.. ...", fill="x.o xox"),
            ),
        ),
        Section(
            HOMEWARD_CHORDS,
            (
                Melody(WHISTLE, HOMEWARD, octave=1),
                SecondVoice(FIDDLE, HOMEWARD),
                Melody(SOFT_ACCORDION, HOMEWARD),
                STRUMMING,
                ROCKING_BASS,
                HAULING_BEAT,
                JINGLE,
            ),
            force=0.95,
        ),
    ),
)
