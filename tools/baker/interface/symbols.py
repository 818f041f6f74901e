"""Menu icons, 16 pixels square; marks and elements, which stand beside text or over a head; and map pins."""

from baker.interface.text_art import drawings
from baker.sheet import Frame

MENU = {
    "bag tree sheet pause sound_on sound_off": """
        ...HH.HH.HL... .....YWYy..... ..PPPPPPPPPPp. .............. .............. ..............
        ....HHHHLL.... .....YYyy..... .PWWPPPPPPPpep ..WWPp..WWPp.. ......P....T.. ......p.......
        .....HLlL..... .....Yyyo..... .PPPPPPPPPPpee ..WPPp..WPPp.. .....WP.....T. .....Pp.......
        ....RRRrrm.... .....yyoo..... ..eeeeeeeeee.. ..WPPp..WPPp.. ....WPP..T..T. ....Ppp.......
        ...HHHLLLrl... ......Pp...... ..PPPPPPPPPp.. ..WPPp..WPPp.. WWpWPPP...T..T PPePppp.R....R
        ..HHWHHLLrLl.. ......Pp...... ..PuuuuuuuPp.. ..WPPp..WPPp.. WPpPPPP...T..T Ppepppp.RR..RR
        .HHWHHHLLLLll. ..PPPPPPPPPp.. ..PPPPPPPPPp.. ..WPPp..WPPp.. WPpPPPP...T..T Ppepppp..RRRR.
        .HWHHHooLLLLl. ..Pp..Pp..Pp.. ..PuuuuuPPPp.. ..WPPp..WPPp.. WPpPPPp...T..T Ppepppe...RR..
        HHHHHoWYoLLLll ..Pp..Pp..Pp.. ..PPPPPPPPPp.. ..WPPp..WPPp.. PPpPPpp...T..T ppeppee..RRRR.
        HHHHoYYyyoLLll WTTt.HRRr.WVVv ..PuuuPPRRrp.. ..WPPp..WPPp.. ppepppp...T..T eeeeeee.RR..RR
        HHLLLoyyoLLlll TTtt.RRrr.VVvv ..PPPPPPRrmp.. ..WPPp..WPPp.. ....ppp..T..T. ....eee.r....r
        LLLLLLooLLllll Tttc.Rrrm.Vvvq .PWWPPPPrmmPp. ..WPPp..WPPp.. .....pp.....T. .....ee.......
        .lLLLLLLlllll. ttcc.rrmm.vvqq pePPPPPPrPrPp. ..pppe..pppe.. ......e....T.. ......e.......
        ..llllllllll.. .............. eeppppppppppe. .............. .............. ..............
    """,
    "close lock language mouse_left mouse_right": """
        .............. .....SSSs..... ....BBBGGg.... ....RRkPpp.... ....PPkRRr....
        .............. ....SSddss.... ..GGBBBBGggb.. ...RHRkPPpp... ...PWPkRHRr...
        ..WP......WP.. ...SS....sd... .GGGGBBbbggfb. ..RHRRkPPPpe.. ..PWPPkRRRRr..
        ..PWP....WPp.. ...Ss....sd... .GGGGGBbbbgff. ..RRRRkPPPpe.. ..PPPPkRRRRr..
        ...PWP..WPp... ...Ss....sd... BBGGGBbbbgggff ..RRRRkPPPpe.. ..PPPPkRRRRr..
        ....PWPWPp.... ..YWYYYYYYyo.. BWBGgbbbggggff ..RRRrkPPPpe.. ..PPPPkRRRrr..
        .....PWPp..... ..YYyyyyyyyo.. BBBbgbbbgggffn ..kkkkkkkkkk.. ..kkkkkkkkkk..
        .....WPPp..... ..Yyyykkyyyo.. BBbbgggbbbgffn ..PPPPPPPPpe.. ..PPPPPPPPpe..
        ....WPppPp.... ..Yyyykkyyyo.. BBbbggggbbgfnn ..PWPPPPPPpe.. ..PWPPPPPPpe..
        ...WPp..pPp... ..YyyyykYyyo.. bbbbbgggbbfnnn ..PWPPPPPPpe.. ..PWPPPPPPpe..
        ..WPp....pPp.. ..YyyyykYyyo.. .bbbbggbbbnnn. ..PPPPPPPppe.. ..PPPPPPPppe..
        ..Pp......pp.. ..Yyyyyyyyyo.. .bbbbgfbnnnnn. ..pPPPPPPppe.. ..pPPPPPPppe..
        .............. ..yooooooooo.. ..nbbfnnnnnn.. ...ppppppee... ...ppppppee...
        .............. .............. ....nnnnnn.... ....eeeeee.... ....eeeeee....
    """,
    "journal": """
        .mRRRRRRRRRYY.
        mRmRrrrrrrrrY.
        YymRrrrYyrrrr.
        mrmRrrYWYyrrr.
        mrmRrYWkkyorYy
        mrmRrYYkkyoryo
        mrmRrryyyorrr.
        mrmRrrroorrrr.
        YymRrrrrrrrry.
        mrmmmmmmmmmyo.
        mrPWPtTPPPPp..
        mrppptTppppe..
        .mmmmtTmmmmmm.
        .....t.t......
    """,
    "map tide": """
        PPp......PPp.. .....WWWW.....
        PPPPpp.pPPPPpp ...WWTTWWWW...
        PggPpppppPPPpp ..WTTBBBTWWW..
        gGGgppppRPPRpp .WTBBBbbW.WWW.
        gGGggpppPRRppp .TBBBbb...W.W.
        PgGgppppPRRPpp .TBBbbn.......
        PPgPpppprPPrpp TBBBbbn.......
        PPPPppuppPPPpp TBBbbbn.......
        PuPupupppPPPpp BBBbbbbn....WW
        PPPPpppppPBPBp BBbbBbbbnnWWTB
        PPPPpppppBPBpp BbbbbBBbbbTBBb
        pPPPpppppPPPpp bbbbbbbBBBBbbb
        ..ppeeeepppppe nbbnnbbbbbbnnb
        ....eee....eee .nnnnnnnnnnnn.
    """,
    "search": """
        ...YYYy.......
        .YYYyyyyy.....
        .YyBBBBbyo....
        YYBWWBBbbyo...
        YyBWBBbbbyo...
        YyBBBbbbbyo...
        yyBBbbbbByo...
        .yybbbbByo....
        .yyyyyyyoYy...
        ...oooo.yLLl..
        .........lLLl.
        ..........lLLl
        ...........lLu
        ............u.
    """,
    "options sort": """
        ......WY...... ..WP....RRr...
        .WY...Yy...Yy. ..WP....rrm...
        .YY.YYYYyy.yo. ..WP..........
        ...YY.Ll.yy... ..WP..........
        ..YYL.Ll.Lyy.. ..WP....YYYy..
        ..Y..LYyL..y.. ..WP....yyyo..
        WYYLLYWYyLLyYy ..WP..........
        YyYllyYyolloyo ..WP..........
        ..y..lyol..o.. ..WP....TTTTt.
        ..yyl.Ll.lyo.. WWWPPp..ttttc.
        ...yy.Ll.yo... WPPPPp........
        .Yy.yyoooo.yy. .PPPp.........
        .yo...Yy...yo. ..Pp....BBBBBb
        ......yo...... ........bbbbbn
    """,
}
MARKS = {
    "gold points skull chest health mana mana_regen defence": """
        ..YYYYy.. .RRr.bBb. ..WPPPp.. .yllllly. .RR...Rr. ....B.... ...B...G. SSSSSsssd
        .YWYyyyy. ..RRrBb.. .WPPPPPp. YLLLLLLly RWRR.Rrrm ....B.... ...B..GGG SWSSSsssd
        YWyyooyyo ....Y.... PPPPPPPpp YllllluuY RRRRRrrrm ...BBb... ..BBb..G. SSSSSsssd
        YYyoYYYyo ...YWy... PkkPPPkkp YYYYWYYyy RRRrrrrrm ..BWBbb.. .BWBbb... SSSSSsssd
        YyyoYyYyo YYYYWYyyy PkkPPPkkp kkkYkykkk rRrrrrrmm .BWBbbbn. BWBbbbn.. ssssdSSSs
        YyyoYyYyo .yYYYYyo. pPPPkPPpe ylLYyyluo .rrrrrmm. .BBbbbbn. BBbbbbn.. .sssdSSs.
        yyyyYYyyo ..YYyyo.. .ePPPPpe. yllllluuo ..rrrmm.. .Bbbbbbn. Bbbbbbn.. .sssdSSs.
        .yyyyyyo. .YYo.yyo. ..PePep.. yuuuuuuuo ...rmm... .bbbbbnn. bbbbbnn.. ..ssdSs..
        ..ooooo.. .yo...oo. ..pepee.. Yyyyyyooo ....m.... ..nnnnn.. .nnnnn... ....d....
    """,
    "magic_resistance melee_damage ranged_damage critical_chance": """
        VVVVVvvvq ......WWS ......... ...RRr...
        VVvvWvvvq .....WSSs .s......S .RR.W.rr.
        VvvvWvvvq ....WSSs. .sSSSSSSS .R..W..r.
        VvWWWWWvq .Y.WSSs.. .LYYssssd R.......r
        VvvvWvvqq .YYSSs... LLlllllu. RWW.Y.WWr
        .vvvWvqq. ..YYs.... Llu.y.... r.......m
        .vvvvvqq. .LlYyy... Lluy..... .r..W..m.
        ..vvvqq.. Yll..o... Llu...... .rr.W.mm.
        ....q.... yy....... Yyo...... ...rmm...
    """,
    "critical_damage move_speed melee_speed cadence": """
        R...R...R ...LLLLl. TTTT...WS .........
        .RR.Y.Rr. WW.LLllu. ......WSs Y..Y..Y..
        .RYYYYyr. ....Llu.. TTT..WSs. YY.YY.YY.
        ..YWWWy.. WWW.Llu.. ....WSs.. WYyWYyWYy
        RYYWWWyyr ....Llu.. .Y.WSs... WYyWYyWYy
        ..YWWWy.. .WW.Llll. ..YSs.... YyoYyoYyo
        .Ryyyyyr. ...LLlllL ..lY..TTT yo.yo.yo.
        .rr.y.rr. ...Llllll .l..y.... o..o..o..
        r...r...r ...uu.uuu Y...TTTT. .........
    """,
    "ghost_health ghost_power ghost_seconds swap_cooldown": """
        .TT...Tt. ......WWT YYYYYyyyo ......T..
        TWTT.Tttc .....WTTt .PTTTTtp. .TTTTTWT.
        TTTTTtttc ....WTTt. .PTWTttp. TttttttTt
        TTTtttttc .t.WTTt.. ..PTttp.. t.....tt.
        tTtttttcc .TtTTt... ...PTp... ..Y...t..
        .tttttcc. ..Ttt.... ..P.T.p.. .YY.....y
        ..tttcc.. .TcTtc... .P.TTt.p. YWYYYYYYy
        ...tcc... Wtc..c... .PTTtttp. .yyooooo.
        ....c.... Tt....... Yyyyyyooo ..y......
    """,
    "scrap": """
        .....WSSs
        .....S..s
        .Ll..S...
        ..Ll.Ss..
        ..SLlkSs.
        .SSSklSsd
        SSkSskLld
        sSSsdSsul
        dsddkssdd
    """,
    "lock new junk": """
        ..SSs.. ...Y... .......
        .S...s. ...Y... ..ppe..
        .S...d. ..YWY.. ppppeed
        YWYYYyo YYWWWYY .ededd.
        Yyykyyo ..YWY.. .ededd.
        Yyykyyo ...Y... .ededd.
        yoooooo ...Y... .eeedd.
    """,
    "quest quest_ready": """
        .YWYYy. ........GG
        YWWYYyo .......GWG
        YWYYYyo .......GGg
        YWYYYyo ......GWgf
        .YYYyo. ......GGg.
        .YYYyo. .G...GWgf.
        .yYYyo. GWG..GGg..
        ..yyo.. GGGgGGgf..
        ....... .gGGGGg...
        ..WYy.. ..gGGgf...
        .YYYyo. ...ggf....
        ..yoo.. ....f.....
    """,
}
ELEMENTS = {
    "water fire air earth light dark": """
        ....B.... ....R.... .....WW.. ......... ....Y.... ...VVVV..
        ....B.... R..RR.... .......W. ...G..... .Y..Y..Y. .VVVv....
        ...BBb... R..RRr..r WWWWWWT.. ..GGg.... ...YWY... .VVv.....
        ..BWBbb.. RRRRYr.rr ......... ..GGg.G.. ..YWWWY.. VVvq.....
        .BWBBbbn. RRRYYrrrr .WWWWWWT. .LGLlgGg. YYWWWWYyy VVvq.....
        .BBBbbbn. RRYYWYyrr ........T .LLLllLl. ..YWWYy.. Vvvq.....
        .BBbbbbn. RRYWWWyrm TTTTt..t. LLLllLLlu ...YYy... .vvvq...v
        .bbbbbnn. .rYWWYym. .....t... LLlllLluu .Y..y..y. .qvvvvvq.
        ..nnnnn.. ..ryyym.. ...tt.... llluuuuuu ....y.... ...qqqq..
    """,
}
PINS = {
    "captain chest boat exit person boss": """
        ..WWW.. ....... ...W... ...G... ..WBb.. R.....R
        .WRRRW. .LLLLl. ...WP.. ..GWg.. ..BBb.. RWWPPpr
        WRRRRrW LLLLlll ...WPP. .GGGgg. ...b... WPPPPPp
        WRRRrrW YYYWyyy ...WPPp GGGGggf BBWBbbb WmRPRmp
        WRRrrrW lllYuuu ...l... ..Ggf.. ..BBb.. PPPkPpp
        .WrrrW. llluuuu LLLLlll ..Ggf.. ..B.b.. .PPPpp.
        ..WWW.. YYyyyyo .llluu. ..gff.. .BB.bb. .P.p.p.
    """,
    "enemy": """
        HRR
        RRR
        RRr
    """,
}


def sprites() -> dict[str, list[Frame]]:
    return {
        f"{family}/{name}": [picture.centred()]
        for family, strips in (("icon", MENU), ("mark", MARKS), ("element", ELEMENTS), ("pin", PINS))
        for names, art in strips.items()
        for name, picture in drawings(names, art).items()
    }
