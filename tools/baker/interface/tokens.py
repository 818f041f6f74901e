"""Keys, and the odds and ends that quests ask for."""

from baker.interface.canvas import Canvas
from baker.interface.gear import SIZE, outlined
from baker.interface.materials import SPECTRAL, glint
from baker.interface.palette import (
    BLUE,
    BONE,
    BRASS,
    GREEN,
    INK,
    IRON,
    LEATHER,
    PARCHMENT,
    RED,
    ROPE,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    Ramp,
)
from baker.interface.shapes import Shape, box, disc, oval, polygon, ring, stroke, union


def items() -> dict[str, Canvas]:
    drawn = {
        "key": _key(BRASS),
        "iron_key": _key(STEEL),
        "bone_key": _bone_key(),
        "letter": _letter(),
        "bottle": _bottle(),
        "feather": _feather(),
        "pot": _pot(),
        "bell": _bell(),
        "book": _book(),
        "pearl": _pearl(),
    }
    return {name: outlined(picture) for name, picture in drawn.items()}


def _slanted(shape: Shape) -> Shape:
    """A long thing is drawn lying along x, and then laid on the icon's diagonal."""
    return shape.placed((12, 12), 45)


def _key(metal: Ramp) -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(_slanted(box(5, 0, 7.4, 5.4) | box(9, 0, 11.6, 5.4)), metal, level=1.8)
    picture.emboss(_slanted(box(-4, -1.4, 12.6, 1.4, 0.8)), metal, bevel=1.4, level=2.4)
    picture.emboss(_slanted(ring(-7, 0, 2.4, 5.6)), metal, level=2.5)
    picture.emboss(_slanted(box(-1.6, -2.8, 0.8, 2.8, 0.8)), metal, bevel=1.2, level=2.6)
    glint(picture, 4, 4, metal[4])
    return picture


def _bone_key() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    teeth = union([stroke((along, 0, 1.4), (along, 5, 0.8)) for along in (5.4, 9.4)])
    picture.emboss(_slanted(teeth), BONE, level=1.8)
    shank = stroke((-3, 0, 1.7), (4, 0, 1.2), (11, 0, 1.5)) | disc(11.6, -1, 1.7)
    picture.emboss(_slanted(shank), BONE, bevel=1.4, level=2.4)
    picture.emboss(oval((7.5, 6.4), 5.8, 5) | box(4.4, 8, 10.6, 13.4, 1), BONE, level=2.7)
    picture.stamp("oo.oo og.go ..o.. ..... .o.o.", {"o": INK, "g": SPECTRAL[3]}, (5, 7))
    return picture


def _letter() -> Canvas:
    picture = Canvas(SIZE, SIZE)

    def tilted(shape: Shape) -> Shape:
        return shape.placed((12, 12), -10)

    picture.emboss(tilted(box(-9.6, -6.6, 9.6, 6.6)), PARCHMENT, bevel=1.2, level=2.2)
    picture.fill(tilted(stroke((-9, 6, 0.5), (-2, 0, 0.5)).paired(0)), PARCHMENT[1])
    picture.emboss(tilted(polygon((-9.6, -6.6), (9.6, -6.6), (0, 2.4))), PARCHMENT, bevel=1, level=3.4)
    picture.emboss(disc(12.2, 13, 3.2), RED, level=2.2)
    picture.dots(RED[0], (12, 12), (11, 13), (12, 13))
    return picture


def _bottle() -> Canvas:
    picture = Canvas(SIZE, SIZE)

    def tilted(shape: Shape) -> Shape:
        return shape.placed((12, 12), -45)

    picture.emboss(tilted(box(9, -1.6, 13, 1.6, 0.6)), ROPE, level=2.4)
    glass = box(-11, -4.6, 4, 4.6, 3) | box(2, -2.1, 9, 2.1) | box(8, -2.8, 10.2, 2.8, 0.8)
    picture.emboss(tilted(glass), TEAL, level=1.8)
    picture.emboss(tilted(box(-8.6, -1.8, 2, 2.2, 0.8)), PARCHMENT, bevel=1.2, level=3)
    picture.fill(tilted(box(-4.2, -1.8, -2.4, 2.2)), RED[2])
    picture.dots(WHITE, (5, 13), (6, 12), (7, 11), (9, 9))
    return picture


