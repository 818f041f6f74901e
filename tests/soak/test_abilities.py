"""Mods made at random, played at random. `SOAK_MODS=N` in the environment tries N of them."""

import math
import os
from collections import Counter
from random import Random

import pytest
from pymunk import Vec2d

from doppleganger.campaign.campaign import new_progress
from doppleganger.campaign.loot import named_item
from doppleganger.content.abilities.ability import Ability
from doppleganger.content.abilities.cue import Cue
from doppleganger.content.abilities.hint import Hint
from doppleganger.content.abilities.status import Status
from doppleganger.content.abilities.trigger import Trigger
from doppleganger.core import commands as do
from doppleganger.core.words import CLONE_KEY, Slot
from doppleganger.game.content import load_content
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin, Reload
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.replays.recorder import Recorder
from doppleganger.world import limits
from doppleganger.world.abilities.figures import Figures
from doppleganger.world.abilities.hints import options_of
from doppleganger.world.abilities.kinds import EFFECT_KINDS
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.use import why_unusable
from doppleganger.world.actors import SUMMONED, Dummy
from tests.arena import BOAT, shape, write_manifest, write_map
from tests.modding import write_mod
from tests.soak.monkeys import campaign_command
from tests.soak.random_mods import ABILITIES, ENEMIES, FORKS, KEYSTONE, SKILLS, STATUSES, Inventor

MODS = int(os.environ.get("SOAK_MODS", "0"))
TICKS = 600 if MODS else 180
ARENA = [
    BOAT,
    shape("wall", 17, 11, 0.5, 6),
    shape("wall", 11, 18, 5, 2, blocks="feet"),
    shape("wall", 9, 9, 4, 4),
    shape("pack", 13, 12, 3, 2, enemies=", ".join(f"1 {enemy}" for enemy in ENEMIES)),
    shape("elite", 19, 15, enemy=ENEMIES[0], trait="odd", name="Odd"),
    shape("boss", 17, 19, enemy="odd_boss"),
    shape("keg", 14, 16),
    shape("keg", 16, 14),
    shape("dummy", 16, 16),
    shape("vent", 13, 15),
    shape("barrage", 15, 15, 4, 4),
]


def write_random_mod(folder, rng, *new_stats):
    write_manifest(folder, write_map(folder, *ARENA).name, Id="arena")
    (folder / "nothing.scenario").write_text("action flag.set name=done\n", encoding="utf-8")
    return write_mod(folder, **Inventor(rng, *new_stats).files())


def outfitted(content, seed):
    """Return the start of a game in the arena, with the mod's skills and gear."""
    progress = new_progress(content.rules, seed, "arena")
    progress.skills |= dict.fromkeys(SKILLS) | {SKILLS[0]: FORKS[0]}
    progress.keystone = KEYSTONE
    progress.skill_keys[:CLONE_KEY] = SKILLS[:CLONE_KEY]
    progress.gear[Slot.GLOVES] = named_item(content.rules, "odd_gloves")
    return Origin(progress=progress, ashore="arena/1")


def commands_for(game, rng, tick):
    world, roll = game.world, rng.random()
    aim = world.captain.at + Vec2d(rng.choice([0, 1, 2, 5, 40]), 0).rotated(rng.uniform(0, math.tau))
    if tick == 100:
        return [do.Console("teleport arena/1", aim)]
    if tick in {0, 101} or roll < 0.02:
        lines = ["run action boss.wake", "set mana_regen 99", f"spawn {rng.choice(ENEMIES)} 2"]
        return [do.Console(line, aim) for line in lines]
    if roll < 0.03 or (game.aboard and roll < 0.1):
        rare = ["god", "kill all", "teleport ship/1", "teleport arena/1", "teleport arena/1"]
        return [do.Console(rng.choice(rare), aim)]
    if roll < 0.2:
        cast = do.Cast(rng.randrange(CLONE_KEY + 1), aim)
        return [rng.choice([cast, cast, do.StrikeAt(aim), do.ShootAt(aim), do.Sidestep(aim)])]
    if roll < 0.21:
        return [do.Console(f"unlock {rng.choice(list(world.rules.nodes))}", aim)]
    return [campaign_command(game, rng)] if roll < 0.3 else []


