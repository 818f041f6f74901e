"""The icons of the clone branch, on teal."""

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    INK,
    NAVY,
    ORANGE,
    RED,
    ROPE,
    SKIN,
    TEAL,
    VIOLET,
    WHITE,
)
from baker.interface.shapes import box, disc, oval, polygon, ring, star, stroke
from baker.interface.skills.motifs import (
    GHOST,
    GHOST_TONES,
    HEART,
    ghost_at,
    skull,
    small_ghost,
    sword,
)
from baker.interface.skills.tile import (
    GHOST_SKY,
    SIZE,
    outlined,
    passive,
    shine,
    tile,
)
from baker.interface.text_art import COLOURS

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


def icons() -> dict[str, Canvas]:
    return {
        "clone": tile(GHOST_SKY, (12, 10), _clone()),
        "swap": tile(GHOST_SKY, (12, 12), _swap()),
        "recall": tile(GHOST_SKY, (6, 17), _recall()),
        "ambush": tile(GHOST_SKY, (9, 9), _ambush()),
        "paralysis": tile(GHOST_SKY, (12, 11), _paralysis()),
        "rope": tile(GHOST_SKY, (12, 10), _rope()),
        "self_destruct": tile(GHOST_SKY, (12, 12), _self_destruct()),
        "twin": tile(GHOST_SKY, (12, 10), _twin()),
        "release_1": passive(GHOST_SKY, (17, 8), _release()),
        "release_2": passive(GHOST_SKY, (12, 9), _full_release()),
        "reflection": passive(GHOST_SKY, (12, 12), _reflection()),
        "vice": passive(GHOST_SKY, (12, 12), _vice()),
        "last_rites": passive(GHOST_SKY, (12, 8), _last_rites()),
        "sleight": passive(GHOST_SKY, (12, 12), _sleight()),
    }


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
    """The ghost takes up a blade."""
    picture = Canvas(SIZE, SIZE)
    ghost_at(picture, (1, 3))
    sword(picture, (18, 16), -90, 13)
    return picture


def _full_release() -> Canvas:
    """The ghost in a blaze of gold, with a blade in each hand."""
    picture = Canvas(SIZE, SIZE)
    picture.fill(disc(12, 12, 12), BRASS[1])
    picture.fill(star((12, 12), 12, 8, 13), BRASS[3])
    ghost_at(picture, (4, 2))
    sword(picture, (7, 18), -110, 13)
    sword(picture, (17, 18), -70, 13)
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


def _recall() -> Canvas:
    """The ghost, far off, and an arrow that brings her home."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as mark:
        mark.fill(oval((8, 20), 7, 3) - oval((8, 20), 4.2, 1.3), TEAL[3])
    with outlined(picture) as arrow:
        bend = stroke((13, 4, 0.8), (8.5, 5.5, 1.5), (7, 13, 1.9))
        arrow.emboss(bend | polygon((1.5, 12), (12.5, 12), (7, 19.5)), BRASS, 1.5, 3)
    small_ghost(picture, (14, 2))
    picture.dots(TEAL[3], (18, 16), (21, 18))
    return picture


def _ambush() -> Canvas:
    """The ghost looms behind a skull, and brings a dark blade down on it."""
    picture = Canvas(SIZE, SIZE)
    ghost_at(picture, (0, 1))
    skull(picture, (14, 15))
    sword(picture, (18, 5), 90, 13, VIOLET)
    return picture


def _rope() -> Canvas:
    """A noose of spectral rope."""
    picture = Canvas(SIZE, SIZE)
    twist = 3 + 1.1 * np.sin(1.6 * (picture.x + picture.y))
    with outlined(picture) as line:
        line.shade(oval((14, 8), 8.6, 6.4, -20) - oval((14, 8), 5.6, 3.4, -20), TEAL, twist)
        line.shade(
            stroke((8, 14, 1.5), (5, 19, 1.5), (11, 21, 1.5), (16, 19, 1.5), (22, 20.5, 1.3)), TEAL, twist
        )
    with outlined(picture) as knot:
        knot.shade(
            box(-3.2, -2.4, 3.2, 2.4, 1).placed((8, 14), -50), ROPE, 3 + np.sin(1.5 * (picture.x - picture.y))
        )
    return picture


def _twin() -> Canvas:
    """The ghost, and a paler sister at her shoulder."""
    picture = Canvas(SIZE, SIZE)
    ghost_at(picture, (8, 0), (VIOLET[0], VIOLET[1], BLUE[3], BLUE[4], WHITE))
    ghost_at(picture, (0, 4))
    return picture


def _vice() -> Canvas:
    """A skull between a gold jaw and a teal one."""
    picture = Canvas(SIZE, SIZE)
    jaw = (ring(12, 12, 6.4, 10) & box(0, 0, 10.5, 24)) | polygon((3, 9), (8.5, 12), (3, 15))
    skull(picture, (8, 8))
    with outlined(picture) as jaws:
        jaws.emboss(jaw, BRASS, 1.5, 2.9)
        jaws.emboss(jaw.flipped(12), TEAL, 1.5, 3.1)
    return picture


def _last_rites() -> Canvas:
    """A candle with a ghostly flame, and a heart that it warms."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as candle:
        candle.emboss(box(6, 12, 12, 21, 1), BONE, 1.5, 2.8)
        candle.fill(box(8, 12, 9, 16), WHITE)
    with outlined(picture) as light:
        shine(light, stroke((9, 8.4, 2.8), (9.4, 5.5, 1.9), (11, 2, 0.4)), TEAL[3:], 1.2)
    with outlined(picture) as heart:
        heart.emboss(HEART.placed((16, 14), 0, 0.72), RED, 1.5, 2.7)
    return picture


def _sleight() -> Canvas:
    """Two cards, of which the ace comes out from behind."""
    picture = Canvas(SIZE, SIZE)
    with outlined(picture) as back:
        card = box(-4.2, -6.2, 4.2, 6.2, 1).placed((9, 12), -22)
        back.fill(card, TEAL[3])
        back.fill(card.grown(-1.3), TEAL[1])
    with outlined(picture) as ace:
        ace.emboss(box(10, 6, 19, 19, 1), BONE, 1, 3.3)
        ace.stamp("..r.. .rRr. rRRrr rRrrr .rrr. ..r..", COLOURS, (12, 9))
    picture.fill(star((17.5, 5.5), 4, 1, 3.6), BRASS[3])
    return picture
