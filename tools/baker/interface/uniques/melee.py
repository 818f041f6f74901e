"""Unique swords, sabres and pikes."""

from baker.interface.canvas import Canvas
from baker.interface.gear import SIZE, diagonal, outlined
from baker.interface.materials import TONES
from baker.interface.palette import (
    BONE,
    BRASS,
    INK,
    IRON,
    ORANGE,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    Ramp,
)
from baker.interface.shapes import box, disc, polygon, star, stroke

_SHARKSKIN: Ramp = ("#24305c", "#3c5484", "#5c80ac", "#8cb0d0", "#d0e8f4")


def items() -> dict[str, Canvas]:
    return {
        "lighthouse_sabre": _lighthouse_sabre(),
        "cleon_sword": outlined(_cleon_sword()),
        "kraken_pike": outlined(_kraken_pike()),
        "shark_sabre": outlined(_shark_sabre()),
        "gaff_pike": _gaff_pike(),
        "headsman_sword": outlined(_headsman_sword()),
    }


def _lighthouse_sabre() -> Canvas:
    """The grip is the tower, and the blade its beam, which has a halo instead of an outline."""
    hilt = Canvas(SIZE, SIZE)
    tower = diagonal(polygon((-13.6, -2.4), (-6, -1.5), (-6, 1.5), (-13.6, 2.4)))
    hilt.emboss(tower, BONE, level=3)
    hilt.shade(hilt.mask(tower) & ((hilt.column - hilt.row) % 6 < 3), RED, 2.4 + hilt.lighting(tower, 2))
    hilt.emboss(diagonal(box(-6.4, -4.4, -4.6, 4.4, 0.8)), BRASS, level=2.4)
    picture = Canvas(SIZE, SIZE)
    beam = stroke((9, 15.4, 1), (14.6, 11.6, 1.4), (19, 6.4, 1.4), (21, 1.6, 0.4))
    picture.fill(beam.grown(2.4), "#f7cd5548")
    picture.fill(beam.grown(1.3), ORANGE[3])
    picture.fill(beam.grown(0.6), ORANGE[4])
    picture.fill(beam, WHITE)
    picture.cover(outlined(hilt))
    picture.fill(disc(10, 14.4, 2.2), WHITE)
    for centre, size in (((10.5, 4.5), 4), ((19.5, 18.5), 3)):
        picture.fill(star(centre, 4, 0.9, size), ORANGE[4])
    return picture


def _cleon_sword() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    blade = polygon((-4, -2.8), (6, -3.2), (8, -5.6), (10, -3.6), (15.8, 0), (11, 4.2), (5, 4.6), (-4, 2.8))
    picture.shade(diagonal(blade), STEEL, 3 + picture.lighting(diagonal(blade), 2))
    picture.emboss(diagonal(blade.grown(-1.2)), RED, level=1.6)
    picture.dots(BRASS[3], (12, 11), (14, 9), (16, 7), (18, 5))
    picture.emboss(diagonal(box(-13, -1.1, -6, 1.1)), IRON, bevel=1, level=2.6)
    guard = stroke((-1.6, -7.4, 0.6), (-5, -6, 1.3), (-5.4, 0, 1.6), (-5, 6, 1.3), (-8.6, 6.4, 0.7))
    picture.emboss(diagonal(guard), BRASS, level=2.3)
    picture.stamp(
        ".kkkkk. kWWYYyk kWYYYyk kRkYRkk kYYkyyk .kYyyk. .kykyk.", TONES | {"R": "#ff3848"}, (5, 12)
    )
    picture.emboss(disc(2.7, 21.3, 1.9), RED, level=2.6)
    return picture


def _kraken_pike() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(stroke((3, 17, 1.4), (6, 20.4, 2), (11, 20, 2.1), (12, 15, 2)), VIOLET, level=1.8)
    picture.emboss(diagonal(box(-14, -1.1, 6, 1.1)), TEAL, bevel=1, level=1.6)
    head = diagonal(polygon((5, -1), (4, -4.4), (15.6, 0), (4, 4.4), (5, 1)))
    picture.shade(head, TEAL, 3.2 - 0.5 * (picture.x + picture.y - SIZE))
    arm = stroke(
        (12.4, 16, 2),
        (10, 12.4, 2),
        (5.4, 11, 1.8),
        (2.8, 7, 1.5),
        (4.6, 3, 1.2),
        (8.4, 3, 1),
        (8.6, 6.4, 0.6),
    )
    picture.emboss(arm, VIOLET, level=2.3)
    picture.dots(BONE[3], (11, 12), (9, 10), (6, 9), (4, 8), (4, 5), (6, 3), (7, 21), (10, 21), (13, 18))
    picture.stamp(".B. BWb BBb .b.", TONES, (18, 15))
    return picture


