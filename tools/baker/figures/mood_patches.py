"""The patches that the game lays over a portrait to change its mood, and the heads for speech bubbles."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from baker.figures.captain import faces, portraits
from baker.figures.captain.wardrobe import LIVING, SPECTRAL, Wardrobe
from baker.figures.crew import cartographer, cook, diver, gunner, merchant, morty, old_man, smith
from baker.figures.crew.person import Shot
from baker.figures.expressions import EXPRESSIONS, FEATURES, MARGIN, colours_of, face_in
from baker.illustrations.canvas import Canvas, Mask, outline
from baker.sheet import Frame
from baker.solid import Camera, Material, Model, render, rgb
from baker.solid.materials import swatches

_CREW = {
    "merchant": merchant.figure,
    "old_man": old_man.figure,
    "smith": smith.figure,
    "cook": cook.figure,
    "gunner": gunner.figure,
    "morty": morty.figure,
    "diver": diver.figure,
    "cartographer": cartographer.standing,
    "cartographer.wounded": cartographer.wounded,
}
_CREW_VIEW = Camera(yaw=20, elevation=12)
# A portrait may be mirrored, so no sign has a left and a right that matter.
_SIGNS = {
    "happy": (
        "...y.....",
        "...y.....",
        "..ywy....",
        "yywwwyy..",
        "..ywy....",
        "...y...y.",
        "...y..ywy",
        ".......y.",
    ),
    "angry": (
        "..r...r..",
        "..rr.rr..",
        "rrrr.rrrr",
        ".rr...rr.",
        ".........",
        ".rr...rr.",
        "rrrr.rrrr",
        "..rr.rr..",
        "..r...r..",
    ),
    "shocked": (*["ww..ww"] * 2, *["yy..yy"] * 4, "......", "......", "yy..yy", "yy..yy"),
    "sad": ("...c...", "...c...", "..ccc..", ".cwccc.", ".cwccc.", "cwccccb", "cccccbb", ".ccbbb."),
    "sly": (
        "...v...",
        "...v...",
        "..vwv..",
        ".vwwwv.",
        "vwwwwwv",
        ".vwwwv.",
        "..vwv..",
        "...v...",
        "...v...",
    ),
}
_SIGN_COLOURS = {
    "y": "#ffd450",
    "w": "#ffffff",
    "r": "#f83c4c",
    "c": "#78d8ff",
    "b": "#3c94e0",
    "v": "#cc74dc",
}
_INK = "#2c1830"
_SIGN_FROM_THE_FACE = (21, -13)
_ROOM = 24
_HEAD = (26, 24)
_REMARK = (
    "..wwwwwwwwwww..",
    ".wwwwwwwwwwwww.",
    "wwwwwwwwwwwwwww",
    "wwwwwwwwwwwwwww",
    "wwwkkwwkkwwkkww",
    "wwwkkwwkkwwkkww",
    "wwwwwwwwwwwwwww",
    ".wwwwwwwwwwwws.",
    "..wwwwsssssss..",
    "..wws..........",
    ".wws...........",
)


class _Sitter(NamedTuple):
    pictures: Sequence[Frame]
    """A patch must suit each of these, since her hats differ in what they hide."""
    rows: Sequence[str]
    colours: dict[str, str]
    skin: Material


def sprites() -> dict[str, list[Frame]]:
    dolls = [frame for look, frame in portraits.doll().items() if look == "captain" or ".cut." in look]
    sitters = {"captain": _twin(dolls, LIVING), "ghost": _twin([portraits.ghost()], SPECTRAL)}
    sitters |= {look: _one_of_the_crew(figure) for look, figure in _CREW.items()}
    found = {name: [frame] for look, sitter in sitters.items() for name, frame in _pictures_of(look, sitter)}
    return found | {"mood/remark": [_remark()]}


def _twin(pictures: Sequence[Frame], wardrobe: Wardrobe) -> _Sitter:
    return _Sitter(pictures, faces.PORTRAIT, dict(wardrobe.features), wardrobe.skin)


def _one_of_the_crew(figure: Callable[[Shot], Model]) -> _Sitter:
    model = figure(Shot(_CREW_VIEW, portrait=True)).scaled(2)
    face = next(stamp for stamp in model.stamps if stamp.onto == "face")
    skin = next(part.material for part in model.parts if part.weld == "face")
    colours = {letter: str(colour) for letter, colour in face.colours.items()}
    return _Sitter([render(model, _CREW_VIEW, contact_gap=2)], face.rows, colours, skin)


def _pictures_of(look: str, sitter: _Sitter) -> Iterator[tuple[str, Frame]]:
    first, features = sitter.pictures[0], FEATURES[look.split(".")[0]]
    anchor = (first.anchor[0] + _ROOM, first.anchor[1] + _ROOM)
    size = (first.image.width + 2 * _ROOM, first.image.height + 2 * _ROOM)
    plain, *others = (_laid(picture, anchor, size) for picture in sitter.pictures)
    left, top, drawn = _find_face(plain, sitter)
    skin = (plain[..., None, :3] == swatches(sitter.skin)[0, :5]).all(axis=-1).any(axis=-1) & ~drawn
    bare = plain[*ndimage.distance_transform_edt(~skin, return_distances=False, return_indices=True)]
    shared = np.logical_and.reduce([(each == plain).all(axis=-1) for each in (plain, *others)])
    middle = (left + len(sitter.rows[0]) // 2, top + features.eyes[2] + 4)
    colours = {letter: f"#{code}" for letter, code in colours_of(sitter.colours, features).items()}
    yield f"face/{look}", _head(plain, middle)
    for mood in EXPRESSIONS:
        patch = Canvas(*size)
        patch.pixels[drawn] = bare[drawn]
        patch.stamp(face_in(mood, sitter.rows, features), (left - MARGIN, top - MARGIN), colours)
        # The old man's mouth opens in his beard.
        in_beard = features.bushy & (patch.y >= top + features.mouth[1])
        patch.pixels[~((skin | drawn | in_beard) & shared)] = 0
        yield f"face/{look}/{mood}", _head(np.where(patch.painted[..., None], patch.pixels, plain), middle)
        _sign(patch, _SIGNS[mood], (middle[0] + _SIGN_FROM_THE_FACE[0], middle[1] + _SIGN_FROM_THE_FACE[1]))
        yield f"mood/{look}/{mood}", Frame(patch.image(), anchor).trimmed()


def _laid(picture: Frame, anchor: tuple[int, int], size: tuple[int, int]) -> NDArray[np.uint8]:
    sheet = Image.new("RGBA", size)
    sheet.paste(picture.image, (anchor[0] - picture.anchor[0], anchor[1] - picture.anchor[1]))
    return np.array(sheet)


def _find_face(pixels: NDArray[np.uint8], sitter: _Sitter) -> tuple[int, int, Mask]:
    """Return the corner at which the plain face was stamped, and the pixels of it that show."""
    matches = [
        (x, y, (pixels[..., :3] == rgb(sitter.colours[letter])).all(axis=-1))
        for y, row in enumerate(sitter.rows)
        for x, letter in enumerate(row)
        if letter in sitter.colours
    ]
    votes = np.sum([np.roll(same, (-y, -x), (0, 1)) for x, y, same in matches], axis=0)
    top, left = divmod(int(votes.argmax()), votes.shape[1])
    drawn = np.zeros(votes.shape, bool)
    for x, y, same in matches:
        drawn[top + y, left + x] = same[top + y, left + x]
    return left, top, drawn


def _head(pixels: NDArray[np.uint8], middle: tuple[int, int]) -> Frame:
    width, height = _HEAD
    left, top = middle[0] - width // 2 - 1, middle[1] - height // 2 + 1
    card = Canvas(width, height)
    part = pixels[top : top + height, left : left + width]
    inside = (np.abs(card.x - width / 2 + 0.5) / (width / 2 - 1)) ** 4 + (
        np.abs(card.y - height / 2 + 0.5) / (height / 2 - 1)
    ) ** 4 < 1
    card.fill(inside | outline(inside), _INK)
    shown = inside & (part[..., 3] > 0)
    card.pixels[shown] = part[shown]
    return Frame(card.image(), (width // 2, height // 2))


def _sign(canvas: Canvas, rows: Sequence[str], middle: tuple[int, int]) -> None:
    sign = Canvas(*canvas.size)
    sign.stamp(rows, (middle[0] - len(rows[0]) // 2, middle[1] - len(rows) // 2), _SIGN_COLOURS)
    sign.fill(outline(sign.painted), _INK)
    canvas.pixels[sign.painted] = sign.pixels[sign.painted]


def _remark() -> Frame:
    """This marks whoever has something new to say."""
    canvas = Canvas(len(_REMARK[0]) + 2, len(_REMARK) + 2)
    canvas.stamp(_REMARK, (1, 1), {"w": "#fff8ec", "s": "#e2c48c", "k": "#b82440"})
    canvas.fill(outline(canvas.painted), _INK)
    return Frame(canvas.image(), (canvas.size[0] // 2, canvas.size[1] // 2))
