"""What several weapons share. Lengths are along the diagonal, from the middle of the picture."""

from baker.interface.canvas import Canvas
from baker.interface.gear import SIZE, diagonal
from baker.interface.palette import STEEL, WOOD, Ramp
from baker.interface.shapes import Shape, box


def blank() -> Canvas:
    return Canvas(SIZE, SIZE)


def rod(picture: Canvas, start: float, end: float, ramp: Ramp = WOOD) -> None:
    """Three pixels across, each of one tone, because a bevel would speckle something so thin."""
    picture.shade(diagonal(box(start, -1.1, end, 1.1)), ramp, 2 - (picture.x + picture.y - SIZE))


def grip(picture: Canvas, start: float, end: float, ramp: Ramp) -> None:
    turns = (picture.column - picture.row) // 2 % 2
    picture.shade(
        diagonal(box(start, -1.1, end, 1.1)), ramp, 1.6 + turns - (picture.x + picture.y - SIZE) / 2
    )


def ridged(picture: Canvas, blade: Shape) -> None:
    """A double-edged blade: a lit face, a white ridge and a shaded face."""
    mask = picture.mask(diagonal(blade))
    across = picture.x + picture.y - SIZE
    picture.fill(mask, STEEL[3])
    picture.fill(mask & (across == 0), STEEL[4])
    picture.fill(mask & (across > 0), STEEL[2])
    picture.fill(mask & (across > 1), STEEL[1])


def honed(picture: Canvas, head: Shape, edge: Shape) -> None:
    """An axe's head, which is bright where it is within `edge`."""
    picture.emboss(head, STEEL, bevel=1.5, level=1.7)
    picture.fill(head & edge.grown(1.1), STEEL[3])
    picture.fill(head & edge, STEEL[4])
