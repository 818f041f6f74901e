"""The volcano: the main theme as a dirge in D minor, with a flat second. A pulse is an eighth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

LONE_GUITAR = Musician(-1, 0.2, instruments.guitar)
LOW_HORN = Musician(0, -0.1, instruments.horn)
HIGH_HORN = Musician(-2, 0.25, instruments.horn)
FIDDLE = Musician(-0.5, 0.15, instruments.fiddle)
SINGERS = Musician(-7, -0.35, instruments.choir)
CHOIR = Musician(-8, 0.4, instruments.choir)
STRINGS = Musician(-7.5, -0.4, instruments.strings)
GUITAR = Musician(-7, -0.55, instruments.guitar)
BELL = Musician(-9, 0.5, instruments.bell)
BASS = Musician(-4.5, 0, instruments.upright_bass)
GREAT_DRUM = Drummer(-4.5, 0, drums.great_drum)
WAR_DRUM = Drummer(-9, 0.35, drums.war_drum)
CHAINS = Drummer(-14, -0.6, drums.chains)
GONG = Drummer(-10, -0.25, drums.gong)

ASH_CHORDS = "Dm | Eb | Dm | Eb"
ASH = """
    D4:1.5 D4:0.5 A4:6 | Bb4:1.5 A4:0.5 G4:4 Eb4:2 |
    D4:1.5 D4:0.5 A4:3 G4 F4 G4 | Eb4:4 G4 F4:0.5 G4:0.25 F4:0.25 Eb4:2
"""

DIRGE_CHORDS = "Dm | Eb | Gm | Dm | Bb | Gm | Eb A7 | Dm"
DIRGE = """
    D3:1.5 D3:0.5 A3:3 G3 F3 G3 | Bb3:2 C4 Bb3 G3:2 Eb3:2 | G3:1.5 A3:0.5 Bb3:2 D4:3 C4 | A3:6 r:2 |
    Bb3:1.5 Bb3:0.5 F4:3 Eb4 D4 C4 | D4:3 C4 Bb3:2 G3:2 | Bb3:2 G3 Eb3 E3:2 C#3:2 | D3:6 r:2
"""

LAMENT_CHORDS = "Gm | Dm | Cm | Gm | Eb | A7"
LAMENT = """
    G5:3 F5 D5:2 Bb4:2 | A4:3 D5 F5:3 E5 | Eb5:3 D5 C5:2 G4:2 | Bb4:6 r D5 |
    Eb5:1.5 Eb5:0.5 Bb5:4 G5:2 | A5:3 G5 E5:2 C#5:2
"""

PAD = Backing(STRINGS, "C", "D3")
TRUDGE = (
    Backing(BASS, "R--R R---", "A1"),
    Beat(GREAT_DRUM, "X..x X...", fill="X..x X.xx"),
    Beat(CHAINS, ".x.X"),
    Beat(GONG, "X | . | . | . | x | . | . | ."),
)

TUNE = Tune(
    name="volcanic",
    pulses_per_bar=8,
    pulses_per_minute=152,
    room_seconds=2.8,
    sections=(
        Section(
            ASH_CHORDS,
            (
                Melody(LONE_GUITAR, ASH),
                PAD,
                Backing(BELL, "R | .", "A3"),
                Backing(BASS, "R", "A1"),
                Beat(GREAT_DRUM, "X..o ....", fill="X..o ..xx"),
                Beat(CHAINS, "...x | ...."),
            ),
        ),
        Section(
            DIRGE_CHORDS,
            (
                Melody(LOW_HORN, DIRGE),
                Backing(STRINGS, "C", "A3"),
                Beat(WAR_DRUM, ".... .... .... ..oo | .... .... .... x.oo"),
                *TRUDGE,
            ),
            force=0.9,
        ),
        Section(
            LAMENT_CHORDS,
            (
                Melody(FIDDLE, LAMENT),
                Backing(GUITAR, "1234 3423", "D3"),
                Backing(CHOIR, "C", "G3"),
                Backing(BASS, "R-RF", "A1"),
                Beat(GREAT_DRUM, "x..o ....", fill="x.x. X.XX"),
                Beat(WAR_DRUM, ".", fill="oooo oooo xxxx xxXX"),
            ),
            force=0.9,
        ),
        Section(
            DIRGE_CHORDS,
            (
                Melody(LOW_HORN, DIRGE),
                Melody(HIGH_HORN, DIRGE, octave=1),
                SecondVoice(SINGERS, DIRGE, octave=2),
                Backing(GUITAR, "D--D D-DU", "D3"),
                Backing(BELL, "R | . | . | R | . | R | . | .", "A3"),
                PAD,
                Beat(WAR_DRUM, "..oo x... ..oo x.xo | ..oo x... ..oo Xoxx", fill="..oo x... ..oo x..."),
                *TRUDGE,
            ),
        ),
    ),
)
