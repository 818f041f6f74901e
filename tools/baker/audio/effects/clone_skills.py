"""The skills of the clone branch, in most of which the ghost's voice is heard."""

from baker.audio.effect import Effect
from baker.audio.foley import (
    bubble,
    burst,
    clatter,
    clink,
    creak,
    knock,
    phrase,
    thud,
    warble,
    whoosh,
)
from baker.audio.ghost_voice import ghost_voice
from baker.audio.instruments import (
    bell,
    fiddle,
    guitar,
    music_box,
)
from baker.audio.signals import (
    RATE,
    Random,
    Signal,
    after,
    curve,
    decay,
    driven,
    layer,
    normalised,
    ring,
    sine,
)
from baker.audio.voice import AH, AW, EE, OO, UH, Utterance, utter


def pincer(random: Random) -> Signal:
    """Two wooden jaws meet."""
    return layer(0.55 * knock(780, 0.008, random), after(0.028, knock(1170, 0.012, random)))


def ambush(random: Random) -> Signal:
    """A gasp out of the ground, then a cut."""
    gasp = Utterance(0.16, {0: 260, 1: 520}, {0: UH, 1: AH}, {0: 0.4, 0.8: 1, 1: 0}, breath=1.6)
    cut = layer(whoosh(0.16, {0: 5200, 1: 900}, 0.2, random), 0.7 * burst(350, 3000, 0.03, random))
    return layer(
        0.5 * burst(200, 1100, 0.03, random),
        0.45 * utter(gasp, random),
        after(0.11, layer(cut, 0.3 * warble(0.35, {0: 520, 1: 330}, 0.1))),
    )


def backstab(random: Random) -> Signal:
    """A point sinks in, and is twisted out to a shriek of fiddles."""
    stab = driven(layer(burst(260, 1500, 0.035, random), 0.4 * thud(105, 0.035), 0.5 * bubble(260, 0.02)), 3)
    shriek = layer(*(phrase(fiddle, pitch, 1, 0.17, random) for pitch in ("E6", "F6")))
    return layer(
        0.5 * whoosh(0.07, {0: 2500, 1: 7000}, 0.7, random),
        after(0.05, layer(stab, 0.2 * shriek)),
        after(0.2, 0.35 * creak(0.14, {0: 160, 1: 70}, 620, random)),
    )


def reap(random: Random) -> Signal:
    """A long blade sings through its arc, and the stalks fall."""
    seconds = 0.6
    bend = curve(seconds, {0: 1.1, 0.3: 1.06, 0.5: 0.9, 1: 0.86})
    edge = layer(*(sine(hertz * bend) for hertz in (1310, 1322, 2110, 3370)))
    return layer(
        whoosh(0.46, {0: 350, 0.35: 1500, 1: 280}, 0.3, random),
        0.1 * edge * curve(seconds, {0: 0, 0.22: 1, 1: 0}) ** 2,
        after(0.12, 0.5 * clatter(0.2, [burst(1500, 6000, 0.009, random) for _ in range(6)], random)),
    )


def dread(random: Random) -> Signal:
    """A keen that splits into a sour cluster, over a funeral bell."""
    keens = [
        ghost_voice(1.1, {0: 480, 0.2: 620, 1: hertz}, {0: 0.5, 0.2: 1, 0.6: 0.7, 1: 0}, random)
        for hertz in (660, 590, 415)
    ]
    return layer(normalised(layer(*keens)), 0.4 * phrase(bell, "Eb4", 1, 0.7, random))


def shatter(random: Random) -> Signal:
    """Ice cracks through and falls in pieces."""
    cracks = [after(start, burst(900, 9000, 0.006, random)) for start in (0, 0.018, 0.045)]
    pieces = clatter(0.36, [clink(random.uniform(2400, 5600), 0.022, random) for _ in range(20)], random)
    return layer(*cracks, 0.7 * knock(640, 0.025, random), after(0.04, 0.8 * pieces))


def whirlpool(random: Random) -> Signal:
    """Water goes round ever faster, and gurgles down."""
    seconds = 1.3
    turns = 1 + 0.7 * sine(curve(seconds, {0: 3, 1: 9}))
    water = whoosh(seconds, {0: 1700, 0.4: 950, 1: 420}, 0.2, random) * turns
    gurgle = clatter(1.0, [bubble(720 - 22 * count, 0.022) for count in range(20)], random)
    return layer(0.5 * burst(700, 5000, 0.06, random), normalised(water), after(0.15, 0.45 * gurgle))


def rope(random: Random) -> Signal:
    """A line runs out through a block, and hums as it comes taut."""
    run = whoosh(0.26, {0: 900, 1: 2600}, 0.45, random) * (1 + 0.8 * sine(curve(0.26, {0: 35, 1: 80})))
    taut = layer(phrase(guitar, "A3", 1, 0.3, random), 0.6 * knock(420, 0.015, random))
    return layer(
        0.4 * run,
        after(0.22, layer(0.8 * taut, 0.45 * creak(0.3, {0: 70, 1: 25}, 480, random))),
        after(0.22, 0.2 * ghost_voice(0.45, {0: 440, 1: 440}, {0: 1, 1: 0}, random)),
    )


