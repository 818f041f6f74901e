"""Faces painted in the round, which suit any scale, and portraits of figures too large to show whole."""

from collections.abc import Callable

from baker.figures.crew.person import Shot
from baker.sheet import Frame
from baker.solid import Camera, Colour, Material, Model, Part, Shape, ellipsoid, render

_PORTRAIT_VIEW = Camera(yaw=20, elevation=8)
_PORTRAIT_HEIGHT = 108
_COAT_OF_PAINT = 0.22


def oval(x: float, z: float, half_width: float, half_height: float) -> Shape:
    """A stencil that reaches through the front of a head."""
    return ellipsoid((x, -10, z), (half_width, 30, half_height)).sliced((0, -2, 0), (0, 1, 0))


def painted(head: Shape, stencil: Shape, colour: Colour, coat: int = 1) -> Part:
    """Flat colour where a stencil meets a head. A later `coat` covers an earlier one."""
    return Part(head.grown(_COAT_OF_PAINT * coat).intersect(stencil), Material(colour, glow=True), "face")


def portrait(figure: Callable[[Shot], Model], scale: float) -> list[Frame]:
    """As much of the figure, from the top down, as fits where the crew stand whole."""
    whole = render(figure(Shot(_PORTRAIT_VIEW, portrait=True)).scaled(scale), _PORTRAIT_VIEW, contact_gap=3)
    bust = whole.image.crop((0, 0, whole.image.width, _PORTRAIT_HEIGHT))
    return [Frame(bust, (whole.anchor[0], _PORTRAIT_HEIGHT)).trimmed()]
