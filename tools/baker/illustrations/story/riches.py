"""Heaps of gold, a brimming chest, and the ring."""

import math
from dataclasses import replace

import numpy as np

from baker.effects.treasure import GOLD, chest_model
from baker.illustrations.canvas import Canvas, Mask, outline
from baker.solid import Material, Model, Part, capsule, cylinder, ellipsoid, rock, torus

_COINS = ("#3c1c30", "#602c30", "#8c482c", "#b86c28", "#e09830", "#f8c03c", "#ffe070", "#fff8c0")
_GEMS = ("f03858", "38d8c8", "9858f0", "58d858")
_COIN = (".aaaa.", "abbbbb", "cbbbbc", ".cccc.")
_GEM = (".kkk.", "kwggk", "kgggk", ".kgk.", "..k..")


def draw_heap(canvas: Canvas, summit: tuple[int, int], spread: int, foot: int, brightness: float) -> Mask:
    """`brightness` is the tone of its top, from 0 to 7."""
    x, y = summit
    random = np.random.default_rng(x + y)
    slope = 1 - np.exp(-((np.abs(canvas.x - x) / spread) ** 1.5) * 2.4)
    top = y + (foot - y) * slope * 1.1 + np.sin(canvas.x / 13 + x) * 1.5
    heap: Mask = (canvas.y > top) & (canvas.y < foot + 12 * (1 - slope) ** 0.5) & (top < foot)
    inward = np.sign(canvas.size[0] / 2 - x)
    level = brightness - (canvas.y - top) / 34 + inward * (canvas.x - x) / spread * 1.3
    canvas.fill(outline(heap), _COINS[max(int(brightness) - 4, 0)])
    canvas.bands(heap, level - 0.8, _COINS, dither=0.3)
    spots = np.argwhere(heap[4:-4, 4:-4]) + 4
    for row, column in sorted(random.choice(spots, len(spots) // 26).tolist()):
        tone = int(np.clip(level[row, column] + random.uniform(-0.7, 0.9), 1, 6))
        canvas.stamp(
            _COIN,
            (column - 3, row - 2),
            {"a": _COINS[tone + 1], "b": _COINS[tone], "c": _COINS[max(tone - 2, 0)]},
        )
    for number, (row, column) in enumerate(random.choice(spots, len(spots) // 900 * (brightness > 4))):
        canvas.stamp(
            _GEM, (column - 2, row - 2), {"k": "#44203c", "w": "#ffffff", "g": f"#{_GEMS[number % 4]}"}
        )
    return heap


def brimming_chest(*, crowned: bool) -> Model:
    random = np.random.default_rng(4)

    def on_top() -> tuple[float, float, float]:
        x, y = random.uniform(-9, 9), random.uniform(-5.5, 3)
        return x, y, 9.8 + 3.6 * math.sqrt(max(1 - (x / 10.5) ** 2 - (y / 6.5) ** 2, 0))

    coin = Model.of(Part(cylinder((0, 0, 0), (0, 0, 0.35), 1), GOLD))
    return Model.of(
        chest_model(108),
        Part(ellipsoid((0, 0, 9.4), (10.3, 6.3, 3.6)), replace(GOLD, gloss=0)),
        (coin.turned(*random.uniform((0, -30), (50, 30))).moved(on_top()) for _ in range(46)),
        (
            Part(rock(on_top(), 1.2, seed, facets=9), Material(gem, gloss=0.7))
            for seed, gem in enumerate(_GEMS)
        ),
        _crown().turned(x=6, y=12).moved((1, -1, 13.4)) if crowned else (),
    )


def _crown() -> Model:
    points = [(2.8 * math.cos(turn), 2.8 * math.sin(turn)) for turn in np.arange(6) * math.tau / 6]
    return Model.of(
        Part(ellipsoid((0, 0, 1), (2.5, 2.5, 2.2)), Material("c82850")),
        Part(torus((0, 0, 0.3), 2.8, 0.75), Material("fff0f0")),
        (Part(capsule((x, y, 1), (x * 1.2, y * 1.2, 4.2), 0.8, 0.3), GOLD) for x, y in points),
    )


def ring() -> Model:
    """It is a skull of green stone on a band of tarnished silver."""
    silver = Material("9c9cb8", gloss=0.6)
    stone, socket = Material("38e8d4", gloss=0.7), Material("143470", glow=True)
    return Model.of(
        Part(torus((0, 0, 0), 2.3, 0.6, (0, 1, 0)), silver),
        Part(ellipsoid((0, 0, 4.3), (2.1, 1.8, 1.9)), stone, "skull"),
        Part(ellipsoid((0, -0.4, 2.8), (1.3, 1.2, 1)), stone, "skull"),
        (Part(ellipsoid((x, -1.5, 4), (0.55, 0.4, 0.62)), socket, "skull") for x in (-1.15, 0.45)),
    )
