"""The skills of the combat branch, and the sidestep: boots, steel and lungs."""

from baker.audio.drums import chains, war_drum
from baker.audio.effect import Effect
from baker.audio.effects.combat import step
from baker.audio.filters import band_noise, resonated
from baker.audio.foley import (
    burst,
    clatter,
    clink,
    creak,
    knock,
    phrase,
    rustle,
    thud,
    whoosh,
)
from baker.audio.instruments import (
    horn,
)
from baker.audio.signals import (
    RATE,
    Random,
    Signal,
    after,
    curve,
    decay,
    driven,
    faded,
    layer,
    normalised,
    sine,
    wander,
)
from baker.audio.voice import AH, ARR, AW, EE, OO, UH, Utterance, utter


def sidestep(random: Random) -> Signal:
    """A scuff, a flap of the coat and a light landing."""
    flap = whoosh(0.15, {0: 700, 1: 1500}, 0.4, random) * (1 + 0.8 * sine(curve(0.15, {0: 42, 1: 30})))
    return layer(0.7 * rustle(0.06, 1200, 5000, random), 0.5 * flap, after(0.15, 0.6 * step(random)))


def heft(random: Random) -> Signal:
    """Her glove tightens on the grip, and the blade scrapes up."""
    scrape = resonated(
        band_noise(0.4, 900, 7000, random), [(hertz, 60, 1) for hertz in (1240, 1870, 2880, 4310)]
    )
    strain = Utterance(0.25, {0: 190, 1: 260}, {0: UH, 1: OO}, {0: 0.3, 0.7: 1, 1: 0}, growl=0.7, breath=0.7)
    return layer(
        0.7 * creak(0.16, {0: 60, 1: 150}, 380, random),
        after(0.04, 0.3 * utter(strain, random)),
        after(0.06, 0.7 * faded(normalised(scrape), 0.3, 0.06)),
        after(0.42, 0.45 * clink(1240, 0.09, random)),
    )


def fissure(random: Random) -> Signal:
    """A crack runs away through rock."""
    cracks = [
        driven(layer(knock(520 - 45 * count, 0.02, random), burst(300, 4200 - 450 * count, 0.022, random)), 2)
        for count in range(7)
    ]
    return layer(
        clatter(0.5, cracks, random),
        0.4 * burst(90, 600, 0.16, random),
        after(0.25, 0.2 * rustle(0.5, 900, 4000, random)),
    )


def lunge(random: Random) -> Signal:
    """A stamp, a sharp "ha", and a thin blade going straight."""
    shout = Utterance(0.15, {0: 400, 0.3: 450, 1: 360}, {0: AH, 1: AH}, {0: 0.6, 0.3: 1, 1: 0}, breath=0.6)
    return layer(
        0.7 * knock(240, 0.018, random),
        after(0.02, 0.55 * utter(shout, random)),
        whoosh(0.28, {0: 1200, 1: 6500}, 0.55, random),
        after(0.18, 0.25 * clink(3100, 0.05, random)),
    )


def gust(random: Random) -> Signal:
    """A little whirlwind howls off, throwing spray."""
    pitch = {0: 500, 0.15: 1300, 0.3: 750, 0.45: 1600, 0.6: 950, 0.8: 1800, 1: 1300}
    howl = sine(curve(0.8, pitch) * (0.6 + 0.02 * wander(0.8, 60, random))) * decay(0.8, 0.35, attack=0.1)
    return layer(whoosh(0.8, pitch, 0.16, random), 0.14 * howl, 0.2 * rustle(0.6, 3500, 9000, random))


def parry(random: Random) -> Signal:
    """The blade is flicked up on guard, and quivers."""
    blade = clink(2350, 0.08, random)
    quiver = 1 + 0.7 * sine(curve(len(blade) / RATE, {0: 26, 1: 18}))
    return layer(0.8 * whoosh(0.08, {0: 1200, 1: 4200}, 0.6, random), after(0.05, 0.4 * blade * quiver))


def riposte(random: Random) -> Signal:
    """Steel meets steel and slides off, and the answer goes home."""
    clash = layer(clink(1090, 0.14, random), clink(1480, 0.11, random), burst(1500, 9000, 0.012, random))
    answer = driven(layer(burst(300, 3200, 0.035, random), 0.3 * thud(120, 0.03)), 2.5)
    return layer(
        driven(clash, 2),
        after(0.03, 0.5 * whoosh(0.16, {0: 3000, 1: 7500}, 0.6, random)),
        after(0.18, 0.85 * answer),
    )


