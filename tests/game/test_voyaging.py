"""Zone order, the Mapatata, the crew, the ending and the tides, on the shipped islands."""

from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.campaign.loot import roll_gear
from doppleganger.campaign.quests import headway
from doppleganger.core.commands import RaiseTide, Sail
from doppleganger.core.errors import Reason
from doppleganger.core.events import Ended, ItemGiven, Refused, TideRose
from doppleganger.core.words import QuestState, Rarity, ThingKind
from doppleganger.game.game import Game
from tests.arena import Play, plain_game

ALL = ["plant", "magordito", "cleon"]


def test_zones_are_entered_in_order_and_then_offered_at_the_helm(content):
    play = Play(plain_game(content, 1))
    play.use(ThingKind.HELM)
    assert play.do(Sail("caribbean/2")) == [Refused(Reason.NOT_POSSIBLE)]
    play.sail("caribbean/1")
    for zone in ("caribbean/2", "caribbean/3"):
        play.appear_by(play.world.usable(ThingKind.EXIT)[0].at)
        play.captain.health.adjust(-5)
        play.use(ThingKind.EXIT)
        assert (play.world.zone.id, play.captain.health.share < 1) == (zone, True)
    cove = play.world.map.landings[0].at
    play.appear_by(cove)
    play.wait(0.1)

    loaded = Play(Game(content, play.game.campaign.snapshot()))
    assert loaded.game.landings() == ["caribbean/1", "caribbean/2", "caribbean/3", "caribbean/3#arena"]
    loaded.sail("caribbean/3#arena")
    assert loaded.captain.at == cove


def test_no_landing_is_cut_off_by_a_gate(content):
    for zone in content.islands.zones.values():
        for landing in content.islands.map_of(zone).landings:
            play = Play(plain_game(content, 1))
            play.progress.reached.append(place := f"{zone.id}#{landing.id}")
            play.sail(place)
            assert play.world.captain_grid.connects(play.captain.at, play.world.map.start), place


def test_an_island_greets_her_once(content):
    play = Play(plain_game(content, 1))
    for greeting in (["caribbean_arrival"], []):
        play.use(ThingKind.HELM)
        play.do(Sail("caribbean/1"))
        assert play.world.pending_scenarios == greeting
        if greeting:
            play.hear_out()
        play.use(ThingKind.BOAT)


@pytest.mark.parametrize(
    ("treasures", "islands", "tier"),
    [
        ([], ["caribbean"], 1),
        (["plant"], ["caribbean", "ghost"], 2),
        (ALL[:2], ["caribbean", "ghost", "volcanic"], 3),
    ],
)
def test_each_piece_of_the_map_opens_an_island_and_its_gear_and_its_tale(content, treasures, islands, tier):
    play = Play(plain_game(content, 1))
    play.progress.bosses, play.progress.treasures = ALL, treasures
    assert [zone.island.id for zone in play.game.charted() if not zone.island.optional] == islands
    play.progress.quests = dict.fromkeys(content.rules.quests, QuestState.DONE)
    play.talk("merchant", "merchant/wares")
    *usual, _, _, showpiece = map(content.rules.grade_of, play.progress.stock)
    assert (set(usual), showpiece) == ({tier}, tier + 1)
    topic = "old_man/island" + f"/{islands[-1]}" * (tier > 1)
    assert f"{topic}/hint" in play.talk("old_man", *["old_man/islands"] * (tier > 1), topic, "talk/leave")


def people(play):
    return {thing.person for thing in play.world.usable(ThingKind.PERSON)}


def test_morty_pays_for_an_empty_graveyard_where_he_then_waits_and_moves_aboard(content):
    play = Play(plain_game(content, 1))
    play.progress.treasures, play.progress.reached = ["plant"], ["ghost/2"]
    play.sail("ghost/1")
    play.talk("morty", "morty/accept")
    assert play.talk("morty") == ["morty/waiting"]
    play = Play(Game(content, play.game.campaign.snapshot()))
    play.sail("ghost/2")
    play.slay_all()
    assert (play.world.cleared, people(play)) == (False, set())
    play.world.pending_scenarios.append("crypt")
    play.wait(0.1)
    play.slay_all()
    play.slay_all()
    gold, points = play.progress.gold, play.progress.points
    play.appear_by(play.world.usable(ThingKind.PERSON)[0].at + Vec2d(1, 1))
    play.talk("morty")
    assert (play.progress.gold - gold, play.progress.points - points) == (400, 45)
    assert [given.item.rarity for given in play.of(ItemGiven)] == [Rarity.UNIQUE]
    assert "morty" in people(Play(Game(content, play.game.campaign.snapshot())))


