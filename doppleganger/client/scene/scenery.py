"""The scenery is the map's props. A prop that hides a fighter fades, and a thicket is drawn dull."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from operator import itemgetter

import numpy as np
from PIL import Image
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import GOLD, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.depth import Standing, depth_of, draw_in_order
from doppleganger.client.scene.tile_art import NOTHING, Flipbook, Scattered, flipbook
from doppleganger.core.isometric import TILE_HEIGHT, TILE_WIDTH, to_pixels
from doppleganger.maps.placements import Prop
from doppleganger.maps.zone_map import ZoneMap

_FADED = 0.3
_FADES_PER_SECOND = 4
_BODY_POINTS = ((0, 0.2), (0, 0.35), (-6, 0.5), (6, 0.5), (-6, 0.75), (6, 0.75), (0, 0.8))
"""Each point of a body is given as pixels to the side, and a share of the figure's height."""
_HIDDEN_POINTS = 2
_FIGURES_A_FRAME = 4
_OPEN, _THICKET = 1.5, 2.5
"""Props that cover the ground so many times over are left as they are, or are as dull as can be."""
_MOST_DULL = 0.42
_DULL_GREY = 0.65 * np.array([0.3, 0.59, 0.11])


@dataclass(slots=True, eq=False)
class _Placed:
    prop: Prop
    box: Box
    book: Flipbook
    tint: Colour
    phase: float
    """The animation is offset by these seconds, so that the palms do not all sway as one."""
    depth: float
    opacity: float = 1.0
    dull: bool = False


