"""The Mapatata: the pieces that she owns, and the dark gap left by the others."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from baker.illustrations.canvas import (
    Canvas,
    Field,
    Mask,
    Point,
    curve,
    depth_inside,
    grown,
    outline,
    shifted,
)
from baker.illustrations.chart_marks import INK, draw_compass_rose, draw_islet, draw_serpent, draw_wave
from baker.illustrations.ghost_island import draw_ghost_waters
from baker.illustrations.volcanic_island import draw_volcanic_waters

WIDTH, HEIGHT = 480, 280
PAPER = ("#3a2024", "#6b3a28", "#a06436", "#c8924e", "#ddb26c", "#eaca88", "#f2daa0", "#f8e7b6")
ROSE = (62, 62)
ISLAND = (150, 130)
SERPENT = (178, 237)
TOKEN = (70, 200)
ISLETS = (((214, 48), 13), ((192, 36), 5), ((40, 140), 8), ((51, 153), 4))
GHOST_ISLAND = (320, 128)
VOLCANIC_ISLAND = (420, 166)
FRAME_INSET = 15


def draw_map(pieces: int) -> Image.Image:
    """With its first one, two or three pieces. The islands are sprites of their own."""
    canvas = Canvas(WIDTH, HEIGHT)
    sheet = _whole_sheet(canvas)
    past_first = canvas.x - _tear(canvas, 262, seed=4)
    past_second = canvas.x - _tear(canvas, 378, seed=11) + (canvas.y - HEIGHT / 2) * 0.16
    past_tear = (past_first, past_second, np.full(sheet.shape, -np.inf))[pieces - 1]
    piece = sheet & (past_tear < 0)
    _draw_missing_pieces(canvas, sheet & (past_tear > 3), past_second)
    canvas.fill(shifted(piece, 2, 3), "#1a0f2696")
    _draw_paper(canvas, sheet, piece)
    blank = canvas.pixels.copy()

    framed = (
        np.minimum.reduce([canvas.x, canvas.y, WIDTH - 3 - canvas.x, HEIGHT - 1 - canvas.y]) - FRAME_INSET
    )
    sea = piece & (framed > 4)
    _wash_sea(canvas, sea)
    _draw_rhumb_lines(canvas, sea)
    _draw_waves(canvas)
    for seed, (centre, radius) in enumerate(ISLETS):
        draw_islet(canvas, centre, radius, seed)
    _draw_route(canvas)
    draw_compass_rose(canvas, ROSE)
    draw_serpent(canvas, SERPENT)
    if pieces > 1:
        draw_ghost_waters(canvas, sea & (past_first > 0) & (past_second < 0), GHOST_ISLAND)
        _draw_dashes(canvas, [(244, 102), (250, 86), (254, 74), (262, 68)])
        _draw_dashes(canvas, [(340, 176), (346, 194), (362, 200), (392, 196)])
    if pieces > 2:
        draw_volcanic_waters(canvas, sea & (past_second > 0), VOLCANIC_ISLAND)
    canvas.wash((framed == 0) | (framed == 4), INK, 0.85)
    canvas.wash((framed > 0) & (framed < 4) & ((canvas.x + canvas.y) // 12 % 2 == 0), "#a8402e", 0.7)

    bare = ~piece | (depth_inside(sheet) < 6)
    canvas.pixels[bare] = blank[bare]
    _draw_creases(canvas, piece)
    for past_seam in (past_first, past_second)[: pieces - 1]:
        _draw_seam(canvas, piece, past_seam)
    fibres = piece & (past_tear > -3.2 + canvas.noise(9, 2)) & (depth_inside(sheet) > 4)
    canvas.wash(grown(fibres) & piece, PAPER[3], 0.7)
    canvas.fill(fibres, "#fff4d6")
    canvas.fill(outline(piece), PAPER[0])
    return canvas.image()


def _whole_sheet(canvas: Canvas) -> Mask:
    margin = np.minimum.reduce([canvas.x, canvas.y, WIDTH - 3 - canvas.x, HEIGHT - 4 - canvas.y])
    fray = canvas.noise(1, 9) * 1.2 + canvas.noise(2, 1.5) * 0.6
    sheet: Mask = margin > np.maximum(4 + fray, 1)
    for centre, radius in (((0, 279), 24), ((0, 0), 12), ((132, -4), 13), ((-3, 104), 11), ((479, 0), 20)):
        sheet &= canvas.distance_to(centre) > radius + fray * 1.5
    for nick in ([(96, 280), (101, 259), (104, 280)], [(0, 176), (19, 181), (0, 183)]):
        sheet &= ~canvas.polygon(nick)
    return sheet


def _tear(canvas: Canvas, middle: int, seed: int) -> Field:
    """The x of a rip from top to bottom, for each row."""
    random = np.random.default_rng(seed)
    wander = np.zeros(canvas.y.shape)
    for turns, reach in ((9, 12), (30, 4), (110, 1.3)):
        wander += np.interp(canvas.y, np.linspace(0, HEIGHT, turns), random.uniform(-reach, reach, turns))
    return middle + wander


def _draw_missing_pieces(canvas: Canvas, gap: Mask, past_tear: Field) -> None:
    for piece in (gap & (past_tear < -2), gap & (past_tear > 2)):
        canvas.fill(piece, "#170f2ab4")
        canvas.fill(piece & (depth_inside(piece) > 3) & ((canvas.x + canvas.y) % 7 == 0), "#261b40b4")
        stitches = (depth_inside(piece) == 1) & ((canvas.x // 4 + canvas.y // 4) % 2 == 0)
        canvas.fill(stitches, "#b89a78a0")


def _draw_paper(canvas: Canvas, sheet: Mask, piece: Mask) -> None:
    scorch = depth_inside(sheet) * (1 + canvas.noise(3, 8) * 0.25)
    level = np.interp(scorch, (0, 2, 5, 10, 22, 60), (0.4, 1.9, 3.3, 4.8, 6.1, 7.0))
    mottle = (canvas.noise(5, 9) * 0.3 + canvas.noise(6, 1.2) * 0.12) * (scorch > 3)
    canvas.bands(piece, level + mottle, PAPER, dither=0.25)
    canvas.wash(piece & (canvas.noise(7, 0.9, 0.4) > 2.7), PAPER[2], 0.25)
    mug_ring = np.abs(canvas.distance_to((222, 168)) - 21) < 1.1 + canvas.noise(8, 5) * 0.8
    canvas.wash(piece & mug_ring, PAPER[2], 0.25)


def _wash_sea(canvas: Canvas, sea: Mask) -> None:
    blot = canvas.noise(12, 10, 5) * 4 + canvas.noise(13, 2) * 0.9
    shore = canvas.distance_to(ISLAND, 0.72) + blot
    for reach, strength in ((150, 0.13), (108, 0.11), (82, 0.12)):
        canvas.wash(sea & (shore < reach), "#3fb0ac", strength)
        canvas.wash(sea & (np.abs(shore - reach) < 0.7), "#2f8f9c", 0.1)


def _draw_rhumb_lines(canvas: Canvas, sea: Mask) -> None:
    for hub, count, strength in ((ROSE, 16, 0.26), ((244, 204), 8, 0.16)):
        for point in range(count):
            angle = math.tau * point / count
            line = canvas.line([hub, (hub[0] + 500 * math.cos(angle), hub[1] + 500 * math.sin(angle))])
            canvas.wash(sea & line, "#b0452f" if point % 2 else INK, strength)


def _draw_waves(canvas: Canvas) -> None:
    random = np.random.default_rng(3)
    taken: list[tuple[tuple[int, int], int]] = [(ROSE, 50), (ISLAND, 68), (TOKEN, 24), *ISLETS]
    taken += [((SERPENT[0] + step, SERPENT[1] - 8), 28) for step in (-28, 0, 30, 50)]
    for _ in range(500):
        spot = (int(random.integers(32, 246)), int(random.integers(28, 252)))
        if all(math.dist(spot, centre) > max(radius, 20) for centre, radius in taken):
            taken.append((spot, 23))
            draw_wave(canvas, spot, crests=int(random.integers(2, 4)))


def _draw_route(canvas: Canvas) -> None:
    _draw_dashes(canvas, [(86, 199), (104, 196), (118, 186), (126, 172)])
    _draw_dashes(canvas, [(208, 122), (228, 104), (248, 108), (280, 96)])


def _draw_dashes(canvas: Canvas, leg: Sequence[Point]) -> None:
    path = curve(leg, 40)
    for start in range(0, 37, 6):
        dash = canvas.line(path[[start, start + 2]])
        canvas.wash(dash | shifted(dash, 0, 1), "#b0302c", 0.85)


def _draw_seam(canvas: Canvas, paper: Mask, past_tear: Field) -> None:
    """A tear, sewn shut with sail twine."""
    canvas.wash(paper & (past_tear < 0) & (past_tear > -2.6 + canvas.noise(9, 2)), "#fff4d6", 0.75)
    canvas.wash(paper & outline(past_tear < 0), PAPER[1], 0.75)
    for y in range(26, HEIGHT - 20, 28):
        x = int(np.abs(past_tear[y]).argmin())
        cross = canvas.line([(x - 3, y - 2), (x + 3, y + 2)]) | canvas.line([(x - 3, y + 2), (x + 3, y - 2)])
        canvas.wash(shifted(cross, 0, 1), PAPER[2], 0.5)
        canvas.fill(cross, PAPER[1])


def _draw_creases(canvas: Canvas, piece: Mask) -> None:
    worn = piece & (canvas.noise(15, 3) > -0.9)
    for across in (canvas.x - 122 - canvas.y // 90, canvas.y - 141 + canvas.x // 110):
        canvas.wash(worn & (across == 0), PAPER[1], 0.2)
        canvas.wash(worn & (across == 1), "#fffbe6", 0.35)
        canvas.wash(piece & (across < 0) & (across > -7 + canvas.dither * 7), PAPER[2], 0.07)
