"""What a checkpoint holds, and the game that it begins again."""

import pytest
from pymunk import Vec2d

from doppleganger.core.commands import Answer, Drop, WalkTo
from doppleganger.core.events import Salvaged
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity, ThingKind
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.world.abilities.deaths import kill
from doppleganger.world.zone.encounters import move_gate, spawn_hidden_pack
from doppleganger.world.zone.ground import items_on_ground, leave_on_ground
from tests.arena import BOAT, Play, gate, plain_game, shape

UNIQUE = Item(id="parrot_pistol", rarity=Rarity.UNIQUE)
BOOTS = Item(id="deck_boots")
FAR_PACKS = (shape("pack", 2, 2, 2, 2, enemies="2 crab"), shape("pack", 26, 26, 2, 2, enemies="3 wolf"))


def continued(play, content=None):
    """Through the bytes that a file would hold."""
    origin = Origin.model_validate_json(play.game.checkpoint().model_dump_json())
    return Play(Game.begin(content or play.game.content, origin))


def slay(play, kind):
    for enemy in [enemy for enemy in play.world.enemies if enemy.kind_id == kind]:
        kill(play.world, enemy)
    play.wait(1)


def living(play):
    return sorted(enemy.kind_id for enemy in play.world.enemies)


def test_beaten_packs_stay_dead_and_she_stands_where_she_stood_as_hurt_as_she_was(arena):
    play = arena(*FAR_PACKS)
    slay(play, "crab")
    play.appear_by(Vec2d(12, 10))
    play.captain.health.adjust(-40)
    leave_on_ground(play.world, BOOTS, play.captain.at)
    again = continued(play)
    assert (living(again), again.captain.at) == (["wolf"] * 3, Vec2d(12, 10))
    assert again.captain.health.current == pytest.approx(play.captain.health.current)
    assert items_on_ground(again.world) == [BOOTS]


def test_a_cleared_zone_keeps_its_unopened_chest_and_gives_no_more(arena):
    play = arena(*FAR_PACKS)
    play.slay_all()
    play.use(ThingKind.CHEST)
    again = continued(play)
    again.wait(1)
    assert (again.world.cleared, living(again), len(again.world.usable(ThingKind.CHEST))) == (True, [], 1)


def test_from_a_fight_behind_a_gate_she_goes_back_to_before_it_with_what_she_won_in_it(arena):
    play = arena(
        shape("pack", 18, 15, 1, 1, name="ambush", enemies="2 crab", hidden=True),
        gate("door", 10, 10, is_open=True),
    )
    play.wait(1)
    before = play.captain.at
    play.appear_by(Vec2d(17, 17))
    move_gate(play.world, "door", shut=True)
    spawn_hidden_pack(play.world, "ambush")
    kill(play.world, play.world.enemies[0])
    play.wait(1)
    again = continued(play)
    assert (again.captain.at, again.world.map.shut, again.world.sprung, living(again)) == (
        before,
        set(),
        [],
        [],
    )
    assert again.progress.gold == play.progress.gold > 0


def test_a_spent_trigger_and_a_shut_gate_stay_so(arena):
    play = arena(shape("trigger", 14, 14, 2, 2, scenario="hello"), gate("door", 10, 10, is_open=True))
    play.hear_out()
    move_gate(play.world, "door", shut=True)
    again = continued(play)
    assert (again.world.trigger_areas, again.world.map.shut) == ([], {"door"})


def test_in_a_map_that_has_changed_she_starts_the_zone_again_with_her_loot(arena):
    play = arena(*FAR_PACKS)
    slay(play, "crab")
    leave_on_ground(play.world, BOOTS, play.captain.at)
    again = continued(play, arena(*reversed(FAR_PACKS)).game.content)
    assert (living(again), items_on_ground(again.world)) == (["crab"] * 2 + ["wolf"] * 3, [BOOTS])


