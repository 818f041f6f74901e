"""The timing that all monsters share. Each has a few key poses, and a beat says how to mix them."""

import math
from dataclasses import dataclass

from baker.figures.rig import cycle
from baker.solid import Floats, Point, vector


@dataclass(frozen=True)
class Beat:
    phase: float = 0
    """Radians through the loop of breathing, flickering and flowing."""
    windup: float = 0
    strike: float = 0
    flinch: float = 0
    cast: float = 0
    collapse: float = 0
    """From 0 to 1: how far it has died."""

    def point(
        self, rest: Point, windup: Point, strike: Point, flinch: Point, cast: Point | None = None
    ) -> Floats:
        keys = (windup, strike, flinch, rest if cast is None else cast)
        weights = (self.windup, self.strike, self.flinch, self.cast)
        mixed = vector(rest)
        for key, weight in zip(keys, weights, strict=True):
            mixed = mixed + (vector(key) - vector(rest)) * weight
        return mixed

    def level(
        self, rest: float, windup: float, strike: float, flinch: float, cast: float | None = None
    ) -> float:
        return float(self.point([rest], [windup], [strike], [flinch], None if cast is None else [cast])[0])

    def wave(self, lag: float = 0) -> float:
        return math.sin(self.phase - lag)

    def bob(self, height: float, lag: float = 0) -> Floats:
        return vector((0, 0, height * self.wave(lag)))


_PHASES = list(cycle(6))
# A strike beyond the key pose is the blow, and what is left of it afterwards is the follow-through.
_ATTACK = ((0.55, 0), (1, 0), (0.6, 0.4), (0, 1), (-0.12, 0.8), (-0.05, 0.28))

ANIMATIONS = {
    "idle": [Beat(phase) for phase in _PHASES],
    "attack": [Beat(phase, *weights) for phase, weights in zip(_PHASES, _ATTACK, strict=True)],
    "hurt": [Beat(_PHASES[1], flinch=1), Beat(_PHASES[2], flinch=0.5)],
    "death": [
        Beat(phase, flinch=1.15, collapse=collapse)
        for phase, collapse in zip(_PHASES, (0, 0.22, 0.44, 0.64, 0.82, 1), strict=True)
    ],
}
CAST = [
    Beat(phase, cast=cast) for phase, cast in zip(_PHASES, (0.3, 0.65, 0.9, 1.05, 0.9, 0.35), strict=True)
]
