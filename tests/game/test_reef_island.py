"""The gates of the reef that scenarios work."""

import pytest

from doppleganger.core.items import Item
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.workshop.trial import captain_for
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


def step_into(play, scenario):
    play.appear_by(play.world.map.start)
    play.wait(0.1)
    play.appear_by(next(each.area.centre for each in play.world.map.triggers if each.scenario == scenario))
    play.wait(0.1)


def test_the_treasury_takes_three_pearls_once_and_then_knows_her(ashore):
    play = ashore("reef/2")
    campaign = play.game.campaign
    campaign.receive(Item(id="toll_pearl", count=2))
    step_into(play, "trench_toll")
    assert ("treasury" in play.world.map.shut, campaign.carried("toll_pearl")) == (True, 2)
    campaign.receive(Item(id="toll_pearl"))
    step_into(play, "trench_toll")
    assert ("treasury" in play.world.map.shut, campaign.carried("toll_pearl")) == (False, 0)
    play.game.put_ashore(play.world.zone)
    assert "treasury" in play.world.map.shut
    step_into(play, "trench_toll")
    assert "treasury" not in play.world.map.shut


def test_the_island_has_the_pearls_that_the_treasury_takes(content):
    maps = [content.islands.map_of(content.islands.zones[zone]) for zone in ("reef/1", "reef/2")]
    assert sum(token.item == "toll_pearl" for each in maps for token in each.tokens) == 3


def test_the_whale_lets_her_out_only_after_both_its_waves(ashore):
    play = ashore("reef/1")
    play.slay_all()
    step_into(play, "whale_swallows")
    assert {"whale_in", "whale_out"} <= play.world.map.shut
    play.slay_all()
    play.slay_all()
    assert {"whale_in", "whale_out"} <= play.world.map.shut
    assert any(enemy.kind_id == "angler" and enemy.alive for enemy in play.world.enemies)
    play.slay_all()
    assert not {"whale_in", "whale_out"} & play.world.map.shut