def test_with_her_island_gone_she_goes_on_aboard_with_her_loot(play, content):
    leave_on_ground(play.world, BOOTS, play.captain.at)
    again = continued(play, content)
    assert (again.game.aboard, again.progress.on_deck) == (True, [BOOTS])


def test_closing_the_game_as_she_falls_is_a_death_like_any_other(play):
    play.progress.gold = 50
    leave_on_ground(play.world, UNIQUE, play.captain.at)
    kill(play.world, play.captain)
    again = continued(play)
    assert (again.game.aboard, again.progress.gold, again.progress.deaths) == (True, 0, 1)
    assert UNIQUE in again.progress.stash


@pytest.mark.parametrize("lines_heard", [None, 0, 5])
def test_the_ending_is_neither_lost_nor_paid_twice_by_closing_the_game_in_it(content, lines_heard):
    play = Play(plain_game(content, 1))
    play.progress.bosses, play.progress.cleared = ["cleon"], ["volcanic/1"]
    play.progress.flags += ["arrival/volcanic/1"]
    zone = content.islands.zones["volcanic/1"]
    play.game.put_ashore(
        zone, next(post.at for post in content.islands.map_of(zone).posts if post.who == "cleon")
    )
    play.world.trigger_areas.clear()
    move_gate(play.world, "arena_out", shut=False)
    play.use(ThingKind.CHEST)
    gold = play.progress.gold
    if lines_heard is not None:
        play.until(lambda: play.game.speech)
        play.do(*[Answer()] * lines_heard)
    again = continued(play)
    assert again.hear_out()[0] == "ending/lid"
    assert (again.progress.finished, again.progress.gold, again.progress.treasures) == (
        True,
        gold + 5000,
        ["cleon"],
    )


@pytest.mark.parametrize("by", ["death", "boat"])
def test_a_unique_on_the_ground_waits_on_deck_when_the_stash_is_full(arena, by):
    play = arena(BOAT)
    play.progress.stash[:] = [BOOTS] * len(play.progress.stash)
    leave_on_ground(play.world, UNIQUE, play.captain.at)
    if by == "death":
        kill(play.world, play.captain)
    else:
        play.use(ThingKind.BOAT)
    play.until(lambda: play.game.aboard)
    assert (items_on_ground(play.world), play.of(Salvaged)) == ([UNIQUE], [Salvaged(to_deck=True)])


def test_what_lies_on_deck_outlasts_a_trip_ashore_and_a_save_until_she_picks_it_up(content):
    play = Play(plain_game(content, 1))
    play.progress.bag[5] = BOOTS
    play.do(Drop(5))
    play.sail("caribbean/1")
    play = Play(Game(content, play.game.campaign.snapshot()))
    play.use(ThingKind.LOOT)
    assert (play.bag.count(BOOTS.id), play.progress.on_deck) == (1, [])


def test_a_relic_handed_over_with_a_full_bag_is_in_the_checkpoint(content):
    play = Play(plain_game(content, 1))
    play.progress.bag[:] = [BOOTS] * len(play.progress.bag)
    relic = next(kind.relic for kind in content.rules.gear.values() if kind.relic)
    play.progress.flags.append(f"relic/earned/{relic}")
    play.world.pending_scenarios.append("old_man")
    play.until(lambda: play.game.speech)
    while speech := play.game.speech:
        play.do(Answer(speech.choices.index("talk/leave") if speech.choices else None))
    [lying] = items_on_ground(continued(play).world)
    assert content.rules.gear[lying.id].relic == relic


def test_from_a_lost_fight_she_has_her_health_back_and_nothing_attacks_until_she_moves(arena):
    play = arena(shape("pack", 21, 15, 1, 1, enemies="3 wolf"))
    play.wait(1)
    play.appear_by(Vec2d(19, 15))
    play.until(lambda: play.captain.health.share < 0.7)
    again = continued(play)
    again.appear_by(Vec2d(19, 15))
    again.wait(5)
    assert again.captain.health.share == 1
    again.do(WalkTo(again.captain.at))
    again.until(lambda: again.hits_on(again.captain), seconds=5)
