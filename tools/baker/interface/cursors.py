"""Mouse cursors, anchored at their hot spots."""

from baker.interface.text_art import drawings
from baker.sheet import Frame

HOT_SPOTS = {"point": (1, 1), "attack": (1, 1), "use": (5, 1)}
CURSORS = """
W............. WW............ ....WH........
WW............ WSWW.......... ....Hh........
WYY........... .WSSW......... ....Hh........
WYYy.......... .sWSSW........ ....Hh........
WYYYy......... ..sWSSW....... ....HhaHh.....
WYYYYy........ ..dsSSSW...... ....HhaHhaHh..
WYYYYYy....... ...dsSSW...... .WH.HHaHhaHha.
WYYYYYYy...... ....dssSW..Y.. .HHaHHHHHHHha.
WYYYyyyyy..... ......dsSWYy.. ..HhHHHHHHHha.
WYyyyooooo.... ........dYyYY. ..aHHHHHHHhha.
Wyo.Yyo....... ........Yylu.Y ...ahHHHhhha..
yo..Yyo....... .......Yo.ulLy ....ahhhhaa...
o....Yyo...... ...........uYy ....YYYYyyy...
.....yo....... ...........yyo ....Rrrrrmm...
"""


def sprites() -> dict[str, list[Frame]]:
    pictures = drawings("point attack use", CURSORS)
    return {f"cursor/{name}": [picture.anchored(*HOT_SPOTS[name])] for name, picture in pictures.items()}
