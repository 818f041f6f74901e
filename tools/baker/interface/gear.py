"""Weapons and clothes, and their dim silhouettes for empty equipment places."""

from typing import NamedTuple

from baker.interface.canvas import Canvas, spread
from baker.interface.materials import TONES, facet, glint
from baker.interface.palette import BLUE, BONE, BRASS, INK, IRON, LEATHER, NAVY, RED, STEEL, TEAL, WOOD, Ramp
from baker.interface.shapes import Shape, box, disc, oval, polygon, ring, stroke
from baker.sheet import Frame

SIZE = 24
MIDDLE = SIZE / 2
SILHOUETTE = ("#271a2e", "#3e2f46", "#504056", "#5e4c64")
GLOVE_PLACES = ((9, 1), (1, 5))
BOOT_PLACES = ((8, 1), (1, 4))
SHAFT = box(-14.4, -1.1, 6, 1.1).placed((MIDDLE, MIDDLE), -45)
MORTAR_GUARD = stroke((13, 16, 0.6), (12, 20.4, 0.6), (7, 20, 0.6))
MORTAR_STOCK = polygon((1, 17.6), (6, 16), (10, 13), (13, 16), (8, 19), (4.6, 23), (2, 22.5))
MORTAR_CUP = box(-6, -5, 3.4, 5, 2.6).placed((14, 11), -45)


class Cloth(NamedTuple):
    """What a garment is made of. `straps` is also its sole."""

    body: Ramp
    trim: Ramp = BRASS
    straps: Ramp = WOOD


def sprites() -> dict[str, list[Frame]]:
    items = {
        "sword": _sword(),
        "sabre": _sabre(),
        "pistol": pistol(),
        "blunderbuss": _blunderbuss(),
        "pike": outlined(_pike()),
        "mortar": outlined(_mortar()),
        "coat": outlined(coat(Cloth(RED))),
        "gloves": pair(*(glove(Cloth(LEATHER), place) for place in GLOVE_PLACES)),
        "boots": pair(*(boot(Cloth(LEATHER), place) for place in BOOT_PLACES)),
    }
    places = {
        "chest": items["coat"],
        "gloves": outlined(glove(Cloth(LEATHER), (5, 3))),
        "boots": outlined(boot(Cloth(LEATHER), (5, 2))),
        "melee": _sword(),
        "firearm": pistol(),
        "stone": set_ring(),
    }
    return {f"item/{name}": [picture.centred()] for name, picture in items.items()} | {
        f"place/{place}": [_silhouette(item).centred()] for place, item in places.items()
    }


def _silhouette(item: Canvas) -> Canvas:
    picture = Canvas(SIZE, SIZE)
    inside = ~spread(~item.painted) & picture.mask(box(1, 1, SIZE - 1, SIZE - 1))
    picture.shade(inside, SILHOUETTE, item.pixels[..., :3].mean(axis=2) / 48 - 0.5)
    return picture


def diagonal(part: Shape) -> Shape:
    """A part drawn along the x axis, laid from the lower left corner to the upper right."""
    return part.placed((MIDDLE, MIDDLE), -45)


def _sword() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    blade = diagonal(polygon((-6, -2.5), (11.5, -2.5), (15.6, 0), (11.5, 2.5), (-6, 2.5)))
    picture.shade(blade, STEEL, 2.4 - 0.5 * (picture.x + picture.y - SIZE))
    picture.fill(diagonal(box(-5, -0.3, 9, 0.3)), STEEL[1])
    picture.fill(blade & diagonal(box(-6, 1.8, 16, 3)), STEEL[2])
    picture.emboss(diagonal(box(-12, -1.1, -6, 1.1)), LEATHER, bevel=1, level=1.8)
    picture.emboss(diagonal(stroke((-4.6, -5.6, 1.3), (-6.2, 0, 1.4), (-4.6, 5.6, 1.3))), BRASS, level=2.6)
    picture.emboss(disc(3, 21, 2.1), BRASS, level=2.6)
    picture.dots(RED[3], (7, 16))
    picture.outline()
    return picture


