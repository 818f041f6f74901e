"""Magordito's arena: a round platform of ringed paving, inlaid with his circle."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from baker.scenery.surfaces import TILE, mottle
from baker.sheet import Frame
from baker.terrain.cell import Field, Mask
from baker.terrain.drowned_town import FLAGS, QUAY_HEIGHT, WATER

RADIUS = 6.4
"""In tiles."""

# Duller than his spells, whose marks must show on top of it.
_GROOVE, _INLAY, _EMBER = "#463060", "#845498", "#a468b0"
_RING_WIDTH = 0.5
_RUNES = 28
_STAR_POINTS = 7
_OUTER, _INNER, _EYE = 5.0, 4.2, 1.25


def ritual_floor() -> Frame:
    half_width = int(RADIUS * TILE) + 4
    half_height = half_width // 2 + QUAY_HEIGHT + 4
    rows, columns = np.mgrid[-half_height:half_height, -half_width:half_width] + 0.5
    x, y = columns / TILE, 2 * rows / TILE
    pixels = np.zeros((*x.shape, 4), np.uint8)
    _paint_wall(pixels, x, y)
    _shade(pixels, np.hypot(x, y) < RADIUS, _paving(x, y))
    lines = _circle(x, y)
    wear = _blotches(x, y, 30)
    _fill(pixels, np.roll(lines, -1, axis=0), _GROOVE)
    _fill(pixels, lines, _INLAY)
    _fill(pixels, lines & (wear > 0.3), _EMBER)
    return Frame(Image.fromarray(pixels), (half_width, half_height))


def _fill(pixels: NDArray[np.uint8], where: Mask, colour: str) -> None:
    pixels[where] = ImageColor.getcolor(colour, "RGBA")


def _shade(pixels: NDArray[np.uint8], where: Mask, tones: Field) -> None:
    for tone, colour in enumerate(FLAGS):
        _fill(pixels, where & (np.clip(tones, 0, len(FLAGS) - 1) == tone), colour)


def _blotches(x: Field, y: Field, size: float, seed: int = 0) -> Field:
    points = np.column_stack([x.ravel(), y.ravel(), np.zeros(x.size)]) * TILE
    return mottle(points, size, seed).reshape(x.shape)


def _paint_wall(pixels: NDArray[np.uint8], x: Field, y: Field) -> None:
    def within(drop: int) -> Mask:
        return np.asarray(np.hypot(x, y - 2 * drop / TILE) < RADIUS)

    _fill(pixels, within(QUAY_HEIGHT + 1) & (_blotches(x, y, 9) > -0.5), WATER[5])
    _fill(pixels, within(-1), FLAGS[0])
    for drop in range(QUAY_HEIGHT, 0, -1):
        joint = (drop % 4 == 0) | ((x * TILE + 8 * (drop // 4)) % 16 < 1)
        _shade(pixels, within(drop), 1.0 + (x < 0) - joint)


def _paving(x: Field, y: Field) -> Field:
    reach = np.hypot(x, y)
    ring, outward = np.divmod((RADIUS - reach) / _RING_WIDTH, 1)
    count = np.maximum(np.round((RADIUS - (ring + 0.5) * _RING_WIDTH) * 8), 1)
    slab, along = np.divmod((np.arctan2(y, x) / (2 * np.pi) + ring * 0.37) % 1 * count, 1)
    chance = np.sin(slab * 12.9 + ring * 78.2) * 437 % 1
    band = (reach > _INNER) & (reach < _OUTER)
    tones = np.where(ring == 0, 6.0, 4.0 - (reach < _OUTER)) + (chance > 0.8) + (outward > 0.86)
    cracks = (np.abs(_blotches(x, y, 34, 1)) < 0.035) & (_blotches(x, y, 50, 2) > 0.3)
    joints = (outward < 0.08) | (along < 0.04) | cracks
    tones = np.where(joints, np.where(ring == 0, 3, 2), tones) - (_blotches(x, y, 2.5) > 1.8)
    return np.asarray(np.where(band | (reach < _EYE), 2.0 - cracks, tones))


def _circle(x: Field, y: Field) -> Mask:
    """Rings, a band of runes, a seven-pointed star and an eye."""
    reach, turn = np.hypot(x, y), np.arctan2(x, -y)
    lines = np.zeros(x.shape, np.bool_)
    for radius, half in ((_OUTER, 0.05), (_OUTER + 0.17, 0.022), (_INNER, 0.04), (_EYE, 0.04)):
        lines |= np.abs(reach - radius) < half
    for point in np.arange(_STAR_POINTS) * 2 * np.pi / _STAR_POINTS:
        chord = reach * np.cos(turn - point) - _INNER * np.cos(2 * np.pi / _STAR_POINTS)
        lines |= (np.abs(chord) < 0.035) & (reach < _INNER)
    lid = np.hypot(x, np.abs(y) + 0.62)
    lines |= (np.abs(lid - 1.25) < 0.04) | (np.hypot(x * 2.6, y) < 0.48)
    rune, along = np.divmod(turn / (2 * np.pi) % 1 * _RUNES, 1)
    across, up = (along - 0.5) * 2 * np.pi * reach / _RUNES, reach - (_INNER + _OUTER) / 2
    strokes = (across, up - 0.2, across - up, np.abs(across) - 0.22, across + up, np.hypot(across, up) - 0.17)
    chosen = np.random.default_rng(3).permuted(np.tile(np.arange(6) < 2, (_RUNES, 1)), axis=1)
    for index, stroke in enumerate(strokes):
        drawn = chosen[rune.astype(int) % _RUNES, index] & (np.abs(stroke) < 0.04)
        lines |= drawn & (np.abs(across) < 0.26) & (np.abs(up) < 0.25)
    return lines
