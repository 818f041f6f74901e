"""The room that everything is heard in."""

import numpy as np
from scipy.signal import oaconvolve

from baker.audio.filters import band_noise
from baker.audio.signals import Signal, after, decay, layer, seeded

# (low hertz, high hertz, share of the ringing time, strength): air and walls swallow the treble first.
BANDS = ((160, 900, 1.0, 0.8), (900, 3200, 0.8, 1.0), (3200, 8000, 0.45, 0.7))
LIFETIMES_TO_SILENCE = 6.9
FIRST_REFLECTION = 0.016


def reverberation(signal: Signal, seconds: float, ear: str = "middle") -> Signal:
    """The room's answer alone. Each `ear` hears different reflections, which makes the stereo wide."""
    random = seeded(ear)
    bands = [
        strength
        * band_noise(seconds, low, high, random)
        * decay(seconds, share * seconds / LIFETIMES_TO_SILENCE, attack=0.012)
        for low, high, share, strength in BANDS
    ]
    response = after(FIRST_REFLECTION, layer(*bands))
    return np.asarray(oaconvolve(signal, 0.5 * response / np.linalg.norm(response)))


def in_room(signal: Signal, seconds: float, wetness: float) -> Signal:
    return layer(signal, wetness * reverberation(signal, seconds))
