"""The merchant looks out of her barrel, in the ship's hold."""

import numpy as np

from baker.figures.crew import merchant
from baker.figures.crew.palette import GOLD, IRON, WOOD, toned
from baker.figures.rig import strand
from baker.illustrations.canvas import Canvas, Field, Mask, depth_inside, outline, shifted
from baker.illustrations.story import cast
from baker.illustrations.story.lighting import Light, brighten, glow, place, stand, twinkle
from baker.scenery import camp, stockade
from baker.solid import Camera, Material, Model, Part, capsule, cylinder, ellipsoid, torus

_TIMBER = (
    "#140e24",
    "#20142c",
    "#301c34",
    "#44243a",
    "#5c303c",
    "#78403c",
    "#985440",
    "#b87048",
    "#d89454",
    "#f4bc70",
)
_LANTERN, _DECK, _PORT = (380, 150), 296, (706, 168)
_SIDE = Camera(yaw=-16, elevation=12)


def draw_hold(canvas: Canvas) -> None:
    level = 0.9 + 8.4 * np.exp(-canvas.distance_to((_LANTERN[0] + 40, _LANTERN[1] + 30), 0.8) / 220)
    _draw_hull(canvas, level)
    _draw_port(canvas)
    _draw_poster(canvas, (258, 178))
    dim, lit = Light("#80688c", "#d89454", (0, -1)), Light("#e8c4b0", "#ffd890", (0, -1))
    barrel = cast.drawn(camp.barrel(), 3.2, _SIDE)
    for spot in ((590, 304), (648, 304), (706, 304), (619, 238), (850, 308), (908, 308), (100, 308)):
        stand(canvas, barrel, spot, dim)
    stand(canvas, cast.drawn(camp.cargo(), 2.6, _SIDE), (190, 326), dim._replace(tint="#a888a0"))
    stand(canvas, cast.drawn(stockade.cannonballs(), 2.4, _SIDE), (764, 334), dim._replace(rim="#98b8d8"))
    near = cast.drawn(camp.barrel(), 4, _SIDE)
    stand(canvas, near, (352, 336), lit)
    place(canvas, cast.drawn(_mouse(), 3), (346, 254), lit)
    shaft = (canvas.x - _PORT[0]) * 0.77 + (canvas.y - _PORT[1]) * 0.64
    along = (_PORT[0] - canvas.x) * 0.64 + (canvas.y - _PORT[1]) * 0.77
    brighten(canvas, (np.abs(shaft) < 19 + along / 14) * (along > 0) * 0.34 * np.exp(-along / 150), "#88b8ff")
    glow(canvas, _LANTERN, 44, "#ffb850", 0.9)
    canvas.fill(canvas.line([(_LANTERN[0], 90), (_LANTERN[0], _LANTERN[1] - 20)], 2), "#301c34")
    place(canvas, cast.drawn(_lantern(), 3, _SIDE), _LANTERN, Light("#ffffff", "#ffd890", (0, 0)))
    stand(canvas, cast.drawn(_stowaway(), facing_left=True), (494, 338), Light("#fff0dc", "#ffd890", (-1, 0)))
    twinkle(canvas, (426, 198), 9)


def _stowaway() -> Model:
    lid = Model.of(
        Part(cylinder((0, 0, 0), (0, 0, 1.3), 8.4), WOOD), Part(torus((0, 0, 0.6), 8.4, 0.7), IRON)
    )
    her = cast.crew("merchant", merchant.figure, "sly")
    return Model.of(
        Model.of((part for part in her.parts if part.weld != "skirt"), her.stamps).moved((0, 0, 3)),
        camp.barrel().scaled(1.16).moved((0, 0.6, -2)),
        lid.turned(x=14, y=12).moved((1, -1, 46)),
    )


def _mouse() -> Model:
    """It has been sold a hat."""
    fur, pink = toned("3c3050 686080 8c84a0 b0a8bc d4d0dc"), Material("f8a0a8")
    return Model.of(
        Part(ellipsoid((0, 0, 3), (2.6, 2.4, 3.2)), fur),
        Part(capsule((0.6, 0, 7), (3.8, -0.6, 6.6), 2, 0.6), fur),
        Part(ellipsoid((4.4, -0.7, 6.7), 0.55), pink),
        Part(ellipsoid((-1.2, -1.6, 8.4), (1.4, 0.5, 1.5)), pink),
        Part(ellipsoid((1.5, -1.7, 7.4), 0.42), Material("2c1830", glow=True)),
        Part(cylinder((0.8, 0, 8.6), (1, 0, 11), 1.5, 1.1), Material("dc3444")),
        Part(strand([(-2, 0, 1), (-5, 0, 1), (-6.4, 0, 3.4), (-5.4, 0, 5.6)], [0.5, 0.4, 0.35, 0.3]), pink),
    )


def _lantern() -> Model:
    return Model.of(
        Part(cylinder((0, 0, -4), (0, 0, 3), 3, 3.4), Material("ffd060", glow=True)),
        Part(ellipsoid((-0.8, -2.8, -0.8), (1.1, 0.8, 2.3)), Material("fffce0", glow=True)),
        Part(cylinder((0, 0, 3), (0, 0, 6), 4.2, 1), GOLD),
        Part(cylinder((0, 0, -5.2), (0, 0, -4), 3.6), GOLD),
        Part(torus((0, 0, 7), 1.3, 0.4, (0, 1, 0)), IRON),
        (Part(capsule((x, y, -4), (x * 1.1, y, 3), 0.4), IRON) for x, y in ((-3, -1), (1.8, -2.6))),
    )