def _shark_sabre() -> Canvas:
    """The blade is the shark, whose jaws open at its point."""
    picture = Canvas(SIZE, SIZE)
    picture.emboss(polygon((8, 12), (5, 4.4), (13, 7)), _SHARKSKIN, level=2.2)
    picture.fill(polygon((15, 10), (21.4, 4), (21.6, 11)), RED[1])
    jaw = stroke((9.6, 16, 1.4), (15, 13.8, 2), (21.6, 12, 0.9))
    picture.emboss(jaw, BONE, level=2.8)
    back = stroke((7.6, 16, 1.5), (11.6, 10.6, 3.1), (16, 5.6, 3.1), (21.6, 2, 1))
    picture.emboss(back, _SHARKSKIN, level=2.3)
    picture.stamp(".....WW ...WW.W ....W.. .WW.... ..W...W ....W.W ..W.WW.", TONES, (15, 5))
    picture.stamp("Wk kk", TONES, (15, 4))
    picture.dots(_SHARKSKIN[0], (10, 10), (11, 11), (11, 8), (12, 9), (13, 10))
    picture.emboss(stroke((2.4, 21.4, 1.3), (6.4, 17.4, 1.3)), RED, level=2.2)
    picture.emboss(stroke((2.4, 13.4, 0.6), (7, 16.8, 1.4), (10, 21.6, 0.6)), BRASS, level=2.7)
    picture.stamp(".R. .R. RHr Rrr .m.", TONES, (17, 16))
    return picture


def _gaff_pike() -> Canvas:
    """The ghost's gaff crosses hers, thrusting back."""
    pole = diagonal(box(-14.4, -1.1, 7, 1.1))
    hook = stroke((16.6, 7.6, 1.3), (20.4, 7.6, 1.3), (21.6, 11.4, 1.1), (19.6, 14.6, 0.9), (17, 14.6, 0.5))
    head = hook | diagonal(polygon((4, -1.6), (8, -2.4), (15.8, 0), (8, 2), (4, 1.6)))
    picture, hers = Canvas(SIZE, SIZE), Canvas(SIZE, SIZE)
    picture.emboss(pole.flipped(SIZE / 2), TEAL, bevel=1, level=2)
    picture.emboss(head.flipped(SIZE / 2), TEAL, level=2.7)
    hers.emboss(pole, WOOD, bevel=1, level=3)
    hers.emboss(head, STEEL, level=2.8)
    hers.emboss(diagonal(box(1.4, -1.9, 4.4, 1.9)), RED, level=2.5)
    hers.emboss(diagonal(box(-14.4, -1.2, -12, 1.2)), BRASS, level=2.6)
    picture.outline()
    picture.cover(outlined(hers))
    return picture


def _headsman_sword() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    blade = polygon((6, 13), (15.5, 0.6), (23.4, 8.5), (11, 18))
    picture.emboss(blade, STEEL, bevel=1.5, level=3.2)
    picture.shade(blade.grown(-1.3), STEEL, 2.4 - 0.2 * (picture.x + picture.y - SIZE))
    stain = disc(22, 9, 4.2) | disc(17.6, 13, 2.6) | disc(14, 16, 1.6)
    picture.shade(stain & blade, RED, 2.2 + picture.lighting(stain, 2))
    picture.dots(INK, (15, 4), (17, 6), (14, 7))
    picture.stamp("...r ...r r..m r... m..R ...r R...", TONES, (17, 11))
    picture.emboss(diagonal(box(-13, -1.1, -6, 1.1)), RED, bevel=1, level=1.8)
    guard = diagonal(box(-6.8, -6, -4.4, 6) | disc(-5.6, -6.4, 1.7) | disc(-5.6, 6.4, 1.7))
    picture.emboss(guard | disc(2.8, 21.2, 1.9), BRASS, level=2.3)
    picture.stamp("...3.. ..321. .33221 3W22W1 322211 .2111.", TONES, (5, 12))
    return picture
