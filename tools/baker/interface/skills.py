"""Skill tiles (teal for the ghost, red for combat, violet for precision) and the window's icon."""

import numpy as np

from baker.interface import gear
from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BONE,
    BRASS,
    INK,
    NAVY,
    ORANGE,
    RED,
    SKIN,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    Ramp,
)
from baker.interface.shapes import Point, box, disc, oval, polygon, ring, star, stroke
from baker.sheet import Frame

SIZE = 24
GHOST_SKY: Ramp = ("#0c1c34", "#0f2c44", "#124458", "#16646e", "#1f8c8c")
COMBAT_SKY: Ramp = ("#340e2c", "#5c1434", "#921c36", "#c83830", "#f07428")
PRECISION_SKY: Ramp = ("#181040", "#261c68", "#382c98", "#5448c4", "#7c74e8")
GHOST_TONES = {str(step): tone for step, tone in enumerate(TEAL)}
GHOST = """
    ..........444...
    .....33334444...
    ....33222443....
    4443322222233443
    .22344422444321.
    ..112234432211..
    ...2111111112...
    ...2344444432...
    ...2404444042...
    ..22404444042...
    ..223444444322..
    .2221344443122..
    .221.113311.22..
    ..443324423344..
    .33332244223332.
    .32.23244232.22.
    .43.22333322.43.
    .....233221.....
    ..2...2321......
    ...222221.......
"""
# The left half of a bust, which is painted once as the captain and once as her ghost.
HALF_BUST = """
    ........hhh
    ......hhhhh
    .gg..hhhhhh
    .hggghhhhhh
    ..hhhggghhh
    ...dhhhhggg
    ....dddddhh
    ....rrsssdd
    ...rrrffffs
    ...rrfkkfff
    ...rrfkkfff
    ..rrrffffff
    ..rrrsfffff
    ..rrrrsffss
    ...rr.dssff
    ...gggccdss
    ..ggccccgww
    .cccccccgww
    .ccdcccccgw
    .ccdcccccgw
"""
BUST_LETTERS = "hgdrsfkcw"
LIVING_TONES = (NAVY[3], BRASS[3], NAVY[1], ORANGE[1], SKIN[2], SKIN[3], INK, RED[2], WHITE)
SPECTRAL_TONES = tuple(TEAL[step] for step in (2, 4, 1, 2, 3, 4, 0, 3, 4))


def sprites() -> dict[str, list[Frame]]:
    tiles = {
        "clone": _tile(GHOST_SKY, (12, 10), _clone()),
        "swap": _tile(GHOST_SKY, (12, 12), _swap()),
        "release_1": _tile(GHOST_SKY, (18, 6), _release()),
        "paralysis": _tile(GHOST_SKY, (12, 11), _paralysis()),
        "reflection": _tile(GHOST_SKY, (12, 12), _reflection()),
        "self_destruct": _tile(GHOST_SKY, (12, 12), _self_destruct()),
        "release_2": _tile(GHOST_SKY, (12, 9), _full_release()),
        "whirlwind": _tile(COMBAT_SKY, (12, 12), _whirlwind()),
        "ricochet": _tile(PRECISION_SKY, (11, 17), _ricochet()),
        "strong_blow": _tile(COMBAT_SKY, (12, 18), _strong_blow()),
        "invincible": _tile(COMBAT_SKY, (12, 11), _invincible()),
        "piercing_shot": _tile(PRECISION_SKY, (16, 12), _piercing_shot()),
        "quick_draw": _tile(PRECISION_SKY, (16, 8), _quick_draw()),
    }
    return {f"skill/{name}": [tile.centred()] for name, tile in tiles.items()} | {
        "app/icon": [_badge().centred()]
    }


def _tile(sky: Ramp, focus: Point, subject: Canvas) -> Canvas:
    picture = Canvas(SIZE, SIZE)
    across, down = picture.x - focus[0], picture.y - focus[1]
    rays = 0.45 * np.sign(np.sin(8 * np.arctan2(down, across) + 0.4))
    picture.shade(box(0, 0, SIZE, SIZE), sky, 4.6 - np.hypot(across, down) / 4.2 + rays)
    picture.cover(subject)
    return picture


def _clone() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.stamp(GHOST, GHOST_TONES, (4, 2))
    picture.outline()
    picture.dots(TEAL[3], (2, 12), (21, 9), (20, 20), (2, 19))
    return picture