def _feather() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    vane = stroke((7, 17, 2), (11, 10.6, 4.6), (16.4, 5.4, 3.6), (21.4, 2.4, 0.7))
    vane -= polygon((13, 12.6), (20, 12), (19, 14.4)) | polygon((10, 9), (8, 2), (6, 5))
    picture.emboss(vane, RED, level=2.3)
    along = picture.x - picture.y
    for beyond, ramp in ((3, BRASS), (7, GREEN), (11, BLUE)):
        picture.shade(picture.mask(vane) & (along > beyond), ramp, 2.4 + 1.5 * picture.lighting(vane, 2))
    picture.fill(stroke((3, 22, 0.8), (10.6, 11.6, 0.6), (18, 4.6, 0.4)), BONE[3])
    return picture


def _pot() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(ring(12, 10, 7.4, 8.8) & box(0, 0, 24, 10), STEEL[2])
    picture.emboss(stroke((7, 19, 1.5), (6, 22, 1)).paired(12), IRON, level=2)
    picture.emboss(oval((12, 14.4), 9.8, 7) & box(0, 10, 24, 24), LEATHER, bevel=4, level=2.4)
    picture.emboss(oval((12, 10), 9.4, 3), LEATHER, bevel=1.2, level=3.2)
    picture.fill(oval((12, 10), 7.2, 1.6), LEATHER[0])
    picture.dots(WHITE, (6, 15), (6, 16), (7, 17))
    return picture


def _bell() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(ring(12, 4, 1.1, 3), BRASS, bevel=1, level=1.8)
    picture.emboss(disc(13, 20.4, 2.2), IRON, level=2.8)
    body = oval((12, 10.4), 5.8, 5.4) | polygon((6.4, 10), (17.6, 10), (19.6, 18), (4.4, 18))
    picture.emboss(body, BRASS, bevel=4, level=2.3)
    picture.emboss(box(2.6, 16.6, 21.4, 19.6, 1.4), BRASS, bevel=1.2, level=2.5)
    picture.fill(picture.mask(body) & (picture.row == 13), BRASS[1])
    picture.dots(WHITE, (9, 8), (8, 9), (8, 10))
    return picture


def _book() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(box(5, 5, 21, 22, 1), WOOD[0])
    picture.shade(box(5, 4, 20, 21), PARCHMENT, 2.6 + (picture.column + picture.row) % 2)
    picture.emboss(box(3, 2, 18, 19, 1), BLUE, bevel=1.2, level=1.6)
    picture.fill(box(5, 2, 6, 19), BLUE[0])
    anchor = "...y... ..yyy.. ...y... y..y..y yy.y.yy .yyyyy. ...y..."
    picture.stamp(anchor, {"y": BRASS[3]}, (8, 7))
    picture.fill(box(14, 19, 16, 23), RED[2])
    return picture


def _pearl() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    shell = oval((12, 10), 9.8, 8.6) & box(0, 0, 24, 16)
    rib = (4.5 * (picture.x - 12) / (20 - picture.y).clip(1)).round() % 2
    picture.shade(shell, TEAL, 1.4 + 0.9 * rib + picture.lighting(shell, 2))
    picture.emboss(oval((12, 17.4), 10.6, 4.6), TEAL, level=1.8)
    picture.fill(oval((12, 16.4), 8.4, 2.6), RED[4])
    picture.emboss(disc(12, 13, 4.2), BONE, bevel=3, level=3)
    glint(picture, 10, 11, WHITE)
    return picture
