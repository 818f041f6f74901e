"""Marks of states and stats, 11 pixels square, which stand beside text or on a portrait."""

from baker.interface.canvas import Canvas
from baker.interface.text_art import drawings

STATES = {
    "poisoned burning stunned blinded weakened slowed marked": """
        ..GGGGg.. ...R..... .Y.....Y. .......RR ......Ss. ......... ...RRR...
        .GWGGGGg. ...RR..R. YWY...YWY ..PPPPRR. .....Ssd. ..BBBb... .RR...Rr.
        GGGGGGGgg ..RRR.Rr. .Y.ppp.Y. .PWWbRRp. ......d.. .BWnnbb.. .R..W..r.
        GkkGGGkkg .RRYRRRr. .p.....p. PWWbRRWWp ...S..... .BnBBnb.T R..WRR..r
        GkkGGGkkg .RYYYRyrr P.......P PWWRRbWpp Y.SSs..V. .BnBnnb.T R.WRRRr.r
        gGGGkGGgf RRYWYYyrr .P..Y..P. .pRRbWpe. .YSs...V. .Bbnbbn.T R..RRr..m
        .fGGGGgf. RYYWWWyyr ..PYWYP.. .RRpppe.. .lY..VVVv ..bbnn.Tt .r..r..m.
        ..GfGfg.. .rYWWWyr. ...YYy... RR....... l..y..Vvq .TTTTTTtt .rr...mm.
        ..g.g.f.. ..ryyym.. ...y.y... ......... y......q. Ttttttcc. ...rmm...
    """,
    "inspired shielded raging taunting defending loaded beast": """
        ...YYYYYy ..TTTTt.. ..R...R.. YRRRRRr.. YYYYYyyyo .....WWWS ..Ll.Ll..
        ...YWYyyo .T.....t. ..Rr.Rr.. yRRWWrrrr YBBBYbbno ......WSs ..Ll.Ll..
        ...Y....y T.WW....t RRRr.RRRr yRRWWrrr. YBBBYbbno .....LSSs L.......L
        ...Y....y T.W.B...t .rr...rr. yRRrrrr.. YYYYWyyyo ....Ll..d Ll.HLl.Ll
        ...Y....y T..BWb..t ......... yRrWWrrm. YbbbYnnno ...Ll.... ..HLLLl..
        .YYY..YYy T...b...c .RR...Rr. yrrrrmmmm .YbbYnno. GGLl..... .HLLLLll.
        YWYy.YWYy t.......c RRRr.Rrrm y........ .YbbYnno. GGGg..... .LLLLllu.
        Yyyo.Yyyo .t.....c. ..Rr.Rm.. y........ ..ybyno.. .Ggg..... .Lllullu.
        .yo...yo. ..ttccc.. ..r...m.. o........ ...yoo... ..gf..... ..lu.uu..
    """,
}
STATS = {
    "strength dexterity constitution intelligence armour_class": """
        ..HHh.... ......GGG .RR...Rr. ......... ..SSSss..
        .HHhha... ....GGWGg RWRR.Rrrm .WPp.PPp. .SWSSssd.
        .Hha..... ...GGWGgg RRRRYrrrm WPPPePPPp SWSSYsssd
        .Hh...... ..GGWGgg. RRRYWyrrm WbbPePbbp SSSSYsssd
        HHh..HHh. ..GWGggf. rRYWYyymm WPPPePPPp SkkkYkkkd
        HHhaHWHHh .GWggff.. .rrYyomm. WbbPePbbp SSSkkkssd
        HHHhHHHhh .GPgf.... ..rrymm.. PPPPePPpp SSSSksssd
        hHHHhhhha .P....... ...rmm... BBppeppbn sSSSkssdd
        .hhhaaaa. P........ ....m.... ..Bbbbn.. .sss.ddd.
    """,
}


def states() -> dict[str, Canvas]:
    return _read(STATES)


def stats() -> dict[str, Canvas]:
    return _read(STATS)


def _read(strips: dict[str, str]) -> dict[str, Canvas]:
    return {name: picture for names, art in strips.items() for name, picture in drawings(names, art).items()}