def _swap() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    arrow = stroke((-8.5, -1.5, 1), (-5, -6, 1.6), (3, -6.3, 1.9)) | polygon((2, -11), (10, -5), (2, -1))
    picture.emboss(arrow.placed((12, 12)), TEAL, bevel=1.5, level=3.1)
    picture.emboss(arrow.placed((12, 12), 180), BRASS, bevel=1.5, level=2.8)
    picture.outline()
    return picture


def _release() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.stamp(GHOST, GHOST_TONES, (1, 3))
    picture.fill(stroke((15, 16, 1.1), (18.5, 14, 1.1)), TEAL[3])
    picture.fill(stroke((19, 11, 1), (20.6, 6, 1.4), (19.6, 1.3, 0.5)), WHITE)
    picture.fill(box(17, 11, 22, 13), TEAL[3])
    picture.outline()
    chain = Canvas(SIZE, SIZE)
    links = {"Y": BRASS[4], "y": BRASS[3], "o": BRASS[2]}
    chain.stamp(".......Yy. .YYy..Y... yo.yyyyo.. .ooo...oo.", links, (0, 19))
    chain.stamp(".Yy....... ...y..YYy. ..Yyyyy.yy .oo...ooo.", links, (14, 19))
    chain.outline()
    picture.cover(chain)
    return picture


def _full_release() -> Canvas:
    """The ghost in a blaze of gold, with a blade in each hand."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(star((12, 10), 12, 10, 19), BRASS[2])
    picture.fill(disc(12, 10, 9.5), BRASS[3])
    ghost = Canvas(SIZE, SIZE)
    ghost.stamp(GHOST, GHOST_TONES, (4, 3))
    ghost.fill(stroke((6, 19, 1.1), (3, 20, 1.1)).paired(12), TEAL[3])
    ghost.fill(stroke((3, 17, 1), (2, 11, 1.1), (1.5, 3, 0.5)).paired(12), WHITE)
    ghost.fill(box(1, 17, 5, 18).paired(12), TEAL[2])
    ghost.outline()
    picture.cover(ghost)
    return picture


def _paralysis() -> Canvas:
    """A skull held fast between two bolts."""
    picture = Canvas(SIZE, SIZE)
    picture.emboss(disc(12, 9, 6.2) | box(8, 12, 16, 17, 1), BONE, level=3)
    picture.fill(box(8, 8, 11, 11).paired(12) | box(11, 12, 13, 13), TEAL[0])
    picture.dots(TEAL[3], (9, 9), (14, 9))
    picture.dots(BONE[0], (10, 14), (10, 15), (13, 14), (13, 15))
    picture.outline()
    bolts = Canvas(SIZE, SIZE)
    bolt = "..44 ..43 .43. .43. 4444 ..43 .43. .4.. 43.. 4..."
    for left in (1, 19):
        bolts.stamp(bolt, GHOST_TONES, (left, 3))
    bolts.stamp(
        """
        .44444....44444....4444.
        43...33..43...33..43...3
        3..44444444.44444444..44
        32...22..32...22..32...2
        .22222....22222....2222.
        """,
        GHOST_TONES,
        (0, 17),
    )
    bolts.outline()
    picture.cover(bolts)
    return picture


def _reflection() -> Canvas:
    picture, ghost = Canvas(SIZE, SIZE), Canvas(SIZE, SIZE)
    picture.stamp(HALF_BUST, dict(zip(BUST_LETTERS, LIVING_TONES, strict=True)), (1, 4))
    ghost.stamp(HALF_BUST, dict(zip(BUST_LETTERS, SPECTRAL_TONES, strict=True)), (1, 4))
    ghost.pixels = np.fliplr(ghost.pixels)
    picture.cover(ghost)
    picture.outline()
    picture.fill(box(12, 0, 13, SIZE), WHITE)
    return picture


def _self_destruct() -> Canvas:
    """The ghost's face in a starburst."""
    picture = Canvas(SIZE, SIZE)
    for inner, outer, colour in ((7.5, 13.5, TEAL[2]), (6.4, 11, TEAL[3]), (5.4, 8.6, WHITE)):
        picture.fill(star((12, 12), 9, inner, outer), colour)
    picture.outline()
    face = "00....00 000..000 .00..00. ........ ...00... ..0000.. ..0110.. ...00..."
    picture.stamp(face, GHOST_TONES, (8, 8))
    return picture


def _whirlwind() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    gust = stroke((1, 2.4, 0.5), (-3.6, 0, 1.1), (-2.6, -6, 1.9), (3, -8.6, 1.6), (8.6, -6.4, 0.4))
    for degrees in (0, 120, 240):
        picture.emboss(gust.placed((12, 12), degrees, 1.08), BRASS, bevel=1.5, level=3.3)
    picture.outline()
    picture.fill(disc(12, 12, 1.8), WHITE)
    return picture


