"""Her face, drawn pixel by pixel for each way she can turn, and stamped on her head.

K is lash, W white, I and i iris, B brow, b blush, n nose, m lip and M open mouth. Turned faces look right.
"""

from collections.abc import Sequence

# Each drawing holds the front, three-quarter and side views, side by side.
_EYES = {
    "open": (
        "KKK....KKK  KKK...KKK.  .KKK...K..",
        ".WI....IW.  .WI...WI..  ..WI...I..",
        ".Wi....iW.  .Wi...Wi..  ..Wi...i..",
    ),
    "glaring": (
        "KK......KK  KK.....KK.  .KK.......",
        ".WKK..KKW.  .WKK.KKW..  ..WKK.KK..",
        ".Wi....iW.  .Wi...Wi..  ..Wi...i..",
    ),
    "shut": (
        "..........  ..........  ..........",
        "K........K  K.......K.  .K........",
        ".KK....KK.  .KK...KK..  ..KK...K..",
    ),
    "wincing": (
        ".K......K.  .K.....K..  ..K.......",
        "..KK..KK..  ..KK.KK...  ...KK.KK..",
        ".K......K.  .K.....K..  ..K.......",
    ),
}
_MOUTHS = {
    "smiling": (
        "bb......bb  bb.....b..  .bb.......",
        "....mm....  ....mm....  .....mm...",
        "..........  ..........  ..........",
    ),
    "shouting": (
        "b........b  b.........  .b........",
        "....MM....  ....MM....  .....MM...",
        "....mm....  ....mm....  .....mm...",
    ),
}
_EXPRESSIONS = {
    "calm": ("open", "smiling"),
    "focused": ("glaring", "smiling"),
    "fierce": ("glaring", "shouting"),
    "hurt": ("wincing", "shouting"),
    "asleep": ("shut", "smiling"),
}

PORTRAIT = (
    "..BBBB........BBB..",
    ".B....B......B...B.",
    "K.KKKK.......KKKK.K",
    ".KKKKKK.....KKKKKK.",
    ".KWWIWI.....WIWIWK.",
    "..WWIII.....WIIIW..",
    "..WWiIi.....WiIiW..",
    "...Wiii......iii...",
    ".bb.......n.....bb.",
    "bbbb.....nn....bbb.",
    "............M......",
    ".......MMMMM.......",
    "........mmm........",
)


def face(expression: str, turn: int) -> Sequence[str]:
    """The rows of a face that is turned by `turn` eighths of a circle, from -2 (left) to 2 (right)."""
    eyes, mouth = _EXPRESSIONS[expression]
    rows = [row.split()[abs(turn)] for row in (*_EYES[eyes], *_MOUTHS[mouth])]
    return rows if turn >= 0 else [row[::-1] for row in rows]
