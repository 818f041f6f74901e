"""Mouse cursors, anchored at their hot spots."""

from baker.interface.text_art import drawings
from baker.sheet import Frame

HOT_SPOTS = {"point": (1, 1), "attack": (1, 1), "use": (7, 3)}
CURSORS = """
W............. WW............ ......WH......
WW............ WSWW.......... ...WH.Hh.WH...
WYY........... .WSSW......... ...Hh.Hh.Hh...
WYYy.......... .sWSSW........ ...Hh.Hh.Hh.Hh
WYYYy......... ..sWSSW....... ...HhaHhaHh.Hh
WYYYYy........ ..dsSSSW...... ...HhaHhaHhaHh
WYYYYYy....... ...dsSSW...... WH.HHHHHHHHHha
WYYYYYYy...... ....dssSW..Y.. HHaHHHHHHHHha.
WYYYyyyyy..... ......dsSWYy.. .HHhHHhhhHHha.
WYyyyooooo.... ........dYyYY. ..HHHHHHHHha..
Wyo.Yyo....... ........Yylu.Y ...hHHHHHhha..
yo..Yyo....... .......Yo.ulLy ....hhhhhaa...
o....Yyo...... ...........uYy ....YYYYyyy...
.....yo....... ...........yyo ....Rrrrrmm...
"""


def sprites() -> dict[str, list[Frame]]:
    pictures = drawings("point attack use", CURSORS)
    return {f"cursor/{name}": [picture.anchored(*HOT_SPOTS[name])] for name, picture in pictures.items()}