def _ricochet() -> Canvas:
    """A shot that glances off a plate."""
    picture = Canvas(SIZE, SIZE)
    picture.emboss(box(2, 19, 20, 23, 1), STEEL, bevel=1.5, level=2)
    picture.fill(stroke((1.5, 4, 0.5), (9, 17, 1.2)), VIOLET[4])
    arrow = box(0, -1.2, 12, 1.2) | polygon((10, -4.6), (18.5, 0), (10, 4.6), (11.5, 0))
    picture.emboss(arrow.placed((9.5, 17), -52), BRASS, 1, 3.3)
    picture.outline()
    picture.fill(star((9.5, 17.5), 6, 2, 6), ORANGE[3])
    picture.fill(star((9.5, 17.5), 6, 1.4, 4), WHITE)
    return picture


def _strong_blow() -> Canvas:
    """A sword driven into the ground."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(star((12, 20), 10, 6.5, 14), ORANGE[3])
    picture.fill(star((12, 20), 10, 4.5, 9), BRASS[4])
    picture.fill(polygon((0, 22), (5, 20), (9, 22), (12, 24), (0, 24)).paired(12), RED[0])
    sword = Canvas(SIZE, SIZE)
    blade = polygon((9, 6), (15, 6), (15, 19), (12, 23), (9, 19))
    sword.shade(blade, STEEL, np.select([sword.x < 10, sword.x < 12, sword.x < 14], [4.0, 3.0, 1.0], 2.0))
    sword.emboss(box(11, 0, 13, 5), ORANGE, level=1)
    sword.emboss(stroke((6, 6.5, 1.3), (12, 5, 1.4), (18, 6.5, 1.3)), BRASS, level=2.7)
    sword.outline()
    picture.cover(sword)
    return picture


def _invincible() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    shield = polygon(
        (4, 4), (8, 4), (12, 2), (16, 4), (20, 4), (20, 13), (17, 19), (12, 22.5), (7, 19), (4, 13)
    )
    picture.emboss(shield, BRASS, level=2.6)
    picture.shade(shield.grown(-2), RED, np.where(picture.x < 12, 2.0, 1.0))
    picture.emboss(star((12, 11.5), 4, 2.1, 6.5), BRASS, level=3.6)
    picture.outline()
    picture.fill(star((4.5, 4.5), 4, 0.9, 3.6), WHITE)
    return picture


def _piercing_shot() -> Canvas:
    """A shot that has gone clean through a target."""
    picture = Canvas(SIZE, SIZE)
    for half_width, half_height, colour in ((5.5, 10, VIOLET[4]), (4.2, 8, VIOLET[2]), (2.8, 5.4, VIOLET[4])):
        picture.fill(oval((9, 12), half_width, half_height), colour)
    picture.fill(oval((9, 12), 1.6, 3), INK)
    picture.outline()
    picture.fill(box(0, 11, 3, 13), BRASS[3])
    shot = Canvas(SIZE, SIZE)
    shot.emboss(box(9, 11, 18, 13) | polygon((16, 7), (24, 12), (16, 17), (17.5, 12)), BRASS, 1, 3.3)
    shot.outline()
    picture.cover(shot)
    picture.dots(VIOLET[4], (17, 4), (18, 3), (20, 6), (17, 19), (18, 20), (21, 18))
    return picture


def _quick_draw() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    for left, row, right in ((1, 2, 11), (0, 5, 4), (0, 9, 3)):
        picture.fill(box(left, row, right, row + 1), STEEL[3])
    picture.cover(gear.pistol())
    bolt = Canvas(SIZE, SIZE)
    bolt.emboss(polygon((18, 11), (23, 11), (20, 15), (23, 15), (14, 24), (17, 18), (14, 18)), BRASS, 1, 3.3)
    bolt.outline()
    picture.cover(bolt)
    return picture


def _badge() -> Canvas:
    """The ghost, seen through the ring."""
    picture = Canvas(32, 32)
    picture.shade(
        disc(16, 16, 13), (NAVY[0], *GHOST_SKY[1:4]), 3.8 - np.hypot(picture.x - 16, picture.y - 15) / 3.6
    )
    ghost = Canvas(32, 32)
    ghost.stamp(GHOST, GHOST_TONES, (8, 6))
    ghost.outline()
    picture.cover(ghost)
    picture.fill(ring(16, 16, 11, 13), INK)
    picture.emboss(ring(16, 16, 11.8, 15), BRASS, level=2.5)
    picture.outline()
    return picture
