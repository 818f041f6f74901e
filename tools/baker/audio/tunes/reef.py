"""The reef: a slow habanera that sways between D minor and D major. A pulse is a sixteenth note."""

from baker.audio import drums, instruments
from baker.audio.score import Backing, Beat, Drummer, Melody, Musician, SecondVoice, Section, Tune

GLASS = Musician(0, 0.15, instruments.chime)
DROPS = Musician(-9, 0.55, instruments.music_box)
WHISTLE = Musician(-1, -0.1, instruments.whistle)
ACCORDION = Musician(-1, -0.15, instruments.accordion)
SECOND_ACCORDION = Musician(-6.5, 0.35, instruments.accordion)
MARIMBA = Musician(-7, -0.45, instruments.marimba)
GUITAR = Musician(-7, -0.5, instruments.guitar)
STRINGS = Musician(-10, 0.3, instruments.strings)
FOGHORN = Musician(-8, -0.2, instruments.horn)
BASS = Musician(-4, 0, instruments.upright_bass)
LOW_CONGA = Drummer(-12, -0.2, drums.low_conga)
BONGO = Drummer(-16, 0.4, drums.bongo)
CLAVE = Drummer(-17, 0.55, drums.clave)
SHAKER = Drummer(-19, -0.6, drums.shaker)

EBB_CHORDS = "Dm | Bb | Gm | A7"

SHALLOWS_CHORDS = "Dm | Dm | Gm | Dm | Bb | F | E7 | A7 | Dm | D7 | Gm | Eb | Dm | A7 | Dm | A7"
SHALLOWS = """
    D5:3 D5 A5:4 | A5 Bb5 A5 G5 F5:2 E5:2 | D5:3 G5 Bb5:2 G5:2 | A5:6 r:2 |
    Bb5:3 C6 D6:2 Bb5:2 | A5:3 G5 F5:2 C5:2 | B4:3 D5 E5:2 G#5:2 | A5:4 G5 F5 E5 C#5 |
    D5:3 D5 A5:4 | A5 Bb5 C6 A5 F#5:2 D5:2 | G5:3 Bb5 D6:4 | Eb6:3 D6 Bb5:2 G5:2 |
    A5:3 F5 D5:2 F5:2 | E5:3 G5 C#5:2 E5:2 | D5:6 r:2 | r:4 A4 C#5 E5 G5
"""

REPRISE_CHORDS, REPRISE = ("|".join(bars.split("|")[8:]) for bars in (SHALLOWS_CHORDS, SHALLOWS))

REMEMBERED_SEA_CHORDS = "D | D | Em | A7 | Em | A7 | D | D7 | G | Gm | D | B7 | Em | A7 | D | A7"
REMEMBERED_SEA = """
    F#5:3 G5 A5:2 F#5:2 | D5:3 E5 F#5:4 | G5:3 F#5 E5:2 B4:2 | C#5:6 A4:2 |
    G5:3 A5 B5:2 G5:2 | E5:3 F#5 G5:2 A5:2 | F#5:6 D5:2 | A5:3 B5 C6:4 |
    B5:3 B5 D6:4 | Bb5:3 A5 G5:2 D5:2 | A5:3 G5 F#5:2 D5:2 | D#5:3 F#5 B5:2 A5:2 |
    G5:3 F#5 E5:2 G5:2 | C#5:3 E5 A5:2 G5:2 | F#5 E5 D5:6 | E5:4 r:4
"""

TRENCH_CHORDS = "Dm | Eb | Dm | Eb | Bb | Gm | A7 | A7"
TRENCH = (
    "D4:3 D4 A4:4 | G4:6 Eb4:2 | F4:3 E4 D4:4 | Bb3:8 | D4:3 D4 F4:4 | G4:4 Bb4:4 | A4:8 | E4:4 C#4:2 r:2"
)

HABANERA = Backing(BASS, "R--F O-F-", "D2")
RIPPLE = Backing(MARIMBA, "1..3 2.3.", "A3")
STRUM = Backing(GUITAR, "D--U D-U-", "F3")
DRIP = Backing(DROPS, ".... ..43 | ..5. 4...", "A5")
SWELL = Backing(STRINGS, "C", "A3")
SWAY = Beat(LOW_CONGA, "X..o x.x.", fill="X..o xoxx")
SAND = Beat(SHAKER, "x.oo x.o.")
CLICKS = Beat(CLAVE, "X..x ..x. | ..x. x...")

TUNE = Tune(
    name="reef",
    pulses_per_bar=8,
    pulses_per_minute=280,
    room_seconds=2.2,
    sections=(
        Section(EBB_CHORDS, (HABANERA, RIPPLE, DRIP, SAND, SWAY), force=0.9),
        Section(SHALLOWS_CHORDS, (Melody(GLASS, SHALLOWS), HABANERA, RIPPLE, SWAY, SAND)),
        Section(
            REMEMBERED_SEA_CHORDS,
            (
                Melody(ACCORDION, REMEMBERED_SEA),
                SecondVoice(SECOND_ACCORDION, REMEMBERED_SEA),
                HABANERA,
                STRUM,
                DRIP,
                SWAY,
                SAND,
                CLICKS,
            ),
            force=1.05,
        ),
        Section(
            TRENCH_CHORDS,
            (
                Melody(FOGHORN, TRENCH, octave=-1),
                Backing(GLASS, "1.2. 3.4. | 5--- ..3.", "D5"),
                SWELL,
                Backing(BASS, "R--- --F-", "D2"),
                Beat(LOW_CONGA, "X... ....", fill="X..o xoxx"),
            ),
            force=0.8,
        ),
        Section(
            REPRISE_CHORDS,
            (
                Melody(WHISTLE, REPRISE),
                SecondVoice(SECOND_ACCORDION, REPRISE),
                DRIP,
                SWELL,
                HABANERA,
                RIPPLE,
                SWAY,
                SAND,
                CLICKS,
                Beat(BONGO, "..o. .x.o | ..o. .xox"),
            ),
        ),
    ),
)