class Scenery:
    def __init__(
        self, props: Sequence[Prop], dullness: float = 0, vivid: Container[Prop | None] = ()
    ) -> None:
        """Standing props lose a share of their colour, except the `vivid` ones."""
        flat = [_placed(prop, flipbook(prop.tile, prop.gid, "whole")) for prop in props if prop.flat]
        upright = [prop for prop in props if not prop.flat]
        bodies = [_placed(prop, flipbook(prop.tile, prop.gid, "body")) for prop in upright]
        shadows = [
            _Placed(
                each.prop,
                each.box,
                flipbook(each.prop.tile, each.prop.gid, "shadow"),
                each.tint,
                each.phase,
                each.depth,
            )
            for each in bodies
        ]
        for each in bodies:
            each.dull = dullness > 0 and each.prop not in vivid
        self._dulled = cache(partial(_dulled, dullness))
        self._lying = Scattered([(each.box, each) for each in flat + shadows])
        self._upright = Scattered([(each.box, each) for each in bodies])
        self._by_prop = {each.prop: each for each in flat + bodies}
        self.absent: set[Prop] = set()
        """These props are not drawn for now, as when a gate is open."""
        self._seconds = 0.0
        self._turn = 0
        self._faded: set[_Placed] = set()
        self._hiders: list[set[_Placed]] = []

    def update(self, seconds: float, figures: Sequence[tuple[Vec2d, int]]) -> None:
        """Fade the props that hide `figures`, each of which is a place and a height in pixels."""
        self._seconds += seconds
        step = _FADES_PER_SECOND * seconds
        # In a crowd, only a share of the figures is checked in each frame.
        shares = -(-len(figures) // _FIGURES_A_FRAME)
        self._turn += 1
        share = figures[self._turn % shares :: shares] if shares else ()
        self._hiders = [
            *self._hiders,
            {placed for at, height in share for placed in self._hiding(at, height)},
        ][-max(shares, 1) :]
        hiding: set[_Placed] = set().union(*self._hiders)
        for placed in hiding | self._faded:
            hides = placed in hiding
            placed.opacity = max(_FADED, placed.opacity - step) if hides else min(1.0, placed.opacity + step)
        self._faded = {placed for placed in hiding | self._faded if placed.opacity < 1}

    def pieces_under(self, box: Box) -> list[Piece]:
        """Return what lies flat in a box, placed in the zone's pixels."""
        return [(each.book.at(0), each.box.x, each.box.y, each.tint) for each in self._lying.within(box)]

    def draw_lying(self, canvas: Canvas, view: Box, lit: Prop | None) -> None:
        lying = self._looks(canvas, view, self._lying.within(view), lit if lit and lit.flat else None)
        draw_in_order(canvas, map(itemgetter(1), lying))

    def standing(self, canvas: Canvas, view: Box, lit: Prop | None) -> list[Standing]:
        return self._looks(canvas, view, self._upright.within(view), lit)

    def picture_of(self, prop: Prop, view: Box) -> tuple[Sprite, int, int]:
        """Return the prop's sprite, and where on the canvas it is drawn."""
        placed = self._by_prop[prop]
        return self._frame(placed), placed.box.x - view.x, placed.box.y - view.y

    def _hiding(self, at: Vec2d, height: int) -> Iterator[_Placed]:
        x, y = whole(to_pixels(at))
        for placed in self._upright.within(Box(x - 6, y - height, 12, height)):
            if placed.depth > depth_of(at):
                frame, left, top = placed.book.at(0), x - placed.box.x, y - placed.box.y
                covered = 0
                for across, up in _BODY_POINTS:
                    covered += frame.covers(left + across, top - round(up * height), 1)
                    if covered == _HIDDEN_POINTS:
                        yield placed
                        break

    def _frame(self, placed: _Placed) -> Sprite:
        return placed.book.at(self._seconds + placed.phase)

    def _looks(self, canvas: Canvas, view: Box, props: list[_Placed], lit: Prop | None) -> list[Standing]:
        looks: list[Standing] = []
        left, top, absent = view.x, view.y, self.absent
        for placed in props:
            frame = placed.book.only_frame or placed.book.at(self._seconds + placed.phase)
            if frame is NOTHING or placed.prop in absent:
                continue
            if placed.dull:
                frame = self._dulled(frame)
            x, y, tint = placed.box.x - left, placed.box.y - top, placed.tint
            if placed.prop is lit:
                looks.append((placed.depth, partial(canvas.outline, frame, x, y, GOLD)))
            elif placed.opacity < 1:
                tint = tint.faded(placed.opacity)
            looks.append((placed.depth, (frame, x, y, tint)))
        return looks


def dullness_for(zone_map: ZoneMap) -> float:
    """Return how much colour a zone's props must lose, for enemies to stand out among them."""
    pictures = (prop.tile.picture for prop in zone_map.props if not prop.flat)
    ground = zone_map.tiled.width * zone_map.tiled.height * TILE_WIDTH * TILE_HEIGHT / 2
    thickness = sum(picture.width * picture.height for picture in pictures) / ground
    return _MOST_DULL * min(max((thickness - _OPEN) / (_THICKET - _OPEN), 0), 1)


def _dulled(dullness: float, frame: Sprite) -> Sprite:
    """Grade a frame once, since untinted sprites are drawn faster."""
    matrix = np.pad(np.eye(3) * (1 - dullness) + _DULL_GREY * dullness, ((0, 0), (0, 1)))
    image = Image.fromarray(frame.pixels)
    graded = image.convert("RGB").convert("RGB", tuple(matrix.ravel().tolist()))
    graded.putalpha(image.getchannel("A"))
    return replace(frame, pixels=np.asarray(graded))


def _placed(prop: Prop, book: Flipbook) -> _Placed:
    box = Box(*whole(prop.corner), prop.tile.picture.width, prop.tile.picture.height)
    phase = 0 if prop.flat else (box.x * 0.37 + box.y * 0.61) % 5
    # WHITE itself is drawn sooner than a colour that equals it.
    tint = WHITE if prop.tile.tint == WHITE else Colour(*prop.tile.tint)
    return _Placed(prop, box, book, tint, phase, depth_of(prop.at))
