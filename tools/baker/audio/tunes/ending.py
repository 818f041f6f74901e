"""The ending: the main theme turned to G major, with every island's players. A pulse is an eighth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune
from baker.audio.tunes.title import BRIDGE, BRIDGE_CHORDS

FIDDLE = Musician(0, -0.05, instruments.fiddle)
HORN = Musician(-1.5, 0.2, instruments.horn)
SECOND_HORN = Musician(-5.5, -0.3, instruments.horn)
ACCORDION = Musician(0, 0.1, instruments.accordion)
WHISTLE = Musician(-1, 0.1, instruments.whistle)
STEEL_PAN = Musician(-7.5, 0.45, instruments.steel_pan)
MUSIC_BOX = Musician(-8, 0.5, instruments.music_box)
STRINGS = Musician(-7, -0.35, instruments.strings)
CHOIR = Musician(-7.5, 0.35, instruments.choir)
GUITAR = Musician(-6, -0.55, instruments.guitar)
BASS = Musician(-4.5, 0, instruments.upright_bass)
WAR_DRUM = Drummer(-8.5, 0, drums.war_drum)
SNARE = Drummer(-13, 0.3, drums.snare)
TAMBOURINE = Drummer(-18, -0.6, drums.tambourine)
CYMBAL = Drummer(-14, -0.3, drums.cymbal)

FANFARE_CHORDS = "G | Em | Cm | D7"
FANFARE = "G4:1.5 G4:0.5 D5:6 | E5:1.5 D5:0.5 B4:6 | C5:1.5 D5:0.5 Eb5:4 C5:2 | D5:6 r:2"

THEME_CHORDS = "G | G | Em | D D7 | G | Bm |"
THEME = """
    G4:1.5 G4:0.5 D5:3 C5 B4 C5 | D5:1.5 F#5:0.5 G5:4 F#5 D5 | E5:1.5 F#5:0.5 G5:2 B5:2 G5 E5 |
    F#5:3 D5 C5:3 r | G4:1.5 G4:0.5 D5:3 C5 B4 C5 | D5:1.5 F#5:0.5 B5:4 A5 B5 |
"""
QUESTION_CHORDS = THEME_CHORDS + "C | D7"
QUESTION = THEME + "G5:3 F#5 E5:2 G5:2 | F#5:2 A5:2 D5:3 r"
ANSWER_CHORDS = THEME_CHORDS + "C D7 | G"
ANSWER = THEME + "G5:2 C6 G5 A5:2 F#5:2 | G5:6 r:2"
COUNTERMELODY = """
    B3:4 D4:4 | G4:3 A4 B4:4 | B4:3 A4 G4:2 E4:2 | A4:4 F#4:2 D4:2 |
    B3:2 D4:2 G4:4 | F#4:3 E4 D4:4 | E4:2 G4:2 F#4:2 A4:2 | B4:6 r:2
"""

LANDFALL_CHORDS = "C | Eb F"
LANDFALL = "C4:1.5 C4:0.5 G4:6 | G4:1.5 G4:0.5 Bb4:2 A4:1.5 A4:0.5 C5:2"

PAD = Backing(STRINGS, "C- C-", "G3")
VOICES = Backing(CHOIR, "C- C-", "D4")
HARP = Backing(GUITAR, "1234 5432", "E3")
STROLL = Backing(BASS, "R--- R-F-", "A1")
CRASH = Beat(CYMBAL, "X | . | . | . | . | . | . | .")
FLOURISH = (
    PAD,
    Backing(BASS, "R--R R---", "A1"),
    Beat(WAR_DRUM, "X..x X...", fill="X... X... x.x. X.X."),
    Beat(SNARE, ".", fill="oooo oooo xxxx xxXX"),
    CRASH,
)
PARADE = (
    PAD,
    Backing(GUITAR, "D-DU D-DU D-DU D-U-", "G3"),
    Backing(BASS, "R--R R-F-", "A1"),
    Beat(WAR_DRUM, "X..x X... | X..x X.x.", fill="X... X.x. X.x. xxXX"),
    Beat(SNARE, "o.oo X..o o.oo X.o.", fill="x.oo X.oo xoxo xxXX"),
)

TUNE = Tune(
    name="ending",
    pulses_per_bar=8,
    pulses_per_minute=220,
    room_seconds=2.2,
    sections=(
        Section(FANFARE_CHORDS, (Melody(HORN, FANFARE), SecondVoice(SECOND_HORN, FANFARE), *FLOURISH)),
        Section(
            QUESTION_CHORDS,
            (
                Melody(ACCORDION, QUESTION, octave=-1),
                HARP,
                PAD,
                STROLL,
                Beat(WAR_DRUM, "x... o...", fill="x... x.xX"),
                Beat(TAMBOURINE, ".x.x"),
            ),
        ),
        Section(ANSWER_CHORDS, (Melody(FIDDLE, ANSWER), SecondVoice(STEEL_PAN, ANSWER), *PARADE, CRASH)),
        Section(
            BRIDGE_CHORDS,
            (
                Melody(WHISTLE, BRIDGE),
                Backing(MUSIC_BOX, ".123 4321", "E5"),
                Backing(GUITAR, "D--- D-U-", "G3"),
                Backing(CHOIR, "C- C-", "G3"),
                STROLL,
                Beat(WAR_DRUM, "x... ...o"),
            ),
            force=0.9,
        ),
        Section(
            LANDFALL_CHORDS, (Melody(HORN, LANDFALL), SecondVoice(SECOND_HORN, LANDFALL), VOICES, *FLOURISH)
        ),
        Section(
            ANSWER_CHORDS,
            (
                Melody(FIDDLE, ANSWER),
                Melody(MUSIC_BOX, ANSWER, octave=1),
                Melody(STEEL_PAN, ANSWER),
                Melody(HORN, COUNTERMELODY),
                VOICES,
                *PARADE,
                Beat(TAMBOURINE, "xoXo xoXo"),
                Beat(CYMBAL, "X | . | . | . | x | . | . | x"),
            ),
        ),
    ),
)
