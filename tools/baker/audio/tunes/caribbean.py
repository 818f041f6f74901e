"""The Caribbean island: a calypso in F major for steel pan and hand drums. A pulse is a sixteenth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

LEAD_PAN = Musician(0, 0.1, instruments.steel_pan)
SECOND_PAN = Musician(-6, -0.4, instruments.steel_pan)
WHISTLE = Musician(-1, -0.1, instruments.whistle)
MARIMBA = Musician(-4.5, 0.4, instruments.marimba)
HORNS = Musician(-9, 0.35, instruments.horn)
ACCORDION = Musician(-10, 0.3, instruments.accordion)
CUATRO = Musician(-7.5, -0.55, instruments.cuatro)
BASS = Musician(-4, 0, instruments.upright_bass)
BASS_DRUM = Drummer(-8.5, 0, drums.bass_drum)
LOW_CONGA = Drummer(-10, -0.25, drums.low_conga)
HIGH_CONGA = Drummer(-10, 0.3, drums.high_conga)
BONGO = Drummer(-10, 0.55, drums.bongo)
CLAVE = Drummer(-18, -0.6, drums.clave)
SHAKER = Drummer(-16, 0.6, drums.shaker)
CYMBAL = Drummer(-15, -0.3, drums.cymbal)

VAMP_CHORDS = "F | Bb | F | C7"
VAMP = """
    F4:2 A4 C5:2 A4 C5:2 F4:2 A4 C5:2 D5 C5:2 | F4:2 Bb4 D5:2 Bb4 D5:2 F4:2 Bb4 D5:2 C5 Bb4:2 |
    F4:2 A4 C5:2 A4 C5:2 F4:2 A4 C5:2 D5 C5:2 | E4:2 G4 C5:2 G4 Bb4:2 C5:2 r:6
"""

JUMP_UP_CHORDS = "F | Bb | C7 | F | F | Bb | F C7 | F"
JUMP_UP = """
    A4:3 C5:3 F5:2 r:2 E5 F5 A5:2 F5:2 | D5:3 F5:3 D5:2 Bb4:4 r:2 C5 D5 |
    E5:3 G5:3 E5:2 C5:2 D5 E5:2 D5 Bb4:2 | A4:3 C5:3 A4:2 F4:4 r:4 |
    A4:3 C5:3 F5:2 r:2 E5 F5 A5:2 F5:2 | D5:3 F5:3 Bb5:4 A5 G5 F5:2 D5:2 |
    C5:3 F5:3 A5:2 G5:3 E5:3 C5:2 | F5:8 r:8
"""
REPLIES = "r:16 | r:16 | r:16 | r:10 F4 G4 A4:2 C5:2 | r:16 | r:16 | r:16 | r:8 C5 D5 C5:2 A4:2 G4:2"

TRADE_WIND_CHORDS = "Dm | Am | Bb | F | Gm | Dm | Bb | C7"
TRADE_WIND = """
    D5:6 E5:2 F5:3 A5:3 F5:2 | E5:6 C5:2 A4:6 r:2 | Bb4:3 D5:3 F5:2 Bb5:4 A5:2 G5:2 | A5:6 G5:2 F5:6 r:2 |
    G5:3 F5:3 D5:2 Bb4:4 D5:2 G5:2 | F5:3 E5:3 D5:2 A4:6 r:2 | Bb4:3 D5:3 F5:2 D5:3 F5:3 G5:2 |
    G5:8 E5:2 C5:2 Bb4:2 G4:2
"""

DRUM_BREAK_CHORDS = "Dm | Bb | Gm | C7"

SKANK = Backing(CUATRO, "..DU ..DU ..DU .UD.", "A3")
TRESILLO = Backing(BASS, "R--T --F- R--R --F-", "A1")
CRASH = Beat(CYMBAL, "X | . | . | . | . | . | . | .")
HAND_DRUMS = (
    Beat(BASS_DRUM, "X... x... X... x..."),
    Beat(LOW_CONGA, ".... ..Xx .... ..X. | .... ..X. ...x ..Xx", fill=".... ..Xx .... XxXX"),
    Beat(HIGH_CONGA, "o.oX o... o.oX .x..", fill="o.oX o... XxXx ...."),
    Beat(SHAKER, "xoXo xoXo xoXo xoXx"),
)
SON_CLAVE = Beat(CLAVE, "X..X ..X. ..X. X...")

TUNE = Tune(
    name="caribbean",
    pulses_per_bar=16,
    pulses_per_minute=504,
    room_seconds=1.1,
    sections=(
        Section(VAMP_CHORDS, (Melody(MARIMBA, VAMP), SKANK, TRESILLO, SON_CLAVE, *HAND_DRUMS), force=1.1),
        Section(JUMP_UP_CHORDS, (Melody(LEAD_PAN, JUMP_UP), SKANK, TRESILLO, *HAND_DRUMS, CRASH)),
        Section(
            JUMP_UP_CHORDS,
            (
                Melody(LEAD_PAN, JUMP_UP),
                SecondVoice(SECOND_PAN, JUMP_UP),
                Melody(MARIMBA, REPLIES),
                SKANK,
                TRESILLO,
                SON_CLAVE,
                *HAND_DRUMS,
            ),
        ),
        Section(
            TRADE_WIND_CHORDS,
            (
                Melody(WHISTLE, TRADE_WIND),
                Backing(SECOND_PAN, "1.34 .32. 1.34 .32.", "A3"),
                Backing(ACCORDION, "C", "F3"),
                Backing(BASS, "R--- --R- F--- --R-", "A1"),
                *HAND_DRUMS,
                CRASH,
            ),
        ),
        Section(
            DRUM_BREAK_CHORDS,
            (
                Beat(BONGO, "X.xx .xX. x.Xx .oX. | .xXo xoX. Xxox X.X.", fill="XxxX xxXx XoXo ...."),
                Backing(HORNS, "C-.C -.C. .... ....", "A3"),
                TRESILLO,
                SON_CLAVE,
                *HAND_DRUMS,
            ),
            force=1.15,
        ),
        Section(
            JUMP_UP_CHORDS,
            (
                Melody(LEAD_PAN, JUMP_UP),
                SecondVoice(SECOND_PAN, JUMP_UP),
                Melody(MARIMBA, JUMP_UP, octave=-1),
                Backing(HORNS, ".... ..C. .... C-..", "A3"),
                SKANK,
                TRESILLO,
                SON_CLAVE,
                *HAND_DRUMS,
                CRASH,
            ),
        ),
    ),
)
