"""Clouds lit by a low sun."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from baker.illustrations.canvas import Canvas, Mask, shifted


class CloudLight(NamedTuple):
    """Where the sun is, and the nine tones that it gives a cloud, darkest first."""

    x: int
    tones: Sequence[str]


def draw_bank(
    canvas: Canvas, sun: CloudLight, base: int, light: float, towers: tuple[tuple[int, int], ...], seed: int
) -> None:
    """Billows are heaped from the top down, so that each lower one cuts a lit edge into those behind."""
    random = np.random.default_rng(seed + 10)
    billows = [
        (base - rise + radius * 0.8, x + random.uniform(-1, 1) * (6 + (height - rise) * 0.3), radius)
        for x, height in towers
        for rise in range(height, 0, -15)
        for radius in [min(height * 0.75, random.uniform(19, 31))]
    ]
    above_base = canvas.y < base + canvas.noise(seed, 30, 1) * 2
    toward_sun = 1 if towers[0][0] < sun.x else -1
    warmth = light + np.exp(-np.abs(canvas.x - sun.x) / 260) * 2.2 - np.clip(canvas.y - base + 50, 0, 50) / 60
    for y, x, radius in sorted(billows):
        billow = billow_at(canvas, (x, y), radius, random) & above_base
        lit = np.zeros(billow.shape)
        for reach in (0.07, 0.22, 0.48):
            lit += ~np.roll(
                billow, (round(radius * reach * 0.45), -round(radius * reach) * toward_sun), (0, 1)
            )
        # The light fades toward each billow's underside, which melts it into the bank.
        lit *= np.clip((y + radius * 0.5 - canvas.y) / (radius * 0.5), 0, 1)
        canvas.bands(billow, warmth + np.round(lit), sun.tones, dither=0.2)


def billow_at(
    canvas: Canvas, centre: tuple[float, float], radius: float, random: np.random.Generator
) -> Mask:
    mask = canvas.ellipse(centre, radius * 1.2, radius * 0.7)
    for angle in np.linspace(-0.2, np.pi + 0.2, 8) + random.uniform(-0.15, 0.15, 8):
        lobe = (centre[0] + np.cos(angle) * radius * 1.1, centre[1] - np.sin(angle) * radius * 0.6)
        size = radius * random.uniform(0.22, 0.44)
        mask |= canvas.ellipse(lobe, size * 1.15, size)
    return mask


def draw_streak(
    canvas: Canvas, sun: CloudLight, centre: tuple[int, int], reach: int, thickness: int, seed: int
) -> None:
    random = np.random.default_rng(seed + 40)
    cloud = canvas.ellipse(centre, reach, thickness * 0.3)
    for _ in range(6):
        offset = random.uniform(-0.6, 0.6)
        wisp = (centre[0] + offset * reach, centre[1] + random.uniform(-1, 0.5) * thickness)
        cloud |= canvas.ellipse(wisp, reach * random.uniform(0.2, 0.45), thickness * 0.45)
    underside = sum(~shifted(cloud, 0, -depth) * 1.0 for depth in (1, 3))
    canvas.bands(
        cloud, np.interp(centre[1], (50, 100, 180, 270), (1, 2, 4, 5.5)) + np.asarray(underside), sun.tones
    )
