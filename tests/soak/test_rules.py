"""Random commands against both modes. `SOAK=N` in the environment gives each mode N of them."""

import os
from pathlib import Path
from random import Random

from doppleganger.core.events import Refused
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.game.maze_game import MazeGame
from doppleganger.game.witness import Origin
from doppleganger.maze.vetting import vet_maze
from doppleganger.playtest.maze.bot import decide
from doppleganger.saves.format import SavedGame, read_as
from tests.soak.monkeys import campaign_command, maze_command

COMMANDS = int(os.environ.get("SOAK", "2000"))
A_GAME = 1000
LATE_GAME = Path(__file__).parents[1] / "saves" / "fixtures" / "late_game.sav"


def check_the_campaign(game):
    world, progress = game.world, game.progress
    for actor in (world.captain, *world.enemies):
        assert not actor.alive or world.map.obstacles.clearance_at(*actor.at) > 0, (
            world.zone.id,
            actor.look,
            actor.at,
        )
    assert min(progress.gold, progress.points, progress.points_spent, progress.stashed_gold) >= 0
    ways_on = [
        thing for kind in (ThingKind.HELM, ThingKind.BOAT, ThingKind.EXIT) for thing in world.usable(kind)
    ]
    grid, at = world.captain_grid, world.captain.at
    within_reach = any(grid.nearest(at, thing.at).get_distance(thing.at) < 3 for thing in ways_on)
    assert (
        within_reach
        or game.speech
        or world.pending_scenarios
        or any(grid.connects(at, each.at) for each in world.enemies)
    ), (world.zone.id, at)


def test_the_campaign_takes_any_command_and_always_has_a_way_on(content):
    zones, carried_out = (
        [None, *(zone for zone in content.islands.zones if zone != content.islands.ship.id)],
        0,
    )
    for seed in range(COMMANDS // A_GAME):
        rng, progress = Random(seed), read_as(SavedGame, LATE_GAME).progress.model_copy(update={"seed": seed})
        progress.points += 2000
        game = Game.begin(content, Origin(progress=progress, ashore=zones[seed % len(zones)]))
        for number in range(A_GAME):
            events = game.step([campaign_command(game, rng)])
            carried_out += not any(isinstance(event, Refused) for event in events)
            for _ in range(rng.choice([0, 0, 0, 2, 12]) * (not game.speech)):
                game.step()
            if number % 25 == 0:
                check_the_campaign(game)
        type(progress).model_validate(game.campaign.snapshot().model_dump(mode="json"))
    assert carried_out > COMMANDS / 4


def test_the_maze_takes_any_command_and_always_has_a_way_on(content):
    """The bot gives some commands too. That takes the monkey deep, and shows that there is a way on."""
    deepest = 0
    for seed in range(max(COMMANDS // (5 * A_GAME), 1)):
        rng, game = Random(seed), MazeGame.new(content, seed)
        for _ in range(min(COMMANDS, 5 * A_GAME)):
            game.step([maze_command(game, rng)])
            vet_maze(game.state, content.maze, Path("soak"))
            for _ in range(rng.choice([0, 0, 1, 4])):
                moves = game.state.moves
                game.step([command := decide(game)])
                assert game.state.moves > moves, command
        deepest = max(deepest, game.state.deepest)
        type(game.state).model_validate(game.state.model_dump(mode="json"))
    assert deepest >= 2
