"""What a surface looks like: its ramp of tones, and the patterns on it."""

import colorsys
import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from baker.solid.space import Floats

Rgb: TypeAlias = tuple[int, int, int]
Colour: TypeAlias = str | Rgb
Pattern: TypeAlias = Callable[[Floats], NDArray[Any]]

DARKEST, BASE, LIGHTEST, GLINT, OUTLINE = 0, 3, 4, 5, 6

_VIOLET_HUE, _YELLOW_HUE = 0.74, 0.15
# For each tone below the base: hue shift, added saturation, value, and share of the ambient violet.
_SHADES = ((0.06, 0.16, 0.47, 0.26), (0.04, 0.12, 0.69, 0.15), (0.018, 0.07, 0.87, 0.06))
_AMBIENT, _INK, _SUNLIGHT = (62, 40, 118), (30, 16, 44), (255, 253, 232)


@dataclass(frozen=True)
class Material:
    """A surface. Patterns get an (n, 3) array of points, in the shape's coordinates before any transform."""

    colour: Colour
    gloss: float = 0.0
    """From 0 to 1: the size of a near-white highlight."""
    glow: bool = False
    """Ignores light, shadow and contact."""
    shift: Pattern | None = None
    """Whole tones to add at each point: -1 for a seam, +1 for a worn edge."""
    pick: Pattern | None = None
    """The colour at each point: 0 or False for `colour`, 1 or True for the first of `others`, and so on."""
    others: tuple[Colour, ...] = ()
    outline: bool = True
    steps: tuple[float, float, float] = (-0.05, 0.36, 0.79)
    """How squarely the surface must face the light (a cosine) to reach tones 2, 3 and 4."""
    tones: tuple[Colour, Colour, Colour, Colour, Colour] | None = None
    """A ramp, dark to light, to use instead of the one derived from `colour`."""


def rgb(colour: Colour) -> Rgb:
    """Accepts "rrggbb", "#rrggbb" or a triple."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#")) if isinstance(colour, str) else colour
    return red, green, blue


def ramp(colour: Colour) -> tuple[Rgb, ...]:
    """Five tones, dark to light, of which the fourth is `colour`: shadows lean violet, the light yellow."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in rgb(colour)))
    # Greys have no hue to deepen; the ambient violet alone tints their shadows.
    vividness = min(1.0, saturation * 4)
    shades = [
        _mix(
            _from_hsv(_toward(hue, _VIOLET_HUE, turn), saturation + add * vividness, value * dim),
            _AMBIENT,
            share,
        )
        for turn, add, dim, share in _SHADES
    ]
    light = _from_hsv(_toward(hue, _YELLOW_HUE, 0.022), saturation * 0.88, value * 1.1 + 0.05)
    return (*shades, rgb(colour), _mix(light, _SUNLIGHT, 0.08))


@functools.lru_cache(maxsize=1024)
def swatches(material: Material) -> NDArray[np.uint8]:
    """A row for each of the material's colours: five tones, the glint, the outline."""
    first = tuple(map(rgb, material.tones)) if material.tones else ramp(material.colour)
    rows = [
        (
            *tones,
            _mix(tones[LIGHTEST], _SUNLIGHT, 0.75),
            _mix(tones[DARKEST], _INK, 0.1 if material.glow else 0.45),
        )
        for tones in (first, *map(ramp, material.others))
    ]
    return np.array(rows, dtype=np.uint8)


def _toward(hue: float, target: float, step: float) -> float:
    gap = (target - hue + 0.5) % 1 - 0.5
    return (hue + max(-step, min(step, gap))) % 1


def _from_hsv(hue: float, saturation: float, value: float) -> Rgb:
    red, green, blue = colorsys.hsv_to_rgb(hue, min(saturation, 1.0), min(value, 1.0))
    return round(red * 255), round(green * 255), round(blue * 255)


def _mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(one + (other - one) * share) for one, other in zip(first, second, strict=True))
    return red, green, blue
