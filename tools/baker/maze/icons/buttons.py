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
        .............. ....WWPPPp.... ...YWYYYyyo... ......HH......
        .WWPPp..PPPPp. ...WPPPPPPp... YYYYWYYYyyoyyo ....RRHHrr....
        WPPPPPpePPPPPp ..WPPp..PPPp.. Y..YWYYYyyo..o ..RRRHRRHrrr..
        WuuuuPpePuuuup ..WPp....PPp.. Y..YWYRryyo..o HRRRRHRRHrrrrh
        WPPPPPpePPPPPp ..ppe....PPp.. Yy.YWYrmyyo.yo HHRRHRRRRHrrhh
        WuuuPPpePuuuup ........WPPp.. .yyYYYYYyyoyo. RHRRHRWWRHrrhm
        WPPPPPpePPPPPp .......WPPp... ....YYYyyo.... RRHHRRWWRRHhmm
        WuuuuPpePuuPPp ......WPPp.... .....Yyyo..... RRRHRRRRRRHmmm
        WPPPPPpePPPPPp .....WPPp..... ......Yo...... RRHRRRRRRRRHmm
        WuuPPPpePuuuPp .....Pppe..... ......Yo...... RHHHHHHHHHHHhm
        PPPPPPpePPPPPp .............. .....YYyo..... HrrHrrrrrrhmmh
        bppppperRppppn .....WWPp..... ...LLLLLlll... ..rrHrrrrhmm..
        bbbbbbnrRbbbnn .....WPPp..... ...LlYYYyuu... ....rHrrhm....
        .......rr..... .....pppe..... ..LLlllllluu.. ......Hh......
    """,
    "log_shut talk": """
        ..BBBBBBBBBb.. ...WWWWWPPP...
        .BnBbbbbbbbbn. .WWPPPPPPPPPp.
        .BnbbYYYYybbn. WPPPPPPPPPPPPp
        .BnbbYbbbybbn. WPPPPPPPPPPPPp
        .Bnbbyyyyobbn. WPuuPPuuPPuuPp
        .BnbbbbbbbbYYy WPuuPPuuPPuuPp
        .BnbbbbbbbbYyo WPPPPPPPPPPPPp
        .Bnbbbbbbbbbn. PPPPPPPPPPPPpe
        .Bnbbbbbbbbbn. .pPPPPPPPPppe.
        .Bnnnnnnnnnnn. ...PPPppppe...
        .bWPPPPPPPPp.. ...PPp........
        .bpppRrppppp.. ..PPp.........
        ..nnnRrnnnnnn. .Ppe..........
        .....rr....... ..............
    """,
}


def symbols() -> dict[str, Canvas]:
    return {name: picture for names, art in STRIPS.items() for name, picture in drawings(names, art).items()}
