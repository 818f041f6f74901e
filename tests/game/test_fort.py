"""The gates of the archers' fort."""

import pytest

from doppleganger.core.commands import Use
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.workshop.trial import captain_for
from doppleganger.world.abilities.deaths import kill
from tests.arena import Play


@pytest.fixture
def ashore(content):
    def land(zone):
        progress = captain_for(content, content.islands.zones[zone], 1)
        progress.flags.append(f"arrival/{zone}")
        play = Play(Game.begin(content, Origin(progress=progress, ashore=zone)))
        play.toughen()
        return play

    return land


def slay_the_garrison(play):
    """The boss is spared, since his last words would hold the game."""
    for enemy in [each for each in play.world.enemies if each not in play.world.bosses]:
        kill(play.world, enemy)
    play.wait(0.1)


@pytest.mark.parametrize(
    ("zone", "scenario", "gate"), [("fort/1", "fort_pens", "pens"), ("fort/2", "fort_muster", "plaza")]
)
def test_a_yard_shuts_her_in_until_its_third_wave_is_dead(ashore, zone, scenario, gate):
    play = ashore(zone)
    play.appear_by(next(each.area.centre for each in play.world.map.triggers if each.scenario == scenario))
    play.wait(0.1)
    for _ in range(3):
        assert gate in play.world.map.shut
        slay_the_garrison(play)
    assert gate not in play.world.map.shut


def test_the_garden_lever_never_opens_both_gates(ashore):
    play, gates = ashore("fort/2"), {"garden_inner", "garden_outer"}
    slay_the_garrison(play)
    lever = next(thing for thing in play.world.things.values() if thing.switch and thing.switch.shuts)
    play.appear_by(lever.at)
    for shut in ("garden_outer", "garden_inner"):
        play.game.submit([Use(lever.id)])
        play.wait(1)
        assert gates & play.world.map.shut == {shut}
