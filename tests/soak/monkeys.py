"""Random commands, most of them possible and some absurd."""

from dataclasses import fields
from enum import Enum
from typing import get_args, get_type_hints

from pymunk import Vec2d

from doppleganger.core import commands as campaign
from doppleganger.maze import commands as maze

_CHEATS = {campaign.Console, campaign.EarnRelic}


def _made(kind, rng, value_for):
    hints, values = get_type_hints(kind), []
    for each in fields(kind):
        hint = next(iter(get_args(hints[each.name])), hints[each.name])
        if isinstance(hint, type) and issubclass(hint, Enum):
            values.append(rng.choice(list(hint)))
        else:
            values.append(rng.random() < 0.5 if hint is bool else value_for(each.name, hint))
    return kind(*values)


def campaign_command(game, rng):
    world, rules = game.world, game.content.rules

    def value_for(name, hint):
        if hint is Vec2d:
            offset = Vec2d(rng.choice([0, 1, 3, 9, 500]), 0).rotated(rng.uniform(0, 7))
            return offset.normalized() if name == "direction" else world.captain.at + offset
        if hint is str:
            nodes = rng.choice([game.progress.nodes, [*rules.nodes, "?"]])
            named = {"landing": game.landings(), "potion": list(rules.potions), "node": nodes}
            return rng.choice(named.get(name) or [*rules.skills, "?"])
        known = {"thing": list(world.things), "target": list(world.actors), "enemy": list(world.actors)}.get(
            name
        )
        return (
            rng.choice(known)
            if known and rng.random() < 0.9
            else rng.choice([-1, 0, 0, 1, 2, 3, rng.randrange(30), 10**6])
        )

    if game.speech and rng.random() < 0.8:
        return campaign.Answer(rng.choice(range(len(game.speech.choices)) or [None]))
    return _made(
        rng.choice([kind for kind in get_args(campaign.Command) if kind not in _CHEATS]), rng, value_for
    )


def maze_command(game, rng):
    table = game.table

    def value_for(name, hint):
        if hint is str:
            skills = [skill for hero in table.party for skill in hero.skills]
            return rng.choice([*(table.rules.potions if name == "potion" else skills), "?"])
        everybody = [each.id for each in (*table.party, *table.monsters, *game.state.recruits)]
        return rng.randrange(-1, 26) if name == "place" else rng.choice([*everybody, 0])

    if game.speech and rng.random() < 0.8:
        return campaign.Answer(None)
    kinds = [kind for kind in get_args(maze.MazeCommand) if kind is not maze.Abandon or rng.random() < 0.01]
    return _made(rng.choice(kinds), rng, value_for)
