"""The tavern: a jig in A minor that sidles up to its notes from below. A pulse is an eighth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

FIDDLE = Musician(0, -0.1, instruments.fiddle)
WHISTLE = Musician(-1.5, 0.2, instruments.whistle)
LUTE = Musician(0, 0.15, instruments.guitar)
MANDOLIN = Musician(-6, 0.5, instruments.cuatro)
ACCORDION = Musician(-1, 0.1, instruments.accordion)
SOFT_ACCORDION = Musician(-6.5, 0.4, instruments.accordion)
LEFT_HAND = Musician(-10, -0.3, instruments.accordion)
GUITAR = Musician(-6, -0.5, instruments.guitar)
BASS = Musician(-4, 0, instruments.upright_bass)
BODHRAN = Drummer(-9, 0.1, drums.frame_drum)
SPOONS = Drummer(-17, -0.55, drums.bones)
TAMBOURINE = Drummer(-18, 0.55, drums.tambourine)

JIG_CHORDS = "Am | Am | G | Em | Am | D |"
JIG = """
    A4:2 A4 E5 D#5 E5 | C5 B4 C5 A4:2 E4 | G4:2 G4 D5 C#5 D5 | B4 A4 B4 G4:2 E4 |
    A4 B4 C5 E5 D#5 E5 | F#5:2 E5 D5 E5 F#5 |
"""
OFFER_CHORDS = JIG_CHORDS + "F | E7"
OFFER = JIG + "A5 G5 F5 C5 D5 D#5 | E5 r B4 G#4 r E4"
BARGAIN_CHORDS = JIG_CHORDS + "F E7 | Am"
BARGAIN = JIG + "F5 E5 C5 B4 A4 G#4 | A4:3 r:3"

TOAST_CHORDS = "C | G | Am | Em | F | C |"
TOAST = """
    G5:2 E5 C5 E5 G5 | G5 F#5 G5 D5:2 B4 | A5:2 E5 C5 E5 A5 | G5 F#5 E5 B4:3 |
    A4 C5 F5 A5:2 F5 | G5 E5 D5 C5 D5 E5 |
"""
RAISED_CHORDS = TOAST_CHORDS + "D | E7"
RAISED = TOAST + "F#5 E5 D5 A4 D5 D#5 | E5:3 G#5:2 r"
DRAINED_CHORDS = TOAST_CHORDS + "Dm E7 | Am"
DRAINED = TOAST + "F5 E5 D5 E5 D5 B4 | A4:3 r:3"

WHISPER_CHORDS = "Dm | Am | E7 | Am | Dm | Am | B7 | E7"
WHISPER = """
    D4 r E4 F4 r G#4 | A4 r E4 C4:2 r | B3 r D#4 E4 r G#4 | A4 C5 B4 A4:2 r |
    F4 r G#4 A4 r D5 | C5 r B4 A4:2 E4 | D#4 F#4 A4 B4 r A4 | G#4 F4 E4 D4 C4 B3
"""

STRUMMING = Backing(GUITAR, "D-U D-U | D-U DUU", "E3")
OFFBEATS = Backing(LEFT_HAND, "..C ..C", "G3")
STROLLING = Backing(BASS, "R-. F-. | R-. F-T", "A1")
LILT = Beat(BODHRAN, "X.o x.o | X.o xoo", fill="Xoo X..")
CLACKING = Beat(SPOONS, "..o X.o | ..o Xoo")
JINGLE = Beat(TAMBOURINE, "x.o X.o")
BAND = (STRUMMING, STROLLING, LILT)

TUNE = Tune(
    name="tavern",
    pulses_per_bar=6,
    pulses_per_minute=312,
    room_seconds=0.9,
    sections=(
        Section(OFFER_CHORDS, (Melody(LUTE, OFFER), OFFBEATS, STROLLING, LILT)),
        Section(BARGAIN_CHORDS, (Melody(FIDDLE, BARGAIN), CLACKING, *BAND), force=0.92),
        Section(RAISED_CHORDS, (Melody(WHISTLE, RAISED), OFFBEATS, JINGLE, *BAND)),
        Section(
            DRAINED_CHORDS,
            (Melody(WHISTLE, DRAINED), SecondVoice(SOFT_ACCORDION, DRAINED), JINGLE, *BAND),
            force=0.9,
        ),
        Section(
            WHISPER_CHORDS,
            (Melody(LUTE, WHISPER), OFFBEATS, Backing(BASS, "R.. F..", "A1"), CLACKING),
        ),
        Section(OFFER_CHORDS, (Melody(ACCORDION, OFFER), Melody(MANDOLIN, OFFER), CLACKING, *BAND)),
        Section(RAISED_CHORDS, (Melody(FIDDLE, RAISED), SecondVoice(SOFT_ACCORDION, RAISED), JINGLE, *BAND)),
        Section(
            BARGAIN_CHORDS,
            (
                Melody(FIDDLE, BARGAIN),
                Melody(MANDOLIN, BARGAIN),
                Melody(SOFT_ACCORDION, BARGAIN, octave=-1),
                CLACKING,
                JINGLE,
                *BAND,
            ),
        ),
    ),
)
