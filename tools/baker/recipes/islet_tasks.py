"""The beacon, and what the tasks of an islet show in the scene and on the maps."""

from pathlib import Path

from baker.interface.text_art import drawings
from baker.islets import beacon, standard
from baker.sheet import write_sheet

_PINS = """
    ..T..  lYYYY  Y.Y.Y  yYYYy
    .TT..  lYYy.  YYYYY  YykyY
    .TWT.  lYYYY  RkRkR  YykyY
    tTWTt  l....  RRRRR  yyyyy
    yYYYy  l....  .r.r.  .....
    ..s..  l....  .....  .....
"""
_MARKS = """
    ....T....  LYYYYYYYY  Y...Y...Y  rR.....Rr  ..yYYYy..
    ...TT....  LYYkkYYy.  YY.YYY.YY  rRR...RRr  .yYYYYYy.
    ...TTT.T.  LYYkkYy..  yYYYYYYYy  .rRR.RRr.  yYYkkkYYy
    .T.TWTTT.  LyYYYYYy.  .PPPPPPP.  ..rRRRr..  yYYkkkYYy
    .TTWWWTt.  Lyyyyyyyy  .PkkPkkP.  ...RRR...  yYYYkYYYy
    .tTWWWTt.  l........  .PkrPrkP.  ..RRrRR..  yYYYkYYYy
    yYYYYYYYy  l........  .pPPkPPp.  .RRr.rRR.  yYYkkkYYy
    .oyyyyyo.  l........  ..PPPPP..  RRr...rRR  yyyyyyyyy
    ...dsd...  u........  ..p.p.p..  rr.....rr  ooooooooo
"""


def bake() -> list[Path]:
    pins = drawings("beacon standard quarry vault", _PINS)
    marks = drawings("beacon standard quarry cross vault", _MARKS)
    return write_sheet(
        "islet_tasks",
        {
            "fx/beacon": beacon.burning(),
            "fx/beacon.rising": beacon.rising(),
            "fx/standard": standard.standard(),
            "fx/flood_ripple": standard.ripple(),
            **{f"pin/{name}": [picture.centred()] for name, picture in pins.items()},
            **{f"mark/{name}": [picture.centred()] for name, picture in marks.items()},
        },
    )
