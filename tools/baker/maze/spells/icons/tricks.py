"""Icons of hunters' and thieves' tricks."""

from baker.interface.canvas import Canvas
from baker.interface.palette import BONE, BRASS, INK, IRON, RED, ROPE, SKIN, STEEL, WHITE
from baker.interface.shapes import box, disc, oval, polygon, ring, star, stroke
from baker.interface.skills.tile import outlined, shine
from baker.maze.spells.icons.feats import blade
from baker.maze.spells.icons.tile import FOREST_SKY, SHADOW_SKY, sky
from baker.maze.spells.motifs import DROP
from baker.maze.spells.palette import FLAME, SMOKE, VENOM
from baker.maze.spells.stage import streak

FALLING_ARROW = """
    R.o.r
    RRorr
    RRorr
    .Ror.
    ..o..
    ..o..
    ..o..
    ..o..
    ..o..
    ..o..
    w.o.s
    wwwss
    .wws.
    .wws.
    ..w..
"""


def volley() -> Canvas:
    picture = sky(FOREST_SKY)
    tones = {"R": RED[3], "r": RED[2], "o": ROPE[4], "w": WHITE, "s": STEEL[2]}
    with outlined(picture) as arrows:
        for corner in ((2, 2), (9, 8), (17, 3)):
            arrows.stamp(FALLING_ARROW, tones, corner)
    picture.fill(box(11, 1, 12, 5), STEEL[3])
    return picture


def hunters_mark() -> Canvas:
    """A paw print in the sights."""
    picture = sky(FOREST_SKY)
    with outlined(picture) as sights:
        ticks = box(11, 1, 13, 5) | box(11, 19, 13, 23) | box(1, 11, 5, 13).paired(12)
        sights.emboss(ring(12, 12, 7.8, 9.8) | ticks, RED, 1, 3)
    with outlined(picture) as paw:
        track = "..ww.ww... ..ww.ww... w.......w. ww.www.ww. ..wwwww... .wwwwwww.. .www.www.."
        paw.stamp(track, {"w": BONE[3]}, (8, 8))
    return picture


def snare() -> Canvas:
    """A trap with its jaws open."""
    picture = sky(FOREST_SKY)
    jaw = box(0, -1.4, 16, 1.4, 1)
    for root in (6, 10.2, 14.4):
        jaw |= polygon((root - 2, 0), (root, -5.4), (root + 2, 0))
    with outlined(picture) as trap:
        trap.emboss(box(3, 20, 21, 23, 1), IRON, 1, 3.2)
        trap.emboss(jaw.placed((13, 19.5), -55).paired(12), STEEL, 1, 3)
        trap.emboss(disc(12, 19.5, 2.8), BRASS, 1.5, 2.6)
    return picture


def poison_blade() -> Canvas:
    picture = sky(SHADOW_SKY)
    with outlined(picture) as dagger:
        blade(dagger, (7, 7), 45, 17)
        wet = dagger.painted & (dagger.x + dagger.y > 23 + dagger.column % 3)
        dagger.shade(wet, VENOM, 3.4 + 0.45 * (dagger.x - dagger.y))
    with outlined(picture) as drops:
        for at, scale in (((9.5, 19.5), 0.42), ((19.5, 6), 0.46)):
            drops.emboss(DROP.placed(at, 0, scale), VENOM, 1.5, 3)
    return picture


def smoke_bomb() -> Canvas:
    picture = sky(SHADOW_SKY)
    with outlined(picture) as cloud:
        for x, y, radius in ((10, 6, 5), (5, 10, 4.2), (18, 13, 4.8), (5, 17, 4), (19, 19, 3.6)):
            cloud.emboss(disc(x, y, radius), SMOKE, 3, 3.3)
    with outlined(picture) as bomb:
        bomb.fill(stroke((14, 11, 0.9), (16, 7, 0.8), (19, 5, 0.7)), ROPE[3])
        bomb.emboss(disc(11.5, 16, 6) | streak((12, 14), (14, 10.5), 1.8, 1.8), IRON, 3, 1.8)
        bomb.dots(WHITE, (8, 13), (9, 13), (8, 14))
    shine(picture, star((19.5, 4.5), 6, 1.8, 4.2), FLAME[3:], 0.7)
    return picture


def sap() -> Canvas:
    """A dazed face, seeing stars."""
    picture = sky(SHADOW_SKY)
    with outlined(picture) as head:
        head.emboss(oval((12, 16), 7.5, 7) | disc(15, 9.5, 2.4), SKIN, 2, 2.6)
        head.fill(disc(15, 9, 1.8), RED[3])
        face = "k.k....k.k .k......k. k.k....k.k .......... ...kk..k.. ..k..kk..."
        head.stamp(face, {"k": INK}, (7, 14))
    with outlined(picture) as stars:
        for corner in ((1, 5), (8, 1), (18, 3)):
            stars.stamp("..y.. yyYyy .yYy. .y.y.", {"y": BRASS[3], "Y": WHITE}, corner)
    return picture


ICONS = (volley, hunters_mark, snare, poison_blade, smoke_bomb, sap)
