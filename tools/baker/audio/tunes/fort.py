"""The archers' fort: a march in D major for fife and snare, whose players desert into a jig.

A pulse is a third of a beat, so the march's dotted step and the jig's run share one tempo.
"""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

FIFE = Musician(0, 0.1, instruments.whistle)
SECOND_FIFE = Musician(-7, -0.4, instruments.whistle)
FIDDLE = Musician(-0.5, -0.15, instruments.fiddle)
BUGLE = Musician(-2, 0.25, instruments.horn)
HORNS = Musician(-9, -0.35, instruments.horn)
GLOCKENSPIEL = Musician(-11, 0.55, instruments.chime)
ACCORDION = Musician(-9, 0.4, instruments.accordion)
GUITAR = Musician(-8, -0.55, instruments.guitar)
BASS = Musician(-4, 0, instruments.upright_bass)
SNARE = Drummer(-9.5, 0.2, drums.snare)
BASS_DRUM = Drummer(-9, 0, drums.bass_drum)
BODHRAN = Drummer(-8, -0.2, drums.frame_drum)
BONES = Drummer(-17, 0.6, drums.bones)
TAMBOURINE = Drummer(-17, -0.5, drums.tambourine)
CYMBAL = Drummer(-16, -0.3, drums.cymbal)

REVEILLE_CHORDS = "D | D A"
REVEILLE = "D4:2 D4 A4:3 F#4:2 D4 A4:3 | D5:2 A4 F#4:2 D4 A4:5 r"

MARCH_CHORDS = "D | G D | Bm G | E7 A | D | G D | G A7 | D"
MARCH = """
    D5:2 D5 A5:3 F#5:2 G5 A5:3 | B5:2 A5 G5:2 B5 A5:3 F#5:3 | F#5:2 E5 D5:2 F#5 G5:2 F#5 E5:2 D5 |
    E5:2 G#5 B5:2 G#5 A5:4 r A4 | D5:2 D5 A5:3 F#5:2 G5 A5:3 | B5:2 B5 D6:2 B5 A5:3 F#5:2 A5 |
    B5:2 G5 E5:2 G5 A5:2 E5 C#5:2 E5 | D5:3 F#5:2 E5 D5:4 r:2
"""

STRUT_CHORDS = "Bm | F#m | G | D | Em | Bm | E7 | A7"
STRUT = """
    B3:2 B3 F#4:6 D4:2 E4 | F#4:3 A4:3 C#4:5 r | D4:2 D4 G4:3 B4:3 A4:2 G4 | F#4:3 D4:3 A3:5 r |
    E4:2 E4 B4:6 A4:2 G4 | F#4:3 B4:3 D4:3 E4:2 F#4 | G#4:3 E4:3 B4:3 G#4:3 | A4:6 G4:2 E4 C#4:3
"""
TITTERS = """
    r:12 | r:6 C#6 A5 F#5 C#6:2 r | r:12 | r:6 A5 F#5 D5 A5:2 r | r:12 | r:12 | r:12 | r:6 A4 B4 C#5 E5 F#5 G5
"""

JIG_CHORDS = "D | C | D | G A | D | C | G A7 | D"
JIG = """
    D5 F#5 D5 A5:2 F#5 D5 F#5 A5 B5 A5 F#5 | E5 G5 E5 C5:2 E5 G5 E5 C5 G5 F#5 E5 |
    D5 F#5 D5 A5:2 F#5 A5 B5 C#6 D6:2 A5 | B5 G5 B5 D6 B5 G5 A5 E5 C#5 A4 B4 C#5 |
    D5 F#5 D5 A5:2 F#5 D5 F#5 A5 B5 A5 F#5 | E5 G5 E5 C6:2 G5 E5 G5 C6 G5 F#5 E5 |
    D5 G5 B5 D6 B5 G5 A5 G5 E5 C#5 D5 E5 | F#5 D5 A4 D5:3 D5:4 r:2
"""

STEP = Backing(BASS, "R-. F-. R-. F-T", "A1")
OFFBEAT = Backing(HORNS, "... C-. ... C-C", "F#3")
CRASH = Beat(CYMBAL, "X | . | . | . | x | . | . | .")
PARADE = (
    Beat(
        SNARE, "X...x. X...x. X.oox. X..... | X...x. Xoooxo X...x. X...x.", fill="Xoxoxo Xoxoxo XxXxXx X....."
    ),
    Beat(BASS_DRUM, "X x X x"),
)
DESERTION = (
    Backing(GUITAR, "D.U D.U D.U DUD", "A2"),
    Backing(BASS, "R-R F-. O-R F-T", "A1"),
    Beat(BODHRAN, "Xoo x.o Xoo xox", fill="Xox Xox XxX X.."),
    Beat(BONES, "..x X.x ..x Xxx"),
    Beat(TAMBOURINE, "x.o X.o x.o Xoo"),
)

TUNE = Tune(
    name="fort",
    pulses_per_bar=12,
    pulses_per_minute=348,
    room_seconds=1.2,
    sections=(
        Section(REVEILLE_CHORDS, (Melody(BUGLE, REVEILLE), STEP, *PARADE)),
        Section(MARCH_CHORDS, (Melody(FIFE, MARCH), OFFBEAT, STEP, *PARADE, CRASH)),
        Section(
            STRUT_CHORDS,
            (
                Melody(BUGLE, STRUT),
                Melody(FIFE, TITTERS),
                Backing(ACCORDION, "C", "F#3"),
                Backing(BASS, "R-- --R F-- R--", "A1"),
                Beat(SNARE, "...... X...o. ...... X.oox.", fill="oooooo xoxoxo xxxxxx XxXxXx"),
                Beat(BASS_DRUM, "X . x ."),
            ),
        ),
        Section(JIG_CHORDS, (Melody(FIDDLE, JIG), *DESERTION, CRASH)),
        Section(
            JIG_CHORDS,
            (
                Melody(FIFE, JIG),
                Melody(FIDDLE, JIG, octave=-1),
                Backing(ACCORDION, "..C ..C ..C C-.", "A3"),
                *DESERTION,
            ),
            force=0.92,
        ),
        Section(
            MARCH_CHORDS,
            (
                Melody(FIFE, MARCH),
                SecondVoice(SECOND_FIFE, MARCH),
                Melody(GLOCKENSPIEL, MARCH),
                Backing(GUITAR, "D.U D.U D.U DUD", "A2"),
                OFFBEAT,
                STEP,
                *PARADE,
                CRASH,
            ),
        ),
    ),
)
