"""The choices of a voyage, and its ends."""

from baker.audio.effect import Effect
from baker.audio.foley import bubble, clatter, clink, knock, phrase, rustle, thud, whoosh
from baker.audio.instruments import accordion, bell, chime, choir, guitar, horn, music_box
from baker.audio.signals import Random, Signal, after, layer


def danger(random: Random) -> Signal:
    """Two beats of a ship's drum."""
    return layer(
        0.6 * knock(330, 0.03, random), after(0.09, layer(0.25 * thud(110, 0.07), knock(260, 0.05, random)))
    )


def omen(random: Random) -> Signal:
    """A bell tolls far off, in a cold wind."""
    wind = whoosh(0.6, {0: 900, 1: 350}, 0.25, random)
    return layer(phrase(bell, "D4", 1, 0.3, random), 0.3 * wind, 0.4 * thud(70, 0.06))


def omen_lifted(random: Random) -> Signal:
    return layer(
        whoosh(0.25, {0: 500, 1: 1600}, 0.5, random), after(0.14, 0.4 * phrase(chime, "A5", 1, 0.05, random))
    )


def whisper_taken(random: Random) -> Signal:
    """A breath in her ear, and the ring answers."""
    breath = layer(
        whoosh(0.45, {0: 2400, 0.5: 4200, 1: 1800}, 0.3, random), 0.3 * rustle(0.3, 4000, 9000, random)
    )
    return layer(0.6 * breath, after(0.15, phrase(music_box, "D5 A5 E6:2", 4, 0.09, random)))


def whisper_third(random: Random) -> Signal:
    """Two voices draw near, and a third completes the chord as the two pictures meet."""
    two = layer(*(phrase(choir, note, 1, 1.7, random) for note in ("D4", "A4")))
    third = layer(phrase(choir, "F#5", 1, 1.0, random), phrase(chime, "D6 F#6 A6 D7:3", 6, 0.07, random))
    return layer(
        0.35 * two,
        0.5 * whoosh(0.75, {0: 400, 1: 3000}, 0.9, random),
        after(0.7, layer(0.6 * third, 0.3 * thud(73, 0.1))),
    )


def _coins(seconds: float, count: int, random: Random) -> Signal:
    return clatter(seconds, [clink(random.uniform(2600, 4200), 0.03, random) for _ in range(count)], random)


def voyage_won(random: Random) -> Signal:
    """The title's dotted note and rising fifth on horns, while the plunder is poured out."""
    lines = ("D4:3 D4 A4:4 F#4:2 A4:2 D5:8", "A3:3 A3 F#4:4 D4:2 F#4:2 A4:8", "D3:8 A3:4 F#4:8")
    horns = layer(*(phrase(horn, line, 20, 0.09, random) for line in lines))
    return layer(0.5 * horns, 0.3 * _coins(1.2, 22, random), after(1.08, 0.6 * thud(73, 0.1)))


def voyage_home(random: Random) -> Signal:
    tune = layer(
        *(phrase(accordion, line, 8, 0.12, random) for line in ("A4 B4 C#5:2 D5:4", "F#4:2 E4:2 F#4:4"))
    )
    return layer(0.5 * tune, 0.3 * _coins(1.1, 14, random))


def voyage_lost(random: Random) -> Signal:
    """A guitar goes down with the bubbles."""
    bubbles = clatter(1.1, [bubble(520 - 30 * step, 0.025) for step in range(11)], random)
    return layer(phrase(guitar, "A4:2 F4:2 E4:2 D4:5", 11, 0.13, random), after(0.3, 0.4 * bubbles))


EFFECTS = (
    Effect(danger, -21),
    Effect(omen, -20, room_seconds=0.9),
    Effect(omen_lifted, -24, room_seconds=0.5),
    Effect(whisper_taken, -19, room_seconds=0.9),
    Effect(whisper_third, -16, room_seconds=1.2),
    Effect(voyage_won, -16, room_seconds=0.9),
    Effect(voyage_home, -18, room_seconds=0.7),
    Effect(voyage_lost, -19, room_seconds=0.9),
)
