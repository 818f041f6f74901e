"""Walking the maze: the main theme's call, slowed and lost in D minor. A pulse is an eighth note.

Its rising fifth is answered by chords from outside the key, and the loop ends without coming home.
"""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

CELLO = Musician(0, -0.15, instruments.fiddle)
HORN = Musician(-1.5, 0.2, instruments.horn)
FLUTE = Musician(-2, 0.15, instruments.whistle)
VIOLAS = Musician(-7, -0.4, instruments.strings)
MUSIC_BOX = Musician(-8, 0.5, instruments.music_box)
HARP = Musician(-7, 0.45, instruments.guitar)
CHOIR = Musician(-8.5, -0.3, instruments.choir)
BELL = Musician(-11, 0.3, instruments.bell)
BASS = Musician(-5, 0, instruments.upright_bass)
DRONE = Musician(-8, 0, instruments.strings)
HEART = Drummer(-10, 0, drums.great_drum)
CHAINS = Drummer(-21, -0.6, drums.chains)
GONG = Drummer(-14, 0.2, drums.gong)

DESCENT_CHORDS = "Dm | Bb | Gm | A | Dm | Eb | Gm | A7"
DESCENT = """
    D4:1.5 D4:0.5 A4:6 | Bb4:1.5 A4:0.5 F4:6 | G4:1.5 A4:0.5 Bb4:2 G4:3 F4 | E4:6 r:2 |
    D4:1.5 D4:0.5 A4:4 G4 A4 | Bb4:3 G4 Eb4:4 | D4:2 G4 A4 Bb4:2 G4:2 | E4:4 C#4:3 r
"""
ECHOES = "r:8 | r:6 F5 D5 | r:8 | r:4 A5 E5 C#5:2 | r:8 | r:6 Bb5 G5 | r:8 | r:4 G5 E5 A5:2"

WRONG_TURN_CHORDS = "Dm | Bbm | Dm | Fm | Gm | Eb | Bb | A"
WRONG_TURN = """
    A4:2 D5 E5 F5:4 | F5:3 Eb5 Db5:4 | D5:2 A4 G4 F4:2 A4:2 | Ab4:6 r:2 |
    G4:1.5 G4:0.5 D5:4 C5 D5 | Eb5:3 F5 G5:4 | F5:3 Eb5 D5:2 Bb4:2 | C#5:6 r:2
"""

DEEPER_CHORDS = "Dm | Bb | Gm | Bbm | Dm | Eb | Eb | A"
DEEPER = """
    D4:1.5 D4:0.5 A4:6 | Bb4:1.5 C5:0.5 D5:6 | D5:1.5 C5:0.5 Bb4:2 G4:3 A4 | Bb4:4 Db5:3 r |
    D5:3 A4 F4:3 A4 | G4:3 Bb4 Eb4:4 | G4:3 F4 Eb4:3 D4 | C#4:4 E4:3 r
"""

PEDAL = Backing(DRONE, "R", "C2")
TREAD = Backing(BASS, "R--- --F-", "A1")
HEARTBEAT = Beat(HEART, "Xo.. ....")
RATTLING = Beat(CHAINS, ". | .... ..x. | . | .... .X..")
TOLLING = Backing(BELL, "R--- .... | .", "A3")

TUNE = Tune(
    name="maze",
    pulses_per_bar=8,
    pulses_per_minute=132,
    room_seconds=3.2,
    sections=(
        Section(
            DESCENT_CHORDS,
            (
                Melody(CELLO, DESCENT, octave=-1),
                Melody(MUSIC_BOX, ECHOES),
                Backing(HARP, "..3. 2... | ..3. 4.2.", "A3"),
                PEDAL,
                TOLLING,
                HEARTBEAT,
                RATTLING,
            ),
            force=0.95,
        ),
        Section(
            WRONG_TURN_CHORDS,
            (
                Melody(FLUTE, WRONG_TURN),
                Backing(HARP, "1324 3-2-", "D3"),
                Backing(CHOIR, "C", "F3"),
                TREAD,
                Beat(HEART, "xo.. .... | .", fill="xo.. xo.o"),
                RATTLING,
            ),
        ),
        Section(
            DEEPER_CHORDS,
            (
                Melody(HORN, DEEPER),
                SecondVoice(VIOLAS, DEEPER),
                Backing(MUSIC_BOX, ". | .... 3.21", "D5"),
                PEDAL,
                TREAD,
                TOLLING,
                Beat(HEART, "Xo.. xo..", fill="Xo.. ...."),
                Beat(GONG, "X | . | . | . | x | . | . | ."),
            ),
        ),
    ),
)
