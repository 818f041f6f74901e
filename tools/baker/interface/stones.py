"""The plain stones for the captain's ring, told apart by their cut as well as by colour."""

from baker.interface.canvas import Canvas
from baker.interface.gear import SIZE, outlined, set_ring
from baker.interface.materials import TONES, facet, glint
from baker.interface.palette import (
    ORANGE,
    RED,
    WHITE,
    Ramp,
)
from baker.interface.shapes import box, disc, oval, polygon, stroke

_FROSTED: Ramp = ("#1c5460", "#2c8884", "#54bca8", "#98e4c8", "#dcfff0")
_MILKY: Ramp = ("#585498", "#8488c8", "#b0bcec", "#dce4fc", "#ffffff")
_JET: Ramp = ("#1c1428", "#38304c", "#544c74", "#8078a8", "#c0b8e0")
_RESIN: Ramp = ("#8a3c1c", "#c86c18", "#f0a020", "#ffcc48", "#fff0a0")


def items() -> dict[str, Canvas]:
    return {
        "stone": set_ring(),
        "garnet": outlined(_garnet()),
        "sea_glass": outlined(_sea_glass()),
        "moonstone": outlined(_moonstone()),
        "jet": outlined(_jet()),
        "amber": outlined(_amber()),
    }


def _garnet() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    facet(picture, [(12, 3), (19, 8), (19, 16), (12, 21), (5, 16), (5, 8)], RED, table=0.6, level=1.7)
    picture.stamp("..j. .ji. jiFj iFEi .FF.", TONES, (10, 9))
    glint(picture, 8, 7, RED[4])
    return picture


def _sea_glass() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    shard = polygon((6, 15), (12, 6), (18, 9), (17, 17)).grown(2.6)
    picture.emboss(shard, _FROSTED, bevel=2.4)
    picture.shade(shard.grown(-2.2), _FROSTED, (picture.x + picture.y) / 9 - 0.6)
    picture.fill(stroke((6, 13, 0.5), (8.4, 9, 0.6), (11, 6, 0.5)), WHITE)
    picture.stamp(".W. W.W .W.", {"W": _FROSTED[4]}, (13, 9))
    picture.dots(_FROSTED[4], (11, 14), (15, 15))
    return picture


def _moonstone() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    picture.emboss(disc(12, 12, 8), _MILKY, bevel=3, level=1.6)
    picture.fill(disc(12, 12, 6.2), _MILKY[1])
    picture.fill(disc(12, 12, 6.2) - disc(15, 9.6, 6), _MILKY[2])
    picture.fill(disc(12, 12, 6.2) - disc(14.4, 10, 5.2), _MILKY[4])
    glint(picture, 14, 10, _MILKY[3])
    return picture


def _jet() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    cut = [(8.0, 3.0), (16, 3), (19, 6), (19, 18), (16, 21), (8, 21), (5, 18), (5, 6)]
    facet(picture, cut, _JET, table=0.7, level=2.3)
    picture.shade(box(7, 6, 17, 18), _JET, 1.9 - (picture.x + picture.y) / 17)
    crack = "......q. .q...v.. ..v..v.. ...vV... qvvVWVvq ....Vv.. ...v..v. ...v...q ..q....."
    picture.stamp(crack, TONES, (8, 8))
    glint(picture, 8, 6, _JET[4])
    return picture


def _amber() -> Canvas:
    picture = Canvas(SIZE, SIZE)
    drop = oval((12, 12), 6.8, 9.2, 32)
    picture.emboss(drop, _RESIN, bevel=2, level=1.8)
    picture.shade(drop.grown(-1.6), _RESIN, 1 + (picture.x + picture.y) / 14)
    fly = "E.x.x.E EE.x.EE .ExxxE. x.xxx.x ..xxx.. .x.x.x."
    picture.stamp(fly, {"x": ORANGE[0], "E": _RESIN[4]}, (8, 10))
    picture.stamp("..WW .W.. W...", TONES, (9, 5))
    return picture
