"""Painting light and smoke over a solid thing."""

from collections.abc import Callable

from PIL import Image

from baker.effects.stage import Stage
from baker.sheet import Frame

_REACH = 90


def painted_over(
    thing: Frame, paint: Callable[[Stage], None], behind: Callable[[Stage], None] | None = None
) -> Frame:
    front, back = Stage(_REACH), Stage(_REACH)
    paint(front)
    if behind:
        behind(back)
    picture = Image.new("RGBA", (2 * _REACH, 2 * _REACH))
    for layer in (back.frame(), thing, front.frame()):
        picture.alpha_composite(layer.image, (_REACH - layer.anchor[0], _REACH - layer.anchor[1]))
    return Frame(picture, (_REACH, _REACH)).trimmed()