def _sabre() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    blade = stroke((8, 17, 1.3), (14.5, 12.5, 1.6), (19.5, 6.5, 1.6), (21.6, 1.3, 0.5))
    picture.shade(blade, STEEL, 3 - 1.3 * picture.lighting(blade, 2))
    picture.emboss(stroke((2.5, 20.5, 1.3), (7, 17.5, 1.3)), BLUE, level=2.4)
    guard = stroke((5.5, 13.5, 0.9), (8.5, 17, 1.2), (8.6, 20.7, 1), (5.5, 22.4, 0.7), (2.3, 21, 1.1))
    picture.emboss(guard, BRASS, bevel=1, level=2.8)
    picture.outline()
    return picture


def pistol() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((12.5, 12, 0.6), (12, 16, 0.6), (8, 16.5, 0.6)), BRASS[2])
    picture.emboss(stroke((7.5, 9.5, 0.8), (5.5, 6.8, 0.8), (7.5, 5.2, 0.9)), STEEL, level=2.6)
    stock = stroke((18, 8, 1.3), (12, 11, 1.8), (6.5, 13, 2.4), (4.3, 18.5, 2.2))
    picture.emboss(stock, LEATHER, level=2.1)
    picture.emboss(box(0, -1.4, 13.5, 1.4).placed((9.5, 9.8), -26.6), STEEL, bevel=1.5, level=2.6)
    picture.emboss(box(11.3, -1.9, 13.5, 1.9).placed((9.5, 9.8), -26.6), BRASS, level=2.8)
    picture.emboss(oval((9, 11.5), 2.6, 1.5, -26), BRASS, level=2.8)
    picture.emboss(oval((4.4, 19.8), 3.1, 2.2), BRASS, level=2.5)
    picture.outline()
    return picture


def _blunderbuss() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(stroke((12.5, 14, 0.6), (12, 17.7, 0.6), (8.5, 18, 0.6)), STEEL[2])
    picture.emboss(stroke((8.5, 13, 0.8), (6, 11, 0.8), (7, 8.8, 0.9)), STEEL, level=2.6)
    stock = polygon((1, 18), (6, 15.5), (9, 12), (15, 9), (16, 12), (9.5, 17), (5.5, 23), (3, 22.5))
    picture.emboss(stock, WOOD, level=2.8)
    barrel = polygon((-3, -1.8), (4, -1.9), (7, -3), (9.6, -5.3), (9.6, 5.3), (7, 3), (4, 1.9), (-3, 1.8))
    picture.emboss(diagonal(barrel), BRASS, level=2.5)
    picture.fill(diagonal(oval((9.4, 0), 2.6, 5.6)), BRASS[3])
    picture.fill(diagonal(oval((9.6, 0), 1.4, 4.1)), WOOD[0])
    picture.emboss(diagonal(box(0, -2.4, 1.5, 3)), IRON, level=3)
    picture.outline()
    return picture


def _pike() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(SHAFT, WOOD, bevel=1, level=2.8)
    head = diagonal(polygon((5, -1), (8, -2.6), (15.8, 0), (8, 2.6), (5, 1)))
    picture.shade(head, STEEL, 2.8 - 0.6 * (picture.x + picture.y - SIZE))
    picture.emboss(stroke((14.6, 10, 1), (16, 13, 1.2), (15.4, 16, 0.6)), RED, level=2.4)
    picture.emboss(diagonal(box(3.4, -2.6, 5.4, 2.6, 0.6)), BRASS, level=2.8)
    picture.emboss(diagonal(box(-14.4, -1.2, -12, 1.2)), BRASS, level=2.6)
    return picture


def _mortar() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.fill(MORTAR_GUARD, STEEL[2])
    picture.emboss(MORTAR_STOCK, WOOD, level=2.8)
    picture.emboss(MORTAR_CUP, BRASS, bevel=3, level=2.2)
    picture.emboss(on_mortar(box(-2, -5, -0.4, 5)), IRON, level=3)
    picture.emboss(on_mortar(oval((3, 0), 2.4, 6)), BRASS, level=3)
    picture.emboss(on_mortar(disc(5, 0, 3.7)), IRON, level=2.4)
    picture.dots(STEEL[3], (16, 6))
    picture.stamp(".F. pEF p..", TONES, (19, 2))
    return picture


