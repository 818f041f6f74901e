import json

import pytest
from pymunk import Vec2d

from doppleganger.core.clock import ticks
from doppleganger.playtest import stuck
from doppleganger.playtest.bot import Bot
from doppleganger.playtest.builds import BUILDS, USUAL_BUILD
from doppleganger.playtest.perception import Perception
from tests.arena import BOAT, shape
from tests.command_line import doppleganger
from tests.gated import CRAB_IN_THE_EAST, EAST, FENCE, WEST, gated_island

CRAB_IN_THE_WEST = shape("pack", 4, 24, 1, 1, enemies="1 crab")
LOCK = shape("lock", 19, 13, key="brass_key", opens="east")


@pytest.mark.parametrize(
    "objects",
    [
        [shape("lever", 15, 25, opens="west"), shape("token", 4, 5, item="brass_key"), LOCK],
        [shape("lever", 15, 25, opens="west", shuts="east")],
        [
            *(shape("plate", x, 17, opens="east") for x in (17, 25)),
            shape("plate", 13, 17, opens="west", pair="a"),
            shape("plate", 18, 5, pair="a"),
        ],
    ],
    ids=["lever, key and lock", "lever thrown both ways", "plates"],
)
def test_the_bot_works_its_way_to_both_rooms(arena, objects):
    play = arena(*FENCE, *EAST, *WEST, BOAT, CRAB_IN_THE_EAST, CRAB_IN_THE_WEST, *objects)
    play.toughen()
    bot = Bot(play.game, "arena/1")
    while not (bot.finished or play.world.cleared):
        play.game.step(bot.decide())
    assert (bot.stuck, play.world.cleared) == (None, True)


def test_a_stuck_bot_stops_and_says_where_and_why(tmp_path, monkeypatch):
    monkeypatch.setattr(stuck, "PATIENCE", ticks(10))
    result = doppleganger(
        "playtest", "--map", gated_island(tmp_path / "isle", *EAST, LOCK, CRAB_IN_THE_EAST), "--json"
    )
    [run] = json.loads(result.stdout)["runs"]
    assert (run["won"], run["stuck"]["zone"], run["game_seconds"] < 90) == (False, "isle/1", True)
    assert (
        "the gate 'east' at tile 21,15 is shut, and its lock at tile 19,13 needs a 'brass_key'"
        in run["stuck"]["why"]
    )
    assert "stuck in isle/1 at tile {},{}".format(*run["stuck"]["tile"]) in result.stderr


def test_the_bot_does_not_chase_an_enemy_round_a_long_wall(arena):
    wall, crab = shape("wall", 16, 4, 0.5, 24), shape("pack", 18, 24, 0.1, 0.1, enemies="1 crab")
    play = arena(*FENCE, wall, crab, BOAT)
    perception = Perception(play.world, BUILDS[USUAL_BUILD], None)
    for spot in ((15, 12), (15, 5), (17, 3), (18, 8), (18, 15), (18, 21)):
        play.appear_by(Vec2d(*spot))
        perception.look()
    [crab] = play.world.enemies
    seen = []
    for spot in (crab.at, Vec2d(14, crab.at.y)):
        play.appear_by(spot)
        perception.look()
        play.wait(0.6)
        perception.look()
        seen.append(perception.enemies)
    assert seen == [[crab], []]
