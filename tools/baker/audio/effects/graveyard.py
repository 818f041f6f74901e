"""The ghost island's wolves and skeletons."""

from baker.audio.effect import Effect
from baker.audio.foley import burst, clatter, clink, creak, knock, phrase, rustle, thud, warble, whoosh
from baker.audio.instruments import marimba
from baker.audio.signals import Random, Signal, after, driven, layer
from baker.audio.voice import AH, ARR, AW, EE, OO, Utterance, utter


def wolf_windup(random: Random) -> Signal:
    snarl = Utterance(
        seconds=0.4,
        pitch={0: 88, 0.6: 112, 1: 175},
        vowels={0: OO, 0.4: ARR, 1: AH},
        effort={0: 0.4, 0.85: 1, 1: 0},
        growl=1.6,
        breath=0.6,
        smallness=0.85,
    )
    return utter(snarl, random)


def wolf_attack(random: Random) -> Signal:
    """A bark, cut short by the teeth."""
    bark = Utterance(
        seconds=0.16,
        pitch={0: 260, 0.3: 470, 1: 230},
        vowels={0: ARR, 0.3: AH, 1: OO},
        effort={0: 0.6, 0.2: 1, 0.6: 0.7, 1: 0},
        growl=1.3,
        breath=0.7,
        smallness=0.85,
    )
    teeth = layer(knock(1150, 0.01, random), 0.7 * burst(1500, 6500, 0.007, random), 0.4 * thud(150, 0.015))
    return layer(driven(utter(bark, random), 2), after(0.14, driven(teeth, 2)))


def wolf_death(random: Random) -> Signal:
    """A yelp, and a howl that gives out."""
    howl = Utterance(
        seconds=0.8,
        pitch={0: 620, 0.06: 940, 0.17: 520, 0.36: 610, 0.62: 540, 1: 290},
        vowels={0: EE, 0.08: AH, 0.22: AW, 0.4: OO, 1: OO},
        effort={0: 0.6, 0.06: 1, 0.18: 0.15, 0.36: 0.6, 0.7: 0.4, 1: 0},
        growl=0.12,
        breath=0.15,
    )
    fall = layer(thud(95, 0.035), 0.6 * rustle(0.16, 400, 3000, random))
    return layer(utter(howl, random), after(0.45, 0.35 * fall))


def skeleton_windup(random: Random) -> Signal:
    """Its spine ratchets back as a rusty blade drags upward."""
    spine = [
        after(0.04 * joint, (0.4 + 0.05 * joint) * _bone(480 + 45 * joint, random)) for joint in range(13)
    ]
    return layer(*spine, 0.45 * creak(0.58, {0: 130, 1: 420}, 1700, random))


def skeleton_attack(random: Random) -> Signal:
    sweep = whoosh(0.32, {0: 320, 0.35: 1350, 1: 380}, 0.35, random)
    return layer(sweep, 0.5 * _rattle(0.2, 6, random), after(0.1, 0.2 * clink(830, 0.06, random)))


def skeleton_death(random: Random) -> Signal:
    """It comes apart down a xylophone, and the skull bounces last."""
    crack = driven(layer(knock(620, 0.02, random), burst(900, 6000, 0.018, random)), 2.5)
    ribs = phrase(marimba, "Eb6 C6 A5 F#5 Eb5 C5", 6, 0.06, random)
    skull = [after(start, force * knock(330, 0.03, random)) for start, force in ((0.56, 0.7), (0.72, 0.35))]
    return layer(crack, after(0.03, layer(0.9 * _rattle(0.48, 20, random), 0.35 * ribs)), *skull)


def bones(random: Random) -> Signal:
    """The earth splits, and a skeleton puts itself together."""
    earth = layer(
        0.25 * thud(70, 0.05), burst(200, 1600, 0.06, random), 0.5 * rustle(0.45, 400, 3000, random)
    )
    ribs = phrase(marimba, "C5 Eb5 F#5 A5 C6", 5, 0.07, random)
    return layer(
        driven(earth, 2),
        after(0.08, 0.9 * _rattle(0.5, 16, random)),
        after(0.18, 0.3 * ribs),
        0.15 * warble(0.65, {0: 220, 1: 440}, 0.6),
    )


def _bone(hertz: float, random: Random) -> Signal:
    """Hollow, so it rings for longer than a crab's shell."""
    return knock(hertz * random.uniform(0.94, 1.06), 0.016, random)


def _rattle(seconds: float, count: int, random: Random) -> Signal:
    return clatter(seconds, [_bone(random.uniform(520, 1500), random) for _ in range(count)], random)


EFFECTS = (
    Effect(wolf_windup, -20),
    Effect(wolf_attack, -19),
    Effect(wolf_death, -18, room_seconds=1.0),
    Effect(skeleton_windup, -20),
    Effect(skeleton_attack, -19),
    Effect(skeleton_death, -17.5, room_seconds=0.5),
    Effect(bones, -17, room_seconds=0.7),
)
