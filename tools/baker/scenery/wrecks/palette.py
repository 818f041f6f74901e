"""The materials of the Wrecks, and the moonlight that fits daylight props to stand among them."""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.scenery import tideline
from baker.scenery.surfaces import mottle, planked
from baker.sheet import Frame
from baker.solid import Floats, Material, Model
from baker.terrain.night_shore import SEA, swapped
from baker.terrain.water import TROPICAL

TIMBER = Material(
    "745a68", tones=("261c40", "3e2e4a", "584258", "745a68", "968082"), steps=(-0.35, 0.1, 0.68)
)
SPAR = replace(TIMBER, shift=lambda at: -1 * (mottle(at * (1, 1, 0.15), 2) > 0.9))
TRIM = Material("94805e", tones=("342844", "544450", "746258", "94805e", "ac9c78"))
CORD = Material("a09890", outline=False)
BLACK_IRON = Material("45436a", gloss=0.3)
SAILCLOTH = Material(
    "b4b6cc", tones=("453c68", "6c6890", "9290b2", "b4b6cc", "d2dcdc"), steps=(-0.2, 0.15, 0.5)
)
BLACK_ROCK = Material(
    "4c486e", tones=("1d1736", "2b2548", "3a355a", "4e4b70", "73759a"), steps=(-0.1, 0.25, 0.7)
)
HOLLOW = Material("1d1634", glow=True)
WITCHLIGHT = Material("7dffb0", glow=True, tones=("1f6a5c", "30a878", "50dc94", "7dffb0", "dcffe4"))
WEED, CRIMSON, TEAL, BARNACLE = "47766a", "80405f", "3f7080", "a8a8b8"

_MOON_TINT, _MOON_HAZE = np.array((0.72, 0.74, 0.76)), np.array((12, 10, 32))


def strakes(paint: str, band: tuple[float, float], width: float = 8) -> Material:
    """A hull's side: a band of flaking paint between two heights, and weed and barnacles at the foot."""

    def stains(at: Floats) -> Floats:
        tide = at[:, 2] + 3 * mottle(at * (1, 1, 0.3), 6)
        painted = (at[:, 2] > band[0]) & (at[:, 2] < band[1]) & (mottle(at * (0.3, 0.3, 1), 4) > -1)
        return np.select([(tide < 15) & (mottle(at, 1.4) > 1.7), tide < 9, painted], [3, 2, 1])

    return replace(planked(TIMBER, 2, width), pick=stains, others=(paint, WEED, BARNACLE))


def above_ground(model: Model) -> Model:
    """Without what lies under the sand or the water."""
    parts = (
        replace(part, shape=part.shape.sliced(part.transform.undo((0, 0, 0)), -part.transform.rotation[2]))
        for part in model.parts
    )
    return Model.of(parts, model.stamps)


def moonlit(frame: Frame) -> Frame:
    """A daylight picture, paler in colour, dimmer and bluer."""
    pixels = np.array(frame.image)
    body = pixels[..., 3] == 255
    colours = pixels[body, :3]
    pixels[body, :3] = (0.6 * colours + 0.4 * colours.mean(axis=1, keepdims=True)) * _MOON_TINT + _MOON_HAZE
    return Frame(Image.fromarray(pixels), frame.anchor)


def awash(frame: Frame, radii: tuple[float, float], turn: float = 0, bob: int = 0) -> list[Frame]:
    """With the night sea's foam round it."""
    foam = {TROPICAL[-1]: SEA[-2], TROPICAL[-2]: SEA[-3]}
    return [Frame(swapped(each.image, foam), each.anchor) for each in tideline.awash(frame, radii, turn, bob)]