def ask_what_the_hud_and_the_bot_ask(game):
    world = game.world
    for actor in (world.captain, *world.enemies, *world.allies, *filter(None, [world.ghost])):
        for option in options_of(world, actor).each:
            why_unusable(world, actor, option.granted, world.captain.at + Vec2d(1, 0))
    for skill in SKILLS:
        ability_of(world, skill)
    figures = Figures(world.rules, world.captain.sheet)
    quoted = [
        *map(figures.of_grants, ("odd_gloves", FORKS[0], KEYSTONE)),
        figures.of_ability(ABILITIES[world.tick % len(ABILITIES)], SKILLS[0]),
        figures.of_status(STATUSES[world.tick % len(STATUSES)]),
    ]
    assert all(math.isfinite(figure) for each in quoted for figure in each.values())


def check_the_tick(world, applied):
    assert applied["direct"] <= limits.DIRECT_WORK
    assert applied["chained"] <= limits.CHAINED_WORK
    assert not applied["too deep"]
    assert len(world.shots) <= limits.MOST_SHOTS
    assert len(world.hazards) <= limits.MOST_HAZARDS
    assert len(world.allies) + sum(each.pack == SUMMONED for each in world.enemies) <= limits.MOST_SUMMONED
    assert not world.firings
    assert not world.fallen
    assert not world.dodges
    assert all(actor.alive for actor in (*world.statuses, *world.motions))
    for actor in world.actors.values():
        assert all(map(math.isfinite, (*actor.at, *actor.facing, *actor.shove, actor.health.current)))
        # The dummy's post is an obstacle itself.
        if actor.alive and not isinstance(actor, Dummy):
            assert world.map.obstacles.clearance_at(*actor.at) > 0, (actor.look, actor.radius, actor.at)


@pytest.fixture
def applied(monkeypatch):
    """Count the effects that really run, without asking the budget that is meant to limit them."""
    counts = Counter()

    def counting(apply):
        def counted(effect, world, context):
            counts["chained" if context.depth else "direct"] += 1
            counts["too deep"] += context.depth > limits.DEEPEST_CHAIN
            apply(effect, world, context)

        return counted

    for kind, apply in [(kind, kind.apply) for kind in EFFECT_KINDS.values()]:
        monkeypatch.setattr(kind, "apply", counting(apply))
    return counts


@pytest.mark.parametrize("seed", range(MODS or 1))
def test_any_mod_keeps_to_the_limits_and_plays_the_same_again(seed, tmp_path, applied):
    rng = Random(seed)
    content = load_content(write_random_mod(tmp_path / "mod", rng))
    edited = load_content(write_random_mod(tmp_path / "mod", rng, "luck"), replacing=content.rules.pack)
    game, asked = (Game.begin(content, outfitted(content, seed)) for _ in range(2))
    recorder, effects = Recorder(game), 0
    for tick in range(TICKS):
        commands = [Reload(edited)] if tick == TICKS * 2 // 3 else commands_for(game, rng, tick)
        applied.clear()
        game.step(commands)
        check_the_tick(game.world, applied)
        effects += applied.total()
        asked.step(commands)
        if tick % 7 == 0:
            ask_what_the_hud_and_the_bot_ask(asked)
    assert effects > 0
    assert asked.state_hash() == game.state_hash()

    (file := tmp_path / "game.replay").write_bytes(recorder.close())
    playback = Playback(read_replay(file), content)
    while not playback.finished:
        playback.skip()
    assert playback.difference is None
    assert playback.game.state_hash() == game.state_hash()


def test_the_mods_are_made_of_every_key_of_every_schema():
    inventor = Inventor(Random(0))
    for _ in range(15):
        inventor.files()
    schemas = (Ability, Status, Trigger, Hint, Cue, *EFFECT_KINDS.values())
    assert inventor.keys_written == {(schema, name) for schema in schemas for name in schema.model_fields}
