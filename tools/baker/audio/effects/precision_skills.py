"""The skills of the precision branch: locks, kegs, flares and the ship's guns."""

from baker.audio.drums import cymbal
from baker.audio.effect import Effect
from baker.audio.effects.combat import flintlock, step
from baker.audio.filters import lowpass, resonated
from baker.audio.foley import (
    bubble,
    burst,
    clatter,
    clink,
    crackle,
    creak,
    flame,
    knock,
    phrase,
    rustle,
    thud,
    whoosh,
)
from baker.audio.instruments import (
    chime,
    musical_saw,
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
    wander,
)
from baker.audio.voice import AH, ARR, EE, Utterance, utter


def aim(random: Random) -> Signal:
    """The hammer is drawn back two notches, and a thin note holds like a breath."""
    notches = [
        after(start, layer(clink(hertz, 0.008, random), 0.8 * knock(hertz / 3, 0.009, random)))
        for start, hertz in ((0, 1900), (0.11, 2500))
    ]
    return layer(*notches, after(0.14, 0.22 * phrase(musical_saw, "E6", 1, 0.35, random)))


def harpoon(random: Random) -> Signal:
    """A dull charge, a shaft that judders, and line whipping off its coil."""
    shot = driven(layer(burst(220, 1800, 0.04, random), 0.3 * thud(85, 0.04)), 3)
    shaft = creak(0.35, {0: 48, 1: 36}, 290, random)
    line = whoosh(0.55, {0: 3200, 1: 1300}, 0.2, random) * (1 + sine(curve(0.55, {0: 30, 1: 14})))
    return flintlock(layer(shot, 0.4 * clink(540, 0.1, random)), layer(0.5 * shaft, 0.3 * line), random)


def keg_throw(random: Random) -> Signal:
    """A hollow keg leaves her hands and tumbles, with its fuse spitting."""
    tumbles = [
        after(0.04 + 0.13 * turn, 0.75**turn * whoosh(0.15, {0: 350, 0.5: 800, 1: 400}, 0.5, random))
        for turn in range(3)
    ]
    return layer(0.7 * knock(270, 0.03, random), *tumbles, 0.35 * crackle(0.5, 22, random))


def keg_blast(random: Random) -> Signal:
    """Staves split, the powder goes up in a fireball, and a hoop rolls to rest."""
    split = layer(knock(330, 0.03, random), burst(900, 6000, 0.012, random))
    fireball = layer(
        burst(160, 2000, 0.1, random), 0.8 * flame(0.7, {0: 1100, 1: 280}, 0.1, random), 0.25 * thud(64, 0.09)
    )
    staves = clatter(0.4, [knock(random.uniform(280, 620), 0.025, random) for _ in range(6)], random)
    hoop = [after(0.4 * (1 - 0.7**turn), 0.85**turn * clink(830, 0.03, random)) for turn in range(7)]
    return layer(
        0.6 * split,
        after(0.02, driven(fireball, 3.5)),
        after(0.3, 0.35 * staves),
        after(0.55, 0.16 * layer(*hoop)),
    )


def tar_pool(random: Random) -> Signal:
    """Tar slops down, and fries."""
    slop = layer(whoosh(0.16, {0: 1500, 1: 300}, 0.15, random), 0.6 * bubble(170, 0.04))
    blisters = [
        after(start, layer(bubble(hertz, 0.035), after(0.07, 0.5 * burst(700, 2600, 0.005, random))))
        for start, hertz in ((0.2, 250), (0.43, 205), (0.58, 300), (0.82, 230))
    ]
    return layer(slop, 0.35 * layer(*blisters), after(0.08, 0.3 * rustle(1.0, 2800, 8000, random)))


def load(random: Random) -> Signal:
    """A ball bounces down the barrel, the ramrod follows, and the pan snaps shut."""
    bounces = [
        after(0.22 * (1 - 0.62**count), 0.85**count * clink(1500 + 140 * count, 0.014, random))
        for count in range(5)
    ]
    ramrod = resonated(rustle(0.13, 700, 5000, random), [(950, 12, 1), (2850, 14, 0.8)])
    shut = layer(knock(560, 0.012, random), 0.6 * clink(3200, 0.02, random))
    return layer(0.7 * layer(*bounces), after(0.2, 0.6 * normalised(ramrod)), after(0.35, 0.8 * shut))


def parting_shot(random: Random) -> Signal:
    """Three barrels go off raggedly as she flies back and skids."""
    barrels = [
        after(
            start,
            driven(layer(burst(high / 9, high, 0.014, random), 0.6 * burst(200, 1700, 0.03, random)), 4),
        )
        for start, high in ((0, 8000), (0.045, 6000), (0.1, 7000))
    ]
    landing = after(0.24, layer(0.4 * step(random), 0.3 * rustle(0.18, 600, 3500, random)))
    return flintlock(
        layer(*barrels), layer(0.4 * whoosh(0.3, {0: 1800, 1: 400}, 0.4, random), landing), random
    )


