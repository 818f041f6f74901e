"""Marks of states and stats, 11 pixels square, which stand beside text or on a portrait."""

from baker.interface.canvas import Canvas
from baker.interface.text_art import drawings

STATES = {
    "poisoned burning stunned blinded weakened slowed marked": """
        ..GGGGg.. ...R..... ..YWWYY.. .......RR ...VVv... ......... ..RRRRr..
        .GWGGGGg. ...RR..R. .YY...Yy. ..PPPPRR. ...Vvq... ..BBBb... .RWWWPPr.
        GGGGGGGgg ..RRR.Rr. YY.....yy .PWWbRRp. ...Vvq... .BWnnbb.. RWWRRrPpr
        GkkGGGkkg .RRYRRRr. Y..YWY..y PWWbRRWWp ...Vvq... .BnBBnb.T RWRWPPrpr
        GkkGGGkkg .RYYYRyrr Y.YY.yy.y PWWRRbWpp VWVVvvvvq .BnBnnb.T RWRPRPrpm
        gGGGkGGgf RRYWYYyrr Y.Y...y.y .pRRbWpe. .VVvvvvq. .Bbnbbn.T RPrPPpmpm
        .fGGGGgf. RYYWWWyyr Y.Yy....o .RRpppe.. ..Vvvvq.. ..bbnn.Tt rPPrrmppm
        ..GfGfg.. .rYWWWyr. Yy.yy..oo RR....... ...Vvq... .TTTTTTtt .rPppppm.
        ..g.g.f.. ..ryyym.. .y..yooo. ......... ....q.... Ttttttcc. ..rmmmm..
    """,
    "inspired shielded raging taunting defending loaded beast": """
        ...YYYYYy ..TTTTt.. ..R...R.. YRRRRRr.. YYYYYyyyo .....WWWS ..Ll.Ll..
        ...YWYyyo .TWWcctt. ..Rr.Rr.. yRRWWrrrr YBBBYbbno ......WSs ..Ll.Ll..
        ...Y....y TWccccctt RRRr.RRRr yRRWWrrr. YBBBYbbno .....LSSs L.......L
        ...Y....y TWcTWTcct .rr...rr. yRRrrrr.. YYYYWyyyo ....Ll..d Ll.HLl.Ll
        ...Y....y TccTWtcct ......... yRrWWrrm. YbbbYnnno ...Ll.... ..HLLLl..
        .YYY..YYy TcccTcctt .RR...Rr. yrrrrmmmm .YbbYnno. GGLl..... .HLLLLll.
        YWYy.YWYy ttccccctt RRRr.Rrrm y........ .YbbYnno. GGGg..... .LLLLllu.
        Yyyo.Yyyo .ttcctTt. ..Rr.Rm.. y........ ..ybyno.. .Ggg..... .Lllullu.
        .yo...yo. ..ttttt.. ..r...m.. o........ ...yoo... ..gf..... ..lu.uu..
    """,
}
STATS = {
    "strength dexterity constitution intelligence armour_class": """
        ..HHh.... ......WWT .RR...Rr. ......... ..SSSss..
        .HHhha... ....WWWTt RWRR.Rrrm .WPp.PPp. .SWSSssd.
        .Hha..... ...WWTcTt RRRRYrrrm WPPPePPPp SWSSYsssd
        .Hh...... ..WWTcTt. RRRYWyrrm WbbPePbbp SSSSYsssd
        HHh..HHh. ..WTcTt.. rRYWYyymm WPPPePPPp SkkkYkkkd
        HHhaHWHHh .WTcTTt.. .rrYyomm. WbbPePbbp SSSkkkssd
        HHHhHHHhh .Tctt.... ..rrymm.. PPPPePPpp SSSSksssd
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
