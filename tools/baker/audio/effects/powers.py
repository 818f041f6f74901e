"""The powers of unique gear, and the basic attacks of the pike and the hand mortar."""

from baker.audio.effect import Effect
from baker.audio.effects.combat import flintlock
from baker.audio.filters import resonated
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
from baker.audio.ghost_voice import ghost_voice
from baker.audio.instruments import bell, chime
from baker.audio.signals import (
    RATE,
    Random,
    Signal,
    after,
    curve,
    decay,
    driven,
    harmonics,
    layer,
    normalised,
    wander,
)


def lightning(random: Random) -> Signal:
    """The air tears, and a short thunder rolls after it."""
    tear = clatter(0.09, [burst(1500, 10000, 0.006, random) for _ in range(9)], random)
    clap = driven(layer(burst(500, 7000, 0.03, random), burst(200, 1800, 0.06, random)), 4)
    roll = burst(140, 800, 0.15, random)
    roll *= 1 + 0.8 * wander(len(roll) / RATE, 22, random)
    return layer(
        0.8 * tear, after(0.035, clap), after(0.1, 0.45 * roll), after(0.05, 0.3 * crackle(0.35, 24, random))
    )


def geyser(random: Random) -> Signal:
    """A gulp underground, a jet, and its rain."""
    rain = clatter(0.5, [bubble(random.uniform(700, 1900), 0.01) for _ in range(20)], random)
    return layer(
        0.7 * bubble(170, 0.04),
        0.5 * burst(200, 1200, 0.04, random),
        after(0.03, flame(0.65, {0: 600, 0.3: 2600, 1: 4200}, 0.18, random)),
        after(0.35, layer(0.3 * rain, 0.25 * rustle(0.5, 2000, 8000, random))),
    )


def tentacle(random: Random) -> Signal:
    """A slosh, a wet slap, and a rubbery squeeze with suckers popping."""
    slosh = layer(whoosh(0.22, {0: 350, 1: 1500}, 0.4, random), 0.6 * bubble(210, 0.04))
    slap = driven(layer(burst(500, 3800, 0.018, random), 0.6 * bubble(300, 0.02)), 2)
    suckers = clatter(0.25, [bubble(random.uniform(450, 900), 0.012) for _ in range(5)], random)
    squeeze = creak(0.3, {0: 70, 1: 190}, 360, random)
    return layer(0.7 * slosh, after(0.2, slap), after(0.24, 0.5 * squeeze), after(0.4, 0.45 * suckers))


def claw_snap(random: Random) -> Signal:
    """Shell creaks open, and shuts like a great castanet."""
    shut = layer(knock(520, 0.03, random), after(0.014, knock(860, 0.022, random)), 0.3 * thud(120, 0.025))
    return layer(
        0.3 * creak(0.16, {0: 60, 1: 150}, 700, random),
        after(0.15, layer(driven(shut, 3), 0.2 * phrase(chime, "A5", 1, 0.12, random))),
    )


def toll(random: Random) -> Signal:
    """One stroke of a sunken bell, in which the ghost hums."""
    stroke = layer(phrase(bell, "D4", 1, 1.4, random), 0.4 * phrase(bell, "A4", 1, 1.0, random))
    hum = ghost_voice(1.1, {0: 294, 1: 288}, {0: 0.2, 0.3: 1, 1: 0}, random)
    sound = layer(stroke, 0.35 * clink(590, 0.05, random), after(0.1, 0.16 * hum))
    return sound * decay(len(sound) / RATE, 0.8)


def phoenix(random: Random) -> Signal:
    """Fire catches, two wingbeats fan it, and the bird cries."""
    pitch = curve(0.6, {0: 1100, 0.2: 1760, 0.6: 1680, 1: 1250}) * (1 + 0.02 * wander(0.6, 60, random))
    cry = normalised(harmonics(pitch, (1, 0.5, 0.25))) * curve(0.6, {0: 0, 0.15: 1, 0.5: 0.6, 1: 0})
    beats = [after(start, flame(0.4, {0: 400, 0.4: 1300, 1: 500}, 0.3, random)) for start in (0, 0.3)]
    return layer(
        0.6 * burst(200, 2000, 0.06, random),
        *beats,
        after(0.18, 0.2 * cry),
        after(
            0.3, layer(0.2 * phrase(chime, "D5 A5 D6 F#6", 4, 0.08, random), 0.4 * crackle(0.7, 40, random))
        ),
    )


def behead(random: Random) -> Signal:
    """Steel sings as it falls, and bites into the block."""
    chop = driven(layer(knock(240, 0.04, random), burst(300, 3500, 0.03, random), 0.35 * thud(70, 0.06)), 3.5)
    return layer(
        0.25 * clink(2600, 0.06, random),
        0.6 * whoosh(0.2, {0: 4200, 1: 700}, 0.7, random),
        after(0.17, layer(chop, 0.3 * clink(880, 0.16, random))),
    )


def blood_spray(random: Random) -> Signal:
    """A nick and a patter."""
    drops = clatter(0.2, [bubble(random.uniform(600, 1300), 0.009) for _ in range(7)], random)
    return layer(
        whoosh(0.12, {0: 5200, 1: 1500}, 0.2, random), 0.5 * bubble(380, 0.018), after(0.07, 0.45 * drops)
    )


def ghost_thrust(random: Random) -> Signal:
    return layer(
        thrust(random),
        0.35 * ghost_voice(0.24, {0: 440, 1: 660}, {0: 0.5, 0.3: 1, 1: 0}, random),
    )


def thrust(random: Random) -> Signal:
    """It is thinner than a swing, and rises to a sudden stop."""
    stop = layer(knock(480, 0.012, random), 0.4 * clink(2300, 0.025, random))
    return layer(whoosh(0.13, {0: 900, 1: 4200}, 0.6, random), after(0.1, 0.45 * stop))


def mortar(random: Random) -> Signal:
    """A hollow cough from a wide barrel."""
    barrel = resonated(burst(150, 2500, 0.03, random), [(250, 7, 1), (500, 9, 0.7), (760, 10, 0.4)])
    cough = layer(normalised(barrel), 0.5 * bubble(190, 0.025), 0.35 * burst(600, 4000, 0.012, random))
    return flintlock(driven(cough, 2.5), 0.14 * whoosh(0.25, {0: 900, 1: 2000}, 0.3, random), random)


def grenade_burst(random: Random) -> Signal:
    """It is brief, since it is heard every second."""
    bang = layer(burst(220, 2600, 0.045, random), 0.7 * burst(900, 7000, 0.012, random), 0.3 * thud(88, 0.04))
    shrapnel = clatter(0.16, [clink(random.uniform(1800, 3600), 0.008, random) for _ in range(5)], random)
    return layer(driven(bang, 3.5), after(0.06, 0.18 * shrapnel))


EFFECTS = (
    Effect(lightning, -15, room_seconds=1.0),
    Effect(geyser, -16.5, room_seconds=0.6),
    Effect(tentacle, -17.5, room_seconds=0.5),
    Effect(claw_snap, -17, room_seconds=0.6),
    Effect(toll, -15, room_seconds=1.6),
    Effect(phoenix, -14.5, room_seconds=1.2),
    Effect(behead, -14.5, room_seconds=0.7),
    Effect(blood_spray, -21),
    Effect(ghost_thrust, -21, room_seconds=0.7),
    Effect(thrust, -21),
    Effect(mortar, -17, room_seconds=0.5),
    Effect(grenade_burst, -16.5, room_seconds=0.5),
)
