"""Potions, told apart by the bottle's shape as well as by colour."""

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BLUE,
    BRASS,
    GLASS,
    GREEN,
    LEATHER,
    ORANGE,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    Ramp,
)
from baker.interface.shapes import Shape, box, disc, polygon, star
from baker.sheet import Frame


def sprites() -> dict[str, list[Frame]]:
    potions = {
        "health": _bottle(disc(12, 15, 8), RED, surface=11, shine=(7, 13)),
        "mana": _bottle(
            polygon((11, 8), (13, 8), (19, 20), (18, 21.5), (6, 21.5), (5, 20)).grown(1.4), BLUE, 12, (9, 14)
        ),
        "speed": _winged_vial(),
        "damage": _fire_jar(),
        "defence": _shield_flask(),
        "critical": _crystal(),
    }
    for picture in potions.values():
        picture.outline()
    return {f"item/{name}_potion": [picture.centred()] for name, picture in potions.items()}


def _bottle(body: Shape, liquid: Ramp, surface: int, shine: tuple[int, int]) -> Canvas:
    picture = Canvas(24, 24)
    glass = body | box(10, 5, 14, 12)
    picture.emboss(glass, GLASS, bevel=1.5, level=1.9)
    contents = glass.grown(-1) & box(0, surface, 24, 24)
    picture.shade(glass & box(0, surface, 24, 24), liquid, 1.5 + 1.7 * picture.lighting(glass, 2))
    picture.shade(contents, liquid, 2.3 + 1.6 * picture.lighting(glass, 6))
    picture.fill(contents & box(0, 0, 24, surface + 1), liquid[4])
    picture.emboss(box(10, 1, 14, 4), LEATHER, bevel=1, level=2.8)
    picture.emboss(box(9, 4, 15, 6), GLASS, bevel=1, level=2.8)
    picture.stamp(".W W. W.", {"W": WHITE}, shine)
    picture.dots(liquid[4], (13, 18))
    return picture


def _winged_vial() -> Canvas:
    picture = _bottle(box(8, 7, 16, 23, 3.5), GREEN, surface=10, shine=(9, 12))
    wing = "W...... WWW.... .WWWWW. sssWWWW .WWWWWs ..ssWWs ...WWs. ....ss."
    tones = {"W": WHITE, "s": STEEL[2]}
    picture.stamp(wing, tones, (1, 7))
    picture.stamp(" ".join(row[::-1] for row in wing.split()), tones, (16, 7))
    return picture


def _fire_jar() -> Canvas:
    body = polygon((8, 8), (16, 8), (21, 12), (19, 23), (5, 23), (3, 12))
    picture = _bottle(body, ORANGE, surface=10, shine=(5, 12))
    flame = "....r.. ...rr.. ..rrr.. r.rrrr. rrrYrrr rrYYrrr rrYWYrr rrYWYrr .rrYrr."
    picture.stamp(flame, {"r": RED[2], "Y": BRASS[3], "W": WHITE}, (9, 12))
    return picture


def _shield_flask() -> Canvas:
    shield = polygon((4, 8), (20, 8), (20, 15), (17, 20), (12, 23.4), (7, 20), (4, 15))
    picture = _bottle(shield, STEEL, surface=8, shine=(6, 10))
    picture.emboss(box(11, 10, 13, 20) | box(8, 13, 16, 15), BRASS, bevel=1, level=2.4)
    return picture


def _crystal() -> Canvas:
    gem = polygon((8, 8), (16, 8), (21, 13), (12, 23.6), (3, 13))
    picture = _bottle(gem, VIOLET, surface=9, shine=(7, 10))
    picture.fill(polygon((9, 13), (15, 13), (12, 22)), VIOLET[3])
    picture.fill(box(5, 13, 19, 14) & gem, VIOLET[4])
    picture.fill(star((19.5, 5.5), 4, 0.9, 3), WHITE)
    return picture
