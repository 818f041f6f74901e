"""Mouse cursors, anchored at their hot spots."""

from baker.interface.text_art import drawings
from baker.sheet import Frame

HOT_SPOTS = {"point": (1, 1), "attack": (1, 1), "use": (7, 3)}
CURSORS = """
W............. W............. ......WH......
WW............ WW............ ...WH.Hh.WH...
WYY........... WSW........... ...Hh.Hh.Hh...
WYYy.......... WSSW.......... ...Hh.Hh.Hh.Hh
WYYYy......... WSSsW......... ...HhaHhaHh.Hh
WYYYYy........ .WSSsd........ ...HhaHhaHhaHh
WYYYYYy....... .WSSSsd....... WH.HHHHHHHHHha
WYYYYYYy...... ..WSSSsd..Y... HHaHHHHHHHHha.
WYYYyyyyy..... ...WWSSsdYy... .HHhHHhhhHHha.
WYyyyooooo.... .....WWSYy.... ..HHHHHHHHha..
Wyo.Yyo....... .......Yylu... ...hHHHHHhha..
yo..Yyo....... ......Yy.ullY. ....hhhhhaa...
o....Yyo...... .......Yy..Yyo ....YYYYyyy...
.....yo....... ........yyyyo. ....Rrrrrmm...
"""


def sprites() -> dict[str, list[Frame]]:
    pictures = drawings("point attack use", CURSORS)
    return {f"cursor/{name}": [picture.anchored(*HOT_SPOTS[name])] for name, picture in pictures.items()}
