"""Draws each figure whole, and cuts the close-up of its head from that picture."""

from baker.maze.heroes import archmage, beast
from baker.maze.heroes.body import HEAD
from baker.maze.heroes.cast import CLASSES
from baker.maze.heroes.faces import VIEW
from baker.sheet import Frame
from baker.solid import Model, render

_SCALE = 2
_FACE_SIZE = 36
# From the middle of the skull, in pixels: toward the way that they look, and up to keep some of the hat.
_FACE_OFFSET = (1, -2)


def sprites() -> dict[str, list[Frame]]:
    figures = {name: [dress(look) for look in looks] for name, (dress, looks) in CLASSES.items()}
    figures |= {"beast": [beast.figure()], "archmage": [archmage.figure()]}
    portraits = {name: list(map(drawn, models)) for name, models in figures.items()}
    return {f"portrait/{name}": frames for name, frames in portraits.items()} | {
        f"maze/face/{name}": [_close_up(frame) for frame in frames] for name, frames in portraits.items()
    }


def drawn(figure: Model) -> Frame:
    return render(figure.scaled(_SCALE), VIEW, contact_gap=2)


def _close_up(portrait: Frame) -> Frame:
    half = _FACE_SIZE // 2
    x, y = (round(place) for place in VIEW.project(HEAD * _SCALE)[:2] + portrait.anchor + _FACE_OFFSET)
    return Frame(portrait.image.crop((x - half, y - half, x + half, y + half)), (half, half))
