"""The scenery is the map's props. A prop that hides a fighter fades, and in a fight all of them grow dull."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.painter import Piece
from doppleganger.client.drawing.palette import GOLD, WHITE, Backdrop, Colour
from doppleganger.client.drawing.sprites import Sprite
from doppleganger.client.scene.camera import whole
from doppleganger.client.scene.depth import Standing, depth_of, draw_in_order
from doppleganger.client.scene.tile_art import NOTHING, Flipbook, Scattered, flipbook
from doppleganger.core.isometric import to_pixels
from doppleganger.maps.placements import Prop

_FADED = 0.3
_FADES_PER_SECOND = 4
_BODY_POINTS = ((0, 0.2), (0, 0.35), (-6, 0.5), (6, 0.5), (-6, 0.75), (6, 0.75), (0, 0.8))
"""Each point of a body is given as pixels to the side, and a share of the figure's height."""
_HIDDEN_POINTS = 2
_FIGURES_A_FRAME = 4
_BACKDROP = Backdrop(*WHITE)
_MOST_DULL = 0.5
_OPEN, _THICKET, _LEAST = 0.6, 1.5, 0.25
"""Props that would fill the view so many times need little dullness, as on a beach, or all of it."""
_DULLS_PER_SECOND = 0.6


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


class Scenery:
    def __init__(self, props: Sequence[Prop]) -> None:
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
        self._lying = Scattered([(each.box, each) for each in flat + shadows])
        self._upright = Scattered([(each.box, each) for each in bodies])
        self._by_prop = {each.prop: each for each in flat + bodies}
        self.absent: set[Prop] = set()
        """These props are not drawn for now, as when a gate is open."""
        self._seconds = 0.0
        self.dullness = 0.0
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

    def calm(self, seconds: float, view: Box, *, in_a_fight: bool) -> None:
        """Move toward the dullness that the view needs, slowly enough that the change is not noticed."""
        wanted = 0.0
        if in_a_fight:
            area = sum(each.box.width * each.box.height for each in self._upright.within(view))
            thickness = area / (view.width * view.height)
            wanted = min(max((thickness - _OPEN) / (_THICKET - _OPEN), _LEAST), 1) * _MOST_DULL
        step = _DULLS_PER_SECOND * seconds
        self.dullness = min(max(wanted, self.dullness - step), self.dullness + step)

    def pieces_under(self, box: Box) -> list[Piece]:
        """Return what lies flat in a box, placed in the zone's pixels."""
        return [(each.book.at(0), each.box.x, each.box.y, each.tint) for each in self._lying.within(box)]

    def draw_lying(self, canvas: Canvas, view: Box, lit: Prop | None) -> None:
        lying = self._looks(canvas, view, self._lying.within(view), lit if lit and lit.flat else None)
        draw_in_order(canvas, map(itemgetter(1), lying))

    def standing(self, canvas: Canvas, view: Box, lit: Prop | None) -> list[Standing]:
        canvas.dullness = self.dullness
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
            x, y, tint = placed.box.x - left, placed.box.y - top, placed.tint
            if placed.prop is lit:
                looks.append((placed.depth, partial(canvas.outline, frame, x, y, GOLD)))
            elif placed.opacity < 1:
                tint = tint.faded(placed.opacity)
            if self.dullness and not placed.prop.flat and placed.prop is not lit:
                tint = _BACKDROP if tint is WHITE else Backdrop(*tint)
            looks.append((placed.depth, (frame, x, y, tint)))
        return looks


def _placed(prop: Prop, book: Flipbook) -> _Placed:
    box = Box(*whole(prop.corner), prop.tile.picture.width, prop.tile.picture.height)
    phase = 0 if prop.flat else (box.x * 0.37 + box.y * 0.61) % 5
    # WHITE itself is drawn sooner than a colour that equals it.
    tint = WHITE if prop.tile.tint == WHITE else Colour(*prop.tile.tint)
    return _Placed(prop, box, book, tint, phase, depth_of(prop.at))
