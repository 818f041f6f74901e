"""Eyes, mouths and marks, which are stamped on a head in layers.

K is lash, W white, I pupil, i iris, B brow, s shaded skin, S deep shade, L lit skin, m lip, M mouth
and A accent.
"""

from baker.maze.heroes.look import Look
from baker.solid import Camera, Colour, Stamp, ramp, vector

VIEW = Camera(yaw=20, elevation=12)

_EYES = {
    "bright fierce sly serene winking": """
        ................... ................... .............BBB... ................... ..BBBB.............
        ..BBBB.......BBBB.. .BBB...........BBB. ............B...B.. ...BBB......BBB.... .B....B......BBBB..
        .B...............B. ....BBB.....BBB.... .BBBBB............. .BB............BB.. ............B......
        K.KKKK......KKKK.K. KKKKK.........KKKK. K...........KKKKK.K ................... K.KKKK.............
        .KKWIIK....KKWIIK.. .KWWKKK....KKKWIK.. .KKKKKK....KKWWIIK. ................... .KKWIIK......KKK.K.
        ..WWIIW.....WWII... ..WWIIW.....WWII... .KWWWII.....WWWii.. KK....K....K....KK. ..WWIIW....KK...K..
        ..WWiiW.....WWii... ...Wii.......Wii... ...WWii......sss... .KKKKK......KKKKK.. ..WWiiW............
        ...sss.......ss.... ................... ....ss............. ................... ...sss.............
    """,
    "steady stern merry burning patched": """
        ................... ................... ..BBBB.......BBBB.. ................... ..........KK.......
        .BBBBBB.....BBBBB.. BBBB...........BBB. .BBBBBB.....BBBBBB. .BB.............BB. BBBB.......KK......
        BBBBBB......BBBBBB. .BBBBBB.s.s.BBBBB.. ................... ...BBB.......BBB... .BBBBBB.....KKKKKKK
        ................... ....BBBB...BBB..... ................... SKKK..B.....B.KKKS. ....BBBB...KKKKKKK.
        ..KKKKK.....KKKKK.. .KKKKKK.....KKKKK.. ..KKKKK.....KKKK... .KAAKKK....KKKAAK.. .KKKKKK....KKIIKKK.
        ..WWIIW.....WWII... ..WWIIW.....WWII... .KWWIIWK...KWWIIK.. .SAAWWA.....AWWAS.. ..WWIIW....KKIKKKK.
        ..WWiiW.....WWii... ...Wii.......Wii... ..WWii......WWii... ..SAAAS.....SAAS... ...Wii......KKKKK..
        ...sss.......ss.... ..sss.........ss... .s...............s. ...SSS.......SS.... ..sss........KKK...
    """,
}
_MOUTHS = {
    "smile smirk pout singing grin": """
        ................... ................... ................... ................... ...................
        ......M......M..... .............M..... ................... ........MMMM....... ......M......M.....
        .......MMMMMM...... ........MMMMM...... ........MMMM....... .......MWWWWM...... ......MMMMMMMM.....
        ........mmmm....... .........mmm....... ........mmmm....... .......MMMMMM...... .......MWWWWM......
        ................... ................... ................... ........MmmM....... ........MMMM.......
    """,
    "grim calm roar snarl": """
        ................... ................... ......MMMMMMMM..... ...................
        ................... ................... .....MWWWWWWWWM.... .......MMMMMMM.....
        .......MMMMMM...... ......M......M..... .....MMMMMMMMMM.... ......MWWWWWWWM....
        ......M......M..... .......MMMMMM...... .....MMMmmmmMMM.... ......MMMMMMMMM....
        ........sss........ .........ss........ ......MWWWWWWM..... ...................
    """,
}
_CHEEKS = {
    "blush freckles scar stripes runes": """
        ................... ................... ...m............... ................... .........A.........
        ................... ................... ...m............... ................... ........A.A........
        ................... ................... ...m............... AAAAAAAAAAAAAAAAAAA .........A.........
        ................... ................... ...m............... AAAAAAAAAAAAAAAAAAA ...................
        ................... ................... ................... AAAAAAAAAAAAAAAAAAA ...................
        ................... ................... ................... AAAAAAAAA..AAAAAAAA ...................
        ................... ................... ................... AAAAAAAA....AAAAAAA ...................
        ................... ................... ..mL............... .AAAAA........AAAA. ...................
        .bbb...........bb.. .S.S.S........S.S.. ..mL............... .AA.AA........A.AA. AAAA...........AAA.
        ..bb............b.. ..S.S..........S... .mL................ .AA.A...........A.. ...................
        ................... ................... .m................. .A................. .AAA...........AA..
    """,
}
_SMALL_NOSE, _LARGE_NOSE = ("....", "....", ".L..", "..s.", ".SS."), (".L..", ".Ls.", ".LLs", "sLLs", ".SSS")
# Each family of drawings, the row of the face at which it starts, and the weld that it keeps to.
_LAYERS = ((_EYES, 0, "face"), (_CHEEKS, 0, "face"), (_MOUTHS, 10, None))
_DRAWINGS = {
    name: (rows, top, weld)
    for strips, top, weld in _LAYERS
    for names, art in strips.items()
    for name, rows in zip(
        names.split(), zip(*(line.split() for line in art.strip().splitlines()), strict=True), strict=True
    )
}


def features(look: Look) -> list[Stamp]:
    """For a head that is modelled about the origin."""
    colours = _colours(look)
    nose = on_face(_SMALL_NOSE if look.woman else _LARGE_NOSE, colours, top=5, right=1, onto="face")
    layers = (_DRAWINGS[name] for name in look.features.split())
    return [*(on_face(rows, colours, top, onto=weld) for rows, top, weld in layers), nose]


def on_face(
    rows: tuple[str, ...], colours: dict[str, Colour], top: int, right: int = 0, onto: str | None = None
) -> Stamp:
    """Pixels that start `top` rows below the brows, and are centred `right` of the bridge of the nose."""
    in_pixels = vector((3.25 + right, top - 4 + len(rows) / 2, -8))
    return Stamp(in_pixels / 2 @ VIEW.axes, rows, colours, tolerance=8, onto=onto)


def _colours(look: Look) -> dict[str, Colour]:
    skin, hair = (material.tones or ramp(material.colour) for material in (look.skin, look.hair))
    return {
        "K": "24142c",
        "I": "302044",
        "W": "fff8ec",
        "i": look.iris,
        "A": look.accent,
        "B": hair[0],
        "S": skin[1],
        "s": skin[1] if not look.woman else skin[2],
        "L": skin[4],
        "b": "e08870",
        "m": "c04858",
        "M": "581830",
    }