def anchor_leap(random: Random) -> Signal:
    """She heaves it off the ground, and its chain follows her up."""
    heave = Utterance(0.2, {0: 240, 1: 370}, {0: UH, 1: OO}, {0: 0.6, 0.6: 1, 1: 0}, growl=0.5, breath=0.5)
    return layer(
        0.6 * step(random),
        0.6 * utter(heave, random),
        after(0.05, 0.5 * chains(random)),
        after(0.06, 0.8 * whoosh(0.42, {0: 260, 0.6: 900, 1: 600}, 0.55, random)),
    )


def anchor_slam(random: Random) -> Signal:
    """A hundredweight of iron lands, and its chain drops on top."""
    ground = layer(0.4 * thud(54, 0.1), 1.3 * burst(180, 1700, 0.08, random), knock(200, 0.05, random))
    iron = layer(clink(293, 0.26, random), 0.6 * clink(466, 0.16, random))
    return layer(driven(ground, 3.5), 0.5 * iron, after(0.16, 0.3 * chains(random)))


def aftershock(random: Random) -> Signal:
    """The ground shudders, and pebbles dance on it."""
    seconds = 0.6
    shudder = band_noise(seconds, 170, 700, random) * (1 + 0.9 * sine(curve(seconds, {0: 17, 1: 10})))
    pebbles = clatter(0.45, [knock(random.uniform(800, 1900), 0.006, random) for _ in range(12)], random)
    return layer(
        driven(shudder * decay(seconds, 0.2, attack=0.02), 2.5),
        0.25 * thud(50, 0.1),
        after(0.08, 0.3 * pebbles),
    )


def anchor_chain(random: Random) -> Signal:
    """Heavy links race in through the hawse, and fetch up hard."""
    links = [
        after(
            0.45 * (count / 14) ** 0.7,
            layer(clink(random.uniform(650, 1100), 0.025, random), knock(330, 0.01, random)),
        )
        for count in range(14)
    ]
    stop = driven(layer(clink(390, 0.08, random), burst(250, 2000, 0.03, random), 0.3 * thud(80, 0.04)), 2.5)
    return layer(0.6 * normalised(layer(*links)), 0.3 * rustle(0.5, 400, 2200, random), after(0.48, stop))


def war_cry(random: Random) -> Signal:
    """She shouts "ho, hey", with a drum under each word and a horn behind."""
    ho = Utterance(0.17, {0: 300, 1: 335}, {0: AW, 1: OO}, {0: 0.7, 0.4: 1, 1: 0}, growl=0.5)
    hey = Utterance(
        0.55,
        {0: 380, 0.2: 495, 0.7: 480, 1: 390},
        {0: UH, 0.25: AH, 1: EE},
        {0: 0.6, 0.2: 1, 0.7: 0.9, 1: 0},
        growl=0.7,
    )
    horns = layer(*(phrase(horn, pitch, 1, 0.55, random) for pitch in ("E4", "B4")))
    return layer(
        0.8 * driven(utter(ho, random), 1.6),
        0.3 * war_drum(random),
        after(0.2, layer(driven(utter(hey, random), 1.8), 0.35 * war_drum(random), 0.18 * horns)),
    )


def terror(random: Random) -> Signal:
    """Her scream with a giant's growl under it, and a heart that misses its beat."""
    effort = {0: 0.6, 0.15: 1, 0.6: 0.8, 1: 0}
    scream = Utterance(0.85, {0: 520, 0.2: 760, 1: 560}, {0: EE, 0.3: AH, 1: AH}, effort, growl=1, breath=0.8)
    growl = Utterance(0.95, {0: 130, 0.2: 150, 1: 80}, {0: AW, 1: ARR}, effort, growl=1, smallness=0.7)
    beats = [after(start, layer(thud(75, 0.035), knock(190, 0.025, random))) for start in (0.85, 1.02)]
    return layer(driven(layer(0.7 * utter(scream, random), utter(growl, random)), 2), 0.3 * layer(*beats))


EFFECTS = (
    Effect(sidestep, -25, room_seconds=0.15),
    Effect(heft, -20, room_seconds=0.5),
    Effect(fissure, -15, room_seconds=0.8),
    Effect(lunge, -17, room_seconds=0.4),
    Effect(gust, -19, room_seconds=0.6),
    Effect(parry, -20, room_seconds=0.4),
    Effect(riposte, -14, room_seconds=0.7),
    Effect(anchor_leap, -18.5),
    Effect(anchor_slam, -13, room_seconds=1.1),
    Effect(aftershock, -16.5, room_seconds=0.9),
    Effect(anchor_chain, -16, room_seconds=0.7),
    Effect(war_cry, -13, room_seconds=1.1),
    Effect(terror, -13.5, room_seconds=1.4),
)