def test_cleons_chest_ends_the_story_and_the_cartographer_joins(content):
    play = Play(plain_game(content, 1))
    assert "cartographer" not in people(play)
    play.progress.treasures, play.progress.reached = ALL[:2], ["volcanic/1#hoard"]
    play.sail("volcanic/1#hoard")
    assert "cartographer/story" in play.talk("cartographer")
    play.appear_by(play.world.boss.at + Vec2d(1, 1))
    play.world.trigger_areas.clear()
    play.slay_all()
    play.hear_out()
    assert (play.progress.finished, play.of(Ended)) == (False, [])
    play.use(ThingKind.CHEST)
    assert "ending/legend" in play.hear_out()
    assert (play.progress.finished, play.of(Ended), play.bag.count("cleon_sword")) == (True, [Ended()], 1)
    assert "cartographer" in people(Play(Game(content, play.game.campaign.snapshot())))


def test_the_tide_rises_only_at_the_helm_with_every_treasure_and_has_no_cap(content):
    play = Play(plain_game(content, 1))
    play.progress.finished = True
    assert play.do(RaiseTide())[-1] == Refused(Reason.NOT_AT_HELM)
    play.use(ThingKind.HELM)
    for tide in range(1, 31):
        play.progress.bosses, play.progress.treasures = list(ALL), ALL[:2]
        assert play.do(RaiseTide()) == [Refused(Reason.NOT_POSSIBLE)]
        play.progress.treasures.append("cleon")
        play.progress.caches, play.progress.cleared = ["ghost/2#1"], ["ghost/2"]
        assert play.do(RaiseTide()) == [TideRose(tide)]
    [graveyard] = play.world.rules.quests["papers"].all_steps
    assert (play.progress.caches, play.progress.cleared, headway(play.game.campaign, graveyard)) == (
        [],
        [],
        1,
    )
    assert play.game.landings() == [zone.id for zone in content.islands.first_zones]
    play.sail("volcanic/1")
    assert play.world.boss.sheet.level == 7 + 30 * 4


def test_a_higher_tide_brings_stronger_and_cursed_enemies_and_better_gear(content):
    def beach(tide):
        play = Play(plain_game(content, 1))
        play.progress.tide = tide
        play.sail("caribbean/1")
        kinds = {enemy.kind_id: enemy.health.maximum for enemy in play.world.enemies if not enemy.elite}
        play.wear("cleon_sword", tide=tide)
        drop = roll_gear(content.rules, 1, Rarity.RARE, (), Random(1), tide)
        return kinds, play.sheet["melee_damage"], content.rules.gear[drop.id].tier

    (calm, blade, tier), (high, better_blade, better_tier) = beach(0), beach(2)
    newcomers = {name for name, kind in content.rules.enemies.items() if kind.from_tide}
    assert set(high) - set(calm) - newcomers == {"cursed_crab", "cursed_monkey"}
    assert high["crab"] > calm["crab"] * 5
    assert (blade, better_blade, tier, better_tier) == (50, 85, 1, 3)


@pytest.mark.parametrize(
    ("slain", "levels"),
    [
        (["plant"], {"caribbean/1": 1, "ghost/1": 4, "fort/1": 4}),
        (["plant", "commandant"], {"caribbean/1": 1, "ghost/1": 6, "fort/1": 4}),
        (["plant", "magordito", "cove/cleon"], {"fort/1": 6, "reef/1": 7, "volcanic/1": 7}),
        ([*ALL[:2], "commandant", "hermit"], {"reef/1": 8, "volcanic/1": 11}),
    ],
)
def test_an_island_keeps_pace_with_the_bosses_that_are_not_on_the_way_to_it(content, slain, levels):
    for zone, level in levels.items():
        play = Play(plain_game(content, 1))
        play.progress.bosses, play.progress.treasures = slain, slain
        play.sail(zone)
        assert play.world.level == level


def test_the_story_and_the_tides_do_without_the_optional_islands(content):
    islands = content.islands
    assert [zone for zone in islands.tour() if zone.endswith("/1")] == [
        f"{island}/1" for island in ("caribbean", "fort", "ghost", "reef", "volcanic")
    ]
    assert not any(islands.zones[zone].island.optional for zone in islands.route_to(islands.last_zone.id))
    game = plain_game(content, 1)
    game.progress.finished, game.progress.treasures = True, ALL
    assert game.tide_can_rise
