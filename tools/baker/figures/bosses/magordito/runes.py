"""Magordito's lasting magic, which is written in runes: the cursed ground and his shield."""

import math

import numpy as np

from baker.effects.canvas import Canvas, Mask, Spot, polar
from baker.figures.bosses.eruptions import TILE
from baker.figures.bosses.fire import HEX, Flame
from baker.figures.rig import cycle
from baker.sheet import Frame
from baker.solid import FACINGS, Floats

CURSE_RADIUS = 1.3 * TILE
GLOOM = "381050"

_RUNES = (
    ("#...#", ".###.", "..#..", ".#.#.", "..#.."),
    (".###.", "#...#", "#.#.#", "#..#.", ".#..."),
    ("..#..", ".#.#.", "#.#.#", ".#.#.", "..#.."),
    ("#.#.#", "#.#.#", ".###.", "..#..", "..#.."),
    (".#..#", ".#.#.", "####.", ".#.#.", ".#..#"),
    ("..#..", ".#.#.", "#####", "..#..", ".#.#."),
)
_WALL_RADIUS, _WALL_HEIGHT, _WALL_SPAN = 0.9 * TILE, 36, math.radians(150)
_PANELS = 7


def _rune(canvas: Canvas, index: int, at: Spot) -> Mask:
    glyph = np.pad(np.array([list(row) for row in _RUNES[index % len(_RUNES)]]) == "#", 1)
    rows = np.clip(np.floor(canvas.y - round(at[1])) + 3, 0, 6).astype(int)
    columns = np.clip(np.floor(canvas.x - round(at[0])) + 3, 0, 6).astype(int)
    inked: Mask = glyph[rows, columns]
    return inked


def sigil(canvas: Canvas, phase: float, strength: float = 1) -> None:
    """A ring of runes round a five-pointed star."""
    distance, _ = canvas.on_ground()
    alpha, inner = round(255 * strength), CURSE_RADIUS - 19
    canvas.paint(distance < CURSE_RADIUS, GLOOM, round(205 * strength))
    canvas.paint(distance < inner, "701880", round((175 + 25 * math.sin(phase)) * strength))
    points = [polar(inner, math.tau * (0.25 + 0.4 * corner), 0.5) for corner in range(6)]
    for corner in range(5):
        canvas.paint(canvas.streak(points[corner], points[corner + 1], 0.7, 0.7), HEX.body, alpha)
    canvas.paint(np.abs(distance - inner) < 1.1, HEX.body, alpha)
    canvas.paint(np.abs(distance - CURSE_RADIUS + 2) < 1.4, HEX.body, alpha)
    for index in range(18):
        lit = math.cos(index * math.tau / 6 - phase)
        colour = HEX.heart if lit > 0.9 else HEX.bright if lit > 0 else HEX.body
        canvas.paint(
            _rune(canvas, index, polar(CURSE_RADIUS - 10.5, index * math.tau / 18, 0.5)), colour, alpha
        )


def pool() -> list[Frame]:
    frames = []
    for phase in cycle(6):
        canvas = Canvas(round(CURSE_RADIUS) + 2)
        sigil(canvas, phase)
        for corner in range(5):
            at = polar(CURSE_RADIUS - 19, math.tau * (0.25 + 0.2 * corner), 0.5, 1)
            Flame(HEX, 2.8, 9, phase + 2 * corner).paint(canvas, at)
        frames.append(canvas.frame())
    return frames


def shields() -> dict[str, list[Frame]]:
    return {
        f"fx/shield/{facing}": [_shield(math.radians(yaw - 90), frame) for frame in range(4)]
        for facing, yaw in FACINGS.items()
    }


def _shield(bearing: float, frame: int) -> Frame:
    """A band along the ground shows its arc even where the wall is seen edge-on."""
    canvas = Canvas(72)
    distance, around = canvas.on_ground()
    guarded = np.abs(_turn_from(bearing, around)) < _WALL_SPAN / 2
    canvas.paint(guarded & (np.abs(distance - _WALL_RADIUS - 1) < 5), HEX.ink, 200)
    canvas.paint(guarded & (np.abs(distance - _WALL_RADIUS - 1) < 3), HEX.body)
    for half in (1, -1):
        _wall(canvas, bearing, half, frame)
    for panel in range(_PANELS):
        middle = bearing + _WALL_SPAN * ((panel + 0.5) / _PANELS - 0.5)
        for row, height in enumerate((11, 24) if abs(math.sin(middle)) > 0.35 else ()):
            colour = HEX.heart if (panel + 2 * row - frame) % 4 < 2 else HEX.bright
            canvas.paint(_rune(canvas, panel + 3 * row, polar(_WALL_RADIUS, middle, 0.5, height)), colour)
    for end in (-1, 1):
        x, y = polar(_WALL_RADIUS, bearing + end * _WALL_SPAN / 2, 0.5)
        canvas.paint(canvas.streak((x, y), (x, y - _WALL_HEIGHT), 2.2, 1.8), HEX.rim)
        canvas.paint(canvas.streak((x, y), (x, y - _WALL_HEIGHT), 1, 0.7), HEX.heart)
        Flame(HEX, 3.2, 10, frame * math.tau / 4 + end).paint(canvas, (x, y - _WALL_HEIGHT - 1))
    return canvas.frame()


def _wall(canvas: Canvas, bearing: float, half: int, frame: int) -> None:
    """The part that stands on the far (1) or the near (-1) half of its circle."""
    around = half * np.arccos(np.clip(canvas.x / _WALL_RADIUS, -1, 1))
    along = _turn_from(bearing, around) / _WALL_SPAN + 0.5
    up = -canvas.y - _WALL_RADIUS * np.sin(around) / 2
    within = along * _PANELS % 1
    below_top = _WALL_HEIGHT - 2 + 5 * np.sin(within * math.pi) - up
    wall = (np.abs(canvas.x) < _WALL_RADIUS) & (np.abs(along - 0.5) < 0.5) & (up > 0) & (below_top > 0)
    canvas.paint(wall, HEX.rim, 105)
    canvas.paint(wall & ((up - 4.5 * frame) % 18 < 4), HEX.body, 125)
    canvas.paint(wall & ((within < 0.08) | (up < 4) | (below_top < 4)), HEX.body, 190)
    canvas.paint(wall & ((up < 1.5) | (below_top < 1.6)), HEX.bright)


def _turn_from(bearing: float, around: Floats) -> Floats:
    return (around - bearing + math.pi) % math.tau - math.pi
