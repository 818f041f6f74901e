"""Paints a traced model: flat tones, contact lines, stamps, outline and shadow."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from baker.sheet import Frame
from baker.solid import shadows
from baker.solid.camera import Camera
from baker.solid.materials import BASE, DARKEST, GLINT, LIGHTEST, OUTLINE, rgb, swatches
from baker.solid.model import Model, Part, Stamp
from baker.solid.space import unit
from baker.solid.tracing import FAR, NOTHING, Surface, Window, bounding_corners, normals, trace

Pixels: TypeAlias = NDArray[np.uint8]

_ISOMETRIC = Camera()


def render(
    model: Model,
    camera: Camera = _ISOMETRIC,
    *,
    occluders: Model | None = None,
    outline: bool = True,
    contact_gap: float = 2.5,
    self_shadow: bool = False,
    ground_shadow: bool = False,
) -> Frame:
    """Draw a model, trimmed and anchored at its origin.

    `occluders` hide what is behind them but are not drawn, which makes a layer to lay over their own picture.
    A part darkens the pixels that border it and lie more than `contact_gap` behind it.
    """
    if not model.parts:
        return Frame(Image.new("RGBA", (1, 1)))
    parts = model.parts + (occluders.parts if occluders else ())
    surface = trace(parts, camera, _canvas(model.parts, camera, ground_shadow))
    sun = shadows.sun_view(parts, camera.to_model(shadows.LIGHT)) if self_shadow else None
    picture, inks = _shade(model.parts, surface, _contacts(parts, surface, contact_gap), sun)
    for stamp in model.stamps:
        _press(stamp, picture, surface, parts)
    if outline:
        _outline(picture, inks, surface)
    if ground_shadow:
        shadow = shadows.ground_shadow_mask(model.parts, camera, surface.window)
        picture[shadow & (picture[..., 3] == 0) & (surface.owner == NOTHING)] = shadows.GROUND_SHADOW
    return Frame(Image.fromarray(picture), (-surface.window.left, -surface.window.top)).trimmed()


def _canvas(parts: Sequence[Part], camera: Camera, ground_shadow: bool) -> Window:
    corners = bounding_corners(parts)
    if ground_shadow:
        corners = np.vstack([corners, shadows.onto_ground(corners, camera.to_model(shadows.GROUND_LIGHT))])
    return Window.around(camera.project(corners), margin=2)


def _neighbours(*grids: NDArray[Any]) -> Iterator[list[NDArray[Any]]]:
    """The grids as seen one pixel away, in each of four directions. The canvas's margin absorbs the wrap."""
    for step, axis in ((1, 0), (1, 1), (-1, 1), (-1, 0)):
        yield [np.roll(grid, step, axis) for grid in grids]


def _contacts(parts: Sequence[Part], surface: Surface, gap: float) -> NDArray[np.bool_]:
    """The pixels where another piece passes in front."""
    numbers: dict[str | int, int] = {}
    pieces = [numbers.setdefault(part.weld or index, index) for index, part in enumerate(parts)]
    piece = np.array([*pieces, NOTHING])[surface.owner]
    behind = np.zeros(piece.shape, dtype=np.bool_)
    for other_piece, other_depth in _neighbours(piece, surface.depth):
        behind |= (other_piece != piece) & (surface.depth - other_depth > gap)
    return behind


def _shade(
    parts: Sequence[Part], surface: Surface, contacts: NDArray[np.bool_], sun: Surface | None
) -> tuple[Pixels, Pixels]:
    """The shaded picture, and another that holds the colour in which each pixel would be outlined."""
    picture = np.zeros((*surface.owner.shape, 4), dtype=np.uint8)
    inks = np.zeros_like(picture)
    rows, columns = np.nonzero((surface.owner != NOTHING) & (surface.owner < len(parts)))
    owners = surface.owner[rows, columns]
    for index in np.unique(owners):
        part, pixels = parts[index], (rows[owners == index], columns[owners == index])
        material = part.material
        tones = _tones(part, surface, pixels, contacts[pixels], sun)
        picks = material.pick(part.transform.undo(surface.points(pixels))).astype(int) if material.pick else 0
        picture[*pixels, :3], picture[*pixels, 3] = swatches(material)[picks, tones], 255
        inks[*pixels, :3], inks[*pixels, 3] = swatches(material)[picks, OUTLINE], 255 * material.outline
    return picture, inks


def _tones(
    part: Part,
    surface: Surface,
    pixels: tuple[NDArray[np.intp], ...],
    in_contact: NDArray[np.bool_],
    sun: Surface | None,
) -> NDArray[np.intp]:
    material, points = part.material, surface.points(pixels)
    local_points = part.transform.undo(points)
    shift = material.shift(local_points).astype(np.intp) if material.shift else 0
    if material.glow:
        return np.full(len(points), np.clip(BASE + shift, DARKEST, LIGHTEST), dtype=np.intp)
    facing, light = normals(part, local_points), surface.camera.to_model(shadows.LIGHT)
    tones = np.digitize(facing @ light, material.steps) + 1
    shadowed = shadows.in_shadow(sun, points + facing) if sun else np.zeros_like(in_contact)
    tones = np.where(shadowed, np.clip(tones - 1, 1, BASE - 1), tones)
    tones = np.where(in_contact, np.minimum(tones - 1, 1), tones)
    glinting = facing @ unit(light - surface.camera.axes[2]) > 1 - 0.1 * material.gloss
    return np.where(glinting & ~shadowed & ~in_contact, GLINT, np.clip(tones + shift, DARKEST, LIGHTEST))


def _press(stamp: Stamp, picture: Pixels, surface: Surface, parts: Sequence[Part]) -> None:
    x, y, depth = surface.camera.project(stamp.position)
    left = math.floor(x - len(stamp.rows[0]) / 2 + 0.5 + 1e-6) - surface.window.left
    top = math.floor(y - len(stamp.rows) / 2 + 0.5 + 1e-6) - surface.window.top
    for row, keys in enumerate(stamp.rows, top):
        for column, key in enumerate(keys, left):
            on_canvas = 0 <= row < surface.window.height and 0 <= column < surface.window.width
            if key not in stamp.colours or not on_canvas or not picture[row, column, 3]:
                continue
            near = abs(surface.depth[row, column] - depth) <= stamp.tolerance
            if near and stamp.onto in (None, parts[surface.owner[row, column]].weld):
                picture[row, column, :3] = rgb(stamp.colours[key])


def _outline(picture: Pixels, inks: Pixels, surface: Surface) -> None:
    """Ink each empty pixel from its nearest painted neighbour, unless an occluder there is nearer still."""
    empty = picture[..., 3] == 0
    nearest = np.where(surface.owner == NOTHING, FAR, surface.depth - 1)
    for ink, depth in _neighbours(inks, surface.depth):
        inked = empty & (ink[..., 3] > 0) & (depth < nearest)
        picture[inked], nearest[inked] = ink[inked], depth[inked]
