"""Turning a brief into a playable map, with no file in between."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random

from pymunk import Vec2d

from doppleganger.content.rules import Rules
from doppleganger.core.folders import ISLANDS
from doppleganger.islets.brief import DIG, REFUGE, SITES, Brief
from doppleganger.islets.first_map import draw_ground
from doppleganger.islets.landscape import centre_of
from doppleganger.islets.layout import lay_out
from doppleganger.islets.sketch import Sign, parse_sketch
from doppleganger.islets.themes import THEMES
from doppleganger.maps.tiled.reader import map_from
from doppleganger.maps.zone_map import ZoneMap, playable

# TEMPORARY until the outlines land.
_PLAIN = """
~~~TTTTTTTTTTTTTTTT~~~~~~~
~~TT,,,,,,,,TT,,,,,TT~~~~~
~TT,,,,,,,,,,,,,P,,,..~~~~
TT,,,,,,,,,,,,,,,,,,,...~~
TT,,,,,,,,,,=====,,K,....~
TT,,,,,X,====,,,==,,,..W..
TT,,,,,,,,,,,TT,,=P,,.....
TT,,,,,,,,,,TTTT,=,,,..C..
~TT,,,,,=,,TTTTT,==,,....~
~TT,,E,,=,TTTTTT,,=,,.P..~
~~TT,,,,=,TTTTT,,,=,K...~~
~~T,,P,,=,,TTT,,P,=,,...~~
~^^,,,,==,,,OO,,,,=,...~~~
~^,,K,,=,,,OOO,,,==,..A.~~
~~.,,,,=P,,,,,,,==,,.....~
~~..,,,=====P====,,......~
~~...,,,,,,,,,K,==.......~
~~~..P....,,,.P..==.....~~
~~~~........~~.....S...~~~
~~~~~~....~~~~~~....B~~~~~
"""


class Generator:
    def __init__(self, rules: Rules, mods: Sequence[Path] = ()) -> None:
        self._rules, self._mods = rules, mods

    def map_for(self, brief: Brief) -> ZoneMap:
        """Raise InputError for a faulty set piece or an unknown theme."""
        layout = lay_out(parse_sketch(_PLAIN, "the plain islet"))
        draft = draw_ground(layout, THEMES[brief.theme], Random(brief.seed))

        def spots(sign: Sign) -> list[Vec2d]:
            return [centre_of(cell) for cell, mark in reversed(layout.marks.items()) if mark is sign]

        draft.add_marker("start", spots(Sign.START)[0])
        for pack, at in zip(brief.packs, cycle(spots(Sign.PACK))):
            draft.add_marker("pack", at, {"enemies": ", ".join(pack)})
        for elite, at in zip(brief.elites, cycle(spots(Sign.ELITE))):
            for twin in range(1 + elite.twinned):
                draft.add_marker("elite", at + Vec2d(twin, 0), {"enemy": elite.enemy, "name": elite.name})
        for name, count in SITES[brief.goal].items():
            for at in spots(Sign.KEG if name in {DIG, REFUGE} else Sign.CHEST_AREA)[:count]:
                draft.add_marker("site", at, name=name)
        return playable(map_from(draft.document(), ISLANDS / "islet"), self._rules)
