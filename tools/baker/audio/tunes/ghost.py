"""The ghost island: a waltz in A minor, on the main theme with a sour fourth. A pulse is an eighth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

MUSIC_BOX = Musician(-0.5, 0.2, instruments.music_box)
FAINT_MUSIC_BOX = Musician(-7, 0.5, instruments.music_box)
SAW = Musician(0, -0.1, instruments.musical_saw)
XYLOPHONE = Musician(-1, 0.15, instruments.xylophone)
FIDDLE = Musician(-6.5, 0.4, instruments.fiddle)
ACCORDION = Musician(-9, -0.4, instruments.accordion)
GUITAR = Musician(-7, -0.5, instruments.guitar)
CHOIR = Musician(-8, -0.25, instruments.choir)
BELL = Musician(-8, 0.35, instruments.bell)
TUBA = Musician(-6, 0.1, instruments.horn)
BASS = Musician(-4.5, 0, instruments.upright_bass)
FRAME_DRUM = Drummer(-11, 0, drums.frame_drum)
BONES = Drummer(-13, 0.55, drums.bones)
CHAINS = Drummer(-17, -0.6, drums.chains)

MIDNIGHT_CHORDS = "Am | F7 | Am | E7"

WALTZ_CHORDS = "Am | F7 | Am | E7 | Dm | Am | B7 | E7 | Am | F7 | Am | A7 | Dm | Bb | E7 | Am"
WALTZ = """
    A4:1.5 A4:0.5 E5:4 | Eb5:2 C5:2 Eb5:2 | E5:1.5 G#5:0.5 A5:4 | G#5:2 E5:2 r:2 |
    D5:1.5 D5:0.5 A5:4 | A5 G#5 A5 E5 C5:2 | B4:2 D#5:2 F#5:2 | E5:4 r:2 |
    A4:1.5 A4:0.5 E5:4 | Eb5:2 C5:2 Eb5:2 | E5:1.5 G#5:0.5 A5:4 | G5:2 E5:2 C#5:2 |
    D5:1.5 E5:0.5 F5:2 A5:2 | Bb5:3 F5 D5:2 | E5:2 D5:2 G#4:2 | A4:4 r:2
"""

SKELETONS_CHORDS = "F | Fm | C | A7 | Dm | Am | B7 | E7 | F | Fm | C | A7 | Dm | Bb | E7 | E7"
SKELETONS = """
    A5 G#5 A5 F5 C5:2 | Ab5 G5 Ab5 F5 C5:2 | G5 F#5 G5 E5 C5 E5 | G5:2 C#5:2 r:2 |
    F5 E5 F5 D5 A4:2 | E5 D#5 E5 C5 A4:2 | B4 D#5 F#5 A5 F#5 D#5 | E5:2 E4:2 r:2 |
    A5 G#5 A5 F5 C5:2 | Ab5 G5 Ab5 F5 C5:2 | G5 F#5 G5 E5 C5 E5 | G5:2 C#5:2 r:2 |
    F5 E5 F5 A5 D6:2 | D6 C6 Bb5 F5 D5:2 | E5 F5 F#5 G#5 A5 A#5 | B5:2 E5:2 r:2
"""
CREEPING = """
    A3:6 | Ab3:6 | G3:6 | A3:2 C#4:2 E4:2 | F4:6 | E4:6 | D#4:6 | D4:2 B3:2 G#3:2 |
    A3:6 | Ab3:6 | G3:6 | A3:2 C#4:2 E4:2 | F4:6 | F4:4 D4:2 | B3:6 | G#3:2 E3:2 r:2
"""

FOG_CHORDS = "Am | Fm | Am | Fm | Dm | Bb | E7 | E7"
FOG = "E5:6 | F5:4 Ab5:2 | A5:4 E5:2 | C5:6 | D5:1.5 D5:0.5 A5:4 | Bb5:4 F5:2 | G#5:6 | B4:4 r:2"

OOM = Backing(BASS, "R-. | R-F", "A1")
PAH_PAH = Backing(ACCORDION, ".. C. C.", "G3")
PLUCKS = Backing(GUITAR, ".DD", "G3")
PAD = Backing(CHOIR, "C", "A3")
FOOTFALL = Beat(FRAME_DRUM, "X.. | x..")
RATTLE = Beat(BONES, ".... X... x... | .... Xoo. x...", fill="X.oo X.oo X...")
DRAGGING = Beat(CHAINS, "X | . | x | .")

TUNE = Tune(
    name="ghost",
    pulses_per_bar=6,
    pulses_per_minute=354,
    room_seconds=2.4,
    sections=(
        Section(
            MIDNIGHT_CHORDS,
            (
                Backing(BELL, "R | . | R | .", "A3"),
                Backing(FAINT_MUSIC_BOX, "13 24 32", "A4"),
                OOM,
                PLUCKS,
                RATTLE,
            ),
        ),
        Section(WALTZ_CHORDS, (Melody(MUSIC_BOX, WALTZ, octave=1), OOM, PLUCKS, FOOTFALL, RATTLE)),
        Section(
            WALTZ_CHORDS,
            (
                Melody(SAW, WALTZ),
                Backing(FAINT_MUSIC_BOX, ".1 23 43", "A5"),
                OOM,
                PAH_PAH,
                FOOTFALL,
                RATTLE,
                DRAGGING,
            ),
        ),
        Section(
            SKELETONS_CHORDS,
            (
                Melody(XYLOPHONE, SKELETONS),
                Melody(TUBA, CREEPING, octave=-1),
                Backing(BASS, "R..", "A1"),
                PLUCKS,
                Beat(FRAME_DRUM, "X.o"),
                Beat(BONES, "x... X.oo X.o. | x.oo X.o. X...", fill="X... X... xoxx"),
            ),
            force=1.1,
        ),
        Section(
            FOG_CHORDS,
            (
                Melody(SAW, FOG),
                PAD,
                Backing(BELL, "R | .", "A3"),
                Backing(BASS, "R", "A1"),
                Beat(BONES, ".", fill="oooo xxxx X..."),
                DRAGGING,
            ),
            force=0.8,
        ),
        Section(
            WALTZ_CHORDS,
            (
                Melody(SAW, WALTZ),
                Melody(FAINT_MUSIC_BOX, WALTZ, octave=1),
                SecondVoice(FIDDLE, WALTZ),
                PAD,
                OOM,
                PAH_PAH,
                FOOTFALL,
                RATTLE,
                DRAGGING,
            ),
        ),
    ),
)
