"""The crew's work aboard."""

from baker.audio.effect import Effect
from baker.audio.foley import bubble, clatter, clink, knock, phrase, rustle, thud
from baker.audio.instruments import accordion, chime
from baker.audio.signals import Random, Signal, after, layer


def anvil(random: Random) -> Signal:
    """A tap, a full blow, and the hiss of the quench."""
    blow = layer(clink(1175, 0.2, random), 0.5 * knock(420, 0.015, random), 0.25 * thud(130, 0.02))
    return layer(
        0.55 * clink(1175, 0.06, random),
        after(0.17, blow),
        after(0.5, 0.2 * rustle(0.45, 3000, 9000, random)),
    )


def reroll(random: Random) -> Signal:
    """Dice rattle in a cup, tumble out, and come to rest on a rising note."""
    cup = [after(0.045 * shake, 0.5 * knock(random.uniform(700, 1100), 0.008, random)) for shake in range(5)]
    tumble = clatter(0.22, [knock(random.uniform(1000, 1600), 0.01, random) for _ in range(6)], random)
    return layer(*cup, after(0.26, tumble), after(0.48, 0.4 * phrase(chime, "D6 A6", 2, 0.08, random)))


def meal(random: Random) -> Signal:
    """A bowl is set down and ladled full, to a contented squeeze of the accordion."""
    ladle = clatter(0.22, [bubble(random.uniform(300, 700), 0.018) for _ in range(7)], random)
    content = layer(*(phrase(accordion, line, 4, 0.11, random) for line in ("D5 G5:3", "B4 B4:3")))
    return layer(
        knock(330, 0.025, random),
        after(0.08, 0.55 * ladle),
        after(0.3, 0.3 * clink(2100, 0.04, random)),
        after(0.38, 0.25 * content),
    )


EFFECTS = (
    Effect(anvil, -17, room_seconds=0.7),
    Effect(reroll, -19, room_seconds=0.5),
    Effect(meal, -19, room_seconds=0.5),
)