def on_mortar(part: Shape) -> Shape:
    """A part drawn along the x axis from the middle of a mortar's barrel."""
    return part.placed((14, 11), -45)


def set_ring() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(ring(12, 16, 4.2, 6.8), BRASS, bevel=1.5, level=2.4)
    picture.emboss(polygon((7, 8), (17, 8), (15, 12), (9, 12)), BRASS, level=2.4)
    facet(picture, [(9, 2), (15, 2), (18, 6), (14, 10), (10, 10), (6, 6)], TEAL, level=2.4)
    glint(picture, 10, 4, TEAL[4])
    return outlined(picture)


def coat(cloth: Cloth) -> Canvas:
    """Garments come without an outline, so that they can be adorned."""
    picture = Canvas(SIZE, SIZE)
    picture.emboss(stroke((6, 6.5, 2.2), (3.8, 11, 2.1), (3.4, 15, 2)).paired(MIDDLE), cloth.body, level=2)
    picture.emboss(box(1, 14, 6, 17).paired(MIDDLE), cloth.trim, bevel=1)
    picture.fill(polygon((9, 2), (15, 2), (16, 21), (8, 21)), NAVY[1])
    picture.emboss(box(10, 4, 14, 12), BONE, level=3)
    front = polygon((6, 4), (9, 3), (11, 11), (11, 15), (9.5, 23), (4, 22), (7.4, 13))
    picture.emboss(front.paired(MIDDLE), cloth.body, level=2.3)
    picture.fill(
        stroke((8.5, 2, 0.7), (10.5, 9, 0.6), (10.5, 15, 0.6), (9.3, 22, 0.6)).paired(MIDDLE), cloth.trim[2]
    )
    picture.fill(box(9, 1, 15, 3), cloth.body[1])
    picture.emboss(box(3, 4, 8, 7, 1).paired(MIDDLE), cloth.trim, bevel=1, level=2.7)
    picture.fill(box(7, 13, 17, 15), cloth.straps[0])
    picture.fill(box(11, 13, 13, 15), cloth.trim[4])
    return picture


def glove(cloth: Cloth, place: tuple[int, int]) -> Canvas:
    picture = Canvas(SIZE, SIZE)
    tones = {str(step): tone for step, tone in enumerate(cloth.body)} | {
        "y": cloth.trim[2],
        "Y": cloth.trim[4],
    }
    art = """
        ......43...... ...43.32.43... ...32132132... ...32132132143 ...32132132132 ...32132132132
        ...33333333221 43.33333333221 3323343343221. .33333333322.. ..2333333221.. ...22222221...
        ...YyyYYyyy... ...11111110... ..4433333221.. ..4333333221.. .443333333221. .yYYyyyyyyyyy.
    """
    picture.stamp(art, tones, place)
    return picture


def boot(cloth: Cloth, place: tuple[int, int]) -> Canvas:
    picture = Canvas(SIZE, SIZE)
    leg = polygon((1.5, 4), (8.5, 4), (8, 12), (14, 14.5), (15, 18), (1, 18), (2, 12))
    picture.emboss(leg.placed(place), cloth.body)
    picture.emboss(polygon((0, 0), (10, 0), (9.4, 5), (0.6, 5)).placed(place), cloth.body, level=3.1)
    picture.fill((box(1, 17, 15, 19) - box(5, 18, 8, 19)).placed(place), cloth.straps[1])
    picture.fill(box(2, 11, 8, 13).placed(place), cloth.straps[0])
    picture.stamp(
        "YYy Yky yyy", {"Y": cloth.trim[4], "y": cloth.trim[2], "k": INK}, (place[0] + 4, place[1] + 10)
    )
    return picture


def outlined(picture: Canvas) -> Canvas:
    picture.outline()
    return picture


def pair(behind: Canvas, in_front: Canvas) -> Canvas:
    behind.outline()
    behind.darken(behind.painted)
    behind.cover(outlined(in_front))
    return behind
