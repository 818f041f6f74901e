"""The voice of the captain's ghost."""

from collections.abc import Mapping

from baker.audio.signals import Random, Signal, layer, normalised
from baker.audio.voice import AW, OO, Utterance, utter


def ghost_voice(
    seconds: float, pitch: Mapping[float, float], effort: Mapping[float, float], random: Random
) -> Signal:
    """The captain's own voice, doubled out of tune and at the fifth."""
    voices = [
        Utterance(
            seconds,
            {time: hertz * ratio for time, hertz in pitch.items()},
            {0: OO, 0.6: AW, 1: OO},
            effort,
            breath=0.5,
        )
        for ratio in (0.993, 1.007, 1.5)
    ]
    return normalised(layer(*(utter(voice, random) for voice in voices)))