def _draw_hull(canvas: Canvas, level: Field) -> None:
    grain = (canvas.noise(21, 26, 0.7) > 0.9) * -0.7
    strake = (canvas.y + ((canvas.x - 480) / 110) ** 2) / 19
    plank = np.sin(strake // 1 * 78.2 + (canvas.x + strake // 1 * 67) // 170 * 12.9) * 0.4
    seams = (strake % 1 < 0.09) * -2.2 + (np.abs(strake % 1 - 0.14) < 0.05)
    canvas.bands(canvas.y >= 0, level * 0.85 + plank + grain + seams, _TIMBER, dither=0.25)
    for x in range(30, 960, 150):
        bow = (x - 480) / 480 * 30 * (1 - ((canvas.y - 170) / 130) ** 2)
        from_rib = canvas.x - x - bow
        rib = np.abs(from_rib) < 10 + np.clip(128 - canvas.y, 0, 40) ** 2 / 50
        _draw_timber(
            canvas, rib, level + (canvas.noise(22, 0.7, 22) > 0.9) * -0.7, 1 if x > _LANTERN[0] else -1
        )
        canvas.fill(np.hypot(from_rib, canvas.y % 38 - 19) < 1.8, _TIMBER[1])
    _draw_timber(canvas, canvas.y < 72, level * 0.5 + grain - (canvas.x % 40 < 2) * 2, 0)
    _draw_timber(canvas, np.abs(canvas.y - 82) < 12, level * 0.85 + grain, 0)
    board = (canvas.x - 480) / (np.maximum(canvas.y - _DECK, 0) + 90) * 3.4
    pool = 1 + 7.4 * np.exp(-canvas.distance_to((430, 326), 0.35) / 240) - (canvas.y < _DECK + 5) * 1.5
    canvas.bands(
        canvas.y > _DECK, pool + np.sin(board // 1 * 12.9) * 0.4 - (board % 1 < 0.07) * 2, _TIMBER, 0.25
    )
    for left, right, sag in ((150, 330, 30), (520, 690, 26), (600, 860, 20)):
        rope = canvas.stroke([(left, 92), ((left + right) / 2, 92 + sag), (right, 92)], (1.8, 1.8))
        canvas.fill(outline(rope), _TIMBER[1])
        canvas.bands(rope, level + 2.4 - ((canvas.x + canvas.y) % 5 < 2) * 2, _TIMBER)


def _draw_timber(canvas: Canvas, shape: Mask, level: Field, away: int) -> None:
    """Its shadow falls to the side `away`, and a little below it."""
    canvas.wash(shifted(shape, 8 * away, 5) & ~shape, _TIMBER[0], 0.4)
    canvas.fill(outline(shape), _TIMBER[0])
    lit = ~shifted(shape, 3 * away, -2 * (away == 0))
    canvas.bands(shape, level + 0.4 + lit * 1.6 - ~shifted(shape, -4 * away, 0) * 1.2, _TIMBER, dither=0.25)


def _draw_port(canvas: Canvas) -> None:
    away = canvas.distance_to(_PORT)
    canvas.fill(away < 29, _TIMBER[0])
    canvas.bands(
        away < 28,
        1.6 + (away < 24) * 1.0 - (canvas.x - _PORT[0]) / 22,
        ("#602c30", "#8c582c", "#c88c3c", "#f4c870"),
    )
    sea = canvas.y > _PORT[1] + 6
    view = np.where(sea, 1 + (canvas.noise(23, 4, 0.6) > 0.8) * 3.0, 2 + (canvas.y - _PORT[1] + 21) / 14)
    canvas.bands(away < 21, view, ("#141e4c", "#1e346c", "#324888", "#5474b0", "#98b8d8"), dither=0.4)
    canvas.fill(
        canvas.ellipse((_PORT[0] + 5, _PORT[1] - 7), 7, 7)
        & ~canvas.ellipse((_PORT[0] + 8, _PORT[1] - 9), 6, 6),
        "#fffbe8",
    )


def _draw_poster(canvas: Canvas, at: tuple[int, int]) -> None:
    """It offers a reward for her. Its lettering is scribble, which serves both languages."""
    x, y = at
    paper = canvas.polygon(
        [(x - 34, y - 48), (x + 34, y - 46), (x + 35, y + 32), (x + 26, y + 44), (x - 35, y + 42)]
    )
    canvas.wash(shifted(paper, -3, 3), _TIMBER[0], 0.4)
    canvas.bands(
        paper, depth_inside(paper) / 2.4 + canvas.noise(24, 3) * 0.3, ("#8f5e3e", "#c79c66", "#e2c48c")
    )
    likeness = Canvas(*canvas.size)
    bust = place(
        likeness,
        cast.drawn(cast.crew("merchant", merchant.figure, "happy", cast.FAR), cast.FAR),
        (x, y + 68),
        Light("#ffffff", "#ffffff", (0, 0)),
    )
    oval = canvas.ellipse((x, y - 2), 23, 27)
    canvas.fill(outline(oval), "#6c3c30")
    canvas.bands(
        bust & oval,
        likeness.pixels[..., :3].mean(axis=-1) / 42,
        ("#48242c", "#6c3c30", "#8f5e3e", "#c79c66", "#f4e0b0"),
    )
    letters = ((canvas.x - x + 25) % 7 < 5) & (np.abs(canvas.x - x) < 25) & (canvas.noise(25, 0.8) > -0.7)
    canvas.fill(letters & (np.abs(canvas.y - y + 37) < 4), "#8a1c40")
    for left in range(x - 20, x + 16, 8):
        canvas.stamp(
            (".kkkk.", "kyywyk", "kyyyyk", "kyyyyk", ".kkkk."),
            (left, y + 31),
            {"k": "#6c3c30", "y": "#f0b03c", "w": "#fff09a"},
        )
