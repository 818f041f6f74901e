"""Icons of feats of arms."""

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import BLUE, BONE, BRASS, INK, IRON, ORANGE, STEEL, WHITE, WOOD
from baker.interface.shapes import Point, box, disc, oval, polygon, ring, star, stroke
from baker.interface.skills.tile import outlined, shine
from baker.maze.spells.icons.tile import BLOOD_SKY, STEEL_SKY, sky
from baker.maze.spells.palette import FLAME, HOLY
from baker.maze.spells.stage import streak


def blade(picture: Canvas, hilt: Point, degrees: float, length: float) -> None:
    """A sword or a dagger, turned clockwise from pointing right."""
    upper = ((0, -2.3), (length - 4, -2.3), (length, 0))
    picture.fill(polygon(*upper, (length - 4, 2.3), (0, 2.3)).placed(hilt, degrees), STEEL[2])
    picture.fill(polygon(*upper, (0, 0)).placed(hilt, degrees), STEEL[4])
    picture.fill(box(-5.5, -1.2, 0, 1.2).placed(hilt, degrees), WOOD[3])
    picture.emboss((box(-1.2, -4.6, 1.2, 4.6, 1) | disc(-6, 0, 1.6)).placed(hilt, degrees), BRASS, 1, 2.8)


def cleave() -> Canvas:
    """A sword at the end of a wide sweep."""
    picture = sky(STEEL_SKY)
    sweep = (oval((12, 13), 11.5, 11.5) - oval((9.5, 16), 10, 8.5)) & box(0, 0, 24, 18)
    with outlined(picture) as trail:
        trail.shade(sweep, FLAME, 2 + (trail.x - 0.2 * trail.y) / 7)
    with outlined(picture) as sword:
        blade(sword, (7.5, 18), 0, 16.5)
    return picture


def shield_bash() -> Canvas:
    picture = sky(STEEL_SKY, (17, 11))
    shine(picture, star((16, 11), 8, 4.6, 10.5), HOLY[2:])
    for row, right in ((6, 4), (12, 2), (18, 4)):
        picture.fill(box(0, row, right, row + 1), STEEL[3])
    with outlined(picture) as shield:
        shield.emboss(oval((10, 12), 6.6, 9.5), STEEL, 1.5, 2.2)
        shield.shade(oval((10.4, 12), 4.6, 7.5), WOOD, np.where(shield.column % 3, 3.0, 2.0))
        shield.emboss(disc(11.5, 12, 2.8), STEEL, 2, 3)
    return picture


def guard() -> Canvas:
    """A shield that bears a tower."""
    picture = sky(STEEL_SKY)
    with outlined(picture) as shield:
        face = polygon((3, 2), (21, 2), (21, 13), (18, 19), (12, 23), (6, 19), (3, 13))
        shield.emboss(face, STEEL, level=2.6)
        shield.shade(face.grown(-2), BLUE, np.where(shield.x < 12, 2.0, 1.0))
        tower = "ww.ww.ss ww.ww.ss wwwwwsss .wwwwss. .wwwwss. .wwwwss. .wwwwss. .wwkkss. wwwkksss wwwkksss"
        shield.stamp(tower, {"w": WHITE, "s": STEEL[2], "k": INK}, (8, 6))
    return picture


def rage() -> Canvas:
    """A horned helm whose eyes burn."""
    picture = sky(BLOOD_SKY)
    shine(picture, star((12, 13), 9, 8.5, 13.5), FLAME[2:5])
    with outlined(picture) as helm:
        helm.emboss(stroke((7, 10, 2.2), (3, 7, 1.8), (3.5, 1, 0.5)).paired(12), BONE, 1.5, 3)
        helm.emboss(disc(12, 12, 6.6) | polygon((5.4, 12), (18.6, 12), (17, 22), (7, 22)), IRON, 2, 3)
        visor = """
            kk........kk
            kykk....kkyk
            kyyyk..kyyyk
            .kywykkywyk.
            ..kkkkkkkk..
            ...kkkkkk...
            ...wkwwkw...
            ...kkkkkk...
            ...kwkkwk...
        """
        helm.stamp(visor, {"k": INK, "y": ORANGE[3], "w": WHITE}, (6, 11))
    return picture


def reckless_blow() -> Canvas:
    """A great axe."""
    picture = sky(BLOOD_SKY, (14, 10))
    with outlined(picture) as axe:
        axe.emboss(streak((3, 21), (19, 5), 1.3, 1.3), WOOD, 1, 3)
        bits = disc(0, 0, 9.4) - disc(7, 0, 5.2) - disc(-7, 0, 5.2) & box(-6, -10, 6, 10)
        axe.emboss(bits.placed((14, 10), -45), STEEL, 1.5, 2)
        axe.fill((bits - disc(0, 0, 7.4)).placed((14, 10), -45), WHITE)
        axe.emboss(disc(14, 10, 2), BRASS, 1, 2.8)
    picture.dots(ORANGE[4], (2, 8), (3, 10), (14, 22), (12, 21), (22, 21))
    return picture


def war_cry() -> Canvas:
    """A horn, and the noise that it makes."""
    picture = sky(BLOOD_SKY, (15, 9))
    for radius in (6, 9.5):
        picture.fill(
            ring(13, 10, radius, radius + 1.5) & polygon((12, 11), (13, -6), (30, -6), (30, 14)), HOLY[3]
        )
    with outlined(picture) as horn:
        body = stroke((2, 20, 1), (7, 19.5, 2), (11, 15.5, 3), (13, 11, 4.2))
        horn.emboss(body - disc(17, 3, 8.6), BONE, 2, 2.8)
        horn.fill(body & streak((6, 15), (9, 23), 1, 1), BRASS[2])
        horn.emboss(oval((13.5, 10), 5.6, 2.8, 28), BRASS, 1, 3)
        horn.fill(oval((13.7, 9.7), 3.8, 1.3, 28), WOOD[0])
    return picture


ICONS = (cleave, shield_bash, guard, rage, reckless_blow, war_cry)