def rope_snap(random: Random) -> Signal:
    """A taut line slaps a body."""
    twang = normalised(guitar(247, 0.05, random))
    return layer(burst(1100, 5200, 0.008, random), 0.7 * twang * decay(len(twang) / RATE, 0.025))


def implosion(random: Random) -> Signal:
    """A blast heard backwards, an instant of silence, and the blast itself."""
    inward = layer(burst(400, 5000, 0.035, random), 0.7 * clink(880, 0.05, random))[::-1]
    boom = layer(1.4 * burst(180, 2200, 0.13, random), 0.3 * thud(48, 0.14))
    return layer(
        0.7 * inward,
        0.4 * ghost_voice(0.24, {0: 260, 1: 900}, {0: 0.5, 0.9: 1, 1: 0}, random),
        after(0.28, layer(driven(boom, 4), 0.35 * warble(0.9, {0: 420, 1: 130}, 0.1))),
    )


def wail(random: Random) -> Signal:
    """Small spirits scatter, each with its own cry."""
    pitches: list[dict[float, float]] = [{0: 560, 0.4: 900, 1: 700}, {0: 980, 1: 620}, {0: 640, 1: 1100}]
    cries = [
        Utterance(0.42, pitch, {0: OO, 0.4: EE, 1: OO}, {0: 0.4, 0.3: 1, 1: 0}, breath=0.6, smallness=1.25)
        for pitch in pitches
    ]
    scattered = [after(0.09 * count, utter(cry, random)) for count, cry in enumerate(cries)]
    return layer(*scattered, 0.5 * whoosh(0.55, {0: 1400, 1: 4200}, 0.25, random))


def twin_rise(random: Random) -> Signal:
    """One voice calls, and a second joins it a third above."""
    return layer(
        ghost_voice(0.85, {0: 294, 0.2: 392, 1: 392}, {0: 0.4, 0.2: 1, 0.7: 0.6, 1: 0}, random),
        after(0.28, ghost_voice(0.6, {0: 392, 0.25: 494, 1: 494}, {0: 0.3, 0.3: 1, 1: 0}, random)),
        0.55 * phrase(music_box, "G5 G5 r B5 B5:2", 6, 0.09, random),
    )


def wisp_burst(random: Random) -> Signal:
    """A drowned man's damp bomb: a pop, his yelp, and bubbles."""
    pop = driven(layer(burst(300, 2600, 0.04, random), 0.8 * bubble(210, 0.03)), 3)
    yelp = Utterance(0.2, {0: 420, 0.3: 640, 1: 380}, {0: AW, 1: OO}, {0: 0.6, 0.3: 1, 1: 0}, smallness=1.2)
    froth = clatter(0.3, [bubble(random.uniform(600, 1400), 0.012) for _ in range(9)], random)
    return layer(pop, after(0.05, 0.35 * utter(yelp, random)), after(0.12, 0.35 * froth))


def bulwark(random: Random) -> Signal:
    """A shield is planted, and goes on humming."""
    boss = ring(0.9, [(311, 1, 0.2), (316, 0.8, 0.22), (587, 0.7, 0.15), (973, 0.5, 0.1), (1660, 0.3, 0.06)])
    planted = driven(layer(knock(260, 0.035, random), 0.4 * thud(90, 0.04)), 2)
    return layer(planted, 0.6 * normalised(boss), 0.35 * whoosh(0.35, {0: 600, 1: 2400}, 0.15, random))


def cold_wake(random: Random) -> Signal:
    """A skate's hiss, with frost creaking shut behind it."""
    frost = [after(0.06 + 0.04 * count, clink(2000 * 1.12**count, 0.03, random)) for count in range(8)]
    return layer(
        whoosh(0.36, {0: 6500, 1: 2400}, 0.12, random),
        0.3 * layer(*frost),
        after(0.12, 0.45 * creak(0.36, {0: 190, 1: 40}, 1150, random)),
    )


EFFECTS = (
    Effect(pincer, -31, room_seconds=0.12),
    Effect(ambush, -16, room_seconds=0.8),
    Effect(backstab, -15, room_seconds=0.6),
    Effect(reap, -15.5, room_seconds=0.9),
    Effect(dread, -16, room_seconds=1.8),
    Effect(shatter, -18, room_seconds=0.5),
    Effect(whirlpool, -19, room_seconds=0.7),
    Effect(rope, -18, room_seconds=0.6),
    Effect(rope_snap, -27, room_seconds=0.15),
    Effect(implosion, -12.5, room_seconds=1.5),
    Effect(wail, -19, room_seconds=1.2),
    Effect(twin_rise, -16.5, room_seconds=1.6),
    Effect(wisp_burst, -17.5, room_seconds=0.7),
    Effect(bulwark, -16.5, room_seconds=0.9),
    Effect(cold_wake, -18, room_seconds=0.8),
)
