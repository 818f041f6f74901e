"""Symbols for the maze's buttons, 16 pixels square."""

from baker.interface.canvas import Canvas
from baker.interface.text_art import drawings

STRIPS = {
    "forward turn_left turn_right interact attack": """
        ......WP...... ....W......... .........W.... .....Hh....... WWS........WWS
        .....WPPp..... ...WP......... .........WP... ..Hh.Hh.Hh.... WSSs......WSSs
        ....WPPPPp.... ..WPPWWWW..... .....WWWWWPP.. ..Hh.Hh.Hh.... .sSSs....WSSs.
        ...WPPPPPPp... .WPPPPPPPPP... ...WWPPPPPPPP. ..Hh.Hh.Hh.Hh. ..sSSs..WSSs..
        ..WPPPPPPPPp.. WPPPPPPPPPPp.. ..WPPPPPPPPPPp ..Hh.Hh.Hh.Hh. ...sSSdWSSs...
        .WPPPPPPPPPPp. .pPPPpppPPPPp. .WPPPPpppPPPp. ..HhaHhaHhaHh. ....sdWSSs....
        WPppPPPPPPpppe ..pPp....PPPp. .WPPp....PPp.. ..HHHHHHHHHHh. .....WSSsd....
        ....WPPPPp.... ...pp....WPPp. .WPPp....Pp... H.HWHHHHHHHhh. .YY.WSSsdSs.Yy
        ....WPPPPp.... ....e....WPPp. .WPPp....e.... HhHHHhhhHHHha. ..YYSSs.sSSYy.
        ....WPPPPp.... .........WPPp. .WPPp......... HHHHHHHhHHhha. ...YYs...sYy..
        ....WPPPPp.... .........WPPp. .WPPp......... .hHHHHHHHhha.. ..LlYy...Yyll.
        ....WPPPPp.... .........WPPp. .WPPp......... ..hhHHHhhha... .Llu.yo.Yy.ulu
        ....WPPPPp.... .........WPPp. .WPPp......... ...YYYYyyyo... Yyu.........Yy
        ....pppppe.... .........pppe. .pppe......... ...BBBbbbbn... yo..........yo
    """,
    "spell defend flee turns": """
        ......V.....T. YYYYYYYyyyyyyo ........WP.... .YWYYYYYyyyyo.
        ......V....TWT YWBBBBYybbbbno .......WPPp... .yyyyyyoooooo.
        .....VWv....T. YBBBBBYybbbbno .......PPpp... ..S........s..
        .....VWv...... YBBBBBYybbbbno TTT..WPPpe.... ..SWYYYYyyos..
        ....VVWVv..... YBBBBWYYybbbno ....WPPPPp..P. ...SYYYyyos...
        ..VVVWWWVvv... YYYYYYWYyyyyyo ...WP.PPPPpPp. ....SYYyos....
        VVWWWWWWWWWvv. YyyyyYYyyooooo ...P..PPp.pp.. .....SYys.....
        ..vvVWWWVvq... Ybbbbbyynnnnno TT...WPPp..... .....SYys.....
        ....vVWVq..... .YbbbbYynnnno. .....PPPPp.... ....S.Y..s....
        .....vWq...... .YbbbbYynnnno. ....WPp.PPp... ...S..Y...s...
        .T...vWq...Y.. ..YbbbYynnno.. .WPPPp...Pp... ..S..YYy...s..
        TWT...v...YWY. ...yybYynoo... .Ppp....WPp... ..SYYYYyyyos..
        .T....q....Y.. .....yyoo..... ........Pp.... .YYYYYYYyyyyo.
        .............. ......yo...... ..TTTT..PPpe.. .yyyyyyoooooo.
    """,
    "log help trophy die": """
        .............. ....WWPPPp.... ...YWYYYyyo... ......RR......
        .WWPPp..PPPPp. ...WPPPPPPp... YYYYWYYYyyoyyo ....RRRrrr....
        WPPPPPpePPPPPp ..WPPp..PPPp.. Y..YWYYYyyo..o ..RRRRWWrrrr..
        WuuuuPpePuuuup ..WPp....PPp.. Y..YWYRryyo..o HRRRRRWWrrrrrh
        WPPPPPpePPPPPp ..ppe....PPp.. Yy.YWYrmyyo.yo RHRRRHrrHrrrhm
        WuuuPPpePuuuup ........WPPp.. .yyYYYYYyyoyo. RRHRRHrrHrrhmm
        WPPPPPpePPPPPp .......WPPp... ....YYYyyo.... RRRHHrrrrHhmmm
        WuuuuPpePuuPPp ......WPPp.... .....Yyyo..... RRRRHrrrrHmmmm
        WPPPPPpePPPPPp .....WPPp..... ......Yo...... RRRHrrrrrrHmmm
        WuuPPPpePuuuPp .....Pppe..... ......Yo...... RRHHHHHHHHHHmm
        PPPPPPpePPPPPp .............. .....YYyo..... HHrrHrrrrhmmhh
        bppppperRppppn .....WWPp..... ...LLLLLlll... ..rrrHrrhmmm..
        bbbbbbnrRbbbnn .....WPPp..... ...LlYYYyuu... ....rrHhmm....
        .......rr..... .....pppe..... ..LLlllllluu.. ......rm......
    """,
}


def symbols() -> dict[str, Canvas]:
    return {name: picture for names, art in STRIPS.items() for name, picture in drawings(names, art).items()}
