"""A fight in the maze: D minor with a flat second, in eights that limp 3+3+2. A pulse is an eighth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

FIDDLE = Musician(0, -0.1, instruments.fiddle)
LOW_FIDDLE = Musician(-2, -0.25, instruments.fiddle)
CELLO = Musician(-6.5, -0.45, instruments.fiddle)
HORN = Musician(-0.5, 0.2, instruments.horn)
LOW_HORN = Musician(-5, 0.35, instruments.horn)
STABS = Musician(-7, 0.4, instruments.horn)
DULCIMER = Musician(-8, 0.55, instruments.cuatro)
CHOIR = Musician(-7, -0.3, instruments.choir)
BELL = Musician(-8, 0.3, instruments.bell)
BASS = Musician(-4, 0, instruments.upright_bass)
WAR_DRUM = Drummer(-5.5, 0, drums.war_drum)
TOM = Drummer(-10, -0.35, drums.low_conga)
SNARE = Drummer(-11, 0.25, drums.snare)
CHAINS = Drummer(-18, 0.6, drums.chains)
CYMBAL = Drummer(-14, -0.3, drums.cymbal)

RIFF_CHORDS = "Dm | Dm | Eb | A7"
RIFF = """
    D4 D4 Eb4 D4 D4 F4 Eb4 C#4 | D4 D4 Eb4 D4 A4 G#4 A4 F4 |
    Eb4 Eb4 F4 Eb4 Bb4 A4 G4 Eb4 | E4 F4 E4 C#4 A3 Bb3 A3 C#4
"""

CLASH_CHORDS = "Dm | Dm | Eb | Dm | Gm | Bb |"
CLASH = """
    D4:1.5 D4:0.5 A4:4 G#4 A4 | F4:3 A4:3 D5:2 | Eb5:3 Bb4:3 G4:2 | A4:6 r:2 |
    G4:1.5 G4:0.5 D5:4 C#5 D5 | F5:3 D5:3 Bb4:2 |
"""
LUNGE_CHORDS = CLASH_CHORDS + "Eb | A7"
LUNGE = CLASH + "G4:3 Bb4:3 Eb5:2 | E5:3 C#5 A4:2 r:2"
RIPOSTE_CHORDS = CLASH_CHORDS + "Eb A7 | Dm"
RIPOSTE = CLASH + "G5:3 Eb5 E5:2 C#5:2 | D5:6 r:2"

CORNERED_CHORDS = "Gm | Gm | Dm | Dm | Bbm | Bbm | A | A7"
CORNERED = """
    G5 D5 Eb5 D5 Bb4 C5 D5 Bb4 | G4:3 Bb4:3 D5:2 | F5 D5 E5 F5 A5 G5 F5 E5 | D5:3 A4:3 F5:2 |
    F5 Db5 Eb5 F5 Bb5 Ab5 F5 Eb5 | Db5:3 F5:3 Bb5:2 | A5 Bb5 A5 F5 E5 F5 E5 D5 | C#5:3 E5:3 G5:2
"""

# The call climbs a semitone at a time.
CLOSING_IN_CHORDS = "Dm | Dm | Ebm | Ebm | Em | Em | Gm | A7"
CLOSING_IN = """
    D4:1.5 D4:0.5 A4:6 | F4:3 r:5 | Eb4:1.5 Eb4:0.5 Bb4:6 | Gb4:3 r:5 |
    E4:1.5 E4:0.5 B4:6 | G4:3 r:5 | G4:3 Bb4:3 D5:2 | C#5:3 E5:3 r:2
"""

PAD = Backing(CHOIR, "C", "F3")
SAWING = Backing(CELLO, "ORRO RROF", "A2")
HAMMERING = Backing(DULCIMER, "4214 2143", "D4")
HITS = Backing(STABS, "C..C ..C.", "F3")
POUNDING = Beat(WAR_DRUM, "X..X ..X. | X..X .xXx", fill="X..X ..X. .x.x XxXX")
DRIVE = (
    Backing(BASS, "R-RR -RRF", "A1"),
    POUNDING,
    Beat(TOM, ".oo. xo.x | .oo. xo.."),
    Beat(CYMBAL, "X | . | . | . | . | . | . | ."),
)
SIDE_DRUM = Beat(SNARE, "..o. ..X. ..oo X.o.", fill="o.oo x.oo xoxo xxXX")
RATTLING = Beat(CHAINS, "...x ..X.")

TUNE = Tune(
    name="maze_fight",
    pulses_per_bar=8,
    pulses_per_minute=304,
    room_seconds=1.7,
    sections=(
        Section(RIFF_CHORDS, (Melody(LOW_FIDDLE, RIFF), HITS, RATTLING, *DRIVE)),
        Section(LUNGE_CHORDS, (Melody(HORN, LUNGE), SAWING, RATTLING, *DRIVE)),
        Section(
            RIPOSTE_CHORDS,
            (Melody(FIDDLE, RIPOSTE), SecondVoice(LOW_HORN, RIPOSTE), SAWING, HAMMERING, SIDE_DRUM, *DRIVE),
        ),
        Section(CORNERED_CHORDS, (Melody(FIDDLE, CORNERED), PAD, HITS, SIDE_DRUM, *DRIVE)),
        Section(
            CLOSING_IN_CHORDS,
            (
                Melody(HORN, CLOSING_IN),
                Backing(BELL, ". | ...R ----", "A3"),
                Backing(BASS, "R--R --R-", "A1"),
                Beat(SNARE, ".", fill="oooo oooo xxxx XXXX"),
                SAWING,
                POUNDING,
                RATTLING,
            ),
        ),
        Section(
            RIFF_CHORDS, (Melody(LOW_FIDDLE, RIFF), Melody(DULCIMER, RIFF, octave=1), HITS, SIDE_DRUM, *DRIVE)
        ),
        Section(
            RIPOSTE_CHORDS,
            (
                Melody(FIDDLE, RIPOSTE),
                Melody(LOW_HORN, RIPOSTE, octave=-1),
                PAD,
                SAWING,
                HAMMERING,
                SIDE_DRUM,
                *DRIVE,
            ),
        ),
    ),
)
