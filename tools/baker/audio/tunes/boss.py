"""A boss fight: the main theme at a gallop, in G minor. A pulse is an eighth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

FIDDLE = Musician(0, -0.1, instruments.fiddle)
LOW_FIDDLE = Musician(-2.5, -0.25, instruments.fiddle)
CELLO = Musician(-8, -0.4, instruments.fiddle)
HORN = Musician(-1, 0.25, instruments.horn)
STABS = Musician(-7, 0.4, instruments.horn)
WHISTLE = Musician(-1.5, 0.1, instruments.whistle)
XYLOPHONE = Musician(-8, 0.5, instruments.xylophone)
SOLO_XYLOPHONE = Musician(-2, 0.2, instruments.xylophone)
ACCORDION = Musician(-6, 0.45, instruments.accordion)
CHOIR = Musician(-7.5, -0.3, instruments.choir)
GUITAR = Musician(-7, -0.6, instruments.guitar)
BASS = Musician(-4, 0, instruments.upright_bass)
WAR_DRUM = Drummer(-5.5, 0, drums.war_drum)
CONGA = Drummer(-8, -0.35, drums.low_conga)
SNARE = Drummer(-9.5, 0.25, drums.snare)
TAMBOURINE = Drummer(-17, 0.6, drums.tambourine)
CYMBAL = Drummer(-13, -0.3, drums.cymbal)

RIFF_CHORDS = "Gm | Gm | Ab | D7"
RIFF = """
    G3 G3 D4 G3 G3 Eb4 D4 Bb3 | G3 G3 D4 G3 G3 C#4 D4 F4 |
    Ab3 Ab3 Eb4 Ab3 Ab3 F4 Eb4 C4 | D4 Eb4 D4 C4 A3 Bb3 A3 F#3
"""

THEME_CHORDS = "Gm | Gm | Eb | D7 | Gm | Cm |"
THEME = """
    G4:1.5 G4:0.5 D5:3 C5 Bb4 C5 | D5 r D5 F5 G5:2 F5 D5 | Eb5:1.5 Eb5:0.5 Bb5:3 Ab5 G5 Eb5 |
    F#5 r F#5 G5 A5:2 F#5 D5 | G5:1.5 G5:0.5 D5:3 C5 Bb4 D5 | Eb5 r Eb5 F5 G5:2 Eb5 C5 |
"""
THRUST_CHORDS = THEME_CHORDS + "Ab | D7"
THRUST = THEME + "Eb5:3 C5:3 Ab4:2 | A4 C5 D5 F#5 A5:2 r:2"
PARRY_CHORDS = THEME_CHORDS + "Ab D7 | Gm"
PARRY = THEME + "Ab5:3 Eb5 F#5:2 A5:2 | G5:6 r:2"

DUEL_CHORDS = "Cm | Cm | Gm | Gm | Ab | Ab | D7 | D7"
TAUNTS = """
    C4:1.5 C4:0.5 G4:6 | Eb4:2 r:6 | G3:1.5 G3:0.5 D4:6 | Bb3:2 r:6 |
    Ab3:1.5 Ab3:0.5 Eb4:6 | C4:2 r:6 | D4:1.5 D4:0.5 A4:6 | F#4:2 r:6
"""
RETORTS = """
    r:8 | G5 Ab5 G5 F5 Eb5 D5 C5 Eb5 | D5:2 r:6 | D5 Eb5 D5 C5 Bb4 A4 G4 Bb4 |
    C5:2 r:6 | Eb5 F5 Eb5 Db5 C5 Eb5 Ab5 G5 | F#5:2 r:6 | D5 Eb5 F#5 G5 A5 Bb5 C6 A5
"""

RALLY_CHORDS = "Eb | F | Bb | Gm | Eb | F | D7 | D7"
RALLY = """
    Bb5:3 A5 G5:2 Eb5:2 | F5:3 C5:3 A5:2 | Bb5:3 F5:3 D5:2 | G5:6 r:2 |
    G5:3 A5 Bb5:2 G5:2 | A5:3 Bb5 C6:2 A5:2 | D6:3 C6:3 A5:2 | F#5:4 D5:2 r:2
"""

CRASH = Beat(CYMBAL, "X | . | . | . | x | . | . | .")
PAD = Backing(CHOIR, "C", "G3")
SAWING = Backing(CELLO, "RROR RORF", "C3")
HITS = Backing(STABS, "C..C ..C.", "G3")
POUNDING = Beat(WAR_DRUM, "X..X ..X. | X..X ..Xx", fill="X... ..X. ..x. XxXX")
GALLOP = (
    Backing(BASS, "RRRO RROF", "A1"),
    Backing(GUITAR, "D-UD -UDU", "G3"),
    POUNDING,
    Beat(SNARE, "..oo X..o ..oo X.o.", fill="x.oo X.oo xoxo xxXX"),
    CRASH,
)
JINGLES = Beat(TAMBOURINE, "xoXo xoXo")

TUNE = Tune(
    name="boss",
    pulses_per_bar=8,
    pulses_per_minute=336,
    room_seconds=1.3,
    sections=(
        Section(RIFF_CHORDS, (Melody(LOW_FIDDLE, RIFF), HITS, *GALLOP)),
        Section(THRUST_CHORDS, (Melody(FIDDLE, THRUST), SAWING, *GALLOP)),
        Section(
            PARRY_CHORDS, (Melody(FIDDLE, PARRY), SecondVoice(ACCORDION, PARRY), SAWING, JINGLES, *GALLOP)
        ),
        Section(
            DUEL_CHORDS,
            (Melody(HORN, TAUNTS), Melody(FIDDLE, RETORTS), Melody(XYLOPHONE, RETORTS), PAD, *GALLOP),
        ),
        Section(
            RIFF_CHORDS,
            (
                Melody(SOLO_XYLOPHONE, RIFF, octave=1),
                Backing(STABS, "C... .... | C..C ....", "G3"),
                Backing(BASS, "R--R --R-", "A1"),
                Beat(CONGA, "X.xx .xX. x.Xx .xXx | .xXo xoX. Xxox X.Xx"),
                Beat(SNARE, ".", fill="oooo oooo xxxx XXXX"),
                POUNDING,
            ),
            force=1.15,
        ),
        Section(
            RALLY_CHORDS, (Melody(WHISTLE, RALLY), Melody(HORN, RALLY, octave=-1), PAD, *GALLOP), force=0.9
        ),
        Section(
            PARRY_CHORDS,
            (
                Melody(FIDDLE, PARRY),
                Melody(HORN, PARRY, octave=-1),
                Melody(XYLOPHONE, PARRY),
                SecondVoice(ACCORDION, PARRY),
                PAD,
                JINGLES,
                *GALLOP,
            ),
        ),
    ),
)