def caltrops(random: Random) -> Signal:
    """A pouch is emptied, and each iron spike bounces once."""
    spikes = [
        layer(
            clink(hertz, 0.012, random),
            after(0.06, 0.4 * clink(hertz, 0.009, random)),
            0.5 * knock(600, 0.005, random),
        )
        for hertz in random.uniform(1400, 3300, 9)
    ]
    return layer(0.5 * rustle(0.1, 500, 2800, random), after(0.06, clatter(0.36, spikes, random)))


def flare(random: Random) -> Signal:
    """A pop from a tube, and a whistle that climbs away."""
    tube = normalised(resonated(burst(200, 3000, 0.015, random), [(340, 9, 1), (1020, 12, 0.6)]))
    pitch = curve(0.65, {0: 1100, 0.4: 2100, 1: 2700}) * (1 + 0.015 * wander(0.65, 70, random))
    whistling = sine(pitch) * decay(0.65, 0.3, attack=0.08)
    return layer(tube, 0.22 * whistling, 0.45 * flame(0.65, {0: 2200, 1: 6000}, 0.15, random))


def flare_burst(random: Random) -> Signal:
    """A crack overhead, and a bright chord in falling sparks."""
    chord = layer(*(phrase(chime, pitch, 1, 0.5, random) for pitch in ("D6", "F#6", "A6")))
    return layer(
        driven(burst(450, 5500, 0.022, random), 2.5),
        after(0.03, 0.16 * chord),
        after(0.15, 0.7 * crackle(0.9, 70, random)),
    )


def blinding(random: Random) -> Signal:
    """Flash powder, and the ringing that it leaves in the ears."""
    ringing = ring(
        1.1, [(2640, 1, 0.35), (2647, 0.7, 0.35), (1320, 0.5, 0.3), (3960, 0.25, 0.2)], attack=0.12
    )
    flash = layer(
        flame(0.22, {0: 700, 0.3: 5000, 1: 7000}, 0.15, random), 0.6 * burst(250, 1200, 0.03, random)
    )
    splash = cymbal(random)
    return layer(driven(flash, 2), 0.4 * splash * decay(len(splash) / RATE, 0.25), 0.07 * ringing)


def broadside(random: Random) -> Signal:
    """She calls "fire", and the guns roll in from across the water."""
    order = Utterance(
        0.42,
        {0: 370, 0.3: 465, 1: 320},
        {0: AH, 0.35: AH, 0.55: EE, 0.8: ARR, 1: ARR},
        {0: 0.5, 0.2: 1, 0.7: 0.8, 1: 0},
        growl=0.4,
    )
    guns = [
        after(start, lowpass(driven(layer(burst(170, 1000, 0.07, random), 0.25 * thud(60, 0.07)), 3), 900))
        for start in (0, 0.15, 0.26, 0.45, 0.57)
    ]
    return layer(
        0.25 * rustle(0.07, 1500, 7000, random),
        after(0.05, 0.8 * utter(order, random)),
        after(0.42, 0.7 * layer(*guns)),
    )


def broadside_hit(random: Random) -> Signal:
    """The last of a ball's whistle, and earth thrown up. It is brief, since several land together."""
    whistling = sine(curve(0.07, {0: 2100, 1: 1200})) * curve(0.07, {0: 0.3, 0.8: 1, 1: 0})
    crater = layer(burst(200, 2400, 0.055, random), 0.6 * knock(250, 0.03, random), 0.3 * thud(76, 0.05))
    return layer(
        0.25 * whistling,
        after(0.06, driven(crater, 3.5)),
        after(0.16, 0.22 * rustle(0.35, 900, 5000, random)),
    )


def great_ball(random: Random) -> Signal:
    """A ball like a boulder tears the air, lands, bounces, and is echoed by the hills."""
    crash = driven(
        layer(burst(600, 7000, 0.04, random), 1.6 * burst(150, 1300, 0.2, random), 0.35 * thud(42, 0.2)), 5
    )
    bounce = driven(layer(knock(180, 0.06, random), burst(180, 900, 0.05, random)), 2)
    rocks = clatter(0.9, [knock(random.uniform(220, 800), 0.02, random) for _ in range(14)], random)
    return layer(
        0.6 * flame(0.14, {0: 1400, 1: 350}, 0.6, random),
        after(0.1, layer(crash, 0.3 * clink(196, 0.35, random))),
        after(0.5, 0.25 * rocks),
        after(0.62, 0.6 * bounce),
        after(0.95, 0.18 * lowpass(crash, 600)),
    )


EFFECTS = (
    Effect(aim, -22, room_seconds=0.4),
    Effect(harpoon, -14.5, room_seconds=0.8),
    Effect(keg_throw, -20),
    Effect(keg_blast, -13, room_seconds=1.1),
    Effect(tar_pool, -20, room_seconds=0.4),
    Effect(load, -21),
    Effect(parting_shot, -13.5, room_seconds=0.9),
    Effect(caltrops, -21),
    Effect(flare, -18.5, room_seconds=0.8),
    Effect(flare_burst, -16.5, room_seconds=1.3),
    Effect(blinding, -16, room_seconds=1.0),
    Effect(broadside, -15, room_seconds=1.8),
    Effect(broadside_hit, -16, room_seconds=0.8),
    Effect(great_ball, -12, room_seconds=1.7),
)
