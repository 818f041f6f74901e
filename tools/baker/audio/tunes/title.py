"""The main theme: a march in E minor, whose bridge opens out into the major. A pulse is an eighth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

FIDDLE = Musician(0, -0.05, instruments.fiddle)
HORN = Musician(-1.5, 0.2, instruments.horn)
WHISTLE = Musician(-1, 0.1, instruments.whistle)
HIGH_WHISTLE = Musician(-7, 0.3, instruments.whistle)
ACCORDION = Musician(-6, 0.45, instruments.accordion)
STRINGS = Musician(-8, -0.35, instruments.strings)
GUITAR = Musician(-6.5, -0.55, instruments.guitar)
HARP = Musician(-6, 0.5, instruments.guitar)
BASS = Musician(-4.5, 0, instruments.upright_bass)
WAR_DRUM = Drummer(-8, 0, drums.war_drum)
SNARE = Drummer(-12, 0.3, drums.snare)
TAMBOURINE = Drummer(-18, -0.6, drums.tambourine)
CYMBAL = Drummer(-14, -0.3, drums.cymbal)

CALL_CHORDS = "Em | C | Am | B7"
CALL = "E4:1.5 E4:0.5 B4:6 | C5:1.5 B4:0.5 G4:6 | A4:1.5 B4:0.5 C5:4 A4:2 | B4:6 r:2"

THEME_CHORDS = "Em | Em | C | G D | Em | G |"
THEME = """
    E4:1.5 E4:0.5 B4:3 A4 G4 A4 | B4:1.5 D5:0.5 E5:4 D5 B4 | C5:1.5 D5:0.5 E5:2 G5:2 E5 C5 | D5:3 B4 A4:3 r |
    E4:1.5 E4:0.5 B4:3 A4 G4 A4 | B4:1.5 D5:0.5 G5:4 F#5 G5 |
"""
QUESTION_CHORDS = THEME_CHORDS + "C | B7"
QUESTION = THEME + "E5:3 D5 C5:2 E5:2 | D#5:2 F#5:2 B4:3 r"
ANSWER_CHORDS = THEME_CHORDS + "C D | Em"
ANSWER = THEME + "E5:2 G5 E5 F#5:2 D5:2 | E5:6 r:2"
COUNTERMELODY = """
    G3:4 B3:4 | G4:3 F#4 E4:4 | E4:4 C4:2 E4:2 | G4:4 F#4:2 D4:2 |
    B3:4 E4:4 | D4:2 B3:2 D4:4 | C4:2 E4:2 D4:2 F#4:2 | G4:6 r:2
"""

BRIDGE_CHORDS = "C | G | Am | Em | C | D | Am C | B7"
BRIDGE = """
    G5:3 F#5 E5:2 C5:2 | D5:3 B4 G4:2 B4 D5 | E5:3 D5 C5:2 A4:2 | B4:5 r G4 B4 |
    G5:3 F#5 E5:2 G5:2 | A5:3 G5 F#5:2 D5:2 | E5:2 A5:2 G5:2 E5:2 | F#5:4 D#5:2 B4:2
"""

PAD = Backing(STRINGS, "C- C-", "G3")
CRASH = Beat(CYMBAL, "X | . | . | . | . | . | . | .")
MARCH = (
    Backing(GUITAR, "D-DU D-DU D-DU D-U-", "G3"),
    Backing(BASS, "R--R R-F-", "A1"),
    Beat(WAR_DRUM, "X..x X... | X..x X.x.", fill="X... X.x. X.x. xxXX"),
)
SIDE_DRUM = Beat(SNARE, "o.oo X..o o.oo X.o.", fill="x.oo X.oo xoxo xxXX")

TUNE = Tune(
    name="title",
    pulses_per_bar=8,
    pulses_per_minute=232,
    room_seconds=2.0,
    sections=(
        Section(
            CALL_CHORDS,
            (
                Melody(HORN, CALL),
                PAD,
                Backing(BASS, "R--R R---", "A1"),
                Beat(WAR_DRUM, "X..x X...", fill="X... X... x.x. X.X."),
                Beat(SNARE, ".", fill=".... oooo ooxx xxXX"),
                CRASH,
            ),
            force=0.9,
        ),
        Section(QUESTION_CHORDS, (Melody(FIDDLE, QUESTION), *MARCH, Beat(TAMBOURINE, ".X.X")), force=0.9),
        Section(
            ANSWER_CHORDS,
            (
                Melody(FIDDLE, ANSWER),
                SecondVoice(ACCORDION, ANSWER),
                PAD,
                *MARCH,
                SIDE_DRUM,
                CRASH,
            ),
        ),
        Section(
            BRIDGE_CHORDS,
            (
                Melody(WHISTLE, BRIDGE),
                Backing(HARP, "1234 5432", "E3"),
                PAD,
                Backing(BASS, "R--- R-F-", "A1"),
                Beat(WAR_DRUM, "x... ...o", fill="x... x... x.x. XxXX"),
                Beat(SNARE, ".", fill="oooo oooo xxxx xxXX"),
            ),
        ),
        Section(
            ANSWER_CHORDS,
            (
                Melody(FIDDLE, ANSWER),
                Melody(HIGH_WHISTLE, ANSWER, octave=1),
                Melody(HORN, COUNTERMELODY),
                PAD,
                *MARCH,
                SIDE_DRUM,
                Beat(TAMBOURINE, "xoXo xoXo"),
                Beat(CYMBAL, "X | . | . | . | x | . | . | x"),
            ),
        ),
    ),
)
